"""Build the course as a static site, which students open with a link."""

import argparse
import os
from pathlib import Path

from cards_lesson.server import shipped


def default_registry() -> str:
    """npm reads its setting from the environment in either case."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    return settings.get("npm_config_registry") or "https://registry.npmjs.org"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the site")
    add_sources(parser)


def add_sources(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lessons",
        type=Path,
        default=shipped.source(),
        metavar="FOLDER",
        help="your own edited notebooks, such as ~/cards-lesson (default: the kit's)",
    )
    parser.add_argument(
        "--registry",
        default=default_registry(),
        metavar="URL",
        help="the npm registry to fetch Pyodide from (default: NPM_CONFIG_REGISTRY, else npm's own)",
    )


def run(options: argparse.Namespace) -> None:
    from cards_lesson.site import build, notebooks, output, pyodide

    folder = options.folder.expanduser().absolute()
    pages, notices = notebooks.read_all(options.lessons.expanduser())
    files = build.site(pages, pyodide.files(options.registry))
    for notice in [*notices, *output.write(folder, files)]:
        print(notice)
    print(f"The site is in {folder}: {len(pages)} pages, {sum(map(len, files.values())) / 1e6:.1f} MB.")
    print("Put all of that folder on a web host, and give students its address.")
