"""The mistakes that the most students made, each with a question that one of them missed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cards_lesson.course.assignments.assignment import plain_source
from cards_lesson.language.messages import Message
from cards_lesson.progress import skills
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.teacher.grading import unknown
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.students import Student

MOST = 8


@dataclass(frozen=True)
class Mistake:
    students: int
    example: Answer

    @property
    def name(self) -> Message:
        """With none of a student's words."""
        return Message(f"skill.{self.example.skill}")

    @property
    def rule(self) -> Message:
        """The same, or for a teacher's question the question itself."""
        question = self.example.question
        if question.skill == "own" or question.lines():
            return unknown.asked(without_the_student(question))
        return question.rule().line()

    def explained(self) -> list[Message]:
        """The option that was chosen, if it was one, and what is wrong with the answer."""
        option = self.example.question.options().get(self.example.text)
        chosen = [Message("gradebook.chosen", answer=option)] if option else []
        return [*chosen, self.example.marking.message]


@dataclass(frozen=True)
class SpanishMistake:
    """`rule` is its key in messages/grammar.toml. `words` are those that were misspelled."""

    students: int
    rule: str
    words: Sequence[str] = ()


def commonest(book: Book, students: Sequence[Student], source: str = "") -> list[Mistake]:
    """A student counts once for a mistake, so that one who practices a lot does not speak for the class.

    With a `source`, only those who last made it in that piece of work count.
    """
    examples = defaultdict(list)
    for student in students:
        for kind, answer in of_student(book, student).items():
            if plain_source(answer.given.source) == source or not source:
                examples[kind].append(answer)
    found: list[Mistake] = []
    for kind in sorted(examples, key=lambda kind: (-len(examples[kind]), kind)):
        best_first = sorted(examples[kind], key=_suits_a_projector, reverse=True)
        sound = (each for each in best_first if can_be_shown(each.question, each.marking))
        if len(found) < MOST and (example := next(sound, None)):
            found.append(Mistake(len(best_first), example))
    return found


def of_student(book: Book, student: Student) -> dict[tuple[str, str], Answer]:
    """In the course, and in the teacher's own lessons, each of whose questions is a mistake of its own."""
    missed = [each for each in book.own.first_tries(student, book.students) if not each.marking.right]
    own = {(each.skill, each.question.topic or each.marking.mistake): each for each in missed}
    return own | student.work.mistakes


def of_spanish(book: Book, students: Sequence[Student], source: str = "") -> list[SpanishMistake]:
    """The rules of grammar that the most students broke, whatever the question."""
    counts, words = Counter[str](), defaultdict[str, set[str]](set)
    for student in students:
        every = student.work.broken_rules | skills.broken_rules(book.own.first_tries(student, book.students))
        broken = [each for each in every if source in ("", each.source)]
        counts.update({each.rule for each in broken})
        for each in broken:
            # One with a capital may be a name.
            words[each.rule] |= {each.word} if each.word.islower() else set()
    commonest_first = sorted(counts, key=lambda rule: (-counts[rule], rule))
    return [SpanishMistake(counts[rule], rule, sorted(words[rule])[:MOST]) for rule in commonest_first[:MOST]]


def _suits_a_projector(answer: Answer) -> tuple[bool, bool, str]:
    """Cards to point at, and nothing that a student typed. The id settles ties, whatever the files' order."""
    return bool(answer.marking.cards), answer.question.form != "text", answer.record.id


def without_the_student(question: Question) -> Question:
    """A reply's question and its model may quote the student, so it is asked afresh."""
    if isinstance(question, Reply):
        return Reply.to(question.conversation, question.cue, question.friend, Random(0))
    return question
