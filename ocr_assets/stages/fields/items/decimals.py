"""Numbers as the columns of `line_items` and `taxes` hold them."""

import re
from decimal import Decimal

from ocr_assets.model.document import Document
from ocr_assets.text.amounts import amount_text

LARGEST = 10**14
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def numeric_fields(document: Document) -> dict[str, Decimal]:
    """By their values, as a class of the user's may have a `total` that holds something else."""
    rows = document.rows["fields"]
    return {row["name"]: Decimal(row["value"]) for row in rows if _NUMBER.fullmatch(row["value"])}


def as_amount(value: Decimal) -> Decimal:
    return round(value, 3) + 0


def as_number(value: Decimal | None, places: int = 4) -> Decimal | None:
    return round(value, places) if value is not None and abs(value) < LARGEST else None


def priced_values(
    description: str, quantity: Decimal | None, unit_price: Decimal | None, amount: Decimal
) -> dict[str, str | None]:
    quantity, unit_price = as_number(quantity), as_number(unit_price)
    return {
        "description": description,
        "quantity": None if quantity is None else f"{quantity.normalize():f}",
        "unit_price": None if unit_price is None else amount_text(unit_price),
        "amount": amount_text(as_amount(amount)),
    }
