"""Read one repeating table of a document, and give its records their typed values."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ocr_assets.model.geometry import Word, enclosing
from ocr_assets.stages.fields.items.decimals import numeric_fields
from ocr_assets.stages.fields.layout_index import LayoutIndex, text_of
from ocr_assets.stages.fields.repeating.balancing import Figure, settle
from ocr_assets.stages.fields.repeating.blocks import BlockFinder
from ocr_assets.stages.fields.repeating.cell_dates import date_at_start, resolved
from ocr_assets.stages.fields.repeating.cell_numbers import CellNumber
from ocr_assets.stages.fields.repeating.columns import weight_of
from ocr_assets.stages.fields.repeating.found_rows import FoundRow
from ocr_assets.stages.fields.repeating.headings import Heading
from ocr_assets.stages.fields.repeating.lines import LineReader
from ocr_assets.stages.fields.repeating.printed_rows import printed_rows
from ocr_assets.stages.fields.repeating.records import Record, records_of
from ocr_assets.stages.fields.repeating.sums import without_sums
from ocr_assets.stages.fields.repeating.table_words import TableWords
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.currencies import currency_of

_SURE = 0.995
"""OCR's confidence in a word that a check may not overrule."""
_OPEN_END = re.compile(r"\w-$")
_YEAR = re.compile(r"\d{4}")


def table_rows(layout: LayoutIndex, words: TableWords) -> list[FoundRow]:
    rows, finder = printed_rows(layout), BlockFinder(words, layout.notation)
    reader = LineReader(words, finder.fitter, layout.notation)
    records = records_of(finder.headed(rows), reader, words)
    records = records or records_of(finder.blind(rows), reader, words)
    # Figures with no word or date beside them are sums.
    records = [record for record in records if not _is_bare(record, words)]
    records = without_sums(records)
    numeric = filter(words.is_numeric, words.columns)
    figures = {column: _figures(records, column, words) for column in numeric}
    settle(words.checks, figures, numeric_fields(layout.document))
    columns = {
        column: _values(records, column, figures.get(column), words, layout)
        for column in words.columns
    }
    found, balances = [], {check.balance for check in words.checks}
    for at, record in enumerate(records):
        page = record.anchor.row.page
        box = enclosing(line.row.box for line in record.lines if line.row.page is page)
        values = {column: texts[at] for column, texts in columns.items()}
        lacking = [column for column in reader.required if values[column] is None]
        # A figure that cannot be read leaves a row to be corrected; one that is not there, no row.
        # Nor is a balance by itself a row.
        has_own = any(value for column, value in values.items() if column not in balances)
        if has_own and all(_words_of(record, column) for column in lacking):
            found.append(FoundRow(values, page.number, page.fractions(box)))
    return found


def _is_bare(record: Record, words: TableWords) -> bool:
    has_text = any(words.is_text(heading.column) for heading in record.anchor.headings)
    return has_text and not any(line.wording or line.day for line in record.lines)


def _words_of(record: Record, column: str) -> list[Word]:
    """From the headings that name it best, among those with something under them."""
    cells = [
        (weight_of(heading), words)
        for line in record.lines
        for heading, words in zip(line.headings, line.cells, strict=True)
        if heading.column == column and words
    ]
    best = max((weight for weight, _ in cells), default=0)
    return [word for weight, words in cells if weight > best - 0.2 for word in words]


def _unwrapped(words: Sequence[Word]) -> str:
    """A code that breaks after its hyphen is one word."""
    parts = [word.text for word in words[:1]]
    for left, right in pairwise(words):
        is_broken = right.box.x0 < left.box.centre_x and _OPEN_END.search(left.text)
        parts += [right.text] if is_broken else [" ", right.text]
    return "".join(parts)


