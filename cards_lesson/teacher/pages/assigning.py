"""Homework: the assignments that the desk remembers, and the form that makes another."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments import code, google_form
from cards_lesson.course.assignments.assignment import (
    COUNTS,
    GOALS,
    LONGEST_TITLE,
    SCHEMES,
    SUPPORTS,
    Assignment,
)
from cards_lesson.course.own import library
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records.parcel import one_line
from cards_lesson.records.visit import new_id
from cards_lesson.teacher.grading import assigned
from cards_lesson.teacher.own_questions import OwnQuestions, questions_in, questions_of
from cards_lesson.teacher.pages.preview import preview
from cards_lesson.teacher.pages.sharing import Packing, Sharing
from cards_lesson.teacher.pages.supports_link import SupportsLink
from cards_lesson.teacher.remembering.memory import Addresses, Memory, SetWork
from cards_lesson.ui.actions import Action, Event, do, do_with_event
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Drop,
    Grid,
    Group,
    Inline,
    Notice,
    Panel,
    Setting,
    Signal,
    Stack,
    Tabs,
    Text,
    TextBox,
    refused,
    setting,
    setting_with,
)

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
    about = "assigning"

    def __init__(self, memory: Memory | None = None) -> None:
        self._memory = memory or Memory()
        self._draft = Assignment(scheme="best", as_written=True)
        # Until the teacher picks a scheme, it follows the questions.
        self._scheme_chosen = False
        self._sharing: Sharing | None = None
        self._packing, self._supports = Packing(), SupportsLink()
        self._view = ""
        self._forgetting = self._changing_form = False
        addresses = self._memory.get(Addresses)
        # As they stand in their boxes. They are remembered once they have been used.
        self._form_link, self._site = addresses.form, addresses.site
        self._on_site = False
        self._fixed_language = ""
        self._notes: Sequence[Message] = []
        self._lessons = [lesson for lesson in library.current().lessons() if lesson.questions]

    def before_event(self) -> bool:
        self._packing.made = self._packing.refusal = self.refusal = None
        return False

    def before(self, event: Event) -> None:
        self._forgetting = self._changing_form = False
        self._supports.before(event)
        self._form_link = event.typed.get("form", self._form_link).strip()
        self._site = event.typed.get("site", self._site).strip()
        self._set(title=one_line(event.typed.get("title", self._draft.title), LONGEST_TITLE))

    def address_signal(self) -> Signal:
        return Signal("address", do_with_event(self._address))

    def draw(self) -> Group:
        page = self.page()
        return replace(page, blocks=[*page.blocks, self.address_signal()])

    def page(self) -> Group:
        if self._sharing and (other := self._sharing.instead()):
            return other
        homework = self._memory.homework()
        usual = "list" if homework else "new"
        view = "" if self._sharing else (self._view or usual)
        names = ["list"] if homework else []
        tabs = [
            Button(Message(f"desk.homework_{name}"), do(self._show, name), "tab", on=name == view)
            for name in (*names, "new", "supports")
        ]
        if self._sharing:
            blocks = [*self._sharing.blocks(self._addresses()), self._forget_button()]
        elif view == "supports":
            blocks = self._supports.blocks(self._page())
        else:
            blocks = self._list(homework) if view == "list" and homework else self._form()
        return Stack([Tabs(tabs), Panel(blocks, "assigning")])

    def put_away(self) -> None:
        if self._sharing:
            self._show("list")

    def set(self, draft: Assignment, day: str = "") -> None:
        """Share it with the remembered form. A `day` of the unit has just one assignment."""
        if earlier := next((each for each in self._memory.homework() if day and each.day == day), None):
            made = earlier.assignment
            self._share(
                replace(
                    earlier,
                    code=code.to_code(replace(made, form=self._memory.get(Addresses).form or made.form)),
                )
            )
        else:
            made = replace(draft, id=new_id(), form=self._memory.get(Addresses).form)
            self._share(SetWork(code.to_code(made), day=day))

    def _list(self, homework: Sequence[SetWork]) -> list[Block | None]:
        rows: list[list[Message | Button]] = [
            [
                Button(
                    assigned.title(each.assignment),
                    do(self._share, each).named("open", each.assignment.id),
                    "quiet",
                ),
                as_is([syllabus.lessons()[name].title for name in each.assignment.lessons], "dotted"),
            ]
            for each in reversed(homework)
        ]
        return [Stack([Grid([Message("desk.assignment"), Message("assignment.lessons")], rows)], "outline")]

    def _addresses(self) -> list[Block | None]:
        """Whichever the open assignment still lacks."""
        assert self._sharing
        use, has_form = (
            do(self._use_addresses),
            self._sharing.made.form and not (self._changing_form or self.refusal),
        )
        form = TextBox("form", Message("assignment.form"), use, value=self._form_link)
        site = TextBox("site", Message("assignment.site"), use, value=self._site)
        boxes = [box for box, lacks in ((site, not self._page()), (form, not has_form)) if lacks]
        if not boxes:
            return []
        how = None if has_form else Text(Message("assignment.form_how"), "note")
        return [Inline([*boxes, Button(Message("desk.use_addresses"), use)]), refused(self.refusal), how]

    def _forget_button(self) -> Block:
        if not self._forgetting:
            change = Button(Message("desk.change_form"), do(self._change_form), "quiet")
            forget = Button(Message("desk.forget"), do(self._ask_to_forget), "quiet")
            return Buttons([change if self._sharing and self._sharing.made.form else None, forget])
        buttons = [
            Button(Message("desk.keep"), do(self._keep)),
            Button(Message("desk.forget_yes"), do(self._forget)),
        ]
        return Notice([Text(Message("desk.forget_sure")), Buttons(buttons)], "doubt")

    def _form(self) -> list[Block | None]:
        draft, make = self._draft, do(self._make)
        titles = {name: syllabus.lessons()[name].title for name in editions.latest().quizzes}
        games = {name: Message("assignment.a_round_of", game=game.title) for name, game in GAMES.items()}
        supports = {support: Message(f"assignment.{support}") for support in SUPPORTS}
        languages = {
            each: Message(f"assignment.language_{each or 'any'}") for each in ("", "both", "es", "en")
        }
        own = Button(
            Message("assignment.own_added", count=len(draft.own)), do_with_event(self._own), "tab", on=True
        )
        title = TextBox("title", Message("assignment.title"), make, str(len(draft.own)), draft.title)
        course = self._packing.button(Message("assignment.package_course"), "la-loba", None)
        site = TextBox("site", Message("assignment.site"), make, value=self._site)
        return [
            Text(Message("assignment.make"), "title", key="form"),
            self._some_of(Message("assignment.lessons"), "lessons", titles),
            self._own_lessons(),
            *(self._questions() if draft.lessons else []),
            setting(
                Message("assignment.game"),
                {"": Message("assignment.no_game"), **games},
                [draft.game],
                self._game,
            ),
            *self._game_options(),
            self._one_of(
                Message("assignment.teach"),
                "teach",
                {False: Message("assignment.teach_no"), True: Message("assignment.teach_yes")},
            ),
            self._some_of(Message("assignment.supports"), "supports", supports),
            setting(Message("assignment.language"), languages, [self._fixed_language], self._language),
            Tabs([own]) if draft.own else Drop(Message("assignment.drop_quiz"), do_with_event(self._own)),
            *(Notice([Text(note)]) for note in self._notes if draft.own),
            *self._marking(),
            TextBox("form", Message("assignment.form"), make, value=self._form_link),
            Text(Message("assignment.form_how"), "note"),
            Inline([title, None if self._on_site else site]),
            refused(self.refusal),
            Buttons([Button(Message("assignment.make_link"), make, "primary"), course]),
            *self._packing.outcome(),
        ]

    def _marking(self) -> list[Block | None]:
        draft = self._draft
        if not (draft.lessons or draft.own):
            return []
        schemes = {each: Message(f"assignment.by_{each}") for each in SCHEMES}
        goals = {goal: as_is(f"{goal}%") for goal in GOALS}
        keys = {True: Message("assignment.keys_as_written"), False: Message("assignment.keys_with_synonyms")}
        return [
            self._one_of(Message("assignment.marked_by"), "scheme", schemes),
            self._one_of(Message("assignment.goal"), "goal", goals) if draft.scheme == "best" else None,
            Text(draft.how_marked(), "note"),
            Text(Message("assignment.why_first"), "note") if draft.mostly_fixed else None,
            self._one_of(Message("assignment.keys"), "as_written", keys) if draft.own else None,
        ]

    def _own_lessons(self) -> Setting | None:
        titles = {place: lesson.heading for place, lesson in enumerate(self._lessons)}
        chosen = [place for place, each in enumerate(self._lessons) if each.questions == self._draft.own]
        return setting(Message("own.your_lessons"), titles, chosen, self._own_lesson) if titles else None

    def _own_lesson(self, place: int) -> None:
        if self._lessons[place].questions == self._draft.own:
            self._set(own=())
        else:
            self._take(questions_of(self._lessons[place]))

    def _take(self, own: OwnQuestions) -> None:
        self._notes = own.notes
        self._set(own=own.questions, title=self._draft.title or own.title)

    def _questions(self) -> list[Block]:
        focuses = {name: Message(f"assignment.focus_{name}") for name in editions.latest().focus}
        return [
            self._one_of(Message("assignment.count"), "count", {n: as_is(n) for n in COUNTS}),
            self._one_of(Message("assignment.focus"), "focus", focuses),
            *preview(self._draft),
        ]

    def _language(self, fixed: str) -> None:
        self._fixed_language = fixed

    def _game_options(self) -> list[Setting]:
        if not (game := GAMES.get(self._draft.game)):
            return []
        ways = {way: Message(f"table.way_{way}") for way in game.ways if way != "pairs"}
        house_rules = self._some_of(Message("table.house_rules"), "house_rules", game.house_rules())
        return [self._one_of(Message("table.way"), "way", ways), house_rules]

    def _one_of(self, label: Message, field: str, options: Mapping[Any, Message]) -> Setting:
        def choose(value: object) -> Action:
            return do(self._set, **{field: value}).named(field, str(value))

        return setting_with(label, options, [getattr(self._draft, field)], choose)

    def _some_of(self, label: Message, field: str, options: Mapping[str, Message]) -> Setting:
        chosen = set(getattr(self._draft, field))

        def toggle(value: str) -> Action:
            toggled = tuple(each for each in options if each in chosen ^ {value})
            return do(self._set, **{field: toggled}).named(field, value)

        return setting_with(label, options, chosen, toggle)

    def _set(self, **fields: Any) -> None:
        self._draft = replace(self._draft, **fields)
        self._scheme_chosen |= "scheme" in fields
        if not self._scheme_chosen:
            self._draft = replace(self._draft, scheme="first" if self._draft.mostly_fixed else "best")

    def _game(self, game: str) -> None:
        self._set(game=game, house_rules=())

    def _address(self, event: Event) -> None:
        if re.search(r"/teacher/[^/]*\.html($|[?#])", address := event.typed.get("address", "")):
            self._site, self._on_site = address, True

    def _own(self, event: Event) -> None:
        content = event.files[-1].content if event.files else None
        if content and code.holds_code(content):
            self._reopen(content)
        elif event.files:
            self._take(questions_in(event.files[-1]))
        else:
            self._set(own=())

    def _make(self) -> None:
        draft = self._draft
        if not draft.has_work:
            raise Refusal(Message("assignment.nothing_chosen"))
        if len(draft.lessons) > draft.count:
            raise Refusal(Message("assignment.too_few", lessons=len(draft.lessons), count=draft.count))
        made = replace(draft, id=new_id(), form=self._remember_addresses())
        self._share(
            SetWork(code.to_code(made), f"?lang={self._fixed_language}" if self._fixed_language else "")
        )

    def _remember_addresses(self) -> str:
        """Gives the form. Leaving it out of one assignment does not forget it."""
        if self._site:
            student_page(self._site)
        form = google_form.read(self._form_link) if self._form_link else ""
        known = self._memory.get(Addresses)
        self._memory.put(Addresses(form or known.form, known.site if self._on_site else self._site))
        return form

    def _use_addresses(self) -> None:
        """It keeps its id, so work on a link that was already posted counts in the same column."""
        assert self._sharing
        made, form = self._sharing.made, self._remember_addresses()
        if made.form and not form:
            self._memory.put(replace(self._memory.get(Addresses), form=""))
        self._share(replace(self._sharing.work, code=code.to_code(replace(made, form=form))))

    def _page(self) -> str:
        """The address that a link opens, or nothing if there is no site."""
        try:
            return student_page(self._site) if self._site else ""
        except Refusal:
            return ""

    def _share(self, work: SetWork) -> None:
        self._memory.keep(work)
        self._form_link = work.assignment.form or self._form_link
        self._sharing = Sharing(work, self._page, self._packing)

    def _reopen(self, copy: bytes) -> None:
        made = replace(code.read_code(copy), supported=False)
        if link := re.search(rb"https?://[^\s?#]{1,500}", copy):
            with suppress(Refusal):
                self._site = student_page(link[0].decode("ascii", "ignore"))
        self._draft, self._form_link, self._notes, self._scheme_chosen = made, made.form, [], True
        self._set(id="", edition=editions.latest().number)
        self._fixed_language = code.query_in(copy).removeprefix("?lang=")
        self._share(SetWork(code.to_code(made), code.query_in(copy)))

    def _show(self, view: str) -> None:
        self._sharing, self._view = None, view

    def _change_form(self) -> None:
        self._changing_form = True

    def _ask_to_forget(self) -> None:
        self._forgetting = True

    def _keep(self) -> None:
        """The question lasts for one view."""

    def _forget(self) -> None:
        assert self._sharing
        self._memory.forget(self._sharing.made.id)
        self._show("")
