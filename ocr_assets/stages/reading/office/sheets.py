"""A sheet of cells as blocks, whether Excel's or OpenDocument's."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from ocr_assets.stages.reading.blocks import GAP, Block, Cell, Paragraph, is_blank, table_blocks

UNCALCULATED = "Its formulas have no saved results. Open it in a spreadsheet program and save it."


class Floating(NamedTuple):
    """What lies over the cells, such as a text box."""

    row: int
    blocks: Sequence[Block]


def sheet_blocks(cells: Iterable[Cell], floating: Iterable[Floating] = ()) -> list[Block]:
    """A sheet may hold a title, an address and several tables, with empty rows between them."""
    parts = merge(sorted(floating, key=lambda part: part.row), _parts(cells), key=lambda p: p.row)
    return [block for part in parts for block in (*part.blocks, GAP)]


def named_sheets(sheets: Iterable[tuple[str, list[Block]]]) -> list[list[Block]]:
    """The sheets that hold something. Of several, each has its name as a heading."""
    filled = [(name, blocks) for name, blocks in sheets if not all(map(is_blank, blocks))]
    if len(filled) == 1:
        return [filled[0][1]]
    return [[Paragraph(name, "heading", 1), *blocks] for name, blocks in filled]


def _parts(cells: Iterable[Cell]) -> Iterator[Floating]:
    for rows in _tables(cells):
        start = 0
        while start < len(rows) - 1 and _is_title(rows[start], rows[start + 1]):
            start += 1
        titles = [block for row in rows[:start] for block in row[0].blocks]
        table = table_blocks(cell for row in rows[start:] for cell in row)
        yield Floating(rows[0][0].row, titles + table)


def _is_title(row: Sequence[Cell], below: Sequence[Cell]) -> bool:
    return len(row) == 1 and row[0].column <= below[0].column and row[0].column_span == 1


def _tables(cells: Iterable[Cell]) -> Iterator[list[list[Cell]]]:
    """Rows after an empty one go on with the table above if they keep to its columns."""
    table: list[list[Cell]] = []
    columns: set[int] = set()
    for rows in _unbroken_runs(cells):
        used = {cell.column for row in rows for cell in row}
        if table and not (len(used) > 1 and used <= columns and not _starts_anew(rows, table)):
            yield table
            table, columns = [], set()
        table += rows
        columns |= used
    if table:
        yield table


def _starts_anew(rows: Sequence[Sequence[Cell]], above: Sequence[Sequence[Cell]]) -> bool:
    """Under rows with figures, a row of words alone is the header of another table."""

    def has_digits(row: Sequence[Cell]) -> bool:
        texts = (b.text for cell in row for b in cell.blocks if isinstance(b, Paragraph))
        return any(letter.isdigit() for text in texts for letter in text[:40])

    head = next((row for row in rows if len(row) > 1), None)
    return head is None or (has_digits(above[-1]) and not has_digits(head))


def _unbroken_runs(cells: Iterable[Cell]) -> Iterator[list[list[Cell]]]:
    run: list[list[Cell]] = []
    end = 0
    for index, group in groupby(cells, lambda cell: cell.row):
        if run and index > end:
            yield run
            run = []
        run.append(list(group))
        end = max(end, *(index + cell.row_span for cell in run[-1]))
    if run:
        yield run
