"""A teacher at the desk: a day, its homework, and the classes that hand it in."""

import io
import re
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import parse_qs, urlsplit

import nbformat
import openpyxl
import pypdf
import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code, to_code
from cards_lesson.files import sheet_writing
from cards_lesson.language.messages import Message, catalogue
from cards_lesson.questions.conversation.open import OpenQuestion
from cards_lesson.questions.own import Own
from cards_lesson.records.hand_in import to_file, to_text
from cards_lesson.records.journal import Journal
from cards_lesson.records.local import LocalStore
from cards_lesson.records.parcel import work_of
from cards_lesson.records.store import Store
from cards_lesson.records.visit import Visit
from cards_lesson.teacher.grading import report, spanish_examples
from cards_lesson.teacher.grading.mistakes import SpanishMistake
from cards_lesson.teacher.pages.desk import Desk
from cards_lesson.teacher.paper.drawing.unit_sheets import homework_questions
from cards_lesson.teacher.remembering import remembered_classes, stored_book
from cards_lesson.teacher.unit import days
from tests.activities.student import (
    answer,
    arrive,
    blocks,
    box,
    buttons,
    downloaded,
    offered,
    press,
    send,
    text,
    upload,
    words,
)
from tests.activities.test_assignments import Student
from tests.tab import Tab
from tests.teacher.classroom import hand_in, quiz, record, tries

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks" / "teacher"
SAVED = Path(__file__).with_name("classes-version-1.txt")
FORM = "https://docs.google.com/forms/d/e/abc/viewform?usp=pp_url&entry.1=work"
SLANG = "Me late echar la cascarita"


class Computer:
    """Each page that it opens has the same two stores."""

    def __init__(self, desk=None):
        self.work, self.desk = Store(), desk or Store()

    def open(self, place="today"):
        desk = Desk(place, Random(1), Journal(Visit(self.work, desk=self.desk)))
        arrive(desk, "https://school.example/es/teacher/start.html")
        return desk

    def held(self):
        return str(
            [(name, list(log.records.values())) for name, log in self.desk.logs().items() if log.records]
        )


def drop(desk, **files):
    for name, content in files.items():
        upload(desk, content, f"{name}.csv")
    send(desk, "files")


def responses(*hand_ins):
    return sheet_writing.as_csv([["Work"], *([to_text(each)] for each in hand_ins)])


def class_view(desk):
    """By name, the numbers that a student has under each heading."""
    (scores,) = blocks(desk.view(), "Scores")
    headings = [words(each) for each in scores["header"][1:]]
    return {
        words(name["text"]): {heading: n for heading, n in zip(headings, row, strict=True) if n is not None}
        for name, row in zip(scores["names"][1:], scores["numbers"][1:], strict=True)
    }


def grades(desk, title="Piernas (quiz)"):
    return {name: row.get(title) for name, row in class_view(desk).items()}


def clicker(desk, key="PageDown"):
    (button,) = [each for each in blocks(desk.view(), "Button") if key in each.get("keys", ())]
    send(desk, button["do"]["name"], button["do"]["value"])


def is_projecting(desk):
    return desk.view()["root"]["type"] == "Projector"


ANA, BEN = hand_in("Ana Sol", quiz("piernas"), "3"), hand_in("Ben Ito", quiz("piernas", miss={0}), "3")
CY = hand_in("Cy Chen", quiz("piernas", miss={0, 1}), "3")


# Today


@pytest.mark.parametrize(
    "name", [pytest.param(each, marks=[pytest.mark.slow] * (each != "3")) for each in days.days()]
)
def test_a_clicker_runs_a_whole_period_through_its_five_parts(name):
    desk = Computer().open()
    desk.today._open_day(name)
    press(desk, "Project")
    parts = []
    for _ in range(150):
        if not is_projecting(desk):
            break
        parts += [
            each["do"]["value"]
            for each in buttons(desk).values()
            if each.get("on") and each["do"]["name"] == "jump"
        ]
        clicker(desk, "E")
        clicker(desk)
    assert list(dict.fromkeys(parts)) == ["warm_up", "teaching", "game", "pairs", "exit"]
    assert "The whole period" in text(desk)


