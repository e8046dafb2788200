"""The regular forms of a word."""

from collections.abc import Mapping

from cards_lesson.language.tokens import lookup_key

PERSONS = ("yo", "tú", "él", "nosotros", "vosotros", "ellos", "vos")
# Masculine, feminine, and their plurals.
AGREEMENTS = ("m", "f", "mp", "fp")
_PRESENT = {
    "ar": "o as a amos áis an ás".split(),
    "er": "o es e emos éis en és".split(),
    "ir": "o es e imos ís en ís".split(),
}
_PAST = {"ar": "é aste ó amos asteis aron".split(), "er": "í iste ió imos isteis ieron".split()}
_CHANGED_VOWEL = {"ie": "e", "i": "e", "ue": "ou"}
_BEFORE_E = {"c": "qu", "g": "gu", "z": "c"}


def plural(word: str) -> str:
    if word[-1] in "aeiouáéóy" and word != "rey":
        return f"{word}s"
    if word[-1] == "z":
        return f"{word[:-1]}ces"
    if word[-1] == "s" and word[-2] in "aeiou" and word != "mes" and word != "gris":
        return word
    # The stress stays where it was, and so no longer needs its mark. That of país keeps two vowels apart.
    return f"{word if word.endswith('aís') else word[:-2] + lookup_key(word[-2:])}es"


def adjective(word: str) -> dict[str, str]:
    feminine = word
    if word.endswith("o"):
        feminine = f"{word[:-1]}a"
    elif word.endswith(("dor", "és", "ñol")):
        feminine = f"{word[:-2]}{lookup_key(word[-2:])}a"
    forms = (
        (word, feminine, plural(word), plural(feminine))
        if word != "joven"
        else (word, word, *["jóvenes"] * 2)
    )
    return dict(zip(AGREEMENTS, forms, strict=True))


def conjugation(verb: str, change: str, irregular: Mapping[str, str]) -> dict[str, str]:
    """Each form under its tense and person, such as "present yo". `change` is the stem's: ie, ue or i."""
    stem, ending = verb[:-2], lookup_key(verb[-2:])
    present = irregular.get("present", "").split() or _present(stem, ending, change, irregular.get("yo"))
    # Some -ir verbs change their stem in these too, and are left without them.
    changes_more = bool(change) and ending == "ir"
    past_endings = _PAST["ar" if ending == "ar" else "er"]
    past = [] if changes_more else [_joined(stem, each, ending) for each in past_endings]
    tenses = {"present": present, "past": past}
    tenses |= {
        name: irregular[name].split() for name in ("past", "imperfect", "conditional") if name in irregular
    }
    forms = {"infinitive": verb}
    for tense, spellings in tenses.items():
        # Only in the present does vos have a form of its own.
        with_vos = [*spellings, *spellings[1:2]]
        forms |= {f"{tense} {who}": form for who, form in zip(PERSONS, with_vos, strict=False) if form != "-"}
    weak = _changed(stem, change, {"ue": "u"}.get(change, "i")) if changes_more else stem
    forms["gerund"] = irregular.get("gerund", weak + ("ando" if ending == "ar" else "iendo"))
    commands = (
        irregular["commands"].split() if "commands" in irregular else _commands(stem, ending, present[0])
    )
    if "commands" not in irregular:
        commands.append(f"{commands[0]}n")
    for place, command in enumerate(commands):
        who = "nosotros" if command.endswith("mos") else "tú"
        forms[f"command {who} {place}"] = command
    return forms


def unchanged_present(verb: str) -> list[str]:
    """What a beginner writes who takes the verb for a regular one."""
    return [verb[:-2] + ending for ending in _PRESENT[lookup_key(verb[-2:])]]


def _present(stem: str, ending: str, change: str, yo: str | None) -> list[str]:
    strong = _changed(stem, change, change) if change else stem
    stems = (strong, strong, strong, stem, stem, strong, stem)
    forms = [its + each for its, each in zip(stems, _PRESENT[ending], strict=True)]
    if ending != "ar" and strong.endswith("g"):
        forms[0] = f"{strong[:-1]}jo"
    elif ending != "ar" and strong.endswith("c"):
        forms[0] = f"{strong[:-1]}zco"
    return [yo or forms[0], *forms[1:]]


def _commands(stem: str, ending: str, yo: str) -> list[str]:
    """For usted, vos and "let's". That for tú is the present of él."""
    if ending == "ar":
        return [_joined(yo[:-1], "e", ending), f"{stem}á", _joined(stem, "emos", ending)]
    return [
        f"{yo[:-1]}a",
        stem + ("é" if ending == "er" else "í"),
        *([f"{stem}amos"] if yo == f"{stem}o" else []),
    ]


def _changed(stem: str, change: str, vowel: str) -> str:
    place = max(stem.rfind(each) for each in _CHANGED_VOWEL[change])
    return stem[:place] + vowel + stem[place + 1 :]


def _joined(stem: str, suffix: str, ending: str) -> str:
    """The spelling changes so that the sound does not: jugar gives jugué."""
    if ending == "ar" and suffix[0] in "eé":
        return stem[:-1] + _BEFORE_E.get(stem[-1], stem[-1]) + suffix
    return stem + suffix
