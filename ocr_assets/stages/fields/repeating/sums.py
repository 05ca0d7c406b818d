"""Know a row of sums by its figures, whatever it is called."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby, takewhile

from ocr_assets.stages.fields.repeating.records import Record

_MIN_RUN = 3
_USUAL = 0.7


def without_sums(records: Sequence[Record]) -> list[Record]:
    """A sum lacks a cell that the rows have, and adds up those above it or below it."""
    kept = []
    for _, section in groupby(records, lambda record: record.section):
        own = list(section)
        filled = [record.filled for record in own]
        # Rows may take turns between two columns of figures.
        places = set().union(*filled).difference(*(record.anchor.numbers for record in own))
        usual = {at for at in places if sum(at in of for of in filled) > _USUAL * len(own)}
        whole = [usual <= of for of in filled]
        for at, record in enumerate(own):
            if whole[at] or not any(
                _is_sum(record, [own[other] for other in takewhile(whole.__getitem__, way)], ends)
                for way, ends in (
                    (range(at - 1, -1, -1), at == len(own) - 1),
                    (range(at + 1, len(own)), False),
                )
            ):
                kept.append(record)
    return kept


def _is_sum(record: Record, run: Sequence[Record], is_last: bool) -> bool:
    """A few small numbers may add up by chance, so they need another sign."""
    line = record.anchor
    if not line.numbers:  # As "debits/credits" in one cell is.
        is_dated = any(own.day for own in record.lines)
        is_dated_run = all(other.anchor.day and other.anchor.numbers for other in run)
        return is_last and len(run) >= _MIN_RUN and is_dated_run and not is_dated
    stands_out = bool(run) and line.row.is_bold and not run[0].anchor.row.is_bold
    for at, number in line.numbers.items():
        values = [other.anchor.numbers[at].value for other in run if at in other.anchor.numbers]
        is_telling = is_last or number.size % Decimal("0.25") != 0
        adds_up = 0 < number.size == sum(map(abs, values)) or 0 != number.value == sum(values)
        if adds_up and (stands_out or (is_telling and len(values) >= _MIN_RUN)):
            return True
    return False
