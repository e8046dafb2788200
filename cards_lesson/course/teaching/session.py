"""From whom to teach, through the round and the friend's check, to a few sentences about it."""

from random import Random

from cards_lesson.course import syllabus
from cards_lesson.course.teaching import explaining
from cards_lesson.course.teaching.turns import GuidedMove
from cards_lesson.course.words import phrase
from cards_lesson.course.writing import SENTENCES, Boxes, remark_on
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.progress import teaching
from cards_lesson.progress.ledger import WHO, Ledger
from cards_lesson.progress.teaching import GAME, LONGEST_NAME, ROUND, Taught
from cards_lesson.questions import dealing
from cards_lesson.questions.asking import Asking, ask
from cards_lesson.records.events import StepTaught, TeachingBegun
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import one_line
from cards_lesson.records.record import Record
from cards_lesson.records.visit import new_id
from cards_lesson.rules.moves import Move
from cards_lesson.table.board import Seats
from cards_lesson.table.guided import FRIEND, STUDENT, Explain, Make
from cards_lesson.ui.actions import Event, Local, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Confetti,
    Dock,
    Head,
    InEnglish,
    Link,
    More,
    Panel,
    Progress,
    Stack,
    Text,
    TextBox,
    refused,
    setting,
    step_states,
)
from cards_lesson.ui.felt import Felt, Pile, faces
from cards_lesson.ui.journaled import Journaled

EVENTS = (TeachingBegun, StepTaught)


