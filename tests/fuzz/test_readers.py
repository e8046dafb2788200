"""Every reader gives a result that can be used, or a refusal that can be shown.

FUZZ_TIMES multiplies the number of cases, and FUZZ_SEED picks other ones.
"""

import base64
import json
import os
import zlib
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from cards_lesson.course import syllabus
from cards_lesson.course.assignments import google_form, reporting, supports_code
from cards_lesson.course.assignments.code import VERSION, read_code, to_code
from cards_lesson.course.assignments.page import AssignmentPage
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.homework.home import Home
from cards_lesson.course.homework.review import Review
from cards_lesson.course.navigation import TopBar
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.reflection import Reflection
from cards_lesson.course.teaching.session import Teaching
from cards_lesson.files.quizzes.reading import read_sheet
from cards_lesson.games import GAMES
from cards_lesson.language.answers import check_answer
from cards_lesson.language.grammar.check import check_sentence
from cards_lesson.language.messages import Refusal
from cards_lesson.language.numbers import in_spanish, read_number
from cards_lesson.language.reading import parse_cards
from cards_lesson.language.sentences import understand
from cards_lesson.progress import teaching
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import marked
from cards_lesson.records import entry, hand_in
from cards_lesson.records.journal import Journal
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import read_move
from cards_lesson.rules.verdict import IllegalMove
from cards_lesson.table import settings
from cards_lesson.table.settings import Settings
from cards_lesson.teacher.exporting.questions import own_gift
from cards_lesson.teacher.grading import intake, report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.pages.assigning import Assigning, student_page
from cards_lesson.teacher.pages.gradebook import GradebookPage
from cards_lesson.teacher.pages.own_quiz import OwnQuizPage
from cards_lesson.teacher.projector.caller import Caller
from cards_lesson.teacher.projector.team_page import TeamGamePage
from cards_lesson.teacher.remembering import desk_file
from tests.activities.student import blocks, box, offered, press, send, solve, upload
from tests.activities.test_assignments import SET
from tests.activities.test_course_system import FORM, Device, opened, work
from tests.fuzz import damage
from tests.teacher import classroom, quiz_sheets
from tests.teacher.test_sheet_formats import OLD_EXCEL, as_ods, cell, row

pytestmark = pytest.mark.slow

SEED = os.environ.get("FUZZ_SEED", "1")

CARDS = [
    "5♦ 5♥ 5♣",
    "10h, Jh, joker",
    "the queen of spades and an ace of clubs",
    "el as de picas y un comodín",
]
MOVES = ["draw", "take", "stop", "meld 4♥ 5♥ Joker", "add Joker to 1 low", "discard K♠", "play 10 of clubs"]
SENTENCES = [
    *("Robo del mazo.", "Tomo la dama de espadas del pozo", "Bajo una pierna de cincos", "Me planto"),
    *("Le agrego el comodín a la escalera de Ana", "Me toca. Ahora salgo con el 7 de tréboles"),
    *("Voy a descartar el rey de corazón", "Bajo tres cincos", "Bajo una escalera de picas"),
]
GOOD_SPANISH = [
    "Me gustan los deportes.",
    "No puedo, porque tengo que estudiar.",
    "¿Quieres jugar el sábado a las cuatro en mi casa?",
    "Mi hermana es muy alta y tiene quince años.",
    "Vamos al parque con mis amigos.",
    "Hola, me llamo Ana. ¿Cómo estás?",
    "Tito roba una carta del mazo.",
    "A mi papá no le gusta bailar, pero juega al fútbol.",
]
ANSWERS = ["el as de picas", "la reina de tréboles", "veintiún puntos", "Añado una carta al pozo.", "10"]
NUMBERS = ["24", "veinticuatro puntos.", "10 + 4 + 10 = 24", "ciento setenta"]
ROSTER = [["Last name", "First name", "ID"], ["Muñoz", "Ana", "1"], ["Xu", "Ben", "2"], ["Points", "", ""]]
QUIZ = quiz_sheets.as_workbook([quiz_sheets.HEADINGS, *quiz_sheets.QUIZ])
KEYED = [
    ["No.", "Question", "Answer 1", "Answer 2", "Answer 3", "Time limit", "Correct answer(s)"],
    ["1", "¿Qué forman?", "una escalera", "una pierna", "nada", "20", "1"],
    ["2", "How many?", "14", "16", "", "20", "B"],
    ["3", "Which are red?", "picas", "corazones", "diamantes", "20", "2,3"],
]
PASTED = {
    "words": [
        "Unit 1\n1. el perro - dog\n2. el as|as - ace\n3. nadar - to swim",
        'English,Spanish\r\nthe sun,el sol\r\ntall,"alto, alta"',
        "el sol\nthe sun\n\nla luna\nthe moon",
    ],
    "dialogue": [
        "En casa\nAna (triste): ¿Qué tal? | How are you?\nLeo:\nBien (I am well)",
        "—Hola.\n—Adiós.",
    ],
    "questions": ["Preguntas:\n1) ¿Qué comes? - What do you eat?\n2) ¿Dónde vives?\tWhere do you live?"],
}
PREFILLED = f"{FORM}?usp=pp_url&entry.11=Nombre&entry.22=work&entry.33=score"
FULL = replace(SET, count=2, teach=True, scheme="best", goal=80, as_written=True, form=f"{FORM}?entry.2=work")


