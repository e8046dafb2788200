"""How a teacher gets the PDFs: the command, the page, and the site."""

import base64
import io
import os
import subprocess
import sys
import zipfile

import pytest
from pypdf import PdfWriter

from cards_lesson.cli import main as cli
from cards_lesson.hosts.pyodide import Code, RunningNotebook
from cards_lesson.site import kit
from cards_lesson.teacher.paper import pdfs
from cards_lesson.teacher.paper.catalogue import PAGES, Printable
from cards_lesson.teacher.paper.page import PrintablesPage

pytestmark = pytest.mark.slow

ONE_EDITION = ["--paper", "A4", "--lang", "es"]
MAT = Printable("phrase-mat", "a4", "es")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def annotated(pdf):
    writer, out = PdfWriter(io.BytesIO(pdf), incremental=True), io.BytesIO()
    writer.add_metadata({"/Author": "Sra. Muñoz"})
    writer.write(out)
    return out.getvalue()


def test_another_process_writes_the_same_bytes(tmp_path):
    command = [sys.executable, "-m", "cards_lesson", "print", tmp_path, *ONE_EDITION]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    wanted = [Printable(name, "a4", "es") for name in (*PAGES, "all")]
    assert contents(tmp_path) == {printable.file_name: pdfs.pdf(printable) for printable in wanted}


def test_the_command_replaces_an_older_file_of_its_own(tmp_path):
    (mat := tmp_path / "es-a4" / MAT.file_name).parent.mkdir()
    mat.write_bytes(pdfs.sealed(f"an older sheet {pdfs.BLANK}".encode()))
    (tmp_path / "mine.pdf").write_bytes(b"mine")
    assert cli.main(["print", str(tmp_path), *ONE_EDITION]) == 0
    assert (mat.read_bytes(), (tmp_path / "mine.pdf").read_bytes()) == (pdfs.pdf(MAT), b"mine")


@pytest.mark.parametrize("change", [lambda pdf: b"mine", lambda pdf: b"", annotated])
def test_the_command_stops_at_a_file_that_is_not_its_own(tmp_path, capsys, change):
    (mat := tmp_path / "es-a4" / MAT.file_name).parent.mkdir()
    mat.write_bytes(theirs := change(pdfs.pdf(MAT)))
    assert cli.main(["print", str(tmp_path)]) == 1
    assert f"{mat} is not as this command left it" in capsys.readouterr().err
    assert contents(tmp_path) == {mat.name: theirs}


def test_a_file_in_place_of_the_folder_gets_one_message(tmp_path, capsys):
    (tmp_path / "file").write_bytes(b"mine")
    assert cli.main(["print", str(tmp_path / "file")]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert "Cannot write the PDFs" in message


def test_the_page_gives_the_chosen_edition_and_ignores_nonsense():
    page = PrintablesPage()

    def press(do, value):
        page.handle({"rev": page.revision, "do": do, "value": value})
        blocks = [block for row in page.view()["root"]["blocks"] for block in row["blocks"] if block]
        return [(b["name"], base64.b64decode(b["content"])) for b in blocks if b["type"] == "Download"]

    for event in [("paper", "a4"), ("language", "es"), ("paper", "a3"), ("language", ""), ("get", "../x")]:
        assert press(*event) == []
    assert press("get", "phrase-mat") == [("phrase-mat-es-a4.pdf", pdfs.pdf(MAT))]
    assert press("paper", "letter") == []


def test_the_site_has_the_pdfs_with_no_library_and_a_student_has_none_of_them(tmp_path):
    with zipfile.ZipFile(io.BytesIO(kit.archive())) as students:
        assert [name for name in students.namelist() if "/teacher/" in name] == []
        students.extractall(tmp_path)
    with zipfile.ZipFile(io.BytesIO(kit.teacher_archive())) as teachers:
        teachers.extractall(tmp_path)
    script = """if True:
        import sys
        sys.path.insert(0, sys.argv[1])
        from cards_lesson.teacher.paper import catalogue, pdfs
        sys.stdout.buffer.write(pdfs.pdf(catalogue.Printable("phrase-mat", "a4", "es")))
    """
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", script, tmp_path]) == pdfs.pdf(MAT)


def test_the_command_line_and_the_page_start_without_the_pdf_library():
    script = """if True:
        import sys, cards_lesson.cli.main
        from cards_lesson.teacher.paper.page import PrintablesPage
        PrintablesPage().views()
        print({"reportlab", "fontTools", "matplotlib"} & set(sys.modules))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_the_cell_can_be_run_twice():
    cell = Code(statements="from cards_lesson import teacher", shown="teacher.printables()")
    assert [type(*RunningNotebook().run(cell)) for _ in range(2)] == [PrintablesPage] * 2
