import subprocess
import sys
from xml.etree import ElementTree

import pytest

from cards_lesson.games.loba import charts as simulations
from tests.activities.student import blocks, send, words
from tests.tab import Tab


@pytest.mark.slow
@pytest.mark.parametrize("name", ["jokers", "loba-match", "hola-match"])
def test_a_chart_is_drawn_in_each_language_once_it_is_seen(name):
    chart = Tab().chart(name)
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


@pytest.mark.slow
def test_the_chart_of_a_match_says_where_it_ends():
    chart = Tab().chart("loba-match")
    send(chart, "seen")
    assert "200" in words(blocks(chart.view(), "Picture")[0]["label"])
