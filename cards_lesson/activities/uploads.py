"""Files that the page sends in pieces, because a widget's message vanishes silently above about 10 MB."""

from binascii import a2b_base64
from typing import Any, NamedTuple

# static/files.js stops sending just past these, so a huge file is refused quickly.
MOST_BYTES = 64 * 2**20
MOST_FILES = 5000


class Upload(NamedTuple):
    """`content` is None if the file could not be read, or came past the limits."""

    name: str
    content: bytes | None


class Uploads:
    def __init__(self) -> None:
        self._files: list[tuple[str, int, bytearray]] = []
        self._bytes = 0

    def receive(self, sent: dict[str, Any]) -> None:
        """A file's first piece comes with its `name` and `size`."""
        if (
            isinstance(sent.get("name"), str)
            and isinstance(sent.get("size"), int)
            and len(self._files) <= MOST_FILES
        ):
            self._files.append(
                (sent["name"][:300], sent["size"] if len(self._files) < MOST_FILES else -1, bytearray())
            )
        try:
            piece = a2b_base64(sent["piece"])
        except (ValueError, TypeError):
            return
        self._bytes += len(piece)
        if self._files and self._bytes <= MOST_BYTES:
            self._files[-1][2].extend(piece)

    def files(self) -> tuple[Upload, ...]:
        return tuple(
            Upload(name, bytes(got) if len(got) == size else None) for name, size, got in self._files
        )
