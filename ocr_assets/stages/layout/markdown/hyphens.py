"""Join a row to the next, and undo the hyphen that only the end of the line put there."""

import re
from collections.abc import Iterable
from functools import cached_property

from ocr_assets.text.dictionary import is_in_dictionary
from ocr_assets.text.vocabulary import word_list

_HYPHENS = ("-", "‐", "\xad", "¬")
_BROKEN = re.compile(r"((?:\w+-)?)([^\W\d_]+).$")
_REST = re.compile(r"([^\W\d_]+)(-?)")
_ROW_END = re.compile(r"(?<=[^\W\d_]{2}-) (?=[^\W\d_])")
_ADDRESS = re.compile(r"://|^www\.|^doi:")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_ENGLISH = frozenset(("the", "and", "of", "with", "that"))
_HYPHENATED = ("well", "self", "cross", "ill")  # The dictionary has their misspellings too.
_UNSPACED = re.compile("[\u2e80-\u9fff\uff00-\uffef]")


class Joiner:
    """The document's own spelling decides about a hyphen, and else, in English, a dictionary."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = texts

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall("\n".join(self._texts).lower()))

    def ending(self, row: str, following: str) -> str:
        """The row as it stands before the following one in a line: mostly with a space."""
        last, first = row[row.rfind(" ") + 1 :][-80:], following.partition(" ")[0]
        if _UNSPACED.match(last[-1:]) and _UNSPACED.match(first):
            return row
        if _ADDRESS.search(last) and last[-1] in "/-_.=" and re.match(r"[a-z\d].*[./]\w", first):
            return row
        if len(last) < 2 or not last.endswith((*_HYPHENS, "–", "—", "/")):
            return row + " "
        broken, rest = _BROKEN.search(last), _REST.match(first)
        if not (broken and rest and last.endswith(_HYPHENS)):
            return row
        if first in word_list("conjunctions") and (broken[2] + first).lower() not in self._words:
            return row + " "
        return row if self._is_compound(broken[2], rest[1], broken[1] + rest[2]) else row[:-1]

    def mended(self, text: str) -> str:
        """For a cell, whose rows are joined by spaces already."""
        rows = _ROW_END.split(text)
        return "".join(map(self.ending, rows, rows[1:])) + rows[-1]

    def _is_compound(self, start: str, end: str, other_hyphens: str) -> bool:
        if end[0].isupper() != (start.isupper() and len(start) > 1):
            return True
        whole, start, end = start + end, start.lower(), end.lower()
        if start + end in self._words:
            return False
        if f"{start}-{end}" in self._words:
            return True
        if start in _HYPHENATED and len(end) > 4 and self._is_word(end):
            return True
        if self._is_word(whole) or self._is_word(whole.lower()):
            return False
        is_long = min(len(start), len(end)) > 2 or bool(other_hyphens)
        return is_long and self._is_word(start) and self._is_word(end)

    def _is_word(self, text: str) -> bool:
        return len(_ENGLISH & self._words) > 1 and is_in_dictionary(text, "en")
