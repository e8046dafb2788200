"""From an uploaded sheet, through a student's answers, to the gradebook."""

from playwright.sync_api import expect

from tests.browser.student import panel_with

SHEET = """question,cards,answer,wrong 1,wrong 2,wrong 3,explanation
¿Qué es <b>esto</b>?,5d 5h 5c,una pierna,una escalera,nada,,Tres palos.
How do you say joker?,,el comodín|comodín,,,,
"""


def test_a_teachers_own_quiz_is_assigned_answered_and_marked(student_visit, tmp_path):
    (sheet := tmp_path / "quiz.csv").write_text(SHEET, encoding="utf-8")
    page = student_visit("teacher/assignment", reduced_motion="reduce")
    form = panel_with(page, ".cl-assigning")
    expect(form.widget).to_have_attribute("data-rev", "1")
    form.press("lessons", "piernas")
    form.press("count", "5")
    form.answered(lambda: form.find('[type="file"]').set_input_files(sheet))
    form.find('[name="title"]').fill("Semana 1")
    with page.expect_download() as download:
        form.press("make")
    download.value.save_as(copy := tmp_path / "copy.txt")
    link = form.find('[name="for_all"]').input_value()
    folder, ending = page.url.split("teacher/assignment")

    page.goto(link if ending == ".html" else f"{folder}tarea.ipynb#{link}")
    task = panel_with(page, ".cl-task")
    for number in range(1, 6):
        expect(task.find(".cl-head")).to_contain_text(f"{number} of 7")
        task.miss_then_solve()
        task.press("next")
    page.reload()
    expect(task.title).to_have_text("¿Qué es <b>esto</b>?")
    task.press("answer", "una pierna")
    task.press("next")
    task.type("Comodín")
    task.press("next")
    task.find('[name="name"]').fill("Ana Muñoz")
    with page.expect_download() as download:
        task.press("file")
    download.value.save_as(work := tmp_path / "work.txt")

    page.goto(f"{folder}teacher/gradebook{ending}")
    book = panel_with(page, ".cl-gradebook")
    book.answered(lambda: book.find('[type="file"]').set_input_files([work, copy]))
    expect(book.find("tr").filter(has_text="Ana Muñoz").first.locator("td")).to_have_text(["29", "0", "100"])
