"""Pyodide, the Python that runs in a browser: pinned, checked, and kept for the next build."""

import base64
import hashlib
import io
import ssl
import tarfile
import urllib.request
from contextlib import suppress
from http.client import HTTPException

import certifi
import platformdirs

from cards_lesson.server.atomic import write_atomically
from cards_lesson.server.failure import Failure

VERSION = "0.29.5"
# As `npm view pyodide@VERSION dist.integrity` prints it.
INTEGRITY = "sha512-TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
NEEDED = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")

_ARCHIVE = f"pyodide-{VERSION}.tgz"
_MOST_BYTES = 30_000_000
_PATIENCE_SECONDS = 60


def files(registry: str) -> dict[str, bytes]:
    """The files that start Pyodide, by name."""
    with tarfile.open(fileobj=io.BytesIO(_archive(registry))) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in NEEDED}
        return {name: member.read() for name, member in members.items() if member}


def integrity(data: bytes) -> str:
    """A checksum in the form that both npm and a browser's `fetch` use."""
    return "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode("ascii")


def _archive(registry: str) -> bytes:
    kept = platformdirs.user_cache_path("cards-lesson", appauthor=False) / _ARCHIVE
    with suppress(OSError):
        if integrity(data := kept.read_bytes()) == INTEGRITY:
            return data
    print(f"Downloading Pyodide {VERSION}, the Python that runs in a browser. Later builds reuse it.")
    address = f"{registry.rstrip('/')}/pyodide/-/{_ARCHIVE}"
    data = _download(address)
    if integrity(data) != INTEGRITY:
        raise Failure(
            f"What came from {address} is not Pyodide {VERSION}: its checksum is wrong. "
            "A school's filter or a sign-in page may have answered. Try again on another network."
        )
    # With nowhere to keep it, the next build only has to download it again.
    with suppress(OSError):
        write_atomically(kept, data)
    return data


def _download(address: str) -> bytes:
    trusted = ssl.create_default_context()
    # The Python of python.org trusts nobody on macOS until a script of its own has been run.
    trusted.load_verify_locations(certifi.where())
    try:
        with urllib.request.urlopen(address, timeout=_PATIENCE_SECONDS, context=trusted) as answer:
            return bytes(answer.read(_MOST_BYTES))
    except (OSError, HTTPException, ValueError) as error:
        raise Failure(
            f"Could not download {address} ({getattr(error, 'reason', error)}). "
            "Connect to the internet and try again, or name another npm registry with --registry."
        ) from error
