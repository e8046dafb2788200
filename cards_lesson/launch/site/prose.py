"""A Markdown cell as HTML, rendered as Voilà renders it, with its links turned to the site's pages."""

import posixpath
from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from cards_lesson.launch.site.addresses import page_of


def render(cell: NotebookNode, folder: Path, notebook: str, on_site: Collection[str]) -> str:
    """Pictures are embedded, so that nothing else in a teacher's folder need be published."""
    here = posixpath.dirname(notebook)
    renderer = IPythonRenderer(
        escape=False,
        embed_images=True,
        exclude_anchor_links=True,
        path=str(folder / here),
        attachments=cell.get("attachments"),
    )
    html = BeautifulSoup(MarkdownWithMath(renderer=renderer).render(cell.source), "html.parser")
    for link in html.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.netloc or not address.path.endswith(".ipynb"):
            continue
        target = posixpath.normpath(posixpath.join(here, unquote(address.path)))
        if target in on_site:
            path = posixpath.relpath(f"/{page_of(target)}", f"/{here}")
            link["href"] = address._replace(path=quote(path)).geturl()
        else:
            link.unwrap()
    return str(html)
