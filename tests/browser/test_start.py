"""How the site starts: a hand before Python, a snapshot afterwards, and inside another site."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import cards_work, hosting
from tests.browser.student import open_settings, panel, quiz

DAMAGE = """async (how) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
  const [key] = await cache.keys();
  const kept = await cache.match(key);
  const [memory, seal] = [new Uint8Array(await kept.arrayBuffer()), kept.headers.get("Seal")];
  const hasWork = new TextDecoder().decode(memory).includes("Maximiliano");
  if (how === "damaged") memory.fill(7, 5e6, 6e6);
  await cache.put(key, new Response(memory, { headers: { Seal: how === "stale" ? `x${seal}` : seal } }));
  return hasWork;
}"""
ERASE = """async () => {
  for (const { name } of await indexedDB.databases())
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
}"""


def test_taps_on_the_first_hand_count_once_python_has_started(site, site_page):
    page, held = site_page(site, service_workers="block"), []
    page.route("**/wasm.bin", lambda route: held.append(route))
    page.goto(site.lesson("02-piernas"))
    hand = panel(page, 0)
    hand.select("9♣ 9♥ 9♦")
    expect(hand.card("9♥")).to_have_attribute("aria-pressed", "true")
    hand.button("check").click()
    expect(page.locator("body")).to_have_attribute("data-python", "loading")
    held.pop().continue_()
    hand.says("right")
    expect(hand.find(".cl-saved")).to_have_text("✓ Saved")


@pytest.mark.soak
def test_a_snapshot_holds_no_work_deals_new_cards_and_is_only_a_cache(site, site_page):
    page = site_page(site)
    body = page.locator("body")
    page.goto(site.lesson("02-piernas"))
    cards_work(page)
    open_settings(page)
    page.locator("[data-do=who]").click()
    page.locator("[name=reply]").fill("Maximiliano")
    page.keyboard.press("Enter")
    expect(body).to_have_attribute("data-snapshot", "kept")
    deals = set()
    for _ in range(3):
        page.evaluate(ERASE)
        page.reload()
        expect(body).to_have_attribute("data-snapshot", "used")
        deals.add(quiz(page).find(".cl-felt").aria_snapshot())
    assert len(deals) > 1
    for how in ("damaged", "stale"):
        assert not page.evaluate(DAMAGE, how)
        page.reload()
        cards_work(page)
        quiz(page).press("hint")
        expect(body).to_have_attribute("data-snapshot", "kept")


def test_in_another_sites_frame_the_page_says_so_and_offers_a_tab(site, browser, tmp_path):
    address = site.lesson("12-repaso")
    frame = f'<iframe src="{address}" width="900" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame, encoding="utf-8")
    with hosting(tmp_path) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(other.url)
        notice = page.frame_locator("iframe").locator("#cl-framed")
        expect(notice).to_be_visible()
        with context.expect_page() as opened:
            notice.get_by_role("link").click()
        expect(opened.value).to_have_url(address)
        expect(opened.value.locator("#cl-framed")).to_be_hidden()
