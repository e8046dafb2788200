import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from cards_lesson.records.local import LocalStore

pytestmark = pytest.mark.slow

WRITER = Path(__file__).with_name("writer.py")


def start(*arguments):
    return subprocess.Popen([sys.executable, WRITER, *map(str, arguments)], stdout=subprocess.PIPE, bufsize=0)


def stored(folder):
    store = LocalStore(folder)
    ids = {record.id for record in store.load("ana")}
    assert store.notice is None
    return ids


def lost_to_kills(folder, kind, kills):
    """After each kill, the acknowledged records that a fresh reader cannot find."""
    rng, acknowledged = Random(1), set()
    for kill in range(kills):
        with start(folder, kill, kind) as writer:
            first = writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.02))
            writer.kill()
            assert first
            acknowledged.update((first + writer.stdout.read()).decode().split())
        yield acknowledged - stored(folder)


def test_nothing_acknowledged_is_lost_when_the_writer_is_killed(tmp_path, how_many):
    assert not any(lost_to_kills(tmp_path, "real", how_many(20, soak=200)))


def test_the_same_kills_catch_a_store_that_says_saved_before_it_commits(tmp_path):
    assert any(lost_to_kills(tmp_path, "hasty", 200))


def test_two_processes_writing_at_once_both_keep_everything(tmp_path):
    writers = [start(tmp_path / "new", name, "real", 150) for name in "ab"]
    acknowledged = {id for writer in writers for id in writer.communicate()[0].decode().split()}
    assert len(acknowledged) == 300
    assert stored(tmp_path / "new") == acknowledged


def test_processes_that_find_the_same_damage_set_it_aside_once(tmp_path):
    start(tmp_path, "old", "real", 20).communicate()
    file = tmp_path / "records.sqlite3"
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    for writer in [start(tmp_path, name, "real", 20) for name in "abc"]:
        writer.communicate()
    assert len(LocalStore(tmp_path).load("ana")) == 80
    assert len(list(tmp_path.glob("damaged-*"))) == 1
