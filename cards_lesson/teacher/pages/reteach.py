"""The commonest mistakes as a list, which names no student."""

from collections.abc import Sequence
from random import Random

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.sentence import SentenceQuestion, with_changes_marked
from cards_lesson.teacher.grading import mistakes, spanish_examples
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.mistakes import Mistake
from cards_lesson.teacher.grading.spanish_examples import SpanishExample
from cards_lesson.teacher.grading.students import Student
from cards_lesson.teacher.projector import hands
from cards_lesson.teacher.projector.mistake_slides import MistakeSlides, Shown, asked
from cards_lesson.teacher.projector.team_game import TEAMS, USUAL_HANDS, TeamGame
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Head,
    Notice,
    Projector,
    Stack,
    Text,
    Tiles,
    setting,
    setting_with,
)
from cards_lesson.ui.felt import Remark, highlight


class Reteach:
    def __init__(self, game: TeamGame, rng: Random) -> None:
        self._game, self._rng = game, rng
        self._slides = MistakeSlides()
        self._everything = False

    def projected(self) -> Projector | None:
        if self._game:
            return self._game.draw()
        return self._slides.draw() if self._slides else None

    def blocks(self, book: Book, students: Sequence[Student]) -> list[Block | None]:
        pieces = book.pieces_of_work(students)
        latest = pieces[-1] if pieces[1:] else None
        source = latest.source if latest and not self._everything else ""
        found = mistakes.commonest(book, students, source)
        spanish = spanish_examples.of(mistakes.of_spanish(book, students, source))
        every: list[Shown] = [*spanish, *found]
        teams = {n: as_is(n) for n in range(2, len(TEAMS) + 1)}
        did_it = sum(bool(latest.grades[each]) for each in students) if latest and source else len(students)
        tiles = [self.tile(every, place, did_it) for place in range(len(every))]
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

    def tile(self, every: Sequence[Shown], place: int, students: int) -> Stack:
        mistake = every[place]
        count = Text(Message("gradebook.made_by", count=mistake.students, total=students), "label")
        project = Buttons(
            [
                Button(
                    Message("gradebook.project"),
                    do(self._slides.show, every, place).named("project", str(place)),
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
                    Text(Message("desk.in_your_class", words=mistake.words), plain=True)
                    if mistake.words
                    else None,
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
            Text(asked(question), plain=True),
            felt if felt.rows else None,
            Notice([Text(line, plain=True) for line in _explained(mistake)]),
            project,
        ]
        return Stack(blocks, "mistake")

    def _scope(self, everything: bool) -> None:
        self._everything = everything

    def _play(self, found: Sequence[Mistake], teams: int) -> None:
        self._game.start(hands.from_mistakes([each.example for each in found], USUAL_HANDS, self._rng), teams)


def _explained(mistake: Mistake) -> list[Message]:
    """A correction would quote the student, who may have written a name."""
    question = mistakes.without_the_student(mistake.example.question)
    return (
        [Message("unit.for_example", model=question.solution())]
        if isinstance(question, SentenceQuestion)
        else mistake.explained()
    )
