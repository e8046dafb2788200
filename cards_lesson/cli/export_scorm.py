"""Write the course, or one assignment, as a SCORM 1.2 package."""

import argparse
from pathlib import Path

from cards_lesson.cli import site
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.server.atomic import write_or_refuse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--assignment",
        type=Path,
        metavar="FILE",
        help="your copy of an assignment (default: the whole course)",
    )
    parser.add_argument(
        "--out", type=Path, default="la-loba-scorm.zip", metavar="FILE.zip", help="default: %(default)s, here"
    )
    site.add_sources(parser)


def run(options: argparse.Namespace) -> None:
    from cards_lesson.course.assignments import code
    from cards_lesson.site import build, notebooks, pyodide
    from cards_lesson.teacher.exporting.scorm.package import package

    out, copy = options.out.expanduser(), b""
    if out.suffix.lower() != ".zip":
        raise Refusal(Message("assignment.not_a_zip", file=str(out)))
    if options.assignment:
        try:
            with options.assignment.expanduser().open("rb") as file:
                copy = file.read(code.MOST_CHARACTERS)
        except OSError as error:
            raise Refusal(Message("gradebook.no_such_file", file=str(options.assignment))) from error
    assignment = code.read_code(copy) if options.assignment else None
    pages, notices = notebooks.read_all(options.lessons.expanduser())
    content = package(build.site(pages, pyodide.files(options.registry)), assignment, code.query_in(copy))
    write_or_refuse(out, content)
    print(*notices, Message("assignment.package_next", file=str(out)).text(), sep="\n")
