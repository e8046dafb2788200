"""Lessons, practice, quizzes, review and assignments: the calls in cells."""

# The course asks every kind of question, and importing a kind's module enters it in KINDS.
from cards_lesson import games  # noqa: F401
from cards_lesson.questions import card_names, own, spanish  # noqa: F401
