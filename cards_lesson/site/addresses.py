"""Where each notebook is on the site."""

from cards_lesson.server.shipped import HOME_PAGE

HOME = "index.html"


def page_of(notebook: str) -> str:
    """Both are paths from the top of the course, with forward slashes."""
    return HOME if notebook == HOME_PAGE else notebook.removesuffix(".ipynb") + ".html"
