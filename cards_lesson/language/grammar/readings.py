"""What each word may be, as it stands or once its accent, its spelling or its English is mended."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from cards_lesson.cards.faces import SUITS
from cards_lesson.language.grammar.parsing import ACCENT, MISTAKE, Parse
from cards_lesson.language.grammar.words import CLITICS, Form, lexicon
from cards_lesson.language.names import rank_name
from cards_lesson.language.tokens import Piece, lookup_key

# Letters that sound alike, or that English doubles, each with the one that stands for them all.
_SOUNDS = {
    "ph": "f",
    "ch": "X",
    "h": "",
    "ll": "y",
    "v": "b",
    "c(?=[ei])|z": "s",
    "qu|k": "c",
    "g(?=[ei])": "j",
}
# Among shorter words, one letter more or less is too often another word.
_LONG_ENOUGH = 7
_QUESTION_WORDS = ("cuando", "donde", "como")
_BEFORE_A_NAME = re.compile(r"\b(llamo( es)?|se llama|nombre es|dicen)$")
# Only a word that is not known is taken for a name after these, or for the second word of one.
_BEFORE_A_NEW_NAME = re.compile(
    r"\b(llamo( es)?|se llama|nombre es|dicen|soy de|vivo en|favorito es)( (?!(el|la|mi|un|una|muy|y)$)\w+)?$"
)
_NEVER_NAMES = frozenset("es soy me te se mi tu yo no y el la un una como llamo nombre".split())
# After "bueno" these are nouns, though each is also a verb.
_PRAISED = ("trabajo", "juego")
_LETTERS = "abcdefghijlmnopqrstuvyz"
_JOINED_PRONOUNS = re.compile(rf"(.+?)((?:me|te|se|nos)?(?:{'|'.join(CLITICS)}))")


def of_sentence(words: Sequence[Piece], *, asked: bool) -> list[dict[str, list[Parse]]]:
    found = []
    for at in range(len(words)):
        by_part = defaultdict(list)
        for reading in (*_of_word(words, at), *_of_phrases(words, at)):
            by_part[reading.traits.part].append(_in_context(reading, words, at))
        if asked and words[at].key in _QUESTION_WORDS and all(word.key == "y" for word in words[:at]):
            # "Cuando juegas?" asks when, unless another clause follows.
            for part in (
                ("condition", "preposition") if not any(word.after_pause for word in words[1:]) else ()
            ):
                by_part.pop(part, None)
        if asked and not at:
            by_part.pop("whoever", None)
        if asked and not at and words[at].key == "porque":
            why = Parse(1, traits=Form("asking_adverb", "por qué", "por qué"))
            by_part = defaultdict(list, asking_adverb=[why.mended("por_que", 0, 1, "por qué")])
        found.append(dict(by_part))
    return found


def _of_word(words: Sequence[Piece], at: int) -> Iterator[Parse]:
    word, known, here = words[at], lexicon(), Parse(at + 1)
    if word.key[0].isdigit() or word.key in SUITS:
        yield from map(here.having, _of_symbol(word.key))
        return
    forms = known.forms.get(word.key) or list(_with_pronouns(word.key))
    exact = {form.lemma for form in forms if form.spelling.lower() == word.written.lower()}
    parts = {form.part for form in forms if form.spelling.lower() == word.written.lower()}
    for form in forms:
        if form.slot.startswith("command") and parts - {"verb"}:
            # Such as "una", which is hardly ever from unir.
            continue
        if form.spelling.lower() == word.written.lower():
            yield here.having(form)
        elif not word.joined:
            # "Ella hablo" is likelier the wrong person than the past, habló.
            cost = MISTAKE + ACCENT * 2 if form.lemma in exact and form.part == "verb" else ACCENT
            yield here.having(form).mended("accent", at, at + 1, form.spelling, cost=cost)
    mended = [
        *(("irregular", form) for form in known.misformed.get(word.key, ()) if parts <= {"noun"}),
        *(("english", form) for form in known.forms.get(lookup_key(known.english.get(word.key, "")), ())),
    ]
    if not (forms or mended):
        mended = [("spelling", form) for key in _near(word.key) for form in known.forms[key]]
        # Whoever typed an accent meant a word that has one, such as comíamos and not comimos.
        mended = [
            each
            for each in mended
            if word.key == word.written.lower() or lookup_key(each[1].spelling) != each[1].spelling
        ]
    capital = word.written[0].isupper() and not (word.written.isupper() and len(word.written) > 1)
    if not capital and _follows_a_naming(words, at, is_known=bool(forms)):
        name = word.written.capitalize()
        yield here.having(Form("name", name, name), cost=2 if forms else 1).mended("", at, at + 1, name)
    # The first word has a capital anyway, so it is a name only if it can be nothing else.
    if capital and word.key not in known.english and (at > 0 or not (forms or mended)):
        yield here.having(Form("name", word.written, word.written), cost=ACCENT * 2 if forms else 1)
    for kind, form in mended:
        yield here.having(form).mended(kind, at, at + 1, form.spelling, form.lemma)


def _follows_a_naming(words: Sequence[Piece], at: int, *, is_known: bool) -> bool:
    """Here a word is a name even with no capital, as in "me llamo leo" and "soy de ohio"."""
    word = words[at]
    before = " ".join(each.key for each in words[max(0, at - 4) : at])
    if word.after_pause or word.key in lexicon().english or word.key in _NEVER_NAMES:
        return False
    return bool((_BEFORE_A_NAME if is_known else _BEFORE_A_NEW_NAME).search(before))


def _of_symbol(key: str) -> Iterator[Form]:
    if key in SUITS:
        return
    if not key.isdecimal():
        yield Form("clock", key.replace(".", ":"), key)
    elif len(key) < 7:
        yield Form("number", str(int(key)), key)
        if 2 <= int(key) <= 10:
            name = rank_name(int(key), "es")
            yield Form("noun", name, key, "m", frozenset({"cards", "numbered"}), {"m": key})


def _with_pronouns(key: str) -> Iterator[Form]:
    """Such as relajarme and dame."""
    if not (found := _JOINED_PRONOUNS.fullmatch(key)):
        return
    for form in lexicon().forms.get(found[1], ()):
        several = found[2] not in CLITICS
        if form.part != "verb":
            continue
        if form.slot == "infinitive":
            stressed = form.spelling[:-2] + form.spelling[-2:].translate(str.maketrans("aei", "áéí"))
            spelling = (stressed if several else form.spelling) + found[2]
            family = {"infinitive": spelling}
            yield Form("verb", form.lemma, spelling, form.slot, form.lists | {"has_pronoun"}, family)
        elif form.spelling in ("da", "di", "haz", "pon") and not several and not form.slot.startswith("past"):
            yield Form("verb", form.lemma, key, "command tú", form.lists)


def _of_phrases(words: Sequence[Piece], at: int) -> Iterator[Parse]:
    for keys, form in lexicon().phrases.get(words[at].key, ()):
        its = words[at : at + len(keys)]
        if [each.key for each in its] == keys and not any(each.after_pause for each in its[1:]):
            reading = Parse(at + len(keys), traits=form)
            spellings = {lookup_key(each): each for each in form.spelling.split()}
            for place, word in enumerate(its, at):
                if (right := spellings.get(word.key, word.written)).lower() != word.written.lower():
                    reading = reading.mended("accent", place, place + 1, right, cost=ACCENT)
            yield reading


def _in_context(reading: Parse, words: Sequence[Piece], at: int) -> Parse:
    """Some small words change with their neighbour."""
    form, word = reading.traits, words[at]
    before, after = words[at - 1].key if at else "", words[at + 1].key if at + 1 < len(words) else ""
    is_next_to_it = word.before.isspace() and not word.joined
    if form.part == "determiner" and word.written == "el" and before in ("a", "de") and is_next_to_it:
        return reading.mended("contraction", at, at + 1, "el", f"{before}l")
    if form.spelling == "él" != word.written and before in ("en", "por"):
        return reading.having(form, cost=2 * MISTAKE)
    if form.part == "preposition" and form.spelling == "como" and before in ("quiero", "puedo", "necesito"):
        return reading.having(form, cost=2 * MISTAKE)
    if form.part == "greeting" and form.spelling == "bueno" and len(words) == 2 and after in _PRAISED:
        return reading.having(form, cost=2 * MISTAKE)
    if form.spelling == "qué" and after == "es" and words[-1].key in ("favorito", "favorita", "nombre"):
        return reading.mended("cual", at, at + 1, "cuál")
    if form.spelling == "para" and before == "gracias":
        return reading.mended("gracias_por", at, at + 1, "por")
    if form.spelling == "y" and re.match("h?i(?![aeou])", after):
        return reading.mended("y_to_e", at, at + 1, "e")
    return reading


def _near(key: str) -> list[str]:
    """Words that sound the same, or that are one slip of the fingers away."""
    if len(key) < 4 or len(key) > 20:
        return []
    if alike := _by_sound().get(_sound(key)):
        return alike
    if (
        len(key) > 4
        and (other := {"er": "ir", "ir": "er"}.get(key[-2:]))
        and key[:-2] + other in lexicon().forms
    ):
        return [key[:-2] + other]
    # Any other ending is left alone, since it may make another word.
    cuts = [(key[:place], key[place:]) for place in range(1, len(key) - 2)]
    slips = [left + right[1] + right[0] + right[2:] for left, right in cuts] if len(key) > 5 else []
    if len(key) >= _LONG_ENOUGH:
        slips += [left + right[1:] for left, right in cuts[1:]]
        slips += [left + letter + right for left, right in cuts[1:] for letter in _LETTERS]
    if len(key) > _LONG_ENOUGH:
        slips += [
            left + vowel + right[1:] for left, right in cuts if right[0] in "aeiou" for vowel in "aeiou"
        ]
    return [each for each in dict.fromkeys(slips) if each in lexicon().forms]


@cache
def _by_sound() -> dict[str, list[str]]:
    keys, found = list(lexicon().forms), defaultdict(list)
    # All at once, which is many times quicker.
    for key, sound in zip(keys, _sound(" ".join(keys)).split(" "), strict=True):
        found[sound].append(key)
    return found


def _sound(text: str) -> str:
    for letters, sound in _SOUNDS.items():
        text = re.sub(letters, sound, text)
    return re.sub(r"([^r ])\1", r"\1", text).replace("ñ", "n")
