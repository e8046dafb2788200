"""What must hold of an activity, whatever it has been sent."""

import json
from base64 import b64decode
from collections import Counter, defaultdict
from dataclasses import is_dataclass
from functools import singledispatch
from unittest.mock import ANY

from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.course.assignments.code import read_code
from cards_lesson.course.assignments.page import AssignmentPage
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.homework.identity import MOST_STUDENTS
from cards_lesson.course.homework.review import Review
from cards_lesson.course.navigation import TopBar
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.reflection import Reflection
from cards_lesson.course.teaching.session import Teaching
from cards_lesson.course.words import Words
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message
from cards_lesson.progress.ledger import LONGEST_TEXT
from cards_lesson.questions.answers import marked
from cards_lesson.questions.open_attempt import OpenAttempt
from cards_lesson.records import entry, hand_in
from cards_lesson.records.events import QuizFinished
from cards_lesson.records.parcel import work_of
from cards_lesson.records.record import in_order
from cards_lesson.rules.hola import deck_for
from cards_lesson.table.sandbox import MOST_CARDS, Sandbox
from cards_lesson.table.scorekeeper import Scorekeeper
from cards_lesson.table.table import Table
from cards_lesson.teacher.pages.assigning import Assigning
from cards_lesson.teacher.pages.gradebook import GradebookPage
from cards_lesson.teacher.pages.own_quiz import OwnQuizPage
from cards_lesson.ui.activity import Activity
from tests.activities.student import words


def blocks_by_type(view):
    found, waiting = defaultdict(list), [view["root"]]
    for part in waiting:
        if isinstance(part, dict) and "type" in part:
            found[part["type"]].append(part)
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
    return found


def keys_in(activity):
    """The keys of the messages on show, and of those within them, which tell how far the monkey got."""
    keys, waiting = set(), [activity.draw()]
    for part in waiting:
        if isinstance(part, Message):
            keys.add(part.key)
            waiting += part.facts.values()
        elif isinstance(part, list | tuple):
            waiting += part
        elif type(part).__module__.endswith((".blocks", ".felt")) and is_dataclass(part):
            waiting += vars(part).values()
    return keys


def table_of(activity):
    if isinstance(activity, AssignmentPage):
        return activity.task.table if activity.task and activity.task.stage == "game" else None
    return activity if isinstance(activity, Table) else None


def session_of(activity):
    if isinstance(activity, AssignmentPage):
        return activity.task.teaching if activity.task and activity.task.stage == "teaching" else None
    return activity.session if isinstance(activity, Teaching) else None


def asking_of(activity):
    """The question on show."""
    if session := session_of(activity):
        return session.asking if session.taught else None
    if table := table_of(activity):
        attempt = table._end.counting if table.live_game and table._end else None
    else:
        holder = activity.task if isinstance(activity, AssignmentPage) else activity
        attempt = holder._trial if isinstance(holder, OwnQuizPage) else getattr(holder, "attempt", None)
        attempt = attempt if isinstance(attempt, OpenAttempt) else None
    return attempt.asking if attempt and not attempt.finished else None


def check(activity, views, blocks):
    json.dumps(views, ensure_ascii=False, allow_nan=False).encode()
    spanish = blocks_by_type(views["es"])
    assert [b["do"] for b in spanish["Button"]] == [b["do"] for b in blocks["Button"]]
    assert all(words(button["text"]).strip() for button in (*blocks["Button"], *spanish["Button"]))
    assert len({box["id"] for box in blocks["TextBox"]}) == len(blocks["TextBox"])
    assert all(bar["steps"].count("now") <= 1 for bar in blocks["Progress"])
    for pile in blocks["Pile"]:
        assert all(sorted(order) == list(range(len(pile["faces"]))) for order in pile.get("orders", []))
    if (asking := asking_of(activity)) and asking.solved:
        assert asking.judge(asking.question.mark(asking.solved)).right
    holds(activity, blocks)


def stored(store):
    """Everyone's records, each under its student and its id."""
    logs = store.logs().items()
    return {(student, id): record for student, log in logs for id, record in log.records.items()}


def check_records(before, after, event, student):
    """`student` is the one whose work was open when the event was sent."""
    gone, added = before.keys() - after.keys(), after.keys() - before.keys()
    if event["do"] == "really-erase":
        assert {whose for whose, _ in gone} <= {student}
    elif event["do"] == "reply":
        # Only an answer to a question may move work to another student.
        assert {key[1] for key in gone if before[key].type != "switch"} <= {id for _, id in added}
    else:
        assert not gone
    if event["do"] not in ("reply", "restore", "drafts"):
        assert {key[0] for key in added if after[key].type != "switch"} <= {student}
    new = sorted((after[key] for key in added), key=in_order)
    # Marking stored answers passes over whatever it fails on, so it must not fail on one of the kit's own.
    assert all(marked(record) for record in new if record.type == "answer")
    for record in new:
        assert record.event is not None
        assert entry.from_line(entry.to_line("first", record)).record == record


@singledispatch
def holds(activity: Activity, blocks):
    """What holds of one kind alone."""


