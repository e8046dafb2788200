"""Is a beginner's sentence right, and if it is not, what is the smallest change?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from cards_lesson.language.grammar import readings, whole
from cards_lesson.language.grammar.meaning import Statement
from cards_lesson.language.grammar.parsing import MISTAKE, Mend, Parse, Parser
from cards_lesson.language.grammar.words import lexicon
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang
from cards_lesson.language.tokens import Piece, pieces

MOST_CHARACTERS = 500
# In one sentence.
MOST_WORDS = 30
_MOST_MISTAKES = 3
# It is often typed with no marks, as in "me llamo Ana y tu".
_ASKS_BACK = re.compile(r"(?<=\w),? y (t[uú]|a ti|usted|vos) ?\??$", re.IGNORECASE)


@dataclass(frozen=True)
class SentenceCheck:
    """`better` is the student's own sentence, mended, or empty if it is "unknown".

    `reason` is a stable code for the first mistake, and `messages` has a line for each. `meaning` is that
    of `better`.
    """

    outcome: Literal["right", "accent", "mistake", "unknown"]
    better: str = ""
    reason: str = ""
    messages: tuple[Message, ...] = field(default=(), compare=False, repr=False)
    meaning: tuple[Statement, ...] = field(default=(), repr=False)
    # The same as `reason`, except that an accent too many is "no_accent".
    rule: str = field(default="", compare=False, repr=False)

    def __bool__(self) -> bool:
        return self.outcome == "right"

    @property
    def message(self) -> Message:
        return self.messages[0] if self.messages else Message("grammar.right")

    def explain(self, lang: Lang = "en") -> str:
        return self.message.text(lang)


def check_sentence(sentence: str) -> SentenceCheck:
    """Check a sentence or a few, in first-year Spanish. Capitals and punctuation are forgiven.

    The outcome is "right", "accent" when only an accent is amiss, "mistake" for one that can be named and
    mended, or "unknown" for what it cannot read, which may well be good Spanish.
    """
    if not isinstance(sentence, str):
        raise TypeError(
            f"check_sentence needs text, such as check_sentence('Me gusta leer'), not {sentence!r}."
        )
    if len(sentence) > MOST_CHARACTERS:
        return _unknown("too_long", limit=MOST_WORDS)
    checked = _checked(sentence)
    if checked.outcome == "unknown" and (asks_back := _ASKS_BACK.search(sentence)):
        return _checked(f"{sentence[: asks_back.start()]}, ¿y {asks_back[1]}?")
    return checked


# A class gives the same few answers again and again.
@lru_cache(2048)
def _checked(text: str) -> SentenceCheck:
    words, ending = pieces(text.lower() if text.isupper() else text)
    if not words:
        return _unknown("empty")
    mends, meaning, names, start = list[Mend](), list[Statement](), set[int](), 0
    for its_words in _sentences(words):
        if sum(not word.joined for word in its_words) > MOST_WORDS:
            return _unknown("too_long", limit=MOST_WORDS)
        end = start + len(its_words)
        asked = "¿" in its_words[0].before or "?" in (words[end].before if end < len(words) else ending)
        known = readings.of_sentence(its_words, asked=asked)
        if not (parse := _parsed(its_words, known, asked)):
            return _not_followed(its_words, known)
        if (
            its_words[0].written.lower() == "si"
            and not asked
            and [each.link for each in parse.facts] == ["si"]
        ):
            # With no second clause, "Si me gusta" is a yes.
            yes = replace(parse.facts[0], link="", words=("sí", *parse.facts[0].words))
            parse = parse._replace(facts=(yes,)).mended("accent", 0, 1, "sí")
        meaning += [replace(each, asked=asked) for each in parse.facts]
        mends += [each._replace(start=each.start + start, end=each.end + start) for each in parse.mends]
        names |= {start + at for at, parts in enumerate(known) if parts.keys() == {"name"}}
        start = end
    named = sorted(
        (each for each in mends if each.kind), key=lambda each: (each.kind == "accent", each.start)
    )
    # A word that is changed anyway needs no remark on its accent.
    named = [each for each in named if each.kind != "accent" or each is _last_at(mends, each.start)]
    better = _written(words, ending, mends, names)
    if not named:
        return SentenceCheck("right", better, meaning=tuple(meaning))
    messages = tuple(_message(each, words) for each in named)
    outcome: Literal["accent", "mistake"] = "accent" if named[0].kind == "accent" else "mistake"
    return SentenceCheck(outcome, better, named[0].kind, messages, tuple(meaning), _rule(named[0]))


def _sentences(words: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    starts = [0, *(at for at, word in enumerate(words) if at and word.starts_sentence)]
    return (words[start:end] for start, end in zip(starts, [*starts[1:], len(words)], strict=True))


def _parsed(words: Sequence[Piece], known: Sequence[dict[str, list[Parse]]], asked: bool) -> Parse | None:
    """Good Spanish is looked for first, which is quicker. With many changes, anything would fit."""
    most = min(_MOST_MISTAKES, 1 + len(words) // 2)
    # A first word that is not known may be a name, but is too doubtful to mend the rest by.
    guessed = any(each.cost == 1 for each in known[0].get("name", ()))
    for mistakes in (0,) if guessed else (0, most):
        parse = whole.sentence(Parser(words, known, (mistakes + 1) * MISTAKE - 10, asked=asked))
        if parse:
            return None if any(map(_repeats_itself, parse.facts)) else parse
    return None


def _repeats_itself(statement: Statement) -> bool:
    said = [*statement.times, *(each for each in statement.mentions if each.lists & {"days", "places"})]
    return len(set(said)) < len(said)


def _unknown(reason: str, **facts: object) -> SentenceCheck:
    return SentenceCheck("unknown", "", reason, (Message(f"grammar.{reason}", **facts),))


def _not_followed(words: Sequence[Piece], known: Sequence[dict[str, list[Parse]]]) -> SentenceCheck:
    in_phrases = {key for phrases in lexicon().phrases.values() for keys, _ in phrases for key in keys}
    # A word that cannot even be mended is the likelier cause.
    for word, parts in sorted(zip(words, known, strict=True), key=lambda pair: bool(pair[1])):
        if word.key not in in_phrases and all(each.cost >= MISTAKE for its in parts.values() for each in its):
            return _unknown("unknown_word", word=word.written[:30])
    return _unknown("not_followed")


def _last_at(mends: Sequence[Mend], start: int) -> Mend | None:
    return next((each for each in reversed(mends) if each.start == start < each.end), None)


def _message(mend: Mend, words: Sequence[Piece]) -> Message:
    written = " ".join(word.written for word in words[mend.start : mend.end]).lower()
    return Message(f"grammar.{_rule(mend)}", written=written, right=mend.text, about=mend.about)


def _rule(mend: Mend) -> str:
    has_no_accent = mend.text.replace("ñ", "n").isascii()
    return "no_accent" if mend.kind == "accent" and has_no_accent else mend.kind


def _written(words: Sequence[Piece], ending: str, mends: Sequence[Mend], names: set[int]) -> str:
    """With each mend made, a capital at the start of each sentence, and its marks at both ends."""
    text, skipped = "", 0
    for at, word in enumerate([*words, Piece("", ending, "")]):
        # The rule that added its word last is the outer one.
        added = [each.text for each in reversed(mends) if each.start == each.end == at]
        written = (
            word.written if at in names or not (at == 0 or word.starts_sentence) else word.written.lower()
        )
        if mend := _last_at(mends, at):
            written, skipped = mend.text, mend.end
        elif at < skipped:
            written = ""
        if at == len(words) or word.starts_sentence:
            # What is added after a sentence's last word stays in that sentence.
            late = [each.text for each in mends if each.start == each.end == at and at and not each.kind]
            text, added = " ".join([text, *late]), [each for each in added if each not in late]
        # A new line ended a sentence, and the correction is on one line.
        text += ". " if at and word.starts_sentence and word.before.isspace() else word.before
        text += " ".join([*added, written])
    text = re.sub(r"\b(a|de) el\b", r"\1l", " ".join(text.split()), flags=re.IGNORECASE)
    text = re.sub(r" (?=[,.;:!?])|(?<=[¿¡]) ", "", text)
    text = re.sub(
        r"(^|[.!?] )([^.!?¿¡]+)([!?])", lambda s: f"{s[1]}{'¿' if s[3] == '?' else '¡'}{s[2]}{s[3]}", text
    )
    text = re.sub(r"(?:^|[.!?] )\W*\w", lambda start: start[0].upper(), text)
    if text[-1].isalnum() and re.match(
        r"(Cómo|Dónde|Cuándo|Cuánt|Cuál|Quién|Por qué|Qué (?:te|le|es|quiere)s? )[^.!?]*$", text
    ):
        return f"¿{text}?"
    return f"{text}." if text[-1].isalnum() else text