def typed(examples, rng):
    return damage.words(rng.choice(examples), examples, rng)


def shown(message):
    assert message.text("en").strip() and message.text("es").strip()


def cards(rng):
    found = parse_cards(typed(CARDS, rng), rng.choice(("en", "es")))
    assert parse_cards(str(found)) == found


def moves(rng):
    move = read_move(typed(MOVES, rng))
    assert read_move(str(move)) == move
    for game in (loba.Game(2, 1), hola.Game(2, 1)):
        verdict = game.check(move)
        assert bool(verdict) == (move in game.legal_moves())
        assert verdict or verdict.message.text("es")


def sentences(rng):
    said = understand(typed(SENTENCES, rng))
    assert len(said.cards) == 1 or said.verb in ("draw", "take", "meld", "stop")
    assert said.verb in ("draw", "take", "meld", "add", "discard", "play", "stop")
    assert not said.details.remark or said.details.remark.text("es")


def own_sentences(rng):
    said = check_sentence(damage.words(rng.choice(GOOD_SPANISH), rng.sample(GOOD_SPANISH, 5), rng))
    if said.outcome == "unknown":
        raise Refusal(said.message)
    shown(said.message)
    # A student who copies the correction must not be corrected again.
    assert check_sentence(said.better).outcome in ("right", "unknown")


def answers(rng):
    right = rng.choice(ANSWERS)
    # A teacher's own answer can be anything too.
    accepted = [right, damage.text(right, rng)]
    answer = check_answer(damage.words(rng.choice(accepted), ANSWERS, rng), accepted)
    if not answer:
        raise Refusal(answer.message)


def numbers(rng):
    given = typed(NUMBERS, rng)
    try:
        number = read_number(given)
    except ValueError as error:
        assert error.args == (given,)
        return "refused"
    assert number >= 0 and (number > 999 or read_number(in_spanish(number)) == number)
    return None


def deal_codes(rng):
    code = settings.read_code(damage.text("4 bc-df", rng), loba.PLAYERS)
    assert Settings("loba", ("easy",) * int(code[0])).new_match(GAMES["loba"], code).players == int(code[0])


def site_addresses(rng):
    page = student_page(damage.text("https://school.example:80/es/teacher/assignment.html?a#b", rng))
    assert page.lower().startswith("http") and page.endswith("/tarea.html") and "#" not in page


def form_links(rng):
    form = google_form.read(damage.text(PREFILLED, rng))
    assert google_form.read(form) == form
    filled = google_form.filled(form, work="a&b")
    assert filled.startswith("https://docs.google.com/forms/") and filled.endswith("=a%26b")


