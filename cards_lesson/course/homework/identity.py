"""Who is at the computer. Work is never renamed, joined or split without asking."""

from collections.abc import Generator
from math import ceil

from cards_lesson.course import syllabus
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import fold
from cards_lesson.records.events import AnswerGiven, NameGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import LONGEST_NAME, one_line
from cards_lesson.records.record import Record, events_in, latest_in
from cards_lesson.records.visit import is_work
from cards_lesson.ui.dialog import Query, Reply, Steps

MOST_STUDENTS = 40


def same_name(one: str, other: str) -> bool:
    return fold(one).split() == fold(other).split()


def described(journal: Journal, student: str) -> Message:
    """Enough to tell two of one name apart."""
    records = journal.store.load(student)
    who = latest_in(records, NameGiven) or NameGiven("", "")
    period = Message("who.period", period=who.period) if who.period else None
    lesson = syllabus.lessons().get(next(syllabus.lessons_worked_on(reversed(records)), ""))
    parts = [as_is(who.name or Message("who.no_name")), period, lesson.title if lesson else None]
    return Message("who.described", parts=[part for part in parts if part])


def choose(journal: Journal, *, but_not: str = "") -> Steps:
    """ "Who is this?", with everyone who is known and a box for someone who is not."""
    visit = journal.visit
    known = [student for student in visit.students() if visit.is_taken(student) and student != but_not]
    options = {student: described(journal, student) for student in known}
    if not journal.name:
        options.pop(visit.student, None)
    title = Message("who.who")
    while True:
        reply = yield Query(title, options | {"typed": Message("who.go")}, Message("who.first_name"))
        if reply.option != "typed":
            return (yield from become(journal, reply.option))
        if name := one_line(reply.typed, LONGEST_NAME):
            return (yield from arrive(journal, name, "", new_here=bool(but_not)))
        title = Message("who.type_first")


def become(journal: Journal, student: str | None, *, new_here: bool = False) -> Steps:
    """Open another student's work, or with None a new student's. `new_here` says that this is not theirs."""
    visit, left = journal.visit, journal.visit.student
    if student == left:
        return None
    nameless = visit.has_work(left) and not journal.name
    if (
        nameless
        and not new_here
        and (yield from _yes(Message("who.yours_too", work=described(journal, left))))
    ):
        if student:
            journal.switch(student)
            journal.take_over(left)
        return None
    theirs = yield from _own_sitting(journal)
    if nameless:
        options = {"typed": Message("who.go"), "unknown": Message("who.unknown")}
        reply = yield Query(Message("who.whose_then"), options, Message("who.their_name"))
        if reply.option == "typed" and (name := one_line(reply.typed, LONGEST_NAME)):
            journal.write(NameGiven(name, ""))
    if theirs:
        journal.leave_with(theirs, student)
    elif student or visit.is_taken(left):
        journal.switch(student)
    return None


def _own_sitting(journal: Journal) -> Generator[Query, Reply, list[Record]]:
    """The work of this sitting, if the student who is leaving says that it is theirs."""
    visit = journal.visit
    sitting = visit.sitting()
    # With no name on it and no other work, they have just been asked about this very work.
    if not sitting or not (journal.name or sum(map(is_work, journal.records())) > sum(map(is_work, sitting))):
        return []
    minutes = max(2, ceil((visit.clock() - sitting[0].time / 1000) / 60))
    questions = len({(each.attempt, each.number) for each in events_in(sitting, AnswerGiven)})
    asked = Message("who.just_answered" if questions else "who.just_worked", minutes=minutes, count=questions)
    name = journal.name or Message("who.someone_else")
    options = {"take": Message("who.take", name=name), "leave": Message("who.leave", name=name)}
    reply = yield Query(asked, options)
    # The page goes on taking answers while the question is up.
    return visit.sitting() if reply.option == "take" else []


def check_room(journal: Journal) -> None:
    if len(journal.visit.students()) >= MOST_STUDENTS:
        raise Refusal(Message("who.full", most=MOST_STUDENTS))


def arrive(journal: Journal, name: str, period: str, *, new_here: bool = False) -> Steps:
    """Someone gives their name, who may or may not have been here before."""
    students = journal.visit.students()
    for student in (each for each, theirs in students.items() if same_name(name, theirs)):
        if (yield from _yes(Message("who.are_you", who=described(journal, student)))):
            return (yield from become(journal, student, new_here=new_here))
    check_room(journal)
    yield from become(journal, None, new_here=new_here)
    _name(journal, name, period)
    return None


def sign(journal: Journal, name: str, period: str) -> Steps:
    """Someone puts their name to the work that is open."""
    visit, old = journal.visit, journal.name
    if old and not (same_name(name, old) or journal.store.signed_in):
        options = {
            "rename": Message("who.rename", old=old, new=name),
            "other": Message("who.other", new=name),
        }
        if (yield Query(Message("who.work_of", old=old, new=name), options)).option == "other":
            return (yield from arrive(journal, name, period))
    elif not old:
        for student in (each for each, theirs in visit.students().items() if same_name(name, theirs)):
            if (yield from _yes(Message("who.are_you", who=described(journal, student)))):
                return (yield from become(journal, student))
    _name(journal, name, period)
    return None


def _name(journal: Journal, name: str, period: str) -> None:
    if same_name(name, journal.name):
        # They may not have read the name that was filled in, so the work can be moved until more is done.
        journal.visit.signed = True
    else:
        # Work that someone has put their own name to is not offered to the next person.
        journal.visit.begin_sitting()
    if journal.latest(NameGiven) != NameGiven(name, period):
        journal.write(NameGiven(name, period))
        journal.visit.announce()


def _yes(question: Message) -> Generator[Query, Reply, bool]:
    reply = yield Query(question, {"yes": Message("who.yes"), "no": Message("who.no")})
    return reply.option == "yes"
