"""Opens zips, of which XLSX is one, within an allowance that a small file cannot blow up."""

import io
import zipfile
import zlib

from cards_lesson.language.messages import Message, Refusal

MB = 2**20
MOST_FILE_BYTES = 64 * MB
MOST_UNPACKED_BYTES = 256 * MB
MOST_FILES = 5000
DEEPEST_ZIP = 3

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_ENTRY = b"PK\x01\x02"


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Allowance:
    """What is left for one zip and for all the zips inside it."""

    def __init__(self) -> None:
        self._bytes = MOST_UNPACKED_BYTES
        self._files = MOST_FILES

    def open(self, content: bytes) -> zipfile.ZipFile:
        """Refuses from the table of contents alone, before anything is unpacked."""
        too_many = Message("gradebook.zip_many", most=MOST_FILES)
        # Even reading the table is slow when it has a million entries. Stored inner zips count here too.
        if content.count(_ENTRY) > 4 * MOST_FILES:
            raise Refusal(too_many)
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE as error:
            raise Refusal(Message("gradebook.zip_damaged")) from error
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        size = sum(member.file_size for member in members)
        if len(members) > self._files:
            raise Refusal(too_many)
        if size > self._bytes:
            raise Refusal(Message("gradebook.zip_large", most=MOST_UNPACKED_BYTES // MB))
        self._files -= len(members)
        self._bytes -= size
        return archive


def check_file_size(size: int) -> None:
    if size > MOST_FILE_BYTES:
        raise Refusal(Message("gradebook.file_large", most=MOST_FILE_BYTES // MB))


def check_depth(depth: int) -> None:
    if depth > DEEPEST_ZIP:
        raise Refusal(Message("gradebook.zip_deep", most=DEEPEST_ZIP))


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    check_file_size(member.file_size)
    if member.flag_bits & 1:
        raise Refusal(Message("gradebook.zip_locked"))
    # zipfile unpacks the other methods whole, whatever size the table claims.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal(Message("gradebook.zip_damaged"))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE as error:
        raise Refusal(Message("gradebook.zip_damaged")) from error
