"""All that is wrong with a sheet, so that a teacher mends it in one go."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, Refusal

MOST_LISTED = 100


class Faults(Refusal):
    """The message holds all the `lines`, for wherever only one message can be shown."""

    def __init__(self, faults: Sequence[Message]) -> None:
        self.lines = list(faults[:MOST_LISTED])
        if len(faults) > MOST_LISTED:
            self.lines.append(Message("sheet.more_faults", count=len(faults) - MOST_LISTED))
        first, *rest = self.lines
        later = [Message("sheet.next_fault", fault=fault) for fault in rest]
        super().__init__(Message("sheet.faults", faults=[first, *later]) if rest else first)
