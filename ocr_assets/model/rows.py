"""The row of each stage's table. The store adds `doc_id` and `upload_date` to all of them."""

import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, TypedDict

import polars as pl

from ocr_assets.model.columns import INTERNAL
from ocr_assets.model.geometry import Box, WordSpan

Row = dict[str, Any]
"""A row of any table or query, for code that serves them all."""
PageNumber = Annotated[int, "The page, from 1."]
Score = Annotated[float, "From 0 to 1."]
KeyEdge = Annotated[float, "Of the key."]
Checksums = Annotated[list[int], pl.List(pl.Int64)]
WordSpans = Annotated[Sequence[WordSpan], pl.List(pl.List(pl.Int32)), INTERNAL]


class BoxRow(TypedDict):
    x0: Annotated[float, "The left edge, as a fraction of the upright page."]
    y0: Annotated[float, "The top edge."]
    x1: Annotated[float, "The right edge."]
    y1: Annotated[float, "The bottom edge."]


def box_of(row: Mapping[str, Any]) -> Box:
    return Box(row["x0"], row["y0"], row["x1"], row["y1"])


def box_row(box: Box) -> BoxRow:
    return {"x0": box.x0, "y0": box.y0, "x1": box.x1, "y1": box.y1}


class ImageRow(TypedDict):
    page: PageNumber
    width: Annotated[float | None, "In pixels; points for a PDF; null for text."]
    height: Annotated[float | None, "In the unit of `width`."]
    format: Annotated[str, "What the content is: pdf, png, jpeg, tiff, text, html, docx, …"]
    may_hold_files: Annotated[bool, INTERNAL]


class WordRow(BoxRow):
    line: int
    text: str
    confidence: float


class TickRow(BoxRow):
    checked: bool


class ColourRow(TypedDict):
    name: str
    value: float


class FormFieldRow(BoxRow):
    name: str
    value: str
    checked: bool | None


class SetAsideRow(BoxRow):
    kind: str
    text: str


class DeclaredBlockRow(BoxRow):
    kind: str
    level: int | None


class DeclaredCellRow(BoxRow):
    row: int
    row_span: int
    column: int
    column_span: int
    first_word: int
    word_count: int
    is_header: bool
    continues: bool


class FontRow(TypedDict):
    """For so many words in a row. `size` is null where their font is not known."""

    words: int
    size: float | None
    is_bold: bool
    is_italic: bool
    is_monospaced: bool


class PageRow(TypedDict):
    """A page that failed has only `page`, `text` and `problem`; the rest is null."""

    page: PageNumber
    text: Annotated[str, "Row by row."]
    confidence: Annotated[float | None, "From 0 to 1, over the page's letters; null without text."]
    method: Annotated[str, "ppocr, tesseract, pdf_text, pdf_text+ENGINE, text, html, office, …"]
    rotation: Annotated[
        int, pl.Int16(), "The clockwise quarter turns that set it upright, in degrees."
    ]
    skew: Annotated[float, "The further clockwise turn that set it straight, in degrees."]
    width: Annotated[float, "Of the upright page."]
    height: Annotated[float, "Of the upright page."]
    problem: Annotated[str | None, "Why the page was not read, or not all of it."]
    set_aside: Annotated[list[SetAsideRow], "Watermarks and struck-out text: kind, text and box."]
    has_hidden_text: Annotated[bool, "Whether a PDF's page holds text that does not show."]
    warp: Annotated[list[float], INTERNAL]
    e_invoice: Annotated[str | None, INTERNAL]
    words: Annotated[list[WordRow], INTERNAL]
    rules: Annotated[list[BoxRow], INTERNAL]
    ticks: Annotated[list[TickRow], INTERNAL]
    pictures: Annotated[list[BoxRow], INTERNAL]
    colours: Annotated[list[ColourRow], INTERNAL]
    form_fields: Annotated[list[FormFieldRow], INTERNAL]
    declared_blocks: Annotated[list[DeclaredBlockRow], INTERNAL]
    declared_cells: Annotated[list[DeclaredCellRow], INTERNAL]
    fonts: Annotated[list[FontRow], INTERNAL]


class RegionRow(BoxRow):
    page: PageNumber
    region: Annotated[int, "Counts the page's regions in reading order, from 0."]
    kind: Annotated[str, "heading, text, list_item, table, figure, caption, footnote, header, …"]
    level: Annotated[int | None, "A heading's depth, from 1; null for other kinds."]
    text: Annotated[str, "One line of text for each row of the region."]
    word_indexes: Annotated[list[int], INTERNAL]
    wraps: Annotated[list[bool], INTERNAL]
    """For each row, whether it ends only for lack of room."""
    indents: Annotated[list[int], INTERNAL]
    """Of code, the spaces before each row. Of a list item, how many items it lies within."""


class ChunkRow(TypedDict):
    chunk: Annotated[int, "Counts the document's chunks, from 0."]
    text: Annotated[str, "Markdown."]
    headings: Annotated[list[str], "Those under which it stands, the outermost first."]
    first_page: PageNumber
    last_page: PageNumber


class CellRow(BoxRow):
    page: PageNumber
    table_index: Annotated[int, "Counts the document's tables, from 0."]
    row_index: Annotated[int, "From 0."]
    column_index: Annotated[int, "From 0."]
    row_span: Annotated[int, "The rows that the cell covers."]
    column_span: Annotated[int, "The columns that the cell covers."]
    text: Annotated[str, "Empty for an empty cell."]
    is_header: Annotated[bool, "Whether it lies in a header row."]
    continues: Annotated[int | None, "After a page break, the `table_index` of the first part."]
    word_spans: WordSpans


