"""The page of rules says what the code does."""

import doctest
from dataclasses import fields

from cards_lesson import hola, loba


def test_the_examples_run(pytestconfig):
    page = pytestconfig.rootpath / "docs" / "rules.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_every_house_rule_is_listed_with_its_default(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "rules.md").read_text(encoding="utf-8")
    for game, rules in (("La Loba", loba.Rules), ("Hola", hola.Rules)):
        for field in fields(rules):
            assert f"| {game} | `{field.name}` | `{field.default}` |" in page
