from base64 import b64decode

from cards_lesson.records.journal import Journal
from cards_lesson.teacher.grading.sample import wrong_answers
from cards_lesson.teacher.pages.exports import ExportsPage
from cards_lesson.teacher.pages.own_quiz import OwnQuizPage
from cards_lesson.ui.blocks import Projector
from tests.activities.student import blocks, box, feedback, offered, press, send, upload, words
from tests.teacher.quiz_sheets import CLEAN


def drop(page, content, name="unit.csv"):
    send(page, "kind", "sheet")
    upload(page, content, name)
    send(page, "sheet")
    return page


def texts(page):
    return [words(block["text"]) for block in blocks(page.view(), "Text")]


def downloaded(page):
    (block,) = blocks(page.view(), "Download")
    return block["name"], b64decode(block["content"])


WORDS = "Unit 3: Food\nel pan - bread\nla leche - milk\nel queso - cheese\ncomer - to eat\nbeber - to drink"


def pasted(kind, text, **settings):
    page = OwnQuizPage(**settings)
    send(page, "kind", kind)
    send(page, "read", typed={kind: text})
    return page


def test_a_word_list_is_set_with_its_flashcards_and_its_quiz():
    drafts = []
    press(pasted("words", WORDS, on_assign=drafts.append), "Set as homework")
    (draft,) = drafts
    assert (draft.id, draft.title, draft.scheme, draft.as_written) == ("", "Unit 3: Food", "first", True)
    assert draft.words[0] == ("el pan", "bread")
    assert (draft.own[0].question, draft.own[0].accepted) == ("¿Cómo se dice «bread»?", ("el pan",))


def test_a_dialogue_is_set_alone_or_before_the_open_questions():
    drafts = []
    page = pasted("questions", "¿Qué come Ana?", on_assign=drafts.append)
    send(page, "kind", "dialogue")
    send(page, "read", typed={"dialogue": "Ana: Como pan."})
    send(page, "assign", typed={"own-title": "El pan"})
    send(page, "ask-after", "questions")
    send(page, "assign")
    assert [(each.title, each.dialogue, len(each.own), each.scheme) for each in drafts] == [
        ("El pan", ("Ana: Como pan.",), 0, "done"),
        ("El pan", ("Ana: Como pan.",), 1, "done"),
    ]


def test_text_that_was_changed_is_shown_again_before_it_is_set():
    drafts = []
    page = pasted("words", WORDS, on_assign=drafts.append)
    send(page, "assign", typed={"words": "el sol - the sun"})
    assert drafts == []
    send(page, "assign", typed={"words": "el sol - the sun"})
    assert drafts[0].words == (("el sol", "the sun"),)


def test_pasted_text_outlasts_a_refusal_a_trial_and_another_choice():
    page = pasted("words", WORDS + "\nla sal")
    assert feedback(page)[1].startswith("Line 7: “la sal” needs a dash")
    assert box(page, "words") == WORDS + "\nla sal"
    send(page, "read", typed={"words": WORDS})
    for trial in ("flashcards", "try"):
        send(page, trial)
        press(page, "Stop")
    send(page, "kind", "exports", typed={"words": WORDS + "\nla sal - salt"})
    send(page, "kind", "words")
    assert box(page, "words") == WORDS + "\nla sal - salt"


def test_a_team_game_of_the_words_is_the_whole_page_and_outlasts_a_reload():
    journal = Journal()
    page = pasted("words", WORDS, journal=journal)
    press(page, "Team game")
    press(page, "3")
    assert isinstance(page.draw(), Projector)
    assert [text[0] for text in texts(page) if text[0] in "ABCDE" and not text[1].isalpha()] == list("ABCD")
    assert texts(OwnQuizPage(journal)) == texts(page)


def test_the_template_comes_in_the_pages_language_and_can_be_dropped_back():
    page = OwnQuizPage()
    send(page, "kind", "sheet")
    send(page, "template", lang="es")
    name, content = downloaded(page)
    assert name == "mi-prueba.xlsx"
    assert "¿Qué forman estas cartas?" in texts(drop(page, content, name))


def test_a_refused_sheet_takes_the_place_of_the_one_before():
    page = drop(OwnQuizPage(), CLEAN)
    assert "Question 4 · row 5" in texts(page)
    drop(page, b"question,answer\nQ,\n", "new.csv")
    tone, said = feedback(page)
    assert tone == "wrong"
    assert said.startswith("new.csv needs a change. Row 2, column B.")
    assert offered(page) == {"kind", "template"}


def test_a_teacher_takes_the_quiz_as_a_student_and_then_exports_it():
    page = drop(OwnQuizPage(), CLEAN)
    send(page, "try")
    send(page, "answer", wrong_answers(page._trial.asking.question)[0])
    send(page, "next")
    assert feedback(page)[0] == "wrong"
    for answer in ("una escalera", "14", "Palo", "False"):
        send(
            page, *(["answer", answer] if "answer" in offered(page) else ["check"]), typed={"answer": answer}
        )
        assert feedback(page)[0] == "right"
        send(page, "stop" if answer == "False" else "next")
    send(page, "gift")
    name, content = downloaded(page)
    assert (name, content.count(b"::unit 00")) == ("unit-moodle.txt", 4)


def test_the_exports_follow_the_chosen_lessons_and_the_language():
    page = ExportsPage()
    send(page, "lesson", "comodines")
    send(page, "quizlet")
    assert words(blocks(page.view(), "Copy")[0]["content"]).startswith("el comodín\tjoker\n")
    send(page, "anki", lang="es")
    assert "nunca\tnever\tcomodines" in downloaded(page)[1].decode()
    send(page, "lesson", "")
    send(page, "moodle")
    assert downloaded(page)[1].count(b"$CATEGORY") > 1


def test_a_lesson_with_no_quiz_gives_no_empty_file():
    page = ExportsPage()
    send(page, "lesson", "jugar-a-la-loba")
    send(page, "moodle")
    assert "no quiz" in feedback(page)[1]
    assert blocks(page.view(), "Download") == []


def test_each_fault_of_a_sheet_has_a_line_of_its_own():
    page = drop(OwnQuizPage(), b"question,answer\nQ,\n,a\n")
    first, second = (words(block["text"]) for block in blocks(page.view(), "Feedback"))
    assert "Row 2, column B" in first
    assert second.startswith("Row 3, column A")


def test_the_trial_marks_the_key_as_written():
    page = drop(OwnQuizPage(), b"question,answer\nI write a letter,Escribo una carta\n")
    send(page, "try")
    send(page, "check", typed={"answer": "Escribo un naipe"})
    assert feedback(page)[0] == "wrong"


def test_both_pages_export_to_a_game_and_say_what_was_left_out():
    for page, name in ((drop(OwnQuizPage(), CLEAN), "unit"), (ExportsPage(), "la-loba")):
        for tool, suffix in (("kahoot", "xlsx"), ("blooket", "csv")):
            send(page, tool)
            assert downloaded(page)[0] == f"{name}-{tool}.{suffix}"
            assert any("typed answer" in text for text in texts(page))


def test_a_quiz_that_is_all_typed_gives_a_game_no_empty_file():
    page = drop(OwnQuizPage(), b"question,answer\nQ,a\n")
    send(page, "kahoot")
    assert blocks(page.view(), "Download") == []
    assert any("no file was made" in text for text in texts(page))
