"""What a teacher has set."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from cards_lesson.course import editions
from cards_lesson.language.messages import Message
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.questions.supports import COURSE_WIDE
from cards_lesson.table.settings import Settings

COUNTS = (5, 10, 15, 20, 30)
SUPPORTS = ("fewer", *COURSE_WIDE)
SCHEMES = ("best", "first", "done")
GOALS = (70, 80, 90, 100)
LONGEST_TITLE = 60
_SUPPORTED = "/supported"


@dataclass(frozen=True)
class Assignment:
    """`count` questions from the quizzes of `lessons`, then the teacher's `own`, then a round of `game`.

    Before them come flashcards of the `words`, each Spanish then English, and the lines of a `dialogue`, as
    `story` takes them. Last, the student may have to `teach` a friend.

    There are two links to one assignment. The `supports` apply only in the one that is `supported`.
    """

    id: str = ""
    title: str = ""
    lessons: tuple[str, ...] = ()
    count: int = 10
    own: tuple[Question, ...] = ()
    game: str = ""
    way: str = "tap"
    house_rules: tuple[str, ...] = ()
    supports: tuple[str, ...] = ()
    supported: bool = False
    focus: str = "mixed"
    teach: bool = False
    scheme: str = "first"
    goal: int = 90
    # Whether the course's synonyms are kept from the teacher's own keys.
    as_written: bool = False
    form: str = ""
    words: tuple[tuple[str, str], ...] = ()
    dialogue: tuple[str, ...] = ()
    edition: int = field(default_factory=lambda: editions.latest().number)

    @property
    def source(self) -> str:
        """What its answers are stored under. The two links number their questions differently."""
        return f"assignment/{self.id}{_SUPPORTED}" if self.supported else f"assignment/{self.id}"

    @property
    def given(self) -> tuple[str, ...]:
        """The supports that this link gives."""
        return self.supports if self.supported else ()

    @property
    def to_study(self) -> list[str]:
        """The parts that come before the questions, in order."""
        return [part for part, content in (("words", self.words), ("dialogue", self.dialogue)) if content]

    @property
    def has_work(self) -> bool:
        return bool(self.lessons or self.own or self.game or self.teach or self.to_study)

    def gives(self, support: str) -> bool:
        return support in self.given

    def items(self) -> list[Recipe | Question]:
        """The same recipes for every student, who each get their own cards. The lessons share them evenly."""
        edition, dealt = editions.every()[self.edition], list[Recipe]()
        count, own = ((n + 1) // 2 if self.gives("fewer") else n for n in (self.count, len(self.own)))
        for place, lesson in enumerate(self.lessons):
            recipes, share = edition.quizzes[lesson], len(range(place, count, len(self.lessons)))
            spanish = [each for each in recipes if each["skill"] in edition.spanish_skills]
            rules = [each for each in recipes if each not in spanish]
            if not (edition.focus and rules):
                dealt += _spread(recipes, share)
                continue
            # Counting from the start of the assignment, so that the lessons' roundings do not add up.
            wanted = ((len(dealt) + share) * edition.focus[self.focus] + 50) // 100
            in_spanish = min(
                share, max(0, wanted - sum(each["skill"] in edition.spanish_skills for each in dealt))
            )
            parts = (_spread(rules, share - in_spanish), _spread(spanish, in_spanish))
            placed = [(n / len(part), each) for part in parts for n, each in enumerate(part)]
            dealt += [each for _, each in sorted(placed, key=lambda pair: pair[0])]
        return [*dealt, *map(self._as_marked, self.own[:own])]

    def _as_marked(self, question: Question) -> Question:
        return (
            replace(question, as_written=True) if self.as_written and isinstance(question, Own) else question
        )

    @property
    def mostly_fixed(self) -> bool:
        """Whether most of its questions are the same at every attempt, and so can be learned by heart."""
        fixed = [isinstance(item, Question) or item["skill"] == "stories" for item in self.items()]
        return sum(fixed) * 2 > len(fixed)

    def how_marked(self) -> Message:
        return Message(f"assignment.scheme_{self.scheme}", goal=self.goal)

    def settings(self) -> Settings:
        usual = editions.every()[self.edition].game
        return Settings(
            self.game,
            tuple(usual["seats"]),
            usual["length"],
            self.house_rules,
            way=self.way,
            assignment=self.id,
        )


def _spread(recipes: Sequence[Recipe], count: int) -> list[Recipe]:
    if count < len(recipes):
        return [recipes[n * len(recipes) // count] for n in range(count)]
    return list(islice(cycle(recipes), count))


def is_supported(source: str) -> bool:
    """Whether answers from this source were given on the link with supports."""
    return source.endswith(_SUPPORTED)


def plain_source(source: str) -> str:
    """The same for both links of an assignment."""
    return source.removesuffix(_SUPPORTED)
