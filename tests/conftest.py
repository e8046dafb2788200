"""A skipped test is said loudly, and fails the run in CI."""

import os

import pytest


def skips(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return reporter.stats.get("skipped", []) if reporter else []


def pytest_terminal_summary(terminalreporter, config):
    if skipped := skips(config):
        verdict = "and CI allows no skip" if os.environ.get("CI") else "so this run does not cover them"
        terminalreporter.write_sep("!", f"{len(skipped)} TESTS WERE SKIPPED, {verdict}", red=True, bold=True)


def pytest_sessionfinish(session):
    if os.environ.get("CI") and skips(session.config) and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
