"""Students' own sentences on a teacher's page: with their corrections, or waiting to be judged."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.sentence import with_changes_marked
from cards_lesson.teacher.grading import unknown
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.own_sentences import Sentence
from cards_lesson.teacher.grading.students import Student
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Stack, Tabs, Text
from cards_lesson.ui.felt import Tone

_MOST_SHOWN = 100
_TONES: dict[str, Tone] = {"right": "right", "wrong": "wrong", "waiting": "hint"}


def written(book: Book, sentence: Sentence) -> Stack:
    text, better = sentence.text, sentence.better
    return Stack(
        [
            Text(as_is(unknown.asked(sentence.question), "spanish"), "label", plain=True),
            Stack(
                [Text(with_changes_marked(text, better) if better else as_is(text, "phrase"), plain=True)],
                "wrote",
            ),
            Text(Message("desk.better", better=with_changes_marked(better, text)), plain=True)
            if better
            else None,
            Text(sentence.remark, "label", plain=True) if sentence.remark else None,
            _verdicts(book, sentence.likeness) if sentence.likeness else None,
        ],
        "sentence",
        _TONES[sentence.outcome],
    )


def to_judge(book: Book, students: Sequence[Student], settled: Sequence[str]) -> list[Block]:
    """The sentences that wait. Those that were `settled` when the list was opened come after them."""
    groups = unknown.alike(each.unknown for each in students)
    waiting = [likeness for likeness in groups if likeness not in settled]
    earlier = [likeness for likeness in reversed(settled) if likeness in groups]
    blocks: list[Block] = [
        Text(Message("desk.sentences_how" if waiting else "desk.no_sentences"), plain=True)
    ]
    blocks.append(Stack([_group(book, groups[each]) for each in waiting[:_MOST_SHOWN]], "sentences"))
    if earlier:
        blocks.append(Text(Message("desk.judged_earlier"), "title"))
        blocks.append(Stack([_group(book, groups[each]) for each in earlier[:_MOST_SHOWN]], "sentences"))
    return blocks


def _group(book: Book, alike: Sequence[unknown.UnknownSentence]) -> Stack:
    first, right = alike[0], book.judged.get(alike[0].likeness)
    asked = as_is(unknown.asked(first.question), "spanish")
    about = Message("desk.written_by", count=len(alike), asked=asked, model=first.question.solution())
    return Stack(
        [
            Stack([Text(as_is(first.text, "phrase"), plain=True)], "wrote"),
            Text(about, "label", plain=True),
            _verdicts(book, first.likeness),
        ],
        "sentence",
        "hint" if right is None else "right" if right else "wrong",
    )


def _verdicts(book: Book, likeness: str) -> Tabs:
    return Tabs(
        [
            Button(
                Message(f"desk.{name}"),
                do(book.judge, likeness, right=right).named(name, likeness),
                "tab",
                on=book.judged.get(likeness) is right,
            )
            for name, right in (("accept", True), ("refuse", False))
        ]
    )
