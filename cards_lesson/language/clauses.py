"""Finds the words that say the move, among whatever else is said at a table."""

import re
import unicodedata
from typing import NamedTuple

from cards_lesson.cards.faces import SUITS
from cards_lesson.language import lexicon
from cards_lesson.language.answers import check_answer, words_in
from cards_lesson.language.lexicon import Token, plain
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import SUIT_NAMES, rank_name

VERBS = ("mine", "infinitive", "other")
_NAMING = ("pile", "kind", "joker", "rank", "suit")
_BEFORE_A_NOUN = ("el", "un", "mi", "tu", "su", "este", "ese", "otro", "del", "al", "de")
# A clause with one of these does not say what is done.
_NEGATIONS = ("no", "nunca", "ni", "tampoco", "o", "menos", "excepto", "salvo")
_BREAK = re.compile(r"[.,;:!?¡¿…]|\b(?:as[ií] que|porque|pero|a ver|para que|ya que)\b", re.IGNORECASE)
_OWNER = re.compile(r"\bde ([A-ZÁÉÍÓÚÑ][a-záéíóúüñ]+)")


class Clause(NamedTuple):
    """`remarks` are on spellings that stop no move."""

    words: list[Token]
    remarks: list[Message]
    negated: bool

    def has(self, *parts: str) -> bool:
        return any(word.part in parts for word in self.words)


def read_words(typed: str) -> tuple[list[Token], list[Message]]:
    """The clauses that say or name something, less any that is denied. What is passed over is remarked on."""
    owners = {plain(name.lower()) for name in _OWNER.findall(unicodedata.normalize("NFC", typed))}
    clauses = [_clause(text, owners) for text in _BREAK.split(re.sub(r"(?<=\w)(?=[♠♥♣♦])", " de ", typed))]
    kept = [each for each in clauses if not each.negated and each.has("mine", *_NAMING)]
    # With something named, a clause that only has a verb is talk: "Descarto el rey de picas. Paso."
    if any(each.has("mine") and each.has(*_NAMING) for each in kept):
        kept = [each for each in kept if each.has(*_NAMING)]
    if not any(each.has(*VERBS) for each in kept):
        kept = [each for each in clauses if not each.negated and each.has("wish", *VERBS, *_NAMING)]
    elif not any(each.has(*_NAMING) for each in kept):
        # "El rey de picas no me sirve, lo descarto."
        kept = [each for each in clauses if each in kept or (each.has("rank") and not each.has(*VERBS))]
    words = [word for each in kept for word in each.words]
    unknown = [word.spelling for word in words if word.part == "unknown"]
    if any(each.negated for each in clauses) and not any(word.part in VERBS for word in words):
        raise Refusal(Message("sentences.not_followed"))
    if needed := _needed(words if kept else [word for each in clauses for word in each.words]):
        raise Refusal(Message("sentences.unknown_word", word=needed))
    remarks = [remark for each in kept for remark in each.remarks]
    if unknown:
        quoted = [Message("sentences.quoted", word=word) for word in unknown[:3]]
        remarks.append(Message("sentences.passed_over", words=quoted))
    return [word for word in words if word.part != "unknown"], remarks


def _needed(words: list[Token]) -> str:
    """A word that is not known, and may be the verb, the pile, a rank or a suit."""
    parts = [word.part for word in words]
    for place, word in enumerate(words):
        if word.part != "unknown":
            continue
        before = words[max(0, place - 2) : place]
        after_noun = [each.sense for each in before[1:]] == ["de"] and before[0].part in ("kind", "rank")
        a_noun = before and (before[-1].part == "determiner" or before[-1].sense in ("de", "del", "al"))
        named = {"pile", "suit", "joker", "kind"} & set(parts)
        if after_noun or (a_noun and not named) or not {"wish", *VERBS} & set(parts):
            return word.spelling
    return ""


def _clause(text: str, owners: set[str]) -> Clause:
    spelled = [_in_words(word) for word in words_in(text)]
    written, keys = {plain(word): word for word in spelled}, " ".join(map(plain, spelled))
    for idiom, meaning in lexicon.IDIOMS.items():
        keys = re.sub(rf"\b(?:{idiom})\b", meaning, keys)
    words: list[Token] = []
    remarks: list[Message | None] = []
    for key in keys.split():
        if key in lexicon.FILLERS or key in _NEGATIONS:
            continue
        noun, verb = lexicon.entries().get(key), lexicon.verbs().get(key)
        word = noun if noun and (not verb or (words and words[-1].spelling in _BEFORE_A_NOUN)) else verb
        spelling = unicodedata.normalize("NFC", written.get(key, key))[:20]
        words.append(word or Token("owner" if key in owners else "unknown", spelling))
        remarks.append(_remark(word, spelling) if word and key in written else None)
    return Clause(
        words,
        list(filter(None, remarks)),
        keys.startswith(("en vez", "en lugar")) or any(key in _NEGATIONS for key in keys.split()),
    )


def _remark(word: Token, written: str) -> Message | None:
    if word.taught == "cojo":
        return Message("sentences.regional")
    if word.part == "suit" and word.spelling != word.taught:
        return Message("sentences.plural_suit", suit=word.taught)
    if word.part == "rank" and len(written) == 1:
        return Message("names.rank_means", rank=word.sense, word=rank_name(int(word.sense), "es"))
    if word.part in ("determiner", "infinitive") or plain(written) == "joker":
        return None
    answer = check_answer(written, word.spelling)
    return None if answer else answer.message


def _in_words(word: str) -> str:
    if word in SUITS:
        return SUIT_NAMES["es"][word]
    return rank_name(int(word), "es") if word in map(str, range(1, 11)) else word
