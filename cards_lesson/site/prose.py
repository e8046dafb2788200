"""The address of each notebook on the site, and its Markdown as HTML with the links turned to those."""

import base64
import mimetypes
import posixpath
from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from nbformat import NotebookNode

from cards_lesson.server.shipped import HOME_PAGE, RUN_ALL_NOTE

HOME = "index.html"


def page_of(notebook: str) -> str:
    """Both are paths from the top of the course, with forward slashes."""
    return HOME if notebook == HOME_PAGE else notebook.removesuffix(".ipynb") + ".html"


def render(cell: NotebookNode, folder: Path, notebook: str, on_site: Collection[str]) -> str:
    here = posixpath.dirname(notebook)
    html = BeautifulSoup(markdown2html_mistune(cell.source), "html.parser")
    for anchor in html.select("a.anchor-link"):
        anchor.decompose()
    for link in html.select("a[href]"):
        _relink(link, here, on_site)
    for picture in html.select("img[src]"):
        picture["src"] = _embedded(str(picture["src"]), cell, folder / here)
    return f'<div class="cl-lab-only">{html}</div>' if cell.source.startswith(RUN_ALL_NOTE) else str(html)


def _relink(link: Tag, here: str, on_site: Collection[str]) -> None:
    """A link to a notebook that is not on the site is left as plain words."""
    address = urlsplit(str(link["href"]))
    if address.netloc or not address.path.endswith(".ipynb"):
        return
    target = posixpath.normpath(posixpath.join(here, unquote(address.path)))
    if target in on_site:
        path = posixpath.relpath(f"/{page_of(target)}", f"/{here}")
        link["href"] = address._replace(path=quote(path)).geturl()
    else:
        link.unwrap()


def _embedded(source: str, cell: NotebookNode, folder: Path) -> str:
    """A picture goes inside its page, so that nothing else in a teacher's folder need be published."""
    address = urlsplit(source)
    name = unquote(address.path)
    if address.netloc:
        raise ValueError(f"the picture {source} is on another host. Save it beside the notebook")
    if address.scheme == "data":
        return source
    if address.scheme == "attachment":
        kind, data = next(iter(cell.attachments[name].items()))
    else:
        kind, data = mimetypes.guess_type(name)[0], base64.b64encode((folder / name).read_bytes()).decode()
    return f"data:{kind};base64,{data}"
