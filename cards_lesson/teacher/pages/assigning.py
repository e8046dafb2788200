"""The teacher chooses what to set, and gets one link for it."""

import re
from dataclasses import replace
from typing import Any

from cards_lesson.course import editions
from cards_lesson.course import lessons as course
from cards_lesson.course.assignments.assignment import COUNTS, LONGEST_TITLE, SUPPORTS, Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import fold
from cards_lesson.questions.own import Own
from cards_lesson.records.visit import new_id
from cards_lesson.table.settings import HOUSE_RULES
from cards_lesson.teacher.quizzes.reading import read_sheet
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import (
    Address,
    Block,
    Box,
    Button,
    Copy,
    Download,
    Drop,
    Entry,
    Feedback,
    Text,
    setting,
)
from cards_lesson.ui.uploads import Upload

# Browsers take far longer links, but mail and course systems may not.
SAFE_LINK = 2000
# A school's own server may have a name with no dot, which only the http in front tells from any word.
_HOST = r"[\w-]+(?:\.[\w-]+)+|localhost|(?<=//)(?:[\w-]+|\[[0-9a-f:]+\])"
_SITE = re.compile(rf"(https?://)?({_HOST})(:\d+)?(/[^\s?#]*)?(?:[?#].*)?", re.IGNORECASE)
_JUPYTER = re.compile(r"/voila/render/|/lab/tree/|\.ipynb($|[?#])|[?&]token=")


def student_page(typed: str) -> str:
    """The assignment page's address, from that of the site or of any page in it."""
    if not (found := _SITE.fullmatch(typed)):
        raise Refusal(Message("assignment.bad_site", typed=typed[:60]))
    if _JUPYTER.search(typed):
        raise Refusal(Message("assignment.not_a_site"))
    folder = re.sub(r"(/teacher)?/[^/]*\.html$|/$", "", found[4] or "")
    return f"{found[1] or 'https://'}{found[2]}{found[3] or ''}{folder}/tarea.html"


class Assigning(Activity):
    def __init__(self) -> None:
        self._draft = Assignment()
        self._site = ""
        self._on_site = False
        self._notes: list[Message] = []
        self._problem: Message | None = None

    def act(self, event: Event) -> None:
        self._problem = None
        if self._draft.id:
            self._draft = replace(self._draft, id="") if event.do == "another" else self._draft
            return
        self._site = event.typed.get("site", self._site).strip()
        title = " ".join(event.typed.get("title", self._draft.title).split())[:LONGEST_TITLE]
        self._draft = replace(self._draft, title=title)
        try:
            self._draft = replace(self._draft, **self._changes(event))
        except Refusal as refusal:
            self._problem = refusal.message

    def _changes(self, event: Event) -> dict[str, Any]:
        draft, choices = self._draft, self._choices()
        if event.do == "address" and re.search(r"/teacher/[^/]*\.html($|[?#])", event.value):
            self._site, self._on_site = event.value, True
        if event.do in ("lessons", "house_rules", "supports") and event.value in choices[event.do]:
            chosen = set(getattr(draft, event.do)) ^ {event.value}
            return {event.do: tuple(value for value in choices[event.do] if value in chosen)}
        if event.do in ("count", "game", "way") and event.value in choices[event.do]:
            value = int(event.value) if event.do == "count" else event.value
            return {event.do: value} | ({"house_rules": ()} if event.do == "game" else {})
        if event.do == "own":
            return {"own": self._own(event.files[-1]) if event.files else ()}
        return {"id": self._made()} if event.do == "make" else {}

    def _own(self, upload: Upload) -> tuple[Own, ...]:
        if not upload.content:
            raise Refusal(Message("assignment.unreadable"))
        sheet = read_sheet(upload.content)
        self._notes = sheet.notes
        return tuple(sheet.questions.values())

    def _made(self) -> str:
        draft = self._draft
        if not (draft.lessons or draft.own or draft.game):
            raise Refusal(Message("assignment.nothing_chosen"))
        if len(draft.lessons) > draft.count:
            raise Refusal(Message("assignment.too_few", lessons=len(draft.lessons), count=draft.count))
        if self._site:
            student_page(self._site)
        return new_id()

    def _choices(self) -> dict[str, dict[str, Message]]:
        return {
            "lessons": {name: course.lessons()[name].title for name in editions.latest().quizzes},
            "count": {str(count): as_is(count) for count in COUNTS},
            "game": {
                game: Message(f"assignment.game_{game}" if game else "assignment.no_game")
                for game in ("", *HOUSE_RULES)
            },
            "way": {way: Message(f"table.way_{way}") for way in ("tap", "say")},
            "house_rules": {rule: Message(f"table.{rule}") for rule in HOUSE_RULES.get(self._draft.game, ())},
            "supports": {support: Message(f"assignment.{support}") for support in SUPPORTS},
        }

    def draw(self) -> Box:
        return Box("panel assigning", [Address(), *(self._links() if self._draft.id else self._form())])

    def _form(self) -> list[Block | None]:
        draft, choices = self._draft, self._choices()

        def row(field: str, catalogue: str = "assignment") -> Box:
            chosen = getattr(draft, field)
            label = Message(f"{catalogue}.{field}")
            return setting(
                label, field, choices[field], chosen if isinstance(chosen, tuple) else [str(chosen)]
            )

        own = Button(Message("assignment.own_added", count=len(draft.own)), "own", style="tab", on=True)
        site = Entry("site", Message("assignment.site"), "make", value=self._site)
        return [
            Text(Message("assignment.make"), "title", key="form"),
            row("lessons"),
            row("count") if draft.lessons else None,
            row("game"),
            *([row("way", "table"), row("house_rules", "table")] if draft.game else []),
            row("supports"),
            Box("tabs", [own]) if draft.own else Drop(Message("assignment.drop_quiz"), "own"),
            *(Box("review", [Text(note)]) for note in self._notes if draft.own),
            Box(
                "inline",
                [
                    Entry("title", Message("assignment.title"), "make", value=draft.title),
                    None if self._on_site else site,
                ],
            ),
            Feedback(self._problem, "wrong" if self._problem else ""),
            Box("buttons", [Button(Message("assignment.make_link"), "make", style="primary")]),
        ]

    def _links(self) -> list[Block | None]:
        made = self._draft
        start = f"{student_page(self._site)}#" if self._site else ""
        links = {"for_all": start + to_code(made)}
        links |= {"for_some": start + to_code(replace(made, supported=True))} if made.supports else {}
        rows = [
            Box(
                "inline",
                [
                    Entry(name, Message(f"assignment.{name}"), "", made.id, link, off=True),
                    Copy(Message("assignment.copy"), as_is(link), f"{made.id} {name}"),
                ],
            )
            for name, link in links.items()
        ]
        name = "-".join(["tarea", *re.findall(r"[a-z0-9]+", fold(made.title))[:6], made.id[:4]]) + ".txt"
        file = Download(Message("homework.download_again"), name, f"{links['for_all']}\r\n".encode(), made.id)
        note = "code_only" if not start else "long_link" if len(links["for_all"]) > SAFE_LINK else ""
        return [
            Text(Message("assignment.ready", total=len(made.items())), "title", key=made.id),
            *rows,
            Text(Message(f"assignment.{note}"), "label") if note else None,
            Feedback(Message("assignment.keep_copy", file=name), "right"),
            Box("buttons", [Button(Message("assignment.make_another"), "another"), file]),
        ]
