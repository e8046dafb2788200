"""Which of the gradebook's marks goes into the teacher's column."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import LANGUAGES
from cards_lesson.teacher.grading import names
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.own_lessons import Column

_SHORT = {"spanish": "gradebook.spanish_mark", "rules": "gradebook.rules_mark"}


def offered(book: Book) -> list[Column]:
    """Those that someone has."""
    columns = [*book.assigned_columns(), *book.course_columns()]
    return [(title, marks) for title, marks in columns if any(mark is not None for mark in marks.values())]


def usual(columns: Sequence[Column]) -> Column | None:
    """The one piece of set work, or with none the course's first mark. Of several, the teacher must say."""
    whole = [each for each in columns if _is_whole(each[0])]
    return None if whole[1:] else next(iter(whole or columns), None)


def called(columns: Sequence[Column], typed: str | None) -> Column:
    if not columns:
        raise Refusal(Message("gradebook.none_counted"))
    if typed is None:
        found = [column] if (column := usual(columns)) else []
    else:
        found = [each for each in columns if names.tidy(typed).casefold() in _spellings(each[0])]
    if len(found) != 1:
        raise Refusal(Message("gradebook.which_mark", marks=[title for title, _ in columns]))
    return found[0]


def _is_whole(title: Message) -> bool:
    return "part" in title.facts and title.facts["part"].key == "assignment.part_mark"


def _spellings(title: Message) -> set[str]:
    forms = [title.text(lang) for lang in LANGUAGES]
    if _is_whole(title):
        forms += [form.rpartition(":")[0] for form in forms]
    forms += [short for short, key in _SHORT.items() if key == title.key]
    return {names.tidy(form).casefold() for form in forms}
