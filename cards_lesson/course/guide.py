"""Teaching La Loba at the kitchen table, one step at a time."""

from cards_lesson.course.words import phrase
from cards_lesson.language.messages import Message
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Box, Button, Progress, Text

STEPS = ("deal", "melds", "show", "coach", "count")


class Guide(Activity):
    def __init__(self) -> None:
        self._step = 0

    def act(self, event: Event) -> None:
        self._step = min(max(self._step + {"next": 1, "back": -1}.get(event.do, 0), 0), len(STEPS) - 1)

    def draw(self) -> Box:
        step, last = STEPS[self._step], self._step == len(STEPS) - 1
        label = Message("guide.step", number=self._step + 1, total=len(STEPS))
        marks = ["right" if n < self._step else "now" if n == self._step else "" for n in range(len(STEPS))]
        said = [Message(f"guide.{step}_{number}") for number in (1, 2, 3)]
        phrases = [
            phrase(line.text("es"), Message("spanish.either", en=line.text("en"), es="")) for line in said
        ]
        buttons = [
            Button(
                Message("ui.read_on" if last else "ui.next"),
                "read-on" if last else "next",
                style="primary",
                repeats=not last,
            ),
            Button(Message("guide.back"), "back", off=not self._step, repeats=True),
        ]
        title = Text(Message(f"guide.{step}"), "title", key=step)
        head = Box("head", [Text(label, "label"), Progress(marks, label)])
        return Box("panel guide", [head, title, Box("phrases", phrases), Box("buttons", buttons)])
