"""What the kit needs to know of Hola."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import DECK
from cards_lesson.games.hola.tally import HolaTally
from cards_lesson.language.messages import Message
from cards_lesson.rules import hola
from cards_lesson.rules.match import start_from
from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import Hint, Moment
from cards_lesson.table.card_game import Asker, CardGame, Judgement, dealt_with
from cards_lesson.table.charts import match_chart
from cards_lesson.table.script import Script

if TYPE_CHECKING:
    from cards_lesson.table.apart.dictation import Dictation
    from cards_lesson.table.board import Board
    from cards_lesson.table.charts import Plotted
    from cards_lesson.table.handout import Handout
    from cards_lesson.table.stage import Stage


def _chart() -> Plotted:
    match = hola.Game(2, seed=1, rules=hola.Rules(target=300))
    return match_chart(match, ("play", "stop", "deal"), 300, "charts.hola-match_says")


class Hola(CardGame[hola.View]):
    name, title = "hola", "Hola"
    players = hola.PLAYERS
    view, tally = hola.View, HolaTally()
    ways = ("tap", "say", "pairs", "apart")
    one_move_turns = True

    def new_match(
        self,
        players: int,
        seed: str,
        house_rules: Mapping[str, bool],
        *,
        rounds: int | None,
        target: int | None,
    ) -> hola.Game:
        return hola.Game(players, seed, hola.Rules(target=target, rounds=rounds, **house_rules))

    def deal_first(self, match: hola.Game, hand: Cards, rng: Random) -> None:
        players, rules = match.players, match.rules
        now = hola.Round(*dealt_with(hand, hola.deck_for(players), players, hola.HAND_SIZE, rng), players - 1)
        now.fight_with_any_card, now.winner_draws_first = rules.fight_with_any_card, rules.winner_draws_first
        start_from(match, now)

    def lengths(self, players: int) -> tuple[int, ...]:
        return (1, 3, 500) if players == 6 else (1, 3, 200, 300, 500)

    def spoken(self) -> dict[str, list[str]]:
        moves = [
            Message(f"talk.{verb}", card=card) for verb in ("lead", "play", "fight", "stop") for card in DECK
        ]
        return {"hola": [move.text("es") for move in moves]}

    def rules_in_short(self) -> list[Message]:
        return [Message(f"table.hola_rule_{number}") for number in (1, 2, 3, 4)]

    def house_rules(self) -> dict[str, Message]:
        return {
            "fight_with_any_card": Message("table.fight_with_any_card"),
            "winner_draws_first": Message("table.winner_draws_first"),
        }

    def labels(self) -> dict[str, Callable[[Card], int]]:
        return {"points": hola.points}

    def charts(self) -> dict[str, Callable[[], Plotted]]:
        return {"hola-match": _chart}

    # Each of these is imported when it is first wanted, so that a lesson opens sooner.

    @property
    def board(self) -> type[Board[hola.View]]:
        from cards_lesson.games.hola.board import HolaBoard

        return HolaBoard

    def askers(self) -> dict[str, Asker]:
        from cards_lesson.games.hola.questions import written

        return {"tricks": written.who_wins, "piles": written.how_many_points}

    def judgements(self) -> dict[str, Judgement]:
        from cards_lesson.games.hola.questions import written

        return written.judgements()

    def choose(self, view: hola.View, level: str, rng: Random) -> Move:
        from cards_lesson.games.hola.bots.levels import BOTS

        return BOTS[level](view, rng)

    def hint(self, view: hola.View) -> Hint:
        from cards_lesson.games.hola.bots import hints

        return hints.hint(view)

    def second_look(self, view: hola.View, played: Move) -> Moment | None:
        from cards_lesson.games.hola.bots import slips

        return slips.judge(view, played)

    def dictation(self) -> Dictation[hola.View]:
        from cards_lesson.games.hola.dictation import HolaDictation

        return HolaDictation()

    def stage(self) -> Stage:
        from cards_lesson.games.hola.walkthrough import HolaStage

        return HolaStage(Script.load(self.name))

    def handout(self) -> Handout:
        from cards_lesson.games.hola.handout import HANDOUT

        return HANDOUT
