"""A few questions for after teaching someone."""

from cards_lesson.activities.activity import Activity, Event
from cards_lesson.activities.view import Box, Button, Copy, Entry, Feedback, Text, setting
from cards_lesson.language.messages import Message, as_is

WHO = ("family", "friend", "classmate")
QUESTIONS = ("used", "hard", "different")
LONGEST_ANSWER = 1000


class Reflection(Activity):
    def __init__(self) -> None:
        self.answers = dict.fromkeys(("who", *QUESTIONS), "")
        self._done = False

    def act(self, event: Event) -> None:
        self.answers |= {
            name: event.typed[name].strip()[:LONGEST_ANSWER] for name in QUESTIONS if name in event.typed
        }
        if event.do == "who" and event.value in WHO:
            self.answers["who"] = event.value
        self._done = event.do == "done"

    def draw(self) -> Box:
        ready = self._done and any(self.answers[name] for name in QUESTIONS)
        boxes = [
            Entry(
                name,
                Message(f"guide.{name}"),
                "done",
                value=self.answers[name],
                long=True,
                spanish=name == "used",
            )
            for name in QUESTIONS
        ]
        taught = {who: Message(f"guide.{who}") for who in WHO}
        status = Message("guide.ready" if ready else "guide.write_first") if self._done else None
        copy = Copy(Message("guide.copy"), as_is(in_words(self.answers))) if ready else None
        return Box("panel options", [
            Text(Message("guide.reflection"), "title"),
            setting(Message("guide.who"), "who", taught, [self.answers["who"]]),
            *boxes,
            Feedback(status, "right" if ready else ""),
            Box("buttons", [Button(Message("guide.done"), "done", style="" if ready else "primary"), copy]),
        ])  # fmt: skip


def in_words(answers: dict[str, str]) -> list[Message]:
    """Each question that was answered, with its answer."""
    return [
        Message(
            "guide.answer",
            question=Message(f"guide.{name}"),
            answer=Message(f"guide.{answer}") if name == "who" else answer,
        )
        for name, answer in answers.items()
        if answer
    ]
