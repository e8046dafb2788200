"""Shows a still in a notebook or on a page. Matplotlib is imported only once there is a picture to paint."""

from base64 import b64encode
from typing import Any

from cards_lesson.cards.still import Still


class Drawn:
    """A thing that a notebook shows as its still."""

    __slots__ = ()

    def still(self) -> Still:
        raise NotImplementedError

    def _ipython_display_(self) -> None:
        display_still(self.still())

    def _repr_html_(self) -> str:
        return as_html(self.still())


def as_html(still: Still) -> str:
    from html import escape

    lines = "".join(f"<p>{escape(line)}</p>" for line in still.lines)
    if not still.has_picture:
        return lines
    content, width = _painted(still)
    return f'{lines}<img src="data:image/png;base64,{content}" width="{width}" alt="{escape(still.alt())}">'


def display_still(still: Still, in_front: dict[str, Any] | None = None) -> None:
    """Two outputs, as a reader shows one form of each. `in_front` is a form that takes the text's place."""
    from IPython import display

    show: Any = display.display
    show({"text/markdown": still.markdown(), "text/plain": still.as_text(), **(in_front or {})}, raw=True)
    if still.has_picture:
        content, width = _painted(still)
        show({"image/png": content}, metadata={"image/png": {"width": width, "alt": still.alt()}}, raw=True)


def _painted(still: Still) -> tuple[str, int]:
    from cards_lesson.cards.painting import paint

    png = paint(still)
    return b64encode(png.content).decode(), png.width
