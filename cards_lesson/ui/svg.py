"""The pieces of a chart of live data. Matplotlib does not run in the browser, so these are plain SVG."""

from collections.abc import Iterable
from html import escape


def drawing(width: int, height: int, parts: Iterable[str]) -> str:
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    return f'<svg {frame} font-family="sans-serif" font-size="15">{"".join(parts)}</svg>'


def text(x: int, y: int, words: str, anchor: str, colour: str = "#525c69") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'
