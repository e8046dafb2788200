"""Finds the words that say the move, among whatever else is said at a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from cards_lesson.cards.faces import SUITS
from cards_lesson.language.grammar.words import lexicon
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.move_words import Token, in_plain_words, meaning
from cards_lesson.language.names import SUIT_NAMES, rank_name
from cards_lesson.language.tokens import Piece, lookup_key, pieces

VERBS = ("mine", "infinitive", "other")
NAMING = ("pile", "kind", "joker", "rank", "suit")
_BEFORE_A_NOUN = ("el", "un", "mi", "tu", "su", "este", "ese", "otro", "del", "al", "de")
_BREAK = re.compile(r"[.,;:!?¡¿…]")
_NEW_CLAUSE = re.compile(r"\bpero\b|\by (?=no\b)|(?=\b(?:porque|sin)\b)")


@dataclass(eq=False)
class Clause:
    """One that gives a `reason` starts with porque, and one that `leaves_out` with sin, or words like them.

    `remarks` are on spellings that stop no move.
    """

    words: list[Token] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    denied: bool = False
    leaves_out: bool = False
    reason: bool = False
    asked: bool = False

    def has(self, *parts: str) -> bool:
        return any(word.part in parts for word in self.words)

    def says(self, *senses: str) -> bool:
        return any(word.sense in senses for word in self.words)


class MoveWords(NamedTuple):
    """The `words` of the move, and those of each clause that says what the move is not."""

    words: list[Token]
    denied: list[Clause]
    remarks: list[Message]


def read_words(typed: str) -> MoveWords:
    """What is passed over is remarked on. If it could change the move, the sentence is refused."""
    clauses = [clause for said, asked in _between_marks(typed) for clause in _clauses(said, asked)]
    kept = _of_the_move(clauses)
    words = [word for each in kept for word in each.words]
    denied = [each for each in clauses if each.denied and each not in kept]
    undecided = any(each.has("or") and each.has(*VERBS, *NAMING) for each in clauses)
    if undecided or (denied and not any(each.has(*VERBS) for each in kept)) or _taken_back(clauses, kept):
        raise Refusal(Message("sentences.not_followed"))
    unknown = [word.spelling for each in kept or clauses for word in each.words if word.part == "unknown"]
    # With no verb, any unknown word may be the verb.
    has_a_verb = any(each.has("wish", *VERBS) for each in kept)
    needed = [word for each in kept for word in _needed(each, words)] if has_a_verb else unknown
    if needed:
        raise Refusal(Message("sentences.unknown_word", word=needed[0]))
    remarks = [remark for each in kept for remark in each.remarks]
    if unknown:
        quoted = [Message("sentences.quoted", word=word) for word in unknown[:3]]
        remarks.append(Message("sentences.passed_over", words=quoted))
    return MoveWords([word for word in words if word.part != "unknown"], denied, remarks)


def _of_the_move(clauses: list[Clause]) -> list[Clause]:
    """Those with the move's verb, and those that only name something, as the items of a list do."""
    stated = [each for each in clauses if not each.denied]
    main = [each for each in stated if not each.reason]
    candidates = (
        [each for each in among if each.has(*parts)]
        for parts in (("mine",), ("infinitive",), ("other", "wish"))
        for among in (main, stated)
    )
    doing = next(filter(None, candidates), [])
    if not any(each.has("mine") for each in doing):
        # "Quiero una carta para bajar" and "Me toca, robar del mazo" are weighed as a whole.
        doing = [each for each in stated if each in doing or (each in main and each.has("wish", *VERBS))]
    # With something named, a clause that only has a verb is talk: "Descarto el rey de picas. Paso."
    doing = [each for each in doing if each.has(*NAMING)] or doing
    listed = [each for each in main if each.has(*NAMING) and not each.has("wish", *VERBS)]
    laying = any(each.says("meld") for each in doing)
    if laying and not any(each.has("rank", "suit") for each in (*doing, *listed)):
        # "Tengo tres cincos, bajo una pierna."
        listed += [each for each in stated if each.says("tengo") and each.has("rank", "suit")]
    kept = [each for each in clauses if each in doing or each in listed]
    if not doing or any(each.has(*NAMING) for each in kept):
        return kept
    # The card may have been named in passing: "El rey de picas no me sirve, lo descarto."
    getting = any(each.says("draw", "take") for each in doing)
    points_back = any(map(_points_back, doing))
    if getting and points_back and any(each.denied and each.has(*NAMING) for each in clauses):
        return []

    def names_it(clause: Clause) -> bool:
        if clause.has(*NAMING) and not clause.denied and (points_back or not (getting or clause.reason)):
            return True
        # A "lo" may point back even at a card in a clause that is denied.
        return points_back and clause.has("rank") and not (clause.leaves_out or clause.has(*VERBS))

    return [each for each in clauses if each in kept or names_it(each)]


def _points_back(clause: Clause) -> bool:
    pronouns = ("lo", "la", "los", "las")
    return any(
        (before.spelling in pronouns and word.part in ("wish", *VERBS))
        or (word.part == "infinitive" and word.spelling.endswith(pronouns))
        for before, word in pairwise([Token(""), *clause.words])
    )