def _values(
    records: Sequence[Record],
    column: str,
    figures: list[Figure] | None,
    words: TableWords,
    layout: LayoutIndex,
) -> list[str | None]:
    spec, language = words.columns[column], layout.notation.language
    texts = [_unwrapped(_words_of(record, column)) for record in records]
    fills_down = spec.fill_down
    values: list[str | None]
    if figures is not None:
        shown = amount_text if spec.type == "amount" else lambda value: f"{value + 0:f}"
        values = [None if figure.value is None else shown(figure.value) for figure in figures]
    elif spec.type == "date":
        is_main = column == next(filter(words.is_date, words.columns))
        texts = ["" if _YEAR.fullmatch(text) else text for text in texts]  # It is a title.
        printed = [
            date_at_start(text, language) if text else record.day if is_main else None
            for record, text in zip(records, texts, strict=True)
        ]
        days = iter(resolved(list(filter(None, printed)), layout))
        values = [day.isoformat() if found and (day := next(days)) else None for found in printed]
        is_at_left = any(_first_column(record.anchor.headings) == column for record in records)
        fills_down = is_at_left if fills_down is None else fills_down
    elif spec.pattern:
        values = [
            match[0] or None if (match := re.search(spec.pattern, text)) else None for text in texts
        ]
    else:
        values = [
            currency_of(text, language) if spec.type == "currency" else text or None
            for text in texts
        ]
    for at in range(1, len(values)) if fills_down else ():
        if not texts[at] and values[at] is None:
            values[at] = values[at - 1]
    return values


def _first_column(headings: Sequence[Heading]) -> str | None:
    return next((heading.column for heading in headings if heading.column), None)


def _numbers(record: Record, column: str) -> Iterator[tuple[Heading, CellNumber]]:
    """A balance may stand on another line of the row."""
    for line in [record.anchor, *record.lines]:
        own = [(line.headings[at], number) for at, number in line.numbers.items()]
        if own := [pair for pair in own if pair[0].column == column]:
            yield from own
            return


def _mark_beside(record: Record, words: TableWords) -> int:
    """A sign may have a column of its own."""
    line = record.anchor
    texts = [
        text_of(cell) for at, cell in zip(line.headings, line.cells, strict=True) if not at.column
    ]
    return next(
        filter(None, ({"+": 1, "-": -1}.get(text) or words.mark(text) for text in texts)), 0
    )


def _figures(records: Sequence[Record], column: str, words: TableWords) -> list[Figure]:
    """A sign comes from the heading, from what is printed with the number, or from the section."""
    spec = words.columns[column]
    is_signed = bool(spec.plus or spec.minus)
    printed = [list(_numbers(record, column)) for record in records]
    marks = [_mark_beside(record, words) if is_signed else 0 for record in records]
    if 2 * sum(map(bool, marks)) < len(marks):  # A code for the kind of payment, such as DR.
        marks = [0] * len(marks)
    plain = [
        (record.section, number.sign or mark)
        for record, pairs, mark in zip(records, printed, marks, strict=True)
        for heading, number in pairs
        if not heading.sign
    ]
    signs = {sign for _, sign in plain}
    # Where pluses are printed, OCR has dropped a minus.
    has_plus = any(n.sign > 0 and not n.is_marked for pairs in printed for _, n in pairs)
    unprinted = -1 if signs == {0, 1} or has_plus else 1
    with_minus = {section for section, sign in plain if sign < 0}
    debits = [number.sign for pairs in printed for heading, number in pairs if heading.sign < 0]
    debits_have_minus = 2 * debits.count(-1) > len(debits)

    figures = []
    for record, pairs, mark in zip(records, printed, marks, strict=True):
        cell = _words_of(record, column)
        is_read = record.anchor.row.page.has_ocr
        is_unsure = not cell or any(word.confidence < _SURE for word in cell)
        figure = Figure(None, is_doubtful=is_read and is_unsure)
        for heading, number in pairs:
            sign, figure.group = number.sign or mark, "printed"
            if heading.sign:
                is_reversed = number.sign < 0 and not number.is_marked
                is_reversed &= heading.sign > 0 or not debits_have_minus
                sign = -heading.sign if is_reversed else heading.sign
            elif not sign and is_signed:
                by_title = 0 if record.section in with_minus else record.section.sign
                sign, figure.group = by_title or unprinted, record.section
            figure.value = figure.amount + number.size * (sign or 1)
            is_untold = not (heading.sign or number.sign or mark)
            figure.has_open_sign = is_untold and (
                is_read or number.has_code or (is_signed and signs == {0})
            )
        figures.append(figure)
    return figures
