"""Whether the classes outlast the page: on this computer, in a file, or not at all."""

from cards_lesson.language.messages import Message
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.teacher.remembering.remembered_classes import RememberedClasses
from cards_lesson.ui.actions import Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    ButtonStyle,
    Download,
    Inline,
    Notice,
    Text,
    Unsaved,
)


class Keeping(Screen):
    def __init__(self, classes: RememberedClasses) -> None:
        self._classes = classes
        self._shared = self._erasing = False
        self.download: Download | None = None

    def before(self, event: Event) -> None:
        self._erasing = False

    def unsaved(self) -> Unsaved | Notice | None:
        """It asks once who uses this computer. If students do, it offers the file whenever there is news."""
        classes = self._classes
        if self.download:
            return Notice([Text(Message("desk.file_saved", file=self.download.name)), self.download], "news")
        if not classes.would_be_lost:
            return None
        if self._shared or classes.remembered:
            return Unsaved([Text(Message("desk.would_be_lost")), Buttons([self._save_button("primary")])])
        shared = Button(Message("desk.students_use_it"), do(self._students_use_it))
        return Unsaved([Text(Message("desk.who_uses_it")), Buttons([self._remember_button(), shared])])

    def blocks(self) -> list[Block | None]:
        classes = self._classes
        if self._erasing:
            buttons = [
                Button(Message("desk.keep"), do(self._keep), focus=True),
                Button(Message("desk.erase_yes"), do(self._erase)),
            ]
            return [Notice([Text(Message("desk.erase_sure")), Buttons(buttons)], "doubt")]
        if classes.simulated:
            return [
                Buttons(
                    [Button(Message("gradebook.clear"), do(classes.simulate, None).named("clear"), "quiet")]
                )
            ]
        # While the page is asking for one of these, it is not offered twice.
        asking = classes.would_be_lost
        offers_the_file = asking and (self._shared or classes.remembered)
        return [
            Inline(
                [
                    Text(
                        Message("desk.remembered" if classes.remembered else "desk.not_remembered"), "label"
                    ),
                    None
                    if classes.remembered or (asking and not self._shared)
                    else self._remember_button("quiet"),
                    None if offers_the_file else self._save_button("quiet"),
                    Button(Message("gradebook.clear"), do(self._clear), "quiet"),
                ],
                "desk-foot",
            )
        ]

    def stop_button(self) -> Button | None:
        """For an empty gradebook that would remember whatever is dropped on it."""
        return (
            Button(Message("desk.stop_remembering"), do(self._erase), "quiet")
            if self._classes.remembered
            else None
        )

    def _remember_button(self, style: ButtonStyle = "") -> Button:
        return Button(Message("desk.remember"), do(self._classes.remember), style)

    def _save_button(self, style: ButtonStyle) -> Button:
        return Button(Message("desk.save_file"), do_with_event(self._save_file), style)

    def _students_use_it(self) -> None:
        self._shared = True

    def _save_file(self, event: Event) -> None:
        self.download = offer(Message("desk.file_name").text(event.lang), self._classes.as_file())

    def _clear(self) -> None:
        self._erasing = True

    def _keep(self) -> None:
        """The question lasts for one view."""

    def _erase(self) -> None:
        self._classes.erase()
