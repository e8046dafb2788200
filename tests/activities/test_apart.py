"""Two tables, each with a store of its own, that share nothing but what their players say."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cards_lesson import parse_cards
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code as read_assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.assignments.parcel import work_on
from cards_lesson.games import GAMES
from cards_lesson.games.loba.board import board_at, position
from cards_lesson.language import glossary
from cards_lesson.language.messages import Refusal
from cards_lesson.progress import grades
from cards_lesson.progress.ledger import Ledger
from cards_lesson.records import hand_in
from cards_lesson.records.events import TurnEntered
from cards_lesson.records.store import Store
from cards_lesson.rules.moves import DRAW, read_move
from cards_lesson.table.apart import shared_code
from cards_lesson.table.apart.password import password_after
from cards_lesson.table.settings import Settings
from cards_lesson.teacher.grading import assigned
from tests.activities import ear
from tests.activities.student import (
    arrive,
    blocks,
    enter_heard,
    feedback,
    offered,
    play,
    send,
    tap_heard,
    text,
    words,
)
from tests.tab import Tab

REFUSED = ("wrong", "Check the turn and the password.")


class Player:
    def __init__(self, game):
        self.game, self.store = game, Store()
        self.reload()

    def reload(self):
        self.page = self.table = Tab(self.store).play(self.game, way="apart")

    def view(self):
        return self.page.view("es")

    def groups(self, look):
        return [
            each
            for kind in ("Stack", "Inline")
            for each in blocks(self.view(), kind)
            if each.get("look") == look
        ]

    def read(self, look):
        return [words(blocks(group, "Text")[-1]["text"]) for group in self.groups(look)]

    def make_code(self, seed, *options):
        self.table._lobby._rng = Random(seed)
        for option in [("options",), *options] if options else []:
            send(self.page, *option)
        send(self.page, "make-code")
        (code,) = self.read("shared-code")
        send(self.page, "told")
        return code

    def join(self, code):
        send(self.page, "have-code")
        send(self.page, "join", typed={"shared": code})

    def take_turn(self, choose):
        while not self.groups("cues"):
            if blocks(self.view(), "Signal") and self.table.live_game.automatic():
                send(self.page, "tick")
                continue
            move = choose(
                self.table.live_game.game, self.table.live_game.match.view(self.table.live_game.match.to_move)
            )
            made = len(self.table.live_game.moves)
            play(self.page, str(move))
            assert len(self.table.live_game.moves) == made + 1

    def speak(self):
        """The sentences, with the hint if they have faded, and the password."""
        lines = []
        while True:
            if "help" in offered(self.page):
                send(self.page, "help")
            lines += self.read("move")
            if password := self.read("password"):
                return lines, password[0]
            self.tap(("key", "Seguir"))

    def tap(self, tap):
        return tap_heard(self.page, tap)

    def enter(self, lines, password):
        enter_heard(self.page, lines, password)

    def erase(self):
        while "erase" in offered(self.page):
            send(self.page, "erase")

    def cards_shown(self):
        piles = [pile for pile in blocks(self.view(), "Pile") if pile["id"] != "pad"]
        return {face["card"]["text"] for pile in piles for face in pile["faces"] if face["card"]}


def hinted(game, view):
    return game.hint(view).move


def seated(game, seed=1, *options):
    maker, joiner = Player(game), Player(game)
    joiner.join(maker.make_code(seed, *options))
    return maker, joiner


def in_order(players):
    """The one to move, and the other."""
    return players[:: 1 if players[0].table.live_game.match.to_move == 0 else -1]


def misheard(lines, password, rng):
    """Another suit for the last card, or else another number in the password."""
    suit = next((suit for suit in ear.SUITS if lines[-1].endswith(f"{suit}.")), None)
    if suit and not lines[-1].startswith("Bajo") and rng.random() < 0.7:
        return [*lines[:-1], lines[-1].replace(suit, rng.choice(sorted(ear.SUITS.keys() - {suit})))], password
    number, rest = password.split(" ", 1)
    return lines, f"{'doce' if number == 'dos' else 'dos'} {rest}"


def play_match(players, choose, rng, slips=0.15):
    """Gives all that was said, and for each player the turns said and the turns misheard."""
    heard, said, missed = [], Counter(), Counter()
    while not players[0].table.live_game.match.over:
        for player in players:
            if "deal" in offered(player.page):
                send(player.page, "deal")
        speaker, listener = in_order(players)
        speaker.take_turn(choose)
        if rng.random() < slips:
            speaker.reload()
        lines, password = speaker.speak()
        send(speaker.page, "told")
        if rng.random() < slips:
            before = list(listener.table.live_game.moves)
            listener.enter(*misheard(lines, password, rng))
            assert (feedback(listener.page), listener.table.live_game.moves) == (REFUSED, before)
            listener.reload()
            listener.erase()
            speaker.reload()
            send(speaker.page, "reread")
            assert speaker.speak() == (lines, password)
            send(speaker.page, "told")
            missed[listener] += 1
        listener.enter(lines, password)
        one, other = (player.table.live_game.match for player in players)
        assert [one.view(seat) for seat in (0, 1)] == [other.view(seat) for seat in (0, 1)], lines
        heard += lines
        said[speaker] += 1
    return heard, said, missed


@pytest.mark.parametrize(
    ("game", "seed", "length", "phrases"),
    [
        ("loba", 1, "3", ["Tomo el", "Bajo una pierna", "Bajo una escalera", "Agrego", "comodín"]),
        ("hola", 1, "3", ["Salgo con", "Juego", "Sigo con", "Me planto"]),
    ],
)
def test_a_whole_match_is_played_by_words_alone_with_mishearings_and_reloads(game, seed, length, phrases):
    players = seated(game, seed, ("length", length))
    heard, said, missed = play_match(players, hinted, Random(seed))
    assert [phrase for phrase in phrases if phrase not in " ".join(heard)] == []
    assert len(players[1].table.live_game.match.rounds) == 3 and min(missed[each] for each in players) > 0
    for me, friend in (players, players[::-1]):
        turns = Ledger(me.table.journal.records()).turns()
        assert turns == (said[me], said[friend], said[friend] - missed[me])
        send(me.page, "final")
        assert [end.beat for end in Ledger(me.table.journal.records()).games] == [""]


def test_a_round_goes_on_through_new_draw_piles_and_ends_on_a_draw():
    def only_discards(game, view):
        return next(move for move in view.moves if move.verb in ("draw", "discard"))

    players = seated("loba", 2, ("length", "1"))
    # Both are brought to the last turns before each new draw pile, which are then said.
    for _ in range(3):
        for player in players:
            live_game = player.table.live_game
            while live_game.match.view(0).stock_size > 1 or live_game.match.view(0).drew:
                live_game.play(only_discards(None, live_game.match.view(live_game.match.to_move)))
            player.reload()
            send(player.page, "told")
        for _ in range(2):
            speaker, listener = in_order(players)
            speaker.take_turn(only_discards)
            lines, password = speaker.speak()
            send(speaker.page, "told")
            listener.enter(lines, password)
            assert speaker.table.live_game.moves == listener.table.live_game.moves
    assert (lines, listener.table.live_game.match.view(0).ending) == (["Robo del mazo."], "blocked")


@pytest.mark.parametrize(
    ("table", "move", "sentence"),
    [
        ("4♥ 5♥ 6♥", "add 7♥ to 1", "Agrego el siete de corazones a la escalera."),
        ("4♥ 5♥ 6♥", "add Joker to 1 low", "Agrego el comodín a la escalera. El comodín es el tres."),
        ("9♠ 10♠ J♠", "add Joker to 1", "Agrego el comodín a la escalera. El comodín es la reina."),
        (
            "4♥ 5♥ 6♥, 8♥ 9♥ 10♥",
            "add 7♥ to 2",
            "Agrego el siete de corazones a la escalera. Es la número dos.",
        ),
        ("4♥ 5♥ 6♥", "meld Joker Q♠ K♠", "Bajo una escalera de picas: comodín, reina y rey."),
        ("4♥ 5♥ 6♥", "meld Q♠ K♠ Joker", "Bajo una escalera de picas: reina, rey y comodín."),
        ("4♥ 5♥ 6♥", "meld 2♦ 2♠ 2♣ 2♠", "Bajo una pierna de doses: picas, picas, tréboles y diamantes."),
    ],
)
def test_a_move_is_said_so_that_it_can_mean_only_one_thing(table, move, sentence):
    hand, melds = parse_cards("7♥ Joker Q♠ K♠ 2♦ 2♠ 2♣ 2♠"), [parse_cards(each) for each in table.split(", ")]
    board = board_at(position(hand, parse_cards("9♣")[0], melds, mine=1, drew=True))
    dictation = GAMES["loba"].dictation()
    cue = dictation.cue(board, read_move(move))
    assert " ".join(each.text("es") for each in (cue.whole, *cue.more)) == sentence
    steps = dictation.take_down(board.view)
    turn = next(steps)
    for tap in ear.taps_for_turn([sentence]):
        keys = [key.name for key in turn.keys if ear.is_for(tap, key.label.text("es"))]
        turn = steps.send(tap[1] if tap[0] == "card" else keys[0])
    assert list(turn.moves) == [dictation.as_said(read_move(move))]


def first_turn(game="loba"):
    speaker, listener = in_order(seated(game))
    speaker.take_turn(lambda game, view: next(m for m in view.moves if m.verb in ("draw", "discard", "play")))
    return speaker, listener


def test_a_draw_and_a_discard_with_their_password_take_seven_taps():
    speaker, listener = first_turn()
    lines, password = speaker.speak()
    taps = [*ear.taps_for_turn(lines), *ear.taps_for_password(password)]
    assert all(map(listener.tap, taps)) and len(listener.table.live_game.moves) == 2
    # A card is its rank and then its suit.
    assert len(taps) + sum(kind == "card" for kind, _ in taps) == 7


@pytest.mark.parametrize("game", GAMES)
def test_no_hidden_card_reaches_either_page(game):
    players = seated(game)
    for _ in range(6):
        speaker, listener = in_order(players)
        speaker.take_turn(hinted)
        for player in players:
            live_game = player.table.live_game
            public = {str(card) for move in live_game.moves for card in move.cards}
            view = live_game.match.view(players.index(player))
            public |= set(map(str, [*view.hand, *getattr(view, "discards", ())]))
            assert player.cards_shown() <= public
        listener.enter(*speaker.speak())
        send(speaker.page, "told")


def test_a_wrong_guess_looks_the_same_whether_the_friend_holds_the_card_or_not():
    speaker, _ = first_turn()
    held = set(map(str, speaker.table.live_game.match.view(speaker.table.live_game.seats.me).hand)) - {
        "Joker"
    }
    guesses = [min(held), next(card for card in ("2♠", "3♠", "4♠", "5♠", "6♠") if card not in held)]
    screens = []
    for card in guesses:
        _, listener = first_turn()
        for tap in [
            ("key", "Roba"),
            ("key", "Descarta"),
            ("card", card),
            *ear.taps_for_password("dos gatos rojos"),
        ]:
            assert listener.tap(tap)
        assert feedback(listener.page) == REFUSED
        root = json.dumps(listener.view()["root"], ensure_ascii=False)
        screens.append(re.sub(r'"(text|name|spoken)": "(\w+[♠♥♣♦]|\w+ de \w+)"', "", root))
    assert screens[0] == screens[1]


def test_a_turn_that_is_not_legal_is_refused_even_with_its_own_password():
    _, listener = first_turn()
    live_game = listener.table.live_game
    password = password_after(live_game.code, [DRAW, read_move("discard Joker")]).words().text("es")
    listener.enter(["Robo del mazo.", "Descarto el comodín."], password)
    assert (feedback(listener.page), live_game.moves) == (REFUSED, [])


def test_a_second_refusal_asks_for_the_whole_turn_again():
    speaker, listener = first_turn()
    lines, password = speaker.speak()
    listener.enter(["Robo del mazo.", "Descarto el comodín."], password)
    for key in ("2", "cats", "red"):
        send(listener.page, "press", key)
    assert feedback(listener.page) == ("wrong", "Ask for the whole turn again.")
    listener.enter(lines, password)
    assert listener.table.live_game.moves == speaker.table.live_game.moves != []


def test_the_speaker_gets_the_sentence_then_a_frame_then_only_the_card():
    players, shown = seated("loba"), []
    for _ in range(14):
        speaker, listener = in_order(players)
        speaker.take_turn(lambda game, view: next(m for m in view.moves if m.verb in ("draw", "discard")))
        if speaker is players[0]:
            shown.append(speaker.read("move")[1])
            assert not blocks(speaker.view(), "Speech")
        listener.enter(*speaker.speak())
        send(speaker.page, "told")
    assert all(re.fullmatch(r"Descarto (el|la) \w+ de \w+\.", each) for each in shown[:3])
    assert shown[3:] == ["Descarto…"] * 3 + ["🗑️"]


def test_the_listener_has_three_things_to_say():
    _, listener = first_turn("hola")
    (phrases,) = listener.groups("repairs")
    assert [words(each["text"]) for each in phrases["blocks"]] == [
        "¿Cómo?",
        "Repite, por favor",
        "Más despacio",
    ]


def test_a_reload_keeps_the_code_and_half_of_a_turn():
    maker = Player("loba")
    send(maker.page, "make-code")
    code = maker.read("shared-code")
    maker.reload()
    assert maker.read("shared-code") == code != []

    speaker, listener = first_turn()
    lines, password = speaker.speak()
    for tap in [*ear.taps_for_turn(lines), *ear.taps_for_password(password)]:
        listener.reload()
        assert listener.tap(tap)
    assert listener.table.live_game.moves == speaker.table.live_game.moves


def test_a_second_tab_follows_what_the_first_enters():
    _, listener = first_turn()
    other = Tab(listener.store).play("loba", way="apart")
    assert listener.tap(("key", "Roba"))
    send(other, "press", "take")
    assert "¿Y luego?" in text(other, "es") and "Toma" not in text(other, "es")


def test_a_damaged_entry_is_kept_as_far_as_it_makes_sense():
    speaker, listener = first_turn()
    lines, password = speaker.speak()
    listener.table.journal.note(TurnEntered(listener.table._saved.id, 0, ("draw", "nonsense", "8♦")))
    listener.reload()
    listener.enter(lines[1:], password)
    assert listener.table.live_game.moves == speaker.table.live_game.moves


def test_both_turns_can_be_read_again_by_one_who_ended_a_round_and_began_the_next():
    players = seated("hola", 2)
    for player in players:
        live_game = player.table.live_game
        while any(live_game.match.view(0).hand_sizes):
            live_game.play(live_game.match.legal_moves()[-1])
        player.reload()
        send(player.page, "told")
    speaker, listener = in_order(players)
    speaker.take_turn(hinted)
    last = speaker.speak()
    send(speaker.page, "told")
    assert "reread" in offered(speaker.page)
    send(speaker.page, "deal")
    assert speaker.table.live_game.match.to_move == players.index(speaker)
    speaker.take_turn(hinted)
    assert speaker.tap(("key", "Atrás")) and speaker.speak() == last
    listener.enter(*last)
    send(listener.page, "deal")
    assert speaker.tap(("key", "Seguir"))
    listener.enter(*speaker.speak())
    assert listener.table.live_game.moves == speaker.table.live_game.moves


# The code and the password


def test_the_code_carries_the_options_and_gives_each_a_seat():
    maker, joiner = seated("hola", 1, ("length", "300"), ("house", "winner_draws_first"))
    rules = joiner.table.live_game.match.rules
    assert (rules.target, rules.winner_draws_first, rules.fight_with_any_card) == (300, True, False)
    assert [each.table.live_game.seats.me for each in (maker, joiner)] == [0, 1]


def test_a_code_is_read_as_the_format_says():
    # L is 76, and 76 + 5 * 701 is 11, 0, 17 in base 18. The 5 is the second length and set of rules.
    _, settings = shared_code.read_code("LBBBRBZ", GAMES["loba"], Settings("loba", length=1))
    assert (settings.length, settings.house_rules) == (3, ("take_only_to_add",))


@pytest.mark.parametrize("typed", ["lbb bbgg", " L-B8B.8G6 ", "1BBBBGG", "Ibbbbgg"])
def test_case_spaces_and_look_alikes_are_forgiven(typed):
    assert shared_code.read_code(typed, GAMES["loba"], Settings("loba"))[0] == "LBBBBGG"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((typed, "Check the seven letters") for typed in ("", "2KMPT", "LBBBBHH", "ñ" * 500, "<b>{x}")),
        ("HBBBBGB", "not for La Loba"),
    ],
)
def test_a_wrong_code_is_refused_in_words(typed, why):
    joiner = Player("loba")
    joiner.join(typed)
    assert why in feedback(joiner.page)[1] and not joiner.table.live_game


def gets_through(typed, game):
    try:
        return bool(shared_code.read_code(typed, game, Settings(game.name)))
    except Refusal:
        return False


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_mistyped_code_gets_through_less_than_once_in_500(game):
    rng, letters = Random(1), "BCDFGHJKMNPRSTVWXZ"
    codes = [shared_code.new_code(game, Settings(game.name), rng) for _ in range(30)]
    slips = {
        code[:n] + letter + code[n + 1 :] for code in codes for n in range(7) for letter in letters + "L"
    }
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for code in codes for n in range(6)}
    assert [each for each in slips - set(codes) if gets_through(each, game)] == []
    garbled = (codes[0][0] + "".join(rng.choices(letters, k=6)) for _ in range(50_000))
    through = sum(gets_through(each, game) for each in garbled)
    print(f"{game.name}: {through} of 50,000")
    assert through < 100


def test_a_misheard_turn_has_the_same_password_less_than_once_in_500():
    rng, same, seen = Random(1), 0, Counter()
    discards = [read_move(f"discard {card}") for card in GAMES["loba"].faces]
    for game in range(30_000):
        said, heard = (password_after(f"L{game}", [DRAW, move]) for move in rng.sample(discards, 2))
        same += said == heard
        seen[said] += 1
    print(f"{same} of 30,000")
    assert same < 60
    # 14 numbers, 12 things and 6 colours, each about 30 times.
    assert len(seen) == 1008 and max(seen.values()) < 60
    for password in seen:
        spanish = password.words().text("es")
        assert ear.taps_for_password(spanish) and set(spanish.split()) <= set(glossary.meanings())


def test_a_teachers_hand_cannot_be_dealt_on_two_devices():
    with pytest.raises(Refusal, match="a hand cannot be chosen"):
        Tab().play("loba", way="apart", hand="K♠ K♥")
    table = Tab().play("loba", hand="K♠ K♥")
    assert "apart" not in [button["do"]["value"] for button in blocks(table.view(), "Button")]


# As an assignment


class Assigned(Player):
    def __init__(self, assignment):
        self.code = to_code(assignment)
        super().__init__(assignment.game)

    def reload(self):
        self.page = Tab(self.store).assignment()
        arrive(self.page, f"https://school.example/tarea.html#{self.code}", "reload")
        self.table = self.page.task.table


def test_winner_and_loser_get_the_same_grade_and_the_teacher_sees_their_turns():
    assignment = Assignment("a1", "Habla", game="hola", way="apart")
    assert read_assignment(to_code(assignment)) == assignment
    players = Assigned(assignment), Assigned(assignment)
    players[1].join(players[0].make_code(1))
    _, said, missed = play_match(players, hinted, Random(1))
    assert len(players[0].table.live_game.match.winners) == 1
    for me, friend in (players, players[::-1]):
        (work,) = hand_in.read(hand_in.to_text(replace(work_on(assignment, me.table.journal), name="Ana")))
        ledger = Ledger(work.records)
        grade = grades.of_assignment(ledger, assignment)
        assert (grade.value, [record.type for record in work.records].count("turns")) == (100, 1)
        assert [note.text() for note in assigned.notes(assignment, grade, ledger)] == [
            f"Habla: said {said[me]} turns and understood {said[friend]}, "
            f"{said[friend] - missed[me]} at the first try."
        ]
        assert (ledger.effort.said, ledger.effort.understood) == (said[me], said[friend])
