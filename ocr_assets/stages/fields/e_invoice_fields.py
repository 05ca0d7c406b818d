"""An e-invoice's fields come from its XML, and are held against what its pages show."""

import re
from collections.abc import Mapping

from rapidfuzz import fuzz

from ocr_assets.model.document import Document
from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.model.geometry import Box
from ocr_assets.model.rows import FieldRow, box_row
from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.credit_notes import may_be_credit_note
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.folding import fold

WHOLE_PAGE = box_row(Box(0, 0, 1, 1))
"""The box of a value that only the XML has."""
_ALWAYS_PRINTED = ("total", "date")
_NEVER_REPLACED = ("sender", "number", "iban")
"""A page may leave these out, but not show another in their place."""
_NOT_COMPARED = ("address", "sender_tax_id", "order_number")
"""A firm has several of each."""
_NAME_SIMILARITY = 85
_MAX_SOUGHT = 200
_DOUBTED_CONFIDENCE = 0.5


def is_bare_xml(e_invoice: Document) -> bool:
    """Its pages were set from the XML, and so tell nothing more."""
    return next(e_invoice.each_page()).is_plain_text


def with_e_invoice(guessed: list[FieldRow], layout: LayoutIndex) -> list[FieldRow]:
    """What the XML lacks is still taken from a PDF's pages. Any doubt also flags the total."""
    invoice = layout.document.e_invoice
    if invoice is None:
        return guessed
    values = {name: amount_text(amount) for name, amount in invoice.amounts.items()} | invoice.texts
    names = layout.compiled.definition.fields
    is_bare = is_bare_xml(layout.document)
    on_page = {} if is_bare else {row["name"]: row for row in guessed}
    places = {name: _place(layout, invoice, name) for name in values}
    doubts = {
        name: doubt
        for name, value in values.items()
        if not is_bare and (doubt := _disagreement(name, value, places[name], on_page, values))
    }
    if "total" in on_page and _has_other_sign(invoice, on_page["total"], layout):
        doubts.setdefault("total", "the page shows it with the other sign")
    if doubt := f"the page differs in {', '.join(doubts)}" if doubts else invoice.doubt:
        doubts.setdefault("total", doubt)
    read = {
        name: _row(
            name,
            value,
            places[name],
            invoice.standard,
            layout.document.first_page,
            doubts.get(name),
        )
        for name, value in values.items()
    }
    return [row for name in names if (row := read.get(name) or on_page.get(name))]


def _place(layout: LayoutIndex, invoice: EInvoice, name: str) -> Span | None:
    """Where the value is printed. Sums stand last, and all else first."""
    if name in invoice.amounts:
        size = abs(invoice.amounts[name])
        spans = (
            Span(cell, number.start, number.end)
            for cell in reversed(layout.cells)
            for number in cell.numbers
            if abs(number.value) == size
        )
    elif name.endswith("date"):
        spans = (
            Span(cell, day.start, day.end)
            for cell in layout.cells
            for day in cell.dates
            if invoice.texts[name] in map(str, (day.value, day.other))
        )
    else:
        letters = r"[\W_]*".join(filter(str.isalnum, invoice.texts[name][:_MAX_SOUGHT]))
        pattern = re.compile(rf"(?<!\d)(?<!\d[-/]){letters}(?![-/.]?\d)", re.IGNORECASE)
        matches = ((cell, pattern.search(cell.text)) for cell in layout.cells if letters)
        spans = (Span(cell, *match.span()) for cell, match in matches if match)
    return next(spans, None)


def _disagreement(
    name: str,
    value: str,
    place: Span | None,
    on_page: Mapping[str, FieldRow],
    values: Mapping[str, str],
) -> str | None:
    guess = on_page.get(name)
    if name in _NOT_COMPARED or (guess and _is_alike(name, guess["value"], value)):
        return None
    if guess is None:
        return "the page does not show it" if name in _ALWAYS_PRINTED and not place else None
    if place:
        # It may be printed as something else. But a guess may also be another of the XML's values.
        is_other = not any(_is_alike(name, guess["value"], other) for other in values.values())
        differs = name in _ALWAYS_PRINTED and is_other and not guess["needs_review"]
    else:
        differs = name in (*_ALWAYS_PRINTED, *_NEVER_REPLACED) or not guess["needs_review"]
    return f"the page shows {guess['text']}" if differs else None


def _has_other_sign(invoice: EInvoice, guess: FieldRow, layout: LayoutIndex) -> bool:
    """A credit note may show that it is one by its title alone."""
    total, is_negative = invoice.amounts.get("total", 0), guess["value"].startswith("-")
    return total > 0 if is_negative else total < 0 and not may_be_credit_note(layout)


def _is_alike(name: str, one: str, other: str) -> bool:
    if name in ("sender", "receiver"):
        return fuzz.partial_ratio(_letters(one), _letters(other)) >= _NAME_SIMILARITY
    return one.lstrip("-") == other.lstrip("-")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _row(
    name: str, value: str, place: Span | None, standard: str, first_page: int, doubt: str | None
) -> FieldRow:
    return {
        "name": name,
        "value": value,
        "text": place.text.strip() if place else value,
        "confidence": _DOUBTED_CONFIDENCE if doubt else 1.0,
        "needs_review": bool(doubt),
        "reason": f"from the e-invoice ({standard})" + (f"; but {doubt}" if doubt else ""),
        "page": place.cell.page.number if place else first_page,
        **(place.fractions if place else WHOLE_PAGE),
    }
