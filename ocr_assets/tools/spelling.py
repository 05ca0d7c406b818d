"""Match the names and paths that people type with those that exist."""

import os
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path


def spelt_as(name: str, known: Collection[str]) -> str:
    """The known name that differs only in case, spaces or `_`, or else the name itself, tidied."""
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    key = tidy.casefold().replace("_", " ")
    alike = (other for other in known if other.casefold().replace("_", " ") == key)
    return tidy if tidy in known else next(alike, tidy)


def find_file(name: str, folders: Sequence[Path]) -> Path | None:
    """Allow for Windows' backslashes, and for the two ways in which systems store accents."""
    slashed = name.replace("\\", "/")
    spellings = name, unicodedata.normalize("NFC", slashed), unicodedata.normalize("NFD", slashed)
    paths = (folder / os.path.expanduser(spelt) for folder in folders for spelt in spellings)  # noqa: PTH111
    # Unlike Path's, this test does not raise on a name that the system cannot hold.
    return next(filter(os.path.isfile, paths), None)
