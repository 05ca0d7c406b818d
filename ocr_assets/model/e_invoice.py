"""What an e-invoice's XML says, as the reading stage hands it to later stages."""

from decimal import Decimal

from pydantic import BaseModel


class InvoiceLine(BaseModel):
    description: str
    quantity: Decimal | None = None
    unit_price: Decimal | None = None
    amount: Decimal


class RateTax(BaseModel):
    rate: Decimal | None
    """In percent."""
    net: Decimal | None
    tax: Decimal


class EInvoice(BaseModel):
    """A credit note's amounts are negative."""

    standard: str
    is_credit_note: bool
    amounts: dict[str, Decimal]
    """By the name of their field."""
    texts: dict[str, str]
    """The other fields, as normal values."""
    lines: list[InvoiceLine]
    taxes: list[RateTax]
    doubt: str | None = None
    """Why a person should check its total."""