def test_a_slide_is_in_spanish_until_english_is_asked_for():
    desk = Computer().open()
    for label in ("3", "Project"):
        press(desk, label)
    assert "Puedo decir qué carta necesito" in text(desk) and "I can say" not in text(desk)
    clicker(desk, "B")
    assert "I can say which card I need, and why." in text(desk)
    clicker(desk, "E")
    assert "I can say" not in text(desk)


def test_a_reload_keeps_the_place_and_the_game_and_the_next_class_starts_afresh():
    computer = Computer()
    desk = computer.open()
    for label in ("2", "Project", "Class game", "Next", "Next", "✓ 1"):
        press(desk, label)
    again = computer.open()
    assert text(again) == text(desk) and "Lobos 1" in text(again)
    for label in ("Close", "Resume at Class game"):
        press(again, label)
    assert "Lobos 1" in text(again)
    for label in ("Close", "Project", "Class game"):
        press(again, label)
    assert "Juego en equipos" in text(again)


def test_the_final_story_shows_no_answer_and_no_english():
    desk = Computer().open()
    for label in ("10", "Project", "English", "The story"):
        press(desk, label)
    while buttons(desk)["The story"].get("on"):
        assert "'right'" not in str(desk.view()["root"]) and "'note'" not in str(desk.view()["root"])
        clicker(desk)


@pytest.mark.slow
def test_print_gives_the_plan_the_class_sheet_and_homework_on_paper():
    desk = Computer().open()
    for label in ("3", "Print"):
        press(desk, label)
    plan, sheet, homework = (
        page.extract_text() for page in pypdf.PdfReader(io.BytesIO(downloaded(desk))).pages
    )
    assert "your plan" in plan and "For example: Falta el diez de corazones." in plan
    assert "seguidas" in sheet and "Necesito el siete de picas." in sheet and "diez de corazones" not in sheet
    assert homework.startswith("Homework: Day 3")


def test_every_other_page_for_teachers_is_linked():
    desk = Computer().open()
    press(desk, "More games")
    linked = {each["to"] for each in blocks(desk.view(), "Link")}
    the_desks = {"start", "plans", "assignment", "gradebook", "own-quiz"}
    assert {path.stem for path in NOTEBOOKS.glob("*.ipynb")} - linked == the_desks
    assert all((NOTEBOOKS / f"{to}.ipynb").is_file() for to in linked)


# Homework


def set_homework(desk, day):
    for label in ("Today", day, "Set homework"):
        press(desk, label)
    return box(desk, "for_all")


def test_a_day_has_one_link_and_one_form_serves_every_day():
    computer = Computer()
    set_homework(desk := computer.open(), "4")
    first = set_homework(desk, "3")
    assert first.startswith("https://school.example/es/tarea.html#") and read_code(first).lessons == (
        "escaleras",
    )
    press(desk, "Update the link", typed={"form": FORM})
    desk = computer.open()
    again, later = read_code(set_homework(desk, "3")), read_code(set_homework(desk, "4"))
    assert again.id == read_code(first).id != later.id
    assert again.form == later.form == "https://docs.google.com/forms/d/e/abc/viewform?entry.1=work"
    press(desk, "Change the form")
    press(desk, "Update the link", typed={"form": ""})
    assert (read_code(box(desk, "for_all")).form, read_code(set_homework(desk, "5")).form) == ("", "")


def test_a_link_comes_with_a_qr_code_and_a_way_to_classroom():
    link = set_homework(desk := Computer().open(), "3")
    (classroom,) = blocks(desk.view(), "Outside")
    address = urlsplit(classroom["address"])
    assert (address.netloc, parse_qs(address.query)["url"]) == ("classroom.google.com", [link])
    press(desk, "Project the QR")
    assert is_projecting(desk) and blocks(desk.view(), "Picture")[0]["svg"].startswith("<svg")


