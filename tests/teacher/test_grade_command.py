import csv
import subprocess
import sys

import pytest
from openpyxl import load_workbook

from cards_lesson import teacher
from cards_lesson.cli.main import main
from cards_lesson.records.hand_in import read, to_file
from tests.teacher.classroom import hand_in, quiz, record

NAMES = ["=1+1", "@Eva", "Ana Muñoz"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in/deeper").mkdir(parents=True)
    for place, name in enumerate(NAMES):
        work = [*quiz("piernas"), record("reflection", who="friend", used="=A1\x07")]
        (tmp_path / f"in/deeper/{place}").write_bytes(to_file(hand_in(name, work)))
    (tmp_path / "in/cat.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "class.csv").write_text("Name\nAna M.\nZoe Young\nEva\n", encoding="utf-8")
    return tmp_path


def test_csv_has_a_byte_order_mark_and_no_formula(folder, capsys):
    assert main(["grade", "in", "--out", "in/marks.csv"]) == 0
    assert "cat.jpg: This is not a hand-in" in capsys.readouterr().out
    text = (folder / "in/marks.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffName,")
    assert [row[0] for row in csv.reader(text.splitlines()[1:])] == ["'=1+1", "'@Eva", "Ana Muñoz"]
    assert main(["grade", "in", "--out", "in/marks.csv"]) == 0
    assert (folder / "in/marks.csv").read_text(encoding="utf-8") == text


def test_xlsx_has_numbers_as_numbers_and_no_formula(folder):
    assert main(["grade", "in", "--lessons", "piernas, escaleras", "--lang", "es"]) == 0
    tabs = load_workbook(folder / "gradebook.xlsx")
    assert [(row[0].value, row[3].value) for row in tabs["Notas"]][1:] == [(name, 50) for name in NAMES]
    assert "f" not in {cell.data_type for tab in tabs for row in tab for cell in row}


@pytest.mark.parametrize(("typed", "row"), [("1", "Ana M.,,100"), ("", "Ana M.,,"), ("7", "Ana M.,,")])
def test_at_a_terminal_a_doubtful_name_is_asked_about(folder, monkeypatch, capsys, typed, row):
    monkeypatch.setattr("builtins.input", lambda _: typed)
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert main(["grade", "in", "--roster", "class.csv"]) == 0
    assert "Zoe Young: Missing" in capsys.readouterr().out
    assert (folder / "class-with-marks.csv").read_text(encoding="utf-8").splitlines()[1] == row


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("nowhere", "There is no nowhere"),
        ("in/cat.jpg", "No hand-in could be read"),
        ("in --out marks.pdf", ".xlsx or .csv"),
        ("in --out class.csv", "would be replaced"),
        ("in --out class.csv/marks.csv", "Could not write"),
        ("in --roster in/cat.jpg", "cannot be the roster"),
        ("in --lessons poker", "poker"),
    ],
)
def test_a_mistake_gets_one_message(folder, capsys, arguments, said):
    assert main(["grade", *arguments.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_a_sample_class_is_labelled_and_the_same_for_a_seed(tmp_path):
    one, again, other = (
        [path.read_bytes() for path in teacher.sample_class(tmp_path / name, students=3, seed=seed)]
        for name, seed in [("a", 1), ("b", 1), ("c", 2)]
    )
    assert one == again != other
    assert [read(content)[0].name.endswith("(simulated)") for content in one] == [True] * 3
    with pytest.raises(ValueError, match="from 1 to"):
        teacher.sample_class(tmp_path, students=0)


def test_importing_teacher_loads_nothing_heavy():
    script = "import sys; from cards_lesson import teacher; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"openpyxl", "anywidget", "matplotlib", "cards_lesson.teacher.grading"} & set(loaded)
