"""A few questions for after teaching someone. The answers are handed in with the rest of the work."""

from collections.abc import Iterable, Mapping

from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import Event, do
from cards_lesson.ui.blocks import (
    Button,
    Buttons,
    Feedback,
    Group,
    Panel,
    Text,
    TextBox,
    setting,
)
from cards_lesson.ui.journaled import Journaled

WHO = ("family", "friend", "classmate")
QUESTIONS = ("used", "hard", "different")
LONGEST_ANSWER = 1000


def answers_in(records: Iterable[Record]) -> dict[str, str]:
    """Whom the student taught, and the latest text of each box. What is empty is left out."""
    found: dict[object, object] = {}
    for record in records:
        if record.type == "reflection":
            found |= record.data.items()
        elif record.type == "written":
            found[str(record.data.get("box"))] = record.data.get("text")
    texts = {box: text for box in ("who", *QUESTIONS) if isinstance(text := found.get(box), str) and text}
    return {box: text[: 2 * LONGEST_ANSWER] for box, text in texts.items() if box != "who" or text in WHO}


class Reflection(Journaled):
    def open(self) -> None:
        # What the page's boxes hold, which another tab may since have changed.
        self._held = dict.fromkeys(("who", *QUESTIONS), "") | answers_in(self.journal.records())
        self._keys = dict.fromkeys(QUESTIONS, new_id())
        self._asked = False

    def before(self, event: Event) -> None:
        saved = answers_in(self.journal.records())
        for box in QUESTIONS:
            typed = event.typed.get(box, self._held[box]).strip()
            text = _merged(saved.get(box, ""), self._held[box], typed)
            if text != saved.get(box, ""):
                self.journal.write("written", box=box, text=text)
            self._held[box], self._keys[box] = text, self._keys[box] if text == typed else new_id()
        self._held["who"] = saved.get("who", "")
        self._asked = False

    def _who(self, who: str) -> None:
        self._held["who"] = who
        self.journal.write("written", box="who", text=who)

    def _draft(self) -> None:
        """Whatever is typed is saved ahead of every action."""

    def _done(self) -> None:
        self._asked = True

    def panel(self) -> Group:
        ready = self._asked and any(self._held[box] for box in QUESTIONS)
        boxes = [
            TextBox(
                box,
                Message(f"guide.{box}"),
                do(self._draft),
                self._keys[box],
                self._held[box],
                long=True,
                draft=f"{self.journal.visit.student} {box}",
                spanish=box == "used",
            )
            for box in QUESTIONS
        ]
        taught = setting(
            Message("guide.who"),
            {who: Message(f"guide.{who}") for who in WHO},
            [self._held["who"]],
            self._who,
        )
        status = Message("guide.ready" if ready else "guide.write_first") if self._asked else None
        done = Buttons([Button(Message("guide.done"), do(self._done), style="primary")])
        title = Text(Message("guide.reflection"), "title")
        return Panel([title, taught, *boxes, Feedback(status, "right" if ready else ""), done])


def keep_drafts(journal: Journal, drafts: Mapping[str, str]) -> None:
    """Save what the browser kept of a page that closed in mid-sentence, each on its own student's shelf.

    A draft is the box's text as Python last drew it, a NUL, and the text as it was left.
    """
    for address, draft in drafts.items():
        (student, _, box), (before, _, typed) = address.partition(" "), draft.partition("\0")
        if box in QUESTIONS and student in journal.visit.students():
            saved = answers_in(journal.store.load(student)).get(box, "")
            if (text := _merged(saved, before, typed.strip())) != saved:
                record = journal.visit.record("written", {"box": box, "text": text})
                journal.store.append(student, [record], lambda problem: None)
                journal.visit.start_again()


def _merged(saved: str, before: str, typed: str) -> str:
    """A box went from `before` to `typed`. If another tab has changed it too, both texts are kept."""
    if typed == before or (saved != before and typed in saved):
        return saved
    typed = typed[: 2 * LONGEST_ANSWER]
    return typed if saved == before or saved in typed else f"{saved}\n{typed}"


def in_words(answers: Mapping[str, str]) -> list[Message]:
    """Each question that was answered, with its answer."""
    return [
        Message(
            "guide.answer",
            question=Message(f"guide.{box}"),
            answer=Message(f"guide.{text}") if box == "who" else text,
        )
        for box, text in answers.items()
    ]
