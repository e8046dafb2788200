"""The commonest mistakes: as a list, and one at a time for a projector. Neither names a student."""

from collections.abc import Sequence
from random import Random

from cards_lesson.course.series import to_review
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.conversation.reply import Conversational
from cards_lesson.questions.question import Question
from cards_lesson.questions.sentence import SentenceQuestion, with_changes_marked
from cards_lesson.teacher.grading import mistakes, spanish_examples
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.mistakes import Mistake
from cards_lesson.teacher.grading.spanish_examples import SpanishExample
from cards_lesson.teacher.grading.students import Student
from cards_lesson.teacher.projector import hands
from cards_lesson.teacher.projector.pages import class_game, full_screen
from cards_lesson.teacher.projector.slide import felt_of
from cards_lesson.teacher.projector.team_game import TEAMS, USUAL_HANDS, TeamGame
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import (
    BACKWARD,
    FORWARD,
    Block,
    Button,
    Buttons,
    Feedback,
    Head,
    Inline,
    Notice,
    Projector,
    Speech,
    Stack,
    Text,
    Tiles,
    setting,
    setting_with,
)
from cards_lesson.ui.felt import Mark, Remark, highlight

_Shown = Mistake | SpanishExample


class Reteach:
    def __init__(self, game: TeamGame, rng: Random) -> None:
        self._game, self._rng = game, rng
        # The mistakes that are being projected, and the place of the one on the wall.
        self._slides: Sequence[_Shown] = ()
        self._place, self._revealed = 0, False
        self._everything = False

    def projected(self) -> Projector | None:
        if self._game:
            return self._game.draw()
        return self._slide() if self._slides else None

    def blocks(self, book: Book, students: Sequence[Student]) -> list[Block | None]:
        pieces = book.pieces_of_work(students)
        latest = pieces[-1] if pieces[1:] else None
        source = latest.source if latest and not self._everything else ""
        found = mistakes.commonest(book, students, source)
        spanish = spanish_examples.of(mistakes.of_spanish(book, students, source))
        every: list[_Shown] = [*spanish, *found]
        teams = {n: as_is(n) for n in range(2, len(TEAMS) + 1)}
        tiles = [self._tile(every, place, len(students)) for place in range(len(every))]
        scopes = {False: as_is(latest.called if latest else ""), True: Message("desk.all_the_work")}
        can_play = any(not each.example.question.lines() for each in found)
        play = setting_with(
            Message("together.from_mistakes"),
            teams,
            [],
            lambda n: do(self._play, found, n).named("play", str(n)),
        )
        return [
            setting(Message("desk.work"), scopes, [self._everything], self._scope) if latest else None,
            Text(Message("gradebook.reteach_how" if tiles else "gradebook.no_mistakes")),
            Text(Message("desk.mistakes_of_spanish"), "title") if spanish else None,
            Tiles(tiles[: len(spanish)], "mistakes") if spanish else None,
            Text(Message("desk.questions_missed"), "title") if found else None,
            play if can_play else None,
            Tiles(tiles[len(spanish) :], "mistakes"),
        ]

    def _tile(self, every: Sequence[_Shown], place: int, students: int) -> Stack:
        mistake = every[place]
        count = Text(Message("gradebook.made_by", count=mistake.students, total=students), "label")
        project = Buttons(
            [
                Button(
                    Message("gradebook.project"), do(self._project, every, place).named("project", str(place))
                )
            ]
        )
        if isinstance(mistake, SpanishExample):
            wrong = Text(with_changes_marked(mistake.wrong, mistake.right), "title", plain=True)
            right = Text(
                Message("desk.better", better=with_changes_marked(mistake.right, mistake.wrong)), plain=True
            )
            return Stack(
                [
                    Head([Stack([wrong], "wrote"), count]),
                    right,
                    Notice([Text(mistake.rule, plain=True)]),
                    project,
                ],
                "mistake",
                "wrong",
            )
        example, question = mistake.example, mistake.example.question
        felt = highlight(question.felt(None).still(), example.marking.remark())
        if question.form == "tap":
            highlight(felt, Remark(tone="wrong", place=example.text))
            highlight(felt, Remark(tone="right", place=question.solution()))
        blocks: list[Block | None] = [
            Head([Text(mistake.name, "title"), count]),
            Text(_asked(question), plain=True),
            felt if felt.rows else None,
            Notice([Text(line, plain=True) for line in _explained(mistake)]),
            project,
        ]
        return Stack(blocks, "mistake")

    def _slide(self) -> Projector:
        mistake, place, revealed = self._slides[self._place], self._place, self._revealed
        before, after = ((place + step) % len(self._slides) for step in (-1, 1))
        controls: list[Block | None] = [
            Text(as_is(f"{place + 1} / {len(self._slides)}"), "label"),
            *full_screen(),
            Button(Message("gradebook.back"), do(self._project, (), 0).named("back")),
            Button(Message("walkthrough.back"), do(self._turn_to, before).named("previous"), keys=BACKWARD),
            Button(
                Message("gradebook.next_mistake"),
                do(self._turn_to, after).named("next"),
                "primary",
                focus=True,
                keys=FORWARD,
            )
            if revealed
            else Button(Message("gradebook.reveal"), do(self._reveal), "primary", focus=True, keys=FORWARD),
        ]
        shown = (
            self._sentence(mistake)
            if isinstance(mistake, SpanishExample)
            else self._question(mistake.example)
        )
        return class_game(shown, controls)

    def _title(self, title: Message) -> Inline:
        return Inline([Text(title, "title", key=f"slide {self._place}", plain=True)], "heading")

    def _sentence(self, mistake: SpanishExample) -> list[Block | None]:
        right = Text(
            Message("desk.better", better=with_changes_marked(mistake.right, mistake.wrong)), plain=True
        )
        lines = [Text(as_is(mistake.wrong, "phrase"), plain=True), right if self._revealed else None]
        return [
            self._title(Message("desk.find_the_mistake")),
            Stack(lines, "wall-lines"),
            Feedback(mistake.rule, "hint") if self._revealed else Feedback(),
        ]

    def _question(self, example: Answer) -> list[Block | None]:
        question, revealed = mistakes.without_the_student(example.question), self._revealed
        right, felt = question.mark(question.solution()), felt_of(question, revealed=revealed)
        # What a student typed never goes on the wall.
        why = right.message if question.form == "text" else example.marking.message
        if why.text() != right.message.text():
            why = Message("gradebook.answer_and_mistake", answer=right.message, mistake=why)
        options = [
            Stack([Text(text, plain=True)], "option", _mark(example, value) if revealed else "")
            for value, text in question.options().items()
        ]
        return [
            self._title(_asked(question)),
            Text(situation, plain=True) if (situation := question.situation()) else None,
            Speech(heard, "question", str(self._place)) if (heard := question.heard()) else None,
            felt if felt.rows else Stack([], "wall-lines"),
            Inline(options, "options") if options else None,
            Feedback(why, "hint") if revealed else Feedback(),
        ]

    def _scope(self, everything: bool) -> None:
        self._everything = everything

    def _play(self, found: Sequence[Mistake], teams: int) -> None:
        self._game.start(hands.from_mistakes([each.example for each in found], USUAL_HANDS, self._rng), teams)

    def _project(self, slides: Sequence[_Shown], place: int) -> None:
        self._slides = slides
        self._turn_to(place)

    def _turn_to(self, place: int) -> None:
        self._place, self._revealed = place, False

    def _reveal(self) -> None:
        self._revealed = True


def _explained(mistake: Mistake) -> list[Message]:
    """A correction would quote the student, who may have written a name."""
    question = mistakes.without_the_student(mistake.example.question)
    return [to_review(question)] if isinstance(question, SentenceQuestion) else mistake.explained()


def _asked(question: Question) -> Message:
    """In a conversation it is what the friend said."""
    if isinstance(question, Conversational):
        return mistakes.without_the_student(question).lines()[0].text
    return question.prompt()


def _mark(example: Answer, option: str) -> Mark:
    if example.question.mark(option).right:
        return "right"
    return "wrong" if option == example.text else ""
