"""A teacher gets a PDF with three taps."""

import pytest
from playwright.sync_api import expect

from cards_lesson.teacher.paper import pdfs
from cards_lesson.teacher.paper.catalogue import Printable
from tests.tiers import soak


@pytest.mark.parametrize("place", ["site", soak("offline"), soak("voila")])
def test_a_button_saves_the_chosen_pdf(visit_at, place):
    page = visit_at(place, "teacher/printables")
    panel = page.locator(".cl-panel:has(.cl-printable)")
    for choice in ("A4", "Spanish"):
        panel.get_by_role("button", name=choice).click()
        expect(panel.get_by_role("button", name=choice)).to_have_attribute("aria-pressed", "true")
    with page.expect_download() as download:
        panel.get_by_role("button", name="Everything in one PDF").click()
    assert download.value.suggested_filename == "all-es-a4.pdf"
    assert download.value.path().read_bytes() == pdfs.pdf(Printable("all", "a4", "es"))