class Session(Screen):
    def __init__(self, journal: Journal, assignment: str = "") -> None:
        self._journal, self._assignment = journal, assignment
        self._who = WHO[0]
        # The seat whose hand may be shown. After a reload, nobody's is.
        self._holder: int | None = None
        # The sentences in which Done last found a mistake. Pressed again, it takes them as they are.
        self._pointed_out = ""
        self._read()

    @property
    def finished(self) -> bool:
        return teaching.finished(Ledger(self._journal.records()), self._assignment)

    @property
    def moment(self) -> object:
        return self.taught and (self.taught.id, len(self.taught.unaided))

    def before(self, event: Event) -> None:
        self._boxes.keep(event)

    def draw(self, onward: Button) -> Panel:
        """`onward` is offered at the end."""
        if not (taught := self.taught):
            return Panel(self._welcome())
        label = Message("teach.teaching", name=taught.name)
        head = Head([Text(label, "label", plain=True), self._progress(taught, label)])
        if self._holder != self._seat:
            return Panel([head, *self._pass(taught)])
        if taught.played:
            return Panel([head, *self._writing(taught, onward)])
        blocks = self._move.blocks(taught.name) if self._move else self._question(taught)
        return Panel([head, *blocks, InEnglish() if self._seat == FRIEND else None])

    def _read(self) -> None:
        self.taught = next(reversed(teaching.rounds(Ledger(self._journal.records()), self._assignment)), None)
        self._boxes = Boxes(self._journal, [self.taught.box] if self.taught else [])
        self.asking: Asking | None = None
        self._move: GuidedMove | None = None
        self._seat, self._peeked = STUDENT, False
        if not self.taught or self.taught.played:
            return
        done, match = len(self.taught.unaided), ROUND.deal()
        if done >= len(ROUND.steps):
            recipe = ROUND.check[done - len(ROUND.steps)]
            self._seat = FRIEND
            self.asking = ask(dealing.generate(recipe, Random(f"{self.taught.id} {done}")), done)
            self.asking.on_solved = self._note
            return
        for earlier, made in zip(ROUND.steps, self.taught.moves, strict=False):
            if isinstance(earlier, Make):
                # A joker may have gone at the other end.
                match.play(made if made.startswith(earlier.move) and match.check(made) else earlier.move)
        step = ROUND.steps[done]
        self._seat = step.seat
        if isinstance(step, Explain):
            self.asking = ask(explaining.question_for(step, self.taught.name), done)
            self.asking.first_met = done == 0
            # The friend is waiting, so the words are there from the start.
            self.asking.tiles = self.asking.question.tiles()
        else:
            names = [
                as_is(self._journal.name) if self._journal.name else Message("teach.your_partner"),
                as_is(self.taught.name),
            ]
            board = GAME.board(match.view(step.seat), Seats(names, step.seat))
            self._move = GuidedMove(step, match, board, self._made)

    def _progress(self, taught: Taught, label: Message) -> Progress:
        parts = sum(isinstance(step, Explain) for step in ROUND.steps) + 1
        done = len(taught.lines()) + taught.played
        return Progress(step_states(done, done, parts), label)

    def _welcome(self) -> list[Block | None]:
        begin = do_with_event(self._begin)
        return [
            Text(Message("teach.title"), "title", key="welcome", taught=True),
            More([Text(Message("teach.about"))], label=Message("ui.page_more")),
            setting(
                Message("teach.who"), {who: Message(f"guide.{who}") for who in WHO}, [self._who], self._choose
            ),
            TextBox("friend", Message("teach.name"), begin, most=LONGEST_NAME),
            Dock([refused(self.refusal), Buttons([Button(Message("teach.begin"), begin, "primary")])]),
        ]

    def _pass(self, taught: Taught) -> list[Block | None]:
        to_friend = self._seat == FRIEND
        title = Message("teach.pass_to" if to_friend else "teach.pass_back", name=taught.name)
        take = Message("teach.i_am", name=taught.name) if to_friend else Message("teach.i_teach")
        return [
            Text(title, "title", key=f"pass {len(taught.unaided)}"),
            Felt([[Pile("backs", faces([None] * 5), shape="fan")]]),
            *(self._result(taught) if taught.played else []),
            Dock([Buttons([Button(take, do(self._take), "primary", focus=True)])]),
            InEnglish(),
        ]

    def _result(self, taught: Taught) -> list[Block]:
        said = Message(
            "teach.result", name=taught.name, right=sum(taught.checked()), total=len(taught.checked())
        )
        return [Confetti(taught.id), Text(said)]

    def _question(self, taught: Taught) -> list[Block | None]:
        assert self.asking
        if self._seat == FRIEND:
            number = self.asking.number - len(ROUND.steps) + 1
            label = Message(
                "teach.check" if number > 1 else "teach.won",
                name=taught.name,
                number=number,
                total=len(ROUND.check),
            )
            onward = Button(Message("ui.next"), do(self._read).named("next"), "primary", focus=True)
            return [
                Confetti(f"{taught.id} won") if number == 1 else None,
                Text(label),
                *self.asking.blocks([onward]),
            ]
        step = ROUND.steps[self.asking.number]
        line = explaining.model(step.topic)
        model = phrase(line.text("es"), line.text("en"))
        if self.asking.solved:
            said = Button(Message("teach.said_it"), do(self._said), "primary", focus=True)
            felt = self.asking.question.felt(None)
            title = Text(
                Message("teach.aloud", name=taught.name), "title", key=f"say {step.topic}", taught=True
            )
            return [
                title,
                felt if felt.rows else None,
                Stack([model], "aloud"),
                Dock([Buttons([said])], tone="right"),
            ]
        *asked, dock = self.asking.blocks([])
        peek = Buttons([Button(Message("teach.model"), do(self._peek), "small")])
        # A sentence that is picked is already on the screen.
        is_built = not self.asking.question.options()
        return [*asked, model if self._peeked else peek if is_built else None, dock]

    def _writing(self, taught: Taught, onward: Button) -> list[Block | None]:
        box = self._boxes.draw(taught.box, Message("teach.sentences"), do(self._draft), spanish=True)
        game = syllabus.lesson_that_plays(GAME.name).notebook
        done = Button(Message("guide.done"), do(self._done), "primary")
        text = self._boxes.held[taught.box]
        remark = refused(self.refusal, remark_on(text, finished=taught.finished or text == self._pointed_out))
        again = Button(Message("teach.again"), do(self._again), "quiet")
        return [
            Text(Message("teach.write"), "title", key="write", taught=not taught.finished),
            *(
                Text(Message("teach.frame", frame=Message(f"teach.frame_{number}", name=taught.name)))
                for number in (1, 2, 3)
                if not taught.finished
            ),
            box,
            More([Text(Message("teach.rubric"), "note")], label=Message("teach.how_graded")),
            Link([Text(Message("teach.real_game", name=taught.name))], "pointer", to=game)
            if taught.finished
            else None,
            Dock([remark, Buttons([onward, again] if taught.finished else [done])], tone=remark.tone),
        ]

    def _choose(self, who: str) -> None:
        self._who = who

    def _begin(self, event: Event) -> None:
        if not (name := one_line(event.typed.get("friend", ""), LONGEST_NAME)):
            raise Refusal(Message("teach.name_first"))
        id = new_id()
        self._journal.write(TeachingBegun(id, self._assignment, name, self._who, f"{SENTENCES}-{id}"))
        self._holder = STUDENT
        self._read()

    def _again(self) -> None:
        self.taught = None

    def _take(self) -> None:
        self._holder = self._seat

    def _peek(self) -> None:
        self._peeked = True

    def _draft(self) -> None:
        """Whatever is typed is saved ahead of every action."""

    def _done(self) -> None:
        assert self.taught
        if not (text := self._boxes.held[self.taught.box]):
            raise Refusal(Message("teach.write_first"))
        if text != self._pointed_out and remark_on(text, finished=True).tone == "wrong":
            self._pointed_out = text
        else:
            self._said()

    def _note(self, move: str = "", *, unaided: bool = True) -> None:
        assert self.taught
        unaided &= not self._peeked and (not self.asking or self.asking.unaided)
        self._journal.write(StepTaught(self.taught.id, len(self.taught.unaided), unaided, move))

    def _said(self) -> None:
        self._note()
        self._read()

    def _made(self, move: Move, unaided: bool) -> None:
        self._note(str(move), unaided=unaided)
        self._read()


class Teaching(Journaled):
    about = "teaching"

    def open(self) -> None:
        self.session = Session(self.journal)

    def concerns(self, record: Record) -> bool:
        return isinstance(record.event, EVENTS)

    def moment(self) -> object:
        return self.session.moment

    def panel(self) -> Panel:
        return self.session.draw(Button(Message("ui.read_on"), Local.READ_ON, "primary"))
