"""What an activity shows: a tree of blocks, which the browser draws without knowing any rule."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import Lang
from cards_lesson.language.voice import NARRATOR
from cards_lesson.ui.actions import Action, Local, do
from cards_lesson.ui.felt import Felt, Tone
from cards_lesson.ui.looks import Look

T = TypeVar("T")
# What a clicker sends.
FORWARD, BACKWARD = ("PageDown", "ArrowRight", "ArrowDown"), ("PageUp", "ArrowLeft", "ArrowUp")
ButtonStyle = Literal["", "primary", "choice", "tab", "quiet", "small"]
StepState = Literal["", "now", "right", "helped"]


@dataclass
class Text:
    """A "title" takes the focus when its `key` changes, so that a new question is read out.

    A tap on a Spanish word gives its meaning, unless the text is `plain`. In the middle language setting, a
    text that is `taught` has its English under it.
    """

    text: Message
    style: Literal["", "heading", "title", "label", "note"] = ""
    key: str = ""
    plain: bool = False
    taught: bool = False


@dataclass
class Feedback:
    """Always there, even when empty, as a screen reader announces only a region that it already knows.

    `text` is one line, and `more` shows after a tap.
    """

    text: Message | None = None
    tone: Tone = ""
    more: Message | None = None


class Saying(NamedTuple):
    cards: str
    spanish: str
    english: str


@dataclass
class Button:
    """`value` goes with a local action. Two quick taps are one, unless it `repeats`.

    A button that may be tapped again stays where it is on the screen: one that repeats, one that is `steady`,
    and any in Tabs.

    A move's button follows the selection with no round trip. It reads as the one of its `sayings` that is for
    the cards picked. Failing that, it shows only if their number is among its `picks`, and reads as the
    saying for no cards, if it has one. The cards set off `toward` that pile at once, from the hand or from
    the pile `source`. One that reads in Spanish in every setting has its English as its `meaning`.

    On a projector, any of its `keys` presses it, wherever the focus is.
    """

    text: Message
    do: Action | Local
    style: ButtonStyle = ""
    mark: Tone = ""
    on: bool | None = None
    off: bool = False
    focus: bool = False
    repeats: bool = False
    steady: bool = False
    value: int | None = None
    picks: Sequence[int] = ()
    sayings: Sequence[Saying] = ()
    toward: str = ""
    source: str = ""
    meaning: str = ""
    face: str = ""
    keys: Sequence[str] = ()


class Tile(NamedTuple):
    """Words that lead on to the fork named `then`, or else end the sentence. They tell of these `cards`."""

    words: str
    then: str = ""
    cards: Sequence[str] = ()


class Fork(NamedTuple):
    """What may come next at one point of a sentence."""

    name: str
    tiles: Sequence[Tile]


@dataclass
class Builder:
    """A sentence that is typed, or built a few words at a time from the first of its `forks`.

    Of many tiles, those for the picked cards are offered first. Once the sentence ends or leaves the forks, a
    button that reads `submit` takes their place. The sentence lasts for as long as `key` stays the same.
    """

    id: str
    label: Message
    submit: Message
    do: Action
    forks: Sequence[Fork]
    key: str = ""
    off: bool = False


@dataclass
class TextBox:
    """A box to type in. Enter does `do`. What is typed lasts for as long as `key` stays the same.

    A `spanish` box has buttons for the accents, and `tiles` are words that a tap adds to it. One that `leads`
    takes the focus when its question comes up.
    """

    id: str
    label: Message
    do: Action | None = None
    key: str = ""
    value: str = ""
    placeholder: Message | None = None
    numeric: bool = False
    off: bool = False
    long: bool = False
    spanish: bool = False
    tiles: Sequence[str] = ()
    most: int = 1000
    leads: bool = False
    # With this name the browser keeps each keystroke, and does `do` whenever the typing pauses.
    draft: str = ""


@dataclass
class Progress:
    steps: Sequence[StepState]
    label: Message


@dataclass
class Stars:
    """Out of three."""

    count: int
    label: Message


@dataclass
class Confetti:
    """It falls once for each `key`."""

    key: str


@dataclass
class Countdown:
    """It runs in the browser, from the start for each `key`. A tap pauses it."""

    seconds: int
    key: str
    label: Message
    over: Message


@dataclass
class Stepper:
    """The page shows its lesson a step at a time, and does `do` at each, with "cell" typed as its first cell.

    It opens at `cell`, and goes there again if `key` changes. `result` is the last step. In a lesson that is
    `told`, Lobo says each cell of text on a screen of its own.
    """

    do: Action
    key: str
    cell: int
    result: Sequence[Block | None]
    home: str
    told: bool = False


@dataclass
class Bar:
    """The one row of controls above a page. `leave` is a notebook's name, and `name` opens the `settings`.

    In a lesson's steps, their progress takes the `title`'s place. Only the `new_words` are underlined. Under
    a bar that stands `alone`, the page is one screen, laid out as a step is.
    """

    title: Message
    name: Message
    settings: Sequence[Block | None]
    leave: str = ""
    new_words: Sequence[str] = ()
    alone: bool = False


class Place(NamedTuple):
    """`to` is a notebook's name, and `waiting` is how many things are to be done there."""

    to: str
    name: Message
    english: str
    waiting: int


