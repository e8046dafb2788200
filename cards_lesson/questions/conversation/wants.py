"""What a turn of a conversation may want to hear. Each gives an outcome, an objection, or None."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cards_lesson.language.messages import Message
from cards_lesson.language.names import fold
from cards_lesson.questions.conversation import plans
from cards_lesson.questions.conversation.said import LIKING, LONGEST_QUOTE, LOVING, Said, is_mine, is_yours
from cards_lesson.questions.conversation.script import Friend
from cards_lesson.questions.question import Marking
from cards_lesson.questions.sentence import read, recast

if TYPE_CHECKING:
    from cards_lesson.language.grammar.meaning import Mention, Statement


@dataclass(frozen=True)
class Heard:
    """A reply that answers. The friend reacts to its `outcome`, and remembers its `facts`."""

    outcome: str = "any"
    facts: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Context:
    """What was `asked`, by whom, and the facts of the conversation so far."""

    asked: Said
    friend: Friend
    facts: Mapping[str, str]


Hearing = Heard | Marking | None

_GOOD = set("bien, muy bien, todo bien, feliz, contento, genial, excelente, perfecto, fantástico".split(", "))
_GOOD |= set("emocionado tranquilo listo buenísimo increíble chévere chido fenomenal mejor".split())
_BAD = set("mal triste cansado enfermo enojado aburrido nervioso preocupado terrible horrible fatal".split())
_SO_SO = {"más o menos", "así así", "regular", "normal", "ocupado", "aquí nomás", "ok"}
# A bare number from here up is an age, and no count of cats.
_TOO_MANY = 10
_NEEDS = ("sueño", "hambre", "sed", "frío", "calor", "miedo")
_FAREWELLS = {
    *("adiós", "chao", "chau", "hasta luego", "hasta mañana", "hasta pronto", "hasta la próxima", "cuídate"),
    *("buenas noches", "mucho gusto", "igualmente", "encantado", "encantada", "un placer"),
    *("que te vaya bien", "que le vaya bien"),
}
_PRAISE = {"bien hecho", "felicidades", "felicitaciones", "muy bien", "bien", "genial", "excelente", "bueno"}
_AUXILIARIES = (*LIKING, *LOVING, "querer", "poder", "ir", "tener", "necesitar", "deber", "odiar")
_PASTIMES = frozenset({"sports", "things", "uncounted", "instruments", "places", "name", "food", "animals"})


def objection(code: str, **facts: object) -> Marking:
    return Marking(code, Message(f"conversation.{code}", **facts))


def mood(said: Said, context: Context) -> Hearing:
    for each in said.told:
        of_me = is_mine(each) and each.verbs[0] in ("estar", "sentir", "andar", "tener", "ir")
        all_is = each.verbs[:1] in (("estar",), ("ir",)) and each.person == "él" and each.mentions
        if each.verbs and not (of_me or all_is):
            continue
        if _GOOD.intersection(each.words):
            return Heard("bad" if each.denied else "good")
        if _BAD.intersection(each.words):
            return Heard("any" if each.denied else "bad")
        if _SO_SO.intersection(each.words) or any(thing.word in _NEEDS for thing in each.mentions):
            return Heard()
    return None


def name(said: Said, context: Context) -> Hearing:
    """The last name that is given is the one to use, as in "…pero me dicen Lupe"."""
    for each in reversed(said.told):
        calls = is_mine(each) and each.verbs[0] in ("llamar", "ser")
        is_named = any(who.word == "nombre" and who.determiner == "mi" for who in each.mentions)
        is_called = each.verbs[:1] in (("decir",), ("llamar",)) and each.pronouns == ("me",)
        names = [thing.word for thing in each.mentions if "name" in thing.lists and thing.link in ("", "who")]
        if (calls or is_named or is_called) and names and not each.denied:
            return Heard(facts={"name": names[-1][:LONGEST_QUOTE].capitalize()})
    return None


def origin(said: Said, context: Context) -> Hearing:
    theirs = read(context.friend.answers["origin"].split(" | ")[0]).meaning[0].mentions[0].word
    for each in said.mine:
        if each.denied or each.verbs[0] not in ("ser", "vivir", "venir", "nacer"):
            continue
        places = [m.word for m in each.mentions if m.link in ("de", "en") and m.lists & {"name", "places"}]
        if re.search(r"\b(aquí|acá)\b", said.text):
            return Heard("here")
        if places or plans.NATIONALITIES.intersection(each.words):
            return Heard("same" if fold(theirs) in map(fold, places) else "any")
    return None


def age(said: Said, context: Context) -> Hearing:
    theirs = read(context.friend.answers["age"].split(" | ")[0]).meaning[0].mentions[0].count or 0
    for each in (each for each in said.mine if not each.denied):
        counted = (m.count for m in each.mentions if m.word in ("año", str(m.count)) and m.count)
        if not (years := next(counted, 0)):
            continue
        if each.verbs[0] in ("ser", "estar"):
            better = Message("conversation.i_am_years_old", years=years).text("es")
            return recast("use_tener", better, Message("grammar.use_tener", right="tengo"))
        if {"tener", "cumplir"}.intersection(each.verbs):
            return Heard("same" if years == theirs else "younger" if years < theirs else "older")
    return None


def having(said: Said, context: Context) -> Hearing:
    (thing,) = context.asked.statements[-1].what
    having = [each for each in said.mine if each.verbs == ("tener",)]
    of_it = [each for each in having if all(_is_like(m, thing) for m in each.what[:1])]
    if of_it:
        return _stance(said, "no" if of_it[0].denied else "yes")
    alike = any(m.lists & thing.lists for each in having for m in each.what)
    if alike or {"único"}.intersection(said.words):
        return Heard("no")
    return Heard(said.yes_or_no) if said.yes_or_no and _goes_on_about(said, thing) else None


def _is_like(thing: Mention, asked: Mention) -> bool:
    """ "Tengo dos" and "Tengo un gatito" both say yes to a cat."""
    if (thing.count or 0) >= _TOO_MANY:
        return False
    return thing.word.startswith(asked.word[:-1]) or thing.word in (
        str(thing.count),
        "uno",
        "un",
        "ningún",
        "",
    )


def _goes_on_about(said: Said, thing: Mention) -> bool:
    return any("llamar" in each.verbs for each in said.told) or any(
        m.lists & thing.lists for m in said.mentions
    )


def _stance(said: Said, by_verb: str) -> Hearing:
    """A yes or a no at the start must agree with the verb."""
    return objection("yes_or_no") if said.yes_or_no not in ("", by_verb) else Heard(by_verb)


def _likes(statement: Statement) -> bool | None:
    """None if it speaks of no liking."""
    verb = statement.verbs[0]
    return (verb == "odiar") == statement.denied if verb in (*LIKING, *LOVING, "odiar") else None


def _topics(statement: Statement) -> set[str]:
    things = {each.word for each in statement.mentions if each.link in ("", "who") and each.lists & _PASTIMES}
    return {*statement.verbs[1:], *things}


def liking(said: Said, context: Context) -> Hearing:
    topics = _topics(context.asked.statements[-1])
    if "juego" in topics:
        topics |= {"jugar", "La Loba", "Loba", "lobo", "Hola", "carta"}
    opinions = [each for each in said.mine if _likes(each) is not None]
    for each in opinions:
        if _topics(each) & topics or not _topics(each):
            return _stance(said, "yes" if _likes(each) else "no")
    if any(each.verbs[0] == "preferir" or "más" in each.words for each in opinions):
        return Heard(said.yes_or_no or "no")
    explains = opinions or any({"ser", "estar", "saber", *topics}.intersection(s.verbs) for s in said.told)
    return Heard(said.yes_or_no) if said.yes_or_no and explains else None


def _activity(said: Said, statement: Statement, context: Context) -> Heard | None:
    """What is done, or else the thing that is named."""
    first = statement.verbs[0]
    verbs = statement.verbs[1:] if first in _AUXILIARIES and statement.verbs[1:] else statement.verbs
    if verbs[0] in ("ser", "estar", "llamar", "saber", "entender") and verbs[0] == first:
        return None
    if verbs[0] == first and first in _AUXILIARIES and first != "ir":
        named = any(each.lists & _PASTIMES or each.word in ("todo", "nada") for each in statement.mentions)
        return Heard() if named and first != "tener" else None
    doing = said.doing(verbs[0])
    outcome = "same" if verbs[0] in context.friend.likes else "other" if doing else "any"
    return Heard(outcome, {"activity": doing} if doing else {})


def liked(said: Said, context: Context) -> Hearing:
    """ "Juego al tenis" says as much, but a move at the table does not."""
    for each in said.mine:
        is_a_move = any(name.startswith(("moves.", "cards")) for m in each.mentions for name in m.lists)
        does_it = _likes(each) is None and not each.denied and each.verbs[0] != "tener" and not is_a_move
        if (_likes(each) or does_it) and (heard := _activity(said, each, context)):
            return heard
    if any("favorito" in each.words and each.verbs[:1] == ("ser",) for each in said.told):
        return Heard()
    if any(_likes(each) is False for each in said.mine):
        return Heard() if any(each.word == "nada" for each in said.mentions) else objection("say_liked")
    return None


def disliked(said: Said, context: Context) -> Hearing:
    for each in said.mine:
        if _likes(each) is False and (heard := _activity(said, each, context)):
            return Heard(heard.outcome)
        if _likes(each) is False and "nada" in each.words:
            return Heard()
    if any(_likes(each) for each in said.mine):
        return Heard("all") if any(m.word == "todo" for m in said.mentions) else objection("say_disliked")
    return None


def wish(said: Said, context: Context) -> Hearing:
    proposed = [each for each in said.statements if each.verbs and (is_mine(each) or each.asked)]
    found = (_activity(said, each, context) for each in proposed if not each.denied or _says_nothing(each))
    return next(filter(None, found), None)


def _says_nothing(statement: Statement) -> bool:
    return any(each.word == "nada" for each in statement.mentions)


def food(said: Said, context: Context) -> Hearing:
    for each in said.told:
        is_favorite = "favorito" in each.words
        eats = is_mine(each) and each.verbs[0] in (*_AUXILIARIES, "comer", "tomar", "pedir", "cenar")
        if not (eats or is_favorite):
            continue
        if each.denied or "odiar" in each.verbs:
            if _says_nothing(each) or any(m.word == "hambre" for m in each.mentions):
                return Heard("none")
        elif any("food" in m.lists or m.word == "todo" for m in each.mentions):
            return Heard()
    return None


def company(said: Said, context: Context) -> Hearing:
    for each in said.statements:
        if "contigo" in each.words or any(m.link == "con" and m.word != "quién" for m in each.mentions):
            alone = any(m.word == "nadie" for m in each.mentions)
            living = "contigo" in each.words or any(
                plans.is_someone(m) for m in each.mentions if m.link == "con"
            )
            if living and (alone or not each.denied):
                return Heard("alone" if alone else "any")
        if {"solo", "sola", "solos", "solas"}.intersection(each.words):
            return Heard("alone")
    only_people = not said.has_a_verb and said.mentions and all(map(plans.is_someone, said.mentions))
    return Heard() if only_people and not any("name" in m.lists for m in said.mentions) else None


def _accepts(said: Said, context: Context) -> str:
    asked = {verb for each in context.asked.statements for verb in each.verbs}
    for each in (each for each in said.told if each.person):
        verb = each.verbs[0]
        if is_mine(each) and (plans.is_an_excuse(each) or verb == "preferir"):
            return "no"
        if is_mine(each) and verb in {"querer", "poder", "ir", "ver", "jugar", *LIKING, *asked}:
            others = set(each.verbs[1:]) - {"ir", "jugar", "ganar", "hacer", *asked}
            if others and not said.yes_or_no:
                return ""
            return said.yes_or_no if others else "no" if each.denied else "yes"
        if (
            verb in ("estar", "parecer", "ser", "sonar")
            and not each.denied
            and _GOOD.intersection(each.words)
        ):
            return "yes"
    explains = any({"ser", "estar", "tener", "ir"}.intersection(each.verbs) for each in said.told)
    return said.yes_or_no if explains or said.questions or not said.has_a_verb else ""


def accepting(said: Said, context: Context) -> Hearing:
    if not (stance := _accepts(said, context)):
        return None
    # "Sí, pero tengo que estudiar" takes its yes back, and "No, puedo a las cinco" offers another time.
    goes_on = any(each.link == "pero" or each.times or each.days for each in said.told)
    return Heard("no" if said.yes_or_no == "no" else stance) if goes_on else _stance(said, stance)


def refusal(said: Said, context: Context) -> Hearing:
    heard = accepting(said, context)
    if not isinstance(heard, Heard):
        return heard
    declines = heard.outcome == "no" or any(each.link == "pero" for each in said.told)
    polite = {"lo siento", "perdón", "gracias", "muchas gracias"} & said.words
    return Heard("polite" if polite else "any") if declines else objection("say_no")


def allowing(said: Said, context: Context) -> Hearing:
    for each in (each for each in said.statements if each.person):
        allows = each.verbs[0] in ("poder", "invitar", "venir", "traer") and each.person != "yo"
        if allows:
            return _stance(said, "no" if each.denied else "yes")
        if each.verbs[0] == "haber" and each.denied:
            return Heard("yes")
        if each.verbs == ("poder",) or each.verbs[:2] == ("poder", "invitar"):
            return objection("about_them")
    return accepting(said, context)


def reason(said: Said, context: Context) -> Hearing:
    for each in (each for each in said.told if each.person):
        if each.verbs[0] in ("tener", "deber", "necesitar") and each.verbs[1:] and each.person == "yo":
            duty = said.doing(each.verbs[1])
            return Heard("duty", {"duty": duty}) if duty and not each.denied else Heard()
        repeats = each.verbs in (("poder",), ("poder", "jugar"), ("poder", "ir"))
        is_a_plan = is_mine(each) and each.verbs[0] not in ("ser", "llamar", "saber", *LIKING)
        is_an_event = (
            each.verbs[0] in ("ser", "haber", "venir", "estar") and each.mentions and not is_mine(each)
        )
        if not repeats and (each.link in ("porque", "es que") or is_a_plan or is_an_event):
            return Heard()
        if is_mine(each) and _likes(each) is False:
            return Heard()
    return None


def opinion(said: Said, context: Context) -> Hearing:
    asks_why = "Por qué" in context.asked.text
    for each in (each for each in said.told if each.person):
        describes = each.verbs[0] in ("ser", "estar", "parecer") and each.person in ("él", "ellos")
        if describes and set(each.words) - {"sí", "no"}:
            return Heard()
        explains = each.link in ("porque", "es que") or (is_mine(each) and each.verbs[0] != "llamar")
        only_repeats = each.verbs in (("gustar",), ("saber",)) and not each.mentions
        if asks_why and explains and not only_repeats:
            return Heard()
    return None


def favorite(said: Said, context: Context) -> Hearing:
    for each in (each for each in said.told if each.person and not is_yours(each)):
        is_it = each.verbs[0] == "ser" and each.person != "yo" and not each.denied
        named = [m.word for m in each.mentions if m.lists & _PASTIMES and m.word != "juego"]
        likes_or_plays = is_mine(each) and (_likes(each) or "jugar" in each.verbs)
        if named and (is_it or likes_or_plays):
            return Heard("same" if {"La Loba", "Loba", "lobo"}.intersection(named) else "any")
        if is_mine(each) and each.verbs == ("tener",) and each.denied:
            return Heard("none")
    return None


def praise(said: Said, context: Context) -> Hearing:
    for each in said.statements:
        things = {thing.word for thing in each.mentions}
        if things & {"suerte", "trampa", "vez"} or "otra vez" in each.words or "justo" in each.words:
            return Heard()
        if {"ganar", "perder"}.intersection(each.verbs) and not (is_mine(each) and each.tense == "past"):
            return Heard("kind" if is_yours(each) else "any")
        if "perder" in each.verbs or _BAD.intersection(each.words):
            return Heard()
        if _PRAISE.intersection(each.words) and not (is_mine(each) or each.denied):
            return Heard("kind")
    return None


def goodbye(said: Said, context: Context) -> Hearing:
    meets = any(each.verbs == ("ver",) and each.pronouns in (("nos",), ("te",)) for each in said.statements)
    until = any(each.link == "hasta" for each in said.mentions) or re.search(r"\bhasta\b", said.text.lower())
    return Heard() if meets or until or _FAREWELLS & said.words else None


def question(said: Said, context: Context) -> Hearing:
    """One with no marks is still a question, if it is about the friend."""
    return Heard() if said.questions or any(map(is_yours, said.statements)) else None


def _of_the_plan(said: Said, parts: Sequence[str]) -> dict[str, str] | Marking | None:
    """None if it names no part at all."""
    found = {part: plans.detail(part, said) for part in ("day", "hour", "place")}
    if not any(found.values()):
        return None
    missing = next((part for part in parts if not found[part]), "")
    return objection(f"no_{missing}") if missing else found


def invitation(said: Said, context: Context) -> Hearing:
    if not (inviting := next(filter(plans.invites, said.statements), None)):
        return objection("no_invitation") if plans.detail("day", said) else None
    if not (day := plans.detail("day", said)):
        return objection("no_day")
    doing = _activity(said, inviting, context)
    # "¿Dónde quieres ir a mi casa?" could not be asked.
    is_going = not {"invitar", "ir", "venir"}.isdisjoint(inviting.verbs[-1:]) or plans.detail("place", said)
    facts = {**(doing.facts if doing and not is_going else {}), "day": day}
    return Heard("free" if day == context.facts["offer"] else "busy", facts)


def other_day(said: Said, context: Context) -> Hearing:
    refused = context.facts["day"] or context.facts["offer"]
    if day := plans.detail("day", said, but=refused):
        return Heard(facts={"day": day})
    return objection("same_day") if plans.detail("day", said) else _missing(said, "day")


def _missing(said: Said, part: str) -> Marking | None:
    found = _of_the_plan(said, [part])
    return found if isinstance(found, Marking) else None


def time(said: Said, context: Context) -> Hearing:
    if hour := plans.detail("hour", said):
        return Heard(facts={"hour": hour})
    has_a_number = (
        any(each.count or "numbered" in each.lists for each in said.mentions) and not said.has_a_verb
    )
    return objection("no_hour") if has_a_number else _missing(said, "hour")


def place(said: Said, context: Context) -> Hearing:
    return (
        Heard(facts={"place": where}) if (where := plans.detail("place", said)) else _missing(said, "place")
    )


def plan(said: Said, context: Context) -> Hearing:
    """It must be the one that the student has made."""
    found = _of_the_plan(said, ("day", "hour", "place"))
    if not isinstance(found, dict):
        return found
    for part, given in found.items():
        if (agreed := context.facts[part]) and not plans.are_the_same(part, given, agreed):
            # "Vamos al cine" may say where they go on to from there.
            is_going = part == "place" and any(m.link == "a" and "places" in m.lists for m in said.mentions)
            return None if is_going else objection(f"wrong_{part}")
    return Heard(facts=found)


WANTS: dict[str, Callable[[Said, Context], Hearing]] = {
    want.__name__: want
    for want in (
        *(mood, name, origin, age, having, goodbye, question),
        *(liked, disliked, liking, company, food, wish, opinion, favorite, praise),
        *(invitation, accepting, refusal, allowing, reason, other_day, time, place, plan),
    )
}
