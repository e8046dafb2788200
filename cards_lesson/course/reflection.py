"""A few questions for after teaching someone. The answers are handed in with the rest of the work."""

from collections.abc import Mapping

from cards_lesson.course.writing import Boxes
from cards_lesson.language.messages import Message
from cards_lesson.progress.ledger import QUESTIONS, WHO, Ledger
from cards_lesson.records.events import TextWritten
from cards_lesson.ui.actions import Event, do
from cards_lesson.ui.blocks import Button, Buttons, Feedback, Group, Panel, Text, setting
from cards_lesson.ui.journaled import Journaled


class Reflection(Journaled):
    about = "reflection"

    def open(self) -> None:
        self._boxes = Boxes(self.journal, QUESTIONS)
        self._asked = False

    def before(self, event: Event) -> None:
        self._boxes.keep(event)
        self._asked = False

    def _who(self, who: str) -> None:
        self.journal.write(TextWritten("who", who))

    def _draft(self) -> None:
        """Whatever is typed is saved ahead of every action."""

    def _done(self) -> None:
        self._asked = True

    def panel(self) -> Group:
        ready = self._asked and any(self._boxes.held.values())
        boxes = [
            self._boxes.draw(box, Message(f"guide.{box}"), do(self._draft), spanish=box == "used")
            for box in QUESTIONS
        ]
        taught = setting(
            Message("guide.who"),
            {who: Message(f"guide.{who}") for who in WHO},
            [Ledger(self.journal.records()).reflection.get("who", "")],
            self._who,
        )
        status = Message("guide.ready" if ready else "guide.write_first") if self._asked else None
        done = Buttons([Button(Message("guide.done"), do(self._done), style="primary")])
        title = Text(Message("guide.reflection"), "title")
        return Panel([title, taught, *boxes, Feedback(status, "right" if ready else ""), done])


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
