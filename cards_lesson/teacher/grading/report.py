"""The gradebook as spreadsheets."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import astuple, fields

from cards_lesson.course import syllabus
from cards_lesson.files import sheet_writing
from cards_lesson.files.sheet_writing import Rows, Value
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import Lang
from cards_lesson.progress.ledger import QUESTIONS, Effort
from cards_lesson.teacher.grading import assigned, classes, mistakes, own_sentences, teaching, unknown
from cards_lesson.teacher.grading import marked_roster as marked
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.roster import Roster
from cards_lesson.teacher.grading.students import Student

EFFORT = [Message(f"gradebook.effort_{field.name}") for field in fields(Effort)]
COURSE_SCHEME = [Message("gradebook.scheme_lesson"), Message("gradebook.scheme_mark")]


def as_csv(book: Book, lang: Lang) -> bytes:
    return sheet_writing.as_csv(_marks(book, lang))


def as_xlsx(book: Book, lang: Lang) -> bytes:
    scheme = [counted(book), *COURSE_SCHEME, *set_work_scheme(book), Message("gradebook.scheme_skill")]
    tabs: dict[str, Rows] = {
        "marks": _marks(book, lang),
        "reteach": _mistakes(book, lang),
        "check": [_words(lang, "who", "notes"), *([a.text(lang), b.text(lang)] for a, b in checks(book))],
        "scheme": [_words(lang, "tab_scheme"), *([line.text(lang)] for line in scheme)],
    }
    if waiting := _waiting_sentences(book):
        tabs["unknown"] = [_words(lang, "name", "sentence", "model"), *waiting]
    if said := [
        [as_is(book.label(each)), *its.cells()]
        for each in book.students
        for its in own_sentences.of(book, each)
    ]:
        rows = [[Message("gradebook.name"), *own_sentences.HEADER], *said]
        tabs["said"] = [[cell.text(lang) for cell in row] for row in rows]
    if taught := teaching.rows(book.students):
        header = [Message("gradebook.name"), *teaching.HEADER, Message("teach.rubric")]
        rows = [header, *([as_is(book.label(student)), *cells] for student, cells in taught)]
        tabs["teaching"] = [[cell.text(lang) for cell in row] for row in rows]
    return sheet_writing.as_xlsx({Message(f"gradebook.tab_{t}").text(lang): rows for t, rows in tabs.items()})


def _waiting_sentences(book: Book) -> list[list[Value]]:
    judged = book.judged
    return [
        [book.label(student), each.text, each.question.solution()]
        for student in book.students
        for each in unknown.once_each(student.unknown)
        if each.likeness not in judged
    ]


def marked_roster(book: Book, roster: Roster, lang: Lang) -> tuple[str, bytes]:
    """Its file name and content. Whoever is missing or doubtful gets no mark, not a zero."""
    name = Message("gradebook.roster_file", name=roster.stem).text(lang) + marked.ending(roster)
    return name, marked.content(roster, _added(book), lang)


def old_marks(book: Book, rosters: Collection[Roster]) -> list[tuple[Message, Message]]:
    added = _added(book) if rosters else []
    return [(as_is(row.name), note) for roster in rosters for row, note in marked.kept(roster, added)]


def _added(book: Book) -> marked.Added:
    (_, spanish), (_, rules) = book.course_columns()
    columns = [(Message("gradebook.roster_spanish"), spanish), (Message("gradebook.roster_rules"), rules)]
    # Next week's assignment may have this one's title, and must not take its column.
    return [(title, book.by_row(each)) for title, each in (*columns, *book.assigned_columns(tagged=True))]


def counted(book: Book) -> Message:
    """Which lessons count."""
    if titles := [syllabus.lessons()[name].title for name in book.lessons]:
        return Message("gradebook.counted", lessons=titles)
    return Message("gradebook.only_assigned" if book.assigned_columns() else "gradebook.none_counted")


def set_work_scheme(book: Book) -> list[Message]:
    return [*map(assigned.scheme, book.assignments.values()), *book.own.scheme(book.students)]


def checks(book: Book, *, with_old_marks: bool = True) -> Iterator[tuple[Message, Message]]:
    """Everything that wants a look: whom or what it is about, and what is the matter."""
    for student, notes in _notes(book).items():
        yield from ((book.described(student), note) for note in notes)
    yield from ((as_is(row.name), Message("gradebook.note_missing")) for row in book.matching.missing)
    if with_old_marks:
        yield from old_marks(book, book.rosters.values())
    yield from ((notice.where, notice.why) for notice in book.notices)
    if missing := book.missing_copies():
        yield Message("assignment.bar"), missing
    yield from ((unread.where, unread.why) for unread in book.unread)


def remarks(student: Student) -> list[Message]:
    """What is odd about the hand-ins themselves."""
    found = []
    if student.earlier_names:
        found.append(Message("gradebook.note_renamed", names=student.earlier_names[:5]))
    if student.work.unmarked:
        found.append(Message("gradebook.note_unmarked", count=student.work.unmarked))
    return found


def _notes(book: Book) -> dict[Student, list[Message]]:
    notes = defaultdict(list)
    for pair in book.pairs:
        key = "gradebook.note_shared" if pair.shared else "gradebook.note_namesake"
        if pair.shared or pair.key not in book.apart:
            notes[pair.first].append(Message(key, other=book.label(pair.second), shared=pair.shared))
            notes[pair.second].append(Message(key, other=book.label(pair.first), shared=pair.shared))
    for student, rows in book.matching.doubtful.items():
        notes[student].append(Message("gradebook.note_doubtful", names=[row.name for row in rows]))
    for student in book.matching.unlisted:
        notes[student].append(Message("gradebook.note_unlisted"))
    for student in book.students:
        notes[student] += remarks(student) + book.notes(student)
    return notes


def _marks(book: Book, lang: Lang) -> Rows:
    notes, columns, skills = _notes(book), book.course_columns(), book.skills
    for graded in (*book.set_work(), *book.whole_lessons()):
        columns += [*graded.columns(), *graded.attempt_columns()]
    rows: list[list[Value]] = [
        [
            *_words(lang, "name", "period"),
            *(title.text(lang) for title, _ in columns),
            *(Message(f"skill.{skill}").text(lang) for skill in skills),
            *(title.text(lang) for title in EFFORT),
            *_words(lang, "hand_ins", "notes"),
            *(Message(f"guide.{name}").text(lang) for name in ("who", *QUESTIONS)),
        ]
    ]
    class_of = {student: name for name, its in classes.of(book).items() for student in its.students}
    for student in book.students:
        reflection = student.ledger.reflection
        rows.append([
            book.label(student), class_of[student],
            *(column[student] for _, column in columns), *map(student.work.skills.get, skills),
            *astuple(student.work.effort), len(student.received),
            " ".join(note.text(lang) for note in notes.get(student, [])),
            Message(f"guide.{reflection['who']}").text(lang) if "who" in reflection else "",
            *(reflection.get(name, "") for name in QUESTIONS),
        ])  # fmt: skip
    return rows


def _mistakes(book: Book, lang: Lang) -> Rows:
    rows = [_words(lang, "skill", "students", "example", "cards", "why")]
    for mistake in mistakes.commonest(book, book.students):
        example = mistake.example
        piles = example.question.felt(None).piles()
        shown = (" ".join(str(face.card) for face in pile.faces if face.card) for pile in piles)
        rows.append([
            Message(f"skill.{example.skill}").text(lang), mistake.students,
            example.question.prompt().text(lang), " | ".join(filter(None, shown)),
            " · ".join(line.text(lang) for line in mistake.explained()),
        ])  # fmt: skip
    return rows


def _words(lang: Lang, *keys: str) -> list[Value]:
    return [Message(f"gradebook.{key}").text(lang) for key in keys]
