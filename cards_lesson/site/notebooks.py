"""Notebooks as pages: what is the same for everyone is drawn now, and the rest is left to the browser."""

import ast
import io
import sys
from collections.abc import Collection
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from matplotlib.figure import Figure
from nbformat import NotebookNode

from cards_lesson.cards.drawn import as_html
from cards_lesson.cards.still import Still
from cards_lesson.course.own.library import LIBRARY, WorkFolder
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.hosts.pyodide import Code, RunningNotebook
from cards_lesson.questions.question import Question
from cards_lesson.server import shipped
from cards_lesson.server.failure import Failure
from cards_lesson.server.shipped import HOME_PAGE
from cards_lesson.server.stills import read_notebook
from cards_lesson.site import prose, stills
from cards_lesson.site.prose import page_of
from cards_lesson.ui.activity import Activity

_IN_THE_BROWSER = {*sys.stdlib_module_names, "cards_lesson"}


@dataclass(frozen=True)
class Part:
    """A piece of a page. `content` is HTML, plain text, a fixed activity's views, or a live one's cell."""

    kind: Literal["html", "text", "fixed", "live"]
    content: object
    # What a live activity shows a new student, to stand in for it while Python loads.
    ahead: object = None


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    parts: list[Part]
    code: list[Code]
    for_teacher: bool
    own: OwnLesson | None
    sheets: dict[str, list[Question]]


def read_all(folder: Path) -> tuple[list[Page], list[str]]:
    """The pages, and a line for each notebook that is left off."""
    if not (folder / HOME_PAGE).is_file():
        raise Failure(f"There is no {HOME_PAGE} in {folder}. After --lessons, name the course's folder.")
    on_site, notices = {}, []
    for name in _names(folder):
        if name != HOME_PAGE and page_of(name).lower() == page_of(HOME_PAGE):
            raise Failure(f"Rename {name}: on the site, that address is Inicio's.")
        notebook = read_notebook(shipped.source() / name if name in stills.NOTEBOOKS else folder / name)
        if name not in stills.NOTEBOOKS and (missing := _missing_packages(name, notebook)):
            reason = f"it imports {', '.join(sorted(missing))}, which only Jupyter has"
            if name == HOME_PAGE:
                raise Failure(f"{name} cannot be on the site: {reason}.")
            notices.append(f"Left out {name}: {reason}.")
        else:
            on_site[name] = notebook
    folder, pages, sheets = folder.absolute(), [], dict[str, list[Question]]()
    own = {
        lesson.notebook: lesson
        for lesson in WorkFolder(folder, {*on_site} - {*stills.NOTEBOOKS}).everything()
    }
    for name, notebook in on_site.items():
        pages.append(page := _page(folder, name, notebook, on_site, own.get(name)))
        for sheet, questions in page.sheets.items():
            if sheets.setdefault(sheet, questions) != questions:
                raise Failure(f"Two different sheets are called {sheet}. Rename the one that {name} names.")
    return pages, [*notices, *(problem.text() for lesson in own.values() for problem in lesson.problems)]


def _names(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*.ipynb"))
    return sorted(path.as_posix() for path in paths if not any(part[0] == "." for part in path.parts))


def _missing_packages(name: str, notebook: NotebookNode) -> set[str]:
    return {module.partition(".")[0] for module in _imports(name, notebook)} - _IN_THE_BROWSER


def _imports(name: str, notebook: NotebookNode) -> list[str]:
    modules: list[str] = []
    for number, cell in enumerate(notebook.cells, 1):
        if cell.cell_type == "code":
            for node in ast.walk(_parse(name, number, cell.source)):
                if isinstance(node, ast.Import):
                    modules += [alias.name for alias in node.names]
                elif isinstance(node, ast.ImportFrom) and node.module:
                    modules += [f"{node.module}.{alias.name}" for alias in node.names]
    return modules


def _parse(name: str, number: int, source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise Failure(f"Cell {number} of {name} is not plain Python: {error.msg}.") from error


def _split(cell: ast.Module) -> Code:
    match cell.body:
        case [*statements, ast.Expr(value=shown)]:
            return Code(statements=ast.unparse(ast.Module(statements, [])), shown=ast.unparse(shown))
    return Code(statements=ast.unparse(cell), shown="None")


def _page(
    folder: Path, name: str, notebook: NotebookNode, on_site: Collection[str], own: OwnLesson | None
) -> Page:
    if name in stills.NOTEBOOKS:
        parts = [Part("html", piece) for piece in stills.pieces(name, notebook, on_site)]
        return Page(page_of(name), notebook.metadata.title, parts, [], True, None, {})
    for_teacher = any(f"{each}.".startswith("cards_lesson.teacher.") for each in _imports(name, notebook))
    title = str(own.name if own else notebook.metadata.get("title") or Path(name).stem)
    library = WorkFolder(folder, on_site)
    page = Page(page_of(name), title, [], [], for_teacher, own, library.sheets)
    token = LIBRARY.set(library)
    try:
        # As in Jupyter, a cell finds its files beside the notebook.
        with chdir((folder / name).parent):
            _fill(page, folder, name, notebook, on_site)
    finally:
        LIBRARY.reset(token)
    return page


def _fill(page: Page, folder: Path, name: str, notebook: NotebookNode, on_site: Collection[str]) -> None:
    lesson = RunningNotebook()
    for number, cell in enumerate(notebook.cells, 1):
        code = _split(_parse(name, number, cell.source)) if cell.cell_type == "code" else None
        try:
            if code:
                _run(page, lesson, code)
            elif cell.cell_type == "markdown":
                page.parts.append(Part("html", prose.render(cell, folder, name, on_site)))
        except (Exception, SystemExit) as error:
            raise Failure(f"Cell {number} of {name} failed with {type(error).__name__}: {error}") from error


def _run(page: Page, lesson: RunningNotebook, code: Code) -> None:
    with redirect_stdout(io.StringIO()) as printed:
        values = lesson.run(code)
    if printed.getvalue():
        page.parts.append(Part("text", printed.getvalue()))
    place = len(page.code)
    for value in values:
        page.parts.append(_part(value, place))
        place += isinstance(value, Activity)
    drawn = values and all(isinstance(each, Figure) or getattr(each, "fixed", False) for each in values)
    page.code.append({**code, "shown": "None"} if drawn else code)
    page.code.extend(Code(statements="", shown="None") for _ in range(place - len(page.code)))


def _part(value: object, place: int) -> Part:
    if isinstance(value, Activity) and value.fixed:
        value.handle({"rev": 0, "do": "seen"})
        return Part("fixed", value.views())
    if isinstance(value, Activity):
        return Part("live", place, value.views() if value.drawn_ahead else None)
    if isinstance(value, Figure):
        return Part("html", as_html(Still([], figure=lambda: value, quoted=["A chart"])))
    if html := getattr(value, "_repr_html_", lambda: None)():
        return Part("html", html)
    return Part("text", repr(value))