@holds.register
def _(table: Table, blocks):
    if not table.live_game:
        return
    live_game = table.live_game
    game, now = live_game.match, live_game.match._round
    if live_game.settings.game == "loba":
        piles, deck = (now.discards, *(meld.cards for meld in now.table)), LOBA_DECK
    else:
        piles, deck = (now.trick, *(trick.cards for trick in now.tricks)), deck_for(game.players)
    assert Counter(card for pile in (*now.hands, now.stock, *piles) for card in pile) == Counter(deck)
    rounds = game.view(0).rounds
    assert list(game.scores) == [sum(row[side] for row in rounds) for side in range(len(game.scores))]
    if not (live_game.between_rounds or table._checker):
        allowed = [[str(card) for card in now.hands[seat]] for seat in live_game.settings.people]
        for pile in blocks["Pile"]:
            shown = [face["card"]["text"] for face in pile["faces"] if face["card"]]
            assert pile["id"] != "hand" or pile.get("shape") == "deck" or shown in ([], *allowed)


@holds.register
def _(page: AssignmentPage, blocks):
    if page.task:
        asked, total = page.task.attempt.asked, len(page.task.assignment.items())
        assert len(asked) <= total and all(each.done for each in asked[:-1])
        assert page.task.stage in ("studying", "questions") or sum(each.done for each in asked) == total
    if table := table_of(page):
        holds(table, blocks)


@holds.register
def _(quiz: Quiz, blocks):
    attempt = quiz.attempt
    assert all(each.done for each in attempt.asked[:-1])
    ends = [end for end in quiz.journal.events(QuizFinished) if end.attempt == attempt.id]
    assert len(ends) == (sum(each.done for each in attempt.asked) == len(quiz._recipes(attempt)))


@holds.register
def _(keeper: Scorekeeper, blocks):
    sheet = keeper.sheet
    tally = GAMES[sheet.game].tally
    assert all(tally.checked(sheet.names, row) == row for row in sheet.rows)
    for grid in blocks["Grid"]:
        *rows, totals = ([words(cell) for cell in row[1:]] for row in grid["rows"])
        # A round that comes after the end of the match is in brackets.
        counted = [row for row in rows if not row[0].startswith("(")]
        assert totals == [str(sum(int(row[side]) for row in counted)) for side in range(len(totals))]
        assert len(rows) == len(sheet.rows)


@holds.register
def _(sandbox: Sandbox, blocks):
    assert len(sandbox._cards) <= MOST_CARDS
    assert set(sandbox._cards) <= set(sandbox._faces)


@holds.register
def _(page: Words, blocks):
    if cards := page._cards:
        assert 0 < len(set(map(str, cards._deck))) == len(cards._deck) <= 2 * len(cards._words)


@holds.register
def _(bar: TopBar, blocks):
    assert len(bar.journal.visit.students()) <= MOST_STUDENTS
    assert not bar.journal.name or [bar.journal.name] == [words(each["name"]) for each in blocks["Bar"]]


@holds.register
def _(desk: HandingIn, blocks):
    handed = [b64decode(file["content"]) for file in blocks["Download"]]
    for content in (*handed, *(words(copy["content"]) for copy in blocks["Copy"])):
        assert hand_in.read(content) == [work_of(desk.journal)]


@holds.register
def _(page: Assigning, blocks):
    for link in blocks["Copy"][:1] if page._sharing and not page._sharing.instead() else []:
        assert read_code(words(link["content"])) in [each.assignment for each in page._memory.homework()]


@holds.register
def _(page: GradebookPage, blocks):
    book = page.book
    places = sorted(place for student in book.students for place in student.places)
    assert places == list(range(len(book.received)))
    for scores in blocks["Scores"]:
        assert len(scores["names"]) == len(scores["numbers"])
        assert all(len(row) == len(scores["header"]) - 1 for row in scores["numbers"])
        assert not scores.get("shaded") or all(0 <= (n or 0) <= 100 for row in scores["numbers"] for n in row)


@singledispatch
def lasting(activity: Activity):
    """What must be the same once the page has been closed and opened again."""


def _open_question(attempt):
    """After a solved one, the page opens on the next."""
    if attempt.finished:
        return None
    asking = attempt.asking
    return ANY if asking.done else (asking.question, asking.hints, len(asking.mistakes))


def _progress(attempt):
    return [(each.question, each.unaided) for each in attempt.asked if each.done], _open_question(attempt)


@lasting.register
def _(table: Table):
    if not table.live_game:
        return None
    live_game = table.live_game
    return (
        live_game.settings,
        live_game.moves,
        [live_game.match.view(s) for s in range(live_game.match.players)],
    )


@lasting.register
def _(quiz: Quiz):
    return _progress(quiz.attempt)


@lasting.register
def _(practice: Practice):
    (solved, now), asking = _progress(practice.attempt), practice.asking
    # A follow-up earns no mark, and one that the page opens on is not saved until it is touched.
    follow_up = practice.attempt.asked[-1].fixed and asking.question not in practice._fixed
    return solved, ANY if follow_up and not (asking.hints or asking.mistakes) else now


@lasting.register
def _(review: Review):
    return _open_question(review.attempt)


@lasting.register
def _(page: AssignmentPage):
    # With no link, the page opens the assignment that was opened last, in any tab.
    if not page.task or page.task.assignment != page._last_opened():
        return ANY
    table = table_of(page)
    return page.task.assignment, _progress(page.task.attempt), lasting(table) if table else ANY


@lasting.register
def _(keeper: Scorekeeper):
    return ANY if keeper._naming else keeper.sheet


@lasting.register
def _(reflection: Reflection):
    return {box: text[: 2 * LONGEST_TEXT] for box, text in reflection._boxes.held.items()}


@lasting.register
def _(bar: TopBar):
    return bar.journal.name, bar.journal.visit.students()


@lasting.register
def _(page: Teaching):
    # A round that is about to begin is not saved, and after a solved question the page opens on the next.
    session = page.session
    return ANY if not session.taught or (session.asking and session.asking.solved) else session.moment
