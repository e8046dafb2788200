import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from cards_lesson.records import entry, plain_json
from cards_lesson.records.database import NAME, Database
from cards_lesson.records.local import RECORDS_FOLDER, WORK_FOLDER, LocalStore, lessons_folder, local_visit
from cards_lesson.records.record import Record
from tests.tiers import slow

SAMPLES = Path(__file__).with_name("samples")


def answers(count, word="pierna"):
    return [Record(f"{word}{n}", n, "answer", {"answer": f"{word} 5♦ " * 20}) for n in range(count)]


def outcome(action, *arguments):
    said = []
    action(*arguments, said.append)
    (problem,) = said
    return problem.key if problem else "done"


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())


def wreck_header(folder):
    file = folder / NAME
    file.write_bytes(b"?" * 100 + file.read_bytes()[100:])
    return file.read_bytes()


@pytest.fixture
def store(tmp_path):
    return LocalStore(tmp_path, patience=0)


@pytest.fixture
def connections(monkeypatch):
    """SQL put in this list is run on each new connection, so that SQLite itself refuses the write."""
    statements, connect = [], sqlite3.connect

    def hindered(path, **options):
        connection = connect(path, **options)
        for statement in statements if path.name != "lock" else ():
            connection.execute(statement)
        return connection

    monkeypatch.setattr(sqlite3, "connect", hindered)
    return statements


def test_the_store_lives_in_the_work_folder_and_reading_makes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv(WORK_FOLDER, str(tmp_path))
    assert local_visit().store.load("ana") == []
    assert list(tmp_path.iterdir()) == []
    assert outcome(local_visit().store.append, "ana", answers(1)) == "done"
    assert LocalStore(tmp_path / RECORDS_FOLDER).load("ana") == answers(1)


def test_with_no_work_folder_it_lives_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv(WORK_FOLDER)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    outcome(local_visit().store.append, "ana", answers(1))
    assert LocalStore(tmp_path / "records").load("ana") == answers(1)


def test_a_kernel_catches_up_with_another_s_work_once_and_not_with_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv(WORK_FOLDER, str(tmp_path))
    mine, other = local_visit().store, LocalStore(tmp_path / RECORDS_FOLDER)
    first, second, third = answers(3)
    outcome(other.append, "ana", [first])
    assert [mine.has_news(), mine.has_news()] == [True, False]
    outcome(mine.append, "ana", [second])
    assert not mine.has_news()
    outcome(other.append, "ana", [third])
    # One activity's reading does not keep the news from the others.
    mine.load("ana")
    assert mine.has_news()


def test_with_no_work_folder_the_lessons_are_beside_inicio(tmp_path, monkeypatch):
    monkeypatch.delenv(WORK_FOLDER)
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")
    assert lessons_folder() == tmp_path / "mine"
    (tmp_path / "00-inicio.ipynb").touch()
    assert lessons_folder() == tmp_path


def test_importing_it_needs_no_sqlite():
    code = "import sys, cards_lesson.records.local; sys.exit('sqlite3' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_second_kernel_sees_what_is_written_and_erased(store, tmp_path):
    other = LocalStore(tmp_path)
    for count in range(1, 30):
        outcome(store.append, "ana", answers(count))
        assert other.load("ana") == answers(count)
    outcome(store.erase, "ana")
    assert other.load("ana") == []


def test_a_redraw_opens_no_database_unless_it_changed(store, monkeypatch):
    outcome(store.append, "ana", answers(3))
    store.load("ana")
    monkeypatch.delattr(sqlite3, "connect")
    assert store.load("ana") == answers(3)


def test_an_id_keeps_its_first_record_on_each_log(store):
    impostor = Record("pierna0", 9, "name", {})
    outcome(store.append, "ana", answers(1))
    outcome(store.append, "ana", [impostor])
    outcome(store.append, "beto", [impostor])
    assert (store.load("ana"), store.load("beto")) == (answers(1), [impostor])


@pytest.mark.parametrize(
    ("hindrance", "reason"),
    [("PRAGMA max_page_count = 3", "storage.full"), ("PRAGMA query_only = ON", "storage.refused")],
)
def test_a_failed_write_is_told_kept_and_tried_again(store, tmp_path, connections, hindrance, reason):
    outcome(store.append, "ana", answers(1))
    connections.append(hindrance)
    assert outcome(store.append, "ana", answers(100)) == reason
    assert store.load("ana") == answers(100)
    assert LocalStore(tmp_path).load("ana") == answers(1)
    connections.clear()
    assert outcome(store.append, "beto", answers(1)) == "done"
    assert LocalStore(tmp_path).load("ana") == answers(100)


