"""Tables typed with `|` between the cells, as in Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ocr_assets.model.geometry import Line, Word, enclosing, in_rows
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent
from ocr_assets.stages.layout.tables.grid import Cell, Table

_PART = re.compile(r"\||[^|]+")


def piped_tables(lines: Sequence[Line], rulings: Rulings) -> Iterator[Table]:
    """The bars need not line up, so the columns' boxes are equal shares of the table's width."""
    rows = [Line.joined(row) for row in in_rows(lines)]
    for is_piped, group in groupby(rows, lambda row: row.text[0] == row.text[-1] == "|"):
        run = list(group)
        filled = [row for row in run if row.text.strip("|-: ")]
        cells = [_cells(row) for row in filled] if is_piped else []
        if len(cells) < 2 or (count := max(map(len, cells))) < 2:
            continue
        box = enclosing(row.box for row in run)
        xs = [box.x0 + box.width * index / count for index in range(count + 1)]
        yield Table(
            Area(box, [], rulings, False),
            [Extent(*edges) for edges in pairwise(xs)],
            xs,
            [*(row.box.y0 for row in filled), box.y1],
            [
                Cell(range(y, y + 1), range(x, x + 1), row[x] if x < len(row) else [])
                for y, row in enumerate(cells)
                for x in range(count)
            ],
            header_rows=int(run[1] is not filled[1]),
        )


def _cells(row: Line) -> list[list[Line]]:
    parts = (word.part(*match.span()) for word in row.words for match in _PART.finditer(word.text))
    cells: list[list[Word]] = []
    for part in parts:
        if part.text == "|":
            cells.append([])
        else:
            cells[-1].append(part)
    return [[Line.of(words)] if words else [] for words in cells[:-1]]