def _edited_code(given, rng):
    packed = to_code(given).partition("-")[2][:-1].upper()
    inside = json.loads(zlib.decompress(base64.b32decode(packed + "=" * (-len(packed) % 8))))
    if rng.random() < 0.5:
        name = rng.choice(list(inside))
        inside[name] = damage.data(inside[name], rng)
    else:
        inside = damage.data(inside, rng)
    packed = zlib.compress(json.dumps(inside).encode())
    return f"tarea{rng.randint(1, VERSION)}-{base64.b32encode(packed).decode().rstrip('=')}0"


def assignment_codes(rng):
    given = replace(FULL, game="hola", house_rules=("winner_draws_first",), supported=True, focus="rules")
    given = replace(given, words=(("el as", "ace"),), dialogue=("Ana: ¡Hola! | Hi!",))
    if rng.random() < 0.3:
        assert read_code(damage.text(to_code(given), rng)) == given
        return
    code = _edited_code(given, rng)
    found = read_code(code)
    assert read_code(to_code(found)) == found
    page = AssignmentPage(rng, Journal())
    send(page, "open", typed={"code": code})
    while page.views() and page.task.stage == "studying":
        for do in ("flip", "knew", "tell", "studied"):
            send(page, do)
    while page.views() and page.task.stage == "questions":
        send(page, "hint")
        page.asking = page.task.asking
        solve(page)
        assert page.views() and page.task.asking.solved
        send(page, "next")


def teachers_copies(rng):
    site, code = "https://school.example/es/tarea.html?lang=es#", to_code(FULL)
    copy = rng.choice((damage.text(site, rng) + code, site + _edited_code(FULL, rng)))
    page = Assigning()
    send(page, "address", typed={"address": "https://school.example/teacher/assignment.html"})
    upload(page, copy.encode(rng.choice(("utf-8", "utf-16"))))
    send(page, "own")
    if page.refusal:
        send(page, "teach", "True")
        send(page, "make")
        assert box(page, "for_all")
        return "refused"
    assert read_code(box(page, "for_all")) == replace(read_code(copy), supported=False)
    for do in ("try", "stop", "another", "make"):
        send(page, do)
        assert page.views()
    return None


def pasted_text(rng):
    kind, page = rng.choice(list(PASTED)), OwnQuizPage(on_assign=(drafts := []).append)
    send(page, "kind", kind)
    send(page, "read", typed={kind: damage.text(rng.choice(PASTED[kind]), rng)})
    if "assign" not in offered(page):
        assert blocks(page.view(), "Feedback")[0]["tone"] == "wrong" and page.views()
        return "refused"
    send(page, "assign")
    made = replace(drafts[0], id="1")
    assert read_code(to_code(made)) == made
    for do in ("flashcards", "story", "try", "teams"):
        send(page, do)
        assert page.views()
        send(page, "stop", "early")
    return None


def supports_codes(rng):
    found = supports_code.read_code(damage.text("https://school.example/tarea.html#apoyos1-cwar0", rng))
    assert found is None or supports_code.read_code(supports_code.to_code(found)) == found


def _quiz_sheet(content):
    questions = tuple(read_sheet(content).questions.values())
    assert all(question.mark(question.solution()).right for question in questions)
    assert own_gift("quiz", questions, "en")
    page = Assigning()
    upload(page, content)
    send(page, "own")
    send(page, "make")
    assert read_code(blocks(page.view(), "TextBox")[0]["value"]).own == questions


def quiz_csv(rng):
    saved = rng.choice(",;\t"), rng.choice(("utf-8", "utf-8-sig", "utf-16"))
    _quiz_sheet(damage.text(quiz_sheets.as_text([quiz_sheets.HEADINGS, *quiz_sheets.QUIZ], *saved), rng))


def quiz_xlsx(rng):
    _quiz_sheet(rng.choice((damage.text, damage.inside_workbook, damage.inside_workbook))(QUIZ, rng))


