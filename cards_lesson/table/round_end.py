"""The screen after a round: the count, the coach's second look, and at the end of a match its chart."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.asking import Asking
from cards_lesson.rules import hola, loba
from cards_lesson.table import coach, score_chart
from cards_lesson.table.boards import board_for
from cards_lesson.table.sitting import Sitting
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Felt, Grid, Pile, Text, faces, mark_cards


class RoundEnd:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        people = sitting.settings.people
        self._board = board_for(sitting.game.view(0), sitting.names)
        questions = [(seat, board_for(sitting.game.view(seat), sitting.names).to_count()) for seat in people]
        self._counts = [
            (seat, Asking(q, seat)) for seat, q in questions if q and sitting.settings.count_first
        ]
        self._moments = [
            (seat, moment)
            for seat in people
            for moment in coach.review([step for step in sitting.steps if step.view.seat == seat])
        ]
        self._shown = 0
        self._final = False

    @property
    def counting(self) -> bool:
        return bool(self._counts)

    def act(self, event: Event) -> None:
        if self._counts:
            asking = self._counts[0][1]
            if event.do == "next" and asking.solved:
                self._counts.pop(0)
            else:
                asking.act(event)
        elif event.do == "moment" and (place := event.place(len(self._moments))) is not None:
            self._shown = place
        elif event.do == "final":
            self._final = self._sitting.game.over

    def draw(self) -> list[Block | None]:
        if self._counts:
            seat, asking = self._counts[0]
            whose = Text(Message("table.count_yours", name=self._sitting.names[seat]))
            return [whose, *asking.blocks([Button(Message("ui.next"), "next", style="primary", focus=True)])]
        if self._final:
            return self._match_end()
        over = self._sitting.game.over
        onward = Button(
            Message("table.final" if over else "table.deal"), "final" if over else "deal", style="primary"
        )
        title = Text(Message("table.round_over"), "title", key="round-end")
        main = Box("main", [Text(self._board.ending()), Box("results", self._board.results())])
        side = Box("side", [self._scores(last=1), *self._coach(), Box("buttons", [onward])])
        return [title, Box("columns", [main, side])]

    def _scores(self, last: int) -> Grid:
        view = self._sitting.game.view(0)
        rows = [[Message("table.round", number=n), *map(as_is, row)] for n, row in enumerate(view.rounds, 1)]
        total = [Message("table.total"), *map(as_is, view.scores)]
        return Grid([Message("table.points"), *self._board.sides()], [*rows[-last:], total])

    def _coach(self) -> list[Block]:
        if not self._moments:
            return [Box("coach", [Text(Message("table.coach_content"))])] * bool(
                self._sitting.settings.people
            )
        seat, moment = self._moments[self._shown]
        piles = [Pile("hand", faces(moment.view.hand.by_suit()), Message("table.hand_then"), shape="small")]
        if isinstance(moment.view, hola.View) and moment.view.trick:
            piles.insert(0, Pile("trick", faces(moment.view.trick), Message("table.trick_then"), shape="fan"))
        elif isinstance(moment.view, loba.View) and moment.view.top_discard and not moment.view.drew:
            piles.insert(0, Pile("pozo", faces([moment.view.top_discard]), Message("ui.pozo"), shape="small"))
        mark_cards(piles[::-1], moment.cards, "hint")
        tabs = [
            Button(as_is(n + 1), "moment", str(n), "tab", on=n == self._shown)
            for n in range(len(self._moments))
        ]
        several = len(self._sitting.settings.people) > 1
        label = Text(
            Message("table.coach_for" if several else "table.coach", name=self._sitting.names[seat]), "label"
        )
        head = Box("head", [label, Box("tabs", tabs) if len(tabs) > 1 else None])
        return [Box("coach", [head, Felt([piles]), Text(moment.message)])]

    def _match_end(self) -> list[Block | None]:
        sitting = self._sitting
        winners = [sitting.names[seat] for seat in sitting.game.winners]
        scores = sitting.game.scores
        won = any(name.key == "ui.you" for name in winners)
        level = scores.count(min(scores) if sitting.settings.game == "loba" else max(scores)) > 1
        title = Message("table.tie" if level else "table.you_won" if won else "table.they_won", names=winners)
        chart = score_chart.draw(self._board.sides(), sitting.game.view(0).rounds)
        buttons = [
            Button(Message("table.again"), "again", style="primary"),
            Button(Message("table.same_cards"), "same"),
        ]
        side = Box(
            "side",
            [
                Text(Message(f"table.best_{sitting.settings.game}")),
                self._scores(last=6),
                Box("buttons", buttons),
            ],
        )
        return [Text(title, "title", key="final"), Box("columns", [Box("main", [chart]), side])]
