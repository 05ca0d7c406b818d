"""A stored document as the formats see it: page by page, so that a long one fits in memory."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, cast

import polars as pl
from PIL import Image

from ocr_assets.errors import DocumentError
from ocr_assets.model.geometry import WordSpan
from ocr_assets.model.page import Page
from ocr_assets.model.rows import CellRow, PageRow, PairRow, RegionRow, Row
from ocr_assets.settings import Settings
from ocr_assets.stages.reading.pages import open_original
from ocr_assets.stages.reading.pictures import page_picture
from ocr_assets.stages.reading.source import Source

OUT_OF_DATE = "It has not been through every stage. Run `ocr-assets run` first."
LAYOUT_TABLES = ("flattened_regions", "table_cells", "form_pairs")
_BLANK_SIZE = (595, 842)

Outputs = Iterator[tuple[str, Iterable[bytes]]]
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

    def texts(self) -> Iterator[tuple[str, Sequence[WordSpan]]]:
        """Each cell, key and value, with what it was made of."""
        yield from ((cell["text"], cell["word_spans"]) for cell in self.cells)
        for pair in self.pairs:
            yield pair["key"], pair["key_word_spans"]
            if pair["checked"] is None:
                yield pair["value"], pair["word_spans"]

    def is_current(self) -> bool:
        """After new OCR or an upgrade, rows point at other words or none until they are redone."""
        words = dict(enumerate(word.text for word in self.page.words))
        for text, spans in self.texts():
            spelt = "".join(words.get(word, " ")[start:end] for word, start, end in spans or ())
            if spans is None or (spans and spelt != "".join(text.split())):
                return False
        return bool(self.regions) == bool(words) and all(
            region["text"].split() == list(map(words.get, region["word_indexes"]))
            for region in self.regions
        )


@dataclass(frozen=True)
class StoredDocument:
    doc_id: str
    frames: Mapping[str, pl.DataFrame]
    """Its rows in the tables that the format reads."""
    settings: Settings
    fetch_original: Callable[[str], Path]

    @property
    def is_whole_file(self) -> bool:
        return True

    @property
    def page_count(self) -> int:
        return len(self.frames["ocr_text"])

    @property
    def fields(self) -> list[Row]:
        """With their corrections, for the formats that hold them."""
        return self.frames["fields"].to_dicts() if "fields" in self.frames else []

    @property
    def repeating_tables(self) -> dict[str, tuple[list[str], pl.DataFrame]]:
        """Each one's columns, and its rows with their corrections."""
        tables = self.frames["rows"].group_by("table_name") if "rows" in self.frames else ()
        return {name: (rows["columns"][0].to_list(), rows) for (name,), rows in tables}

    def pages(self) -> Iterator[LaidOutPage]:
        layouts = [
            self.frames[table].partition_by("page", as_dict=True) if table in self.frames else {}
            for table in LAYOUT_TABLES
        ]
        for row in self.frames["ocr_text"].iter_rows(named=True, buffer_size=1):
            page, key = Page.from_row(cast(PageRow, row)), (row["page"],)
            regions, cells, pairs = (
                cast(Any, rows[key].to_dicts() if key in rows else []) for rows in layouts
            )
            laid_out = LaidOutPage(page, regions, cells, pairs)
            if "flattened_regions" in self.frames and not laid_out.is_current():
                raise DocumentError(OUT_OF_DATE)
            yield laid_out

    def page_suffix(self, page: Page) -> str:
        """For the formats that hold one page a file."""
        digits = len(str(self.page_count))
        return f".page-{page.number:0{digits}}" if self.page_count > 1 else ""

    @cached_property
    def original(self) -> Path:
        return self.fetch_original(self.doc_id)

    @cached_property
    def source(self) -> Source:
        return open_original(self.original, self.settings)

    def picture(self, page: Page) -> Image.Image:
        """A page that could not be read stays blank, as it may have hung its reader."""
        return page_picture(self.source, page) if page.method else Image.new("L", _BLANK_SIZE, 255)
