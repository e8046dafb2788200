"""The pictures in a lesson's prose."""

from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer
from voila.exporter import VoilaMarkdownRenderer


class ProseRenderer(VoilaMarkdownRenderer):  # type: ignore[misc]
    """Leaves a picture's file for the browser to fetch.

    Voilà's own reads it through the contents manager, and fails on Jupyter's asynchronous one. After any
    failure here, the page would go on loading for ever.
    """

    def image(self, text: str, url: str, title: str | None = None) -> str:
        try:
            return IPythonRenderer.image(self, text, url, title)
        except InvalidNotebook:
            # A cell's text was copied without the picture that was pasted into it.
            return text
