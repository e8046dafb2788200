"""What is projected, and the notes that are not.

Every scene is drawn ahead and the browser turns them, so no press of a clicker waits for Python.
"""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.sandbox import Sandbox
from cards_lesson.table.stage import Scene
from cards_lesson.teacher.projector.playing import Played
from cards_lesson.ui.blocks import Block, Box, Button, Feedback, Scenes, Text


def projected(steps: list[Played]) -> Box:
    scenes: list[Box] = []
    parts = []
    for number, step in enumerate(steps, 1):
        if step.part:
            parts.append(
                Button(
                    Message("walkthrough.part", number=number, name=step.part),
                    "scene",
                    str(len(scenes)),
                    "tab",
                )
            )
        for scene in step.scenes:
            scenes.append(_scene(scene, number, len(steps), asking=scene is not step.scenes[-1]))
    return Box("projector round", [Scenes(scenes), Box("tabs", parts)])


def notes(steps: list[Played]) -> Box:
    return Box("cues", [_cue(number, step) for number, step in enumerate(steps, 1)])


class AnyCards(Sandbox):
    """The students' sandbox, at the projector's size."""

    def draw(self) -> Box:
        controls = [Button(Message("walkthrough.to_round"), "to-round"), *_full_screen()]
        return Box("projector any-cards", [super().draw(), Box("controls", controls)])


def _scene(scene: Scene, number: int, total: int, *, asking: bool) -> Box:
    forward = Message("walkthrough.reveal" if asking else "walkthrough.next")
    controls: list[Block] = [
        Text(Message("walkthrough.step_of", number=number, total=total), "label"),
        Button(Message("walkthrough.any_cards"), "any-cards"),
        *_full_screen(),
        Button(Message("walkthrough.back"), "scene-back", off=number == 1),
        Button(forward, "scene-next", style="primary", off=number == total and not asking),
    ]
    heading = [
        Text(scene.title, "title", plain=True),
        Text(scene.speech, plain=True) if scene.speech else None,
    ]
    return Box(
        f"scene scene-{scene.tone or 'plain'}",
        [
            Box("heading", heading),
            scene.felt,
            Feedback(as_is(list(scene.lines)), scene.tone),
            Box("controls", controls),
        ],
    )


def _full_screen() -> list[Button]:
    """The stylesheet shows whichever applies."""
    return [
        Button(Message("walkthrough.full_screen"), "full-screen"),
        Button(Message("walkthrough.leave_screen"), "leave-screen"),
    ]


def _cue(number: int, step: Played) -> Box:
    first, *answer = step.scenes
    shown = [Message("walkthrough.shown", title=first.title), as_is(list(first.lines))]
    answers = [Message("walkthrough.answer", title=scene.title, lines=list(scene.lines)) for scene in answer]
    lines = [Text(message, plain=True) for message in (*shown, *answers)]
    return Box("cue", [Text(as_is(number), "label"), Box("lines", lines), Text(step.note, plain=True)])
