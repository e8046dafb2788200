"""Marks on their way into the teacher's own gradebook. Ana has 7 of 7 in the quiz, and Ben 6 of 7."""

import csv
import io
from dataclasses import replace

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font

from cards_lesson.cli.main import main
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.records.hand_in import to_file
from cards_lesson.teacher.grading import intake, report
from cards_lesson.teacher.pages.gradebook import GradebookPage
from tests.activities.student import blocks, buttons, downloaded, feedback, press, send, text, upload, words
from tests.teacher.classroom import book_of, given_back, hand_in, quiz, record
from tests.teacher.quiz_sheets import as_workbook

ANA, BEN = hand_in("Ana Muñoz", quiz("piernas")), hand_in("Ben Ito", quiz("piernas", miss={0}))
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Oral (7),Semana 1 (42),Card games: Rules (9),Total
,,,,,Manual Posting,,,
    Points Possible,,,,,5.00,20.00,50.00,(read only)
"Ito, Ben",11,,bito,P2,4.00,,1.00,50
"Kay, Jo",12,,jkay,P2,3.00,17.00,33.00,60
"Muñoz, Ana",13,007,amunoz,P2,5.00,2.00,,70
"""
MOODLE = """First name,Last name,ID number,Institution,Email address,Quiz: Uno (Real),Course total (Real)
Ben,Ito,11,,b@example.org,-,4
Jo,Kay,12,,j@example.org,9.00,9
"""
ITEM = "Uno Points Grade <Numeric MaxPoints:12.5 Weight:10>"
BRIGHTSPACE = f"""OrgDefinedId,Username,Last Name,First Name,{ITEM},End-of-Line Indicator
#11,#bito,Ito,Ben,,#
#12,#jkay,Kay,Jo,3,#
"""
POWERTEACHER = """Teacher Name:,Inés Roca,
Class:,Spanish 2,
Assignment Name:,Piernas,
Due Date:,2027-03-04,
Points Possible:,20.0,
Extra Points:,0.0,
Score Type:,POINTS,
Student Num,Student Name,Score
0071,Ben ITO,
0072,Jo KAY,12
0073,Ana MUÑOZ,3
"""


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.fixture
def grade(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    for each in (ANA, BEN):
        (tmp_path / "in" / each.name[:3]).write_bytes(to_file(each))

    def run(roster, *flags):
        (tmp_path / "p2.csv").write_text(roster, encoding="utf-8")
        if main(["grade", "in", "--roster", "p2.csv", *flags]):
            return None
        return rows_of((tmp_path / "p2-to-import.csv").read_bytes())

    return run


def page_with(**files):
    page = GradebookPage()
    for name, content in files.items():
        upload(page, content.encode() if isinstance(content, str) else to_file(content), f"{name}.csv")
    send(page, "files")
    return page


@pytest.mark.parametrize("column", ["Semana 1 (42)", "semana 1"])
def test_canvas_gets_one_column_out_of_its_points_and_nobody_without_a_new_mark(grade, column):
    assert grade(CANVAS, "--column", column) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Semana 1 (42)"],
        ["    Points Possible", "", "", "", "", "20.00"],
        ["Ito, Ben", "11", "", "bito", "P2", "17.2"],
        ["Muñoz, Ana", "13", "007", "amunoz", "P2", "20"],
    ]


def test_points_are_found_whatever_the_order_the_capitals_and_the_decimal_sign(grade):
    roster = "id;STUDENT ;SECTION;Uno (5)\n;Points Possible;;12,50\n11;Ito, Ben;P2;3,5\n"
    assert grade(roster, "--column", "Uno") == [
        ["id", "STUDENT", "SECTION", "Uno (5)"],
        ["", "Points Possible", "", "12.50"],
        ["11", "Ito, Ben", "P2", "10.75"],
    ]


def test_moodle_does_not_state_its_points_so_the_teacher_does(grade):
    assert grade(MOODLE, "--column", "Quiz: Uno", "--points", "10", "--mark", "rules") == [
        ["First name", "Last name", "ID number", "Email address", "Quiz: Uno (Real)"],
        ["Ben", "Ito", "11", "b@example.org", "8.6"],
    ]


@pytest.mark.parametrize(
    ("typed", "points"),
    [("rules", "8.6"), ("Piernas (quiz)", "8.6"), ("semana 1", "0"), ("Semana 1: mark", "0")],
)
def test_a_mark_is_named_by_its_heading_or_by_its_title_alone(grade, tmp_path, typed, points):
    # He opened two assignments, and answered nothing.
    copies = [Assignment(f"a{n}", f"Semana {n}", ("piernas",)) for n in (1, 2)]
    opened = [record("assignment", id=each.id, title=each.title) for each in copies]
    (tmp_path / "in" / "Ben").write_bytes(to_file(hand_in(BEN.name, [*BEN.records, *opened])))
    for each in copies:
        (tmp_path / "in" / each.id).write_text(to_code(each), encoding="utf-8")
    flags = "--column", "Quiz: Uno", "--points", "10", "--lessons", "piernas", "--mark", typed
    assert grade(MOODLE, *flags)[1][-1] == points


def test_brightspace_gets_its_keys_and_its_last_column(grade):
    assert grade(BRIGHTSPACE, "--column", "Uno") == [
        ["OrgDefinedId", "Username", ITEM, "End-of-Line Indicator"],
        ["#11", "#bito", "10.75", "#"],
    ]


@pytest.mark.parametrize(("kind", "ben", "ana"), [("POINTS", "17.2", "20"), ("PERCENT", "86", "100")])
def test_powerteachers_template_keeps_its_labels_and_student_numbers(grade, kind, ben, ana):
    template = POWERTEACHER.replace("POINTS", kind)
    assert grade(template, "--column", "Score") == [
        *(line.split(",") for line in template.splitlines()[:8]),
        ["0071", "Ben ITO", ben],
        ["0073", "Ana MUÑOZ", ana],
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("between", "mark", "ending"), [(";", "4,3", "csv"), ("\t", "4.3", "tsv")])
def test_an_unknown_systems_file_goes_back_as_it_came(grade, tmp_path, encoding, between, mark, ending):
    came = "Año;2027\r\n\r\nPerm;Name;Uno;Comment\r\n9;Ben Ito;;Señala bien\r\n"
    (tmp_path / "sis.txt").write_bytes(came.replace(";", between).encode(encoding))
    assert main(["grade", "in", "--roster", "sis.txt", "--column", "Uno", "--points", "5"]) == 0
    filled = came.replace(";;", f";{mark};").replace(";", between)
    assert (tmp_path / f"sis-to-import.{ending}").read_bytes() == filled.encode(encoding)


def test_a_templates_points_do_not_scale_the_columns_that_were_added_to_it():
    once = given_back(book_of(BEN, roster=POWERTEACHER))
    assert rows_of(given_back(book_of(BEN, roster=once)))[8] == ["0071", "Ben ITO", "", "", "86"]


def test_no_cell_goes_back_as_a_formula_but_numbers_stay_as_they_were(grade):
    roster = 'ID,Name,Note,Uno\n-,=1+1,+1 555-0100,-2.5\n="007",Ben Ito,@SUM(A1),\n'
    assert [row[:4] for row in rows_of(given_back(book_of(BEN, roster=roster)))[1:]] == [
        ["-", "'=1+1", "+1 555-0100", "-2.5"],
        ['="007"', "Ben Ito", "'@SUM(A1)", ""],
    ]
    assert grade(roster, "--column", "Uno", "--points", "100")[1] == ['="007"', "Ben Ito", "'@SUM(A1)", "86"]


def test_a_name_that_is_text_in_a_workbook_stays_text():
    def as_text(book):
        book.active["A2"].data_type = "s"

    roster = as_workbook([["Name", "ID"], ["=1+1", 1], ["Ben Ito", 2]], as_text)
    name = load_workbook(io.BytesIO(given_back(book_of(BEN, roster=roster)))).active["A2"]
    assert (name.value, name.data_type) == ("=1+1", "s")


@pytest.mark.parametrize(
    ("roster", "flags", "said"),
    [
        (CANVAS, "--column ID", "name Oral (7), Semana 1 (42) or Card games: Rules (9)."),
        (CANVAS.replace("Semana 1", "Oral"), "--column Oral", "exactly one column"),
        (CANVAS, "--column Oral --mark poker", "name Rules mark or Piernas (quiz): mark."),
        (CANVAS, "--column Oral --points 0", "such as 10"),
        (CANVAS, "--points 10", "go with --column"),
        ("Name,Quiz\nBen Ito,\n", "--column Quiz", "Add --points"),
        ("Name,Quiz\nZoe Young,\n", "--column Quiz --points 5", "nothing to import"),
        (POWERTEACHER, "--column Num", "After --column, name Score."),
        (POWERTEACHER.replace("POINTS", "GRADESCALE"), "--column Score", "score type is GRADESCALE"),
    ],
    ids=range(9),
)
def test_a_mistake_says_what_to_type(grade, capsys, roster, flags, said):
    assert grade(roster, *flags.split()) is None
    assert said in capsys.readouterr().err


def test_three_taps_give_the_file_for_canvas():
    page = page_with(ana=ANA, ben=BEN, canvas=CANVAS)
    for label in ("Export", "Semana 1", "↓ File to import"):
        press(page, label)
    assert [row[-1] for row in rows_of(downloaded(page))] == ["Semana 1 (42)", "20.00", "17.2", "20"]
    assert "out of 20, for 2 students" in text(page)


def test_the_page_asks_for_points_and_lists_marks_in_the_rosters_order():
    page = page_with(ana=ANA, ben=BEN, mine="Name,Quiz\nBen Ito,\nJo Kay,4\nAna Muñoz,\n")
    for label in ("Export", "Quiz", "↓ File to import"):
        press(page, label)
    assert feedback(page)[1].startswith("Type how many points")
    press(page, "Show in roster order", typed={"points-0": "5"})
    (grid,) = blocks(page.view(), "Grid")
    assert [[words(cell) for cell in row] for row in grid["rows"]] == [
        ["Ben Ito", "4.3"],
        ["Jo Kay", "–"],
        ["Ana Muñoz", "5"],
    ]


def test_a_column_from_last_time_is_known_by_its_title_and_an_old_mark_is_kept_aloud():
    page = page_with(ana=ANA, ben=BEN, canvas=CANVAS)
    press(page, "Export")
    press(page, "↓ canvas.csv")
    rows = rows_of(downloaded(page))
    assert rows[0][7:] == ["Card games: Rules (9)", "Total", "Card games: Spanish"]
    assert [row[7] for row in rows[3:]] == ["43", "33.00", "50"]
    assert "1 student keeps an old grade in this file, having no new one: Kay, Jo." in text(page)
    assert "Card games: Rules = 33.00" in " ".join(note.text() for _, note in report.checks(page.book))


def test_new_columns_come_before_brightspaces_last():
    header, ben, _ = rows_of(given_back(book_of(BEN, roster=BRIGHTSPACE)))
    assert (header[-2:], ben[-3:]) == (
        ["Card games: Rules Points Grade", "End-of-Line Indicator"],
        ["", "86", "#"],
    )


def test_two_assignments_with_one_title_have_a_column_each_even_a_week_apart():
    first = Assignment("aaaa11", "Tarea", lessons=("piernas",))
    second = replace(first, id="bbbb22")
    roster = "Name\nAna Muñoz\n"
    for assignment in (first, second, first):
        book = book_of(ANA, roster=roster)
        book.add(intake.Intake(assignments=[assignment]))
        roster = given_back(book)
    assert rows_of(roster)[0][3::3] == ["Tarea #aaaa: mark", "Tarea #bbbb: mark"]
    book.add(intake.Intake(assignments=[second]))
    assert [title.text() for title, _ in book.assigned_columns()] == rows_of(roster)[0][3:]


def test_every_visible_tab_gets_its_marks_beside_its_last_filled_column():
    book, content = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, name in (("Last year", "Ana Muñoz"), ("P1", "Ana Muñoz"), ("P2", "Ben Ito")):
        tab = book.create_sheet(title)
        tab.append(["Name", "ID"])
        tab.append([name, 1])
        tab["Z1"].font = Font(bold=True)
    book.active, book["Last year"].sheet_state = 1, "hidden"
    book.save(content)
    tabs = load_workbook(io.BytesIO(given_back(book_of(ANA, BEN, roster=content.getvalue()))))
    assert [tab["D2"].value for tab in tabs] == [None, 100, 86]


@pytest.mark.parametrize(
    "roster",
    [
        'Student #,Student\n1,"Ito, Ben"\n',
        '"Name (Last, First)",ID\n"Ito, Ben",1\n',
        "First name / Last name,Roles\nBen Ito,Student\n",
        "Last Name,Legal First Name,Preferred First Name\nIto,Ben,Benny\n",
        "LastFirst\tGrade_Level\rIto, Ben Q\t9\r",
        "Primer apellido,Primer nombre,Segundo nombre\nIto,Ben,Luis\n",
        "Name:,Spanish 1\nRoom:,12\n\nStudent,ID\nBen Ito,1\n",
        "Spanish 1,,,1-Oct\nP2,,,Uno\nOPEN CLASSROOM,,,10\nClass average,,,5\nIto,Ben,b@example.org,5\n",
        "Preferred First Name,Legal Last Name\nBen,Ito\n",
        "Last name (legal),Last name (preferred),First name (preferred)\nIto,,Ben\n",
        "Student Name,Preferred First Name,Preferred Last Name\nBen Ito,,\n",
        "Nickname,Surname\nBen,Ito\n",
        "ID,Preferred Name\n1,Ben Ito\n",
        "Apellidos,Nombre preferido\nIto,Ben\n",
    ],
    ids=range(14),
)
def test_whoever_is_listed_gets_their_mark_unasked(roster):
    book = book_of(BEN, roster=roster)
    assert ([student.name for student in book.matching.rows], book.matching.missing) == (["Ben Ito"], [])


def test_an_initial_is_not_dropped_to_choose_between_two_rows():
    assert not book_of(BEN, roster="Name\nBen Q Ito\nBen R Ito\n").matching.rows


def test_lists_side_by_side_are_refused_with_what_to_change():
    (unread,) = book_of(BEN, roster="Name,,Name\nJo Kay,,Ben Ito\n").unread
    assert "one under the other" in unread.why.text()


def test_a_roster_that_was_not_unicode_shows_its_accented_words():
    (notice,) = book_of(ANA, roster="Name\nAna Muñoz\nJo D’Arc\n".encode("cp1252")).notices
    assert "Muñoz" in notice.why.text()


def test_the_teacher_points_at_the_names_under_unfamiliar_headings():
    page = page_with(ben=BEN, mine="Desk,Kid,Family\n1,Ben,Ito\n2,Jo,Kay\n")
    for label in ("To check", "Kid: Ben", "Family: Ito", "These are the names", "Export", "↓ mine.csv"):
        press(page, label)
    assert rows_of(downloaded(page))[1:] == [["1", "Ben", "Ito", "", "86"], ["2", "Jo", "Kay", "", ""]]
    assert page.book.unread == []


def test_accept_all_takes_only_the_near_certain():
    typed = {"a": "Ana Munos", "b": "Ben Ito", "c": "Pepe García", "d": "Eva"}
    listed = "Name\nAna Muñoz\nBenjamin Ito\nJosé García\nEva Sol\n"
    page = page_with(**{file: hand_in(name, quiz("piernas")) for file, name in typed.items()}, roster=listed)
    for label in ("To check", "Accept all 2"):
        press(page, label)
    assert [row.name for row in page.book.matching.rows.values()] == ["Ana Muñoz", "Benjamin Ito"]


def test_a_file_is_removed_and_the_answers_about_the_others_stand():
    page = page_with(wrong=ANA, ben=BEN, roster="Name\nBenjamin Ito\n")
    for label in ("To check", "Benjamin Ito", "More", "Files"):
        press(page, label)
    send(page, "remove", "0")
    assert [student.name for student in page.book.students] == ["Ben Ito"]
    assert [row.name for row in page.book.matching.rows.values()] == ["Benjamin Ito"]
    send(page, "remove", "0")
    send(page, "remove", "0")
    assert "Try a sample class" in buttons(page)
