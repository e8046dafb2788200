"""The page where a teacher checks a quiz sheet, and tries it as a student. It saves nothing."""

from pathlib import PurePath

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.exporting.questions import own_gift
from cards_lesson.teacher.pages.bar import top_bar
from cards_lesson.teacher.quizzes.reading import QuizSheet, read_sheet, understood
from cards_lesson.teacher.quizzes.template import template
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Block, Box, Button, Download, Drop, Feedback, Link, Text
from cards_lesson.ui.uploads import Upload


class OwnQuizPage(Activity):
    drawn_ahead = True

    def __init__(self) -> None:
        self._file = ""
        self._sheet = QuizSheet({}, [])
        self._problem: Message | None = None
        self._download: Download | None = None
        self._run: Run | None = None

    def act(self, event: Event) -> None:
        self._download = None
        questions = list(self._sheet.questions.values())
        if event.do == "stop":
            self._run = None
        elif self._run:
            self._run.act(event)
            self._run = None if self._run.finished else self._run
        elif event.do == "try" and questions:
            left = map(Asked, questions)
            self._run = Run(Journal(), "trial", lambda run: next(left, None))
            self._run.start()
        elif event.do == "sheet" and event.files:
            self._take(event.files[-1])
        elif event.do == "template":
            self._offer(Message("sheet.template_file").text(event.lang), template(event.lang))
        elif event.do == "gift" and questions:
            title = PurePath(self._file).stem
            self._offer(f"{title}-moodle.txt", own_gift(title, questions, event.lang).encode())

    def draw(self) -> Box:
        panel = Box("panel", self._trial(self._run) if self._run else [*self._intake(), *self._preview()])
        return Box("own-quiz", [top_bar(), panel])

    def _take(self, upload: Upload) -> None:
        # The earlier sheet goes even if this one is refused, so that it cannot be taken for this one.
        self._file, self._sheet, self._problem = upload.name, QuizSheet({}, []), None
        try:
            if upload.content is None:
                raise Refusal(Message("sheet.too_large"))
            self._sheet = read_sheet(upload.content)
        except Refusal as refusal:
            self._problem = Message("sheet.refused", file=upload.name, why=refusal.message)

    def _offer(self, name: str, content: bytes) -> None:
        self._download = Download(Message("gradebook.again", name=name), name, content, str(self.revision))

    def _intake(self) -> list[Block | None]:
        count = len(self._sheet.questions)
        ready = Message("sheet.file_ready", file=self._file, ready=Message("sheet.ready", count=count))
        buttons = [
            Button(Message("sheet.try"), "try", style="primary") if count else None,
            Button(Message("sheet.gift"), "gift") if count else None,
            Button(Message("sheet.template"), "template", style="quiet" if self._file else "primary"),
            self._download,
        ]
        steps: list[Block | None] = [
            Drop(Message("sheet.drop_again" if self._file else "sheet.drop"), "sheet"),
            Feedback(ready, "right") if count else Feedback(self._problem, "wrong" if self._problem else ""),
        ]
        return [*steps, Box("buttons", buttons)] if self._file else [Box("buttons", buttons), *steps]

    def _preview(self) -> list[Block]:
        if not self._sheet.questions:
            return []
        listed = [
            Box("understood", [
                Text(Message("sheet.place", number=number, row=row), "label"),
                Text(Message("sheet.asked", text=question.question), plain=True),
                question.felt(None) if question.cards else None,
                *(Text(line, plain=True) for line in understood(question)),
            ])
            for number, (row, question) in enumerate(self._sheet.questions.items(), 1)
        ]  # fmt: skip
        notes = [Box("review", [Text(note)]) for note in self._sheet.notes]
        return [
            *notes,
            Link("assignment", [Text(Message("sheet.assign"))], "to-assign"),
            Box("preview", listed),
        ]

    def _trial(self, run: Run) -> list[Block | None]:
        number, total = run.following, len(self._sheet.questions)
        back = Message("sheet.back")
        text, do = (Message("ui.next"), "next") if number < total else (back, "stop")
        return [
            run.head(Message("ui.quiz_of", number=number, total=total), total),
            *run.asking.blocks([Button(text, do, style="primary", focus=True)]),
            Box(
                "trial",
                [Text(Message("sheet.trial"), "label"), Button(Message("sheet.stop"), "stop", "early")],
            ),
        ]
