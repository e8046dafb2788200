"""The lessons' fixed charts. Matplotlib is slow to import, so it waits until a chart is in sight."""

from __future__ import annotations

from collections.abc import Callable
from io import StringIO
from typing import TYPE_CHECKING

from cards_lesson.course import lessons as course
from cards_lesson.games.loba import charts as simulations
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.questions.question import NAMES
from cards_lesson.rules import hola, loba
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Box, Picture, Text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    Plot = Callable[[Axes, Lang], None]

HANDS = 2000
_GREEN, _PURPLE, _RED, _GREY = "#1d6b4c", "#6a3fb0", "#b5451b", "#525c69"


def _word(key: str, lang: Lang) -> str:
    return Message(f"charts.{key}").text(lang)


def _jokers() -> tuple[Plot, Message]:
    without, with_one = (simulations.meld_odds(HANDS, jokers) for jokers in (0, 1))

    def plot(axes: Axes, lang: Lang) -> None:
        for shift, name, odds, colour in (
            (-0.2, "without", without, "#85958b"),
            (0.2, "with_one", with_one, _PURPLE),
        ):
            bars = axes.bar(
                [x + shift for x in range(3)],
                list(odds.values()),
                0.38,
                color=colour,
                label=_word(name, lang),
            )
            axes.bar_label(bars, fmt="%d%%", padding=2)
        axes.set_xticks(range(3), [_word(kind, lang) for kind in without])
        axes.set(yticks=[], ylim=(0, 125))
        axes.spines["left"].set_visible(False)
        axes.legend(frameon=False, loc="upper left", ncols=2)

    return plot, Message(
        "charts.jokers_says", hands=HANDS, without=without["either"], with_one=with_one["either"]
    )


def _match(name: str, game: loba.Game | hola.Game, limit: int) -> tuple[Plot, Message]:
    totals = simulations.totals_by_round(game)

    def plot(axes: Axes, lang: Lang) -> None:
        for side, line in enumerate(zip(*totals, strict=True)):
            colour = (_GREEN, _PURPLE, _RED)[side]
            axes.plot(line, color=colour, marker="os^"[side], linewidth=2.2, markersize=5)
            axes.annotate(
                f"  {NAMES[side]} {line[-1]}",
                (len(line) - 1, line[-1]),
                color=colour,
                va="center",
                weight="bold",
            )
        axes.axhline(limit, color=_GREY, linestyle="--", linewidth=1)
        axes.set(xlabel=_word("round", lang), ylabel=_word("points", lang))
        axes.locator_params(axis="x", integer=True)

    top = NAMES[game.scores.index(max(game.scores))]
    facts = {"limit": limit, "rounds": len(totals) - 1, "winner": NAMES[game.winners[0]], "top": top}
    return plot, Message(f"charts.{name}_says", **facts)


_CHARTS: dict[str, Callable[[], tuple[Plot, Message]]] = {
    "jokers": _jokers,
    "loba-match": lambda: _match("loba-match", loba.Game(3, seed=3), loba.USUAL.limit),
    "hola-match": lambda: _match("hola-match", hola.Game(2, seed=1, rules=hola.Rules(target=300)), 300),
}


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

    def __init__(self, name: str) -> None:
        self._make = course.named(name, _CHARTS)
        self._title = Message(f"charts.{name}")
        self._picture: Picture | None = None

    def act(self, event: Event) -> None:
        if event.do == "seen" and not self._picture:
            plot, says = self._make()
            self._picture = Picture({lang: _svg(plot, lang) for lang in LANGUAGES}, says)

    def draw(self) -> Box:
        title = Text(self._title, "title")
        if not self._picture:
            return Box("panel chart unseen", [title, Text(Message("charts.drawing"), "note")])
        return Box("panel chart", [title, self._picture])
