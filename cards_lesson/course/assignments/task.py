"""One student's way through an assignment: what to study, the questions, a game, and handing in."""

from dataclasses import replace
from random import Random

from cards_lesson.course import syllabus
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.studying import Studying
from cards_lesson.course.homework import delivering
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.own import library
from cards_lesson.course.teaching.session import Session
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import grades
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.questions.question import Question
from cards_lesson.records.journal import Journal
from cards_lesson.table.table import Table
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Dock,
    Feedback,
    Group,
    Head,
    Inline,
    Link,
    More,
    Panel,
    Stack,
    Text,
    in_turn,
    walk,
)


def _screen(blocks: list[Block | None], options: list[Block | None]) -> Panel:
    """The `options` go in the last row of buttons, with any that are quiet and needed only once."""
    *above, last = filter(None, blocks)
    dock = last if isinstance(last, Dock) else Dock([])
    last_row = next((each for each in reversed(dock.blocks) if isinstance(each, Buttons)), Buttons([]))
    row = last_row.blocks
    quiet = [each for each in row if isinstance(each, Button) and each.style == "quiet" and not each.steady]
    more = More([*quiet, *options], label=Message("assignment.options"))
    said = [each for each in dock.blocks if each is not last_row]
    buttons = Buttons([*(each for each in row if each not in quiet), more])
    return Panel([*above, None if last is dock else last, replace(dock, blocks=[*said, buttons])], "task")


def _around_table(table: Group, onward: Button | None) -> list[Block | None]:
    """Before and after a game, its buttons go to the foot. `onward` comes once it is played."""
    *above, dock = table.blocks
    if onward and table.look == "ending":
        own = [each for each in walk(dock) if isinstance(each, Button)]
        return [*above, Dock([Buttons([onward, *(replace(each, style="") for each in own)])])]
    first = Buttons([onward or Text(Message("assignment.now_play"))])
    return [first, *table.blocks] if table.look == "lobby" else [first, table]


