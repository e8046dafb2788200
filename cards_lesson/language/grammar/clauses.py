"""A clause: what comes before the verb, the verb with its pronouns, and the agreement between them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cards_lesson.language.grammar import adverbials, agreement, complements, liking, nouns
from cards_lesson.language.grammar.meaning import Detail, linked, stated
from cards_lesson.language.grammar.parsing import MISTAKE, Parse, Parser, rule
from cards_lesson.language.grammar.words import Form

_OBJECTS = frozenset({"lo", "la", "los", "las"})
_TAKE_AN_OBJECT = frozenset({"with_object", "linking", "before_a_infinitive", "before_infinitive"})
# These are used as names.
_FAMILY = ("mamá", "papá", "abuela", "abuelo", "mami", "papi")


class Front(NamedTuple):
    """`by_whom` is as in "A Ana le gusta". A question word may have taken the `object`'s place."""

    subject: nouns.Noun | None = None
    by_whom: nouns.Noun | None = None
    object: bool = False
    asks: bool = False


class VerbGroup(NamedTuple):
    at: int
    form: Form
    pronouns: tuple[str, ...]
    denied: bool

    @property
    def tense(self) -> str:
        return self.form.slot.split()[0]

    @property
    def person(self) -> str:
        return "".join(self.form.slot.split()[1:2])


@rule
def asking(parser: Parser, at: int) -> Iterator[Parse]:
    """Its traits are the noun that is asked for, if it is one."""
    yield from (
        each.having(None, Detail("word", each.traits.lemma)) for each in parser.read(at, "asking_adverb")
    )
    yield from (each for each in nouns.phrase(parser, at) if each.traits.asks)


@rule
def _front(parser: Parser, at: int) -> Iterator[Parse]:
    def more(so_far: Parse) -> Iterator[Parse]:
        front, here = so_far.traits, so_far.end
        for part in adverbials.adverbial(parser, here):
            if part.traits != "late" or (parser.key(here) == "mas" and parser.key(here - 1) == "que"):
                # Before a comma, it is likelier to end the clause before this one.
                yield so_far.then(part).having(front, cost=int(at > 0 and parser.pauses(part.end)))
        for word in asking(parser, here) if not front.asks else ():
            yield so_far.then(linked(word, ""), front._replace(asks=True, object=bool(word.traits)))
            if word.traits and not front.subject:
                yield so_far.then(linked(word, "who"), front._replace(asks=True, subject=word.traits))
        for a in parser.read(here, "preposition", "a") if not front.by_whom else ():
            for who in nouns.phrases(parser, a.end):
                if who.traits.living or who.traits.asks or "any_person" in who.traits.lists:
                    yield so_far.then(a).then(
                        nouns.after_preposition(who, "a"), front._replace(by_whom=who.traits)
                    )
        if front.subject:
            return
        for found in nouns.phrases(parser, here):
            noun = found.traits
            if not (noun.asks or "after_preposition" in noun.lists):
                whole = so_far.then(linked(found, "who"), front._replace(subject=noun))
                if noun.may_go_bare or noun.living:
                    yield whole if noun.word in _FAMILY else nouns.with_article(whole, noun)
        doing = nouns.Noun(here, "él", "m", frozenset(), "infinitive", "")
        yield from (
            so_far.then(each, front._replace(subject=doing)) for each in infinitives(parser, here, False)
        )

    return parser.repeat([Parse(at, traits=Front())], more)


@rule
def _verb_group(parser: Parser, at: int) -> Iterator[Parse]:
    for start in (Parse(at), *(each.having(None, Detail("denied")) for each in parser.read(at, "no"))):
        for pronouns in _pronouns(parser, start.end):
            before, here, denied = start.then(pronouns), pronouns.end, start.end > at
            if (here > at and parser.pauses(here)) or (denied and parser.pauses(start.end)):
                continue
            ways = [(before, denied)]
            if pronouns.traits and (word := parser.key(here)) in (
                "no",
                "tambien",
                "siempre",
                "mucho",
                "mucha",
            ):
                moved = before._replace(end=here + 1).mended("pronoun_by_verb", here, here + 1, "")
                place, text = (
                    (here + 2, "mucho") if word.startswith("much") else (at, word.replace("bien", "bién"))
                )
                moved = moved.mended("", place, place, text)
                ways.append((moved.having(None, Detail("denied")), True) if word == "no" else (moved, denied))
            for way, its_denied in ways:
                for verb in parser.read(way.end, "verb"):
                    if verb.traits.slot != "gerund":
                        group = VerbGroup(way.end, verb.traits, pronouns.traits, its_denied)
                        whole = way.then(verb, group)
                        yield whole._replace(facts=(Detail("verb", verb.traits.lemma), *whole.facts))


def _pronouns(parser: Parser, at: int) -> Iterator[Parse]:
    yield Parse(at, traits=())
    if parser.key(at) == "mi":
        yield Parse(at + 1, traits=("me",)).mended("mi_for_me", at, at + 1, "me", cost=MISTAKE - 3)
    for first in parser.read(at, "clitic"):
        yield first.having((word := first.traits.lemma,))
        if word in ("me", "te", "se", "nos"):
            seconds = parser.read(first.end, "clitic", *_OBJECTS)
            yield from (first.then(each, (word, each.traits.lemma)) for each in seconds)


