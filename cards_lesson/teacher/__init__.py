"""For the teacher: the gradebook, and a simulated class to try it on."""

from os import PathLike
from pathlib import Path

__all__ = ["assign", "gradebook", "sample_class"]


def assign() -> object:
    """Choose what to set, and get one link for it."""
    from cards_lesson.teacher.pages.assigning import Assigning
    from cards_lesson.widgets.cells import _mount

    return _mount(Assigning())


def gradebook() -> object:
    """Drop hand-ins, and see the marks and what to reteach."""
    from cards_lesson.teacher.pages.gradebook import GradebookPage
    from cards_lesson.widgets.cells import _mount

    return _mount(GradebookPage())


def sample_class(folder: str | PathLike[str], students: int = 30, seed: int = 1) -> list[Path]:
    """Write one hand-in for each simulated student, and give their paths. Every name says "(simulated)"."""
    from cards_lesson.teacher.grading import sample

    return sample.write(Path(folder).expanduser(), students, seed)