class Task:
    def __init__(self, assignment: Assignment, journal: Journal, rng: Random, desk: HandingIn) -> None:
        self.assignment = assignment
        self._journal, self._rng, self._desk = journal, rng, desk
        self._items = assignment.items()
        self._handing_in_early = False
        published = library.current().lessons() if assignment.own else []
        self._own_lessons = [each for each in published if set(each.questions) & set(assignment.own)]
        self.studying = Studying(assignment, journal, rng)
        self.attempt = self._new_attempt()
        self.attempt.start()
        self.table: Table | None = None
        if assignment.game:
            table = Table(GAMES[assignment.game], assignment.settings(), rng, assignment.way, journal)
            self.table = table if table.live_game or not self._played() else None
        session = Session(journal, assignment.id) if assignment.teach else None
        self.teaching = session if session and not session.finished else None

    def _new_attempt(self) -> OpenAttempt:
        assignment = self.assignment
        return OpenAttempt(
            self._journal,
            assignment.source,
            self._deal,
            edition=assignment.edition,
            supports=assignment.given,
            own=assignment.own,
        )

    def _again(self) -> None:
        self.attempt = self._new_attempt()
        self.attempt.advance()

    @property
    def asking(self) -> Asking:
        return self.attempt.asking

    @property
    def stage(self) -> str:
        if self.studying:
            return "studying"
        if not self.attempt.finished:
            return "questions"
        if self.table:
            return "game"
        return "teaching" if self.teaching else "hand-in"

    def draw(self, another: Button | None = None) -> Panel:
        """`another` joins the options, which are behind one button."""
        desk, title = self._desk, self.assignment.title
        desk.assignment = self.assignment
        name = Text(as_is(title) if title else Message("assignment.untitled"), "label", plain=True)
        if self.stage == "hand-in":
            outcome = self._outcome() if self._items else Text(Message("assignment.played"))
            return _screen(
                [name, outcome, self._how_marked(), *desk.panel().blocks], [*self.studying.again(), another]
            )
        if self._handing_in_early:
            return _screen([name, *self._so_far(), *desk.panel().blocks], [another])
        early = Button(Message("assignment.hand_in_now"), do(self._hand_in_now), "small")
        first, *rest = self._work()
        top = [replace(first, blocks=[name, *first.blocks])] if isinstance(first, Head) else [name, first]
        again = self.studying.again(but="words") if self.stage == "questions" else []
        return _screen(
            [*top, delivering.trouble(desk.delivery), *rest], [self._read_again(), *again, early, another]
        )

    def _work(self) -> list[Block | None]:
        if self.studying:
            return self.studying.blocks()
        if self.stage == "questions":
            total = len(self._items)
            label = Message("assignment.question_of", number=self.attempt.following, total=total)
            question = self.attempt.blocks(label, total)
            return list(map(self._with_rule, question)) if self.attempt.following == 1 else question
        if self.table:
            label = Message("ui.next" if self.teaching else "assignment.to_hand_in")
            onward = Button(label, do(self._to_hand_in), "primary")
            return _around_table(self.table.panel(), onward if self._played() else None)
        assert self.teaching
        onward = Button(
            Message("assignment.to_hand_in"), do_with_event(self._taught).named("to-hand-in"), "primary"
        )
        return list(filter(None, self.teaching.draw(onward).blocks))

    def _read_again(self) -> Inline | None:
        to_read = [syllabus.lessons()[name] for name in self.assignment.lessons]
        links = [Link([Text(lesson.title)], "pointer", to=lesson.notebook) for lesson in to_read]
        links += [Link([Text(lesson.heading)], "pointer", to=lesson.address) for lesson in self._own_lessons]
        if self.stage != "questions" or not links:
            return None
        return Inline([Text(Message("assignment.read_again"), "label"), *links], "name")

    def _hand_in_now(self) -> None:
        self._handing_in_early = True

    def _keep_working(self) -> None:
        self._handing_in_early = False
        self._desk.withdraw()

    def _grade(self) -> Grade | None:
        return grades.of_assignment(Ledger(self._journal.records()), self.assignment)

    def _so_far(self) -> list[Block | None]:
        grade = self._grade()
        so_far = Message("assignment.so_far", grade=grade.value if grade else 0)
        return [
            Text(so_far, "title", key="so-far"),
            None if grade and grade.finished else Text(Message("assignment.not_finished")),
            Button(Message("assignment.keep_working"), do(self._keep_working)),
        ]

    def _rule(self) -> Message:
        return Message(f"assignment.rule_{self.assignment.scheme}")

    def _with_rule(self, block: Block | None) -> Block | None:
        """What counts is said where a remark goes, until there is one."""
        if not isinstance(block, Dock):
            return block
        said = Feedback(self._rule().line(), "hint", self._rule().more())
        return replace(block, blocks=[said if each == Feedback() else each for each in block.blocks])

    def _outcome(self) -> Stack:
        assignment, grade, delivery = self.assignment, self._grade(), self._desk.delivery
        value, made = (grade.value, grade.attempts) if grade else (0, ())
        again = Message("assignment.same_again" if assignment.mostly_fixed else "assignment.again")
        # An attempt that was taken over from a classmate ends with its first questions unanswered.
        would_count = assignment.scheme == "best" or not any(each.finished for each in made)
        can_redo = would_count and value < 100 and not (delivery and delivery.closed)
        title = Text(Message("course.your_grade", grade=value), "title", key="grade")
        return Stack([title, Button(again, do(self._again)) if can_redo else None], "outcome")

    def _how_marked(self) -> More | None:
        if not self._items:
            return None
        made = grade.attempts if (grade := self._grade()) else ()
        right = sum(len(each.unaided) for each in made if each.id == self.attempt.id)
        finished = Message("assignment.finished", right=right, total=len(self._items))
        # Only the best attempt has a goal, which the short rule leaves out.
        scheme = self.assignment.how_marked() if self.assignment.scheme == "best" else self._rule()
        how = in_turn([Text(finished, taught=True), Text(scheme, taught=True)])
        return More([how], "instead", label=Message("assignment.my_grade"))

    def _to_hand_in(self) -> None:
        if self.table:
            self.table.put_away()
        self.table = None

    def _taught(self, event: Event) -> None:
        if self.teaching:
            self.teaching.before(event)
            self.teaching = None if self.teaching.finished else self.teaching

    def _played(self) -> bool:
        return grades.played(Ledger(self._journal.records()), self.assignment)

    def _deal(self, attempt: OpenAttempt) -> Asked | None:
        if attempt.following >= len(self._items):
            return None
        item = self._items[attempt.following]
        question = item if isinstance(item, Question) else attempt.deal_next(item, self._rng)
        # A teacher's hand is the same for everyone, so it counts toward no skill of the course.
        fixed = item is question and question.skill != "own"
        return Asked(question, fixed)
