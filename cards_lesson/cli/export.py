"""Write a SCORM package, the vocabulary for Anki or Quizlet, or quizzes for Moodle, Kahoot or Blooket."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from random import Random

from cards_lesson.cli import export_scorm
from cards_lesson.language.messages import Message, Refusal, named
from cards_lesson.language.names import LANGUAGES
from cards_lesson.server.atomic import write_or_refuse

_TOOLS = {
    "anki": "the vocabulary, as a text file that Anki imports",
    "quizlet": "the vocabulary, as text to paste into Quizlet",
    "moodle": "the course's quizzes, or your own, in Moodle's GIFT format",
    "kahoot": "the course's quizzes, or your own, as a workbook that Kahoot imports",
    "blooket": "the course's quizzes, or your own, as a CSV file that Blooket imports",
}
_FOR_WORDS = ("anki", "quizlet")
# The first is the usual one.
_SUFFIXES = {"kahoot": (".xlsx",), "blooket": (".csv",)}
_TEXT_SUFFIXES = (".txt", ".gift", ".tsv")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(dest="tool", required=True)
    about = "the course, or one assignment, for Moodle, Canvas, Schoology or Brightspace"
    export_scorm.add_arguments(tools.add_parser("scorm", help=about, description=about))
    for name, about in _TOOLS.items():
        tool = tools.add_parser(
            name, help=about, description=about, aliases=["gift"] if name == "moodle" else []
        )
        tool.set_defaults(tool=name, sheet=None)
        source = tool.add_mutually_exclusive_group()
        source.add_argument("--lessons", metavar="NAME,NAME", help="such as piernas,escaleras (default: all)")
        if name not in _FOR_WORDS:
            source.add_argument("--sheet", type=Path, metavar="FILE", help="a quiz sheet of your own instead")
            tool.add_argument("--seed", type=int, metavar="N", help="the same number deals the same cards")
        suffix = _SUFFIXES.get(name, _TEXT_SUFFIXES)[0]
        tool.add_argument("--out", type=Path, metavar="FILE", help=f"default: la-loba-{name}{suffix}, here")
        tool.add_argument("--lang", choices=LANGUAGES, default="en", help="of the meanings and questions")


def run(options: argparse.Namespace) -> None:
    if options.tool == "scorm":
        export_scorm.run(options)
        return
    suffixes = _SUFFIXES.get(options.tool, _TEXT_SUFFIXES)
    name = f"{options.sheet.stem if options.sheet else 'la-loba'}-{options.tool}{suffixes[0]}"
    out = (options.out or Path(name)).expanduser()
    if out.suffix.lower() not in suffixes:
        raise Refusal(Message("exports.bad_out", file=str(out), suffix=suffixes[0]))
    count, content = _words(options) if options.tool in _FOR_WORDS else _questions(options)
    if options.sheet and out.exists() and out.samefile(options.sheet.expanduser()):
        raise Refusal(Message("exports.out_is_sheet", file=str(out)))
    write_or_refuse(out, content)
    after = "quizlet_file" if options.tool == "quizlet" else f"{options.tool}_next"
    print(Message(f"exports.{after}", count=count, file=str(out)).text(options.lang))


def _words(options: argparse.Namespace) -> tuple[int, bytes]:
    from cards_lesson.language import vocabulary
    from cards_lesson.teacher.exporting import words

    made = words.export(options.tool, _lessons(options.lessons, vocabulary.by_lesson()))
    return made.count, made.content


def _questions(options: argparse.Namespace) -> tuple[int, bytes]:
    from cards_lesson.course import editions
    from cards_lesson.teacher.exporting import questions

    if options.sheet:
        from cards_lesson.files.quizzes.reading import open_sheet

        sheet = open_sheet(options.sheet)
        for note in sheet.notes:
            print(note.text(options.lang))
        made = questions.own_export(options.tool, options.sheet.stem, sheet.questions, options.lang)
    else:
        lessons = _lessons(options.lessons, editions.latest().quizzes)
        made = questions.course_export(options.tool, lessons, Random(options.seed), options.lang)
    for note in made.notes:
        print(note.text(options.lang))
    if not made.count:
        raise Refusal(Message("exports.none_fit" if made.notes else "exports.no_quiz"))
    return made.count, made.content


def _lessons(typed: str | None, known: Iterable[str]) -> list[str]:
    names = {name: name for name in known}
    return list(names) if typed is None else [named(name.strip(), names) for name in typed.split(",")]
