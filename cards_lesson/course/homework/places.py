"""The tabs at the foot of Inicio."""

from cards_lesson.course import syllabus
from cards_lesson.language.messages import Message
from cards_lesson.ui.blocks import Place, Places

HOME, ASSIGNMENT = "00-inicio", "tarea"


def tabs(due: int) -> Places:
    """`due` is how many questions wait in Repaso."""
    play, review = next(each for each in syllabus.path() if each.game), syllabus.lessons()["repaso"]
    return Places(
        [
            _place(HOME, Message("course.learn")),
            _place(play.notebook, Message("course.play")),
            Place(review.notebook, review.title, Message("course.review").text("en"), due),
            _place(ASSIGNMENT, Message("course.assignment")),
        ],
        HOME,
    )


def _place(to: str, name: Message) -> Place:
    return Place(to, name, name.text("en"), 0)
