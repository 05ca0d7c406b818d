"""Turn what a person entered into rows of the store's corrections."""

from collections.abc import Collection, Sequence

from ocr_assets.errors import UsageError
from ocr_assets.model.columns import EDGES
from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.rows import Row
from ocr_assets.store.correcting import correct
from ocr_assets.text.amounts import decimal_separator
from ocr_assets.text.dates import date_order
from ocr_assets.text.normalising import normal_value
from ocr_assets.tools.review.document import ShownDocument
from ocr_assets.tools.spelling import spelt_as

CLASS_NAME = "label"
"""The `name` of every correction of the kind `class`."""
_MAX_LABEL, _MAX_VALUE = 60, 2000


def correct_class(document: ShownDocument, typed: str, known: Collection[str]) -> None:
    """A class that is not known yet is welcome: `train` can learn it."""
    label = spelt_as(typed, known)
    if not 0 < len(label) <= _MAX_LABEL or not label.isprintable():
        raise UsageError(f"Name the class, in at most {_MAX_LABEL} characters.")
    _replace(document, "class", CLASS_NAME, [{"value": label}])


def correct_field(
    document: ShownDocument, name: str, typed: str, page: int, words: Sequence[int]
) -> None:
    """`words` are those picked on the page. No text means that the document lacks the field."""
    if name not in document.fields:
        raise UsageError("The document has no such field. Load the page again.")
    field, typed = document.fields[name], " ".join(typed.split())
    if len(typed) > _MAX_VALUE:
        raise UsageError(f"A value has at most {_MAX_VALUE} characters.")
    row: Row = {"value": None}
    if typed and typed == " ".join((field.row.get("value") or "").split()):
        row = {column: field.row[column] for column in ("value", "text", "page", *EDGES)}
    elif typed:
        row = {"value": _normal(document, field.type, typed), "text": typed}
    if typed and words:
        row |= _place(document, page, words)
    _replace(document, "field", name, [row])


def undo(document: ShownDocument, kind: str, name: str) -> None:
    _replace(document, kind, name, [])


def _normal(document: ShownDocument, field_type: str, typed: str) -> str:
    text, language = document.text, document.summary["language"] or "und"
    order = date_order(text, language, document.pipeline.settings.date_order)
    try:
        return normal_value(
            field_type, typed, decimal=decimal_separator(text), order=order, language=language
        )
    except ValueError as error:
        raise UsageError(str(error)) from None


def _place(document: ShownDocument, page: int, indexes: Sequence[int]) -> Row:
    words = (document.first("ocr_text", page=page) or {}).get("words") or []
    if not all(0 <= index < len(words) for index in indexes):
        raise UsageError("The page has no such words. Load it again.")
    box = enclosing(Box(*(words[index][edge] for edge in EDGES)) for index in indexes)
    return {"page": page, **box._asdict()}


def _replace(document: ShownDocument, kind: str, name: str, rows: list[Row]) -> None:
    correct(document.pipeline.reader, document.doc_id, 0, kind, name, rows[0] if rows else None)
