"""A hand-in as it really arrives."""

import pytest

from cards_lesson.records.hand_in import to_file, to_text
from cards_lesson.teacher.grading import intake
from cards_lesson.teacher.grading.book import Book
from tests.teacher.classroom import email, hand_in, pdf, quiz, zipped

ANA = hand_in("Ana Muñoz", quiz("piernas"))
WORK = to_text(ANA)


@pytest.mark.parametrize(
    "content",
    [
        email("Hola", to_file(ANA)),
        email(f"Hola,\n{WORK}\nGracias"),
        email(WORK[:300], to_file(ANA)),
        pdf(WORK),
        ("{\\rtf1\\ansi\n\\f0 " + WORK.replace(" ", "\\\n", 14) + "\n}").encode("cp1252"),
        f"Hola, profe\n{WORK}\nGracias\n".encode(),
        f"{WORK}\n\n> {WORK[:300]}".encode(),
    ],
    ids=["attached", "pasted", "both", "pdf", "rtf", "letter", "quoted"],
)
def test_it_is_graded_once_and_nothing_is_listed(content):
    found = intake.read("work", content)
    assert ([each.hand_in for each in found.received], found.unread) == ([ANA], [])


def test_a_form_with_no_good_answer_lists_each_row():
    found = intake.read("form.csv", f"Name,Work\nAna,{WORK[:200]}\nBen,done\n".encode())
    assert [each.where.text() for each in found.unread] == ["form.csv, row 2 (Ana)", "form.csv, row 3 (Ben)"]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.heic", b"\0\0\0\x18ftypheic" + bytes(99), "photo"),
        ("a.numbers", zipped({"Index/Document.iwa": b"\0"}), "Export To"),
        ("a.gsheet", b'{"doc_id": "1"}', "Download"),
        ("a.rar", b"Rar!\x1a\x07" + bytes(99), "Unpack it"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600), "DOCX"),
        ("a.pdf", pdf(""), "only pictures"),
        ("a.pdf", pdf(WORK)[:200], "damaged"),
    ],
    ids=range(7),
)
def test_another_format_is_named_with_what_to_do(name, content, said):
    (unread,) = intake.read(name, content).unread
    assert said in unread.why.text()


def test_a_file_that_failed_and_came_again_is_no_longer_listed():
    book = Book()
    for content in (to_file(ANA)[:200], to_file(ANA)):
        book.add(intake.read("ana.txt", content))
    assert (len(book.students), book.unread) == (1, [])
