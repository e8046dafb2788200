"""Why the coach says what it says of La Loba."""

from enum import StrEnum, auto


class Why(StrEnum):
    """The reason for a hint."""

    DRAW = auto()
    TAKE = auto()
    GO_OUT = auto()
    MELD = auto()
    ADD = auto()
    AVOID_STUCK = auto()
    KEEP_JOKER = auto()
    KEEP_NEAR_MELD = auto()
    KEEP_FOR_TABLE = auto()
    DO_NOT_FEED = auto()
    SHED_POINTS = auto()
    LOOSE_CARD = auto()
    LEAST_USEFUL = auto()


class Slip(StrEnum):
    """The reason for a second look."""

    MISSED_OUT = auto()
    MISSED_MELD = auto()
    MISSED_ADDITION = auto()
    MISSED_TAKE = auto()
    FED_NEXT_PLAYER = auto()
    BROKE_NEAR_MELD = auto()
    KEPT_POINTS = auto()
    WASTED_JOKER = auto()