def test_remembered_homework_is_graded_with_no_file_until_it_is_forgotten():
    computer = Computer()
    made = read_code(set_homework(computer.open(), "2"))
    first = tries(made.source, made.items()[0], edition=made.edition)
    desk = computer.open("classes")
    drop(desk, work=to_file(hand_in("Ana", [record("assignment", id=made.id, title=made.title), *first])))
    assert grades(desk, "Día 2 · Piernas") == {"Ana": 10}
    for label in ("Homework", "Día 2", "Forget this", "Forget it", "My classes"):
        press(desk, label)
    assert "does not remember Día 2" in text(desk)
    press(desk, "Grade it", typed={"link": f"https://school.example/es/tarea.html#{to_code(made)}"})
    assert grades(desk, "Día 2 · Piernas") == {"Ana": 10}


# Keeping the classes


def remembering(computer, **files):
    drop(desk := computer.open("classes"), **files)
    press(desk, "Remember on this computer")
    return desk


def test_nothing_is_kept_until_the_teacher_says_so():
    computer = Computer()
    drop(desk := computer.open("classes"), week=responses(ANA), roster=b"Name\nAna Sol\nDi Paz")
    assert "Do students use this computer too?" in text(desk)
    for label in ("Students use it too", "Period 3", "Ana Sol", "Today"):
        press(desk, label)
    assert blocks(desk.view(), "Unsaved") and computer.held() == "[]"
    press(desk, "Save to a file")
    assert not blocks(desk.view(), "Unsaved") and computer.held() == "[]"
    assert "sample" in offered(computer.open("classes"))


@pytest.mark.parametrize("on_disk", [False, True])
def test_a_later_drop_adds_to_what_is_remembered_and_the_same_drop_changes_nothing(on_disk, tmp_path):
    computer = Computer(LocalStore(tmp_path) if on_disk else None)
    remembering(computer, week=responses(ANA), roster=b"Name\nAna Sol\nBen Ito\nDi Paz")
    computer.desk = LocalStore(tmp_path) if on_disk else computer.desk
    drop(desk := computer.open("classes"), week=responses(ANA, BEN))
    assert grades(desk) == {"Ana Sol": 100, "Ben Ito": 86}
    assert "2 of 3 handed in Piernas (quiz). Missing: Di Paz" in text(desk)
    before, shown = computer.held(), desk.view()["root"]
    drop(desk, week=responses(ANA, BEN))
    assert (computer.held(), desk.view()["root"]) == (before, shown)
    assert computer.open("classes").view()["root"] == shown


def test_opening_reads_no_hand_in_unless_the_kit_has_changed(monkeypatch):
    computer, loads, load = Computer(), [], stored_book.load
    remembering(computer, week=responses(ANA, BEN)).view()
    monkeypatch.setattr(stored_book, "load", lambda *given: loads.append(given) or load(*given))
    assert "Period 3: 2 of 2 handed in" in text(computer.open())
    assert (grades(computer.open("classes")), loads) == ({"Ana Sol": 100, "Ben Ito": 86}, [])
    monkeypatch.setattr(remembered_classes, "checksum", lambda folder: 0)
    assert (grades(computer.open("classes")), len(loads)) == ({"Ana Sol": 100, "Ben Ito": 86}, 1)


def test_decisions_outlast_the_page_and_a_roster_that_is_exported_again():
    computer = Computer()
    wiped = hand_in("Paco", quiz("escaleras"))
    desk = remembering(
        computer, week=responses(hand_in("Paco", quiz("piernas")), wiped), a=b"Name\nFrank Xu\nJo Kay"
    )
    for label in ("To check", "One student: ", "Paco", "Frank Xu"):
        press(desk, label)
    drop(desk := computer.open("classes"), b=b"Name\nAl New\nJo Kay\nFrank Xu")
    book = computer.open("classes").classes.book
    assert [(row.name, row.roster) for row in book.matching.rows.values()] == [("Frank Xu", "b.csv")]
    assert (len(book.students), list(book.rosters)) == (1, ["b.csv"])