@cache
def _ods():
    rows = [quiz_sheets.HEADINGS, *quiz_sheets.QUIZ]
    padding = cell(numbercolumnsrepeated=1000)
    number = cell("7", valuetype="float", value=7)
    return as_ods(*(row(*map(cell, each), padding) for each in rows), row(cell("3 + 4?"), cell(), number))


def quiz_ods(rng):
    _quiz_sheet(rng.choice((damage.in_place, damage.inside_workbook, damage.inside_workbook))(_ods(), rng))


def quiz_xls(rng):
    _quiz_sheet(damage.in_place(OLD_EXCEL, rng))


def quiz_with_a_key(rng):
    rows = [list(each) for each in KEYED]
    for cells in rng.choices(rows, k=rng.randint(1, 2)):
        place = rng.randrange(len(cells))
        cells[place] = rng.choice((damage.text(cells[place], rng), rng.choice(rng.choice(KEYED)), ""))
    _quiz_sheet(quiz_sheets.as_text(rows))


@cache
def ana():
    return classroom.hand_in("Ana Muñoz", [classroom.record("name", name="Ana Muñoz", period="")])


def _taken_in(name, content):
    found = intake.read(name, content)
    assert all(each.hand_in == ana() for each in found.received)
    if not (found.received or found.rosters):
        shown(found.unread[0].where)
        raise Refusal(found.unread[0].why)
    return found


def rosters(rng):
    content = rng.choice((
        lambda: damage.text(quiz_sheets.as_text(ROSTER, rng.choice(",;\t")), rng),
        lambda: damage.inside_workbook(classroom.workbook(ROSTER), rng),
    ))()  # fmt: skip
    book = Book()
    book.add(intake.read("ana", hand_in.to_file(ana())), _taken_in("roster", content))
    (roster,) = book.rosters.values()
    _, given_back = report.marked_roster(book, roster, "en")
    (again,) = intake.read("roster", given_back).rosters
    assert len(again.students) >= len(roster.students)


def hand_ins(rng):
    assert hand_in.read(damage.text(hand_in.to_file(ana()), rng)) == [ana()]


def archives(rng):
    work = hand_in.to_file(ana())
    inner = classroom.zipped({"word/document.xml": b"<w:t>" + work + b"</w:t>"})
    files = rng.choice(({"Año/a.txt": work}, {"a.docx": inner}, {"a.zip": damage.text(inner, rng)}))
    _taken_in("class.zip", damage.text(classroom.zipped(files, rng.choice((0, 8))), rng))


@cache
def _documents():
    work = hand_in.to_text(ana())
    rtf = "{\\rtf1\\ansi\\ansicpg1252{\\fonttbl\\f0 Arial;}\\f0 Mu\\'f1oz \\u241? " + work + "\\par}"
    return classroom.pdf(work), classroom.email(work), classroom.email("Hola", work.encode()), rtf.encode()


def documents(rng):
    _taken_in("work", rng.choice((damage.text, damage.in_place))(rng.choice(_documents()), rng))


def stored_entries(rng):
    (record,) = ana().records
    line = entry.to_line("first", record)
    found = list(entry.within(damage.text(line * 2, rng)))
    assert all(each == ("first", record) for each in found)
    return None if found else "refused"


@cache
def _other_records():
    return [
        *ana().records,
        classroom.record("finished", quiz="piernas", run="1"),
        classroom.record("reflection", who="friend", used="Roba", hard="Jokers", different="Nothing"),
        classroom.record("written", box="hard", text="El comodín"),
        classroom.record("assignment-shared", id=SET.id),
        classroom.record("game-end", id="1", game="loba", over=True, assignment=SET.id),
        classroom.record("assignment", id=SET.id, title=SET.title, supported=False),
        classroom.record("assignment-code", code=to_code(SET), title=SET.title),
    ]


