"""Noun phrases, in which every word agrees with the noun."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cards_lesson.language.grammar import clauses
from cards_lesson.language.grammar.inflection import AGREEMENTS
from cards_lesson.language.grammar.meaning import Detail, Mention, linked
from cards_lesson.language.grammar.parsing import ACCENT, MISTAKE, Parse, Parser, rule
from cards_lesson.language.grammar.words import SHORT_ADJECTIVES, Form

_ARTICLES = {
    True: dict(zip(AGREEMENTS, ("el", "la", "los", "las"), strict=True)),
    False: dict(zip(AGREEMENTS, ("un", "una", "unos", "unas"), strict=True)),
}
_LIVING = frozenset({"people", "animals", "name", "subject", "after_preposition"})
_NEEDS_A_NOUN = ("el", "mi", "tu", "su", "nuestro", "cada", "cualquier", "qué", "más", "menos")


class Noun(NamedTuple):
    """The traits of a noun phrase, or of the first of several that are `listed`.

    `slot` is its gender and number, with "c" for either gender. `determiner` is the lexicon's list that has
    its first, and is empty for a bare noun.
    """

    start: int
    person: str
    slot: str
    lists: frozenset[str]
    determiner: str
    word: str
    listed: bool = False

    @property
    def plural(self) -> bool:
        return self.slot.endswith("p")

    @property
    def living(self) -> bool:
        return bool(self.lists & _LIVING)

    @property
    def asks(self) -> bool:
        return "asking" in self.lists or self.determiner == "asking"

    @property
    def may_go_bare(self) -> bool:
        return bool(self.determiner) or self.plural or not self.lists.isdisjoint(("uncounted", "sports"))


class _Before(NamedTuple):
    """The words ahead of a noun, each with its place. They can be made to agree only once that is known."""

    words: tuple[tuple[int, Form], ...] = ()
    number: int | None = None
    stage: int = 0


def with_article(parse: Parse, noun: Noun, *, definite: bool = True, kind: str = "no_article") -> Parse:
    if noun.determiner:
        return parse
    slot = "m" if "takes_el" in noun.lists and not noun.plural else noun.slot
    return parse.mended(kind, noun.start, noun.start, _ARTICLES[definite][slot], noun.word, MISTAKE + 2)


def agreeing(parse: Parse, at: int, form: Form, slot: str, noun: str, right: str = "") -> Parse:
    right = right or form.family[slot]
    if form.spelling == right:
        return parse
    if (
        slot[1:] != "p"
        and SHORT_ADJECTIVES.get(form.lemma) in (right, form.spelling)
        and form.family[slot] in (right, form.spelling)
    ):
        return parse.mended("short_form", at, at + 1, right)
    other_gender = ("f" if slot[0] == "m" else "m") + slot[1:]
    gender = "masculine" if slot[0] == "m" else "feminine"
    kind = gender if form.family[other_gender] == form.spelling else "plural" if slot[1:] else "singular"
    return parse.mended(kind if noun else "describing", at, at + 1, right, noun)


@rule
def adjective(parser: Parser, at: int, slot: str, noun: str) -> Iterator[Parse]:
    """With any word of degree: "muy alta"."""
    starts = [Parse(at), *parser.read(at, "degree")]
    starts += [each.mended("muy", at, at + 1, "muy") for each in parser.read(at, "late_adverb", "mucho")]
    for start in starts:
        for word in parser.read(start.end, "adjective"):
            if word.traits.spelling != "mal":
                whole = start.then(word).having(None, Detail("word", word.traits.lemma))
                yield agreeing(whole, start.end, word.traits, slot, noun)


@rule
def adjectives(parser: Parser, at: int, slot: str, noun: str) -> Iterator[Parse]:
    def more(so_far: Parse) -> Iterator[Parse]:
        for joint in (*joints(parser, so_far.end), *parser.read(so_far.end, "link", "pero")):
            yield from map(so_far.then(joint).then, adjective(parser, joint.end, slot, noun))

    return parser.repeat(adjective(parser, at, slot, noun), more)


@rule
def joints(parser: Parser, at: int) -> Iterator[Parse]:
    """What parts the items of a list. Its traits say whether it is a word, and not just a comma."""
    words = [each.having(True) for each in parser.read(at, "list_word")]
    if parser.pauses(at):
        yield Parse(at, traits=False)
    for joint in (*words, *([Parse(at)] if parser.pauses(at) else [])):
        yield from (
            joint.then(each, True)
            for each in parser.read(joint.end, "adverb", "especialmente", "también", "luego", "después")
        )
    yield from words


@rule
def numbers(parser: Parser, at: int) -> Iterator[Parse]:
    for first in parser.read(at, "number"):
        value = int(first.traits.lemma)
        if first.traits.spelling != "ciento":
            yield first.having(value)
        if value >= 100 and first.traits.spelling != "cien" and not parser.key(at).isdigit():
            rests = (each for each in parser.read(first.end, "number") if int(each.traits.lemma) < 100)
            yield from (first.then(rest, value + int(rest.traits.lemma)) for rest in rests)


@rule
def _before_noun(parser: Parser, at: int) -> Iterator[Parse]:
    """In order: todos, an article or its like, amounts and a number, and adjectives."""

    def more(so_far: Parse) -> Iterator[Parse]:
        before, here = so_far.traits, so_far.end
        if here > at and parser.pauses(here):
            return
        for word in parser.read(here, "determiner"):
            form = word.traits
            stage = 1 if "all" in form.lists else 3 if "amount" in form.lists else 2
            follows = before.words[-1][1].lemma if before.words else ""
            if form.lemma == "otro" and follows == "un":
                extra = so_far.then(word, _Before(((here, form),), None, 3))
                yield extra.mended("un_otro", here - 1, here, "")
            elif stage == 3 and follows in ("todo", "un", "qué", "cuánto"):
                continue
            elif stage > before.stage or (form.lemma in ("otro", "más") and follows in ("mucho", "algún")):
                yield so_far.then(word, _Before((*before.words, (here, form)), None, stage))
        if before.stage < 4 or (before.number is None and parser.key(here - 1).startswith("mism")):
            for number in numbers(parser, here):
                if number.traits != 1:
                    yield so_far.then(number, _Before(before.words, number.traits, 4))
        for degree in (Parse(here), *parser.read(here, "degree", "muy")) if before.stage < 5 else ():
            for word in parser.read(degree.end, "adjective"):
                # "Español clase" is no adjective out of place.
                lists, noun = word.traits.lists, parser.read(degree.end, "noun")
                if "either_side" in lists or ("after" in lists and not noun and degree.end == here):
                    yield so_far.then(
                        word, _Before((*before.words, (degree.end, word.traits)), before.number, 5)
                    )

    return parser.repeat([Parse(at, traits=_Before())], more)


def _headed(parser: Parser, at: int, start: Parse) -> Iterator[Parse]:
    before, here = start.traits, start.end
    determiners = [form for _, form in before.words if form.part == "determiner"]
    kind = next((min(each.lists) for each in determiners if "all" not in each.lists), "")
    kind = kind or ("amount" if before.number is not None else "")
    if determiners and not kind:
        return
    for word in parser.read(here, "noun") if here == at or not parser.pauses(here) else ():
        form = word.traits
        if "numbered" in form.lists and not (
            determiners or form.slot == "mp" or parser.key(here + 1) == "de"
        ):
            continue
        if "never_owned" in form.lists and kind == "owning":
            continue
        if "numbered" in form.lists and form.slot == "m" and parser.key(here - 1) in ("las", "los"):
            continue
        slot, whole = form.slot, start.then(word)
        if before.number is not None and not slot.endswith("p"):
            if "numbered" in form.lists:
                continue
            slot = f"{slot}p"
            whole = whole.mended("counted", here, here + 1, form.family[slot])
        spelling = form.family[slot]
        for place, each in before.words:
            whole = _agreeing_ahead(whole, place, each, slot, form, here)
        owner = next((each.lemma for each in determiners if "all" not in each.lists), "")
        mention = Mention(form.lemma, form.lists, owner, before.number, slot.endswith("p"))
        noun = Noun(at, "ellos" if mention.plural else "él", slot, form.lists, kind, spelling)
        details = (Detail("word", each.lemma) for _, each in before.words if each.part == "adjective")
        yield whole._replace(facts=(mention, *details), traits=noun)


def _agreeing_ahead(whole: Parse, at: int, word: Form, slot: str, noun: Form, noun_at: int) -> Parse:
    spelling = noun.family[slot]
    if word.part == "adjective" and "after" in word.lists:
        moved = whole.mended("adjective_after", at, at + 1, "", word.family[slot])
        return moved.mended("", noun_at + 1, noun_at + 1, word.family[slot])
    if "takes_el" in noun.lists and slot == "f" and word.lemma in ("el", "un") and at + 1 == noun_at:
        return (
            whole
            if word.spelling == word.lemma
            else whole.mended("takes_el", at, at + 1, word.lemma, spelling)
        )
    shortens = word.part == "adjective" and (slot == "m" or (slot == "f" and word.lemma == "grande"))
    return agreeing(whole, at, word, slot, spelling, SHORT_ADJECTIVES.get(word.lemma, "") if shortens else "")


def _headless(parser: Parser, at: int, start: Parse) -> Iterator[Parse]:
    """Such as "muchos", "los dos", "treinta" and "el mejor"."""
    before: _Before = start.traits
    forms = [form for _, form in before.words]
    slots = [slot for slot in AGREEMENTS if all(form.family[slot] == form.spelling for form in forms)]
    if before.stage == 4:
        # After "en", "las cuatro" is a time.
        if {"mp", "fp"} & set(slots) and (parser.key(at - 1), parser.key(at)) != ("en", "las"):
            lists = frozenset({"number", "any_person" if forms else "either_number"})
            mention = Mention(str(before.number), lists, count=before.number)
            yield start.having(Noun(at, "ellos", "cp", lists, "amount", ""), mention, cost=2)
        return
    if not forms or forms[0].part != "determiner" or forms[-1].spelling in ("un", "algún", "ningún"):
        return
    if (parser.key(at - 1), forms[0].spelling) == ("gusta", "mucha"):
        # This is "mucho" made to agree, and not a lot of something that goes unnamed.
        return
    noun_follows = forms[-1].lemma == "un" and parser.read(start.end, "noun") and not parser.pauses(start.end)
    if forms[-1].lemma in _NEEDS_A_NOUN and (forms[-1].lemma, parser.key(start.end)) != ("el", "de"):
        return
    if (forms[-1].part == "adjective" and "amount" in forms[0].lists) or noun_follows:
        return
    lists = frozenset({"any_person"} if forms[0].lemma == "todo" else ())
    kind = "asking" if "asking" in forms[0].lists else "amount"
    # "Como estas" is far likelier to lack its accents than to be about eating.
    cost = 3 * ACCENT if forms[-1].spelling in ("esta", "estas") else 2
    for slot in slots:
        noun = Noun(at, "ellos" if slot[1:] else "él", slot, lists, kind, "")
        yield start.having(noun, Mention(forms[-1].lemma), cost=cost)


@rule
def _simple(parser: Parser, at: int) -> Iterator[Parse]:
    for start in _before_noun(parser, at):
        yield from _headed(parser, at, start)
        yield from _headless(parser, at, start)
    for word in parser.read(at, "pronoun"):
        form, (person, slot) = word.traits, word.traits.slot.split()
        yield word.having(
            Noun(at, person, slot, form.lists | {"pronoun"}, "pronoun", form.lemma),
            Mention(form.lemma, form.lists),
        )
    name = Noun(at, "él", "c", frozenset({"name"}), "name", "")

    def longer_name(so_far: Parse) -> Iterator[Parse]:
        if not parser.pauses(so_far.end):
            yield from (so_far.then(each, name) for each in parser.read(so_far.end, "name") if each.cost)

    names = (each.having(name, Mention(each.traits.lemma, name.lists)) for each in parser.read(at, "name"))
    yield from parser.repeat(names, longer_name)
    for whoever in parser.read(at, "whoever"):
        someone = Noun(at, "él", "c", frozenset({"people"}), "pronoun", "lo")
        yield from (whoever.then(each, someone) for each in clauses.clause(parser, whoever.end, True))
    for lo in parser.read(at, "clitic", "lo"):
        neuter = Noun(at, "él", "m", frozenset(), "definite", "lo")
        yield from (
            lo.then(each, neuter)
            for each in (*adjective(parser, lo.end, "m", ""), *clauses.relative(parser, lo.end))
        )


@rule
def phrase(parser: Parser, at: int) -> Iterator[Parse]:
    """With what follows its noun: adjectives, "de" and a noun, or "que" and a clause."""

    def more(so_far: Parse) -> Iterator[Parse]:
        (noun, stage), here = so_far.traits, so_far.end
        if parser.pauses(here) or not noun.lists.isdisjoint(("subject", "after_preposition", "asking")):
            return
        has_noun = noun.determiner not in ("pronoun", "name") and bool(noun.word)
        if stage < 2 and has_noun:
            yield from (
                so_far.then(each, (noun, stage + 1))
                for each in adjectives(parser, here, noun.slot, noun.word)
            )
        if stage == 0 and has_noun and "people" in noun.lists and not parser.read(here, "adjective"):
            yield from (so_far.then(each, (noun, 2)) for each in parser.read(here, "name"))
        for de in parser.read(here, "preposition", "de") if stage < 3 else ():
            for owner in phrases(parser, de.end):
                yield _with_owner(so_far.then(de), noun, owner, parser.key(noun.start)).having((noun, 3))
        if stage == 3 and "times" in noun.lists:
            yield from (
                so_far.then(each, (noun, 4)) for each in adjective(parser, here, noun.slot, noun.word)
            )
        if stage < 5 and noun.word != "lo":
            yield from (so_far.then(each, (noun, 5)) for each in clauses.relative(parser, here))

    starts = (each.having((each.traits, 0)) for each in _simple(parser, at))
    return (each.having(each.traits[0]) for each in parser.repeat(starts, more))


def _with_owner(so_far: Parse, noun: Noun, owner: Parse, first_word: str) -> Parse:
    whole = so_far.then(after_preposition(owner, "de"))
    if first_word == "una" and not noun.word and owner.traits.slot == "mp" and owner.traits.word:
        whole = whole.mended("masculine", noun.start, noun.start + 1, "uno", owner.traits.word)
    head, its = so_far.facts[0], owner.facts[0]
    if type(head) is Mention and type(its) is Mention:
        return whole._replace(facts=(replace(head, of=its.word), *whole.facts[1:]))
    return whole


@rule
def phrases(parser: Parser, at: int) -> Iterator[Parse]:
    """One, or a list of them."""

    def more(so_far: Parse) -> Iterator[Parse]:
        first = so_far.traits[0]
        for joint in joints(parser, so_far.end):
            for item in phrase(parser, joint.end):
                noun = item.traits
                if noun.asks or "after_preposition" in noun.lists:
                    continue
                person = "nosotros" if {first.person, noun.person} & {"yo", "nosotros"} else "ellos"
                genders = {first.slot[0], noun.slot[0]}
                gender = "m" if "m" in genders else "c" if "c" in genders else "f"
                whole = first._replace(person=person, listed=True)
                # A bare noun keeps its own gender and number, for the article that it may need.
                whole = whole._replace(slot=f"{gender}p") if first.determiner else whole
                if parser.key(joint.end - 1) in ("o", "u", "ni"):
                    whole = whole._replace(lists=whole.lists | {"either_number"})
                yield so_far.then(joint).then(item, (whole, joint.traits))

    starts = (each.having((each.traits, True)) for each in phrase(parser, at))
    return (each.having(each.traits[0]) for each in parser.repeat(starts, more) if each.traits[1])


def after_preposition(parse: Parse, preposition: str) -> Parse:
    noun = parse.traits
    if noun.word in ("yo", "tú") and not noun.listed and preposition == "de":
        # "Más alto de yo" needs que and not mí, so it is left unread.
        return parse.having(noun, cost=10 * MISTAKE)
    if noun.word in ("yo", "tú") and not noun.listed and preposition not in ("como", "entre", "que"):
        parse = parse.mended(
            "after_preposition", noun.start, noun.start + 1, "mí" if noun.word == "yo" else "ti"
        )
    return linked(parse, preposition)
