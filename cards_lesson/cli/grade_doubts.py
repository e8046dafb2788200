"""Asking the teacher, in the terminal, which hand-ins and which rows of a roster are the same student."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import Lang

if TYPE_CHECKING:
    from cards_lesson.teacher.grading.book import Book


def ask_about_doubts(book: Book, lang: Lang) -> None:
    """Whatever gets no answer stays in doubt, and is listed."""
    passed: set[object] = set()
    while pair := next((pair for pair in book.open_pairs if pair.key not in passed), None):
        passed.add(pair.key)
        about = [pair.question, book.described(pair.first), book.described(pair.second)]
        choice = _choose(about, [Message("gradebook.one_student"), Message("gradebook.two_students")], lang)
        if choice == 0:
            book.join(pair)
        elif choice == 1:
            book.keep_apart(pair)
    if len(likely := book.matching.near_certain) > 1:
        about = [as_is(f"{book.label(student)} → {row.name}") for student, row in likely.items()]
        options = [Message("gradebook.accept_all", count=len(likely)), Message("gradebook.one_by_one")]
        if _choose([Message("gradebook.near_certain"), *about], options, lang) == 0:
            book.accept_near_certain()
    while student := next((each for each in book.matching.doubtful if each not in passed), None):
        passed.add(student)
        rows = book.matching.doubtful[student]
        options = [row.described for row in rows]
        about = [Message("gradebook.ask_row"), book.described(student)]
        if (choice := _choose(about, [*options, Message("gradebook.none_of_them")], lang)) is not None:
            book.tell(student, [*rows, None][choice])


def _choose(about: Sequence[Message], options: Sequence[Message], lang: Lang) -> int | None:
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    print("", *(line.text(lang) for line in about), sep="\n")
    print(*(f"  {number}. {option.text(lang)}" for number, option in numbered.items()), sep="\n")
    try:
        typed = input(Message("gradebook.type_number").text(lang)).strip()
    except EOFError:
        return None
    return int(typed) - 1 if typed in numbered else None
