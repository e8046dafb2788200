"""The stored record of which edition of each lesson a work folder was given."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

NAME = ".cards-lesson.json"
VERSION = 1


class NewerManifest(Exception):
    """A later release wrote this manifest, in a format that this one does not know."""


@dataclass(frozen=True)
class Fingerprint:
    """`content` tells whether someone edited a lesson, and `file` whether the kit's own changed at all."""

    content: str
    file: str


def fingerprint(name: str, data: bytes) -> Fingerprint:
    """Fingerprint a file. A notebook that cannot be read raises ValueError."""
    content = _cells(data) if name.endswith(".ipynb") else data
    return Fingerprint(hashlib.sha256(content).hexdigest(), hashlib.sha256(data).hexdigest())


def _cells(notebook: bytes) -> bytes:
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(notebook)["cells"]]
    except (KeyError, TypeError) as error:
        raise ValueError("not a notebook") from error
    # Running the last cell in JupyterLab adds an empty one, which is no edit.
    return json.dumps([(kind, source) for kind, source in cells if source.strip()]).encode("ascii")


def parse(data: bytes) -> dict[str, Fingerprint]:
    """The editions on record. A damaged manifest vouches for nothing, so nothing is overwritten."""
    try:
        stored = json.loads(data)
        if stored["version"] > VERSION:
            raise NewerManifest
        return {name: Fingerprint(entry["content"], entry["file"]) for name, entry in stored["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        return {}


def serialize(editions: Mapping[str, Fingerprint]) -> bytes:
    stored = {"version": VERSION, "files": {name: asdict(editions[name]) for name in sorted(editions)}}
    return (json.dumps(stored, indent=1) + "\n").encode("utf-8")
