"""A stored document as the formats see it: page by page, so that a long one fits in memory."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, cast

import polars as pl
from PIL import Image

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Page
from ocr_assets.model.rows import CellRow, PageRow, PairRow, RegionRow
from ocr_assets.settings import Settings
from ocr_assets.stages.reading.pages import open_original
from ocr_assets.stages.reading.pictures import page_picture
from ocr_assets.stages.reading.source import Source

OUT_OF_DATE = "It has not been through every stage. Run `ocr-assets run` first."
_BLANK_SIZE = (595, 842)

Outputs = Iterator[tuple[str, Iterator[bytes] | list[bytes]]]
"""For each file, what follows the document's name, and its content in parts."""


@dataclass(frozen=True)
class LaidOutPage:
    page: Page
    regions: Sequence[RegionRow]
    cells: Sequence[CellRow]
    pairs: Sequence[PairRow]

    @property
    def tables(self) -> dict[int, list[CellRow]]:
        """The cells, by `table_index`."""
        tables = defaultdict(list)
        for cell in self.cells:
            tables[cell["table_index"]].append(cell)
        return tables

    @cached_property
    def _line_of_word(self) -> list[int]:
        return [number for number, line in enumerate(self.page.lines) for _ in line.words]

    def lines_of(self, region: RegionRow) -> list[list[int]]:
        """Each line is a list of indexes into the page's words."""
        runs = groupby(region["word_indexes"], self._line_of_word.__getitem__)
        return [list(indexes) for _, indexes in runs]


@dataclass(frozen=True)
class StoredDocument:
    doc_id: str
    frames: Mapping[str, pl.DataFrame]
    """Its rows in the tables that the format reads."""
    settings: Settings
    fetch_original: Callable[[str], Path]

    @property
    def page_count(self) -> int:
        return len(self.frames["ocr_text"])

    def pages(self) -> Iterator[LaidOutPage]:
        layouts = [
            self.frames[table].partition_by("page", as_dict=True) if table in self.frames else {}
            for table in ("flattened_regions", "table_cells", "form_pairs")
        ]
        for row in self.frames["ocr_text"].iter_rows(named=True, buffer_size=1):
            page, key = Page.from_row(cast(PageRow, row)), (row["page"],)
            regions, cells, pairs = (
                cast(Any, rows[key].to_dicts() if key in rows else []) for rows in layouts
            )
            if "flattened_regions" in self.frames and not _fit(regions, page):
                raise DocumentError(OUT_OF_DATE)
            yield LaidOutPage(page, regions, cells, pairs)

    def page_suffix(self, page: Page) -> str:
        """For the formats that hold one page a file."""
        digits = len(str(self.page_count))
        return f".page-{page.number:0{digits}}" if self.page_count > 1 else ""

    @cached_property
    def original(self) -> Path:
        try:
            return self.fetch_original(self.doc_id)
        except FileNotFoundError:
            raise DocumentError("Its original is missing from the store.") from None

    @cached_property
    def source(self) -> Source:
        return open_original(self.original, self.settings)

    def picture(self, page: Page) -> Image.Image:
        """A page that could not be read stays blank, as it may have hung its reader."""
        return page_picture(self.source, page) if page.method else Image.new("L", _BLANK_SIZE, 255)


def _fit(regions: Sequence[RegionRow], page: Page) -> bool:
    """After new OCR, the regions point at other words until they are computed again."""
    texts = dict(enumerate(word.text for word in page.words))
    return bool(regions) == bool(texts) and all(
        region["text"].split() == list(map(texts.get, region["word_indexes"])) for region in regions
    )
