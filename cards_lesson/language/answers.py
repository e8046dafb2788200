"""Mark typed Spanish as a teacher would."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal

from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang

MAX_LENGTH = 500
_MOST_WORDINGS = 200
_ARTICLES = {
    "el": "m",
    "un": "m",
    "los": "mp",
    "unos": "mp",
    "la": "f",
    "una": "f",
    "las": "fp",
    "unas": "fp",
}
# An accent whose dead key did not combine becomes a mark that no word has, so it is an accent amiss.
_LOOSE_ACCENTS = str.maketrans(dict.fromkeys("´`¨^ˊˋ'’", "\u036f"))
_SAME_SIGNS = str.maketrans("♤♡❤♧♢−‘ʼ", "♠♥♥♣♦-''")
_DASH_IN_A_NUMBER = re.compile(r"(?<![^\s\d])[‐‑–](?=\d)")
# The Academy allows treintaicinco beside treinta y cinco.
_ONE_WORD_NUMBER = re.compile(
    "(treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa)i"
    "(uno|una|u\u0301n|do\u0301s|tre\u0301s|cuatro|cinco|se\u0301is|siete|ocho|nueve)"
)


@dataclass(frozen=True)
class Answer:
    """`expected` is the accepted answer that came closest. `reason` is a stable code for the mistake."""

    outcome: Literal["right", "accent", "wrong"]
    expected: str
    reason: str = ""
    facts: dict[str, object] = field(default_factory=dict, compare=False, repr=False)

    def __bool__(self) -> bool:
        return self.outcome == "right"

    @property
    def message(self) -> Message:
        return Message(f"answers.{self.reason or 'right'}", expected=self.expected, **self.facts)

    def explain(self, lang: Lang = "en") -> str:
        return self.message.text(lang)


def check_answer(typed: str, right: str | Iterable[str]) -> Answer:
    """Case, spacing and punctuation are forgiven, and synonyms count. `right` may be several answers.

    The outcome is "right", "accent" when only an accent is amiss, or "wrong". Ñ is a letter, not an accent.
    """
    return _check(typed, right, _wordings)


def check_as_written(typed: str, right: str | Iterable[str]) -> Answer:
    """With none of the course's synonyms: away from the table, una carta is a letter and no naipe."""
    return _check(typed, right, lambda answer: [answer])


def _check(typed: str, right: str | Iterable[str], wordings: Callable[[str], list[str]]) -> Answer:
    accepted = [right] if isinstance(right, str) else list(right)
    if not accepted:
        raise ValueError("check_answer needs at least one right answer.")
    if len(typed) > MAX_LENGTH:
        return Answer("wrong", accepted[0], "too_long", {"limit": MAX_LENGTH})
    given = words_in(typed)
    if not given:
        return Answer("wrong", accepted[0], "empty")
    for answer in accepted:
        if given == words_in(answer):
            return Answer("right", answer)
    answers = [_compare(given, wording) for answer in accepted for wording in wordings(answer)]
    for outcome in ("right", "accent"):
        for near in answers:
            if near.outcome == outcome:
                return near
    bare = [unaccented(word) for word in given]

    def likeness(answer: Answer) -> tuple[bool, float]:
        theirs = [unaccented(word) for word in words_in(answer.expected)]
        return answer.reason != "different", SequenceMatcher(None, bare, theirs).ratio()

    return max(answers, key=likeness)


def words_in(text: str) -> list[str]:
    """Lower case, with no punctuation but a number's own. Accents are kept, apart from their letters."""
    text = _DASH_IN_A_NUMBER.sub("-", text.translate(_SAME_SIGNS))
    text = re.sub(r"(?<![^\W\d])['’]|['’](?!\w)", " ", text).translate(_LOOSE_ACCENTS)
    text = "".join(c for c in unicodedata.normalize("NFKD", text).lower() if unicodedata.category(c) != "Cf")
    return re.findall(
        r"-?\d+(?:[.,:/-]\d+)*|(?:[^\W\d_]|[\u0300-\u036f~])+|[♠♥♣♦+=%$]", text.replace("n\u0303", "ñ")
    )


