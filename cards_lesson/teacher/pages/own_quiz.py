"""Make your own: a teacher's words, dialogue or questions become something to try, to play or to set."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from cards_lesson.course import stories
from cards_lesson.course.assignments.assignment import LONGEST_TITLE, Assignment
from cards_lesson.course.own.story import OwnStory
from cards_lesson.course.words import Flashcards
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.vocabulary import Word
from cards_lesson.questions.open_attempt import OpenAttempt
from cards_lesson.questions.question import Question
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import one_line
from cards_lesson.teacher.pages.exports import ExportsPage
from cards_lesson.teacher.pages.own_sources import (
    DroppedSheet,
    PastedDialogue,
    PastedQuestions,
    PastedWords,
    Source,
)
from cards_lesson.teacher.projector.team_game import TEAMS, TeamGame
from cards_lesson.ui.actions import Event, do
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Group,
    Inline,
    Panel,
    Setting,
    Stack,
    Tabs,
    Text,
    TextBox,
    refused,
    setting,
)

_EXPORTS = "exports"


class OwnQuizPage(Activity):
    about = "own_quiz"
    drawn_ahead = True

    def __init__(
        self, journal: Journal | None = None, on_assign: Callable[[Assignment], None] | None = None
    ) -> None:
        """The `journal` keeps a team game through a reload. `on_assign` gets a draft that has no id yet."""
        self._on_assign, self._rng = on_assign, Random()
        sources = (PastedWords(), PastedDialogue(), PastedQuestions(), DroppedSheet())
        self._sources: dict[str, Source] = {source.name: source for source in sources}
        self._exports = ExportsPage()
        self._chosen = PastedWords.name
        # The source whose questions follow the dialogue, if any.
        self._then = ""
        # By source and by the title that it suggested.
        self._titles: dict[tuple[str, str], str] = {}
        self._is_unchecked = self._choosing_teams = False
        self._trial: OpenAttempt | Flashcards | OwnStory | None = None
        self._game = TeamGame(journal or Journal(), "own")

    def before(self, event: Event) -> None:
        """A page that holds this one calls it too, so that leaving loses nothing that was typed."""
        self._exports.before(event)
        self._is_unchecked = self._choosing_teams = False
        if source := self._sources.get(self._chosen):
            if "own-title" in event.typed:
                self._titles[source.name, source.made.title] = one_line(
                    event.typed["own-title"], LONGEST_TITLE
                )
            self._is_unchecked = source.keep(event)

    def draw(self) -> Group:
        if self._game:
            return self._game.draw()
        if self._trial:
            stop = Button(Message("sheet.stop"), do(self._stop).named("stop", "early"), "small")
            head = Inline([Text(Message("sheet.trial"), "label"), stop], "name")
            return Stack([head, Panel(self._tried(self._trial))], "make-own")
        kinds = [
            Button(Message(f"pasted.kind_{name}"), do(self._kind, name), "tab", on=name == self._chosen)
            for name in (*self._sources, _EXPORTS)
        ]
        if not (source := self._sources.get(self._chosen)):
            about = Text(Message("pasted.help_exports"), "note")
            return Stack([Tabs(kinds), about, self._exports.draw()], "make-own")
        sides = [Stack(source.intake())]
        if source.made.has_work:
            sides = [Stack([*source.intake(), *self._uses(source)]), Stack(source.preview())]
        return Stack([Tabs(kinds), Stack(sides, "two-sides")], "make-own")

    def _uses(self, source: Source) -> list[Block | None]:
        made = source.made
        teams = {count: as_is(count) for count in range(2, len(TEAMS) + 1)}
        how_many_teams = setting(Message("pasted.how_many_teams"), teams, [], self._play)
        quiz = Message(
            "pasted.try_conversation" if source.name == PastedQuestions.name else "pasted.try_quiz"
        )
        has_teams = source.name in (PastedWords.name, DroppedSheet.name)
        return [
            self._then_ask() if made.dialogue else None,
            self._homework(source) if self._on_assign else None,
            refused(Message("pasted.changed")) if self._is_unchecked else None,
            Buttons(
                [
                    Button(Message("pasted.try_flashcards"), do(self._flashcards)) if made.words else None,
                    Button(Message("pasted.try_story"), do(self._story)) if made.dialogue else None,
                    Button(quiz, do(self._try)) if made.own else None,
                    Button(Message("pasted.team_game"), do(self._teams)) if has_teams else None,
                ]
            ),
            how_many_teams if self._choosing_teams and has_teams else None,
        ]

    def _homework(self, source: Source) -> Inline:
        assign, key = do(self._assign), f"{source.name} {source.made.title}"
        title = TextBox(
            "own-title", Message("pasted.title"), assign, key, self._title(source), most=LONGEST_TITLE
        )
        return Inline([title, Button(Message("pasted.assign"), assign, "primary")])

    def _title(self, source: Source) -> str:
        suggested = source.made.title or Message(f"pasted.called_{source.name}").text("es")
        return self._titles.get((source.name, source.made.title)) or suggested

    def _then_ask(self) -> Setting | None:
        names = [name for name in (PastedQuestions.name, DroppedSheet.name) if self._sources[name].made.own]
        options = {"": Message("pasted.nothing_after")} | {
            name: Message(f"pasted.kind_{name}") for name in names
        }
        chosen = self._then if self._then in names else ""
        return setting(Message("pasted.then_ask"), options, [chosen], self._ask_after) if names else None

    def _tried(self, trial: OpenAttempt | Flashcards | OwnStory) -> list[Block | None]:
        if isinstance(trial, Flashcards):
            return trial.blocks(None)
        if isinstance(trial, OwnStory):
            return list(trial.draw().blocks)
        number, total = trial.following, len(self._source.made.own)
        back = Button(Message("sheet.back"), do(self._stop), "primary", focus=True)
        return [
            trial.head(Message("ui.quiz_of", number=number, total=total), total),
            *trial.asking.blocks([trial.next_button() if number < total else back]),
        ]

    @property
    def _source(self) -> Source:
        return self._sources[self._chosen]

    def _kind(self, name: str) -> None:
        self._chosen, self._is_unchecked = name, False

    def _ask_after(self, name: str) -> None:
        self._then, self._is_unchecked = name, False

    def _flashcards(self) -> None:
        if not self._is_unchecked:
            words = [Word(spanish, english) for spanish, english in self._source.made.words]
            self._trial = Flashcards(words, self._rng, Journal(), self._stop)

    def _story(self) -> None:
        if not self._is_unchecked:
            self._trial = OwnStory(list(map(stories.line, self._source.made.dialogue)), do(self._stop))

    def _try(self) -> None:
        if not self._is_unchecked:
            items = replace(self._source.made, as_written=True).items()
            self._trial = OpenAttempt.unsaved(each for each in items if isinstance(each, Question))

    def _stop(self) -> None:
        self._trial = None

    def _teams(self) -> None:
        self._choosing_teams = not self._is_unchecked

    def _play(self, teams: int) -> None:
        if not self._is_unchecked:
            self._game.start(self._source.for_teams(self._rng), teams)

    def _assign(self) -> None:
        if self._is_unchecked or not self._on_assign:
            return
        draft = replace(self._source.made, title=self._title(self._source), as_written=True)
        if draft.dialogue and self._then and (after := self._sources[self._then].made).own:
            draft = replace(draft, own=after.own, scheme=after.scheme)
        self._on_assign(draft)