@dataclass
class Places:
    """Tabs at the foot of a page, which lead to other pages."""

    places: Sequence[Place]
    here: str


@dataclass
class Illustration:
    """A card is as it is written, or "back", or "" for a gap.

    A sign is a suit, digits, an emoji or the name of a drawing. `face` names one of the cast.
    """

    cards: Sequence[str] = ()
    signs: Sequence[str] = ()
    face: str = ""


@dataclass
class Phases:
    """The parts of a turn."""

    names: Sequence[Message]
    states: Sequence[Literal["", "now", "done"]]


@dataclass
class Picture:
    """SVG that the kit drew, and what it shows in words."""

    svg: dict[Lang, str]
    label: Message


@dataclass
class Grid:
    """A table whose first column names its rows."""

    header: Sequence[Message]
    rows: Sequence[Sequence[Message | Button]]


@dataclass
class Scores:
    """A table of numbers that scrolls, with one of `names` for each row. `shaded` ones are out of 100."""

    label: Message
    header: Sequence[Message]
    names: Sequence[Message | Button]
    numbers: Sequence[Sequence[int | None]]
    shaded: bool = False
    # What each shade stands for.
    key: Sequence[Message] = ()
    # Small print under a number, in the same rows and columns.
    asides: Sequence[Sequence[Message | None]] = ()


@dataclass
class Speech:
    """Spanish to listen to. One with a `key` is said unasked when that changes.

    A "question" can be read instead, and while it is `plain` its words give no meanings. A "model" is only
    its buttons, with one to record oneself. A "move" is written out.
    """

    text: str
    style: Literal["question", "model", "move"]
    key: str = ""
    plain: bool = False
    speaker: str = NARRATOR


@dataclass
class ReadAloud:
    """A button that reads this out: in the recorded voice where it can, and otherwise in the device's."""

    text: Message


@dataclass
class Copy:
    """A button that puts `content` on the clipboard: once when it first appears, and again at each tap."""

    text: Message
    content: Message
    key: str


@dataclass
class Download:
    """A file for the browser to save. It is saved once when it first appears, and again at each tap."""

    text: Message
    name: str
    content: bytes
    key: str


@dataclass
class Outside:
    """A link to another site, in a new tab. It opens once when it first appears, unless a Copy is on show."""

    text: Message
    address: str
    key: str


@dataclass
class Drop:
    """A place to drop or choose files, which arrive as the event's `files`."""

    text: Message
    do: Action
    several: bool = False


@dataclass
class Meter:
    """A bar out of 100, with its number beside it. With no `value` there is nothing to go by yet."""

    label: Message
    value: int | None


@dataclass
class Glossary:
    """Words and their meanings, which the whole page then gives on a tap."""

    entries: Sequence[tuple[str, str]]


@dataclass
class LanguageSwitch:
    pass


@dataclass
class InEnglish:
    """For someone who knows no Spanish. Its whole widget is in English, whatever the setting."""


@dataclass
class Signal:
    """The page does `do` with no tap.

    - "timer": `delay` milliseconds after the view arrives.
    - "sight": once it is scrolled into view.
    - "address": on opening, and when the part after # changes. The event types "address", "opened" and
      "bookmark".
    - "bookmark": on opening, if the tab kept another `value` from its last page. The event types "bookmark".
    - "drafts": on opening, if an earlier page closed on unsaved text. The event types each draft by its name.
    - "retake": when a button does `Local.RETAKE`, which also goes to this step. Only a quiz has one, and
      its `value` is "finished" once it is.
    """

    when: Literal["timer", "sight", "address", "bookmark", "drafts", "retake"]
    do: Action
    delay: int = 0
    value: str = ""


@dataclass
class Group:
    """A `look` only picks a style. What the browser does with a group depends on its type alone."""

    blocks: Sequence[Block | None]
    look: Look = ""
    tone: Tone = ""


class Panel(Group):
    """A surface of its own."""


class Stack(Group):
    """One above another."""


class Inline(Group):
    """Side by side, wrapping when there is no room."""


class Head(Group):
    """A label at one end, and whatever goes with it at the other."""


class Tiles(Group):
    """As many across as fit."""


class Notice(Group):
    """Something that wants attention."""


class Unsaved(Group):
    """While it is on show, the browser asks before it leaves the page, and brings this into view."""


class Prompt(Group):
    """A question that comes before anything else on the page."""


class Buttons(Group):
    """What can be done next. An answer's remark scrolls these into sight."""


class Dock(Group):
    """The remark and what to do next. In a step it stays in view."""


class Choices(Group):
    """Answers to choose from. The arrow keys go through them."""


class Tabs(Group):
    """Options that are on or off. The arrow keys go through them."""


class Setting(Group):
    """A label and its tabs."""


class Columns(Group):
    """The main thing and what goes beside it, or below it on a phone."""


