"""Reads a teacher's own quiz from a spreadsheet, or says which row is at fault, why, and what to do."""

import re
from dataclasses import dataclass
from pathlib import Path

from cards_lesson.cards.card import Cards
from cards_lesson.files import archives, sheets
from cards_lesson.files.quizzes import cells, headings
from cards_lesson.files.quizzes.headings import Headings, letter
from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.own import MOST_CARDS, MOST_QUESTIONS, Own, likeness, tidy

MOST_ACCEPTED = 10

_NOT_SHEETS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf", b"<!DOCTYPE", b"<html")
_Kinds = dict[tuple[int, int], sheets.Kind]


@dataclass(frozen=True)
class QuizSheet:
    """`questions` are keyed by the row's number in the spreadsheet. `notes` say what was passed over."""

    questions: dict[int, Own]
    notes: list[Message]


def open_sheet(path: Path) -> QuizSheet:
    try:
        with path.expanduser().open("rb") as file:
            return read_sheet(file.read(archives.MOST_FILE_BYTES + 1))
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        why = Message("gradebook.no_such_file" if missing else "sheet.not_opened", file=str(path))
        raise Refusal(why) from error


def read_sheet(content: bytes) -> QuizSheet:
    if content.startswith(_NOT_SHEETS) or (archives.is_zip(content) and b"xl/" not in content):
        raise Refusal(Message("sheet.not_a_sheet"))
    if len(content) > archives.MOST_FILE_BYTES:
        raise Refusal(Message("sheet.too_large"))
    sheet, columns = _quiz_tab(_tabs(content))
    kinds = sheets.kinds(content, sheet)
    questions: dict[int, Own] = {}
    notes = [
        Message("sheet.unused", column=letter(column), text=tidy(text))
        for column, text in columns.unused.items()
    ]
    for place in range(columns.row + 1, len(sheet.rows)):
        row = _Row(sheet, place, columns, kinds)
        if row.is_blank_or_headings():
            continue
        if len(questions) == MOST_QUESTIONS:
            raise row.refusal(Message("sheet.many_questions", most=MOST_QUESTIONS))
        questions[row.number] = question = row.question()
        if question.wrong and len(question.accepted) > 1:
            notes.append(Message("sheet.first_only", row=row.number, text=question.accepted[0]))
    if not questions:
        raise Refusal(Message("sheet.no_questions", row=columns.row + 1))
    return QuizSheet(questions, notes)


def understood(question: Own) -> list[Message]:
    """A question's answers and explanation, for its author to check."""
    right, wrong = (
        [Message("sheet.quoted", text=text) for text in texts]
        for texts in (question.accepted, question.wrong)
    )
    lines = (
        [Message("sheet.right", text=right[0]), Message("sheet.wrong", texts=wrong)]
        if wrong
        else [Message("sheet.typed", texts=right)]
    )
    return (
        [*lines, Message("sheet.explanation", text=question.explanation)] if question.explanation else lines
    )


def _tabs(content: bytes) -> list[sheets.Sheet]:
    """Answers with | and sentences with commas can outvote the true delimiter, so the headings decide."""
    tabs = [tab for tab in sheets.read(content) if not tab.hidden]
    if tabs and tabs[0].delimiter and headings.heading_row(tabs[0]) is None:
        return [sheets.read(content, delimiter)[0] for delimiter in ",;\t"]
    return tabs


def _quiz_tab(tabs: list[sheets.Sheet]) -> tuple[sheets.Sheet, Headings]:
    if not any(cell.strip() for tab in tabs for row in tab.rows for cell in row):
        raise Refusal(Message("sheet.empty"))
    headed = [(tab, row) for tab in tabs if (row := headings.heading_row(tab)) is not None]
    if not headed:
        raise Refusal(Message("sheet.no_headings"))
    quizzes = [
        (tab, row)
        for tab, row in headed
        if {"question", "answer"} <= set(map(headings.role_of, tab.rows[row]))
        and any(map(any, tab.rows[row + 1 :]))
    ]
    if len(quizzes) > 1:
        raise Refusal(Message("sheet.many_tabs", tabs=[tidy(tab.tab) for tab, _ in quizzes]))
    tab, row = (quizzes or headed)[0]
    return tab, headings.columns(tab, row)


