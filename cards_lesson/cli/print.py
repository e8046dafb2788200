"""Write the printables as PDF: rule sheets, worksheets, keys, cards and more."""

import argparse
from pathlib import Path

from cards_lesson.language.names import LANGUAGES
from cards_lesson.server.atomic import write_atomically
from cards_lesson.server.failure import Failure
from cards_lesson.teacher.paper import catalogue, pdfs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the PDFs")
    parser.add_argument("--paper", type=str.lower, choices=catalogue.PAPERS, help="only this paper")
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help="only this language")


def run(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser().absolute()
    wanted = {
        folder / f"{printable.lang}-{printable.paper}" / printable.file_name: printable
        for printable in catalogue.every()
        if options.paper in (None, printable.paper) and options.lang in (None, printable.lang)
    }
    try:
        if in_the_way := next(filter(_is_foreign, wanted), None):
            raise Failure(
                f"{in_the_way} is not as this command left it. "
                "Nothing was changed. Move that file away, or name another folder."
            )
        for path, printable in wanted.items():
            write_atomically(path, pdfs.pdf(printable))
    except OSError as error:
        raise Failure(
            f"Cannot write the PDFs in {folder} ({error.strerror}). "
            "Close any that are open, or name a folder that you can write to."
        ) from error
    print(f"{len(wanted)} PDFs are in {folder}, in a folder for each language and paper.")
    print(
        f"The file whose name starts with “{catalogue.ALL}” has every page, the answer keys too, "
        "but for the Lotería boards."
    )


def _is_foreign(path: Path) -> bool:
    return path.is_symlink() or (path.exists() and not (path.is_file() and pdfs.is_intact(path.read_bytes())))
