"""The screen after a round: the count, the coach's second look, and at the end of a match its chart."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.run import Run
from cards_lesson.rules.moves import DEAL
from cards_lesson.table import score_chart
from cards_lesson.table.sitting import Chair
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Buttons, Columns, Grid, Head, Stack, Tabs, Text, Tiles
from cards_lesson.ui.felt import Felt, Pile, Remark, faces, highlight


class RoundEnd:
    def __init__(self, chair: Chair, people: Sequence[Chair], *, count_first: bool) -> None:
        """Once a round is over every seat sees the same, so any `chair` will do."""
        self._chair, self._board, self._people = chair, chair.board(), people
        counts = [
            (each.seat, question) for each in people if count_first and (question := each.board().to_count())
        ]
        self._counters = [seat for seat, _ in counts]
        self.counting = Run.unsaved(question for _, question in counts)
        self._moments = [moment for each in people for moment in each.second_looks()]
        self._shown = 0
        self._at_the_end = False

    def draw(self, again: Sequence[Button]) -> list[Block | None]:
        """`again` start another match."""
        if not self.counting.finished:
            name = self._chair.seats[self._counters[self.counting.following - 1]]
            return [
                Text(Message("table.count_yours", name=name)),
                *self.counting.asking.blocks([self.counting.next_button()]),
            ]
        if self._at_the_end:
            return self._match_end(again)
        if self._board.view.winners:
            onward = Button(Message("table.final"), do(self._final), "primary")
        else:
            onward = Button(Message("table.deal"), do(self._chair.submit, DEAL).named("deal"), "primary")
        ending = self._board.ending()
        main = Stack([Text(ending) if ending else None, Tiles(self._board.results(), "results")])
        side = Stack([self._scores(last=1), self._coach(), Buttons([onward])])
        return [Text(Message("table.round_over"), "title", key="round-end"), Columns([main, side])]

    def _final(self) -> None:
        self._at_the_end = True

    def _moment(self, place: int) -> None:
        self._shown = place

    def _scores(self, last: int) -> Grid:
        view = self._board.view
        rows = [[Message("table.round", number=n), *map(as_is, row)] for n, row in enumerate(view.rounds, 1)]
        total = [Message("table.total"), *map(as_is, view.scores)]
        return Grid([Message("table.points"), *self._board.sides()], [*rows[-last:], total])

    def _coach(self) -> Stack | None:
        if not self._moments:
            return Stack([Text(Message("table.coach_content"))], "coach") if self._people else None
        moment = self._moments[self._shown]
        hand = Pile("hand", faces(moment.view.hand.by_suit()), Message("table.hand_then"), shape="small")
        felt = highlight(
            Felt([[*self._chair.board(moment.view).in_play(), hand]]), Remark(cards=moment.cards, tone="hint")
        )
        tabs = [
            Button(as_is(n + 1), do(self._moment, n), "tab", on=n == self._shown)
            for n in range(len(self._moments))
        ]
        label = Message(
            "table.coach_for" if self._people[1:] else "table.coach", name=self._chair.seats[moment.view.seat]
        )
        return Stack(
            [Head([Text(label, "label"), Tabs(tabs) if tabs[1:] else None]), felt, Text(moment.message)],
            "coach",
        )

    def _match_end(self, again: Sequence[Button]) -> list[Block | None]:
        view, seats, lowest_wins = self._board.view, self._chair.seats, self._chair.game.lowest_wins
        level = view.scores.count(min(view.scores) if lowest_wins else max(view.scores)) > 1
        won = "table.you_won" if seats.me in view.winners else "table.they_won"
        title = Message("table.tie" if level else won, names=[seats[seat] for seat in view.winners])
        best = Text(
            Message("table.lowest_wins" if lowest_wins else "table.highest_wins", game=self._chair.game.title)
        )
        chart = Stack([score_chart.draw(self._board.sides(), view.rounds)])
        return [
            Text(title, "title", key="final"),
            Columns([chart, Stack([best, self._scores(last=6), Buttons(again)])]),
        ]
