"""Works an activity through its events, as the page does."""

from base64 import b64decode, b64encode
from random import Random

from cards_lesson import parse_cards
from cards_lesson.course import editions, syllabus
from cards_lesson.questions import dealing
from cards_lesson.questions.question import from_data
from cards_lesson.rules.moves import read_move
from cards_lesson.table.live_game import PlayerSeat
from cards_lesson.teacher.grading.sample import wrong_answers
from tests.activities import ear


def recipes():
    return list({str(recipe): recipe for recipe in syllabus.recipes()}.values())


def quiz_recipes():
    return [recipe for quiz in editions.latest().quizzes.values() for recipe in quiz]


def fixed_questions():
    return [from_data(data) for entry in syllabus.content("practice").values() for data in entry["fixed"]]


def dealt(recipe, count):
    rng = Random(str(recipe))
    return [dealing.generate(recipe, rng) for _ in range(count)]


def send(activity, do, value="", **more):
    activity.handle({"rev": activity.revision, "do": do, "value": value, **more})


def upload(activity, content, name="file"):
    activity.handle({"name": name, "size": len(content), "piece": b64encode(content).decode()})


def arrive(activity, address, opened=""):
    """Come to the page by an address, or with `opened="reload"`, reload it there."""
    send(activity, "address", typed={"address": address, "opened": opened})


def blocks(view, kind):
    """Every block of this type in a view."""
    if isinstance(view, list):
        return [found for item in view for found in blocks(item, kind)]
    if not isinstance(view, dict):
        return []
    return [view] * (view.get("type") == kind) + blocks(list(view.values()), kind)


def words(spans):
    return "".join(span["text"] for span in spans)


def feedback(activity, lang="en"):
    (block,) = blocks(activity.view(lang), "Feedback")
    return block.get("tone", ""), " ".join(words(block[part]) for part in ("text", "more") if part in block)


def marked(activity, mark):
    return [face["card"]["text"] for face in blocks(activity.view(), "Face") if face.get("mark") == mark]


def places(activity, cards):
    (pile,) = [pile for pile in blocks(activity.view(), "Pile") if pile["id"] == "hand"]
    hand, found = [face["card"]["text"] for face in pile["faces"]], []
    for card in map(str, parse_cards(cards)):
        found.append(hand.index(card))
        hand[found[-1]] = None
    return found


def play(activity, text):
    """Tap out one move."""
    move = read_move(text)
    if move.verb in ("draw", "take"):
        send(activity, "pile", "mazo" if move.verb == "draw" else "pozo")
        return
    do, value = ("pile", str(move.to)) if move.verb == "add" else (move.verb, "")
    send(activity, do, value, picked=places(activity, move.cards))
    if "choose" in offered(activity):
        low = move.low if move.verb == "add" else move.cards[0].is_joker
        send(activity, "choose", "0" if low else "1")


def spoken(live_game, move):
    """The sentence that makes this move."""
    return PlayerSeat(live_game, live_game.match.to_move).board().model(move).text("es")


def tap_heard(activity, tap):
    """One of ear.py's taps, in a game on two devices. Gives whether the screen had such a thing to tap."""
    view = activity.view("es")
    for pile in blocks(view, "Pile") if tap[0] == "card" else []:
        if pile["id"] == "pad":
            cards = [face["card"]["text"] for face in pile["faces"]]
            send(activity, "card", str(cards.index(tap[1])), pile="pad")
            return True
    for button in blocks(view["root"]["blocks"], "Button") if tap[0] != "card" else []:
        if ear.is_for(tap, words(button["text"])) and not button.get("off"):
            send(activity, button["do"]["name"], button["do"]["value"])
            return True
    return False


def enter_heard(activity, lines, password):
    for tap in ear.taps_for_turn(lines):
        assert tap_heard(activity, tap), (lines, tap)
    tap_heard(activity, ("key", "Nada más"))
    for tap in ear.taps_for_password(password):
        assert tap_heard(activity, tap), (lines, password, tap)


def hear_out(activity):
    while "tell" in offered(activity):
        send(activity, "tell")


def answer(activity, text):
    hear_out(activity)
    question = activity.asking.question
    if question.form in ("turn", "move"):
        for move in text.split("; "):
            play(activity, move)
    elif question.form == "cards":
        send(activity, "check", picked=places(activity, text))
    elif question.form in ("number", "text"):
        send(activity, "check", typed={"answer": text})
    else:
        tap(activity, text)


def tap(activity, value):
    """Tap the option, pile, card or empty place that stands for this answer."""
    for pile in blocks(activity.view(), "Pile"):
        if pile.get("tap") == "pile" and pile["id"] == value:
            return send(activity, "pile", value)
        for place, face in enumerate(pile["faces"]):
            if face.get("value") == value or (pile.get("tap") == "card" and face["card"]["text"] == value):
                return send(activity, "card", str(place), pile=pile["id"])
    return send(activity, "answer", value)


def offered(activity):
    """The names of the actions of the buttons that can be pressed."""
    return {button["do"]["name"] for button in blocks(activity.view(), "Button") if not button.get("off")}


def solve(activity):
    answer(activity, activity.asking.question.solution())


def miss(activity):
    question = activity.asking.question
    answer(activity, wrong_answers(question)[0])


def text(activity, lang="en"):
    return " | ".join(words(block["text"]) for block in blocks(activity.view(lang), "Text"))


def stops(inicio):
    """By each lesson's title: "done", "started" or nothing, and the words on its button if it is next."""
    return {
        words(stop["title"]): " ".join(filter(None, [stop.get("state"), words(stop.get("go", []))]))
        for stop in blocks(inicio.view(), "Stop")
    }


def buttons(activity):
    return {words(button["text"]): button for button in blocks(activity.view(), "Button")}


def press(activity, label, **more):
    """Press the one button whose words start so."""
    (button,) = [button for name, button in buttons(activity).items() if name.startswith(label)]
    send(activity, button["do"]["name"], button["do"]["value"], **more)


def box(activity, id):
    (entry,) = [entry for entry in blocks(activity.view(), "TextBox") if entry["id"] == id]
    return entry.get("value", "")


def downloaded(activity):
    return b64decode(blocks(activity.view(), "Download")[0]["content"])
