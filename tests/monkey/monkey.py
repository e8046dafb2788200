"""Works an activity as a careless person on a bad connection would, and checks it after every event."""

from base64 import b64encode
from collections import Counter
from random import Random

from cards_lesson.course.navigation import TopBar
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import LAST_HINT
from cards_lesson.questions.conversation.open import OpenQuestion
from cards_lesson.records.events import AnswerGiven, QuizFinished
from cards_lesson.records.journal import Journal
from cards_lesson.records.store import Store
from cards_lesson.records.visit import Visit
from cards_lesson.table.apart.password import password_after
from cards_lesson.table.live_game import LiveGame
from cards_lesson.ui.journaled import Journaled
from tests.activities import student
from tests.monkey import belongings, invariants

JUNK = [None, 7, "next", [], {}, {"do": None}, {"do": "next"}, {"rev": "0", "do": "hint"}, {"piece": 5}]
MALFORMED = [
    *({"do": value} for value in (None, 3, ["next"])),
    *({"picked": value} for value in ("0", [0.0], [[1]], [True], None)),
    *({"typed": value} for value in ([], {"answer": 1}, {"name": None}, "Ana")),
    {"value": 3},
    {"pile": {}},
]
ODD = [
    *({"value": value} for value in ("", "99", "-1", "²", "0 0", "1+1", "loba", "\ud83d", "9" * 5000)),
    *({"picked": value} for value in ([], [99, -1], [0, 0, 0], list(range(60)))),
    *({"pile": value} for value in ("", "hand", "palette")),
    *({"do": value} for value in ("", "rescue", "tick", "next", "draft")),
    {"typed": {}},
    {"lang": "fr"},
]
# Pressed as often as the rest, these would never let it get far.
SETBACKS = "leave another from-the-top clear erase list stop restart end back keeper checker".split()


def asking_for(control):
    return {"do": control["do"]["name"], "value": control["do"]["value"]}


def _boxes(blocks):
    return [*blocks["TextBox"], *blocks["Builder"]]


class FickleStore(Store):
    """Now and then a write fails. As in the real stores, its records stay in memory."""

    def __init__(self, rng):
        super().__init__()
        self._rng = rng

    def append(self, student, records, done):
        problem = Message("storage.full") if self._rng.random() < 0.03 else None
        super().append(student, records, lambda _: done(problem))


