"""Cards that a teacher or a student wrote, as a question of Hola or as something for the sandbox to judge."""

from cards_lesson.cards.card import Cards
from cards_lesson.games.hola.questions import scores, tricks
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.own import MOST_CARDS
from cards_lesson.questions.question import Marking
from cards_lesson.rules import hola
from cards_lesson.rules.match import require
from cards_lesson.table.card_game import Judgement, only_from, require_from


def judgements() -> dict[str, Judgement]:
    points = Judgement(
        Message("sandbox.points"), Message("sandbox.points_how"), only_from(hola.deck_for(6), _points)
    )
    return {f"trick_{players}": _trick(players) for players in hola.PLAYERS} | {"points": points}


def _points(cards: Cards) -> Marking:
    return Marking("", Message("scores.pile_sum", total=hola.points(cards)))


def _trick(players: int) -> Judgement:
    label, how = Message(f"sandbox.trick_{players}"), Message(f"sandbox.trick_{players}_how")
    return Judgement(label, how, lambda cards: tricks.judge_trick(cards, players)[0], players=players)


def who_wins(text: str, players: int, topic: str) -> tricks.TrickWinner:
    trick = hola.require_trick(text, players)
    if not (verdict := hola.check_trick(trick, players)):
        raise Refusal(verdict.message)
    if len(trick) % players:
        raise Refusal(Message("own.unfinished_trick", players=players, count=len(trick)))
    return tricks.TrickWinner(trick, players)


def how_many_points(text: str, players: int, topic: str) -> scores.PilePoints:
    require("players", players, hola.PLAYERS)
    pile = parse_cards(text)
    if not 1 <= len(pile) <= MOST_CARDS:
        raise Refusal(Message("own.pile_size", most=MOST_CARDS, count=len(pile)))
    require_from(hola.deck_for(players), pile)
    return scores.PilePoints(pile)
