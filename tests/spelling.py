"""Spell-check all of the kit's Spanish with Hunspell: python tests/spelling.py [ROOT]

Prints each unknown word with its file, and exits with 1 if there is any. A misspelling that is itself a word
(esta for está) is beyond a dictionary.
"""

import json
import re
import subprocess
import sys
import tomllib
from html.parser import HTMLParser
from pathlib import Path

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK
from cards_lesson.cards.faces import RANKS
from cards_lesson.language.names import card_name, rank_plural
from cards_lesson.language.numbers import in_spanish, points_in_spanish

ROOT = Path(__file__).resolve().parent.parent
# Debian ships one dictionary under both names.
DICTIONARIES = ("es_MX", "es_ES")
ALLOWED = {
    # Names, and the games' words.
    *"Beto Dani Fede Sofi Sedma bot rummy treses".split(),
    # Short months.
    *"feb abr may jun jul ago sep oct nov dic".split(),
    # Programs, keys, formats and code.
    *"Anki GIFT LibreOffice Microsoft Moodle Numbers Quizlet Sheets TSV txt".split(),
    *"Chrome Chromebook Classroom Edge Excel JavaScript Jupyter JupyterLab Office Python".split(),
    *"Enter Mayús Run All Cells".split(),
    *"ACTFL CSV DOCX MB min PDF QR UTF XLSX csv doc xls xlsx zip game view".split(),
    *"Blooket Brightspace Canvas Drive Import Kahoot Keynote Outlook Pages PowerPoint Schoology".split(),
    *"Word Writer Safari EML ODS RAR RTF SCORM Unicode XLS XLSB XML gsheet gzip kahoot".split(),
    *"https docs google com forms viewform lesson players rounds title wrong".split(),
    # The English half of the examples to paste.
    *"beach cards dog have house swim your".split(),
    # Good words that the dictionary lacks.
    *"Prellenar prellenar prellenado subcarpeta".split(),
}

WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_ATTACHED = re.compile(r"(\w+?[aer])((?:me|te|se|nos)?l[aoe]s?|me|te|se|nos)")
_PLAIN, _ACCENTED = str.maketrans("áéíóú", "aeiou"), str.maketrans("aeiou", "áéíóú")
_STRING = r"""(?:"[^"]*"|'[^']*')"""
# The templates' macros take the English, and then the Spanish.
_BILINGUAL_CALL = re.compile(rf"\b(?:both\(|say\(|trouble\(\s*{_STRING},)\s*{_STRING},\s*({_STRING})")


class _SpanishInHtml(HTMLParser):
    """Collects the text whose nearest `lang` is Spanish, leaving out code."""

    def __init__(self, source):
        super().__init__()
        self.open = []
        self.passages = []
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attrs):
        lang = "" if tag in ("code", "script", "style") else dict(attrs).get("lang")
        self.open.append((tag, lang))

    def handle_endtag(self, tag):
        while any(name == tag for name, _ in self.open) and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if next((lang for _, lang in reversed(self.open) if lang is not None), "").startswith("es"):
            self.passages.append(data)


def _without_facts(message):
    """A fact is dropped, but both forms in {count?one|many} are words."""
    return re.sub(r"\{[^{}?]*(?:\?([^{}]*))?\}", lambda fact: f" {fact[1] or ''} ", message)


