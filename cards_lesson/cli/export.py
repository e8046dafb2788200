"""Write the vocabulary for Anki or Quizlet, or quizzes for Moodle."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from random import Random

from cards_lesson.language.messages import Message, Refusal, named
from cards_lesson.language.names import LANGUAGES
from cards_lesson.server.atomic import write_atomically

_TOOLS = {
    "anki": "the vocabulary, as a text file that Anki imports",
    "quizlet": "the vocabulary, as text to paste into Quizlet",
    "moodle": "the course's quizzes, or your own, in Moodle's GIFT format",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(dest="tool", required=True)
    for name, about in _TOOLS.items():
        tool = tools.add_parser(name, help=about, description=about, aliases=["gift"] * (name == "moodle"))
        tool.set_defaults(tool=name, sheet=None)
        source = tool.add_mutually_exclusive_group()
        source.add_argument("--lessons", metavar="NAME,NAME", help="such as piernas,escaleras (default: all)")
        if name == "moodle":
            source.add_argument("--sheet", type=Path, metavar="FILE", help="a quiz sheet of your own instead")
            tool.add_argument("--seed", type=int, metavar="N", help="the same number deals the same cards")
        tool.add_argument("--out", type=Path, metavar="FILE", help=f"default: la-loba-{name}.txt, here")
        tool.add_argument("--lang", choices=LANGUAGES, default="en", help="of the meanings and questions")


def run(options: argparse.Namespace) -> None:
    name = f"{options.sheet.stem if options.sheet else 'la-loba'}-{options.tool}.txt"
    out = (options.out or Path(name)).expanduser()
    count, text = _questions(options) if options.tool == "moodle" else _words(options)
    _write(out, text, options.sheet)
    after = "quizlet_file" if options.tool == "quizlet" else f"{options.tool}_next"
    print(Message(f"exports.{after}", count=count, file=str(out)).text(options.lang))


def _words(options: argparse.Namespace) -> tuple[int, str]:
    from cards_lesson.language import vocabulary
    from cards_lesson.teacher.exporting import words

    lessons = _lessons(options.lessons, vocabulary.by_lesson())
    write = words.for_anki if options.tool == "anki" else words.for_quizlet
    return len(list(words.words(lessons))), write(lessons)


def _questions(options: argparse.Namespace) -> tuple[int, str]:
    from cards_lesson.course import editions
    from cards_lesson.teacher.exporting import questions

    if options.sheet:
        from cards_lesson.files.quizzes.reading import open_sheet

        sheet = open_sheet(options.sheet)
        for note in sheet.notes:
            print(note.text(options.lang))
        own = list(sheet.questions.values())
        return len(own), questions.own_gift(options.sheet.stem, own, options.lang)
    quizzes = questions.deal(_lessons(options.lessons, editions.latest().quizzes), Random(options.seed))
    return sum(map(len, quizzes.values())), questions.course_gift(quizzes, options.lang)


def _lessons(typed: str | None, known: Iterable[str]) -> list[str]:

    names = {name: name for name in known}
    return list(names) if typed is None else [named(name.strip(), names) for name in typed.split(",")]


def _write(out: Path, text: str, sheet: Path | None) -> None:
    if out.suffix.lower() not in (".txt", ".gift", ".tsv"):
        raise Refusal(Message("exports.bad_out", file=str(out)))
    if sheet and out.exists() and out.samefile(sheet.expanduser()):
        raise Refusal(Message("exports.out_is_sheet", file=str(out)))
    try:
        write_atomically(out, text.encode())
    except OSError as error:
        raise Refusal(Message("gradebook.not_written", file=str(out))) from error
