"""No test, and no notebook that is run as one, may touch the store of whoever runs the tests."""

import os
import tempfile

import pytest

from cards_lesson.records.local import WORK_FOLDER, local_visit


@pytest.fixture(autouse=True)
def empty_store(tmp_path_factory, monkeypatch):
    """The store makes the folder, in the few tests that write to it."""
    monkeypatch.setenv(WORK_FOLDER, str(tmp_path_factory.getbasetemp() / f"work-{os.urandom(6).hex()}"))
    local_visit.cache_clear()


def pytest_configure(config):
    """Notebooks, and fixtures that outlive a test, start without the fixture above."""
    folder = tempfile.TemporaryDirectory(prefix="cards-lesson-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ[WORK_FOLDER] = folder.name
