"""Reads a teacher's own quiz from a spreadsheet, or says which rows are at fault, why, and what to do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from cards_lesson.cards.card import Cards
from cards_lesson.files import archives, formats, sheets
from cards_lesson.files.quizzes import cells, headings, word_lists
from cards_lesson.files.quizzes.faults import Faults
from cards_lesson.files.quizzes.headings import Headings, letter
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions import own_options
from cards_lesson.questions.own import MOST_QUESTIONS, Own, visible_text
from cards_lesson.questions.own_faults import faults_in

# Quizizz's template explains each column in the row below its heading.
_INSTRUCTION = re.compile(r"Text of the question\s+\(required\)")
# Quizizz says so under "Question Type", and Blooket in a column with no heading.
_TYPED = re.compile(r"fill.in.the.blank.*|typing", re.IGNORECASE)
_ALTERNATIVES = re.compile(r"[^\W\d]\s*/\s*[^\W\d]|\(.+\)")


@dataclass(frozen=True)
class QuizSheet:
    """`questions` are keyed by the row's number in the spreadsheet. `notes` say what was passed over."""

    questions: dict[int, Own]
    notes: list[Message]


class NoSuchFile(Refusal):
    pass


def open_sheet(path: Path) -> QuizSheet:
    try:
        with path.expanduser().open("rb") as file:
            return read_sheet(file.read(archives.MOST_FILE_BYTES + 1))
    except FileNotFoundError as error:
        raise NoSuchFile(Message("gradebook.no_such_file", file=str(path))) from error
    except OSError as error:
        raise Refusal(Message("sheet.not_opened", file=str(path))) from error


def read_sheet(content: bytes) -> QuizSheet:
    if len(content) > archives.MOST_FILE_BYTES:
        raise Refusal(Message("sheet.too_large"))
    if other_format := formats.instead_of_a_sheet(content):
        raise Refusal(other_format)
    sheet, columns = _quiz_tab(content)
    kinds = sheets.kinds(content, sheet)
    notes = [sheet.guessed] if sheet.guessed else []
    notes += [
        Message("sheet.unused", column=letter(column), text=visible_text(text))
        for column, text in columns.unused.items()
    ]
    rows = list(islice(_rows(sheet, columns, kinds), MOST_QUESTIONS + 1))
    if not rows:
        raise Refusal(Message("sheet.no_questions", row=columns.row + 1))
    questions = {row.number: row.question() for row in rows[:MOST_QUESTIONS]}
    if faults := list(_faults(rows, columns)):
        raise Faults(faults)
    if columns.word_list:
        notes += word_lists.notes(questions, columns)
        questions = word_lists.asked(questions, translated=columns.translated)
    notes += [note for number, question in questions.items() for note in _notes(number, question)]
    return QuizSheet(questions, notes)


def _rows(sheet: sheets.Sheet, columns: Headings, kinds: sheets.Kinds) -> Iterator["_Row"]:
    for place in range(columns.row + 1, len(sheet.rows)):
        if sheet.rows[place] and not (row := _Row(sheet, place, columns, kinds)).is_blank_or_headings():
            yield row


def _faults(rows: list["_Row"], columns: Headings) -> Iterator[Message]:
    keyed = {row.number: (row.key, row.options) for row in rows if row.options and not row.is_typed}
    if zeros := cells.counted_from_zero(keyed):
        yield Message("sheet.from_zero", column=letter(columns.of("answer")[0]), rows=zeros)
    for row in rows[:MOST_QUESTIONS]:
        # Until the column is settled, a number that fits no option is no fault of its row.
        yield from row.faults(but_its_key=bool(zeros) and row.key[:1].isdigit())
    for row in rows[MOST_QUESTIONS:]:
        too_many = Message("sheet.many_questions", most=MOST_QUESTIONS)
        yield Message("sheet.in_row", row=row.number, cause=too_many)


def _notes(row: int, question: Own) -> Iterator[Message]:
    if question.wrong and len(question.accepted) > 1:
        yield Message("sheet.first_only", row=row, text=question.accepted[0])
    if not question.wrong:
        for answer in filter(_ALTERNATIVES.search, question.accepted):
            yield Message("sheet.alternatives", row=row, text=answer)


