"""Give each item the text that wraps above and below its figures."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from ocr_assets.stages.fields.items.priced_rows import PricedRow, wording_of
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell, box_of

_DETAILS = ("contact", "registration", "total", "subtotal", "staff")
_MAX_WRAPPED_ROWS = 5
_WRAP_GAP = 1.2
"""In line heights: text further from an item is not part of its description."""
_WIDER = 1.2
_SELDOM = 100
"""How much further away a row counts on the side where descriptions seldom are."""


def add_wrapped_text(
    layout: LayoutIndex, items: Sequence[PricedRow], barriers: Collection[int]
) -> None:
    """Text between two items goes to the one that lacks a name, or else to the nearer."""
    if not items:
        return
    runs = [
        (_text_rows(layout, item, -1, barriers), _text_rows(layout, item, 1, barriers))
        for item in items
    ]
    # The first items show on which side names are, and whether they are centred on their figures.
    over_nameless = (run[0] for item, run in zip(items, runs, strict=True) if not item.description)
    names_lead, over_first = bool(next(over_nameless, None)), runs[0][0]
    is_centred = bool(over_first) and min(over_first) - 1 in barriers
    owners: dict[int, tuple[float, PricedRow]] = {}
    for item, (above, below) in zip(items, runs, strict=True):
        has_heading = item is not items[0] or is_centred
        above = above if has_heading else above[: 0 if item.description else 1]
        for index in (*above, *below):
            is_above = index < item.index
            distance = abs(box_of(layout.rows[index]).centre_y - box_of(item.cells).centre_y)
            if not item.description:
                distance *= 1 / _SELDOM if is_above == names_lead else _SELDOM
            elif is_above:
                is_own = is_centred or (below and _is_under_gap(layout, index, above))
                distance *= 1.05 if is_own else _SELDOM
            if index not in owners or distance < owners[index][0]:
                owners[index] = distance, item
    for index, (_, item) in owners.items():
        item.description += [span for cell in layout.rows[index] if (span := wording_of(cell))]
    for item in items:
        item.description.sort(key=lambda span: span.cell.row)


def _is_under_gap(layout: LayoutIndex, index: int, run: list[int]) -> bool:
    """Whether the one clearly wider step between a run's rows and its neighbours is above a row."""
    rows = layout.rows[max(min(run) - 1, 0) : max(run) + 2]
    steps = sorted(
        (box_of(lower).centre_y - box_of(upper).centre_y, lower[0].row)
        for upper, lower in pairwise(rows)
    )
    return len(steps) > 1 and steps[-1][0] > _WIDER * steps[-2][0] and steps[-1][1] <= index


def _text_rows(
    layout: LayoutIndex, item: PricedRow, step: int, barriers: Collection[int]
) -> list[int]:
    """The rows of plain text that follow each other closely above or below an item."""
    found, previous = [], item.cells
    name = box_of([span.cell for span in item.description] or item.cells)
    for index in range(item.index + step, item.index + step * (_MAX_WRAPPED_ROWS + 1), step):
        row = layout.row_on(item.cells[0].page, index)
        if index in barriers or not row:
            break
        is_far = -box_of(row).overlap_y(box_of(previous)) > _WRAP_GAP * row[0].box.height
        is_heading = step < 0 and any(cell.means("items", "count", "amount") for cell in row[1:])
        if is_far or is_heading or row[0].box.x0 > name.x1 or _is_no_name(row):
            break
        found.append(index)
        previous = row
    return found


def _is_no_name(row: list[TextCell]) -> bool:
    """Only keywords, or a detail such as "Table 4". A name may hold such words too."""
    if row[0].text[0].islower() and not row[0].has_digits:  # It goes on from the row above.
        return False
    keys = [cell.key() for cell in row]
    has_value = any(cell.has_digits or ":" in cell.text for cell in row)
    is_detail = has_value and any(hit.means(*_DETAILS) for key in keys for hit in key.hits[:1])
    is_key = all(key.hits and not key.unmatched for key in keys if key.text)
    return is_detail or (is_key and not row[0].has_digits)
