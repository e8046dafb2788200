"""The three lengths of run. pyproject.toml loads this before any other plugin.

A test is in all three unless it is marked `slow`, which --quick leaves out, or `soak`, which only --soak
runs. What is left out is deselected, since a skip fails CI.
"""

import os
import sys

import pytest

# nbval imports jsonschema, which would spend seconds on this optional grammar in each worker.
sys.modules.setdefault("rfc3987_syntax", None)
# Hundreds of kernels and commands are started, and each would compile the kit again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def slow(*values):
    """One case of a parametrized test."""
    return pytest.param(*values, marks=pytest.mark.slow)


def soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")
    parser.addoption("--soak", action="store_true", help="add the tests marked soak, and use the full counts")


def pytest_configure(config):
    if config.option.quick and config.option.soak:
        raise pytest.UsageError("Choose --quick or --soak.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    unwanted = set() if config.option.soak else {"slow", "soak"} if config.option.quick else {"soak"}
    kept, left_out = [], []
    for item in items:
        if item.nodeid.startswith(("tests/browser/", "notebooks/")):
            item.add_marker("slow")
        elif item.path.suffix == ".ipynb":
            # These are a release's, which tests/released also runs without a kernel.
            item.add_marker("soak")
        (left_out if unwanted & {mark.name for mark in item.iter_markers()} else kept).append(item)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


@pytest.fixture(scope="session")
def how_many(pytestconfig):
    """`how_many(80, quick=20, soak=500)` is the count for this run."""

    def count(usual, *, quick=None, soak=None):
        option = pytestconfig.option
        return (quick if option.quick else soak if option.soak else None) or usual

    return count
