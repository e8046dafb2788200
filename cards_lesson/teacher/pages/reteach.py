"""The commonest mistakes: as a list, and one at a time for a projector. Neither names a student."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading.mistakes import Mistake
from cards_lesson.ui.blocks import Block, Box, Button, Feedback, Speech, Text, mark_cards, mark_place


def listing(mistakes: Sequence[Mistake], students: int) -> list[Block]:
    tiles = []
    for place, mistake in enumerate(mistakes):
        example = mistake.example
        felt = example.question.felt(None)
        piles = felt.piles()
        for pile in piles:
            pile.tap = ""
        # Of two twins, the one at fault is the one in the hand.
        hand_first = sorted(piles, key=lambda pile: pile.shape == "fan")
        mark_cards(hand_first, example.marking.cards, example.marking.cards_mark)
        if example.question.form == "tap":
            mark_place(piles, example.answer, "wrong")
            mark_place(piles, example.question.solution(), "right")
        count = Message("gradebook.made_by", count=mistake.students, total=students)
        tiles.append(Box("mistake", [
            Box("head", [Text(Message(f"skill.{example.skill}"), "title"), Text(count, "label")]),
            Text(example.question.prompt(), plain=True),
            felt if piles else None,
            Box("review", [Text(example.marking.message, plain=True)]),
            Box("buttons", [Button(Message("gradebook.project"), "project", str(place))]),
        ]))  # fmt: skip
    return [
        Text(Message("gradebook.reteach_how" if tiles else "gradebook.no_mistakes")),
        Box("mistakes", tiles),
    ]


def slide(mistakes: Sequence[Mistake], place: int, revealed: bool) -> Box:
    example = mistakes[place].example
    question = example.question
    solution = question.solution()
    right = question.mark(solution)
    felt = question.felt(None)
    piles = felt.piles()
    for pile in piles:
        pile.tap = ""
    # What a student typed never goes on the wall.
    why = right.message if question.form == "text" else example.marking.message
    if revealed:
        mark_place(piles, solution, "right")
        mark_cards(piles, right.cards, "right" if question.form == "cards" else "hint")
        if why.text() != right.message.text():
            why = Message("gradebook.answer_and_mistake", answer=right.message, mistake=why)
    options = [
        Button(text, "reveal", value, "choice", "right" if revealed and question.mark(value).right else "")
        for value, text in question.options().items()
    ]
    situation = question.situation()
    buttons = [
        Button(Message("gradebook.reveal"), "reveal", style="primary", off=revealed),
        Button(Message("gradebook.next_mistake"), "project", str((place + 1) % len(mistakes))),
        Button(Message("gradebook.back"), "tab", "reteach", "quiet"),
    ]
    head = [
        Text(Message(f"skill.{example.skill}"), "label"),
        Text(as_is(f"{place + 1} / {len(mistakes)}"), "label"),
    ]
    return Box("projected panel", [
        Box("head", head),
        Text(question.prompt(), "title", key=f"slide {place}", plain=True),
        Text(situation, "note") if situation else None,
        Speech(heard) if (heard := question.heard()) else None,
        felt if piles else None,
        Box("choices", options) if options else None,
        Feedback(why, "hint") if revealed else Feedback(),
        Box("buttons", buttons),
    ])  # fmt: skip
