"""Name each document's output after its file, so that no two meet and none leaves the folder."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PurePosixPath

_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f/\\:*?"<>|\u202a-\u202e\u2066-\u2069]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LIKE_A_PIECE = re.compile(r".*\.(page|part)-\d+", re.IGNORECASE)
_MAX_BYTES = 160
_SHORT_ID = 8


def safe_stem(path: str) -> str:
    return safe_name(PurePosixPath(path).stem)


def safe_name(name: str) -> str:
    stem = _UNSAFE.sub("_", name)
    stem = stem.encode(errors="replace")[:_MAX_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if not stem or _DEVICE.match(stem) else stem


def output_names(documents: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From each `doc_id` and path in the order of arrival, so that a newcomer renames no other."""
    names: dict[str, str] = {}
    taken = set()
    for doc_id, path in documents:
        stem = safe_stem(path)
        choices = (stem, f"{stem}~{doc_id[:_SHORT_ID]}", f"{stem}~{doc_id}")
        names[doc_id] = next(
            (
                name
                for name in choices
                if not (_key(name) in taken or _LIKE_A_PIECE.fullmatch(name))
            ),
            f"{doc_id}~{len(names)}",
        )
        taken.add(_key(names[doc_id]))
    return names


def _key(name: str) -> str:
    """Some file systems tell neither case nor composed accents apart."""
    return unicodedata.normalize("NFD", name).casefold()
