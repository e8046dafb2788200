import re
import subprocess
import sys
from pathlib import Path

import pytest

from cards_lesson import games, parse_cards
from cards_lesson.course import syllabus
from cards_lesson.language import data_files
from cards_lesson.language.messages import Message, as_is, catalogue, catalogue_names
from cards_lesson.teacher.paper.catalogue import PAGES
from tests.activities.student import dealt, recipes

FILES = sorted(catalogue_names())


@pytest.mark.parametrize("name", FILES)
def test_every_message_is_in_both_languages_with_its_markup_closed(name):
    assert catalogue(name)
    for key, entry in catalogue(name).items():
        assert set(entry) == {"en", "es"}, key
        for text in entry.values():
            assert text.count("**") % 2 == 0, key
            assert (text.count("["), text.count("{")) == (text.count("]"), text.count("}")), key
        spanish = re.sub(r"\{.*?\}", "", entry["es"])
        assert (spanish.count("¿"), spanish.count("¡")) == (spanish.count("?"), spanish.count("!")), key


@pytest.mark.parametrize(
    ("message", "spanish"),
    [
        (Message("melds.before", card=parse_cards("A♠")[0]), "antes del as de picas"),
        (Message("melds.before", card=parse_cards("Q♠")[0]), "antes de la reina de picas"),
        (Message("turns.done", left=1), "Tu turno termina. Tienes 1 carta."),
        (Message("turns.done", left=2), "Tu turno termina. Tienes 2 cartas."),
        (as_is(21, "plain"), "21"),
        (Message("scores.sum", parts=[10, 9, 2], total=21), "10 + 9 + 2 = 21: veintiún puntos."),
    ],
)
def test_spanish_minds_gender_number_and_contractions(message, spanish):
    assert message.text("es") == spanish


def test_what_a_user_typed_is_never_read_as_markup():
    typed = "**{piece}** [<b>]"
    assert {"text": typed} in Message("reading.unreadable", piece=typed).spans("en")


def test_every_message_that_the_code_names_exists():
    code = "".join(path.read_text(encoding="utf-8") for path in Path(games.__file__).parents[1].rglob("*.py"))
    keys = (
        set(re.findall(rf'"({"|".join(FILES)})\.([\w-]+)"', code))
        - {(name, "toml") for name in FILES}
        - {("table", "css")}
    )
    assert len(keys) > 200
    assert {(name, entry) for name, entry in keys if entry not in catalogue(name)} == set()


def test_every_key_that_the_code_builds_names_messages():
    sources = [path for kind in ("py", "toml") for path in Path(games.__file__).parents[1].rglob(f"*.{kind}")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources if path.parent.name != "messages")
    keys = {f"{name}.{entry}" for name in FILES for entry in catalogue(name)}
    built = set(re.findall(rf'f"((?:{"|".join(FILES)})\.[\w-]*{{[^"]*)"', code))
    assert len(built) > 50
    for template in built:
        pattern = ".*".join(map(re.escape, re.split(r"\{.*?\}", template)))
        assert any(re.fullmatch(pattern, key) for key in keys), template


def test_each_member_of_a_family_of_messages_exists():
    skills = {dealt(recipe, 1)[0].skill for recipe in recipes()}
    wanted = [
        *(f"skill.{skill}{end}" for skill in skills for end in ("", "_rule")),
        *(f"course.{name}{end}" for name in syllabus.lessons() for end in ("", "-goal")),
        *(f"paper.{name}{end}" for name in PAGES for end in ("", "-about")),
        *(
            f"table.way_{way}{end}"
            for game in games.GAMES.values()
            for way in game.ways
            for end in ("", "_how")
        ),
    ]
    assert [key for key in wanted if key.split(".")[1] not in catalogue(key.split(".")[0])] == []


def test_jota_is_never_said():
    spanish = " ".join(
        text for name in FILES for entry in catalogue(name).values() for text in entry.values()
    )
    spanish += " ".join(Message("talk.pierna", rank=rank).text("es") for rank in range(1, 14))
    assert re.findall(r"\bjotas?\b", spanish, re.IGNORECASE) == []


def test_a_game_cannot_replace_another_folders_message():
    with pytest.raises(RuntimeError, match="hint"):
        data_files.joined([{"hint": "Pista", "next": "Seguir"}, {"hint": "Ayuda"}])


def test_a_games_messages_are_there_before_the_game_is_imported():
    script = "from cards_lesson.language.messages import Message as M; print(M('turns.done', left=2).text())"
    assert "2 cards" in subprocess.check_output([sys.executable, "-c", script], text=True)
