"""Gustar and its like, whose subject is the thing that is liked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cards_lesson.language.grammar import adverbials, agreement, clauses, nouns
from cards_lesson.language.grammar.meaning import Detail, linked, stated
from cards_lesson.language.grammar.parsing import Parse, Parser, rule

_PRONOUN_FOR = {
    "yo": "me",
    "tú": "te",
    "vos": "te",
    "él": "le",
    "nosotros": "nos",
    "vosotros": "os",
    "ellos": "les",
}


class _Liked(NamedTuple):
    """`persons` are those that the verb may have, and are empty until something is named."""

    persons: tuple[str, ...] = ()
    last: nouns.Noun | None = None
    by_whom: nouns.Noun | None = None


def clause(parser: Parser, start: Parse, front: clauses.Front, verb: clauses.VerbGroup) -> Iterator[Parse]:
    form, early, lacking = verb.form, front.subject, "lacking" in verb.form.lists
    if (
        verb.tense == "command"
        or not set(verb.pronouns) <= {"se", *_PRONOUN_FOR.values()}
        or verb.pronouns[1:]
    ):
        return
    tense = "present" if verb.tense == "infinitive" else verb.tense
    for after in _liked(parser, start.end, lacking, verb.denied):
        whole, liked = start.then(after), after.traits
        persons, by_whom = liked.persons, front.by_whom or liked.by_whom
        if early and (persons or not (verb.pronouns or lacking)):
            if by_whom or not early.living or form.lemma in ("tocar", "quedar"):
                continue
            whole, by_whom, persons = _as_the_one_who_likes(whole, early, verb), early, persons or ("él",)
        elif early:
            persons = (agreement.person_for(early, verb.person),)
        elif not persons and verb.person in ("él", "ellos", "tú" if verb.pronouns == ("me",) else "él"):
            persons = (verb.person,)
        elif not persons and (verb.person, verb.pronouns) == ("yo", ("me",)):
            # "Me gusto" has been made to agree with whoever likes it.
            persons = ("él",)
        mended = _with_pronoun(whole, verb, by_whom, early, bool(liked.persons))
        if not (persons and mended):
            continue
        if verb.person in persons:
            yield stated(mended, verb.person, tense, verb.pronouns)
        elif right := form.family.get(f"{tense} {persons[0]}"):
            kind = {"él": "gusta", "ellos": "gustan"}.get(persons[0], "person")
            yield stated(
                mended.mended(kind, verb.at, verb.at + 1, right, persons[0]), persons[0], tense, verb.pronouns
            )


def _as_the_one_who_likes(whole: Parse, who: nouns.Noun, verb: clauses.VerbGroup) -> Parse:
    if who.word == "yo" and not who.listed:
        kind = "yo_gusta" if verb.form.lemma == "gustar" else "yo_for_me"
        return whole.mended(kind, who.start, who.start + 1, "", verb.form.lemma)
    if who.word == "tú" and not who.listed and not verb.pronouns and who.start:
        return whole.mended("tu_gusta", who.start, who.start + 1, "")
    if who.word == "tú" and not who.listed:
        return whole.mended("a_before_liking", who.start, who.start + 1, "a ti")
    return whole.mended("a_before_liking", who.start, who.start, "a")


def _with_pronoun(
    whole: Parse,
    verb: clauses.VerbGroup,
    by_whom: nouns.Noun | None,
    early: nouns.Noun | None,
    names_it: bool,
) -> Parse | None:
    """None if nobody can tell which it should be."""
    wanted, given = _PRONOUN_FOR[by_whom.person] if by_whom else "", "".join(verb.pronouns)
    if not given:
        if wanted:
            # With "yo gusta" it is all one mistake.
            return whole.mended("" if by_whom is early else "liking_pronoun", verb.at, verb.at, wanted)
        return whole if "lacking" in verb.form.lists else None
    if given == "se" and not wanted:
        # "Se gustan" is that they like each other.
        mendable = (
            names_it and verb.form.slot != "present ellos" and verb.form.lemma in ("gustar", "encantar")
        )
        return whole.mended("liking_pronoun", verb.at - 1, verb.at, "le") if mendable else None
    if (
        not wanted
        or given == wanted
        or (by_whom and "any_person" in by_whom.lists and given in ("nos", "os"))
    ):
        return whole
    return whole.mended("liking_pronoun", verb.at - 1, verb.at, wanted)


@rule
def _liked(parser: Parser, at: int, lacking: bool, denied: bool) -> Iterator[Parse]:
    def more(so_far: Parse) -> Iterator[Parse]:
        liked, here = so_far.traits, so_far.end
        yield from (so_far.then(each, liked) for each in adverbials.adverbial(parser, here))
        for nada in parser.read(here, "pronoun", "nada") if denied else ():
            yield so_far.then(nada).having(liked, Detail("word", "nada"))
        for word in parser.read(here, "determiner", "mucho") if not liked.persons else ():
            if word.traits.spelling != "mucho":
                yield so_far.then(word, liked).mended("mucho", here, here + 1, "mucho")
        for a in parser.read(here, "preposition", "a"):
            for who in nouns.phrases(parser, a.end) if not liked.by_whom else ():
                if who.traits.living:
                    yield so_far.then(a).then(
                        nouns.after_preposition(who, "a"), liked._replace(by_whom=who.traits)
                    )
            if not liked.persons:
                needless = so_far.then(a, liked).mended("extra_word", here, here + 1, "", "gustar")
                yield from _one_more(parser, needless, lacking, denied)
        if not liked.persons:
            if not parser.pauses(here) or here > at:
                yield from _one_more(parser, so_far, lacking, denied)
            return
        for joint in nouns.joints(parser, here):
            yield from _one_more(parser, so_far.then(joint, liked), lacking, denied)
            phrases = (each for each in adverbials.adverbial(parser, joint.end) if each.traits == "phrase")
            yield from (so_far.then(joint).then(each, liked) for each in phrases)

    return parser.repeat([Parse(at, traits=_Liked())], more)


def _one_more(parser: Parser, so_far: Parse, lacking: bool, denied: bool) -> Iterator[Parse]:
    liked = so_far.traits
    for doing in clauses.infinitive(parser, so_far.end, not lacking):
        yield so_far.then(doing, liked._replace(persons=liked.persons or ("él",), last=None))
    if not lacking and not liked.persons:
        for start in parser.read(so_far.end, "condition", "cuando"):
            yield from (
                so_far.then(start).then(each, liked._replace(persons=("él",)))
                for each in clauses.clause(parser, start.end, False)
            )
    for found in nouns.phrase(parser, so_far.end):
        noun, whole = found.traits, so_far.then(linked(found, "who"))
        if noun.asks or "after_preposition" in noun.lists or (noun.word in ("nada", "nadie") and not denied):
            continue
        # "Los perros y gatos" share their article.
        shares = liked.last and liked.last.determiner and liked.last.plural and noun.plural
        if not (shares or (lacking and noun.may_go_bare)):
            whole = nouns.with_article(whole, noun, kind="no_article" if lacking else "liking_article")
        # A list that starts with one thing may go either way.
        persons = (noun.person,) if not liked.persons else tuple(dict.fromkeys([*liked.persons, "ellos"]))
        yield whole.having(liked._replace(persons=persons, last=noun if noun.determiner else liked.last))