def understood(question: Own) -> list[Message]:
    """A question's answers and explanation, for its author to check."""
    right, wrong = (
        [Message("sheet.quoted", text=own_options.without_english(text)) for text in texts]
        for texts in (question.accepted, question.wrong)
    )
    lines = (
        [Message("sheet.right", text=right[0]), Message("sheet.wrong", texts=wrong)]
        if wrong
        else [Message("sheet.typed", texts=right)]
    )
    if question.labels:
        lines.append(Message("sheet.in_order", options=list(question.options().values())))
    if question.explanation:
        lines.append(Message("sheet.explanation", text=question.explanation))
    return lines


def _tabs(content: bytes) -> list[sheets.Sheet]:
    """Answers with | and sentences with commas can outvote the true delimiter, so the headings decide."""
    tabs = [tab for tab in sheets.read(content) if not tab.hidden]
    if tabs and tabs[0].delimiter and headings.heading_row(tabs[0]) is None:
        return [sheets.read(content, delimiter)[0] for delimiter in "\t;,"]
    return tabs


def _quiz_tab(content: bytes) -> tuple[sheets.Sheet, Headings]:
    tabs = _tabs(content)
    if not any(cell.strip() for tab in tabs for row in tab.rows for cell in row):
        raise Refusal(Message("sheet.empty"))
    headed = [(tab, row) for tab in tabs if (row := headings.heading_row(tab)) is not None]
    quizzes = [
        (tab, row)
        for tab, row in headed
        if {"question", "answer"} <= set(map(headings.role_of, tab.rows[row]))
        and any(map(any, tab.rows[row + 1 :]))
    ]
    lists = [] if quizzes else [(tab, found) for tab in tabs if (found := word_lists.columns(tab))]
    names = [tab.tab for tab, _ in quizzes] or [tab.tab for tab, _ in lists if tab.tab]
    if len(names) > 1:
        raise Refusal(Message("sheet.many_tabs", tabs=list(map(visible_text, names))))
    if lists:
        # Text may be cut into a list by more than one delimiter. The true one cuts the most rows.
        return max(lists, key=lambda each: sum(len(row) > 1 for row in each[0].rows))
    if not headed:
        raise Refusal(Message("sheet.no_headings"))
    tab, row = (quizzes or headed)[0]
    return tab, headings.columns(tab, row)


