"""Make the gradebook from a folder of hand-ins."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cards_lesson.language.messages import Message, Refusal, as_is, named
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.records.local import WORK_FOLDER
from cards_lesson.server import work_folder
from cards_lesson.server.atomic import write_or_refuse

if TYPE_CHECKING:
    from cards_lesson.teacher.grading.book import Book
    from cards_lesson.teacher.grading.roster import Roster


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=_path, metavar="FOLDER", help="the hand-ins: a folder, a zip, or a form's responses"
    )
    parser.add_argument(
        "--out",
        type=_path,
        default="gradebook.xlsx",
        metavar="FILE",
        help="a .xlsx or .csv file (default: %(default)s, here)",
    )
    parser.add_argument(
        "--roster",
        type=_path,
        action="append",
        default=[],
        metavar="FILE",
        help="a class list, of which a copy with grades is written beside the gradebook; may be repeated",
    )
    parser.add_argument(
        "--column",
        metavar="HEADING",
        help="the roster's column for the grade; writes a file that your course system imports",
    )
    parser.add_argument(
        "--points", metavar="NUMBER", help="what that column is out of (default: what the roster says)"
    )
    parser.add_argument(
        "--mark",
        metavar="NAME",
        help="the grade for that column: an assignment's title, spanish or rules "
        "(default: the only assignment, or else spanish)",
    )
    parser.add_argument(
        "--lessons",
        metavar="NAME,NAME",
        help="the lessons that count, such as piernas,escaleras (default: those most of the class finished)",
    )
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="the gradebook's language")


def _path(text: str) -> Path:
    return Path(text).expanduser()


def run(options: argparse.Namespace) -> None:
    from cards_lesson.teacher.grading import report

    source, out, lang = options.folder, options.out, options.lang
    writers = {".csv": report.as_csv, ".xlsx": report.as_xlsx}
    if out.suffix.lower() not in writers:
        raise Refusal(Message("gradebook.bad_out", file=str(out)))
    if options.column is None and (options.points or options.mark):
        raise Refusal(Message("gradebook.needs_column"))
    if options.column is not None and not options.roster:
        raise Refusal(Message("gradebook.needs_roster"))
    book = _read(source, out, options.roster, options.lessons)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        ask_about_doubts(book, lang)
    # The file to import has no old mark in it.
    for about, note in report.checks(book, with_old_marks=options.column is None):
        print(Message("gradebook.line", about=about, note=note).text(lang))
    if not book.students:
        raise Refusal(Message("gradebook.nothing_in", folder=str(source)))
    files = {out: writers[out.suffix.lower()](book, lang)}
    summaries = []
    for roster in book.rosters.values():
        if options.column is None:
            name, content = report.marked_roster(book, roster, lang)
        else:
            name, content, summary = _to_import(book, roster, options)
            summaries.append(summary)
        # Rosters such as class.csv and class.xlsx would otherwise come back as one file.
        path = out.with_name(name)
        while path in files:
            path = path.with_stem(f"{path.stem}-2")
        files[path] = content
    print(Message("gradebook.status", students=len(book.students), hand_ins=len(book.received)).text(lang))
    for line in (report.counted(book), *report.set_work_scheme(book), *summaries):
        print(line.text(lang))
    for path, content in files.items():
        write_or_refuse(path, content)
        print(Message("gradebook.written", file=str(path)).text(lang))


def _to_import(book: Book, roster: Roster, options: argparse.Namespace) -> tuple[str, bytes, Message]:
    from cards_lesson.teacher.grading import import_file, mark_choice, points

    heading = import_file.column_called(roster, options.column)
    title, column = mark_choice.called(book, options.mark)
    if options.points is None:
        if not (out_of := import_file.stated_points(roster, heading)):
            raise Refusal(Message("gradebook.needs_points", file=roster.file, column=heading))
    elif not (out_of := points.read(options.points)):
        raise Refusal(Message("gradebook.bad_points"))
    marks = book.by_row(column)
    content = import_file.content(roster, heading, marks, out_of)
    summary = import_file.summary(roster, heading, title, marks, out_of)
    return import_file.file_name(roster, options.lang), content, summary


def _read(source: Path, out: Path, rosters: Sequence[Path], lessons: str | None) -> Book:
    from cards_lesson.progress import grades
    from cards_lesson.teacher.grading import folder, intake
    from cards_lesson.teacher.grading.book import Book

    for path in (source, *rosters):
        if not path.exists():
            raise Refusal(Message("gradebook.no_such_file", file=str(path)))
    # The gradebook must never replace the only copy of a form's responses, or a roster.
    if out.is_file() and ((held := folder.read_file(out, out.name)).received or held.rosters):
        raise Refusal(Message("gradebook.out_is_input", file=str(out)))
    # The teacher's own lessons are found there.
    os.environ.setdefault(WORK_FOLDER, str(work_folder.default()))
    book = Book()
    if lessons is not None:
        known = {name: name for name in grades.quizzes()}
        chosen = {named(name.strip(), known) for name in lessons.split(",")}
        book.count_lessons(chosen)
    intakes = folder.read(source, skipped=[out, *rosters])
    for found in intakes:
        # A folder may hold any list of names, and a student's file among them.
        hint = Message("gradebook.maybe_roster")
        found.unread += [intake.Unread(as_is(each.file), hint) for each in found.rosters]
        found.notices = [] if found.rosters else found.notices
        found.rosters = []
    for path in rosters:
        twins = sum(other.name == path.name for other in rosters) > 1
        found = folder.read_file(path, f"{path.resolve().parent.name}-{path.name}" if twins else path.name)
        if not found.rosters:
            why = found.unread[0].why if found.unread else Message("gradebook.has_hand_ins")
            raise Refusal(Message("gradebook.bad_roster", file=str(path), why=why))
        intakes.append(found)
    book.add(*intakes)
    return book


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
