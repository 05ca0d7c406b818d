"""What every kind of holder offers, and the limits on what is taken out of one."""

import zipfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ocr_assets.errors import DocumentError

MAX_DEPTH = 8
MAX_MEMBERS = 10_000
"""In one holder. With the holders inside it, a large file may give one for so many bytes:"""
_BYTES_A_MEMBER = 4096
MAX_RATIO = 100
"""How many times its own size a file may unpack to, within the next two sizes."""
ALWAYS_ALLOWED, NEVER_EXCEEDED = 2**28, 2**32
TOO_MANY = f"It holds more files than the limit of {MAX_MEMBERS:,}. Split it."
BLOCK = 2**22


class Member(NamedTuple):
    name: str
    """As the holder gives it, so not to be trusted."""
    blocks: Callable[[], Iterable[bytes]]
    """Raises DocumentError if they cannot be had."""
    size: int = 0
    """What the holder claims, if anything."""
    may_be_logo: bool = False

    @classmethod
    def of(cls, name: str, content: bytes, *, may_be_logo: bool = False) -> "Member":
        return cls(name, lambda: [content], len(content), may_be_logo)

    @classmethod
    def unreadable(cls, name: str, reason: str) -> "Member":
        def refuse() -> Iterable[bytes]:
            raise DocumentError(reason)

        return cls(name, refuse)


def write_empty_archive(target: Path, left: Sequence[int]) -> None:
    zipfile.ZipFile(target, "w").close()


class Contents(NamedTuple):
    members: Sequence[Member]
    write_remainder: Callable[[Path, Sequence[int]], None] = write_empty_archive
    """Writes the holder without its members, but for those at these indexes."""


class Allowance(NamedTuple):
    """What may still be taken out of a file from the inbox, and out of the holders inside it."""

    total_size: int
    size: int
    members: int = MAX_MEMBERS

    @classmethod
    def of(cls, file_size: int) -> "Allowance":
        size = min(max(MAX_RATIO * file_size, ALWAYS_ALLOWED), NEVER_EXCEEDED)
        return cls(size, size, max(MAX_MEMBERS, file_size // _BYTES_A_MEMBER))

    def less(self, members: int, size: int) -> "Allowance":
        return Allowance(self.total_size, self.size - size, self.members - members)

    def check(self, members: int, size: int) -> None:
        if members > MAX_MEMBERS:
            raise DocumentError(TOO_MANY)
        if members > max(self.members, 0):
            raise DocumentError(
                "The file that it came in has given as many files as its limit allows. "
                "Send this one by itself."
            )
        if size > self.size:
            raise DocumentError(
                f"It unpacks to more than the limit of {self.total_size >> 20:,} MiB for a file of "
                "its size. Unpack it yourself."
            )


def check_depth(depth: int) -> None:
    """Of a holder. A file in the inbox has depth 0."""
    if depth >= MAX_DEPTH:
        raise DocumentError(
            f"Its files lie deeper than the limit of {MAX_DEPTH} mails or archives inside each "
            "other. Unpack it yourself."
        )
