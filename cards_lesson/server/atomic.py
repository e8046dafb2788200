"""Writing a file whole or not at all."""

import os
import secrets
from pathlib import Path

from cards_lesson.language.messages import Message, Refusal


def write_atomically(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_or_refuse(path: Path, data: bytes) -> None:
    """For a file that a teacher named, and may have open."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise Refusal(Message("gradebook.not_written", file=str(path))) from error
