"""What is projected, and the notes that are not.

Every scene is drawn ahead and the browser turns them, so no press of a clicker waits for Python.
"""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.sandbox import Sandbox
from cards_lesson.table.stage import Scene
from cards_lesson.teacher.projector.playing import Beat
from cards_lesson.ui.actions import Action, Local
from cards_lesson.ui.blocks import (
    BACKWARD,
    FORWARD,
    Block,
    Button,
    Feedback,
    Inline,
    Projector,
    Scenes,
    Speech,
    Stack,
    Tabs,
    Text,
)


def projected(steps: list[Beat]) -> Projector:
    scenes: list[Block] = []
    parts = []
    for number, step in enumerate(steps, 1):
        if step.part:
            label = Message("walkthrough.part", number=number, name=step.part)
            parts.append(Button(label, Local.SCENE, "tab", value=len(scenes)))
        for scene in step.scenes:
            scenes.append(_scene(scene, number, len(steps), asking=scene is not step.scenes[-1]))
    return Projector([Scenes(scenes), Tabs(parts)])


def notes(steps: list[Beat]) -> Stack:
    return Stack([_cue(number, step) for number, step in enumerate(steps, 1)])


class AnyCards(Sandbox):
    """The students' sandbox, at the projector's size."""

    def draw(self) -> Projector:
        controls = [Button(Message("walkthrough.to_round"), Local.OTHER_PROJECTOR), *full_screen()]
        return Projector([super().draw(), Inline(controls, "controls")], "any-cards")


def _scene(scene: Scene, number: int, total: int, *, asking: bool) -> Stack:
    forward = Message("walkthrough.reveal" if asking else "walkthrough.next")
    controls: list[Block] = [
        Text(Message("walkthrough.step_of", number=number, total=total), "label"),
        *([Speech(scene.heard, "move", str(number))] if scene.heard else []),
        Button(Message("walkthrough.any_cards"), Local.OTHER_PROJECTOR),
        *full_screen(),
        Button(Message("walkthrough.back"), Local.SCENE_BACK, off=number == 1, keys=BACKWARD),
        Button(forward, Local.SCENE_NEXT, "primary", off=number == total and not asking, keys=FORWARD),
    ]
    heading = Inline(
        [Text(scene.title, "title", plain=True), Text(scene.speech, plain=True) if scene.speech else None],
        "heading",
    )
    said = Feedback(as_is(list(scene.lines)), scene.tone)
    return Stack([heading, scene.felt, said, Inline(controls, "controls")], "scene", scene.tone)


def full_screen() -> list[Button]:
    """The stylesheet shows whichever applies."""
    return [
        Button(Message("walkthrough.full_screen"), Local.FULL_SCREEN),
        Button(Message("walkthrough.leave_screen"), Local.LEAVE_SCREEN),
    ]


def class_game(shown: list[Block | None], controls: list[Block | None]) -> Projector:
    return Projector([Stack([*shown, Inline(controls, "controls")], "scene")], "class-game", fills=True)


def really_end(end: Action, stay: Action) -> list[Block | None]:
    """A clicker's key keeps the game."""
    return [
        Text(Message("together.end_sure"), "label"),
        Button(Message("together.end"), end),
        Button(Message("together.go_on"), stay, "primary", keys=FORWARD),
    ]


def _cue(number: int, step: Beat) -> Inline:
    first, *answer = step.scenes
    shown = [Message("walkthrough.shown", title=first.title), as_is(list(first.lines))]
    answers = [Message("walkthrough.answer", title=scene.title, lines=list(scene.lines)) for scene in answer]
    lines = Stack([Text(message, plain=True) for message in (*shown, *answers)])
    return Inline([Text(as_is(number), "label"), lines, Text(step.note, plain=True)], "cue")