def test_a_roster_whose_names_were_pointed_at_is_remembered():
    desk = remembering(computer := Computer(), week=responses(BEN), mine=b"Desk,Kid\n1,Ben Ito\n2,Jo Kay\n")
    for label in ("To check", "Kid: Ben", "These are the names"):
        press(desk, label)
    assert [row.name for row in computer.open().classes.book.matching.missing] == ["Jo Kay"]


def test_removing_last_weeks_file_keeps_what_this_weeks_holds_too():
    desk = remembering(computer := Computer(), first=responses(ANA, CY))
    drop(desk, second=responses(ANA, BEN))
    for label in ("More", "Files"):
        press(desk, label)
    send(desk, "remove", "0")
    assert list(grades(computer.open("classes"))) == ["Ana Sol", "Ben Ito"]


def test_a_hand_in_that_a_fuller_one_repeats_is_not_stored_twice():
    desk = remembering(computer := Computer(), first=responses(BEN))
    drop(desk, second=responses(replace(BEN, records=(*BEN.records, *quiz("piernas")))))
    assert (computer.held().count("CARDS-LESSON-HAND-IN"), grades(computer.open("classes"))) == (
        1,
        {"Ben Ito": 100},
    )


def test_start_over_asks_first_and_leaves_no_name_even_in_another_tab():
    computer = Computer()
    link = set_homework(computer.open(), "3")
    desk = remembering(computer, week=responses(ANA), roster=b"Name\nAna Sol")
    other = computer.open("classes")
    press(other, "Ana Sol")
    assert "What they can do" in text(other)
    for label in ("Start over", "Cancel", "Start over"):
        press(desk, label)
    assert "Ana Sol" in computer.held()
    press(desk, "Erase every class")
    press(other, "Next")
    assert "Ana Sol" not in computer.held() + text(desk) + text(other)
    assert set_homework(desk, "3") == link


def test_two_tabs_lose_nothing_of_each_others():
    one = remembering(computer := Computer(), first=responses(ANA))
    other = computer.open("classes")
    drop(one, second=responses(BEN))
    drop(other, third=responses(CY))
    assert grades(computer.open("classes")) == {"Ana Sol": 100, "Ben Ito": 86, "Cy Chen": 71}


def test_a_store_that_fails_is_said_to_and_the_file_is_offered():
    class Full(Store):
        def append(self, student, records, done):
            super().append(student, records, lambda problem: done(Message("storage.full")))

    desk = remembering(Computer(Full()), week=responses(ANA))
    assert "not keeping the desk's changes" in text(desk) and blocks(desk.view(), "Unsaved")


def test_the_sample_class_is_never_stored(monkeypatch):
    monkeypatch.setattr("cards_lesson.teacher.pages.gradebook._SAMPLE_SIZE", 2)
    desk = remembering(computer := Computer(), week=responses(ANA))
    for label in ("More", "Files", "Remove", "Try a sample class"):
        press(desk, label)
    assert "(simulated)" in str(desk.view()) and "simulated" not in computer.held()


AS_SAVED = {
    "as it is": lambda content: content,
    "from Notepad": lambda content: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"),
    "as UTF-16": lambda content: content.decode().encode("utf-16"),
    "with no last line break": lambda content: content.rstrip(),
}


@pytest.mark.parametrize("resave", AS_SAVED.values(), ids=AS_SAVED)
def test_version_1_of_the_saved_classes_opens_whole(resave):
    """Ana's first answer to two open questions was accepted, and Pancho is Frank Xu."""
    drop(desk := Computer().open("classes"), saved=resave(SAVED.read_bytes()))
    assert grades(desk, "Semana 1") == {"Ana Muñoz": 100, "Pancho": 50}
    assert "Missing: Jo Kay" in text(desk) and not blocks(desk.view(), "Unsaved")
    assert {row.name for row in desk.classes.book.matching.rows.values()} == {"Ana Muñoz", "Frank Xu"}
    assert read_code(set_homework(desk, "2")).form.endswith("entry.1=work")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda content: content[: content.rindex(b"cl1:")], "cut short or edited"),
        (lambda content: content.replace(b"Frank", b"Franz"), "cut short or edited"),
        (lambda content: content.replace(b"DESK v1", b"DESK v2"), "newer version"),
    ],
)
def test_saved_classes_that_were_changed_are_refused_whole(change, said):
    drop(desk := Computer().open("classes"), saved=change(SAVED.read_bytes()))
    assert said in text(desk) and not desk.classes.book.students


