"""Milliseconds from a click to the paint that answers it, beside 40 stock ipywidgets buttons."""

import tempfile
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from playwright.sync_api import Locator, Page

from benchmarks import stock
from benchmarks.timing import chromium, new_context
from cards_lesson import bots
from cards_lesson.games import GAMES
from cards_lesson.records.journal import Journal
from cards_lesson.records.local import RECORDS_FOLDER, LocalStore
from cards_lesson.rules.moves import Move
from cards_lesson.table.live_game import LiveGame
from cards_lesson.table.saved_game import SavedGame
from cards_lesson.table.settings import PERSON, Settings, new_code
from tests.browser.student import skip_to
from tests.launch.running import running

TURNS = 20
PEER = "40 stock buttons"
CHOOSING = "Choosing a card"
# Times the next click until `state` has changed, and says whether it missed a frame or sent a message.
ARM = """(element, state) => {
  const read = () => eval(state), before = read();
  window.timed = new Promise((resolve) => addEventListener("click", async ({ timeStamp }) => {
    const sent = window.sent;
    let framed = false;
    requestAnimationFrame(() => (framed = true));
    await until(() => read() !== before);
    const late = framed;
    resolve([(await painted()) - timeStamp, late || window.sent > sent]);
  }, { once: true, capture: true }));
}"""
COUNT_MESSAGES = """
window.sent = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { window.sent += 1; send.call(this, data); };
"""
# The time between one frame and the next, for as long as a card is in the air.
FRAMES = """() => {
  window.gaps = [];
  let last;
  const look = (now) => {
    const flying = document.querySelector(".cl-flying");
    if (flying && last) gaps.push(now - last);
    last = flying && now;
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}"""
LAST_BUTTON = "[...document.querySelectorAll('.widget-button')].pop().textContent"
PRESSED = "element.ariaPressed"
REVISION = "(element.widget ??= element.closest('.cl-widget')).dataset.rev"


def full_table() -> tuple[LiveGame, Move]:
    """The first game of four that fills the table, at a turn when the student can add a card to a meld."""
    settings = Settings("loba", (PERSON, *["easy"] * 3))
    for seed in count():
        rng = Random(seed)
        live_game = LiveGame(GAMES["loba"], settings, new_code(4, rng))
        while not live_game.between_rounds:
            view = live_game.match.view(live_game.match.to_move)
            move = bots.choose(view, "easy", rng)
            shown = len(view.hand) + sum(len(meld.cards) for meld in view.table) + len(("mazo", "pozo"))
            plain = move.verb == "add" and not move.cards[0].is_joker and len(view.hand) > 1
            if view.seat == 0 and shown == stock.FULL_TABLE and plain:
                return live_game, move
            live_game.play(move)
    raise AssertionError


def _save(live_game: LiveGame, journal: Journal) -> None:
    saved = SavedGame(journal, LiveGame(live_game.game, live_game.settings, live_game.code))
    for move in live_game.moves:
        saved.live_game.play(move)


def _click(target: Locator, state: str) -> list[float]:
    target.page.bring_to_front()
    target.evaluate(ARM, state)
    target.click()
    figures: list[float] = target.page.evaluate("window.timed")
    # Longer than any animation, and than a double click.
    target.page.wait_for_timeout(600)
    return figures


def _answer(page: Page) -> list[float]:
    """A wrong answer, which is marked, explained and saved like a right one, and can be given again."""
    return _click(page.locator("[data-do=check]").first, REVISION)


def _frames(card: Locator, meld: Locator, undo: Locator) -> list[float]:
    page = card.page
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(FRAMES)
    for _ in range(10):
        for target, state in ((card, PRESSED), (meld, REVISION), (undo, REVISION)):
            _click(target, state)
    gaps: list[float] = page.evaluate("gaps")
    return gaps


def main() -> None:
    live_game, move = full_table()
    results = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as scratch,
        running(Path(scratch)) as kit,
        stock.voila(Path(scratch, "stock")) as peer,
        chromium() as browser,
    ):
        _save(live_game, Journal(LocalStore(kit.folder / RECORDS_FOLDER)))
        forty, fewer, one, table, practice = (new_context(browser).new_page() for _ in range(5))
        table.add_init_script(COUNT_MESSAGES)
        forty.goto(peer("forty"))
        one.goto(peer("button"))
        fewer.goto(peer("table"))
        table.goto(kit.lesson("07-jugar-a-la-loba.ipynb"))
        table.wait_for_selector(".cl-strides")
        skip_to(table, ".cl-arena")
        practice.goto(kit.lesson("02-piernas.ipynb") + "&whole")
        for place in range(3):
            practice.locator("[data-do=select]").nth(place).click()
        card = table.locator(f'[data-do=select][data-card="{move.cards[0]}"]').first
        meld = table.locator(f'[data-do=pile][data-value="{move.to}"]')
        undo = table.locator("[data-do=undo]")
        for _ in range(TURNS):
            for name, page in ((PEER, forty), (f"{stock.FULL_TABLE} stock buttons", fewer)):
                results[name].append(_click(page.locator(".widget-button").first, LAST_BUTTON))
            results["One anywidget button"].append(_click(one.get_by_text("clicked"), "element.textContent"))
            results[CHOOSING].append(_click(card, PRESSED))
            results["A move on a full table"].append(_click(meld, REVISION))
            _click(undo, REVISION)
            results["An answer"].append(_answer(practice))
        shown = table.locator(".cl-felt .cl-card").count()
        gaps = _frames(card, meld, undo)
    times = {name: [click[0] for click in clicks] for name, clicks in results.items()}
    print("| Click | Median, ms | 95th percentile, ms | Times faster |\n|---|---:|---:|---:|")
    for name, ms in times.items():
        faster = median(times[PEER]) / median(ms)
        print(f"| {name} | {median(ms):.0f} | {quantiles(ms, n=20)[-1]:.0f} | {faster:.1f} |")
    at_once = sum(not waited for _, waited in results[CHOOSING])
    print(f"\nThe table showed {shown} cards.")
    print(f"{at_once} of {TURNS} choices showed in the next frame and sent nothing.")
    print(f"Four times slower, cards move at {1000 / mean(gaps):.0f} frames a second,", end=" ")
    print(f"and the median frame takes {median(gaps):.1f} ms.")


if __name__ == "__main__":
    main()
