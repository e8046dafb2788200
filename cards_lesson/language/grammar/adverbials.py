"""When, where, how and with whom."""

from __future__ import annotations

from collections.abc import Iterator

from cards_lesson.language.grammar import clauses, nouns
from cards_lesson.language.grammar.meaning import ClockTime, Detail, linked
from cards_lesson.language.grammar.parsing import MISTAKE, Parse, Parser, rule

_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split()
_DENYING = ("nunca", "tampoco", "casi nunca")
_BEFORE_INFINITIVE = ("para", "sin", "por", "de", "después de", "antes de", "además de", "como")
_COMPARING = ("mas", "menos", "mejor", "peor", "mayor", "menor", "mejores", "igual", "mismo", "misma")
# As in "en casa" and "a clase".
_BARE_PLACES = ("casa", "clase", "secundaria", "prepa", "cama")


@rule
def adverbial(parser: Parser, at: int) -> Iterator[Parse]:
    """Its traits are "adverb", "late" for one that only follows its verb, or "phrase"."""
    for word in parser.read(at, "adverb"):
        denied = [Detail("denied")] if word.traits.lemma in _DENYING else []
        yield word.having("adverb", Detail("word", word.traits.lemma), *denied)
    for start in (Parse(at), *parser.read(at, "degree")):
        for word in parser.read(start.end, "late_adverb"):
            if word.traits.lemma != "mucho" or start.end == at:
                kind = "phrase" if " " in word.traits.lemma or word.traits.lemma.startswith("con") else "late"
                yield start.then(word).having(kind, Detail("word", word.traits.lemma))
    # In "con mi amigos", "mi" goes with the noun.
    owns = parser.key(at + 1) in ("mi", "tu") and any(parser.read(at + 2, "noun"))
    if parser.key(at) == "con" and parser.key(at + 1) in ("mi", "ti", "yo", "tu") and not owns:
        joined = "conmigo" if parser.key(at + 1) in ("mi", "yo") else "contigo"
        yield Parse(at + 2, traits="phrase").mended("conmigo", at, at + 2, joined, cost=MISTAKE - 1)
    for found in (*_times(parser, at), *_prepositional(parser, at), *_compared(parser, at)):
        yield found.having("phrase")


def _times(parser: Parser, at: int) -> Iterator[Parse]:
    for word in parser.read(at, "preposition", "a", "en", "hasta", "desde", "para", "después de", "antes de"):
        for time in clock_time(parser, word.end):
            whole, lemma = word.then(time), word.traits.lemma
            if lemma == "en":
                whole = whole.mended("a_las", at, at + 1, "a")
            yield whole if lemma in ("a", "en") else whole.having(None, Detail("word", lemma))
            # As in "a las cuatro del domingo".
            for de in parser.read(time.end, "preposition", "de") if lemma == "a" else ():
                days = (each for each in nouns.phrase(parser, de.end) if "days" in each.traits.lists)
                yield from (whole.then(de).then(linked(day, "de")) for day in days if day.traits.determiner)
    for when in nouns.phrase(parser, at):
        noun = when.traits
        if "days" in noun.lists:
            yield linked(nouns.with_article(when, noun, kind="el_day"), "")
        elif "times" in noun.lists and _says_when(noun, when.end - at):
            yield linked(when, "when").having(None, cost=1)


def _says_when(noun: nouns.Noun, length: int) -> bool:
    """ "El verano" alone is a thing, but "el verano pasado" and "este verano" are times."""
    return noun.determiner not in ("", "owning", "asking") and (noun.determiner != "definite" or length > 2)


@rule
def clock_time(parser: Parser, at: int) -> Iterator[Parse]:
    """Such as "las cuatro y media de la tarde"."""
    for article in parser.read(at, "determiner", "el"):
        if article.traits.spelling == "el":
            continue
        hours = [each.having(ClockTime(each.traits)) for each in nouns.numbers(parser, article.end)]
        for digits in parser.read(article.end, "clock"):
            hour, _, minute = digits.traits.lemma.partition(":")
            hours.append(digits.having(ClockTime(int(hour), int(minute))))
        for hour in (each for each in hours if each.traits.hour <= 24 and each.traits.minute < 60):
            whole, right = article.then(hour, hour.traits), "la" if hour.traits.hour == 1 else "las"
            if article.traits.spelling != right:
                whole = whole.mended("las_hour", at, at + 1, right)
            if parser.key(article.end) in ("un", "uno"):
                whole = whole.mended("las_hour", article.end, article.end + 1, "una")
            for time in (whole, *_minutes(parser, whole)):
                yield time.having(None, time.traits)
                yield from _period(parser, time)


