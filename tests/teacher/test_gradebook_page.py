from random import Random

import pytest

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import marked
from cards_lesson.questions.own import Own
from cards_lesson.records.hand_in import to_file
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.grading.mistakes import Mistake
from cards_lesson.teacher.pages.gradebook import GradebookPage
from cards_lesson.teacher.pages.reteach import Reteach
from cards_lesson.teacher.projector.mistake_slides import MistakeSlides
from cards_lesson.teacher.projector.team_game import TeamGame
from cards_lesson.ui.view_json import as_json
from tests.activities.student import blocks, buttons, feedback, offered, press, send, text, upload, words
from tests.teacher.classroom import hand_in, quiz, record


def drop(page, *contents):
    for place, content in enumerate(contents):
        upload(page, content, f"{place}.txt")
    send(page, "files")


def listed(mistake, lang="en"):
    return as_json(Reteach(TeamGame(Journal(), ""), Random()).tile([mistake], 0, 1), lang)


def on_the_wall(mistake, lang="en"):
    """Before its answer is shown, and after."""
    slides = MistakeSlides()
    slides.show([mistake], 0)
    hidden = as_json(slides.draw(), lang)
    slides._reveal()
    return hidden, as_json(slides.draw(), lang)


def table(page):
    """Each student's rules grade, under More."""
    press(page, "More")
    (scores,) = blocks(page.view(), "Scores")
    return {words(name): row[1] for name, row in zip(scores["names"], scores["numbers"], strict=True)}


def test_no_file_is_lost_to_a_tap_or_to_a_newer_view_while_it_arrives():
    page = GradebookPage()
    drop(page, to_file(hand_in("Ana", quiz("piernas"))))
    upload(page, to_file(hand_in("Ben", quiz("piernas"))))
    send(page, "tab", "reteach")
    page.handle({"rev": page.revision - 1, "do": "files"})
    assert list(table(page)) == ["Class average", "Ana", "Ben"]


def test_the_teacher_chooses_the_lessons_and_the_period():
    page = GradebookPage()
    periods = {"Ana": "3rd", "Ben": "Period 3", "Cy": "4"}
    drop(page, *(to_file(hand_in(name, quiz("piernas"), period)) for name, period in periods.items()))
    assert table(page) == {"Class average": 100, "Ana": 100, "Ben": 100}
    press(page, "Escaleras")
    assert table(page) == {"Class average": 50, "Ana": 50, "Ben": 50}
    press(page, "Period 4")
    assert table(page) == {"Class average": 50, "Cy": 50}


def test_the_skills_are_behind_reteach():
    page = GradebookPage()
    # Two of the four questions on making a pierna are missed, and none of the three on adding to one.
    drop(page, to_file(hand_in("Ana", quiz("piernas", miss={0, 1}))))

    def shown():
        (scores,) = blocks(page.view(), "Scores")
        return dict(zip(map(words, scores["header"][1:]), scores["numbers"][1], strict=True))

    assert (shown()["Piernas (quiz)"], "Making una pierna" in shown()) == (71, False)
    press(page, "Reteach")
    press(page, "Every skill")
    assert (shown()["Making una pierna"], "Piernas (quiz)" in shown()) == (50, False)


def test_under_a_grade_are_the_first_attempt_and_the_number_of_attempts():
    page = GradebookPage()
    works = {"Ana": quiz("piernas", miss={0, 1}) + quiz("piernas"), "Ben": quiz("piernas")}
    drop(page, *(to_file(hand_in(name, records)) for name, records in works.items()))
    press(page, "More")
    (scores,) = blocks(page.view(), "Scores")
    assert [row[-1] for row in scores["numbers"]] == [100, 100, 100]
    assert [words(row[-1]) for row in scores["asides"][1:]] == ["first 71 · 2 attempts", "1 attempt"]


def test_a_wiped_chromebook_is_joined_and_a_nickname_is_found_on_the_roster():
    page = GradebookPage()
    drop(
        page, *(to_file(hand_in("Paco", quiz(name))) for name in ("piernas", "escaleras")), b"Name\nFrank Xu"
    )
    for label in ("To check", "One student: ", "Paco", "Frank Xu"):
        press(page, label)
    assert "Nothing to check." in [words(label["text"]) for label in blocks(page.view(), "Text")]
    assert [row.name for row in page.book.matching.rows.values()] == ["Frank Xu"]


@pytest.mark.slow
def test_real_work_replaces_the_sample_class():
    page = GradebookPage()
    send(page, "sample")
    assert feedback(page)[1].startswith("30 simulated students")
    drop(page, to_file(hand_in("Ana", quiz("piernas"))))
    assert (list(table(page)), page.book.rosters) == (["Class average", "Ana"], {})


def test_a_file_that_did_not_arrive_is_listed():
    page = GradebookPage()
    page.handle({"name": "video.mov", "size": 10**9, "piece": ""})
    send(page, "files")
    assert any("video.mov: It could not" in words(text["text"]) for text in blocks(page.view(), "Text"))


