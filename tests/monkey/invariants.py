"""What must hold of an activity, whatever it has been sent."""

import json
from base64 import b64decode
from collections import Counter, defaultdict
from dataclasses import is_dataclass
from functools import singledispatch
from unittest.mock import ANY

from cards_lesson.activities.activity import Activity
from cards_lesson.activities.assignments.code import read_code
from cards_lesson.activities.assignments.page import AssignmentPage
from cards_lesson.activities.attempts import attempts
from cards_lesson.activities.homework.handing_in import HandingIn
from cards_lesson.activities.homework.home import MOST_STUDENTS, Home
from cards_lesson.activities.journaled import work_of
from cards_lesson.activities.practice import Practice
from cards_lesson.activities.quiz import Quiz
from cards_lesson.activities.reflection import Reflection
from cards_lesson.activities.sandbox import MOST_CARDS, Sandbox
from cards_lesson.activities.table.scorekeeper import Scorekeeper
from cards_lesson.activities.table.table import Table
from cards_lesson.activities.words import Words
from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.language.messages import Message
from cards_lesson.records import entry, hand_in
from cards_lesson.rules.hola_round import deck_for
from cards_lesson.teacher.pages.assigning import Assigning
from cards_lesson.teacher.pages.gradebook import GradebookPage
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
        elif type(part).__module__.endswith(".view") and is_dataclass(part):
            waiting += vars(part).values()
    return keys


def table_of(activity):
    if isinstance(activity, AssignmentPage):
        return activity.task.table if activity.task and activity.task.stage == "game" else None
    return activity if isinstance(activity, Table) else None


def asking_of(activity):
    """The latest question that was asked."""
    if table := table_of(activity):
        return table._end._counts[0][1] if table.playing and table._end and table._end.counting else None
    holder = activity.task if isinstance(activity, AssignmentPage) else activity
    asked = [holder.asking] if isinstance(holder, Practice) else getattr(holder, "_asked", [])
    return asked[-1] if asked else None


def check(activity, views, blocks):
    json.dumps(views, ensure_ascii=False, allow_nan=False).encode()
    spanish = blocks_by_type(views["es"])
    assert [b["do"] for b in spanish["Button"]] == [b["do"] for b in blocks["Button"]]
    assert all(words(button["text"]).strip() for button in (*blocks["Button"], *spanish["Button"]))
    assert len({box["id"] for box in blocks["Entry"]}) == len(blocks["Entry"])
    assert all(bar["steps"].count("now") <= 1 for bar in blocks["Progress"])
    for pile in blocks["Pile"]:
        assert all(sorted(order) == list(range(len(pile["faces"]))) for order in pile.get("orders", []))
    if (asking := asking_of(activity)) and asking.solved:
        assert asking.judge(asking.question.mark(asking.solved)).right
    holds(activity, blocks)


def check_records(before, after, event):
    known = {record.id for record in before}
    new = [record for record in after if record.id not in known]
    if event["do"] not in ("really-erase", "student", "add-student", "restore", "join", "apart"):
        assert after == before + new
    # Marking stored answers passes over whatever it fails on, so it must not fail on one of the kit's own.
    assert len(attempts(new)) == sum(record.type == "answer" for record in new)
    for record in new:
        assert entry.from_line(entry.to_line("first", record)).record == record


@singledispatch
def holds(activity: Activity, blocks):
    """What holds of one kind alone."""


@holds.register
def _(table: Table, blocks):
    if not table.playing:
        return
    sitting = table.playing.sitting
    game, now = sitting.game, sitting.game._round
    if sitting.settings.game == "loba":
        piles, deck = (now.discards, *(meld.cards for meld in now.table)), LOBA_DECK
    else:
        piles, deck = (now.trick, *(trick.cards for trick in now.tricks)), deck_for(game.players)
    assert Counter(card for pile in (*now.hands, now.stock, *piles) for card in pile) == Counter(deck)
    rounds = game.view(0).rounds
    assert list(game.scores) == [sum(row[side] for row in rounds) for side in range(len(game.scores))]
    if not sitting.between_rounds:
        allowed = [[str(card) for card in now.hands[seat]] for seat in sitting.settings.people]
        for pile in blocks["Pile"]:
            shown = [face["card"]["text"] for face in pile["faces"] if face["card"]]
            assert pile["id"] != "hand" or pile.get("shape") == "deck" or shown in ([], *allowed)


