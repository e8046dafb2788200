"""What is said at the table: each move's sentence, a character's reaction, and the student's reply."""

from dataclasses import replace
from typing import NamedTuple

from cards_lesson.language.messages import Message
from cards_lesson.language.voice import NARRATOR
from cards_lesson.questions.question import Line
from cards_lesson.table.board import in_spanish
from cards_lesson.table.live_game import LiveGame
from cards_lesson.table.settings import CHARACTERS
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Group, Inline, Speech, Stack, Text

# What a character can say, and with what face.
_REMARKS = {
    "lucky": "",
    "unfair": "sad",
    "thanks": "",
    "well_played": "",
    "just_a_game": "",
    "me_too": "",
    "i_won": "",
    "again": "sad",
}
# What the student can say after a feat of their own or of another's, and the answer to each.
_AFTER_MINE = {"thanks": "well_played", "i_like_it": "me_too"}
_AFTER_THEIRS = {"lucky": "thanks", "unfair": "just_a_game"}


def remark(speaker: str, name: str) -> Line:
    return Line(speaker, Message(f"chat.{name}"), _REMARKS[name])


def every_line() -> list[Line]:
    return [remark(speaker.lower(), name) for speaker in CHARACTERS.values() for name in _REMARKS]


class Utterance(NamedTuple):
    """`key` is new for each. Only a character's remark has a `mood`, and it is in their own voice."""

    seat: int
    text: Message
    key: str
    speaker: str = NARRATOR
    mood: str = ""


class Chat:
    def __init__(self, live_game: LiveGame) -> None:
        self._live_game, self._count, self._addressed = live_game, 0, 0
        self._me = live_game.seats.me
        self.theirs: Utterance | None = None
        self._mine: Utterance | None = None
        self._latest: Utterance | None = None
        self._replies: dict[str, str] = {}
        self.follow()

    def follow(self) -> None:
        """Call this after each move."""
        live_game = self._live_game
        if not live_game.round or live_game.between_rounds:
            self.theirs = self._mine = self._latest = None
            self._replies = {}
            return
        view, move = live_game.round[-1]
        board = live_game.game.board(view, live_game.seats)
        said = self._say(view.seat, board.sentence(move))
        if view.seat == self._me:
            self._mine = said
            self.theirs, self._replies = None, {}
        else:
            self.theirs, self._mine = said, None
        if self._me is not None and (feat := board.feat(move)):
            seat, great = feat
            if board.side_of(seat) != board.side_of(self._me):
                if self._is_character(seat):
                    self._replies, self._addressed = _AFTER_THEIRS, seat
            elif seat == self._me:
                rivals = (
                    each for each in range(len(live_game.seats)) if board.side_of(each) != board.side_of(seat)
                )
                if (rival := next(filter(self._is_character, rivals), None)) is not None:
                    self._remark(rival, "unfair" if great else "lucky")
                    self._replies, self._addressed = _AFTER_MINE, rival

    def bubble(self, *, written: bool, replies: bool) -> Group | None:
        """What another player said last, and the replies to it. A character's own remark is always shown."""
        if not (said := self.theirs):
            return None
        if said.speaker != NARRATOR:
            written = replies = True
        if not written:
            return Inline(self._heard(said)[:1], "unwritten")
        seats = self._live_game.seats
        # Where the faces have their names, whoever spoke last is plain to see.
        is_named = len(seats) > 2 and self._live_game.game.board.names_every_seat
        name = Text(seats[said.seat], "label") if is_named else None
        tabs = [
            replace(
                in_spanish(Message(f"chat.{each}"), do(self._reply, each).named("chat", each)), style="tab"
            )
            for each in self._replies
        ]
        return Stack(
            [name, *self._heard(said), Inline(tabs, "replies") if tabs and replies else None], "talk"
        )

    def own_line(self) -> Inline | None:
        return Inline(self._heard(self._mine)[:1], "unwritten") if self._mine else None

    def _heard(self, said: Utterance) -> list[Block]:
        speech = Speech(
            said.text.text("es"), "move", said.key if said is self._latest else "", speaker=said.speaker
        )
        return [speech, Text(Message("chat.in_english", said=said.text), "note")]

    def _is_character(self, seat: int) -> bool:
        return self._live_game.settings.bot_at(seat) in CHARACTERS.values()

    def _say(self, seat: int, text: Message, speaker: str = NARRATOR, mood: str = "") -> Utterance:
        self._count += 1
        self._latest = Utterance(seat, text, str(self._count), speaker, mood)
        return self._latest

    def _remark(self, seat: int, name: str) -> None:
        line = remark(self._live_game.settings.bot_at(seat).lower(), name)
        self.theirs = self._say(seat, line.text, line.speaker, line.mood)

    def _reply(self, name: str) -> None:
        answer, self._replies = self._replies[name], {}
        self._remark(self._addressed, answer)
