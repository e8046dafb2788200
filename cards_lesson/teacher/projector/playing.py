"""Plays a script through the real rules, and gives the scenes of each step."""

from dataclasses import dataclass, replace

from cards_lesson.cards.card import Cards
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message, as_is, catalogue, named
from cards_lesson.questions.question import NAMES
from cards_lesson.rules.moves import STOP, Move, read_move
from cards_lesson.table.script import Cue
from cards_lesson.table.stage import Scene, Stage


@dataclass(frozen=True)
class Beat:
    """A step as the class sees it: one scene, or a question and then its answer."""

    scenes: tuple[Scene, ...]
    note: Message
    part: Message | None


def stage_of(game: str) -> Stage:
    return named(game, {name: stage for name, each in GAMES.items() if (stage := each.stage())})


def play(stage: Stage) -> list[Beat]:
    """A step whose `moves` are illegal raises a ValueError with the rule that it breaks."""
    script, played = stage.script, []
    for step in script.steps:
        key = f"{script.game}_{step.name}"
        part = Message(f"walkthrough.{key}_part") if step.part else None
        played.append(Beat(_scenes(stage, step, key), Message(f"walkthrough.{key}_note"), part))
    return played


def _scenes(stage: Stage, step: Cue, key: str) -> tuple[Scene, ...]:
    rule = [Message(f"walkthrough.{key}")] if key in catalogue("walkthrough") else []
    match = stage.match
    while step.plays_out and not match.view(0).rounds:
        moves = match.legal_moves()
        match.play(STOP if STOP in moves else moves[0])
    if step.asks:
        return _ask(stage, read_move(step.asks), rule)
    if step.question:
        return stage.question(step.question)
    if step.moves:
        return (_show(stage, [read_move(move) for move in step.moves], rule),)
    if step.examples:
        felt = stage.examples(step.examples)
    else:
        felt = stage.scores() if match.view(0).rounds else stage.felt(match.to_move)
    return (Scene(Message(f"walkthrough.{key}_title"), felt, rule),)


def _speech(stage: Stage, move: Move) -> Message:
    seat = stage.match.to_move
    return Message("walkthrough.says", name=NAMES[seat], words=stage.board(seat).spoken(move))


def _show(stage: Stage, moves: list[Move], rule: list[Message]) -> Scene:
    told, heard = [], []
    for move in moves:
        seat, speech = stage.match.to_move, _speech(stage, move)
        heard.append(stage.board(seat).spoken(move).text("es"))
        told.append(stage.board(seat).told(move))
        stage.match.play(move)
    felt = stage.felt(seat)
    stage.point_after(felt, move, "")
    return Scene(speech, felt, [as_is([*told, *stage.outcome(move), *rule])], heard=" ".join(heard))


def _ask(stage: Stage, move: Move, rule: list[Message]) -> tuple[Scene, Scene]:
    """A move that is allowed is then made."""
    seat, verdict = stage.match.to_move, stage.match.check(move)
    question = Scene(Message("walkthrough.can_you"), stage.felt(seat), [stage.proposal(move)], "hint")
    stage.point_at(question.felt, move, "hint")
    if not verdict:
        felt, at_fault = stage.felt(seat), Cards(card for card in move.cards if card in verdict.cards)
        stage.point_at(felt, replace(move, cards=at_fault or move.cards), "wrong")
        return question, Scene(Message("walkthrough.no"), felt, [verdict.message], "wrong")
    speech, heard = _speech(stage, move), stage.board(seat).spoken(move).text("es")
    stage.match.play(move)
    felt = stage.felt(seat)
    stage.point_after(felt, move, "right")
    return question, Scene(
        Message("walkthrough.yes"), felt, rule or [verdict.message], "right", speech, heard
    )
