"""Choose which areas of a page are tables."""

from statistics import median

import numpy as np

from ocr_assets.model.geometry import Box, Line
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.prose import is_figure, prose_flags
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.stages.layout.tables.areas import Area, aligned_areas, ruled_area
from ocr_assets.stages.layout.tables.columns import columns_of
from ocr_assets.stages.layout.tables.continuing import continuation
from ocr_assets.stages.layout.tables.grid import Cell, Table, table_of
from ocr_assets.stages.layout.tables.phrases import typed_rulings
from ocr_assets.stages.layout.tables.piped import piped_tables

MIN_UNRULED_ROWS = 3
# Shares of a table's slots that hold text.
MIN_FILLED_RULED, MIN_FILLED_UNRULED = 0.35, 0.45
MIN_FILLED_HALF_RULED, MIN_FILLED_WORDS_ONLY = 0.7, 0.85
# Shares of its rows that have text in several columns.
MIN_FULL_ROWS, MIN_FULL_ROWS_WORDS_ONLY = 0.4, 0.7
# Shares of the cells of a table without a lattice.
MIN_ALIGNED, MAX_SPANNING, MIN_FIGURES, MAX_PROSE = 0.75, 0.2, 0.4, 0.4
MAX_COLONS_A_ROW = 0.4
MAX_CHART_INK = 0.08


def tables_of(page: Page, unfinished: Table | None = None) -> list[Table]:
    """From top to bottom. `unfinished` is the table with which the page before ended."""
    lines = [line for line in page.traced_lines() if line.box.height > 0]
    if not lines:
        return []
    height = median(line.box.height for line in lines)
    rulings = Rulings([*page.marks.rules, *typed_rulings(lines)], height)
    tables = list(piped_tables(lines, rulings)) if page.is_plain_text else []
    for piped in tables:
        lines = _outside(lines, piped.area.box)
    # The smaller first, since a frame may hold a table.
    for box, lattice in sorted(rulings.lattices(), key=lambda found: found[0].area):
        area = ruled_area(box, lattice, lines)
        if area and lattice.down.are_bars():
            lines = _outside(lines, box)
        elif area and (table := table_of(area, columns_of(area))) and _is_ruled_table(table):
            tables.append((unfinished and continuation(unfinished, area, page)) or table)
            lines = _outside(lines, box)
    for area in aligned_areas(lines, rulings):
        if unfinished and (table := continuation(unfinished, area, page)):
            tables.append(table)
            unfinished = None
        elif sum(len(row) > 1 for row in area.rows) > 1 and not _is_chart(area):
            table = table_of(area, columns_of(area))
            tables += [table] if table and _is_unruled_table(table) else []
    return sorted(tables, key=lambda table: (table.ys[0], table.xs[0]))


def _outside(lines: list[Line], box: Box) -> list[Line]:
    return [line for line in lines if not box.holds_centre_of(line.box)]


def _full_rows(table: Table) -> int:
    counts = [0] * len(table.ys)
    for cell in table.cells:
        counts[cell.rows.start] += bool(cell.phrases)
    return sum(count > 1 for count in counts)


def _filled_share(table: Table) -> float:
    filled = sum(len(cell.rows) * len(cell.columns) for cell in table.cells if cell.phrases)
    return filled / (len(table.columns) * (len(table.ys) - 1))


def _is_ruled_table(table: Table) -> bool:
    """The bars of a chart make a lattice too, but its text keeps to no grid."""
    down, top, bottom = table.area.rulings.down, table.ys[0], table.ys[-1]
    slack = table.area.rulings.text_height
    has_vertical = any(down.cover(x - slack, x + slack, top, bottom) > 0.5 for x in table.xs[1:-1])
    rows, full = len(table.ys) - 1, _full_rows(table)
    across, (x0, _, x1, _) = table.area.rulings.across, table.area.box
    has_horizontals = rows > 3 and all(across.runs_along(y, x0, x1) for y in table.ys[-4:])
    is_even = has_vertical or has_horizontals or _filled_share(table) > MIN_FILLED_HALF_RULED
    return (
        full >= max(2, MIN_FULL_ROWS * rows) and _filled_share(table) > MIN_FILLED_RULED and is_even
    )


def _is_unruled_table(table: Table) -> bool:
    body = [cell for cell in table.cells if cell.phrases and cell.rows.start >= table.header_rows]
    values = [cell.text for cell in body if cell.columns.start]
    rows, full, width = len(table.ys) - 1, _full_rows(table), len(table.columns)
    if (
        not values
        or _filled_share(table) < MIN_FILLED_UNRULED
        or _aligned_share(table, body) < MIN_ALIGNED
        or sum(len(cell.columns) > 1 for cell in body) > MAX_SPANNING * len(body)
        or sum(cell.text.endswith(":") for cell in body) > MAX_COLONS_A_ROW * full
    ):
        return False
    has_figures = sum(map(is_figure, values)) > MIN_FIGURES * len(values)
    across, box = table.area.rulings.across, table.area.box
    is_ruled = any(across.runs_along(y, box.x0, box.x1) for y in table.ys[1:-1])
    heads = [cell.text for cell in table.cells if cell.rows.start < table.header_rows]
    phrases = [phrase for cell in body for phrase in cell.phrases]
    if not is_ruled and sum(prose_flags(phrases)) > MAX_PROSE * len(phrases):
        return False
    if has_figures and full >= MIN_FULL_ROWS * rows:
        return full >= MIN_UNRULED_ROWS + (width == 2) or (
            sum(not is_figure(text) for text in heads) > 2 and full > 1
        )
    if full < MIN_FULL_ROWS_WORDS_ONLY * rows or table.header_rows > len(table.ys) / 2:
        return False
    is_dense = width > 2 and _filled_share(table) > MIN_FILLED_WORDS_ONLY
    return full >= MIN_UNRULED_ROWS and (is_ruled or is_dense)


def _aligned_share(table: Table, body: list[Cell]) -> float:
    """The share of cells whose left edge, middle or right edge is that of a neighbour."""
    columns: dict[range, list[Box]] = {}
    for cell in body:
        columns.setdefault(cell.columns, []).append(cell.phrases[0].box)
    aligned = 0
    for boxes in columns.values():
        edges = np.array([(box.x0, box.centre_x, box.x1) for box in boxes])
        is_close = abs(np.diff(edges, axis=0)).min(axis=1) < 0.6 * table.area.rulings.text_height
        aligned += int((np.append(is_close, False) | np.append(False, is_close)).sum())
    compared = sum(len(boxes) for boxes in columns.values() if len(boxes) > 1)
    return aligned / compared if compared else 1.0


def _is_chart(area: Area) -> bool:
    """Its numbers line up along the axes, and leave the middle blank."""
    ink = sum(phrase.box.area for row in area.rows for phrase in row)
    return ink < MAX_CHART_INK * area.box.area