@rule
def clause(parser: Parser, at: int, has_gap: bool) -> Iterator[Parse]:
    """One that `has_gap` follows a noun, which is its subject or its object."""
    for front in _front(parser, at):
        for verb in _verb_group(parser, front.end):
            start, lists = front.then(verb), verb.traits.form.lists
            if lists & {"liking", "lacking"}:
                yield from liking.clause(parser, start, front.traits, verb.traits)
            if lists - {"liking", "lacking"}:
                yield from _ordinary_clause(parser, start, front.traits, verb.traits, has_gap)


def _ordinary_clause(
    parser: Parser, start: Parse, front: Front, verb: VerbGroup, has_gap: bool
) -> Iterator[Parse]:
    form, subject = verb.form, front.subject
    if not _may_follow(front, verb, has_gap):
        return
    person = verb.person if verb.tense == "command" else agreement.person_for(subject, verb.person)
    if not (before := agreement.with_pronouns(start, verb, person)):
        return
    genders = subject.slot[0] if subject and subject.slot[0] != "c" else "mf"
    number = "p" if person in agreement.PLURAL else ""
    frame = complements.Frame(
        form.lemma,
        form.lists,
        slots=tuple(gender + number for gender in genders),
        described=subject.word if subject and not subject.listed and "pronoun" not in subject.lists else "",
        living=subject.living if subject else person not in ("él", "ellos"),
        lacks_subject=not subject and form.lemma != "haber",
        has_object=(front.object and form.lemma != "ser") or bool(_OBJECTS.intersection(verb.pronouns)),
        has_pronoun=bool(verb.pronouns),
        denied=Detail("denied") in start.facts,
        asked=front.asks or has_gap,
    )
    tense = "present" if verb.tense == "infinitive" else verb.tense
    for after in complements.after_verb(parser, start.end, frame):
        complete = complements.completed(parser, start.end, after, frame)
        if complete and form.lemma == "ser" and front.object and parser.key(verb.at - 1) == "años":
            complete = complete._replace(instead="tener")
        if complete and (whole := agreement.agreed(before.then(after), verb, subject, complete)):
            yield stated(whole, whole.traits, tense, verb.pronouns).having(None)


def _may_follow(front: Front, verb: VerbGroup, has_gap: bool) -> bool:
    subject, lists = front.subject, verb.form.lists
    if verb.tense == "command":
        return not (has_gap or front.asks or verb.pronouns) and (not subject or subject.word == "usted")
    if verb.tense == "infinitive" and not (subject and subject.living):
        return False
    if front.by_whom and not (verb.pronouns or lists & {"with_object", "going"}):
        return False
    if verb.form.lemma == "haber":
        return not subject
    return not front.object or bool(lists & _TAKE_AN_OBJECT)


@rule
def relative(parser: Parser, at: int) -> Iterator[Parse]:
    for que in parser.read(at, "que"):
        yield from (que.then(each).having(None, cost=1) for each in clause(parser, que.end, True))


@rule
def infinitive(parser: Parser, at: int, mends_others: bool) -> Iterator[Parse]:
    """Where nothing else could stand, it `mends_others`: a conjugated verb or a gerund is taken for one."""
    for start in (Parse(at), *(each.having(None, Detail("denied")) for each in parser.read(at, "no"))):
        for word in parser.read(start.end, "verb"):
            form, whole = word.traits, start.then(word)
            if form.slot != "infinitive":
                if not (mends_others and form.slot.startswith(("present", "gerund"))) or parser.pauses(at):
                    continue
                # In "No me gusta es difícil" a comma is missing.
                if form.spelling == "es" and parser.key(at - 1).startswith("gusta"):
                    continue
                whole = whole.mended("infinitive", start.end, start.end + 1, form.lemma)
            if form.lists - {"liking"}:
                yield from _completed(parser, whole, form)


@rule
def gerund(parser: Parser, at: int) -> Iterator[Parse]:
    for word in parser.read(at, "verb"):
        if word.traits.slot == "gerund":
            yield from _completed(parser, word, word.traits)


def _completed(parser: Parser, verb: Parse, form: Form) -> Iterator[Parse]:
    denied = any(parser.key(place) in ("no", "nunca", "sin") for place in range(verb.end))
    frame = complements.Frame(form.lemma, form.lists, has_pronoun="has_pronoun" in form.lists, denied=denied)
    start = verb.having(None, Detail("verb", form.lemma))
    for after in complements.after_verb(parser, verb.end, frame):
        if not (filled := complements.completed(parser, verb.end, after, frame)):
            continue
        if not filled.instead:
            yield start.then(after)
        elif filled.instead in ("ser", "tocar"):
            yield start.then(after).mended(f"use_{filled.instead}", verb.end - 1, verb.end, filled.instead)


@rule
def infinitives(parser: Parser, at: int, mends_others: bool) -> Iterator[Parse]:
    def more(so_far: Parse) -> Iterator[Parse]:
        for joint in nouns.joints(parser, so_far.end):
            yield from map(so_far.then(joint).then, infinitive(parser, joint.end, False))

    return parser.repeat(infinitive(parser, at, mends_others), more)