class Monkey:
    """It has an activity's `handle`, `view` and `revision`, so `student` can also play through it."""

    def __init__(self, make, seed, unseen, *, experienced):
        """Messages are struck from `unseen` as they are shown."""
        self.sent = Counter()
        self._unseen = unseen
        self._done = Counter()
        self._make = make
        self._rng = Random(seed)
        self._store = FickleStore(Random(seed))
        self._earlier = [{"do": "next"}]
        self._other_tab = None
        if experienced:
            journal = Journal(self._store)
            journal.bring(belongings.earlier_work())
            # The earlier work is whole attempts at quizzes, and the kit notes the end of each.
            for source, attempt in dict.fromkeys((e.source, e.attempt) for e in journal.events(AnswerGiven)):
                journal.write(QuizFinished(source.removeprefix("quiz/"), attempt))
        self._open()

    @property
    def revision(self):
        return self.activity.revision

    @property
    def asking(self):
        return invariants.asking_of(self.activity)

    def view(self, lang="en"):
        return self._views[lang]

    def handle(self, event):
        self._send("offered", event)

    def run(self, events):
        while self.sent.total() < events:
            luck = self._rng.random()
            if luck < 0.04:
                self._ignored("malformed", self._malformed())
            elif luck < 0.08:
                stale = self.revision + self._rng.choice((-1, -1, -2, 1))
                event = self._rng.choice((*self._earlier[-3:], self._odd()))
                # What a page tells of itself counts whichever view it was aimed at.
                if event.get("do") not in ("address", "resume", "drafts"):
                    self._ignored("stale", event | {"rev": stale})
            elif luck < 0.16:
                self._send("odd", self._odd())
            elif luck < 0.18:
                self._check_what_lasts()
            elif luck < 0.185:
                self._open()
            elif luck < 0.2 and isinstance(self.activity, Journaled):
                self._look_away()
            elif luck < 0.6 or not self._do_well():
                self._press()

    def _clock(self):
        """It runs a day for each hundred events, so that reviews fall due."""
        return belongings.TODAY + 864 * self.sent["offered"]

    def _new(self, visit):
        return self._make(Random(self._rng.random()), Journal(visit))

    def _open(self):
        self._visit = Visit(self._store, self._clock)
        self.activity = self._new(self._visit)
        self._look()

    def _look_away(self):
        """Work in the page's top bar or in a second tab, then tap what this panel showed before that."""
        here = self._visit, self.activity
        if self._rng.random() < 0.3:
            self.activity = TopBar("inicio", Journal(self._visit))
        elif self._other_tab:
            self._visit, self.activity = self._other_tab
        else:
            self._open()
            self._other_tab = self._visit, self.activity
        self._glance()
        for _ in range(self._rng.randint(1, 4)):
            self._press()
        self._visit, self.activity = here
        self._glance()
        self._press()

    def _check_what_lasts(self):
        """On a copy of the store, since opening a page may deal a question, which is saved."""
        if not isinstance(self.activity, Journaled):
            return
        copy, before = Store(), invariants.stored(self._store)
        for (whose, _), record in before.items():
            copy.append(whose, [record], lambda _: None)
        visit = Visit(copy, self._clock)
        if self._other_tab:
            visit.student = self._visit.student
        assert visit.student == self._visit.student
        in_the_bar = isinstance(self.activity, TopBar)
        again = TopBar("inicio", Journal(visit)) if in_the_bar else self._new(visit)
        assert invariants.lasting(again) == invariants.lasting(self.activity)
        after = invariants.stored(copy)
        assert {after[key].type for key in after.keys() - before.keys()} <= {"shown", "summary"}

    def _glance(self):
        """A tab learns of another's work only at its next event, so until then it may be out of date."""
        self._views = self.activity.views()
        self._blocks = invariants.blocks_by_type(self._views["en"])

    def _look(self):
        self._glance()
        invariants.check(self.activity, self._views, self._blocks)
        if self._unseen:
            self._unseen -= invariants.keys_in(self.activity)

    def _send(self, kind, event):
        self.sent[kind] += 1
        before, whose = invariants.stored(self._store), self._visit.student
        self.activity.handle(event)
        self._earlier = [*self._earlier[-200:], event]
        self._look()
        invariants.check_records(before, invariants.stored(self._store), event, whose)
        # The next event may hide that a rare one was not saved.
        self._done[event["do"]] += 1
        if self._done[event["do"]] <= 3:
            self._check_what_lasts()

    def _ignored(self, kind, event):
        self.sent[kind] += 1
        before = invariants.stored(self._store)
        self.activity.handle(event)
        assert self.activity.views() == self._views, event
        assert invariants.stored(self._store) == before, event

    def _malformed(self):
        rng = self._rng
        return rng.choice(JUNK) if rng.random() < 0.4 else self._odd() | rng.choice(MALFORMED)

    def _odd(self):
        """Well formed, but not what this view offers."""
        return self._rng.choice(self._earlier) | {"rev": self.revision} | self._rng.choice([*ODD, *[{}] * 20])

    def _offers(self):
        blocks = self._blocks
        controls = [b for b in (*blocks["Button"], *_boxes(blocks)) if b.get("do") and not b.get("off")]
        offers = [asking_for(control) for control in controls if not control["do"].get("local")]
        offers += [asking_for(drop) | {"drop": True} for drop in blocks["Drop"]] * 3
        for signal in blocks["Signal"]:
            if signal["when"] != "address" or self._rng.random() < 0.2:
                offers += [asking_for(signal)] * (20 if signal["when"] == "timer" else 1)
        for pile in blocks["Pile"]:
            if pile.get("tap") == "pile":
                offers.append({"do": "pile", "value": pile["id"]})
            for place, face in enumerate(pile["faces"]):
                if pile.get("tap") == "card" or face.get("value"):
                    offers.append({"do": "card", "value": str(place), "pile": pile["id"]})
        return offers or [{"do": "next"}]

    def _press(self):
        rng, offers = self._rng, self._offers()
        (offer,) = rng.choices(offers, [0.15 if offer["do"] in SETBACKS else 1 for offer in offers])
        if offer.get("drop"):
            self._upload(rng.choices(belongings.files(type(self.activity)), k=rng.choice((1, 1, 1, 2, 5))))
        hands = [range(len(pile["faces"])) for pile in self._blocks["Pile"] if pile.get("tap") == "select"]
        picked = [p for hand in hands for p in rng.sample(hand, min(len(hand), rng.choice((0, 1, 1, 3, 4))))]
        typed = {entry["id"]: belongings.typing(entry, rng) for entry in _boxes(self._blocks)}
        if offer["do"] == "drafts":
            typed = belongings.drafts(self._visit.students(), rng)
        elif offer["do"] == "address":
            typed = {"address": rng.choice(belongings.addresses()), "opened": rng.choice(("", "reload"))}
        lang = rng.choice(("en", "es"))
        self.handle({"rev": self.revision, **offer, "picked": picked, "typed": typed, "lang": lang})

    def _upload(self, files):
        for name, content in files:
            half = len(content) // 2
            first, second = (b64encode(piece).decode() for piece in (content[:half], content[half:]))
            self.activity.handle({"name": name, "size": len(content), "piece": first})
            if self._rng.random() < 0.95:
                self.activity.handle({"piece": second})

    def _do_well(self):
        """Give the right answer or make a legal move, which chance alone too seldom does."""
        offered = {offer["do"] for offer in self._offers()}
        if onward := sorted(offered & {"tick", "reveal", "to-hand-in", "said", "told"}):
            student.send(self, onward[0])
        elif self.asking and not self.asking.done and "hint" in offered:
            if "restart" in offered:
                student.send(self, "restart")
            # An open question's one model may be given again only as its last hint.
            for _ in range(LAST_HINT if isinstance(self.asking.question, OpenQuestion) else 0):
                student.send(self, "hint")
            student.solve(self)
            assert self.asking.solved
        elif (session := invariants.session_of(self.activity)) and session._move and "meld" in offered:
            student.play(self, session._move._step.move)
        elif (table := invariants.table_of(self.activity)) and table.live_game and "hint" in offered:
            if table.live_game.between_rounds:
                return False
            self._move(table.live_game, offered)
        elif table and table.live_game and any(each.get("look") == "pad" for each in self._blocks["Stack"]):
            self._listen(table.live_game)
        else:
            return False
        return True

    def _listen(self, live_game):
        """To a friend who makes a legal turn on another device."""
        friend, dictation, lines = (
            LiveGame(live_game.game, live_game.settings, live_game.code),
            live_game.game.dictation(),
            [],
        )
        for move in live_game.moves:
            friend.play(move)
        while not friend.between_rounds and friend.match.to_move == live_game.match.to_move:
            view = friend.match.view(friend.match.to_move)
            move = self._rng.choice([move for move in view.moves if move.verb != "discard"] or view.moves)
            cue = dictation.cue(friend.game.board(view, friend.seats), move)
            lines += [each.text("es") for each in (cue.whole, *cue.more)]
            friend.play(move)
        while "erase" in student.offered(self):
            student.send(self, "erase")
        password = password_after(friend.code, map(dictation.as_said, friend.moves))
        student.enter_heard(self, lines, password.words().text("es"))
        assert len(live_game.moves) == len(friend.moves), lines

    def _move(self, live_game, offered):
        view, made = live_game.match.view(live_game.match.to_move), len(live_game.moves)
        laying = [move for move in view.moves if move.verb in ("take", "meld", "add")]
        moves = laying or view.moves
        if live_game.settings.way == "pairs":
            # Its deck has each card once, so a twin is added after the meld.
            moves = [move for move in moves if len(set(move.cards)) == len(move.cards)]
        move = self._rng.choice(moves)
        if "say" in offered:
            student.send(self, "say", typed={"sentence": student.spoken(live_game, move)})
            if "choose" in student.offered(self):
                student.send(self, "choose", "0")
        else:
            if not any(pile.get("tap") for pile in self._blocks["Pile"]):
                student.send(self, "swap")
            student.play(self, str(move))
        assert len(live_game.moves) == made + 1, f"{move} is legal, but could not be made"
        if live_game.undoable and self._rng.random() < 0.2:
            student.send(self, "undo")
            assert live_game.match.view(view.seat) == view
