"""Ways to damage good input. Those that go beneath a checksum reach the code behind it."""

import io
import re
import zipfile
from dataclasses import replace

from tests.teacher.classroom import zipped

PIECES = [
    *"0 1 -1 10 99 99999999999 1e999 ² ٣ ½ ß İ ﬃ ñ é".split(),
    *"´ ' \" , ; | . .. - = + ( ) [ ] { } {x} ** < > & ? / \\".split(),
    *"♠ ♥️ 🂡 🃏 🔟 a as de y el la to low joker sep=; &amp; <b> #N/A".split(),
    *" \t\n\r\0\x1b\x85\xa0\u0301\u200b\u2028\u202e\ufeff\uffff",
]
VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 7, 99, 10**18, 1.5),
    *([], {}, [[]], [1], [-1, 99], ["a"], [None], {"a": 1}),
    *("", " ", "x", "{x}", "a.b", "♠", "5♥", "Joker", "Joker Joker Joker", "4♥ 5♥ 6♥", "5♥ " * 20, "x" * 500),
    *("loba", "hola", "draw", "stop", "meld", "add 5♥ to 9", "discard Joker", "yes", "0", "-1", "9" * 5000),
]


def text(good, rng):
    """It takes bytes too."""
    pieces = PIECES if isinstance(good, str) else [*map(str.encode, PIECES), rng.randbytes(2)]
    for _ in range(rng.choice((1, 1, 1, 2, 3, 8))):
        start = rng.randint(0, len(good))
        end, other = start + rng.choice((0, 0, 1, 1, 2, 5, 40)), rng.randint(0, len(good))
        new = [good[:0], good[start:end] * 2, good[start:end].swapcase(), good[other : other + 6]]
        good = good[:start] + rng.choice(rng.choice((new, pieces))) + good[end:]
    return good


def in_place(good, rng):
    """A few bytes overwritten, since a binary file does not survive a change of length."""
    content = bytearray(good)
    used = [place for place, byte in enumerate(good) if byte not in (0, 255)]
    for place in rng.choices(used, k=rng.choice((1, 1, 2, 8))):
        content[place] = rng.choice((0, 1, 255, rng.randrange(256)))
    return bytes(content)


def one_of(records, rng):
    """The records, with one of them not as the kit wrote it. Each type is as likely as another."""
    chosen = rng.choice(sorted({record.type for record in records}))
    record = rng.choice([each for each in records if each.type == chosen])
    edited = data(record.data, rng)
    edited = replace(record, data=edited if isinstance(edited, dict) else {})
    return [edited if each is record else each for each in records]


def words(good, others, rng):
    """Whole words swapped for those of other good input, which is how a person goes wrong."""
    found = good.split()
    for _ in range(rng.randint(0, 2)):
        place = rng.randint(0, len(found))
        found[place : place + rng.randint(0, 1)] = rng.choice(others).split()[rng.randint(0, 3) :][:2]
    return text(" ".join(found), rng) if rng.random() < 0.5 else " ".join(found)


def data(good, rng):
    """A copy of some JSON with one value changed or left out."""
    if isinstance(good, dict) and good and rng.random() < 0.95:
        name = rng.choice([*good, *[name for name in good if isinstance(good[name], dict | list)] * 8])
        rest = {other: value for other, value in good.items() if other != name}
        return rest if rng.random() < 0.15 else good | {name: data(good[name], rng)}
    if isinstance(good, list) and good and rng.random() < 0.8:
        place = rng.randrange(len(good))
        return [*good[:place], *[data(good[place], rng)] * rng.choice((0, 1, 1, 2)), *good[place + 1 :]]
    if isinstance(good, str) and rng.random() < 0.4:
        return " ".join(rng.choices(good.split() or [""], k=rng.randint(0, 6)))
    return rng.choice(VALUES)


def inside_workbook(good, rng):
    """A sound zip with one attribute or value of its XML changed."""
    with zipfile.ZipFile(io.BytesIO(good)) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    likely = [*["xl/worksheets/sheet1.xml", "content.xml"] * 12, *["xl/workbook.xml"] * 3]
    name = rng.choice([*members, *(each for each in likely if each in members)])
    spot = rng.choice(list(re.finditer(r'(?<==")[^"]*|(?<=>)[^<>]+|^[^<]+', members[name])))
    new = rng.choice([*"b d e f n s str inlineStr 0 1 7 -1 99999 A1 XFD9 A19999 hidden".split(), "", *PIECES])
    members[name] = members[name][: spot.start()] + new + members[name][spot.end() :]
    return zipped(members)