def _edited_hand_in(rng):
    """Its checksum holds, but one of its records is not as the kit wrote it."""
    source = rng.choice(("quiz/piernas", "practice/piernas", SET.source))
    tries = classroom.tries(source, rng.choice(syllabus.recipes()), miss=rng.random() < 0.7)[:1]
    asked = {name: value for name, value in tries[0].data.items() if name not in ("answer", "tries")}
    shown = classroom.record("shown", **asked | {"n": rng.choice((0, 1)), "hints": 1})
    records = [*_other_records(), shown, *tries]
    place = rng.choice((-1, -1, -1, -2, -2, rng.randrange(len(records))))
    edited = damage.data(records[place].data, rng)
    records[place] = replace(records[place], data=edited if isinstance(edited, dict) else {})
    return hand_in.to_file(classroom.hand_in("Ana Muñoz", records))


def edited_work_in_the_gradebook(rng):
    page = GradebookPage()
    upload(page, _edited_hand_in(rng))
    upload(page, to_code(SET).encode())
    for do, value in (
        ("files", ""),
        ("tab", "sentences"),
        ("tab", "reteach"),
        ("project", "0"),
        ("reveal", ""),
        ("back", ""),
        ("tab", "skills"),
        ("more", ""),
        ("tab", "effort"),
        ("tab", "class"),
    ):
        send(page, do, value)
        assert page.views()
    press(page, "Ana Muñoz")
    assert page.views()
    assert report.as_csv(page.book, "es")
    (student,) = page.book.students
    return "refused" if student.work.unmarked else None


@cache
def _saved_classes():
    return (Path(__file__).parents[1] / "teacher" / "classes-version-1.txt").read_bytes()


def saved_classes(rng):
    """Half are damaged, and half have a record that was edited and given a new checksum."""
    content, page = damage.text(_saved_classes(), rng), GradebookPage()
    if rng.random() < 0.5:
        entries = desk_file.read(_saved_classes())
        log, record = entries[place := rng.randrange(len(entries))]
        edited = damage.data(record.data, rng)
        entries[place] = log, replace(record, data=edited if isinstance(edited, dict) else {})
        content = desk_file.write(entries)
    upload(page, content)
    for do, value in (("files", ""), ("remember", ""), ("tab", "check"), ("tab", "import")):
        send(page, do, value)
        assert page.views()
    return None if page.book.students else "refused"


def edited_work_brought_back(rng):
    journal = Journal()
    desk = HandingIn(journal)
    send(desk, "restoring")
    upload(desk, _edited_hand_in(rng))
    send(desk, "restore")
    send(desk, "summary", typed={"name": "Ana"})
    quiz = Quiz("piernas", rng, journal)
    others = Practice("piernas", rng, journal), AssignmentPage(rng, journal), Review(rng, journal)
    for page in (desk, TopBar("inicio", journal), Home(journal), Reflection(journal), quiz, *others):
        assert page.views()
    for page, do in (*[(quiz, "hint")] * 3, (others[-1], "review")):
        send(page, do)
        assert page.views()
    return None if any(map(marked, journal.records())) else "refused"


def _teaching(assignment):
    moves = [getattr(step, "move", "") for step in teaching.ROUND.steps] + [""] * len(teaching.ROUND.check)
    return [
        classroom.record("teaching", run="r", assignment=assignment, name="Leo", who="friend"),
        *(classroom.record("taught", run="r", n=n, unaided=True, move=move) for n, move in enumerate(moves)),
        classroom.record("written", box=f"sentences-{assignment}", text="Juego con Leo."),
    ]


def edited_teaching(rng):
    assignment = rng.choice(("", FULL.id))
    edited = damage.one_of(_teaching(assignment)[: rng.choice((None, rng.randint(1, teaching.STEPS)))], rng)
    records = [*ana().records, classroom.record("assignment", id=FULL.id, title=""), *edited]
    page = GradebookPage()
    upload(page, hand_in.to_file(classroom.hand_in("Ana Muñoz", records)))
    upload(page, to_code(FULL).encode())
    send(page, "files")
    for tab in ("teaching", "marks", "skills", "effort", "check", "import", "files", "reteach"):
        send(page, "tab", tab)
        assert page.views()
    assert report.as_xlsx(page.book, "es")
    journal = Journal()
    journal.bring(records)
    lesson = Teaching(journal)
    send(lesson, "take")
    assert lesson.views()
    return None if teaching.rounds(Ledger(records), assignment) else "refused"