class _Row:
    def __init__(self, sheet: sheets.Sheet, place: int, columns: Headings, kinds: sheets.Kinds) -> None:
        self.number = place + 1
        self._sheet = sheet
        self._columns = columns
        self._faults: dict[int, Message] = {}
        self._kinds = {c: kinds.get((place, c)) for c in columns.roles if columns.is_content(c)}
        self._written = sheet.rows[place]
        self._cells = {
            column: text
            for column, text in enumerate(map(visible_text, self._written))
            if text and columns.is_content(column)
        }
        beside = [c for c in range(len(self._written)) if columns.roles.get(c, "type") == "type"]
        typed = [c for c in beside if columns.options and _TYPED.fullmatch(visible_text(self._written[c]))]
        self.is_typed = bool(typed)
        for column in typed:
            self._cells.pop(column, None)
        for column, kind in self._kinds.items():
            # Excel keeps no trace of the language in which VERDADERO was typed.
            if kind == "boolean" and column in self._cells:
                self._cells[column] = Message(f"sheet.{self._cells[column].lower()}").text(columns.lang)
        self.key = self._text("answer")
        self._key_fault: Message | None = None
        self.options = {n: self._cells[c] for n, c in columns.options.items() if c in self._cells}

    def is_blank_or_headings(self) -> bool:
        roles = {column: headings.role_of(text) for column, text in self._cells.items()}
        headed = {column: self._columns.roles[column] for column in self._kinds}
        again = self._columns.row >= 0 and self._written == self._sheet.rows[self._columns.row]
        return not self._cells or roles == headed or again or bool(_INSTRUCTION.match(self._text("question")))

    def faults(self, *, but_its_key: bool) -> list[Message]:
        """What `question` found. With any, its question is not one to ask."""
        return [
            Message("sheet.in_cell", row=self.number, column=letter(column), cause=cause)
            for column, cause in sorted(self._faults.items())
            if not (but_its_key and cause is self._key_fault)
        ]

    def question(self) -> Own:
        for column, text in enumerate(self._written):
            if cells.holds_rows(text, self._sheet.delimiter, len(self._columns.roles)):
                # Whatever else seems amiss in this row follows from that.
                self._fault(column, Message("sheet.open_quote"))
                return Own("", ())
        self._check_cells()
        accepted, wrong_columns = self._by_key(self.options) if self.options else self._by_column()
        wrong = tuple(self._cells[column] for column in wrong_columns)
        question = Own(self._text("question"), accepted, wrong, self._cards(), self._text("explanation"))
        for field, cause, place in faults_in(question):
            self._fault(wrong_columns[place] if field == "wrong" else self._columns.of(field)[0], cause)
        if not (accepted and wrong):
            return question
        if self.options:
            return self._in_order(question)
        lettered = own_options.own_labels((accepted[0], *wrong))
        if question.labels and not lettered and own_options.may_count_itself(accepted[0]):
            self._fault_in("answer", Message("sheet.which_letters", text=accepted[0]))
        return question

    def _in_order(self, question: Own) -> Own:
        """Options that name each other keep their places, so none may be missing."""
        texts = list(self.options.values())
        gaps = [self.options.get(number, "…") for number in range(1, max(self.options) + 1)]
        if not (question.labels or own_options.labels(gaps)):
            return question
        if gaps != texts or len(question.accepted) > 1:
            self._fault_in("answer", Message("sheet.named_options"))
        return replace(question, answer_place=texts.index(question.accepted[0]) + 1)

    def _check_cells(self) -> None:
        for column in sorted({*self._cells, *self._kinds}):
            text = self._cells.get(column, "")
            if column not in self._columns.roles:
                self._fault(column, Message("sheet.unheaded", text=text[:60]))
            elif fault := cells.fault(text, self._kinds[column], in_csv=bool(self._sheet.delimiter)):
                self._fault(column, fault)

    def _text(self, role: str) -> str:
        return "".join(self._cells.get(column, "") for column in self._columns.of(role))

    def _fault(self, column: int, cause: Message) -> None:
        """A cell's first fault is the cause of any others."""
        self._faults.setdefault(column, cause)

    def _fault_in(self, role: str, cause: Message) -> None:
        self._fault(self._columns.of(role)[0], cause)

    def _by_column(self) -> tuple[tuple[str, ...], list[int]]:
        """The accepted answers, and the columns of the wrong options."""
        answer = self._text("answer")
        accepted = tuple(dict.fromkeys(filter(None, map(str.strip, answer.split("|")))))
        wrong = self._filled(self._columns.of("wrong"))
        if cells.is_stray(answer, tuple(self._cells[column] for column in wrong)):
            self._fault_in("answer", Message("sheet.stray_key", text=answer))
        if self._columns.options and re.fullmatch("[1-6A-F]", answer):
            self._fault_in("answer", Message("sheet.no_options", text=answer))
        return accepted, wrong

    def _by_key(self, options: dict[int, str]) -> tuple[tuple[str, ...], list[int]]:
        if self.is_typed:
            return tuple(options.values()), []
        if not self.key:
            return (), []
        try:
            right = cells.right_options(self.key, options, by_number=bool(self._columns.of("time")))
        except Refusal as refusal:
            self._key_fault = refusal.message
            self._fault_in("answer", refusal.message)
            return (), []
        accepted = tuple(options[number] for number in right)
        others = [column for number, column in self._columns.options.items() if number not in right]
        return accepted, self._filled(others)

    def _filled(self, columns: list[int]) -> list[int]:
        return [column for column in columns if column in self._cells]

    def _cards(self) -> Cards:
        if any(column in self._faults for column in self._columns.of("cards")):
            return Cards()
        text = self._text("cards")
        if re.search(cells.NO_SUIT, text, re.IGNORECASE):
            self._fault_in("cards", Message("sheet.suits_lost", text=text[:60]))
        try:
            return parse_cards(text, self._columns.lang)
        except Refusal as refusal:
            self._fault_in("cards", refusal.message)
            return Cards()