def test_a_saved_file_restores_on_another_computer_and_adds_to_what_is_there():
    desk = remembering(Computer(), week=responses(ANA, BEN))
    press(desk, "Save to a file")
    other = remembering(computer := Computer(), late=responses(CY))
    drop(other, saved=downloaded(desk))
    assert grades(computer.open("classes")) == {"Ana Sol": 100, "Ben Ito": 86, "Cy Chen": 71}


# A class, and a student


def test_a_rosters_students_are_one_class_whatever_period_each_typed():
    typed = {"Al A": "3", "Bo B": "P3", "Cy C": "3rd", "Di D": "8", "Ed E": "", "Flo F": "5"}
    work = responses(*(hand_in(name, quiz("piernas"), period) for name, period in typed.items()))
    drop(desk := Computer().open("classes"), week=work, third=b"Name\nAl A\nBo B\nCy C\nDi D\nEd E")
    assert list(grades(desk)) == ["Al A", "Bo B", "Cy C", "Di D", "Ed E"]
    press(desk, "Period 5")
    assert list(grades(desk)) == ["Flo F"]
    rows = report.as_csv(desk.classes.book, "en").decode().splitlines()[1:]
    assert sorted(row.split(",")[1] for row in rows) == ["3", "3", "3", "3", "3", "5"]


def test_each_question_counts_in_the_strand_of_what_the_student_had_to_do():
    asked = [
        ({"kind": "hear-card"}, False),
        ({"kind": "hear-meld", "topic": "pierna"}, True),
        ({"kind": "name-card"}, False),
        ({"kind": "ask-card", "topic": "pierna"}, True),
        ({"kind": "reply", "conversation": "me-gusta", "turn": 1}, False),
        *(({"kind": "judge", "topic": "pierna"}, miss) for miss in (False, False, False, True)),
    ]
    work = [each for recipe, miss in asked for each in tries("review", recipe, miss=miss)]
    drop(desk := Computer().open("classes"), work=to_file(hand_in("Ana", work)))
    assert class_view(desk)["Ana"] == {
        "Listening": 50,
        "Reading": 100,
        "Conversation": 100,
        "Writing": 0,
        "Card rules": 75,
    }


def talked(name, *sentences):
    """The first turn of Me gusta, which is one question of seven."""
    talk = Tab().conversation("me-gusta")
    for sentence in sentences:
        answer(talk, sentence)
    return replace(work_of(talk.journal), name=name)


def count_me_gusta(desk):
    for label in ("More", "Me gusta", "Class"):
        press(desk, label)


def test_a_name_opens_the_students_own_sentences_with_their_corrections():
    drop(
        desk := Computer().open("classes"), week=responses(talked("Maya", "Yo gusta nadar", "Me gusta nadar"))
    )
    press(desk, "Maya")
    assert re.search(
        r"Me gusta nadar \| Right at a later try.*Yo gusta nadar \| → Me gusta nadar", text(desk)
    )
    assert re.search(
        r"To practice next \| Conversation \(0% right at the first try\)\. .*me gusta", text(desk)
    )
    sheet = openpyxl.load_workbook(io.BytesIO(report.as_xlsx(desk.classes.book, "en")))["Conversations"]
    assert [row[2:] for row in sheet.values][1] == ("Yo gusta nadar", "✗ Me gusta nadar.")


