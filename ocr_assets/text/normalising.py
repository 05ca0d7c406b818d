"""The normal `value` of what a person types into a field."""

import re

from ocr_assets.text.amounts import Amount, amount_text, find_numbers
from ocr_assets.text.currencies import currency_of
from ocr_assets.text.dates import Order, find_dates

# A picked word may hold its key, and a till prints a tax code on a price. K, M and BN multiply.
_KEY = re.compile(r"^[^\W\d]+\.?: ?")
_TAX_CODE = re.compile(r" ?(?!(?:K|M|MN|MIO|MRD|BN)$)(?:[A-Z]{1,3}|[*#]{1,2})")


def normal_value(
    field_type: str,
    text: str,
    *,
    decimal: str | None = None,
    order: Order | None = None,
    language: str = "und",
) -> str:
    """Such as `1234.50` or `2024-03-01`. The message of a ValueError says what to type instead.

    `decimal` and `order` are the document's, from `decimal_separator` and `date_order`.
    """
    text = " ".join(text.split())
    if field_type in ("amount", "number"):
        return _number(text, decimal, is_money=field_type == "amount")
    if field_type == "date":
        return _date(text, order, language)
    if field_type == "currency":
        code = currency_of(text, language) or currency_of(text.upper())
        if code is None:
            raise ValueError(f"{text!r} is not a currency. Type its code, such as EUR.")
        return code
    return text


def _number(text: str, decimal: str | None, *, is_money: bool) -> str:
    tidy = _KEY.sub("", text.upper()).replace("- ", "-")
    numbers = find_numbers(tidy, decimal)
    if len(numbers) != 1 or not _stands_alone(numbers[0], tidy):
        raise ValueError(f"{text!r} is not one number. Type it like 1234.50.")
    number = numbers[0]
    if number.is_ambiguous:
        raise ValueError(f"{text!r} can be read in two ways. Type it like 1234.50.")
    return amount_text(number.value) if is_money else f"{number.value:f}"


def _stands_alone(number: Amount, text: str) -> bool:
    before, after = text[: number.start].strip(" +"), text[number.end :].rstrip(" +")
    return not before and (not after or (number.has_cents and bool(_TAX_CODE.fullmatch(after))))


def _date(text: str, order: Order | None, language: str) -> str:
    dates = find_dates(text, order, language)
    if len(dates) != 1:
        raise ValueError(f"{text!r} is not one date. Type it like 2024-03-31.")
    if dates[0].other:
        raise ValueError(f"{text!r} can be {dates[0].value} or {dates[0].other}. Type one of them.")
    return dates[0].value.isoformat()