class Tabbed(Group):
    """One of its groups is shown at a time. The first block of each is the text on its tab."""


class Scenes(Group):
    """One is shown at a time. The browser turns them, at a button or a clicker's key."""


class Path(Group):
    """It opens with its next Stop in view."""


@dataclass(kw_only=True)
class Stop(Group):
    """A link to a lesson. Its state is `told` to a screen reader, and the next one to do says `go`."""

    to: str
    title: Message
    picture: Illustration
    state: Literal["", "started", "done"] = ""
    told: Message | None = None
    go: Message | None = None


@dataclass(kw_only=True)
class WordTile(Group):
    """A tap says the word, and brings up its blocks, of which one is its Speech.

    An `evident` one needs no English beside its picture.
    """

    spanish: str
    english: str
    picture: Illustration
    evident: bool = False


@dataclass(kw_only=True)
class WordTiles(Group):
    """In a step, `onward` goes through them a screen at a time. `ends` says where each screen ends."""

    ends: Sequence[int]
    onward: Message
    extra: Button


@dataclass(kw_only=True)
class More(Group):
    """In a lesson's steps it shows its `label`, and opens on a tap. Elsewhere it is open."""

    label: Message


@dataclass(kw_only=True)
class Projector(Group):
    """It can fill the screen. One that `fills` takes the whole window unasked."""

    fills: bool = False


@dataclass(kw_only=True)
class Arena(Group):
    """A game, which fills the screen. `menu` is behind a button.

    When `turn` changes, cards move: the `played` ones come from the seat `mover`, who `gathers` any that
    leave the table. When `deal` changes, the hand is dealt.
    """

    heading: Message
    menu: Sequence[Block | None]
    deal: str = ""
    turn: int = 0
    mover: int = 0
    played: Sequence[str] = ()
    gathers: bool = False


@dataclass(kw_only=True)
class Seat(Group):
    """Another player's face, and the backs of the cards that they hold."""

    number: int
    face: str
    held: int
    mood: str = ""
    to_move: bool = False
    team: int | None = None


@dataclass(kw_only=True)
class Bubble(Group):
    """What a character says, beside their face. With no `speaker`, the student said it."""

    speaker: str
    mood: str = ""


@dataclass(kw_only=True)
class Saved(Group):
    state: Literal["saving", "done", "failed"]


@dataclass(kw_only=True)
class Link(Group):
    """`to` is a notebook's name, without its ending."""

    to: str


Block = (
    Text
    | Feedback
    | Button
    | TextBox
    | Builder
    | Progress
    | Stars
    | Confetti
    | Countdown
    | InEnglish
    | Stepper
    | Bar
    | Places
    | Illustration
    | Phases
    | Picture
    | Grid
    | Scores
    | Speech
    | ReadAloud
    | Copy
    | Download
    | Outside
    | Drop
    | Meter
    | Glossary
    | LanguageSwitch
    | Signal
    | Felt
    | Group
)


def setting(
    label: Message, options: Mapping[T, Message], chosen: Collection[T], choose: Callable[[T], object]
) -> Setting:
    return setting_with(label, options, chosen, lambda value: do(choose, value))


def setting_with(
    label: Message, options: Mapping[T, Message], chosen: Collection[T], action_for: Callable[[T], Action]
) -> Setting:
    """For settings that share one method, and so must name their own actions."""
    tabs = [Button(text, action_for(value), "tab", on=value in chosen) for value, text in options.items()]
    return Setting([Text(label, "label"), Tabs(tabs)])


def tabbed(sheets: Mapping[Message, Sequence[Block | None]]) -> Tabbed:
    """A sheet with nothing on it gets no tab."""
    return Tabbed([Stack([Text(label, plain=True), *sheet]) for label, sheet in sheets.items() if any(sheet)])


def in_turn(blocks: Sequence[Block]) -> Block:
    """One at a time, under numbered tabs."""
    if len(blocks) == 1:
        return blocks[0]
    return tabbed({as_is(number): [block] for number, block in enumerate(blocks, 1)})


def step_states(done: int, now: int, total: int) -> list[StepState]:
    return ["right" if step < done else "now" if step == now else "" for step in range(total)]


def refused(why: Message | None, otherwise: Feedback | None = None) -> Feedback:
    return Feedback(why, "wrong") if why else otherwise or Feedback()


def walk(block: Block | Message | None) -> Iterator[Block]:
    """The block and all that it holds."""
    if block is None or isinstance(block, Message):
        return
    yield block
    if isinstance(block, Group):
        for inner in block.blocks:
            yield from walk(inner)
    if isinstance(block, Arena):
        for inner in block.menu:
            yield from walk(inner)
    elif isinstance(block, Bar):
        for inner in block.settings:
            yield from walk(inner)
    elif isinstance(block, WordTiles):
        yield block.extra
    elif isinstance(block, Scores):
        for name in block.names:
            yield from walk(name)
    elif isinstance(block, Grid):
        for row in block.rows:
            for cell in row:
                yield from walk(cell)