def test_a_mistake_in_any_quiz_can_be_projected_with_its_answer_held_back():
    quizzes = [(name, number) for number in (2, 3) for name in editions.every()[number].quizzes]
    missed = [each for name, n in quizzes for each in Ledger(quiz(name, range(10), edition=n)).first_tries()]
    mistakes = [Mistake(1, each) for each in missed]
    for lang in ("en", "es"):
        for place, mistake in enumerate(mistakes):
            assert len(blocks(listed(mistake, lang), "Button")) == 1
            hidden, shown = on_the_wall(mistake, lang)
            # A move that is to be told is marked as part of its question.
            assert "'mark'" not in str(hidden) or missed[place].question.kind == "narrate"
            assert [bool(blocks(view, "Feedback")[0].get("text")) for view in (hidden, shown)] == [
                False,
                True,
            ]


def test_a_question_that_has_no_answer_is_not_offered_for_the_projector():
    question = {"kind": "find", "want": "pierna", "hand": "2♠ 5♦ 9♥ K♣"}
    asked = {"from": "review", "run": "r", "n": 0, "question": question, "answer": "2♠ 5♦ 9♥"}
    edited = record("answer", **asked, tries=0, hints=0, fixed=False)
    assert not marked(edited).marking.right
    page = GradebookPage()
    drop(page, to_file(hand_in("Ana", [edited])))
    press(page, "Reteach")
    assert "project" not in offered(page)


def test_a_listed_mistake_shows_the_place_that_was_tapped_and_the_right_one():
    missed = Ledger(quiz("comodines", range(9))).first_tries()
    example = next(
        each for each in missed if any(face.value for face in each.question.felt(None).piles()[0].faces)
    )
    faces = blocks(listed(Mistake(1, example)), "Face")
    marks = {face["value"]: face["mark"] for face in faces if "value" in face and "mark" in face}
    assert marks == {example.text: "wrong", example.question.solution(): "right"}


def test_one_student_under_two_spellings_can_be_joined():
    page = GradebookPage()
    drop(page, to_file(hand_in("Cris", quiz("piernas"))), to_file(hand_in("Kristina B", quiz("escaleras"))))
    for label in ("To check", "One student under two names", "Cris", "Kristina B"):
        press(page, label)
    assert table(page) == {"Class average": 100, "Kristina B": 100}


def test_work_under_a_new_name_says_whose_it_was():
    page = GradebookPage()
    names = [record("name", name=name, period="") for name in ("Bea", "ana", "Ana")]
    drop(page, to_file(hand_in("Ana", [*quiz("piernas"), *names])))
    press(page, "To check (1)")
    assert "Ana: This work was earlier under the name Bea." in text(page)


def test_a_missing_copy_is_something_to_check():
    page = GradebookPage()
    drop(page, to_file(hand_in("Ana", [record("assignment", id="a1", title="Semana 1", supported=False)])))
    assert "To check (1)" in buttons(page)
    press(page, "To check")
    assert "does not remember Semana 1" in text(page)
    assert "Nothing to check" not in text(page)


def test_a_missing_copy_is_asked_for_by_its_file_name_alone_and_its_link_will_do():
    page, made = GradebookPage(), Assignment("c0ffee", "Sábado 1", ("piernas",))
    drop(page, to_file(hand_in("Ana", [record("assignment", id=made.id, title=made.title, supported=False)])))
    assert "tarea-sabado-1-c0ff.txt" in text(page)
    assert "Choose the lessons" not in text(page)
    drop(page, f"https://school.example/tarea.html#{to_code(made)}".encode())
    assert "does not remember" not in text(page)
    assert list(table(page)) == ["Class average", "Ana"]


def test_a_mistake_shows_the_option_that_was_chosen_in_the_list_and_on_the_wall():
    question = Own("¿Qué es?", ("una pierna",), ("una escalera", "nada")).to_data()
    asked = {"from": "review", "run": "r", "n": 0, "question": question, "answer": "nada"}
    mistakes = [Mistake(1, marked(record("answer", **asked, tries=0, hints=0, fixed=False)))]
    assert "A student chose: nada" in [words(line["text"]) for line in blocks(listed(mistakes[0]), "Text")]
    options = blocks(on_the_wall(mistakes[0])[1], "Stack")
    marks = {words(each["blocks"][0]["text"]): each["tone"] for each in options if "tone" in each}
    assert marks == {"una pierna": "right", "nada": "wrong"}


def test_a_file_is_not_offered_again_once_its_marks_are_out_of_date():
    page = GradebookPage()
    drop(page, to_file(hand_in("Ben Ito", quiz("piernas"))), b"Name\nBenjamin Ito")
    press(page, "Export")
    send(page, "roster", "0")
    assert blocks(page.view(), "Download")
    for label in ("To check", "Benjamin Ito", "Export"):
        press(page, label)
    assert not blocks(page.view(), "Download")


def test_a_student_whose_file_was_removed_is_no_longer_asked_about():
    page = GradebookPage()
    drop(page, *(to_file(hand_in(name, quiz("piernas"))) for name in ("Paco", "Ana Sol")), b"Name\nFrank Xu")
    for label in ("To check", "Paco", "More", "Files"):
        press(page, label)
    send(page, "remove", "0")
    press(page, "To check")
    assert "Paco" not in text(page)


def test_a_student_whose_file_was_removed_is_joined_to_nobody():
    page = GradebookPage()
    drop(page, *(to_file(hand_in(name, quiz("piernas"))) for name in ("Ana", "Ben", "Cy")))
    for label in ("To check", "One student under two names", "Cy", "More", "Files"):
        press(page, label)
    send(page, "remove", "2")
    press(page, "To check")
    send(page, "same", "0")
    assert [student.name for student in page.book.students] == ["Ana", "Ben"]