def _minutes(parser: Parser, hour: Parse) -> Iterator[Parse]:
    sign, at = {"y": 1, "menos": -1}.get(parser.key(hour.end)), hour.end + 1
    named = {"media": 30, "cuarto": 15}.get(parser.key(at))
    for minutes in [Parse(at + 1, traits=named)] if named else nouns.numbers(parser, at) if sign else ():
        if sign and minutes.traits < 60:
            yield hour.then(minutes, ClockTime(*divmod(hour.traits.hour * 60 + sign * minutes.traits, 60)))


def _period(parser: Parser, time: Parse) -> Iterator[Parse]:
    at = time.end
    if (half := parser.key(at)) in ("am", "pm"):
        yield Parse(
            at + 1,
            time.cost,
            time.mends,
            (time.traits._replace(period={"am": "mañana", "pm": "tarde"}[half]),),
        )
    if parser.key(at) in ("de", "en", "por") and parser.key(at + 1) == "la":
        for period in parser.read(at + 2, "noun", "mañana", "tarde", "noche"):
            if period.traits.slot == "f":
                yield time.then(period).having(None, time.traits._replace(period=period.traits.lemma))


def _prepositional(parser: Parser, at: int) -> Iterator[Parse]:
    """What "a" may lead to depends on the verb, so it is left to that."""
    for word in parser.read(at, "preposition"):
        preposition = word.traits.lemma
        if preposition in _BEFORE_INFINITIVE:
            yield from map(word.then, clauses.infinitives(parser, word.end, preposition == "para"))
        if preposition in ("de", "desde", "hasta", "para", "por"):
            yield from map(
                word.then,
                parser.read(
                    word.end, "adverb", "aquí", "allí", "hoy", "mañana", "ahora", "antes", "después", "luego"
                ),
            )
        for found in nouns.phrases(parser, word.end):
            noun, whole = found.traits, word.then(nouns.after_preposition(found, preposition))
            if preposition == "a":
                if noun.word in (
                    "hora",
                    "mediodía",
                    "medianoche",
                    "lado",
                    "izquierda",
                    "derecha",
                    "final",
                    "principio",
                ):
                    yield whole
            elif preposition == "en" and (
                "days" in noun.lists or ("numbered" in noun.lists and parser.key(noun.start + 3) in _MONTHS)
            ):
                yield nouns.with_article(whole.mended("en_day", at, at + 1, ""), noun, kind="")
            elif preposition == "con" and "after_preposition" in noun.lists:
                continue
            elif preposition in ("de", "sin", "como") or noun.word == "comodín":
                # "De" is likelier to belong to the noun before it.
                yield whole.having(None, cost=3 if preposition == "de" else 0)
            else:
                yield with_needed_article(whole, noun)


def with_needed_article(parse: Parse, noun: nouns.Noun) -> Parse:
    """A place, a card or a person needs one after a preposition. "En bicicleta" and "con amigos" do not."""
    family = noun.word in ("familia", "gente", "mamá", "papá", "mami", "papi")
    needs = noun.lists & {"places", "cards", "people"} and not (
        noun.plural or family or noun.word in _BARE_PLACES
    )
    return nouns.with_article(parse, noun) if needs else parse


def _compared(parser: Parser, at: int) -> Iterator[Parse]:
    """The second half of "más … que"."""
    if not any(parser.key(place) in _COMPARING for place in range(at)):
        return
    for que in parser.read(at, "que"):
        things = (linked(each, "que") for each in nouns.phrases(parser, que.end))
        others = (*adverbial(parser, que.end), *clauses.infinitives(parser, que.end, False))
        yield from map(que.then, (*things, *others))
