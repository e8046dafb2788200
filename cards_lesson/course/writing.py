"""Boxes that a student writes in. Each is saved as it is typed, and two tabs lose nothing of each other's."""

import re
from collections.abc import Mapping, Sequence

from cards_lesson.language.messages import Message
from cards_lesson.progress.ledger import LONGEST_TEXT, QUESTIONS, Ledger
from cards_lesson.questions.sentence import read, recast_of
from cards_lesson.records.events import TextWritten
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import Action, Event
from cards_lesson.ui.blocks import Feedback, TextBox

SENTENCES = "sentences"
_MOST_CHECKED = 20
_BOX = re.compile(rf"{'|'.join(QUESTIONS)}|{SENTENCES}-[0-9a-f]{{0,32}}")


class Boxes:
    def __init__(self, journal: Journal, names: Sequence[str]) -> None:
        self._journal, saved = journal, Ledger(journal.records()).texts
        # What the page's boxes hold, which another tab may since have changed.
        self.held = {name: saved.get(name, "") for name in names}
        self._keys = dict.fromkeys(names, new_id())

    def keep(self, event: Event) -> None:
        saved = Ledger(self._journal.records()).texts
        for box, held in self.held.items():
            typed = event.typed.get(box, held).strip()
            text = _merged(saved.get(box, ""), held, typed)
            if text != saved.get(box, ""):
                self._journal.write(TextWritten(box, text))
            self.held[box], self._keys[box] = text, self._keys[box] if text == typed else new_id()

    def draw(self, box: str, label: Message, on_pause: Action, *, spanish: bool) -> TextBox:
        draft = f"{self._journal.visit.student} {box}"
        return TextBox(
            box, label, on_pause, self._keys[box], self.held[box], long=True, draft=draft, spanish=spanish
        )


def remark_on(text: str, *, finished: bool) -> Feedback:
    """The first mistake that has a name, or else how many sentences are good.

    Until the text is `finished`, a last sentence with no stop may be half written, and is left alone.
    """
    sentences = [
        each.strip() for each in re.findall(r"[^.?!\n]+(?:[.?!\n]+|$)", text) if re.search(r"\w", each)
    ]
    if sentences and not finished and not sentences[-1].endswith(tuple(".?!")):
        sentences.pop()
    checks = list(map(read, sentences[:_MOST_CHECKED]))
    if faulty := [each for each in checks if each.outcome in ("mistake", "accent")]:
        said = recast_of(faulty[0]).message
        return Feedback(said.line(), "wrong", said.more())
    good, unknown = sum(map(bool, checks)), next((each for each in checks if not each), None)
    if unknown is not None:
        return Feedback(Message("teach.some_unknown", count=len(checks) - good), "hint", unknown.message)
    return Feedback(Message("teach.good_sentences", count=good), "right") if good else Feedback()


def keep_drafts(journal: Journal, drafts: Mapping[str, str]) -> None:
    """Save what the browser kept of a page that closed in mid-sentence, each in its own student's log.

    A draft is the box's text as Python last drew it, a NUL, and the text as it was left.
    """
    for address, draft in drafts.items():
        (student, _, box), (before, _, typed) = address.partition(" "), draft.partition("\0")
        if _BOX.fullmatch(box) and student in journal.visit.students():
            saved = Ledger(journal.store.load(student)).texts.get(box, "")
            if (text := _merged(saved, before, typed.strip())) != saved:
                record = journal.visit.record(TextWritten(box, text))
                journal.store.append(student, [record], lambda problem: None)
                journal.visit.start_again()


def _merged(saved: str, before: str, typed: str) -> str:
    """A box went from `before` to `typed`. If another tab has changed it too, both texts are kept."""
    if typed == before or (saved != before and typed in saved):
        return saved
    typed = typed[:LONGEST_TEXT]
    return typed if saved == before or saved in typed else f"{saved}\n{typed}"
