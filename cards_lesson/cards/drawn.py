"""Lets a thing of the rules draw itself in a notebook, with no screen code beside the rules."""

from importlib import import_module


class Drawn:
    __slots__ = ()

    def _repr_html_(self) -> str:
        # By name, since drawing needs the games' boards, which the rules must not load.
        return str(import_module("cards_lesson.course.drawing").as_html(self))
