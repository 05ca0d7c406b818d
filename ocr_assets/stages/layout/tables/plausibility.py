"""Tell tables from the charts, maps, listings and prose whose text happens to make a grid."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from ocr_assets.model.geometry import Box
from ocr_assets.stages.layout.prose import is_figure, prose_flags
from ocr_assets.stages.layout.tables.areas import MAX_WORD_SPACE
from ocr_assets.stages.layout.tables.columns import misalignment
from ocr_assets.stages.layout.tables.grid import Cell, Table
from ocr_assets.text.postcodes import find_postcode

MIN_UNRULED_ROWS = 3
# Shares of a table's slots that hold text.
MIN_FILLED_RULED, MIN_FILLED_UNRULED = 0.35, 0.45
MIN_FILLED_HALF_RULED, MIN_FILLED_WORDS_ONLY = 0.7, 0.85
MIN_FILLED_IN_FIGURE = 0.92
# Shares of its rows that have text in several columns.
MIN_FULL_ROWS, MIN_FULL_ROWS_WORDS_ONLY = 0.4, 0.7
# Shares of the cells of its body.
MIN_ALIGNED, MIN_ALIGNED_RULED = 0.75, 0.55
MAX_SPANNING, MIN_FIGURES, MAX_PROSE, MOST = 0.2, 0.4, 0.4, 0.6
MAX_COLONS_A_ROW = 0.4
MAX_ADDRESS_ROWS = 10
MAX_CHART_INK = 0.08
# In line heights.
ALIGNED = 0.6

_DECIMAL = re.compile(r"\d[.,]\d")
_AMOUNT = re.compile(r"\d[.,]\d\d?(?![.\d])")
_CODE = re.compile(r"/\*|\*/|^//|[{}]$|\);$|^#(include|define)|[\w)\]] ?(==|:=|\+=)|= ?\S+;|</\w+>")


def is_table(table: Table) -> bool:
    body = _body(table)
    if table.area.is_lattice:
        return _is_ruled_table(table, body)
    if (
        not any(cell.columns.start for cell in body)
        or _is_code(table)
        or _is_justified(table, body)
    ):
        return False
    is_evident = table.area.is_evident and _is_evident_table(table, body)
    return is_evident or _is_unruled_table(table, body)


def is_beyond_doubt(table: Table) -> bool:
    """It is a table even if its caption calls it a figure."""
    body = _body(table)
    is_dense = _filled_share(table) > MIN_FILLED_IN_FIGURE and _full_rows(table) >= MIN_UNRULED_ROWS
    has_records = len(table.columns) > 2 and len(table.ys) > 4 and _is_labelled(table, body)
    return (is_dense or has_records) and _aligned_share(table, body) >= MIN_ALIGNED


def _body(table: Table) -> list[Cell]:
    return [cell for cell in table.cells if cell.phrases and cell.rows.start >= table.header_rows]


def _full_rows(table: Table) -> int:
    counts = [0] * len(table.ys)
    for cell in table.cells:
        counts[cell.rows.start] += bool(cell.phrases)
    return sum(count > 1 for count in counts)


def _filled_share(table: Table) -> float:
    filled = sum(len(cell.rows) * len(cell.columns) for cell in table.cells if cell.phrases)
    return filled / (len(table.columns) * (len(table.ys) - 1))


def _heads(table: Table) -> list[Cell]:
    return [cell for cell in table.cells if cell.phrases and cell.rows.start < table.header_rows]


def _is_headed(table: Table) -> bool:
    """Every column after the first has a header."""
    headed = {column for cell in _heads(table) for column in cell.columns}
    return headed.issuperset(range(1, len(table.columns))) and len(_heads(table)) > 1


def _is_labelled(table: Table, body: list[Cell]) -> bool:
    """It has a header for each column and a label for each row, so its cells may be empty."""
    rows = len(table.ys) - 1 - table.header_rows
    labels = [cell for cell in body if not cell.columns.start]
    is_worded = any(not is_figure(cell.text) for cell in _heads(table) + labels)
    return _is_headed(table) and is_worded and len(labels) >= max(0.9 * rows, 2)


def _is_ruled_table(table: Table, body: list[Cell]) -> bool:
    """The bars of a chart and the streets of a map make a lattice too, but their text is astray."""
    down, top, bottom = table.area.rulings.down, table.ys[0], table.ys[-1]
    slack = table.area.rulings.text_height
    has_vertical = any(down.cover(x - slack, x + slack, top, bottom) > 0.5 for x in table.xs[1:-1])
    rows, full, filled = len(table.ys) - 1, _full_rows(table), _filled_share(table)
    across, x0, x1 = table.area.rulings.across, table.xs[0], table.xs[-1]
    has_horizontals = rows > 3 and all(across.runs_along(y, x0, x1) for y in table.ys[-4:])
    is_even = has_vertical or has_horizontals or filled > MIN_FILLED_HALF_RULED
    return (
        is_even
        and full >= max(2, MIN_FULL_ROWS * rows)
        and (filled > MIN_FILLED_RULED or _is_labelled(table, body))
        and (filled > MIN_FILLED_WORDS_ONLY or _aligned_share(table, body) >= MIN_ALIGNED_RULED)
    )


def _is_evident_table(table: Table, body: list[Cell]) -> bool:
    """Its rulings or its caption speak for it, unless it holds columns of prose."""
    first = [phrase for cell in body if not cell.columns.start for phrase in cell.phrases]
    is_prose = sum(prose_flags(first)) > MOST * len(first) > _full_rows(table) * 3
    return (
        _is_headed(table)
        and 3 * sum(bool(_DECIMAL.search(cell.text)) for cell in _heads(table)) < len(_heads(table))
        and _full_rows(table) > 1
        and not is_prose
        and _aligned_share(table, body) >= MIN_ALIGNED_RULED
    )


def _is_unruled_table(table: Table, body: list[Cell]) -> bool:
    values = [cell.text for cell in body if cell.columns.start]
    rows, full, width = len(table.ys) - 1, _full_rows(table), len(table.columns)
    is_labelled = _is_labelled(table, body)
    if (
        (not is_labelled and (_filled_share(table) < MIN_FILLED_UNRULED or _is_chart(table)))
        or _aligned_share(table, body) < MIN_ALIGNED
        or _is_address_block(table)
        or sum(len(cell.columns) > 1 for cell in body) > MAX_SPANNING * len(body)
        or sum(cell.text.endswith(":") for cell in body) > MAX_COLONS_A_ROW * full
    ):
        return False
    has_figures = sum(map(is_figure, values)) > MIN_FIGURES * len(values)
    across, box = table.area.rulings.across, table.area.box
    is_ruled = any(across.runs_along(y, box.x0, box.x1) for y in table.ys[1:-1])
    phrases = [phrase for cell in body for phrase in cell.phrases]
    is_evident = width > 2 or (_is_bold(_heads(table)) and not _is_bold(body[-1:]))
    has_records = is_labelled and is_evident and full > MIN_UNRULED_ROWS
    if not (is_ruled or has_records) and sum(prose_flags(phrases)) > MAX_PROSE * len(phrases):
        return False
    if has_figures and full >= MIN_FULL_ROWS * rows:
        return full >= MIN_UNRULED_ROWS + (width == 2) or (
            sum(not is_figure(cell.text) for cell in _heads(table)) > 2 and full > 1
        )
    if full < MIN_FULL_ROWS_WORDS_ONLY * rows or table.header_rows > len(table.ys) / 2:
        return False
    is_dense = width > 2 and _filled_share(table) > MIN_FILLED_WORDS_ONLY
    return full >= MIN_UNRULED_ROWS and (is_ruled or is_dense or has_records)


def _is_bold(cells: list[Cell]) -> bool:
    return all(word.font and word.font.is_bold for cell in cells for word in cell.words)


def _aligned_share(table: Table, body: list[Cell]) -> float:
    """The share of cells whose left edge, middle or right edge is that of a neighbour."""
    columns: dict[range, list[Box]] = {}
    for cell in body:
        columns.setdefault(cell.columns, []).append(cell.phrases[0].box)
    slack = ALIGNED * table.area.rulings.text_height
    aligned = compared = 0
    for boxes in columns.values():
        is_close = [misalignment(*pair) < slack for pair in pairwise(boxes)]
        aligned += sum(map(any, pairwise([False, *is_close, False])))
        compared += len(boxes) if is_close else 0
    return aligned / compared if compared else 1.0


def _is_chart(table: Table) -> bool:
    """Its numbers line up along the axes, and leave the middle blank."""
    ink = sum(phrase.box.area for row in table.area.rows for phrase in row)
    return ink < MAX_CHART_INK * table.area.box.area


def _is_address_block(table: Table) -> bool:
    """A short column with one postcode and no amounts beside it, as in a letterhead."""
    if len(table.ys) - 1 > MAX_ADDRESS_ROWS:
        return False
    phrases = [(cell.columns.start, line.text) for cell in table.cells for line in cell.phrases]
    postcodes = Counter(column for column, text in phrases if find_postcode(text))
    return 1 in postcodes.values() and sum(bool(_AMOUNT.search(text)) for _, text in phrases) < 2


def _is_code(table: Table) -> bool:
    """A listing, or a set of equations."""
    rows = table.area.rows
    equations = sum(any("=" in phrase.text for phrase in row) for row in rows)
    if equations > MOST * len(rows) and not table.area.is_evident:
        return True
    return sum(any(_CODE.search(phrase.text) for phrase in row) for row in rows) > len(rows) / 3


def _is_justified(table: Table, body: list[Cell]) -> bool:
    """Prose whose spaces were stretched to fill its lines."""
    gaps = [b.box.x0 - a.box.x1 for row in table.area.rows for a, b in pairwise(row)]
    is_close = bool(gaps) and median(gaps) < MAX_WORD_SPACE * table.area.rulings.text_height
    starts = [cell.phrases[0].text[:2] for cell in body]
    in_lower_case = sum(start.isalpha() and start.islower() for start in starts)
    return is_close and in_lower_case > 0.8 * len(body)