def unaccented(word: str) -> str:
    return re.sub(r"[\u0300-\u036f]", "", word)


def _wordings(answer: str) -> list[str]:
    """The answer, and the same with each choice of synonyms."""
    pairs = vocabulary.synonyms()
    pattern = "|".join(sorted(pairs, key=len, reverse=True))
    wordings = [""]
    for piece in re.split(rf"\b({pattern})\b", unicodedata.normalize("NFC", answer), flags=re.IGNORECASE):
        others = [
            other.capitalize() if piece[:1].isupper() else other for other in pairs.get(piece.lower(), [])
        ]
        wordings = [start + choice for start in wordings for choice in (piece, *others)][:_MOST_WORDINGS]
    return wordings


def _compare(given: list[str], expected: str) -> Answer:
    wanted = words_in(expected)
    if _same(given, wanted):
        return Answer("right", expected)
    ours, theirs = [unaccented(word) for word in given], [unaccented(word) for word in wanted]
    if ours == theirs:
        word = unicodedata.normalize("NFC", next(w for g, w in zip(given, wanted, strict=True) if g != w))
        letters = [letter for letter in word if letter in "áéíóúü"]
        return Answer(
            "accent", expected, "accent" if letters else "no_accent", {"word": word, "letters": letters}
        )
    if [_without_tilde(word) for word in ours] == [_without_tilde(word) for word in theirs]:
        return Answer("wrong", expected, "enye")
    if " ".join(ours).replace("de el ", "del ").replace(" a el ", " al ") == " ".join(theirs):
        return Answer("wrong", expected, "contraction")
    if [word for word in ours if word not in _ARTICLES] == [word for word in theirs if word not in _ARTICLES]:
        return _wrong_article(ours, wanted, expected)
    return Answer("wrong", expected, "order" if sorted(ours) == sorted(theirs) else "different")


def _same(given: list[str], wanted: list[str]) -> bool:
    # In a key, the mark of a loose accent is an English apostrophe, which is only punctuation.
    if any("\u036f" in word for word in wanted):
        given, wanted = ([word.replace("\u036f", "") for word in words] for words in (given, wanted))
    given, wanted = _in_three_words(given), _in_three_words(wanted)
    # Only spaces stand in for a list's own marks, as 1,5 is not 1-5.
    return given in (wanted, _numbers_apart(wanted)) or _numbers_apart(given) == wanted


def _in_three_words(words: list[str]) -> list[str]:
    return _ONE_WORD_NUMBER.sub(lambda found: f"{found[1]} y {unaccented(found[2])}", " ".join(words)).split()


def _numbers_apart(words: list[str]) -> list[str]:
    return [piece for word in words for piece in re.split(r"(?<=\d)[,-]", word)]


def _without_tilde(word: str) -> str:
    return word.replace("ñ", "n").replace("~", "")


def _wrong_article(ours: list[str], wanted: list[str], expected: str) -> Answer:
    for place, (article, noun) in enumerate(pairwise(wanted)):
        given = ours[place] if place < len(ours) else ""
        if given == unaccented(article):
            continue
        if article not in _ARTICLES:
            break
        facts: dict[str, object] = {"article": article, "noun": unicodedata.normalize("NFC", noun)}
        if given not in _ARTICLES:
            return Answer("wrong", expected, "no_article", facts)
        # El as and el agua look alike, but only the first is masculine, so a word in a- gets no such claim.
        gender = _ARTICLES[article][0]
        if gender == _ARTICLES[given][0] or (re.match(r"h?a", noun) and noun != "as" and gender == "m"):
            return Answer("wrong", expected, "article", facts)
        return Answer("wrong", expected, "masculine" if gender == "m" else "feminine", facts)
    return Answer("wrong", expected, "different")
