"""Find a page's tables: in lattices, then between horizontal rulings, then in rows that line up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from ocr_assets.model.geometry import Box, Line
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.line_numbers import without_line_numbers
from ocr_assets.stages.layout.prose import is_figure, is_sideways
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.stages.layout.tables.areas import Area, aligned_areas, ruled_area
from ocr_assets.stages.layout.tables.columns import columns_of
from ocr_assets.stages.layout.tables.continuing import continuation
from ocr_assets.stages.layout.tables.fences import fenced_areas
from ocr_assets.stages.layout.tables.grid import Table, table_of
from ocr_assets.stages.layout.tables.outskirts import with_outskirts
from ocr_assets.stages.layout.tables.phrases import has_cells_in_rows, typed_rulings
from ocr_assets.stages.layout.tables.piped import piped_tables
from ocr_assets.stages.layout.tables.plausibility import is_table
from ocr_assets.stages.layout.tables.sideways import (
    possible_turns,
    sideways_lines,
    turned,
    turned_lines,
)
from ocr_assets.stages.layout.tables.surroundings import belongs_to_surroundings


def tables_of(page: Page, unfinished: Table | None = None) -> list[Table]:
    """From top to bottom. `unfinished` is the table with which the page before ended."""
    has_verticals = any(rule.height > rule.width for rule in page.marks.rules)
    if not (has_verticals or has_cells_in_rows(page.lines) or sideways_lines(page.lines)):
        return []
    lines = [line for line in page.traced_lines() if line.box.height > 0]
    tables = _sideways_tables(page, lines)
    for table in tables:
        lines = _outside(lines, table.whole_box)
    level = _Search(page, lines, page.marks.rules, unfinished).tables() if lines else ()
    tables += (table for table in level if not belongs_to_surroundings(table, lines))
    return sorted(tables, key=lambda table: (table.whole_box.y0, table.whole_box.x0))


def _sideways_tables(page: Page, lines: list[Line]) -> list[Table]:
    sideways = [line for line in sideways_lines(lines) if line.box.width > 0]
    ways = []
    for turn in possible_turns(sideways) if sideways else ():
        rules = [turned(rule, turn) for rule in page.marks.rules]
        search = _Search(page, turned_lines(sideways, turn), rules, None)
        ways.append([replace(table, turn=turn) for table in search.tables()])
    # A table of single words shows its top by the words that head its columns and rows.
    tables = max(ways, key=lambda way: sum(map(_worded_edge, way)), default=[])
    return [
        table
        for table in tables
        if len(lines) - len(_outside(lines, table.whole_box))
        < 1.5 * (len(sideways) - len(_outside(sideways, table.whole_box)))
    ]


def _worded_edge(table: Table) -> int:
    edge = (cell for cell in table.cells if not (cell.rows.start and cell.columns.start))
    return sum(bool(cell.phrases) and not is_figure(cell.text) for cell in edge)


def _outside(lines: Sequence[Line], box: Box) -> list[Line]:
    return [line for line in lines if not box.holds_centre_of(line.box)]


class _Search:
    """Each table that is found takes its lines from the rest of the search."""

    def __init__(
        self, page: Page, lines: list[Line], rules: Sequence[Box], unfinished: Table | None
    ) -> None:
        self._page, self._lines, self._unfinished = page, lines, unfinished
        height = median(line.box.height for line in lines)
        self._rulings = Rulings([*rules, *typed_rulings(lines)], height)

    def tables(self) -> Iterator[Table]:
        if self._page.is_plain_text:
            for table in list(piped_tables(self._lines, self._rulings)):
                self._lines = _outside(self._lines, table.area.box)
                yield table
        # The smaller first, since a frame may hold a table.
        for box, lattice in sorted(self._rulings.lattices(), key=lambda found: found[0].area):
            area = ruled_area(box, lattice, self._lines)
            if area and len(area.rows) > 1 and lattice.down.are_bars():
                self._lines = _outside(self._lines, box)
            elif area:
                yield from self._ruled(area)
        if not has_cells_in_rows(self._lines):
            return
        taken: list[Box] = []
        for area in list(fenced_areas(self._lines, self._rulings)):
            if not any(min(area.box.overlap_x(box), area.box.overlap_y(box)) > 0 for box in taken):
                for table in self._ruled(area):
                    taken.append(table.area.box)
                    yield table
        yield from self._aligned()

    def _aligned(self) -> Iterator[Table]:
        lines, _ = without_line_numbers([line for line in self._lines if not is_sideways(line)])
        for area in aligned_areas(lines, self._rulings):
            if table := self._continued(area) or _table_in(area):
                yield table

    def _ruled(self, area: Area) -> Iterator[Table]:
        area = with_outskirts(area, self._lines, self._rulings)
        if table := _table_in(area):
            self._lines = _outside(self._lines, area.box)
            yield self._continued(area) or table

    def _continued(self, area: Area) -> Table | None:
        table = self._unfinished and continuation(self._unfinished, area, self._page)
        if table:
            self._unfinished = None
        return table


def _table_in(area: Area) -> Table | None:
    if sum(len(row) > 1 for row in area.rows) < 2 - area.is_lattice:
        return None
    table = table_of(area, columns_of(area))
    return table if table and is_table(table) else None
