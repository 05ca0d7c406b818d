"""The part of a document that tells its class, so that a long one costs no more than a short."""

import re
import unicodedata
from functools import cached_property, lru_cache

from ocr_assets.model.document import Document
from ocr_assets.model.page import Page
from ocr_assets.model.rows import EntityRow
from ocr_assets.text.folding import as_letters, fold

# In characters. The end is read too, as that is where letters close and invoices add up.
_OPENING, _ENDING = 4000, 800
_MAX_WORDS = 800
_HEAD_SHARE, _HEAD_LINES, _MAX_TITLE = 0.3, 8, 6

_LETTER = re.compile(r"[^\W\d_]")
_BROKEN_WORD = re.compile(r"-\n(?=[a-z])|\xad")
_DIGIT_FOR_LETTER = re.compile(r"[01](?:(?<=[a-z].)(?!\d)|(?<!\d.)(?=[a-z]{2}))")
# Chinese and Japanese have no spaces, so each of their characters is a token.
_TOKEN = re.compile(r"[^\W\d_\u3040-\u9fff]+|\d+|[:\u3040-\u9fff]")


def tokens_of(text: str) -> list[str]:
    """Words, numbers and colons, without case, accents or OCR's 0 for o and 1 for l."""
    plain = fold(_BROKEN_WORD.sub("", unicodedata.normalize("NFKC", text)))
    return _TOKEN.findall(_DIGIT_FOR_LETTER.sub(lambda digit: as_letters(digit[0]), plain))


_tokens_of_line = lru_cache(maxsize=2000)(tokens_of)


class Excerpt:
    def __init__(self, document: Document) -> None:
        self._document = document
        with_text = sorted({region["page"] for region in document.rows["flattened_regions"]})
        ends = with_text[:2] + with_text[2:][-1:]
        self._ends = [document.rows["ocr_text"][document.index_of(number)] for number in ends]
        self.page_count = len(with_text)
        """Of the pages with text. Without any, the properties mean nothing."""

    @cached_property
    def page(self) -> Page:
        """The first page with text."""
        return Page.from_row(self._ends[0] | {"words": self._ends[0]["words"][:_MAX_WORDS]})

    @cached_property
    def text(self) -> str:
        """In reading order."""
        return _shortened(self._document.text)

    @cached_property
    def rows(self) -> str:
        """Row by row, which keeps a key beside its amount."""
        return _shortened("\n".join(page["text"] for page in self._ends))

    @cached_property
    def tokens(self) -> list[str]:
        return tokens_of(self.text)

    @cached_property
    def short_lines(self) -> dict[int, list[str]]:
        """The tokens of each line that may be a heading, by its place on the page."""
        lines = enumerate(self.page.lines)
        texts = ((at, line.text) for at, line in lines if len(line.words) <= _MAX_TITLE)
        return {at: _tokens_of_line(text) for at, text in texts if _LETTER.search(text)}

    @cached_property
    def titles(self) -> list[list[str]]:
        """The short lines near the top."""
        lines = self.page.lines
        top, bottom = lines[0].box.y0, lines[-1].box.y1
        limit = top + _HEAD_SHARE * (bottom - top)
        return [
            tokens
            for at, tokens in self.short_lines.items()
            if at < _HEAD_LINES or lines[at].box.y0 < limit
        ]

    @cached_property
    def entities(self) -> list[EntityRow]:
        """Those of the first page with text, and of the last."""
        ends = self._ends[0]["page"], self._ends[-1]["page"]
        return [row for row in self._document.rows["entities"] if row["page"] in ends]


def _shortened(text: str) -> str:
    if len(text) <= _OPENING + _ENDING:
        return text
    return f"{text[:_OPENING]}\n{text[-_ENDING:]}"
