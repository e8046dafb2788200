"""A teacher at the gradebook."""

import csv
import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

from cards_lesson.records.hand_in import to_file, to_text
from tests.browser.hosting import cards_work, go_to
from tests.browser.student import teachers_desk
from tests.teacher.classroom import email, hand_in, pdf, quiz, workbook, zipped
from tests.teacher.test_sheet_formats import as_ods, cell, row

NOTEBOOK = "teacher/gradebook"


def drop(book, **files):
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": content} for name, content in files.items()]
    book.answered(lambda: book.find("input[type=file]").set_input_files(chosen))


def download(page, book, do):
    with page.expect_download() as started:
        book.press(do)
    return started.value.path().read_bytes()


def test_a_teacher_goes_from_a_zip_a_form_and_a_roster_to_marks(visit):
    page = visit(NOTEBOOK)
    book = teachers_desk(page)
    ana, markup = hand_in("Ana Muñoz", quiz("piernas")), hand_in("=1+1 <b>x</b>", quiz("piernas"))
    ben = hand_in("Ben", quiz("piernas", miss={0}))
    drop(
        book,
        submissions=zipped({"a/1.txt": to_file(ana), "2": to_file(markup), "cat.jpg": b"\xff\xd8\xff"}),
        responses=workbook([["Timestamp", "Work"], ["Monday", to_text(ben)]]),
        roster='Student,ID\n"Muñoz, Ana",007\n"Baker, Benjamin",008\n"Chen, Cy",009\n'.encode("cp1252"),
    )
    expect(book.status).to_contain_text("1 file or response could not be read")
    expect(book.widget.get_by_role("rowheader", name="=1+1 <b>x</b>")).to_be_visible()

    book.press("tab", "check")
    expect(book.find("p", has_text="Chen, Cy").first).to_contain_text("Chen, Cy")
    expect(book.find("p", has_text="cat.jpg").first).to_contain_text("cat.jpg")
    book.tap(book.widget.get_by_role("button", name="Baker, Benjamin"))
    book.press("tab", "import")
    roster = csv.reader(io.StringIO(download(page, book, "roster").decode("utf-8-sig")))
    assert list(roster)[1:] == [
        ["Muñoz, Ana", "007", "", "100"],
        ["Baker, Benjamin", "008", "", "86"],
        ["Chen, Cy", "009", "", ""],
    ]
    marks = load_workbook(io.BytesIO(download(page, book, "xlsx"))).worksheets[0]
    assert [(cell.value, cell.data_type) for cell in marks["A"][1:]] == [
        ("=1+1 <b>x</b>", "s"),
        ("Ana Muñoz", "s"),
        ("Ben", "s"),
    ]


def test_work_in_a_pdf_an_email_and_rtf_goes_into_the_teachers_column(visit):
    page = visit(NOTEBOOK)
    book = teachers_desk(page)
    ana, ben, cy = (to_text(hand_in(name, quiz("piernas", miss={0}))) for name in ("Ana", "Ben", "Cy"))
    roster = b"Name,Quiz\nAna,\nBen,\nCy,\nDi,4\n"
    drop(book, a=pdf(ana), b=email(ben), c=("{\\rtf1\\ansi " + cy + "}").encode(), roster=roster)
    expect(book.status).to_contain_text("3 students")
    book.press("tab", "import")
    book.press("column", "0 0")
    book.widget.get_by_label("Out of how many points?").fill("10")
    assert download(page, book, "import").decode("utf-8-sig").split() == [
        "Name,Quiz",
        "Ana,8.6",
        "Ben,8.6",
        "Cy,8.6",
    ]


@pytest.mark.parametrize("encoding", ["mac-roman", "utf-16-le"])
def test_a_roster_keeps_its_accents_however_it_was_saved(visit, encoding):
    page = visit(NOTEBOOK)
    book = teachers_desk(page)
    names = ["Ana Muñoz", "José Pérez", "María Gómez"]
    roster = "\r".join(["Name", *names]).encode(encoding)
    drop(book, work=to_file(hand_in("Ana Muñoz", quiz("piernas"))), roster=roster)
    book.press("tab", "import")
    given_back = csv.reader(io.StringIO(download(page, book, "roster").decode("utf-8-sig")))
    assert [name for name, *_ in given_back][1:] == names


def test_a_roster_from_libreoffice_is_read(visit):
    page = visit(NOTEBOOK)
    book = teachers_desk(page)
    roster = as_ods(row(cell("Name")), row(cell("Ana")), row(cell("Cy Chen")))
    drop(book, work=to_file(hand_in("Ana", quiz("piernas"))), roster=roster)
    book.press("tab", "check")
    expect(book.widget).to_contain_text("Cy Chen")


def test_the_sample_class_fits_a_phone_and_its_mistakes_are_projected_with_no_names(visit):
    page = visit(NOTEBOOK, viewport={"width": 390, "height": 800})
    book = teachers_desk(page)
    book.press("sample")
    expect(book.widget.get_by_role("rowheader", name="(simulated)")).to_have_count(30)
    book.press("more")
    for tab in ("effort", "files", "class", "sentences", "check", "import", "reteach", "skills", "reteach"):
        book.press("tab", tab)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(book.widget).not_to_contain_text("(simulated)")
    book.press("project", "0")
    expect(book.status).to_be_empty()
    book.answered(lambda: page.keyboard.press("PageDown"))
    expect(book.status).not_to_be_empty()
    book.answered(lambda: page.keyboard.press("PageDown"))
    expect(book.find(".cl-controls")).to_contain_text("2 / ")
    book.press("back")
    book.press("go", "today")
    page.get_by_role("link", name="What students see").click()
    expect(page.get_by_role("link", name="Piernas").first).to_be_visible()


@pytest.mark.soak
def test_only_the_teachers_page_waits_for_the_teachers_code(site, site_page):
    # The service worker fetches everything for use offline, but only once the cards work.
    page = site_page(site, service_workers="block")
    site.asked.clear()
    page.goto(site.lesson("02-piernas"))
    cards_work(page)
    assert not [path for path in site.asked if "teacher" in path]
    go_to(page, site.lesson(NOTEBOOK))
    assert [path for path in site.asked if path.endswith("teacher.bin")]


def test_a_students_page_prints_on_one_sheet_and_alone(visit_at):
    page = visit_at("site", NOTEBOOK)
    book = teachers_desk(page)
    talks = [each for name in ("me-gusta", "no-puedo", "mucho-gusto") for each in quiz(name, miss=range(7))]
    drop(book, ana=to_file(hand_in("Ana", talks)), ben=to_file(hand_in("Ben", quiz("piernas"))))
    book.press("student")
    page.evaluate("window.print = () => {}")
    book.button("print-summary").click()
    (sheet,) = (each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "What they wrote" in sheet and "Ana" in sheet
    assert "Ben" not in sheet and "For teachers" not in sheet