@cache
def _reported(scheme):
    """With no scheme, it is the whole course."""
    given = replace(FULL, scheme=scheme) if scheme else None
    device = Device(given)
    work(opened(given or FULL, device.store), "101")
    device.store.append("s1", [*_teaching(FULL.id)[:3], *_other_records()[:2]], lambda problem: None)
    return given, device.report()["kept"]


def kept_by_a_course_system(rng):
    given, kept = _reported(rng.choice(("best", "first", "done", "")))
    if rng.random() < 0.2:
        kept = damage.text(kept, rng)
    else:
        records = damage.one_of(hand_in.read(kept)[0].records, rng)
        kept = hand_in.to_text(classroom.hand_in("", records))
    device = Device(given, {"mark": 0, "kept": kept})
    mark = json.loads(device.store.report())["mark"]
    assert 0 <= (mark or 0) <= 100
    assert opened(given or FULL, device.store).views()
    return "refused" if mark is None else None


def carried_marks(rng):
    given = rng.choice([None, *(replace(FULL, scheme=each) for each in ("best", "first", "done"))])
    earned = {"source": FULL.source, "run": "r", "earned": [[0, True], [1, False]]}
    summary = earned if given else {"shares": {"piernas": 50, rng.choice(("escaleras", "x")): 100}}
    records = damage.one_of([classroom.record("carried", **summary)], rng)
    told = reporting.report(given, records)
    assert 0 <= (told.mark or 0) <= 100 and not told.complete and hand_in.read(told.kept)
    return "refused" if told.mark is None else None


@cache
def _class_game(kind):
    page = kind(Random(1), journal := Journal())
    for do, value in (("hands", "5"), ("start", ""), ("next", ""), ("point", "0")):
        send(page, do, value)
    start, *_, state = (each for each in journal.records() if each.type in ("class-game", "class-state"))
    return start, state


def edited_class_games(rng):
    kind, journal = rng.choice((TeamGamePage, TeamGamePage, Caller)), Journal()
    start, state = damage.one_of(_class_game(kind), rng)
    if rng.random() < 0.3:
        start = replace(start, data=start.data | {"teams": damage.data(4, rng)})
    journal.bring([start, state])
    page = kind(rng, journal)
    if "start" in offered(page):
        return "refused"
    for do in ("back", "check", "undo", *["next"] * 10, "leave", "end"):
        send(page, do, typed={"board": "1"})
        assert page.views()
    return None


READERS = {
    cards: 2000,
    moves: 1000,
    sentences: 500,
    own_sentences: 500,
    answers: 1000,
    numbers: 1000,
    deal_codes: 500,
    site_addresses: 500,
    form_links: 1000,
    assignment_codes: 300,
    teachers_copies: 30,
    pasted_text: 600,
    supports_codes: 500,
    quiz_csv: 200,
    quiz_xlsx: 60,
    quiz_ods: 40,
    quiz_xls: 60,
    quiz_with_a_key: 60,
    rosters: 100,
    hand_ins: 1000,
    archives: 500,
    documents: 150,
    stored_entries: 1000,
    edited_work_in_the_gradebook: 150,
    edited_work_brought_back: 150,
    saved_classes: 150,
    edited_teaching: 20,
    kept_by_a_course_system: 60,
    carried_marks: 300,
    edited_class_games: 60,
}


def outcome(reader, case):
    try:
        return reader(Random(f"{SEED} {case}")) or "read"
    except Refusal as refusal:
        shown(refusal.message)
    except IllegalMove as illegal:
        shown(illegal.verdict.message)
    return "refused"


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader.__name__)
def test_damaged_input_is_read_or_refused(reader, how_many):
    times = float(os.environ.get("FUZZ_TIMES", how_many(0.4, soak=1)))
    outcomes = Counter(outcome(reader, case) for case in range(round(READERS[reader] * times)))
    print(f"{reader.__name__}: {dict(outcomes)}")
    assert set(outcomes) == {"read", "refused"}
