"""Save and undo corrections: of a part's class and fields, and of where a file's parts lie.

After a change of a class or a boundary, the stages from `classified_docs` on are stale.
"""

import json
from collections.abc import Sequence
from itertools import combinations

import polars as pl

from ocr_assets.errors import UsageError
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import WHOLE_PAGE, Extent
from ocr_assets.model.rows import Row
from ocr_assets.store.intake import now
from ocr_assets.store.reader import Reader

_NO_SUCH_PART = "The file has no such part. Load the page again."


def correct(
    reader: Reader, doc_id: str, part: int | None, kind: str, name: str, row: Row | None
) -> None:
    """Replace the correction that has this key in the view `corrections`, or undo it with None.

    `row` has `value`, and perhaps `text`, `page` and a box. The part None is the whole file's.
    """
    document = reader.documents(doc_ids=[doc_id])
    extents = _extents(reader, document)
    if part is not None and not 0 <= part < len(extents):
        raise UsageError(_NO_SUCH_PART)
    extent = extents[part].to_row() if part is not None and len(extents) > 1 else None
    key = {"doc_id": doc_id, "kind": kind, "name": name}
    rows = [] if row is None else [row | key | {"extent": extent, "corrected_at": now()}]
    new = pl.DataFrame(rows, CORRECTIONS_SCHEMA)

    def change(old: pl.DataFrame) -> pl.DataFrame:
        is_replaced = pl.col("extent").is_null() & (extent is None and row is not None)
        if not old.filter(**key).is_empty():
            placed = reader.view("corrections", document).filter(**key)
            same = placed.filter(pl.col("part").eq_missing(part))["corrected_at"]
            is_replaced |= pl.col("corrected_at").is_in(same.implode())
        return pl.concat([old.remove(is_replaced, **key), new])

    reader.store.change_corrections(change)


def split(reader: Reader, doc_id: str, page: int) -> None:
    """Start a new part on this page."""
    _require_page(reader, doc_id, page, first=2)
    _set_boundary(reader, doc_id, f"before {page}", "split", page)


def divide(reader: Reader, doc_id: str, page: int, boxes: Sequence[Box]) -> None:
    """Make a part of each box on this page. With fewer than two, the page stays whole."""
    _require_page(reader, doc_id, page)
    if not all(0 <= box.x0 < box.x1 <= 1 and 0 <= box.y0 < box.y1 <= 1 for box in boxes):
        raise UsageError("Each part must be a box within the page.")
    if any(min(a.overlap_x(b), a.overlap_y(b)) > 1e-4 for a, b in combinations(boxes, 2)):
        raise UsageError("Two parts may not overlap.")
    _set_boundary(reader, doc_id, f"within {page}", json.dumps(list(boxes)), page)


def join(reader: Reader, doc_id: str, part: int) -> None:
    """Join a part to the one before it. If they share a page, all parts of that page are joined."""
    extents = _extents(reader, reader.documents(doc_ids=[doc_id]))
    if not 0 < part < len(extents):
        raise UsageError(_NO_SUCH_PART)
    before, own = extents[part - 1], extents[part]
    if before.first_page == own.first_page:
        divide(reader, doc_id, own.first_page, [])
    elif before.box == own.box == WHOLE_PAGE:
        _set_boundary(reader, doc_id, f"before {own.first_page}", "join", own.first_page)
    else:
        raise UsageError("A part of a page cannot be joined to another page. Join its page first.")


def confirm_boundaries(reader: Reader, doc_id: str, part: int) -> None:
    """Settle a part's `doubtful_pages` as they stand."""
    rows = reader.stored("parts", reader.documents(doc_ids=[doc_id])).to_dicts()
    if not 0 <= part < len(rows):
        raise UsageError(_NO_SUCH_PART)
    extents = [Extent.of(row) for row in rows]
    for page in rows[part]["doubtful_pages"]:
        starting = [extent.box for extent in extents if extent.first_page == page]
        if page > 1:
            _set_boundary(reader, doc_id, f"before {page}", "split" if starting else "join", page)
        if page in extents[part].pages:
            divide(reader, doc_id, page, starting)


def _set_boundary(reader: Reader, doc_id: str, name: str, value: str, page: int) -> None:
    correct(reader, doc_id, None, "boundary", name, {"value": value, "page": page})


def _extents(reader: Reader, document: pl.DataFrame) -> list[Extent]:
    if document.is_empty():
        raise UsageError("The document is no longer in the store.")
    rows = reader.stored("parts", document).to_dicts()
    return [Extent.of(row) for row in rows] or [Extent(1, document["pages"][0])]


def _require_page(reader: Reader, doc_id: str, page: int, first: int = 1) -> None:
    last = _extents(reader, reader.documents(doc_ids=[doc_id]))[-1].last_page
    if not first <= page <= last:
        raise UsageError(f"A part cannot start on page {page} of {last}.")