@pytest.mark.parametrize("file", [NAME, "lock"])
def test_a_lock_is_not_mistaken_for_damage(store, tmp_path, file):
    outcome(store.append, "ana", answers(1))
    store.load("ana")
    with closing(sqlite3.connect(tmp_path / file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert outcome(store.append, "ana", answers(2)) == "storage.busy"
        assert store.load("ana") == answers(2)
        late = LocalStore(tmp_path, patience=0)
        assert (late.load("ana"), late.notice.key) == ([], "storage.unreadable")
    assert outcome(store.append, "ana", []) == "done"
    assert (late.load("ana"), late.notice) == (answers(2), None)


def test_a_folder_that_cannot_be_made_still_lets_the_student_hand_in(tmp_path):
    (tmp_path / "file").touch()
    store = LocalStore(tmp_path / "file" / "records")
    assert outcome(store.append, "ana", answers(2)) == "storage.refused"
    assert store.load("ana") == answers(2)


def test_a_damaged_store_is_set_aside_whole_and_every_kernel_says_so(store, tmp_path):
    outcome(store.append, "ana", answers(100))
    wreck = wreck_header(tmp_path)
    for reader in (store, LocalStore(tmp_path)):
        assert (reader.load("ana"), reader.notice.key) == (answers(100), "storage.damaged")
    assert [copy.read_bytes() for copy in tmp_path.glob("damaged-*")] == [wreck]
    assert outcome(store.append, "ana", answers(101)) == "done"


def test_a_damaged_store_that_cannot_be_set_aside_is_read_and_left(store, tmp_path):
    outcome(store.append, "ana", answers(5))
    wreck = wreck_header(tmp_path)
    (tmp_path / "draft").mkdir()
    assert outcome(store.append, "ana", answers(6)[5:]) == "storage.refused"
    assert (store.load("ana"), store.notice.key) == (answers(6), "storage.damaged")
    assert (tmp_path / NAME).read_bytes() == wreck


def test_a_record_longer_than_a_page_is_recovered_too(store, tmp_path):
    long = Record("long", 9, "reflection", {"hard": "ñ" * 9000})
    outcome(store.append, "ana", [*answers(1), long])
    file = tmp_path / NAME
    file.write_bytes(file.read_bytes().replace("5♦".encode(), "6♦".encode(), 1))
    assert (store.load("ana"), store.notice.key) == ([long], "storage.damaged")


@pytest.mark.parametrize("seed", [*range(20), *map(slow, range(20, 150))])
def test_whatever_the_damage_each_intact_record_is_recovered_and_saving_goes_on(store, tmp_path, seed):
    rng, records = Random(seed), answers(60)
    outcome(store.append, "ana", records)
    content = bytearray((tmp_path / NAME).read_bytes())
    place = rng.choice([rng.randrange(120), rng.randrange(3900, 4200), rng.randrange(len(content))])
    size = rng.choice([1, 8, 4096])
    content[place : place + size] = rng.choice([rng.randbytes(size), bytes(size), b""])
    (tmp_path / NAME).write_bytes(content[: rng.choice([None, None, place + 200])])
    wreck = (tmp_path / NAME).read_bytes()
    intact = [record for record in records if entry.to_line("ana", record) in wreck]
    later = LocalStore(tmp_path)
    assert later.load("ana") == intact
    assert later.notice or intact == records
    assert outcome(later.append, "ana", records) == "done"
    assert LocalStore(tmp_path).load("ana") == records


def test_a_store_from_a_newer_release_is_left_untouched(store, tmp_path):
    outcome(store.append, "ana", answers(1))
    with closing(sqlite3.connect(tmp_path / NAME)) as newer:
        newer.execute("PRAGMA user_version = 2")
    before = everything_in(tmp_path)
    assert outcome(store.append, "ana", answers(2)) == "storage.newer"
    assert (store.load("ana"), store.notice.key) == (answers(2), "storage.newer")
    assert outcome(store.erase, "ana") == "storage.not_erased"
    assert everything_in(tmp_path) == before


def test_erasing_removes_the_bytes_everywhere_and_spares_a_sibling(store, tmp_path):
    for secret, other in zip(answers(80, "secreto"), answers(80), strict=True):
        outcome(store.append, "ana", [secret])
        outcome(store.append, "beto", [other])
    wreck_header(tmp_path)
    assert b"secreto" in everything_in(tmp_path)
    assert outcome(store.erase, "ana") == "done"
    assert b"secreto" not in everything_in(tmp_path)
    assert (store.load("ana"), store.load("beto"), store.notice) == ([], answers(80), None)


def test_an_erasure_that_leaves_a_copy_says_so(store, tmp_path, monkeypatch):
    outcome(store.append, "ana", answers(1))
    monkeypatch.setattr(Database, "_copies", lambda _: [tmp_path])
    assert outcome(store.erase, "ana") == "storage.not_erased"


def test_erased_work_that_was_never_saved_does_not_come_back(store, connections):
    connections.append("PRAGMA query_only = ON")
    outcome(store.append, "ana", answers(1))
    connections.clear()
    outcome(store.erase, "ana")
    outcome(store.append, "beto", answers(1))
    assert store.load("ana") == []


def test_version_1_can_be_read(store, tmp_path):
    shutil.copy(SAMPLES / "records-1.sqlite3", tmp_path / NAME)
    name = Record("0123456789ab", 1790000000000, "name", {"name": "Ana Muñoz", "period": "3"})
    assert (store.load("first"), store.notice) == ([name], None)


def test_lines_read_together_give_what_each_gives_alone():
    deepest = {}
    for _ in range(plain_json.MOST_DEPTH - 2):
        deepest = {"in": deepest}
    records = [Record(str(n), n, "note", deepest if n == 700 else {"n": n}) for n in range(1200)]
    lines = [entry.to_line("ana", record) for record in records]
    assert entry.from_lines(lines) == [("ana", record) for record in records]
    for damaged in (lines[3].replace(b"ana", b"eva"), lines[3][:-1], None):
        with pytest.raises(ValueError, match="damaged"):
            entry.from_lines([*lines[:600], damaged])
