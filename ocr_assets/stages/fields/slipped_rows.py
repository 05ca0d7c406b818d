"""On a folded or slanted receipt the amounts stand a row above or below their keys."""

from decimal import Decimal

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.keyed_amounts import KeyedAmount, Kind, kind_of, row_ends
from ocr_assets.stages.fields.layout_index import TextCell

_REACH = 5
_MAX_TOTALS = 6


def add_slips(found: dict[Decimal, Candidate], amounts: list[KeyedAmount]) -> None:
    """A slip leaves an amount alone at one end of the sums, and a key alone at the other."""
    if not amounts:
        return
    layout = amounts[0].span.cell.layout
    ends = {amount.row: amount for amount in row_ends(amounts)}
    keys = [cell for cell in layout.cells if not cell.position and _is_total_key(cell)]
    for key in keys[-_MAX_TOTALS:]:
        for step, side in ((-1, "above"), (1, "below")):
            ahead = (key.row + step * distance for distance in range(1, _REACH))
            behind = (key.row - step * distance for distance in range(_REACH))
            signs = any(_is_bare(ends[row]) for row in ahead if row in ends) + any(
                _is_lone_key(layout.row_on(key.page, row)) for row in behind if row not in ends
            )
            own, near = ends.get(key.row), ends.get(key.row + step)
            if near and near.size in found and not (own and own.size == near.size):
                found[near.size].add(f"a row {side} a key of the total")
                found[near.size].add("the amounts stand a row off their keys", signs == 2)
                found[near.size].add("the amounts may stand a row off their keys", signs > 0)
            if own and own.size in found:
                found[own.size].add("may have slipped into the total's row", signs == 2)


def _is_total_key(cell: TextCell) -> bool:
    return cell.means("total", "due") and kind_of(cell.key()) in (Kind.TOTAL, Kind.DUE)


def _is_bare(amount: KeyedAmount) -> bool:
    cell = amount.span.cell
    return not cell.left and not (cell.hits or cell.unmatched)


def _is_lone_key(row: list[TextCell]) -> bool:
    return len(row) == 1 and not row[0].unmatched and kind_of(row[0].key()) is not Kind.ITEM
