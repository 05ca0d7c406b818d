"""One document as the review page shows it, read from its own batch's files alone."""

import threading
from functools import cached_property
from io import BytesIO
from itertools import groupby
from typing import NamedTuple, cast

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import DocumentError, UsageError
from ocr_assets.model.page import Page
from ocr_assets.model.rows import PageRow, Row
from ocr_assets.stages.reading.pages import open_original
from ocr_assets.stages.reading.pictures import page_picture

_MAX_PICTURE = 1800, 30_000
_DRAWING = threading.Lock()  # PDFium may be used by one thread at a time.


class ShownField(NamedTuple):
    name: str
    type: str
    extracted: Row | None
    correction: Row | None
    row: Row
    """As the view `fields` has it; empty without a value."""
    is_required: bool

    @property
    def needs_review(self) -> bool:
        is_missing = self.is_required and not (self.row or self.correction)
        return is_missing or bool(self.row.get("needs_review"))


class ShownDocument:
    def __init__(self, pipeline: Pipeline, listed: pl.DataFrame) -> None:
        """`listed` is its row in the listing."""
        self.pipeline = pipeline
        self.summary = listed.row(0, named=True)
        self.doc_id: str = self.summary["doc_id"]
        self._reader, self._listed = pipeline.reader, listed

    def rows(self, table: str, **equal: object) -> list[Row]:
        return self._reader.stored(
            table, self._listed, lambda rows: rows.filter(True, **equal)
        ).to_dicts()

    def first(self, table: str, **equal: object) -> Row | None:
        return next(iter(self.rows(table, **equal)), None)

    @cached_property
    def text(self) -> str:
        return "".join(self._reader.view("documents", self._listed, "text")["text"].drop_nulls())

    @cached_property
    def fields(self) -> dict[str, ShownField]:
        """All fields of its class, found or not, and any other that has a value."""
        classes = self.pipeline.config.classes
        own = classes[label].fields if (label := self.summary["label"]) in classes else {}
        specs = {name: spec for other in classes.values() for name, spec in other.fields.items()}
        types = {name: spec.type for name, spec in (specs | own).items()}
        extracted = {row["name"]: row for row in self.rows("fields")}
        corrections = self.pipeline.store.corrections().filter(doc_id=self.doc_id, kind="field")
        corrected = {row["name"]: row for row in corrections.to_dicts()}
        current = {row["name"]: row for row in self._reader.view("fields", self._listed).to_dicts()}
        return {
            name: ShownField(
                name,
                types.get(name, "text"),
                extracted.get(name),
                corrected.get(name),
                current.get(name, {}),
                name in own and own[name].required,
            )
            for name in (*own, *extracted, *corrected)
        }

    def tables(self, page: int) -> list[list[list[Row]]]:
        """Each table of a page, as rows of cells."""
        cells = sorted(
            self.rows("table_cells", page=page),
            key=lambda cell: (cell["table_index"], cell["row_index"], cell["column_index"]),
        )
        tables = []
        for _, table in groupby(cells, key=lambda cell: cell["table_index"]):
            rows: list[list[Row]] = []
            for cell in table:  # A row may lie wholly under cells that span it.
                rows.extend([] for _ in range(cell["row_index"] + 1 - len(rows)))
                rows[-1].append(cell)
            tables.append(rows)
        return tables

    def picture(self, page: int) -> bytes:
        """The upright page as a JPEG."""
        row = self.first("ocr_text", page=page)
        if not row or not row["width"]:
            raise UsageError(f"Page {page} has not been read.")
        try:
            path = self.pipeline.store.originals.path(self.doc_id)
            with _DRAWING:
                picture = page_picture(
                    open_original(path, self.pipeline.settings), Page.from_row(cast(PageRow, row))
                )
        except DocumentError as error:
            raise UsageError(f"The page cannot be shown: {error}") from None
        picture.thumbnail(_MAX_PICTURE)
        content = BytesIO()
        picture.save(content, "JPEG", quality=85)
        return content.getvalue()

    def reason_unread(self) -> str | None:
        """Why it has no pages; None if its turn has not come."""
        return next(
            iter(
                self._reader.view("files", self._listed).filter(pl.col("status") != "duplicate")[
                    "reason"
                ]
            ),
            None,
        )
