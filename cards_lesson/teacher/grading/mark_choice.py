"""Which of the gradebook's marks goes into the teacher's column."""

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import LANGUAGES
from cards_lesson.teacher.grading import names
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.columns import Column


def offered(book: Book) -> list[Column]:
    lessons = [each.whole for each in book.whole_lessons()]
    return _given([*book.assigned_columns(), *book.course_columns(), *lessons])


def usual(book: Book) -> Column | None:
    """The one piece of set work, or with none the course's first mark. Of several, the teacher must say."""
    set_work = _given([each.whole for each in book.set_work()])
    return None if set_work[1:] else next(iter(set_work or offered(book)), None)


def called(book: Book, typed: str | None) -> Column:
    if not (columns := offered(book)):
        raise Refusal(Message("gradebook.none_counted"))
    if typed is None:
        found = [column] if (column := usual(book)) else []
    else:
        spanish, rules = book.course_columns()
        short = [(as_is("spanish"), spanish), (as_is("rules"), rules)]
        short += [(as_is(each.called), each.whole) for each in (*book.set_work(), *book.whole_lessons())]
        spellings = [*((each.title, each) for each in columns), *short]
        meant = {its.title.text() for name, its in spellings if _spells(typed, name)}
        found = [each for each in columns if each.title.text() in meant]
    if len(found) != 1:
        raise Refusal(Message("gradebook.which_mark", marks=[each.title for each in columns]))
    return found[0]


def _given(columns: list[Column]) -> list[Column]:
    """Those in which someone has a mark."""
    return [each for each in columns if any(mark is not None for mark in each.marks.values())]


def _spells(typed: str, name: Message) -> bool:
    return any(
        names.clean_name(name.text(lang)).casefold() == names.clean_name(typed).casefold()
        for lang in LANGUAGES
    )
