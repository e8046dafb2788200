"""Loads what a student's pages need, for the site's snapshot. It deals nothing."""

import gc
from importlib import import_module

import cards_lesson
from cards_lesson.course import editions, syllabus
from cards_lesson.language import glossary, vocabulary
from cards_lesson.language.data_files import checksum, kit
from cards_lesson.language.messages import catalogue, catalogue_names
from cards_lesson.questions import index
from cards_lesson.questions.facts import every_fact

_MODULES = """
    hosts.pyodide records.browser_store course.cells course.homework.home course.homework.review
    course.assignments.page course.assignments.course_store table.sandbox games.loba.cells games.hola.cells
    games.loba.board games.hola.board games.hola.questions.written course.homework.handing_in
    course.own.series course.own.story
""".split()
_FOR_TEACHERS = {"exports", "gradebook", "paper", "paper_text", "pasted", "sheet", "together", "walkthrough"}


def preload() -> None:
    for module in _MODULES:
        import_module(f"cards_lesson.{module}")
    for section in ("kinds", "screens"):
        for name in index.listed(section):
            index.load(section, name)
    for name in catalogue_names() - _FOR_TEACHERS:
        catalogue(name)
    for load in (every_fact, editions.every, syllabus.lessons, glossary.meanings, vocabulary.by_lesson):
        load()
    syllabus.content("practice")
    checksum(cards_lesson.__path__[0])
    vocabulary.meaning("carta")
    # A snapshot cannot hold an open file.
    kit.cache_clear()
    gc.collect()
    # No later search for garbage need go through all of this again.
    gc.freeze()
