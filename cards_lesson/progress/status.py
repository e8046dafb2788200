"""What is done, what comes next, and the stars."""

from typing import NamedTuple

from cards_lesson.course import syllabus
from cards_lesson.progress.ledger import QUESTIONS, Ledger
from cards_lesson.progress.teaching import finished as has_taught
from cards_lesson.questions.question import from_data
from cards_lesson.records import events
from cards_lesson.records.events import Summary
from cards_lesson.table.settings import LEVELS

# The grade that each star needs.
_NEEDED = (30, 60, 85)


class Standing(NamedTuple):
    done: set[str]
    started: set[str]
    following: syllabus.Lesson


def stars(grade: int) -> int:
    return sum(grade >= needed for needed in _NEEDED)


def game_stars(ledger: Ledger, game: str) -> int | None:
    """A game has no grade. It gives a star for finishing, one for winning, and one for a stronger rival."""
    beaten = [end.beat for end in ledger.games if end.game == game]
    return max((1 + bool(level) + (level in LEVELS[1:]) for level in beaten), default=None)


def lesson_stars(ledger: Ledger, summary: Summary, lesson: syllabus.Lesson) -> int | None:
    if game := lesson.game:
        return game_stars(ledger, game)
    return stars(summary.grades[lesson.name]) if lesson.name in summary.grades else None


def standing(ledger: Ledger, summary: Summary) -> Standing:
    lessons, started = syllabus.lessons(), {*summary.worked, *summary.grades}
    done = {name for name in started if _is_done(ledger, summary, lessons[name])}
    order = [*(lesson.name for lesson in syllabus.path()), "repaso"]
    # The games are open to anyone at any time, so playing one is no step along the path.
    steps = [name for name in summary.worked if not lessons[name].game]
    latest = order.index(steps[-1]) if steps else 0
    to_do = (name for name in order[latest:] + order[:latest] if name not in done and name != "repaso")
    return Standing(done, started, lessons[next(to_do, "repaso")])


def _is_done(ledger: Ledger, summary: Summary, lesson: syllabus.Lesson) -> bool:
    """A lesson is done once the last thing in it is: its quiz, a whole game, or the reflection."""
    if game := lesson.game:
        return any(end.game == game for end in ledger.games)
    if lesson.activities[-1] != "reflection":
        return lesson.name in summary.finished
    # Any such record earned the tick in the release that wrote those, and a tick is never taken back.
    if has_taught(ledger, "") or any(ledger.events(events.ReflectionWritten)):
        return True
    written = ledger.texts.keys() & set(QUESTIONS)
    return bool(written) and (lesson.name in summary.finished or _rehearsed(ledger, lesson))


def _rehearsed(ledger: Ledger, lesson: syllabus.Lesson) -> bool:
    practice = lesson.activities[0]
    solved = [answer.question for answer in ledger.answers(practice) if answer.marking.right]
    hands = syllabus.content("practice")[practice.removeprefix("practice/")]["fixed"]
    return all(from_data(hand) in solved for hand in hands)
