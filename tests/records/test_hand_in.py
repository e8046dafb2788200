import base64
import html
import json
import re
import textwrap
import tracemalloc
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards_lesson.language.messages import Refusal
from cards_lesson.records import hand_in, plain_json
from cards_lesson.records.hand_in import HandIn, file_name, read, read_each, to_file, to_text
from cards_lesson.records.record import Record
from tests.records.homework import whole_course
from tests.tiers import slow

WORK = whole_course(30)
TEXT = to_text(WORK)
COLUMNS = {"name": "Ana", "period": "", "ids": ["a"], "steps": [1], "types": ["answer"], "data": [{}]}
seeded = settings(derandomize=True, deadline=None, database=None)


def wrapped(content, version=1):
    """A second writer, which follows docs/formats.md and checks nothing."""
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    code = base64.b64encode(zlib.compress(content, 6, 31)).decode().rstrip("=")
    return f"CARDS-LESSON-HAND-IN v{version} n{len(code)} x {code} END-OF-HAND-IN"


def outcome(content):
    try:
        return read(content)
    except Refusal as refusal:
        assert refusal.message.text("es")
        return refusal.message.key.removeprefix("hand_in.")


@pytest.mark.parametrize("version", range(1, hand_in.VERSION + 1))
def test_each_version_can_be_read(version):
    name = Record("0123456789ab", 1790000000000, "name", {"name": "Ana Muñoz", "period": "3"})
    finished = Record("ba9876543210", 1790000004000, "finished", {"quiz": "piernas", "run": "00ff00ff00ff"})
    sample = Path(__file__).with_name("samples") / f"hand-in-{version}.txt"
    assert read(sample.read_bytes()) == [HandIn("Ana Muñoz", "3", (name, finished))]


