"""A few questions for after teaching someone. The answers are handed in with the rest of the work."""

from collections.abc import Mapping

from cards_lesson.activities.activity import Event
from cards_lesson.activities.journaled import Journaled
from cards_lesson.activities.view import Box, Button, Entry, Feedback, Text, setting
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal

WHO = ("family", "friend", "classmate")
QUESTIONS = ("used", "hard", "different")
LONGEST_ANSWER = 1000


class Reflection(Journaled):
    def __init__(self, journal: Journal | None = None) -> None:
        super().__init__(journal)
        saved = self.journal.latest("reflection")
        self._answers = {name: str(saved.get(name, "")) for name in ("who", *QUESTIONS)}
        self._done = False

    def act(self, event: Event) -> None:
        typed = {
            name: event.typed[name].strip()[:LONGEST_ANSWER] for name in QUESTIONS if name in event.typed
        }
        if event.do == "who" and event.value in WHO:
            typed["who"] = event.value
        if self._answers | typed != self._answers:
            self._answers |= typed
            self.journal.write("reflection", **self._answers)
        self._done = event.do == "done"

    def panel(self) -> Box:
        ready = self._done and any(self._answers[name] for name in QUESTIONS)
        boxes = [
            Entry(
                name,
                Message(f"guide.{name}"),
                "done",
                value=self._answers[name],
                long=True,
                drafts=True,
                spanish=name == "used",
            )
            for name in QUESTIONS
        ]
        taught = setting(
            Message("guide.who"), "who", {who: Message(f"guide.{who}") for who in WHO}, [self._answers["who"]]
        )
        status = Message("guide.ready" if ready else "guide.write_first") if self._done else None
        done = Box("buttons", [Button(Message("guide.done"), "done", style="primary")])
        title = Text(Message("guide.reflection"), "title")
        return Box("panel", [title, taught, *boxes, Feedback(status, "right" if ready else ""), done])


def in_words(answers: Mapping[str, object]) -> list[Message]:
    """Each question that was answered, with its answer."""
    given = {"who": Message(f"guide.{answers['who']}")} if answers.get("who") in WHO else {}
    written = {name: str(answers[name]) for name in QUESTIONS if answers.get(name)}
    return [
        Message("guide.answer", question=Message(f"guide.{name}"), answer=answer)
        for name, answer in (*given.items(), *written.items())
    ]
