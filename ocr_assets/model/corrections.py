"""What people corrected: how it is stored, and what of it the stages read."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import polars as pl

from ocr_assets.model.columns import EDGES, columns_of
from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import Extent
from ocr_assets.model.rows import ExtentRow, Row, box_of

CORRECTIONS_SCHEMA = pl.Schema(
    {
        "doc_id": pl.String(),
        "kind": pl.String(),  # "class", "field" or "boundary".
        "name": pl.String(),  # The field; "label" for a class; "before 3" or "within 3".
        "value": pl.String(),
        "text": pl.String(),
        "page": pl.Int32(),
        **dict.fromkeys(EDGES, pl.Float32()),
        "corrected_at": pl.Datetime("us"),
        # Where the part lay, since its number changes with the boundaries. Null for a whole file.
        "extent": pl.Struct({column.name: column.dtype for column in columns_of(ExtentRow)}),
    }
)


def corrected_labels(corrections: pl.DataFrame) -> dict[str, str]:
    """The classes of whole files, by `doc_id`."""
    of_files = corrections.filter(pl.col("extent").is_null(), kind="class")
    return dict(of_files.select("doc_id", "value").rows())


def part_corrections(corrections: pl.DataFrame) -> dict[str, str]:
    """By `doc_id`, the text from which `PartCorrections` are decoded."""
    is_of_part = (pl.col("kind") == "class") & pl.col("extent").is_not_null()
    chosen = corrections.filter(is_of_part | (pl.col("kind") == "boundary")).sort("corrected_at")
    by_file = defaultdict(list)
    for doc_id, *correction in chosen.select("doc_id", "name", "value", "extent").rows():
        by_file[doc_id].append(correction)
    return {doc_id: json.dumps(rows) for doc_id, rows in by_file.items()}


def field_corrections(corrections: pl.DataFrame) -> dict[str, str]:
    """By `doc_id`, the text that `corrections_of_part` reads."""
    chosen = corrections.filter(kind="field").sort("corrected_at")
    rows = pl.struct("name", "value", "page", *EDGES, "extent").struct.json_encode()
    return dict(
        chosen.select("doc_id", row=rows)
        .group_by("doc_id")
        .agg(pl.col("row").str.join("\n"))
        .rows()
    )


def corrections_of_part(part: Document) -> dict[str, Row]:
    """By field. Those of the file's other parts are left out."""
    extents = [Extent.of(row) for row in part.rows.get("parts", ())]

    def is_own(row: Row) -> bool:
        if row["extent"] and any(extent.continues(Extent.of(row["extent"])) for extent in extents):
            return True
        if not (row["extent"] or part.is_cut):
            return True
        # After a split or a join, it goes with the words that were picked for it.
        return row["x0"] is not None and any(
            row["page"] in extent.pages and extent.box.holds_centre_of(box_of(row))
            for extent in extents
        )

    rows = map(json.loads, part.corrections.split("\n") if part.corrections else ())
    return {row["name"]: row for row in rows if is_own(row)}


class PartCorrections(NamedTuple):
    starts: Mapping[int, bool]
    """By page, whether a document starts on it."""
    boxes: Mapping[int, list[Box]]
    """By page, the documents that lie on it."""
    labels: list[tuple[Extent, str]]
    """The oldest first."""

    @classmethod
    def decode(cls, text: str | None) -> "PartCorrections":
        starts, boxes, labels = {}, {}, []
        for name, value, extent in json.loads(text or "[]"):
            match name.split():
                case "before", page:
                    starts[int(page)] = value == "split"
                case "within", page:
                    boxes[int(page)] = [Box(*edges) for edges in json.loads(value)]
                case _:
                    labels.append((Extent.of(extent), value))
        return cls(starts, boxes, labels)

    def label_of(self, extent: Extent) -> str | None:
        return next((label for old, label in self.labels[::-1] if extent.continues(old)), None)
