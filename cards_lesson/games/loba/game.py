"""What the kit needs to know of La Loba."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import DECK, LOBA_DECK
from cards_lesson.games.loba.charts import jokers_chart
from cards_lesson.games.loba.questions import (
    scores,
    written,
)
from cards_lesson.games.loba.tally import LobaTally
from cards_lesson.language.messages import Message
from cards_lesson.questions.question import Marking
from cards_lesson.rules import loba
from cards_lesson.rules.match import start_from
from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import Hint, Moment
from cards_lesson.table.card_game import Asker, CardGame, Judgement, dealt_with, only_from
from cards_lesson.table.charts import match_chart
from cards_lesson.table.script import Script

if TYPE_CHECKING:
    from cards_lesson.table.apart.dictation import Dictation
    from cards_lesson.table.board import Board
    from cards_lesson.table.charts import Plotted
    from cards_lesson.table.guided import GuidedRound
    from cards_lesson.table.handout import Handout
    from cards_lesson.table.stage import Stage

_EAGERNESS = ("take", "meld", "add", "draw", "discard", "deal")


def _addition(cards: Cards) -> Marking:
    if not (meld := loba.check_meld(cards[:-1])):
        return Marking("no_meld", Message("sandbox.no_meld", why=meld.message), meld.cards)
    return Marking.of(loba.check_lay_off(cards[:-1], cards[-1]))


class LaLoba(CardGame[loba.View]):
    name, title = "loba", "La Loba"
    players = loba.PLAYERS
    view, tally = loba.View, LobaTally()
    lowest_wins = True
    faces = DECK.plus(JOKER)
    ways = ("tap", "say", "pairs", "apart")
    undoable = ("take", "meld", "add")

    def new_match(
        self,
        players: int,
        seed: str,
        house_rules: Mapping[str, bool],
        *,
        rounds: int | None,
        target: int | None,
    ) -> loba.Game:
        return loba.Game(
            players, seed, loba.Rules(limit=target or loba.USUAL.limit, rounds=rounds, **house_rules)
        )

    def deal_first(self, match: loba.Game, hand: Cards, rng: Random) -> None:
        hands, stock = dealt_with(hand, LOBA_DECK, match.players, loba.HAND_SIZE, rng)
        discards, only_to_add = [stock.pop()], match.rules.take_only_to_add
        start_from(match, loba.Round(hands, stock, discards, take_only_to_add=only_to_add, rng=rng))

    def askers(self) -> dict[str, Asker]:
        return {"hands": written.from_hand, "cards": written.from_cards}

    def rules_in_short(self) -> list[Message]:
        return [Message(f"table.loba_rule_{number}") for number in (1, 2, 3, 4)]

    def house_rules(self) -> dict[str, Message]:
        return {
            "take_only_to_add": Message("table.take_only_to_add"),
            "stuck_joker_ends_match": Message("table.stuck_joker_ends_match"),
        }

    def labels(self) -> dict[str, Callable[[Card], int]]:
        return {"penalty": loba.penalty}

    def judgements(self) -> dict[str, Judgement]:
        count = only_from(LOBA_DECK, lambda cards: Marking("", scores.Count(cards).working().message))
        return {
            "meld": Judgement(
                Message("sandbox.meld"),
                Message("sandbox.meld_how"),
                lambda cards: Marking.of(loba.check_meld(cards)),
                3,
            ),
            "add": Judgement(Message("sandbox.add"), Message("sandbox.add_how"), _addition, 4),
            "penalty": Judgement(Message("sandbox.penalty"), Message("sandbox.penalty_how"), count),
        }

    def charts(self) -> dict[str, Callable[[], Plotted]]:
        return {
            "jokers": jokers_chart,
            "loba-match": lambda: match_chart(
                loba.Game(3, seed=3), _EAGERNESS, loba.USUAL.limit, "charts.loba-match_says"
            ),
        }

    # Each of these is imported when it is first wanted, so that a lesson opens sooner.

    @property
    def board(self) -> type[Board[loba.View]]:
        from cards_lesson.games.loba.board import LobaBoard

        return LobaBoard

    def spoken(self) -> dict[str, list[str]]:
        from cards_lesson.games.loba import talk

        return talk.spoken()

    def choose(self, view: loba.View, level: str, rng: Random) -> Move:
        from cards_lesson.games.loba.bots.levels import BOTS

        return BOTS[level](view, rng)

    def hint(self, view: loba.View) -> Hint:
        from cards_lesson.games.loba.bots import hints

        return hints.hint(view)

    def second_look(self, view: loba.View, played: Move) -> Moment | None:
        from cards_lesson.games.loba.bots import slips

        return slips.judge(view, played)

    def dictation(self) -> Dictation[loba.View]:
        from cards_lesson.games.loba.dictation import LobaDictation

        return LobaDictation()

    def stage(self) -> Stage:
        from cards_lesson.games.loba.walkthrough import LobaStage

        return LobaStage(Script.load(self.name))

    def guided_round(self) -> GuidedRound:
        from cards_lesson.games.loba.guided import ROUND

        return ROUND

    def handout(self) -> Handout:
        from cards_lesson.games.loba.handout import HANDOUT

        return HANDOUT