def test_one_tap_accepts_a_sentence_for_all_who_wrote_it_and_it_can_be_taken_back():
    work = [
        talked("Ana", SLANG),
        talked("Ben", f"{SLANG.lower()}!", "Yo gusta nadar"),
        talked("Cy", "Yo gusta nadar", SLANG),
        talked("Di", "Me gusta qwerty"),
    ]
    desk = remembering(computer := Computer(), week=responses(*work))
    count_me_gusta(desk)
    assert grades(desk, "Me gusta (quiz)") == {"Ana": None, "Ben": 0, "Cy": 0, "Di": None}
    assert "can raise a grade: Ana · Ben · Cy · Di" in text(desk)
    press(desk, "Sentences (2)")
    assert f"{SLANG} | 3 students" in text(desk)
    accept, _ = (
        each["do"]["value"] for each in blocks(desk.view(), "Button") if each["do"]["name"] == "accept"
    )
    send(desk, "accept", accept)
    desk = computer.open("classes")
    assert grades(desk, "Me gusta (quiz)") == {"Ana": 14, "Ben": 14, "Cy": 0, "Di": None}
    assert [row.get("Conversation") for row in class_view(desk).values()] == [100, 100, 0, None]
    press(desk, "Sentences (1)")
    send(desk, "refuse", accept)
    assert grades(computer.open("classes"), "Me gusta (quiz)") == {"Ana": None, "Ben": 0, "Cy": 0, "Di": None}


def test_an_accepted_answer_to_the_teachers_open_question_counts():
    made = Assignment("a1", "T", own=(OpenQuestion("¿Qué haces?"),))
    student = Student(made)
    answer(student, SLANG)
    work = replace(work_of(student.page.journal), name="Ana")
    drop(desk := Computer().open("classes"), work=to_file(work), copy=to_code(made).encode())
    assert grades(desk, "T") == {"Ana": 0}
    for label in ("Sentences", "Right", "Class"):
        press(desk, label)
    assert grades(desk, "T") == {"Ana": 100}


def test_reteach_has_the_commonest_mistake_of_spanish_in_the_kits_own_words():
    work = [
        talked("Ana", "Yo gusta bailar con Zoila"),
        talked("Ben", "yo gusta leer"),
        talked("Cy", "Me gusta leer"),
    ]
    drop(desk := Computer().open("classes"), week=responses(*work))
    press(desk, "Today")
    assert "by 2 students, was of this kind: Yo gusta nadar." in text(desk) and not re.search(
        "Ana|Ben|Zoila", text(desk)
    )
    press(desk, "Reteach it")
    assert "Yo gusta nadar. | 2 of 3 students | → Me gusta nadar." in text(desk)
    send(desk, "project", "0")
    for _ in range(4):
        assert is_projecting(desk) and not re.search(r"\b(Ana|Ben|Zoila)\b", desk.views_json())
        clicker(desk)


def test_reteach_names_the_word_whose_accent_was_missed_and_an_own_lessons_question():
    talk = Tab().conversation("una-invitacion")
    answer(talk, "¿Quieres jugar el miercoles?")
    cells = [
        'lesson(title="Casa")',
        'quiz(questions=[{"question": "¿Qué es esto?", "answer": "a", "wrong": ["b"]}])',
    ]
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(each) for each in ("from cards_lesson import *", *cells)]
    )
    asked = {
        "from": "own/Casa",
        "run": "r",
        "n": 0,
        "question": Own("¿Qué es esto?", ("a",), ("b",)).to_data(),
    }
    missed = record("answer", **asked, answer="b", tries=0, hints=0, fixed=True)
    work = responses(replace(work_of(talk.journal), name="Ana"), hand_in("Ben", [missed]))
    drop(desk := Computer().open("classes"), week=work, lesson=nbformat.writes(notebook).encode())
    press(desk, "Reteach")
    assert "Your students' words: miércoles" in text(desk) and "¿Qué es esto?" in text(desk)


def test_a_sheet_of_homework_cannot_be_passed_by_always_saying_no():
    for day in days.days().values():
        answers = [each.solution() for each in homework_questions(day) if "yes" in each.options()]
        assert len(answers) < 2 or set(answers) == {"yes", "no"}


def test_every_rule_of_grammar_has_an_example_that_breaks_it():
    rules = catalogue("grammar").keys() - {"right", "empty", "too_long", "unknown_word", "not_followed"}
    broken = {rule: spanish_examples.of([SpanishMistake(1, rule)])[0].rule.key for rule in rules}
    assert broken == {rule: f"grammar.{rule}" for rule in rules}
