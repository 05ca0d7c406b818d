"""Group a table's rows of text into its header and its rows of cells."""

from collections.abc import Sequence
from itertools import pairwise

from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent
from ocr_assets.stages.layout.tables.text_rows import PlacedRow
from ocr_assets.stages.layout.tables.wrapping import WRAP_GAP, Wrapping

MAX_HEADER_ROWS, MAX_UNRULED_HEADER = 8, 3
MIN_RULED = 0.3  # Of the table's width.


def header_count(text_rows: list[PlacedRow], area: Area, columns: Sequence[Extent]) -> int:
    """How many lie above the first ruling across the table, or above the first record."""
    top = text_rows[: MAX_HEADER_ROWS + 1]
    is_record = [text_row.is_record and not _heads_figures(text_row, text_rows) for text_row in top]
    for count, (above, below) in enumerate(pairwise(top), 1):
        gap = above.box.centre_y, below.box.centre_y
        if area.rulings.across.cover(*gap, area.box.x0, area.box.x1) > 0.9:
            is_high = count < 0.7 * len(text_rows) or area.is_lattice or area.is_evident
            if sum(is_record[:count]) < 2 and is_high:
                return count
            break
    if not any(is_record):
        return min(len(Wrapping(text_rows, columns).grouped(top)[0]), MAX_UNRULED_HEADER)
    count = is_record.index(True)
    first_stub = next((index for index, text_row in enumerate(top) if 0 in text_row.texts), 0)
    count = max(min(count, first_stub + MAX_UNRULED_HEADER), 1) if count else 0
    while count > 1 and set(text_rows[count - 1].texts) == {0}:
        count -= 1
    return count


def _heads_figures(text_row: PlacedRow, text_rows: list[PlacedRow]) -> bool:
    """It has more words in columns of figures than it has figures, as in "Ratio, 95% CI, p"."""
    worded = text_row.texts.keys() - text_row.figures - {0}
    if len(worded) < len(text_row.figures):
        return False
    below = text_rows[-MAX_HEADER_ROWS:]
    heads = sum(
        2 * sum(at in row.figures for row in below) > sum(at in row.texts for row in below)
        for at in worded
    )
    return heads >= len(text_row.figures)


def body_rows(
    text_rows: list[PlacedRow], area: Area, columns: Sequence[Extent]
) -> list[list[PlacedRow]]:
    bands = _bands(text_rows, area)
    wrapping = Wrapping(text_rows, columns)
    grouped = [wrapping.grouped(band) for band in bands]
    is_ruled = len(bands) > (1 if area.is_lattice else 2) and max(map(len, bands)) < max(
        0.7 * len(text_rows), 4
    )
    # Without a lattice, rulings may part groups of rows as well as rows.
    has_groups = sum(sum(len(row[0].texts) > 1 for row in rows) > 1 for rows in grouped)
    is_ruled = is_ruled and (area.is_lattice or 2 * has_groups < len(bands))
    rows: list[list[PlacedRow]] = []
    for band, of_band in zip(bands, grouped, strict=True):
        has_one = area.is_lattice or sum(bool(text_row.figures) for text_row in band) < 2
        is_one_row = is_ruled and has_one and _record_count(band) < 2
        rows += _parted_by_blanks(band) if is_one_row else of_band
    return rows


def _bands(text_rows: list[PlacedRow], area: Area) -> list[list[PlacedRow]]:
    """The rows between two rulings. Without a lattice, one under a single cell parts no rows."""
    bands = [text_rows[:1]] if text_rows else []
    for above, below in pairwise(text_rows):
        gap = above.box.centre_y, below.box.centre_y
        if above.band != below.band and (
            area.is_lattice or area.rulings.across.cover(*gap, area.box.x0, area.box.x1) > MIN_RULED
        ):
            bands.append([])
        bands[-1].append(below)
    return bands


def _record_count(band: list[PlacedRow]) -> int:
    """A stub that wraps may have figures on both of its lines."""
    starts = [text_row.texts[0][0] for text_row in band if text_row.is_record]
    is_capitalised = bool(starts) and starts[0].isupper()
    return sum(not (is_capitalised and (start.islower() or start == "(")) for start in starts)


def _parted_by_blanks(band: list[PlacedRow]) -> list[list[PlacedRow]]:
    """Between two rulings, only a new stub after a blank line starts another row."""
    rows = [band[:1]]
    for above, text_row in pairwise(band):
        is_apart = text_row.box.y0 - above.box.y1 > WRAP_GAP * text_row.box.height
        has_stub = any(0 in earlier.texts for earlier in rows[-1])
        if is_apart and has_stub and 0 in text_row.texts and len(text_row.texts) > 1:
            rows.append([])
        rows[-1].append(text_row)
    return rows