def _taken_back(clauses: list[Clause], kept: list[Clause]) -> bool:
    """ "Robo del mazo. Mejor no." A "¿no?" takes nothing back."""
    senses = {word.sense for each in kept for word in each.words if word.part in VERBS}
    return bool(kept) and any(
        each.denied
        and not (each.asked or each.leaves_out or each.reason)
        and all(word.sense in (*senses, "lo", "la", "me") for word in each.words)
        for each in clauses[clauses.index(kept[-1]) + 1 :]
    )


def _needed(clause: Clause, whole: list[Token]) -> Iterator[str]:
    """Words that are not known, and may name, count, describe or leave out a card, a pile or a meld."""
    words, parts = clause.words, [word.part for word in clause.words]
    verb = next((at for at, part in enumerate(parts) if part in ("wish", *VERBS)), None)
    settled = {"pile", "suit", "joker"} & set(parts) and not any(word.part == "kind" for word in whole)
    for at, word in enumerate(words):
        if word.part != "unknown" or word.spelling.endswith("mente"):
            continue
        as_a_noun = at and (parts[at - 1] == "determiner" or words[at - 1].sense in ("de", "del", "al"))
        if verb is None or as_a_noun or word.spelling[0].isdigit():
            harmless = False
        elif at < verb:
            harmless = not {"card", *NAMING} & set(parts[:verb])
        else:
            ends = not {"card", *NAMING} & set(parts[at:]) and parts[at - 1] != "link"
            harmless = ends and bool(settled or words[verb].sense == "stop")
        if not harmless:
            yield word.spelling


def _between_marks(typed: str) -> Iterator[tuple[list[Piece], bool]]:
    """The words from one mark to the next, and whether they are asked. Del and al are one word again."""
    found, ending = pieces(typed)
    said: list[Piece] = []
    for word in found:
        if word.joined:
            said[-1] = said[-1]._replace(written=f"{said[-1].written}l", key=f"{said[-1].key}l")
            continue
        if said and _BREAK.search(word.before):
            yield said, "?" in word.before
            said = []
        if word.key in SUITS and said and said[-1].key != "de":
            said.append(Piece("de", " ", "de"))
        said.append(word)
    yield said, "?" in ending


def _clauses(said: list[Piece], asked: bool) -> Iterator[Clause]:
    owners = {word.key for de, word in pairwise(said) if de.key == "de" and word.written.istitle()}
    spelled = [_in_words(word.written.lower()) for word in said]
    written, keys = {lookup_key(word): word for word in spelled}, " ".join(map(lookup_key, spelled))
    for text in _NEW_CLAUSE.split(in_plain_words(keys)):
        leaves_out = text.split()[:1] == ["sin"]
        clause = Clause(
            denied=leaves_out, leaves_out=leaves_out, reason=text.startswith("porque"), asked=asked
        )
        for key in text.split():
            spelling, before = written.get(key, key)[:20], clause.words[-1:]
            known = meaning(spelling, noun_first=any(each.spelling in _BEFORE_A_NOUN for each in before))
            if key in ("sin", "porque") or (known and known.part in ("filler", "negation")):
                clause.denied |= bool(known and known.part == "negation")
                continue
            owner = key in owners and [each.part for each in clause.words[-2:-1]] != ["rank"]
            word = known or Token("owner" if owner else "unknown", spelling)
            if _starts_another(word, clause):
                yield clause
                clause = Clause(denied=clause.denied and not clause.leaves_out, reason=word.part != "mine")
            clause.words.append(word)
            if known and key in written and (remark := _remark(word, spelling)):
                clause.remarks.append(remark)
        yield clause


def _starts_another(word: Token, clause: Clause) -> bool:
    """With no comma: "Robo una carta | para bajar el rey", "Sin comodín | bajo una escalera"."""
    if clause.leaves_out:
        return word.part == "mine" and clause.has(*NAMING)
    return word.part in ("wish", "infinitive", "other") and clause.has("mine")


def _remark(word: Token, written: str) -> Message | None:
    if word.taught == "cojo":
        return Message("sentences.regional")
    if word.part == "suit" and word.spelling != word.taught:
        return Message("sentences.plural_suit", suit=word.taught)
    if word.part == "rank" and len(written) == 1:
        return Message("names.rank_means", rank=word.sense, word=rank_name(int(word.sense), "es"))
    if word.part in ("determiner", "infinitive") or written == word.spelling:
        return None
    if lookup_key(written) != lookup_key(word.spelling):
        slip = "english" if written in lexicon().english else "spelling"
    else:
        slip = "no_accent" if lookup_key(word.spelling) == word.spelling else "accent"
    return Message(f"grammar.{slip}", written=written, right=word.spelling)


def _in_words(word: str) -> str:
    if word in SUITS:
        return SUIT_NAMES["es"][word]
    return rank_name(int(word), "es") if word in map(str, range(1, 11)) else word
