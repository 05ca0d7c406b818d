"""Numbers as the columns of `line_items` and `taxes` hold them."""

from decimal import Decimal

_LARGEST = 10**14


def as_amount(value: Decimal) -> Decimal:
    return round(value, 3) + 0


def as_number(value: Decimal | None, places: int = 4) -> Decimal | None:
    return round(value, places) if value is not None and abs(value) < _LARGEST else None
