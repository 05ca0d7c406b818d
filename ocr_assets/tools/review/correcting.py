"""Check what a person entered, and turn it into a change of the store's corrections."""

import re
from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Annotated, Literal, NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, BeforeValidator, Field

from ocr_assets.errors import UsageError
from ocr_assets.model.columns import EDGES
from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.rows import Row, box_of
from ocr_assets.stages.fields.repeating.cell_dates import date_at_start, with_year
from ocr_assets.store import correcting, row_corrections
from ocr_assets.store.row_corrections import ListedTable
from ocr_assets.text.amounts import decimal_separator
from ocr_assets.text.dates import date_order
from ocr_assets.text.normalising import normal_value
from ocr_assets.tools.review.document import CLASS_NAME, ShownDocument
from ocr_assets.tools.review.view import parsed
from ocr_assets.tools.spelling import spelt_as

_MAX_LABEL, _MAX_VALUE = 60, 2000
_CELL = "cell:"
_THREE_DECIMALS = re.compile(r"-?\d+\.\d{3}")
_NEAR = timedelta(20)


class Entry(BaseModel):
    """What a form sends."""

    kind: Literal["class", "field", "row", "boundary"]
    part: int = Field(0, ge=0, lt=2**31)
    name: str = CLASS_NAME
    seen: str | None = None
    """The `version` of what the form showed. Without one, anything is replaced."""
    value: str = ""
    new_class: str = ""
    page: int = Field(1, ge=1, lt=2**31)
    words: Annotated[list[int], BeforeValidator(str.split)] = []
    """Those picked on that page."""
    cells: dict[str, str] = {}
    """Of a row, whose `name` is TABLE/KEY. A new row has no key."""
    after: str | None = None
    cut: float = Field(0.5, gt=0, lt=1)
    undo: bool = False

    @classmethod
    def of(cls, line: str) -> "Entry":
        items = parse_qsl(line, keep_blank_values=True)
        cells = {name.removeprefix(_CELL): text for name, text in items if name.startswith(_CELL)}
        return parsed(cls, items).model_copy(update={"cells": cells})


class Change(NamedTuple):
    save: Callable[[], object]
    outdates_page: bool = False
    """Whether the document's parts or fields are others once it has been computed again."""


class ConflictError(UsageError):
    """The form showed what has been changed since."""


def prepare(document: ShownDocument, entry: Entry, labels: Collection[str]) -> Change:
    if entry.part != document.part:
        raise ConflictError("The file's documents have changed. Nothing was saved.")
    if entry.seen not in (None, document.version(entry.kind, entry.name)):
        now = document.corrections.get((entry.kind, entry.name), {}).get("value")
        to = f" to {now}" if now and entry.kind in ("class", "field") else ""
        raise ConflictError(f"This was changed{to} somewhere else. Nothing was saved.")
    if entry.kind == "boundary":
        return Change(_boundary(document, entry), outdates_page=True)
    if entry.kind == "row":
        return Change(_row(document, entry))
    reader, doc_id = document.reader, document.doc_id
    correct = partial(correcting.correct, reader, doc_id, entry.part, entry.kind)
    if entry.kind == "field":
        return Change(partial(correct, entry.name, None if entry.undo else _field(document, entry)))
    if entry.undo:
        return Change(partial(correct, CLASS_NAME, None), outdates_page=True)
    label = _label(entry.value or entry.new_class, labels)
    # A class without fields leaves nothing new to check.
    own = document.pipeline.config.classes.get(label)
    is_outdated = label != document.label and bool(own and own.fields)
    return Change(partial(correct, CLASS_NAME, {"value": label}), is_outdated)


def _label(typed: str, known: Collection[str]) -> str:
    """A class that is not known yet is welcome: `train` can learn it."""
    label = spelt_as(typed, known)
    if not 0 < len(label) <= _MAX_LABEL or not label.isprintable():
        raise UsageError(f"Name the class, in at most {_MAX_LABEL} characters.")
    return label


def _field(document: ShownDocument, entry: Entry) -> Row:
    """No text means that the document lacks the field."""
    if entry.name not in document.fields:
        raise UsageError("The document has no such field. Load the page again.")
    field, typed = document.fields[entry.name], " ".join(entry.value.split())
    row: Row = {"value": None}
    if typed and typed == " ".join((field.row.get("value") or "").split()):
        row = {column: field.row[column] for column in ("value", "text", "page", *EDGES)}
    elif typed:
        row = {"value": _normal(document, field.type, typed, field.row.get("value")), "text": typed}
    if typed and entry.words:
        row |= {"page": entry.page, **_picked_box(document, entry.page, entry.words)._asdict()}
    return row