class _Row:
    def __init__(self, sheet: sheets.Sheet, place: int, columns: Headings, kinds: _Kinds) -> None:
        self.number = place + 1
        self._sheet = sheet
        self._columns = columns
        self._kinds = {column: kinds.get((place, column)) for column in columns.roles}
        # An unheaded column on the left numbers the rows.
        self._cells = {
            column: text
            for column, text in enumerate(map(tidy, sheet.rows[place]))
            if text and column >= min(columns.roles) and column not in columns.unused
        }
        for column, kind in self._kinds.items():
            # Excel keeps no trace of the language in which VERDADERO was typed.
            if kind == "boolean" and column in self._cells:
                self._cells[column] = Message(f"sheet.{self._cells[column].lower()}").text(columns.lang)

    def is_blank_or_headings(self) -> bool:
        roles = {column: headings.role_of(text) for column, text in self._cells.items()}
        return not self._cells or roles == self._columns.roles

    def refusal(self, cause: Message, column: int | None = None) -> Refusal:
        if column is None:
            return Refusal(Message("sheet.in_row", row=self.number, cause=cause))
        return Refusal(Message("sheet.in_cell", row=self.number, column=letter(column), cause=cause))

    def question(self) -> Own:
        self._check_cells()
        if not self._text("question"):
            raise self._refusal_in("question", Message("sheet.no_question"))
        accepted = self._accepted()
        wrong = self._wrong(accepted)
        if not wrong and (untypable := [answer for answer in accepted if not words_in(answer)]):
            raise self._refusal_in("answer", Message("sheet.untypable", text=untypable[0]))
        return Own(self._text("question"), accepted, wrong, self._cards(), self._text("explanation"))

    def _check_cells(self) -> None:
        delimiter, width = self._sheet.delimiter, len(self._columns.roles)
        for column, text in enumerate(self._sheet.rows[self.number - 1]):
            if cells.holds_rows(text, delimiter, width):
                raise self.refusal(Message("sheet.open_quote"), column)
        for column in sorted({*self._cells, *self._kinds}):
            text = self._cells.get(column, "")
            if column not in self._columns.roles:
                raise self.refusal(Message("sheet.unheaded", text=text[:60]), column)
            if fault := cells.fault(text, self._kinds[column], in_csv=bool(delimiter)):
                raise self.refusal(fault, column)

    def _text(self, role: str) -> str:
        return "".join(self._cells.get(column, "") for column in self._columns.of(role))

    def _refusal_in(self, role: str, cause: Message) -> Refusal:
        return self.refusal(cause, self._columns.of(role)[0])

    def _accepted(self) -> tuple[str, ...]:
        accepted = tuple(dict.fromkeys(filter(None, map(str.strip, self._text("answer").split("|")))))
        if not accepted:
            raise self._refusal_in("answer", Message("sheet.no_answer"))
        if len(accepted) > MOST_ACCEPTED:
            raise self._refusal_in("answer", Message("sheet.many_answers", most=MOST_ACCEPTED))
        return accepted

    def _wrong(self, accepted: tuple[str, ...]) -> tuple[str, ...]:
        wrong: list[str] = []
        for column in filter(self._cells.__contains__, self._columns.of("wrong")):
            text = self._cells[column]
            if likeness(text) in map(likeness, accepted):
                raise self.refusal(Message("sheet.right_and_wrong", text=text), column)
            if likeness(text) in map(likeness, wrong):
                raise self.refusal(Message("sheet.wrong_twice", text=text), column)
            if "|" in text:
                raise self.refusal(Message("sheet.bar_in_wrong"), column)
            wrong.append(text)
        return tuple(wrong)

    def _cards(self) -> Cards:
        text = self._text("cards")
        if re.search(r"\b(10|[2-9AJQK])\?", text, re.IGNORECASE):
            raise self._refusal_in("cards", Message("sheet.suits_lost", text=text[:60]))
        try:
            cards = parse_cards(text, self._columns.lang)
        except Refusal as refusal:
            raise self._refusal_in("cards", refusal.message) from refusal
        if len(cards) > MOST_CARDS:
            raise self._refusal_in("cards", Message("sheet.many_cards", count=len(cards), most=MOST_CARDS))
        return cards