class PairRow(BoxRow):
    page: PageNumber
    key: Annotated[str, "As printed; the name of a PDF's field that has no printed key."]
    value: Annotated[str, "As printed; empty for a tick box."]
    checked: Annotated[bool | None, "A tick box's state; null for other pairs."]
    key_x0: KeyEdge
    key_y0: KeyEdge
    key_x1: KeyEdge
    key_y1: KeyEdge
    word_spans: WordSpans
    key_word_spans: WordSpans


class LanguageRow(TypedDict):
    language: Annotated[str, "ISO 639-1, or `und` for too little text."]
    score: Annotated[float, "From 0 to 1; 0 for `und`."]


class EntityRow(BoxRow):
    page: PageNumber
    region: Annotated[int, "The region that holds it."]
    label: Annotated[str, "PERSON, ORG, LOC, ADDRESS, DATE, MONEY, EMAIL, URL, PHONE, IBAN or VAT."]
    text: Annotated[str, "As printed."]
    value: Annotated[str | None, "Normalised; null for a date or amount that is ambiguous."]
    currency: Annotated[str | None, "Of an amount that is printed with one, as ISO 4217."]


class TokensRow(TypedDict):
    tokens: Annotated[list[str], "In reading order."]


class ClassRow(TypedDict):
    label: Annotated[str, "The class, or `unknown` when unsure."]
    score: Annotated[float, "From 0 to 1; for `unknown`, that of the nearest class."]
    evidence: Annotated[str, "What spoke for the class."]


class ExtentRow(BoxRow):
    first_page: Annotated[int, "The part's first page, from 1."]
    last_page: Annotated[int, "Its last page."]


class PartRow(BoxRow):
    part: Annotated[int, "Counts the file's documents, from 0."]
    label: Annotated[str, "The part's class, or `unknown` when unsure."]
    first_page: Annotated[int, "The part's first page, from 1."]
    last_page: Annotated[int, "Its last page."]
    score: Annotated[float, "Of the class, from 0 to 1."]
    evidence: Annotated[str, "What spoke for the class."]
    language: Annotated[str, "ISO 639-1, or `und` for too little text."]
    needs_review: Annotated[bool, "Whether a person should check where it starts and ends."]
    reason: Annotated[str, "Why it starts where it does, or what is doubtful."]
    doubtful_pages: Annotated[list[int], "The pages before or on which a boundary is doubtful."]
    language_score: Annotated[float, INTERNAL]


class PhraseRow(TypedDict):
    phrase: Annotated[str, "As printed."]
    score: Annotated[float, "From 0 to 1, relative to the document's best phrase."]


class IntentRow(TypedDict):
    page: PageNumber
    region: Annotated[int, "The region."]
    intent: Annotated[str, "total, sender, receiver, date, payment, …, or `other`."]
    score: Score


class SenderMarksRow(TypedDict):
    """All but `marks` are empty unless a field of the document was corrected."""

    marks: Annotated[Checksums, "Checksums of its long codes, web addresses and first lines."]
    lesson: Annotated[str | None, "What its corrections teach about its sender, as JSON."]
    is_news: Annotated[bool, "Whether the rules had been wrong or in doubt."]
    letterhead: Annotated[str | None, INTERNAL]
    own_marks: Annotated[Checksums, INTERNAL]
    other_marks: Annotated[Checksums, INTERNAL]


class FieldRow(BoxRow):
    name: Annotated[str, "The field."]
    value: Annotated[str, "Normalised, such as `1234.50` or `2024-03-01`."]
    text: Annotated[str, "As printed."]
    confidence: Annotated[float, "The probability that the value is right."]
    needs_review: Annotated[bool, "Whether a person should check it."]
    reason: Annotated[str, "Why it won."]
    page: PageNumber


class _EarlierItemRow(TypedDict, total=False):
    """Stores from before `cells` have these in its place, until their next run."""

    description: Annotated[str, INTERNAL]
    quantity: Annotated[Decimal, pl.Decimal(18, 4), INTERNAL]
    unit_price: Annotated[Decimal, pl.Decimal(18, 4), INTERNAL]
    amount: Annotated[Decimal, pl.Decimal(18, 3), INTERNAL]


class LineItemRow(BoxRow, _EarlierItemRow):
    """A row of any repeating table. The views give each table its typed columns."""

    table_name: Annotated[str, "The repeating table."]
    item: Annotated[int, "Counts the document's rows in the table, from 0."]
    cells: Annotated[str, "The values by column, as JSON."]
    adds_up: Annotated[bool | None, "Whether the rows make a sum that the document prints."]
    page: PageNumber


def cells_json(values: Mapping[str, str | None]) -> str:
    """Always spelt alike, so that equal rows have equal text."""
    return json.dumps(values, ensure_ascii=False, sort_keys=True)


class TaxRow(BoxRow):
    rate: Annotated[Decimal | None, pl.Decimal(18, 4), "In percent; null where none is printed."]
    net: Annotated[Decimal | None, pl.Decimal(18, 3), "What is taxed; null where that is unknown."]
    tax: Annotated[Decimal, pl.Decimal(18, 3), "The tax at this rate."]
    adds_up: Annotated[bool, "Whether the document's rates, nets, taxes and total agree."]
    page: PageNumber


class BillCodesRow(TypedDict):
    times: Annotated[list[str], "Each time of day but opening hours, as `21:30`."]
    codes: Annotated[list[str], "The digits of each number that is printed."]
    clear_codes: Annotated[list[str], "Those of `codes` that OCR was sure of."]
    words: Annotated[list[str], INTERNAL]
    clear_words: Annotated[list[str], INTERNAL]
