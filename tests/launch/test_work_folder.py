import json
import shutil
from pathlib import Path

import pytest

from cards_lesson.server import manifest, work_folder
from cards_lesson.server.failure import Failure
from cards_lesson.server.work_folder import refresh

NAME = "teacher/piernas.ipynb"
SAMPLE = Path(__file__).with_name("samples") / "manifest-1.json"


def notebook(*sources, title="Piernas", **extras):
    cells = [{"cell_type": "code", "source": source, **extras} for source in sources]
    return json.dumps({"cells": cells, "metadata": {"title": title}}).encode()


OLD, NEW, EDITED = notebook("5♦\n5♥"), notebook("5♦\n5♥ 5♣"), notebook("mine")


@pytest.fixture
def lesson(tmp_path):
    assert refresh(tmp_path, {NAME: OLD}) == []
    return tmp_path / NAME


def test_an_upgrade_refreshes_an_untouched_lesson_and_adds_new_files(tmp_path, lesson):
    assert refresh(tmp_path, {NAME: NEW, "quiz.csv": b"a,b"}) == []
    assert lesson.read_bytes() == NEW
    assert (tmp_path / "quiz.csv").read_bytes() == b"a,b"


def test_an_upgrade_that_changes_only_a_title_arrives(tmp_path, lesson):
    retitled = notebook("5♦\n5♥", title="Las piernas")
    refresh(tmp_path, {NAME: retitled})
    assert lesson.read_bytes() == retitled


def test_running_and_saving_is_no_edit(tmp_path, lesson):
    saved = notebook(["5♦\n", "5♥"], [], outputs=[{"text": "ok"}], execution_count=1)
    lesson.write_bytes(saved)
    assert refresh(tmp_path, {NAME: OLD}) == []
    assert lesson.read_bytes() == saved
    assert refresh(tmp_path, {NAME: NEW}) == []
    assert lesson.read_bytes() == NEW


def test_an_edit_is_kept_and_mentioned_only_while_a_newer_lesson_exists(tmp_path, lesson):
    lesson.write_bytes(EDITED)
    assert refresh(tmp_path, {NAME: OLD}) == []
    for _ in range(2):
        [notice] = refresh(tmp_path, {NAME: NEW})
        assert f"Kept your edited {NAME}" in notice
        assert lesson.read_bytes() == EDITED


def test_renaming_an_edited_lesson_brings_the_newer_one(tmp_path, lesson):
    lesson.write_bytes(EDITED)
    mine = lesson.rename(lesson.with_name("mine.ipynb"))
    assert refresh(tmp_path, {NAME: NEW}) == []
    assert (lesson.read_bytes(), mine.read_bytes()) == (NEW, EDITED)


def test_other_files_are_judged_by_their_bytes(tmp_path):
    refresh(tmp_path, {"a.csv": b"old", "b.csv": b"old"})
    (tmp_path / "a.csv").write_bytes(b"mine")
    refresh(tmp_path, {"a.csv": b"new", "b.csv": b"new"})
    assert [(tmp_path / name).read_bytes() for name in ("a.csv", "b.csv")] == [b"mine", b"new"]


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe\x00", b"[]", b'{"cells": [1]}', OLD[:20]])
def test_a_damaged_notebook_is_left_alone(tmp_path, lesson, damage):
    lesson.write_bytes(damage)
    [notice] = refresh(tmp_path, {NAME: NEW})
    assert f"{NAME} cannot be read" in notice
    assert lesson.read_bytes() == damage


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"version": "x"}', b'{"version": 1, "files": 3}'])
def test_a_damaged_manifest_costs_no_edit_and_mends_itself(tmp_path, damage):
    refresh(tmp_path, {"a.ipynb": OLD, "b.ipynb": OLD})
    (tmp_path / "a.ipynb").write_bytes(EDITED)
    (tmp_path / manifest.NAME).write_bytes(damage)
    refresh(tmp_path, {"a.ipynb": OLD, "b.ipynb": OLD})
    refresh(tmp_path, {"a.ipynb": NEW, "b.ipynb": NEW})
    assert [(tmp_path / name).read_bytes() for name in ("a.ipynb", "b.ipynb")] == [EDITED, NEW]


def test_a_version_1_manifest_still_vouches_for_its_lessons(tmp_path, lesson):
    shutil.copy(SAMPLE, tmp_path / manifest.NAME)
    assert refresh(tmp_path, {NAME: NEW}) == []
    assert lesson.read_bytes() == NEW


def test_a_later_release_s_folder_is_not_touched(tmp_path, lesson):
    (tmp_path / manifest.NAME).write_bytes(b'{"version": 2}')
    with pytest.raises(Failure, match="A newer cards-lesson"):
        refresh(tmp_path, {NAME: NEW})
    assert (tmp_path / manifest.NAME).read_bytes() == b'{"version": 2}'


def test_a_full_disk_leaves_the_old_lesson_whole(tmp_path, lesson, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Failure, match="No space left"):
        refresh(tmp_path, {NAME: NEW})
    assert list(lesson.parent.iterdir()) == [lesson]
    assert lesson.read_bytes() == OLD


def test_the_default_folder_steps_aside_for_a_clone_of_the_kit(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    clone = tmp_path / "cards-lesson"
    assert work_folder.default() == clone
    for name in ("cards_lesson", "notebooks"):
        (clone / name).mkdir(parents=True)
    (clone / "pyproject.toml").touch()
    assert work_folder.default() == clone / "my-lessons"
