import pytest

from tests.activities.student import blocks, feedback, send, words
from tests.tab import Tab


def keeper(game, *names):
    sheet = Tab().scorekeeper(game)
    send(sheet, "players", str(len(names)))
    send(sheet, "start", typed={f"name-{seat}": name for seat, name in enumerate(names)})
    return sheet


def enter(sheet, *points):
    send(sheet, "save", typed={f"points-{side}": str(number) for side, number in enumerate(points)})


def totals_on(sheet):
    (grid,) = blocks(sheet.view(), "Grid")
    return [int(words(cell)) for cell in grid["rows"][-1][1:]]


def test_totals_run_until_someone_reaches_the_limit_and_a_correction_can_change_the_winner():
    sheet = keeper("loba", "Ana", "Papá", "Leo")
    for row in [("", 90, 30), (40, "cien", 0), (0, "10 puntos", 15)]:
        enter(sheet, *row)
    assert totals_on(sheet) == [40, 200, 45]
    assert feedback(sheet) == ("right", "Ana won, in round 3.")
    send(sheet, "correct", "1")
    enter(sheet, 50, 100, 0)
    assert feedback(sheet) == ("right", "Leo won, in round 3.")
    send(sheet, "correct", "0")
    send(sheet, "remove")
    assert feedback(sheet)[1].startswith("Leo deals next")


def test_the_cards_left_can_be_tapped():
    sheet = keeper("loba", "Ana", "Leo")
    send(sheet, "tap", "1")
    for place in ("0", "6", "13", "2"):
        send(sheet, "card", place, pile="palette")
    send(sheet, "card", "3", pile="tapped")
    assert [box.get("value", "") for box in blocks(sheet.view(), "TextBox")] == ["", "27"]


@pytest.mark.parametrize(
    ("points", "totals", "dealer"),
    [
        ((40, ""), [40, 50], "Ana"),
        (("", 60), [30, 60], "Beto"),
        ((90, 0), [170, 0], "Ana"),
        ((0, ""), [0, 170], "Beto"),
        (("", 170), [0, 170], "Beto"),
    ],
)
def test_hola_applies_the_170_and_says_who_deals(points, totals, dealer):
    sheet = keeper("hola", "Ana", "Beto", "Caro", "Dani")
    enter(sheet, *points)
    assert totals_on(sheet) == totals
    assert feedback(sheet)[1].startswith(f"{dealer} deals next")


@pytest.mark.parametrize(
    ("game", "points", "cause"),
    [
        ("loba", ("", ""), "First enter"),
        ("loba", (0, ""), "points for Leo"),
        ("loba", (0, 250), "No hand is worth 250"),
        ("loba", (0, "1O"), "“1O”"),
        ("hola", (40, 40), "add up to 90"),
        ("hola", (45, ""), "come in tens"),
        ("hola", (100, ""), "add up to 90"),
    ],
)
def test_a_round_that_cannot_be_is_refused_and_what_was_typed_is_kept(game, points, cause):
    sheet = keeper(game, "Ana", "Leo")
    enter(sheet, *points)
    assert cause in feedback(sheet)[1]
    assert sheet.sheet.rows == []
    assert [box.get("value", "") for box in blocks(sheet.view(), "TextBox")] == list(map(str, points))


def test_two_players_need_two_names():
    assert "each name different" in feedback(keeper("loba", "Ana", " ana "))[1]
