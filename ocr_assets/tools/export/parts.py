"""Each part of a file as a document of its own: its pages count from 1, and its box is its page."""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, cast

import polars as pl
from PIL import Image

from ocr_assets.model.columns import EDGES
from ocr_assets.model.geometry import Box
from ocr_assets.model.page import Page
from ocr_assets.model.parts import WHOLE_PAGE, Extent, rows_within
from ocr_assets.model.rows import Row
from ocr_assets.tools.export.document import StoredDocument


@dataclass(frozen=True)
class StoredPart(StoredDocument):
    file: StoredDocument
    extent: Extent

    @property
    def is_whole_file(self) -> bool:
        return False

    def picture(self, page: Page) -> Image.Image:
        index = self.extent.first_page + page.number - 2
        row = self.file.frames["ocr_text"].row(index, named=True)
        picture = self.file.picture(Page.from_row(cast(Any, row)))
        edges = zip(self.extent.box, picture.size * 2, strict=True)
        x0, y0, x1, y1 = (round(edge * length) for edge, length in edges)
        return picture.crop((x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)))


def chosen_parts(
    file: StoredDocument, numbers: Collection[int] | None
) -> Iterator[tuple[str, StoredDocument]]:
    """Each with what follows the file's name. Without `numbers`, the file stays whole."""
    if numbers is None or len(parts := file.frames["parts"]) <= 1:
        yield "", file
        return
    digits = len(str(len(parts) - 1))
    for row in parts.filter(pl.col("part").is_in(numbers)).to_dicts():
        number, extent = row["part"], Extent.of(row)
        # Textract's ids are made from it, and must differ between parts.
        own_id = hashlib.sha256(f"{file.doc_id} {number}".encode()).hexdigest()
        frames = _frames(file, row, extent)
        part = StoredPart(own_id, frames, file.settings, lambda _: file.original, file, extent)
        yield f".part-{number:0{digits}}", part


def _frames(file: StoredDocument, part: Row, extent: Extent) -> dict[str, pl.DataFrame]:
    on_its_pages = pl.col("page").is_between(extent.first_page, extent.last_page)
    frames = {
        table: frame.filter(on_its_pages) if "page" in frame.columns else frame
        for table, frame in file.frames.items()
    }
    for table in frames.keys() & {"fields", "rows"}:
        frames[table] = frames[table].filter(part=part["part"])
    if extent.box != WHOLE_PAGE:
        rows = {
            table: frame.to_dicts() for table, frame in frames.items() if "page" in frame.columns
        }
        within = rows_within(extent.box, rows)
        if "fields" in rows:  # A corrected value may have been picked outside the box.
            within["fields"] = rows["fields"]
        (page,) = within["ocr_text"]
        page |= {
            "width": page["width"] * extent.box.width,
            "height": page["height"] * extent.box.height,
        }
        for table, kept in within.items():
            frames[table] = pl.DataFrame(_enlarged(kept, extent.box), frames[table].schema)
    if "language_tags" in frames:
        frames["language_tags"] = frames["language_tags"].with_columns(
            language=pl.lit(part["language"])
        )
    before = extent.first_page - 1
    return {
        table: frame.with_columns(pl.col("page") - before) if "page" in frame.columns else frame
        for table, frame in frames.items()
    }


def _enlarged(value: Any, box: Box) -> Any:
    """With every edge in it, however deep, as a fraction of the box."""
    if isinstance(value, list):
        return [_enlarged(item, box) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _fraction(name, item, box)
        if name.endswith(EDGES) and item is not None
        else _enlarged(item, box)
        for name, item in value.items()
    }


def _fraction(name: str, edge: float, box: Box) -> float:
    start, length = (box.x0, box.width) if name[-2] == "x" else (box.y0, box.height)
    return min(max((edge - start) / length, 0.0), 1.0)
