import subprocess
import sys
from xml.etree import ElementTree

import pytest

from cards_lesson import loba
from cards_lesson.course.charts import Chart
from cards_lesson.games.loba import charts as simulations
from tests.activities.student import blocks, send


@pytest.mark.slow
@pytest.mark.parametrize("name", ["jokers", "loba-match", "hola-match"])
def test_a_chart_is_drawn_in_each_language_once_it_is_seen(name):
    chart = Chart(name)
    assert not blocks(chart.view(), "Picture")
    send(chart, "seen")
    (english,), (spanish,) = (blocks(chart.view(lang), "Picture") for lang in ("en", "es"))
    assert ElementTree.fromstring(english["svg"]).tag.endswith("svg")
    assert english["svg"] != spanish["svg"]


@pytest.mark.slow
def test_a_chart_in_a_lesson_does_not_load_matplotlib_before_it_is_seen():
    code = "import sys, cards_lesson; cards_lesson.chart('jokers'); sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_joker_helps_escaleras_and_not_piernas():
    without, with_one = (simulations.meld_odds(500, jokers) for jokers in (0, 1))
    assert with_one["escalera"] > 2 * without["escalera"]
    assert with_one["pierna"] < without["pierna"]


def test_the_totals_climb_from_nothing_to_the_end_of_the_match():
    game = loba.Game(3, seed=3)
    totals = simulations.totals_by_round(game)
    assert (totals[0], totals[-1]) == ((0, 0, 0), game.scores)
    assert max(totals[-2]) < 200 <= max(totals[-1])
