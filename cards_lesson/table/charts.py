"""The lessons' fixed charts. Matplotlib is slow to import, so it waits until a chart is in sight."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from io import StringIO
from random import Random
from typing import TYPE_CHECKING, Any

from cards_lesson.cards.deck import shuffled
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.questions.question import NAMES
from cards_lesson.rules.match import Match
from cards_lesson.ui.actions import do
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Panel, Picture, Signal, Text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    Plot = Callable[[Axes, Lang], None]
    # How to draw a chart, and what it shows in words.
    Plotted = tuple[Plot, Message]

GREEN, PURPLE, RED, GREY = "#1d6b4c", "#6a3fb0", "#b5451b", "#525c69"


def match_chart(match: Match[Any], eagerness: Sequence[str], limit: int, says: str) -> Plotted:
    """Play a match out, each move of the earliest verb in `eagerness`, and plot its running totals."""
    rng, totals = Random(0), [match.scores]
    while not match.over:
        match.play(min(shuffled(match.legal_moves(), rng), key=lambda move: eagerness.index(move.verb)))
        if match.over or match.check("deal"):
            totals.append(match.scores)

    def plot(axes: Axes, lang: Lang) -> None:
        for side, line in enumerate(zip(*totals, strict=True)):
            colour = (GREEN, PURPLE, RED)[side]
            axes.plot(line, color=colour, marker="os^"[side], linewidth=2.2, markersize=5)
            axes.annotate(
                f"  {NAMES[side]} {line[-1]}",
                (len(line) - 1, line[-1]),
                color=colour,
                va="center",
                weight="bold",
            )
        axes.axhline(limit, color=GREY, linestyle="--", linewidth=1)
        axes.set(xlabel=Message("charts.round").text(lang), ylabel=Message("charts.points").text(lang))
        axes.locator_params(axis="x", integer=True)

    top = NAMES[match.scores.index(max(match.scores))]
    return plot, Message(says, limit=limit, rounds=len(totals) - 1, winner=NAMES[match.winners[0]], top=top)


def _svg(plot: Plot, lang: Lang) -> str:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(
        {"font.size": 12, "svg.hashsalt": "cards", "axes.spines.top": False, "axes.spines.right": False}
    ):
        figure = Figure(figsize=(5.4, 3.1), layout="constrained")
        plot(figure.subplots(), lang)
        out = StringIO()
        unsigned = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(out, format="svg", transparent=True, metadata=unsigned)
    return out.getvalue()


class Chart(Activity):
    fixed = True

    def __init__(self, name: str, make: Callable[[], Plotted]) -> None:
        self._make = make
        self._title = Message(f"charts.{name}")
        self._picture: Picture | None = None

    def draw(self) -> Panel:
        title = Text(self._title, "title")
        if not self._picture:
            return Panel(
                [title, Text(Message("charts.drawing"), "note"), Signal("sight", do(self._seen))], "chart"
            )
        return Panel([title, self._picture], "chart")

    def _seen(self) -> None:
        plot, says = self._make()
        self._picture = Picture({lang: _svg(plot, lang) for lang in LANGUAGES}, says)