def _in_table(value, key=""):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _in_table(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _in_table(inner, key)
    elif key == "es":
        # An option of the command, such as --out, is English in both languages.
        yield re.sub(r"--\w+", " ", _without_facts(value))
    elif key != "en" and " | " in str(value):
        yield _without_facts(value.split(" | ")[0].replace("(sad)", ""))
    elif key == "en":
        yield from re.findall(r"\[(.*?)\]", _without_facts(value))


def _in_vocabulary(source):
    for words in (*source["lessons"].values(), *source["sets"].values()):
        for spanish, _english, _picture, *more in words:
            yield from (spanish, *more)
    for word, others in source["synonyms"].items():
        yield from (word, *others)


def _in_toml(text):
    source = tomllib.loads(text)
    yield from _in_table(source)
    if "synonyms" in source:
        yield from _in_vocabulary(source)


def _in_notebook(text):
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "markdown":
            prose = re.sub(r"`[^`]*`|(?<=\])\([^)]*\)", " ", "".join(cell["source"]))
            yield from _SpanishInHtml(prose).passages if "<div" in prose else prose.split("\n>")[:1]


def _in_template(text):
    yield from _SpanishInHtml(re.sub(r"\{[{%#].*?[}%#]\}", " ", text, flags=re.DOTALL)).passages
    for quoted in _BILINGUAL_CALL.findall(text):
        yield from _SpanishInHtml(f'<p lang="es">{quoted[1:-1]}</p>').passages


READERS = {
    "cards_lesson/**/*.toml": _in_toml,
    "cards_lesson/**/*.html*": _in_template,
    # Those in rules/ are in English.
    "notebooks/*.ipynb": _in_notebook,
    "notebooks/teacher/*.ipynb": _in_notebook,
}


def spanish(root):
    """Each passage of Spanish, with the file that it comes from."""
    for pattern, read in READERS.items():
        for path in sorted(root.glob(pattern)):
            if ".ipynb_checkpoints" not in path.parts:
                for passage in read(path.read_text(encoding="utf-8")):
                    yield path.relative_to(root).as_posix(), passage
    names = [*(card_name(card, "es") for card in (*DECK, JOKER)), *(rank_plural(r, "es") for r in RANKS)]
    yield "cards_lesson/language/names.py", " ".join(names)
    for number in range(501):
        yield "cards_lesson/language/numbers.py", f"{in_spanish(number)} {points_in_spanish(number)}"


def _bare_verb(word):
    """The verb without its pronouns, if the accent is where they would put it: "copia" for "cópialo"."""
    parts = _ATTACHED.fullmatch(word.lower().translate(_PLAIN))
    if not parts:
        return word
    verb, pronouns = parts.groups()
    # One vowel for each syllable: beside a, e or o, an i or u takes no stress.
    vowels = [vowel.start() for vowel in re.finditer(r"[aeo]|(?<![aeo])[iu](?![aeoi])", verb)]
    after = len(re.findall("[aeo]", pronouns))
    from_end = 1 if verb.endswith("r") or len(vowels) == 1 else 2
    place, spelled = vowels[-from_end], verb
    if from_end + after > 2:
        spelled = verb[:place] + verb[place].translate(_ACCENTED) + verb[place + 1 :]
    return verb if spelled + pronouns == word.lower() else word


def unknown(words):
    """The dictionary knows few verbs with pronouns attached, so those get a second look without them."""
    verbs = {word: _bare_verb(word) for word in _not_in_dictionary(words)}
    still = _not_in_dictionary(verbs.values())
    return {word for word, verb in verbs.items() if verb in still}


def _not_in_dictionary(words):
    for dictionary in DICTIONARIES:
        # In a locale that is not UTF-8, Hunspell splits words at their accents.
        command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-d", dictionary, "-i", "utf-8", "-l"]
        done = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8")
        if done.returncode == 0:
            return set(done.stdout.split())
    sys.exit(f"Install hunspell and hunspell-es to check the spelling.\n{done.stderr}")


def main(root=ROOT):
    found = {(file, word) for file, passage in spanish(root) for word in WORD.findall(passage)}
    words = {word for _, word in found}
    misspelled = unknown(words - ALLOWED)
    for file, word in sorted(found):
        if word in misspelled:
            print(f"{file}: {word}")
    print(f"{len(misspelled)} unknown among {len(words)} words, in {len({file for file, _ in found})} files.")
    return int(bool(misspelled))


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:2])))
