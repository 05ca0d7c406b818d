"""A document's text cut into running text and loose labels, and the way back to its pages."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

import regex

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import enclosing
from ocr_assets.model.rows import EntityRow, RegionRow, WordRow, box_of, box_row

_BETWEEN_REGIONS = "\n\n"
# Mostly names and no full stop: `Barack Obama visited Paris`, `Elezioni in Spagna: vince Zapatero`.
_HEADLINE = regex.compile(r"(?:\p{L}{2,} ?[,:]? ){2,}\p{Ll}{4,}(?: \p{Lu}\p{Ll}+){1,3}")
_SENTENCE_END = regex.compile(r"[.!?…][\s\"”“»)]*$")


class Mention(NamedTuple):
    start: int
    end: int
    label: str
    value: str | None = None
    currency: str | None = None


class Passage(NamedTuple):
    start: int
    text: str
    is_prose: bool
    """Sentences, as opposed to a heading, a label, a cell or a line of an address."""


class Passages:
    """Offsets count through `text`, in which only a line break parts two passages."""

    def __init__(self, document: Document) -> None:
        self.language = document.language
        self._regions = document.rows["flattened_regions"]
        self._document = document
        self._word_starts: dict[int, list[int]] = {}
        self.all: list[Passage] = []
        self._region_starts: list[int] = []
        texts, start = [], 0
        for region in self._regions:
            self._region_starts.append(start)
            pieces = list(self._pieces(region))
            for text, is_prose in pieces:
                self.all.append(Passage(start, text, is_prose))
                start += len(text) + 1
            texts.append("\n".join(text for text, _ in pieces))
            start = self._region_starts[-1] + len(texts[-1]) + len(_BETWEEN_REGIONS)
        self.text = _BETWEEN_REGIONS.join(texts)

    def _words_around(self, region: RegionRow) -> list[WordRow]:
        page = self._document.rows["ocr_text"][self._document.index_of(region["page"])]
        return page["words"]

    def _pieces(self, region: RegionRow) -> Iterator[tuple[str, bool]]:
        """Rows of prose run on into the next row; other rows are cut at each wide gap."""
        words, indexes = self._words_around(region), iter(region["word_indexes"])
        running: list[str] = []
        for row in map(str.split, region["text"].split("\n")):
            lines = [words[next(indexes)]["line"] for _ in row]
            if is_prose_row(row):
                running += row
                continue
            if running and row and (row[0].islower() or row[-1].endswith(".")):
                running, row, lines = running + row, [], []
            if running:
                yield " ".join(running), True
                running = []
            for _, cell in groupby(zip(lines, row, strict=True), key=lambda pair: pair[0]):
                yield " ".join(word for _, word in cell), False
        if running:
            yield " ".join(running), True

    def at(self, offset: int) -> Passage:
        return self.all[bisect_right(self.all, offset, key=lambda each: each.start) - 1]

    def row(self, mention: Mention) -> EntityRow:
        """The mention as a row of `entities`."""
        index = bisect_right(self._region_starts, mention.start) - 1
        region, starts = self._regions[index], self._starts_of_words(index)
        first, end = bisect_right(starts, mention.start) - 1, bisect_left(starts, mention.end)
        on_page = self._words_around(region)
        words = [on_page[each] for each in region["word_indexes"][first:end]]
        box = enclosing(map(box_of, words))
        text = " ".join(self.text[mention.start : mention.end].split())
        return {
            "page": region["page"],
            "region": region["region"],
            "label": mention.label,
            "text": text,
            "value": mention.value,
            "currency": mention.currency,
            **box_row(box),
        }

    def _starts_of_words(self, index: int) -> list[int]:
        if index not in self._word_starts:
            lengths = (len(word) + 1 for word in self._regions[index]["text"].split())
            self._word_starts[index] = list(accumulate(lengths, initial=self._region_starts[index]))
        return self._word_starts[index]


def is_prose_row(words: list[str]) -> bool:
    small = sum(word.islower() and word[0].isalpha() and len(word) > 1 for word in words)
    if small in (1, 2):
        text = " ".join(words)
        is_sentence = len(words) > 2 and bool(_SENTENCE_END.search(text))
        return (
            is_sentence
            or bool(_HEADLINE.fullmatch(text))
            or (small == 2 and not regex.search(r"[\d:]", text))
        )
    return small > 2
