"""Why the coach says what it says of Hola."""

from enum import StrEnum, auto


class Why(StrEnum):
    """The reason for a hint."""

    ONLY_MOVE = auto()
    LEAD_BACKED_POINTS = auto()
    LEAD_PAIR = auto()
    LEAD_PLAIN = auto()
    NO_PLAIN_CARD = auto()
    MATCH = auto()
    PRESS_ON = auto()
    WILD_FOR_POINTS = auto()
    WILD_FOR_LEAD = auto()
    POINTS_TO_PARTNER = auto()
    PARTNER_WINNING = auto()
    SAVE_WILD = auto()
    THROW_PLAIN = auto()
    STOP_WINNING = auto()
    STOP_LOSING = auto()


class Slip(StrEnum):
    """The reason for a second look."""

    WASTED_WILD = auto()
    GAVE_POINTS = auto()
    GAVE_UP_TRICK = auto()
    NEEDLESS_FIGHT = auto()