def test_a_whole_course_fits_one_cell():
    text = to_text(whole_course())
    assert len(text) < 30_000 and "\n" not in text
    assert read(text) == [whole_course()]


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.text('[]{}"\\ud8'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
records = st.builds(Record, st.text(), st.integers(0, 2**53), st.text(), st.dictionaries(st.text(), values))


@pytest.mark.slow
@seeded
@given(st.builds(HandIn, st.text(), st.text(), st.lists(records, max_size=4).map(tuple)))
def test_any_names_and_any_types_of_record_come_back(work):
    assert read(to_file(work)) == read(to_text(work)) == [work]


@pytest.mark.parametrize(
    "name", ["=1+1", "../../CON", 'a<b>:"|?*\0\n', "", "𠮷" * 300, "CARDS-LESSON-HAND-IN v9", "\u202etxt.exe"]
)
def test_a_name_is_only_ever_text(name):
    work = HandIn(name, name, ())
    assert to_text(work).startswith("Cards lesson")
    assert re.fullmatch(r"cards-lesson[\w-]*\.txt", file_name(work)) and len(file_name(work).encode()) < 255
    assert read(to_text(work)) == [work]


def test_the_file_is_named_after_the_student():
    assert file_name(WORK) == "cards-lesson-Ana-Muñoz-3.txt"


def test_half_an_emoji_does_not_stop_a_hand_in():
    assert read(to_file(HandIn("Ana \ud83d", "", ())))[0].name == "Ana ?"


RESAVED = {
    "spaces": " ".join(TEXT),
    "mail": "Hi!\r\n> " + "\r\n> ".join(textwrap.wrap(TEXT, 31)) + "\r\nSent from my phone",
    "csv": f'time,work\n"9:15","{TEXT}",done',
    "smart": "“" + TEXT.replace("-", "–").replace(" ", "\u00a0\u200b") + "”",
    "page": "<p>" + "<br />&nbsp;".join(html.escape(TEXT).replace("+", "&#43;").split()) + "</p>",
    "page in capitals": "<HTML><DIV>" + "<BR>".join(TEXT.split()) + "</DIV></HTML>",
    "page from Word": "<!--[if gte mso 9]--><![endif]><O:P></O:P>".join(TEXT.split()),
    "page with long styles": f'</span><span style="{"font-size: 11pt; " * 60}">'.join(TEXT.split()),
    "mail with a stray bracket": f"I got <Half of it\n{TEXT}\n> Send it again",
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.replace(" ", "\u202f").encode("utf-16"),
    "utf-16 with no mark": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "windows": TEXT.encode("cp1252"),
}


@pytest.mark.parametrize("way", RESAVED)
def test_it_survives_being_pasted_and_saved_again(way):
    assert read(RESAVED[way]) == [WORK]


def test_each_one_in_a_text_is_found_and_a_broken_one_is_never_passed_over():
    other = HandIn("Beto", "", ())
    assert read(f"Mine: {TEXT} and my brother's: {to_text(other)}") == [WORK, other]
    cut, whole = read_each(TEXT[:500] + TEXT)
    assert (cut.key, whole) == ("hand_in.cut_short", WORK)
    assert outcome(TEXT[:500] + TEXT) == "cut_short"


def test_wherever_it_is_cut_it_says_so():
    first, last = TEXT.index(" v3"), TEXT.index(" END-OF")
    assert {outcome(TEXT[:end]) for end in range(first, last)} == {"cut_short"}


@pytest.mark.parametrize("seed", [*range(4), *map(slow, range(4, 20))])
def test_a_damaged_file_is_refused_or_read_exactly(seed):
    rng, refused = Random(seed), 0
    for _ in range(200):
        content = bytearray(to_file(WORK))
        for _ in range(rng.choice([1, 1, 5])):
            place = rng.randrange(rng.choice([80, len(content)]))
            content[place : place + rng.choice([0, 1, 40])] = rng.randbytes(rng.choice([0, 1, 1, 9]))
        found = outcome(bytes(content))
        assert found == [WORK] or isinstance(found, str)
        refused += found == "damaged"
    assert refused > 50


@seeded
@given(st.sampled_from(list(COLUMNS)), values | st.lists(values, min_size=1, max_size=1))
def test_whatever_is_inside_only_a_records_own_types_come_out(column, value):
    found = outcome(wrapped(COLUMNS | {column: value}))
    if found != "damaged":
        ((name, period, (record,)),) = [(work.name, work.period, work.records) for work in found]
        fields = name, period, record.id, record.at, record.type, record.data
        assert list(map(type, fields)) == [str, str, str, int, str, dict]


def holding(data):
    return wrapped(json.dumps(COLUMNS).replace("{}", f'{{"x": {data}}}').encode())


REFUSED = {
    "empty": (b"", "not_a_hand_in"),
    "a picture": (b"\x89PNG" + Random(1).randbytes(9999), "not_a_hand_in"),
    "a missing middle": (TEXT[:300] + TEXT[400:], "damaged"),
    "version 4": (wrapped(b"anything", 4), "newer"),
    "version 0": (wrapped(COLUMNS, 0), "damaged"),
    "a list": (wrapped([]), "damaged"),
    "no such time": (wrapped(COLUMNS | {"steps": [10**30]}), "damaged"),
    "not a number": (holding("NaN"), "damaged"),
    "infinity": (holding("1e999"), "damaged"),
    "a long number": (holding("9" * 9999), "damaged"),
    "a surrogate": (holding('"\\ud800"'), "damaged"),
    "17 deep": (holding("[" * 14 + "]" * 14), "too_large"),
    "never closed": (holding("[" * 100_000), "too_large"),
    "many lists": (holding("[" + "[]," * plain_json.MOST_CONTAINERS + "0]"), "too_large"),
    "many records": (wrapped(COLUMNS | {"steps": [1] * (hand_in.MOST_RECORDS + 1)}), "too_large"),
    "many hand-ins": (wrapped(COLUMNS) * (hand_in.MOST_HAND_INS + 1), "too_large"),
    "a big file": (TEXT + " " * hand_in.MOST_BYTES, "too_large"),
}


@pytest.mark.parametrize("what", REFUSED)
def test_a_refusal_gives_its_reason(what):
    content, reason = REFUSED[what]
    assert outcome(content) == reason


def test_the_limit_on_nesting_counts_no_bracket_in_a_string():
    assert read(holding("[" * 13 + json.dumps('\\"[' * 99) + "]" * 13))


def test_a_bomb_is_refused_before_it_is_inflated():
    bomb = wrapped(b" " * (12 * hand_in.MOST_INFLATED))
    tracemalloc.start()
    found = outcome(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == "too_large" and peak < 4 * hand_in.MOST_INFLATED


def test_many_small_bombs_share_one_allowance():
    found = read_each(holding(json.dumps("a" * 7 * 2**20)) * 9)
    assert [getattr(each, "key", "read") for each in found] == ["read"] * 4 + ["hand_in.too_large"] * 5


def test_work_too_large_to_be_read_is_not_written():
    with pytest.raises(Refusal, match="too large"):
        to_text(HandIn("Ana", "", WORK.records[:1] * (hand_in.MOST_RECORDS + 1)))


def test_two_assignments_files_have_different_names():
    assert file_name(replace(WORK, title="Día 6 · Me gusta")) == "cards-lesson-Ana-Muñoz-3-Día-6-Me-gusta.txt"