@holds.register
def _(page: AssignmentPage, blocks):
    if page.task:
        asked, total = page.task._asked, len(page.task.assignment.items())
        assert len(asked) <= total and all(asking.solved for asking in asked[:-1])
        assert page.task.stage == "questions" or sum(bool(asking.solved) for asking in asked) == total
    if table := table_of(page):
        holds(table, blocks)


@holds.register
def _(quiz: Quiz, blocks):
    assert all(asking.solved for asking in quiz._asked[:-1])
    ends = [record for record in quiz.journal.records("finished") if record.data["run"] == quiz._run.id]
    assert len(ends) == (sum(bool(asking.solved) for asking in quiz._asked) == len(quiz._recipes))


@holds.register
def _(keeper: Scorekeeper, blocks):
    sheet = keeper.sheet
    assert all(sheet.row_from(row) == row for row in sheet.rows)
    for grid in blocks["Grid"]:
        *rows, totals = ([int(words(cell)) for cell in row[1:]] for row in grid["rows"])
        assert totals == [sum(row[side] for row in rows) for side in range(len(sheet.sides))]
        assert len(rows) == len(sheet.rows)


@holds.register
def _(sandbox: Sandbox, blocks):
    assert len(sandbox._cards) <= MOST_CARDS
    assert sandbox._jokers or not any(card.is_joker for card in sandbox._cards)


@holds.register
def _(flashcards: Words, blocks):
    assert len(set(map(str, flashcards._deck))) == len(flashcards._deck) <= 2 * len(flashcards._words)


@holds.register
def _(home: Home, blocks):
    assert len(home.journal.students()) <= MOST_STUDENTS


@holds.register
def _(desk: HandingIn, blocks):
    handed = [b64decode(file["content"]) for file in blocks["Download"]]
    for content in (*handed, *(words(copy["content"]) for copy in blocks["Copy"])):
        assert hand_in.read(content) == [work_of(desk.journal)]


@holds.register
def _(page: Assigning, blocks):
    for link in blocks["Copy"][:1]:
        assert read_code(words(link["content"])) == page._draft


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


def _tries(asked):
    return [
        (each.question, each.solved, len(each.mistakes)) for each in asked if each.solved or each.mistakes
    ]


@lasting.register
def _(table: Table):
    if table.playing and not (sitting := table.playing.sitting).game.over:
        return sitting.settings, sitting.moves, [sitting.game.view(s) for s in range(sitting.game.players)]
    return None


@lasting.register
def _(quiz: Quiz):
    # A new go leaves no record until its first answer.
    latest = quiz.journal.latest("answer").get("run")
    return _tries(quiz._asked) if latest == quiz._run.id else ANY


@lasting.register
def _(page: AssignmentPage):
    if not page.task:
        return ANY
    # Once the game that was set is over, the page opens at Hand in, even if another game was begun.
    table = None if page.task._played() else table_of(page)
    return page.task.assignment, _tries(page.task._asked), lasting(table) if table else None


@lasting.register
def _(practice: Practice):
    if practice.journal.latest("answer").get("run") != practice._run.id:
        return ANY
    # A follow-up is not asked again, so the hand that it grew from counts as done.
    done = practice.asking.solved or practice.asking.question not in practice._fixed
    return min(practice._hand + bool(done), len(practice._fixed))


@lasting.register
def _(keeper: Scorekeeper):
    return ANY if keeper._naming else keeper.sheet


@lasting.register
def _(reflection: Reflection):
    return reflection._answers


@lasting.register
def _(home: Home):
    return home.journal.student, home.journal.students()
