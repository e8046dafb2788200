"""The screen after a round: the count, the coach's second look, and at the end of a match its chart."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil

from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.questions.open_attempt import OpenAttempt
from cards_lesson.records.journal import Journal
from cards_lesson.rules.moves import DEAL
from cards_lesson.table import chat
from cards_lesson.table.charts import BLUE, GREEN, PURPLE, RED
from cards_lesson.table.live_game import PlayerSeat
from cards_lesson.table.settings import CHARACTERS
from cards_lesson.table.small_talk import SmallTalk
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import (
    Block,
    Bubble,
    Button,
    Buttons,
    Confetti,
    Dock,
    Feedback,
    Grid,
    Head,
    More,
    Picture,
    Stack,
    Tabs,
    Text,
    Tiles,
    tabbed,
)
from cards_lesson.ui.felt import Felt, Pile, Remark, faces, highlight
from cards_lesson.ui.svg import drawing, text

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 360, 14, 216
_LINES = ((GREEN, "0"), (PURPLE, "9 5"), (RED, "2 5"), (BLUE, "12 4 2 4"))
_LABEL_HEIGHT = 19


class RoundEnd:
    def __init__(self, player: PlayerSeat, people: Sequence[PlayerSeat], *, count_first: bool) -> None:
        """Once a round is over every seat sees the same, so any `player` will do."""
        self._talks: dict[str, SmallTalk] = {}
        self._player, self._board, self._people = player, player.board(), people
        counts = [
            (each.seat, question) for each in people if count_first and (question := each.board().to_count())
        ]
        self._counters = [seat for seat, _ in counts]
        self.counting = OpenAttempt.unsaved(question for _, question in counts)
        self._moments = [moment for each in people for moment in each.second_looks()]
        self._shown = 0
        self.at_the_end = False

    def offer_small_talk(self, code: str, journal: Journal, again: Callable[[], None]) -> None:
        """Only a character asks, and only a student who plays alone. `again` starts another match."""
        for what, winners in (("round", self._round_winners()), ("match", self._board.view.winners)):
            if self._player.seats.me is None or (rival := self._rival(winners)) is None:
                continue
            friend, rounds = self._player.face_at(rival).lower(), len(self._board.view.rounds)
            self._talks[what] = (
                SmallTalk.after_round(friend, code, rounds, journal)
                if what == "round"
                else SmallTalk.after_match(friend, journal, again)
            )

    @property
    def talking(self) -> SmallTalk | None:
        return next((each for each in self._talks.values() if each.is_open), None)

    def draw(self) -> list[Block | None]:
        if not self.counting.finished:
            name = self._player.seats[self._counters[self.counting.following - 1]]
            return [
                Text(Message("table.count_yours", name=name)),
                *self.counting.asking.blocks([self.counting.next_button()]),
            ]
        if self._board.view.winners:
            onward = Button(Message("table.final"), do(self._final), "primary")
        else:
            onward = Button(Message("table.deal"), do(self._player.submit, DEAL).named("deal"), "primary")
        ending = self._board.ending()
        winners = self._round_winners()
        outcome = self._outcome(winners, "round", level=len(set(map(self._board.side_of, winners))) > 1)
        sheets: dict[Message, list[Block | None]] = {
            Message("table.points"): [outcome, self._scores(last=1)],
            Message("table.cards"): [
                Tiles(self._board.results(), "results"),
                More([Text(ending)], label=Message("ui.page_more")) if ending else None,
            ],
            Message("table.advice"): [self._coach()],
        }
        return [tabbed(sheets), Dock([Buttons([onward])])]

    def _round_winners(self) -> list[int]:
        points = self._board.view.rounds[-1]
        best = min(points) if self._player.game.lowest_wins else max(points)
        return [seat for seat in range(len(self._player.seats)) if points[self._board.side_of(seat)] == best]

    def _rival(self, winners: Sequence[int]) -> int | None:
        """The character who speaks: one on the other side of the result, if there is one."""
        player, mine = self._player, self._player.seats.me in winners
        characters = [
            seat for seat in range(len(player.seats)) if player.face_at(seat) in CHARACTERS.values()
        ]
        return next(iter([seat for seat in characters if (seat in winners) != mine] or characters), None)

    def _remark(self, winners: Sequence[int], what: str, key: str, *, level: bool) -> Bubble | None:
        if (rival := self._rival(winners)) is None or level:
            return None
        line, talk = (
            chat.remark(self._player.face_at(rival), "i_won" if rival in winners else "again"),
            self._talks.get(what),
        )
        if talk and what == "round":
            line = talk.question.lines()[0]
        return talk.bubble(line, key) if talk else line.bubble(key)

    def _outcome(self, winners: Sequence[int], what: str, *, level: bool) -> Stack:
        """Who won the round or the match, and what a character has to say of that."""
        player, seats = self._player, self._player.seats
        mine = seats.me in winners
        wording = "tie" if level else f"you_won_{what}" if mine else f"they_won_{what}"
        rounds = len(self._board.view.rounds)
        who_won = Message(f"table.{wording}", names=[seats[seat] for seat in winners])
        title, key = (
            Text(who_won, "title", key=what, taught=(what, rounds) == ("round", 1)),
            f"{what} {rounds}",
        )
        said = self._remark(winners, what, key, level=level)
        cheer = Confetti(key) if not level and not all(map(player.face_at, winners)) else None
        return Stack([cheer, title, said], "outcome")

    def _final(self) -> None:
        self.at_the_end = True

    def _moment(self, place: int) -> None:
        self._shown = place

    def _scores(self, last: int) -> Grid:
        view = self._board.view
        rows = [[Message("table.round", number=n), *map(as_is, row)] for n, row in enumerate(view.rounds, 1)]
        total = [Message("table.total"), *map(as_is, view.scores)]
        return Grid([Message("table.points"), *self._board.short_sides()], [*rows[-last:], total])

    def _coach(self) -> Stack | None:
        if not self._moments:
            praise = Bubble([Text(Message("table.coach_content"))], speaker=CHARACTERS["medium"])
            return Stack([praise], "coach") if self._people else None
        moment = self._moments[self._shown]
        hand = Pile("hand", faces(moment.view.hand.by_suit()), shape="hand")
        felt = highlight(
            Felt([[*self._player.board(moment.view).in_play(), hand]]),
            Remark(cards=moment.cards, tone="hint"),
        )
        tabs = [
            Button(as_is(n + 1), do(self._moment, n), "tab", on=n == self._shown)
            for n in range(len(self._moments))
        ]
        label = Message(
            "table.coach_for" if len(self._people) > 1 else "table.coach",
            name=self._player.seats[moment.view.seat],
        )
        head = Head([Text(label, "label"), Tabs(tabs) if len(tabs) > 1 else None])
        return Stack([head, felt, Feedback(moment.message.line(), more=moment.message.more())], "coach")

    def match_end(self, again: Sequence[Button]) -> list[Block | None]:
        """`again` start another match."""
        view, lowest_wins = self._board.view, self._player.game.lowest_wins
        level = view.scores.count(min(view.scores) if lowest_wins else max(view.scores)) > 1
        best = Text(
            Message(
                "table.lowest_wins" if lowest_wins else "table.highest_wins", game=self._player.game.title
            )
        )
        sheets: dict[Message, list[Block | None]] = {
            Message("table.match"): [self._outcome(view.winners, "match", level=level), self._scores(last=1)],
            Message("table.points"): [best, self._scores(last=6)],
            Message("table.graph"): [_score_chart(self._board.sides(), view.rounds)],
        }
        return [tabbed(sheets), Dock([Buttons(again)])]


def _score_chart(names: Sequence[Message], rounds: Sequence[Sequence[int]]) -> Picture:
    totals = [[0, *accumulate(row[side] for row in rounds)] for side in range(len(names))]
    return Picture({lang: _svg(names, totals, lang) for lang in LANGUAGES}, Message("table.chart"))


def _svg(names: Sequence[Message], totals: list[list[int]], lang: Lang) -> str:
    rounds, highest = len(totals[0]) - 1, max(line[-1] for line in totals)
    step = next((step for step in (10, 20, 50, 100) if highest <= 5 * step), 200)
    top = max(1, ceil(highest / step)) * step

    def x(number: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * number / rounds)

    def y(points: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * points / top)

    parts = [text(x(n), _BOTTOM + 20, str(n), "middle") for n in range(0, rounds + 1, ceil(rounds / 10))]
    parts.append(text((_LEFT + _RIGHT) // 2, _BOTTOM + 40, Message("charts.round").text(lang), "middle"))
    for points in range(0, top + 1, step):
        parts.append(f'<path d="M{_LEFT} {y(points)}H{_RIGHT}" stroke="#e2dccd"/>')
        parts.append(text(_LEFT - 8, y(points) + 5, str(points), "end"))
    label = -_LABEL_HEIGHT
    for side in sorted(range(len(names)), key=lambda side: -totals[side][-1]):
        (colour, dashes), line = _LINES[side], totals[side]
        path = " ".join(f"{x(number)},{y(points)}" for number, points in enumerate(line))
        pen = f'stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"'
        parts.append(f'<polyline points="{path}" fill="none" {pen}/>')
        label = max(y(line[-1]) + 5, label + _LABEL_HEIGHT)
        name = names[side].text(lang)
        parts.append(
            text(
                _RIGHT + 8,
                label,
                f"{line[-1]} {name if len(name) < 17 else name[:15] + '…'}",
                "start",
                colour,
            )
        )
    return drawing(520, 284, parts)