def _row(document: ShownDocument, entry: Entry) -> Callable[[], object]:
    name, _, key = entry.name.rpartition("/")
    table = next((table for table in document.repeating_tables if table.name == name), None)
    if table is None or not entry.cells.keys() <= table.columns.keys():
        raise UsageError("The document has no such table or column. Load the page again.")
    reader, shown = document.reader, table.row(key).cells if key else {}
    if entry.undo:
        return partial(row_corrections.undo_row, reader, table, key)
    if entry.value == "remove":
        return partial(row_corrections.remove_row, reader, table, key)
    cells = {
        column: _cell(document, table, column, typed.strip(), shown.get(column))
        for column, typed in entry.cells.items()
        if typed.split() != (shown.get(column) or "").split()
    }
    if key:
        return partial(row_corrections.change_row, reader, table, key, cells)
    if not cells:
        raise UsageError("Fill in the new row first.")
    is_picked = entry.words and not entry.after
    place = (entry.page, _picked_box(document, entry.page, entry.words)) if is_picked else None
    return partial(row_corrections.add_row, reader, table, cells, after=entry.after, place=place)


def _cell(
    document: ShownDocument, table: ListedTable, column: str, typed: str, shown: str | None
) -> str | None:
    if table.columns[column] == "date":
        days = [row.cells[column] for row in table.rows]
        typed = _with_year(typed, document.language, sorted(filter(None, days)))
    return _normal(document, table.columns[column], typed, shown) if typed else None


def _with_year(typed: str, language: str, others: Sequence[str]) -> str:
    """A statement prints 12/19. The table's other days tell the year, and which is the month."""
    found = date_at_start(typed, language)
    if not (others and found) or found.has_year or typed[found.end :]:
        return typed
    first, last = date.fromisoformat(others[0]), date.fromisoformat(others[-1])
    days = {with_year(day, (first, last)) for day in found.readings.values()}
    near = [day for day in days if day and first - _NEAR <= day <= last + _NEAR]
    return near[0].isoformat() if len(near) == 1 else typed


def _boundary(document: ShownDocument, entry: Entry) -> Callable[[], object]:
    reader, doc_id, part = document.reader, document.doc_id, document.part
    if entry.undo:
        undo = partial(correcting.correct, reader, doc_id, None, "boundary", row=None)
        return lambda: [undo(name) for name in document.boundaries]
    match entry.value:
        case "split":
            return partial(correcting.split, reader, doc_id, entry.page)
        case "join":
            return partial(correcting.join, reader, doc_id, part)
        case "confirm":
            return partial(correcting.confirm_boundaries, reader, doc_id, part)
        case "x" | "y":
            return partial(correcting.divide, reader, doc_id, entry.page, _cut(document, entry))
    raise UsageError("Choose split, join, confirm, x or y.")


def _cut(document: ShownDocument, entry: Entry) -> list[Box]:
    """The boxes on the page, with the part's own cut in two."""
    axis, boxes = entry.value, []
    for row in document.parts:
        box = box_of(row)
        if row["part"] == document.part:
            boxes += [box._replace(**{f"{axis}{side}": entry.cut}) for side in (1, 0)]
        elif row["first_page"] == entry.page:
            boxes.append(box)
    if not all(box.width > 0 and box.height > 0 for box in boxes):
        raise UsageError("Cut within this document.")
    return boxes


def _normal(document: ShownDocument, field_type: str, typed: str, shown: str | None) -> str:
    if len(typed) > _MAX_VALUE:
        raise UsageError(f"A value has at most {_MAX_VALUE} characters.")
    text, language = document.text, document.language
    order = date_order(text, language, document.pipeline.settings.date_order)
    # Someone who changes the 1.125 that we show keeps our point, whatever the document prints.
    is_ours = all(_THREE_DECIMALS.fullmatch(number or "") for number in (shown, typed))
    decimal = "." if is_ours else decimal_separator(text)
    try:
        return normal_value(field_type, typed, decimal=decimal, order=order, language=language)
    except ValueError as error:
        raise UsageError(str(error)) from None


def _picked_box(document: ShownDocument, page: int, indexes: Sequence[int]) -> Box:
    words = (document.first("ocr_text", page=page) or {}).get("words") or []
    if not all(0 <= index < len(words) for index in indexes):
        raise UsageError("The page has no such words. Load it again.")
    return enclosing(box_of(words[index]) for index in indexes)
