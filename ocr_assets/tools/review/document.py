"""One document as the review page shows it, read from its own batch's files alone."""

import re
import threading
from contextlib import closing
from functools import cached_property
from io import BytesIO
from itertools import groupby
from typing import NamedTuple, cast

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.staleness import digest
from ocr_assets.errors import DocumentError, UsageError
from ocr_assets.model.columns import EDGES
from ocr_assets.model.page import Page
from ocr_assets.model.rows import PageRow, Row
from ocr_assets.stages.reading.pages import open_original
from ocr_assets.stages.reading.pictures import page_picture
from ocr_assets.store.reader import Reader
from ocr_assets.store.row_corrections import ListedTable, tables_of
from ocr_assets.tools.review.view import Place

CLASS_NAME = "label"
"""The `name` of every correction of the kind `class`."""
_FAULTY_ROW = re.compile(r"first in row (\d+)")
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
    """One part of a file, open at one of its pages."""

    def __init__(
        self,
        pipeline: Pipeline,
        reader: Reader,
        listed: pl.DataFrame,
        place: Place,
        *,
        only_doubtful: bool = False,
    ) -> None:
        """`listed` is the file's row in the listing."""
        self.pipeline, self.listed = pipeline, listed
        self.summary = listed.row(0, named=True)
        self.doc_id: str = self.summary["doc_id"]
        self.reader, self._place = reader, place
        doubtful = self.summary["doubtful_parts"] if only_doubtful else None
        self.stops: list[int] = sorted(doubtful or range(self.summary["parts"] or 1))
        """The parts at which a pass stops."""

    def _view(self, name: str) -> pl.DataFrame:
        return self.reader.view(name, self.listed)

    @cached_property
    def parts(self) -> list[Row]:
        """None until the file has been classified."""
        return self._view("parts").sort("part").to_dicts()

    @cached_property
    def own(self) -> Row:
        """Its row in `parts`. The page decides where the two disagree, as after a split."""
        page, part = self._place.page, self._place.part
        on_page = [
            row for row in self.parts if not page or row["first_page"] <= page <= row["last_page"]
        ]
        ranked = sorted(
            on_page, key=lambda row: (row["part"] != part, row["part"] not in self.stops)
        )
        return next(iter(ranked or self.parts), {})

    @property
    def part(self) -> int:
        return int(self.own.get("part", 0))

    @property
    def page(self) -> int:
        return int(min(self._place.page or self.own.get("first_page", 1), self.summary["pages"]))

    @property
    def label(self) -> str | None:
        return self.own.get("label")

    @property
    def language(self) -> str:
        return str(self.own.get("language") or self.summary["language"] or "und")

    @cached_property
    def _all_corrections(self) -> list[Row]:
        if not self.summary["is_corrected"]:
            return []
        return self._view("corrections").sort("corrected_at").to_dicts()

    @cached_property
    def corrections(self) -> dict[tuple[str, str], Row]:
        """The part's, by kind and name."""
        own = (row for row in self._all_corrections if row["part"] == self.part)
        return {(row["kind"], row["name"]): row for row in own}

    @property
    def boundaries(self) -> list[str]:
        """The names of the file's corrected boundaries."""
        return [row["name"] for row in self._all_corrections if row["kind"] == "boundary"]

    def version(self, kind: str, name: str) -> str:
        """Changes when this is corrected, and when the part comes to mean other pages."""
        extent = [self.own.get(column) for column in ("first_page", "last_page", *EDGES)]
        corrected_at = self.corrections.get((kind, name), {}).get("corrected_at")
        return digest(repr((extent, corrected_at)))

    def rows(self, table: str, **equal: object) -> list[Row]:
        return self.reader.stored(
            table, self.listed, lambda rows: rows.filter(True, **equal)
        ).to_dicts()

    def first(self, table: str, **equal: object) -> Row | None:
        return next(iter(self.rows(table, **equal)), None)

    @cached_property
    def text(self) -> str:
        """Of the part's pages."""
        is_own = pl.col("page").is_between(
            self.own.get("first_page", 1), self.own.get("last_page", 1)
        )
        pages = self.reader.stored(
            "ocr_text", self.listed, lambda rows: rows.filter(is_own).select("text")
        )
        return "\n".join(pages["text"].drop_nulls())

    @cached_property
    def fields(self) -> dict[str, ShownField]:
        """All fields of its class, found or not, and any other that has a value."""
        classes = self.pipeline.config.classes
        own = classes[self.label].fields if self.label in classes else {}
        specs = {name: spec for other in classes.values() for name, spec in other.fields.items()}
        types = {name: spec.type for name, spec in (specs | own).items()}
        stored = (row for row in self.rows("fields") if (row["part"] or 0) == self.part)
        extracted = {row["name"]: row for row in stored}
        corrected = {name: row for (kind, name), row in self.corrections.items() if kind == "field"}
        current = {
            row["name"]: row for row in self._view("fields").filter(part=self.part).to_dicts()
        }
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

    @property
    def added_fields(self) -> list[str]:
        """Those of its class that no YAML file declares."""
        manifest = self.pipeline.store.manifest()
        return list(manifest.added_fields.get(self.label or "", ())) if manifest else []

    @cached_property
    def repeating_tables(self) -> list[ListedTable]:
        definition = self.pipeline.config.classes.get(self.label or "")
        return tables_of(self.reader, self.listed, self.part, definition) if definition else []

    @staticmethod
    def faults(table: ListedTable) -> tuple[str, set[str]]:
        """Why its checks fail, and the keys of the rows that they name. Rows show no numbers."""
        kept, reason = [row.key for row in table.rows if not row.is_removed], table.reason or ""
        keys = {key for at in map(int, _FAULTY_ROW.findall(reason)) for key in kept[at : at + 1]}
        return _FAULTY_ROW.sub("first in the marked row", reason), keys

    @cached_property
    def relatives(self) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The mails and archives that held the file, and the files that it holds."""
        entries = self.pipeline.store.ledger.read().drop_nulls("path")
        parents = entries.filter(doc_id=self.doc_id)["parent_id"].drop_nulls().implode()
        holders = entries.filter(pl.col("doc_id").is_in(parents)).drop_nulls("batch")
        members = entries.filter(parent_id=self.doc_id).unique("path", keep="last").sort("sequence")
        return holders, members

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
            with _DRAWING, closing(open_original(path, self.pipeline.settings)) as source:
                picture = page_picture(source, Page.from_row(cast(PageRow, row)))
        except DocumentError as error:
            raise UsageError(f"The page cannot be shown: {error}") from None
        picture.thumbnail(_MAX_PICTURE)
        content = BytesIO()
        picture.save(content, "JPEG", quality=85)
        return content.getvalue()
