"""A document as a stage is given it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, TypedDict, cast

from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.model.page import Page, Region
from ocr_assets.model.rows import (
    CellRow,
    ClassRow,
    EntityRow,
    FieldRow,
    ImageRow,
    LanguageRow,
    PageRow,
    PairRow,
    PartRow,
    RegionRow,
)

REGION_BREAK = "\n\n"
"""What stands between two regions in a document's text."""
_END_CHARACTERS = 500_000
_ALWAYS_WHOLE = 100  # In pages.


class Inputs(TypedDict, total=False):
    """A stage gets the tables that it names."""

    raw_images: Sequence[ImageRow]
    ocr_text: Sequence[PageRow]
    flattened_regions: Sequence[RegionRow]
    table_cells: Sequence[CellRow]
    form_pairs: Sequence[PairRow]
    language_tags: Sequence[LanguageRow]
    entities: Sequence[EntityRow]
    classified_docs: Sequence[ClassRow]
    parts: Sequence[PartRow]
    fields: Sequence[FieldRow]


@dataclass
class Document:
    """One document's rows in a stage's input tables. Each property needs the table it names."""

    doc_id: str
    rows: Inputs
    original: Path | None = None
    """The file itself, for a stage that `reads_original`."""
    corrections: str | None = None
    """What its stage's `corrections` give for it."""
    first_page: int = 1
    part: int = 0
    """Which of its file's documents it is, for a stage that works `part_by_part`."""
    is_cut: bool = False
    """Whether it was cut out of its file."""

    def index_of(self, page: int) -> int:
        """Its place among the rows of `ocr_text`."""
        return page - self.first_page

    @cached_property
    def pages(self) -> list[Page]:
        """From `ocr_text`."""
        return list(self.each_page())

    def each_page(self) -> Iterator[Page]:
        """For a stage that need not hold all of `pages`, which take 400 bytes a word."""
        return map(Page.from_row, self.rows["ocr_text"])

    def abridged(self) -> "Document":
        """Itself, or if it is very long, a copy whose pages are blank but for those at its ends."""
        pages = self.rows["ocr_text"]
        if len(pages) <= _ALWAYS_WHOLE:
            return self
        ends = list(accumulate(len(page["text"] or "") for page in pages))
        middle = {
            self.first_page + index
            for index, (start, end) in enumerate(pairwise(ends), 1)
            if start >= _END_CHARACTERS and ends[-1] - end >= _END_CHARACTERS
        }
        if not middle:
            return self
        rows: dict[str, Any] = {
            table: [row for row in of_table if row.get("page") not in middle]
            for table, of_table in cast(dict[str, Any], self.rows).items()
            if table != "ocr_text"
        }
        blank = dict.fromkeys(PageRow.__annotations__) | {"text": ""}
        rows["ocr_text"] = [
            blank | {"page": number} if number in middle else pages[index]
            for index, number in enumerate(range(self.first_page, self.first_page + len(pages)))
        ]
        return replace(self, rows=cast(Inputs, rows))

    @cached_property
    def regions(self) -> list[Region]:
        """From `flattened_regions` and `ocr_text`, in reading order."""
        regions = []
        for row in self.rows["flattened_regions"]:
            page = self.pages[self.index_of(row["page"])]
            words = [page.words[index] for index in row["word_indexes"]]
            regions.append(Region(page, row["region"], row["text"], words, page.box(row)))
        return regions

    @cached_property
    def text(self) -> str:
        """From `flattened_regions`, in reading order."""
        texts = (row["text"] for row in self.rows["flattened_regions"])
        return REGION_BREAK.join(filter(None, texts))  # A figure may have none.

    @cached_property
    def e_invoice(self) -> EInvoice | None:
        """From `ocr_text`."""
        stored = self.rows["ocr_text"][0].get("e_invoice") if self.rows["ocr_text"] else None
        return EInvoice.model_validate_json(stored) if stored else None

    @property
    def language(self) -> str:
        """From `language_tags`."""
        return self.rows["language_tags"][0]["language"]

    @property
    def label(self) -> str:
        """From `classified_docs`."""
        return self.rows["classified_docs"][0]["label"]
