"""A document's text cut into running text and loose lines, and the way back to its pages."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ocr_assets.model.document import REGION_BREAK, Document
from ocr_assets.model.geometry import enclosing
from ocr_assets.model.rows import EntityRow, RegionRow, WordRow, box_of, box_row
from ocr_assets.text.annotated import AnnotatedText, Notation
from ocr_assets.text.keywords import KeywordIndex
from ocr_assets.text.offsets import WordOffsets
from ocr_assets.text.prose import is_prose


class Mention(NamedTuple):
    start: int
    end: int
    kind: str
    value: str | None = None
    currency: str | None = None


class Passage(NamedTuple):
    start: int
    text: str
    is_prose: bool
    """Sentences, as opposed to a heading, a key, a cell or a line of an address."""
    region: int
    """Its place among the document's regions."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Passages:
    """Offsets count through `text`, in which only a line break parts two passages."""

    def __init__(self, document: Document, keywords: KeywordIndex, date_order: str) -> None:
        self.document, self.language = document, document.language
        self._regions = document.rows["flattened_regions"]
        self._offsets: list[WordOffsets] = []
        self.all: list[Passage] = []
        texts, start = [], 0
        for index, region in enumerate(self._regions):
            self._offsets.append(WordOffsets(region["text"].split(), start))
            pieces = list(self._pieces(region))
            for text, is_running in pieces:
                self.all.append(Passage(start, text, is_running, index))
                start += len(text) + 1
            texts.append("\n".join(text for text, _ in pieces))
            start += len(REGION_BREAK) - bool(pieces)
        self.text = REGION_BREAK.join(texts)
        self.notation = notation = Notation(self.text, self.language, date_order)
        self.annotated = cache(lambda text: AnnotatedText(text, keywords, notation))

    def _page_words(self, region: RegionRow) -> list[WordRow]:
        return self.document.rows["ocr_text"][self.document.index_of(region["page"])]["words"]

    def _pieces(self, region: RegionRow) -> Iterator[tuple[str, bool]]:
        """Rows of prose run on into the next row; other rows are cut at each wide gap."""
        words, indexes = self._page_words(region), iter(region["word_indexes"])
        running: list[str] = []
        for row in map(str.split, region["text"].split("\n")):
            lines = [words[next(indexes)]["line"] for _ in row]
            if is_prose(row):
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
        return self.all[bisect_right(self.all, offset, key=lambda passage: passage.start) - 1]

    def before(self, offset: int) -> Passage:
        """The one that leads up to an offset: its own, or the last if it starts there."""
        return self.at(max(offset - len(REGION_BREAK) - 1, 0))

    def offset_of(self, page: int, word_index: int) -> int | None:
        """Where a word of a page starts."""
        for region, offsets in zip(self._regions, self._offsets, strict=True):
            if region["page"] == page and word_index in region["word_indexes"]:
                return offsets.starts[region["word_indexes"].index(word_index)]
        return None

    def row(self, mention: Mention) -> EntityRow:
        """The mention as a row of `entities`."""
        index = self.at(mention.start).region
        region, covered = self._regions[index], self._offsets[index].covering(*mention[:2])
        words = self._page_words(region)
        return {
            "page": region["page"],
            "region": region["region"],
            "label": mention.kind,
            "text": " ".join(self.text[mention.start : mention.end].split()),
            "value": mention.value,
            "currency": mention.currency,
            **box_row(enclosing(box_of(words[at]) for at in region["word_indexes"][covered])),
        }
