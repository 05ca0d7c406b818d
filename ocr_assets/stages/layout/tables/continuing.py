"""Carry a table's columns over a page break."""

import re
from dataclasses import replace

from ocr_assets.model.geometry import Box, in_rows
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.kinds.markers import is_caption
from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent, columns_of, touched
from ocr_assets.stages.layout.tables.grid import Table, table_of
from ocr_assets.text.vocabulary import any_of

MAX_ROWS_BETWEEN = 4  # On each page: its running head or foot, a note, an amount carried over.
LOWER_PART = 0.6  # Of the page: a table that ends above it had room to go on.

_WORDS = "|".join(map(any_of, ("continuation_words", "short_continuation_words")))
_CONTINUED = re.compile(rf"\b(?:{_WORDS})(?!\w)", re.IGNORECASE)


def left_unfinished(table: Table, page: Page, following: Page) -> Table | None:
    """The table with its columns in the following page's units, if it runs to the page's end."""
    below = in_rows([line for line in page.lines if line.box.y0 > table.ys[-1]])
    if table.turn or len(below) > MAX_ROWS_BETWEEN or table.ys[-1] < LOWER_PART * page.height:
        return None
    factor = following.width / page.width
    return replace(table, columns=[Extent(x0 * factor, x1 * factor) for x0, x1 in table.columns])


def continuation(unfinished: Table, area: Area, page: Page) -> Table | None:
    """The area in the columns of the table before, if it opens the page and fits them.

    So a column that is empty on this page keeps its place.
    """
    above = [line for line in page.lines if line.box.y1 < area.box.y0]
    words = " ".join(line.text for line in above)
    is_new = any(is_caption(line.text) for line in above) and not _CONTINUED.search(words)
    if is_new or len(in_rows(above)) > MAX_ROWS_BETWEEN:
        return None
    columns, own = list(unfinished.columns), columns_of(area)
    spans = [touched(unfinished.columns, Box(x0, 0, x1, 0)) for x0, x1 in own]
    is_one_for_one = all(len(span) == 1 for span in spans) and len(set(spans)) == len(spans)
    if not is_one_for_one or len(own) < max(2, 0.6 * len(columns)):
        return None
    for span, column in zip(spans, own, strict=True):
        columns[span.start] = column
    table = table_of(area, columns)
    if table is None:
        return None
    is_repeated = _top_row(table) == _top_row(unfinished)
    return replace(table, header_rows=table.header_rows if is_repeated else 0, is_continuation=True)


def _top_row(table: Table) -> list[str]:
    return [cell.text for cell in table.cells if not cell.rows.start]
