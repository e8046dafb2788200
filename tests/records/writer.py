"""A kernel in small: saves records without end, and prints the id of each one that it is told is saved."""

import itertools
import os
import sys
from pathlib import Path

from cards_lesson.records.local import LocalStore
from cards_lesson.records.record import Record


class Hasty(LocalStore):
    """The mutant: it says "saved" and only then commits."""

    def append(self, student, records, done):
        done(None)
        super().append(student, records, lambda _: None)


def write(folder, name, kind, count=None):
    store = {"real": LocalStore, "hasty": Hasty}[kind](Path(folder), patience=60)
    for n in range(int(count)) if count else itertools.count():
        record = Record(f"{name}-{n}", n, "answer", {"answer": "5♦ 5♥ 5♣" * (n % 40)})
        store.append(
            "ana", [record], lambda problem, id=record.id: problem or os.write(1, f"{id}\n".encode())
        )


if __name__ == "__main__":
    write(*sys.argv[1:])
