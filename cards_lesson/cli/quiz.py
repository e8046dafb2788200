"""Check a quiz that you wrote in a spreadsheet."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import LANGUAGES, Lang

if TYPE_CHECKING:
    from cards_lesson.files.quizzes.reading import QuizSheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "List a sheet's questions as they were understood, or say which rows to mend."
    actions = parser.add_subparsers(dest="action", required=True)
    check = actions.add_parser("check", help=about, description=about)
    check.add_argument("file", type=Path, metavar="FILE", help="the sheet: XLSX, XLS, ODS, CSV or TSV")
    check.add_argument("--lang", choices=LANGUAGES, default="en", help="the language of the messages")


def run(options: argparse.Namespace) -> None:
    from cards_lesson.files.quizzes.reading import open_sheet

    print(*_listing(open_sheet(options.file), options.lang), sep="\n")


def _listing(sheet: QuizSheet, lang: Lang) -> Iterator[str]:
    from cards_lesson.files.quizzes.reading import understood

    for number, question in enumerate(sheet.questions.values(), 1):
        cards = [Message("sheet.cards", cards=str(question.cards))] if question.cards else []
        first, *rest = (line.text(lang) for line in (as_is(question.question), *cards, *understood(question)))
        yield f"{number}. " + "\n   ".join(line.replace("\n", "\n     ") for line in (first, *rest)) + "\n"
    yield from (note.text(lang) for note in sheet.notes)
    yield Message("sheet.ready", count=len(sheet.questions)).text(lang)
