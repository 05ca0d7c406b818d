"""Take an invoice's values from its XML, by the paths of standards.yaml."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from lxml import etree
from stdnum import iban

from ocr_assets.errors import DocumentError
from ocr_assets.model.e_invoice import EInvoice, InvoiceLine, RateTax
from ocr_assets.stages.reading.source import check_page_count

Paths = str | list[str]
Standard = Mapping[str, Any]

_DECIMAL = re.compile(r"[-+]?(?:\d{1,12}(?:\.\d{0,24})?|\.\d{1,24})", re.ASCII)
_DAY = re.compile(r"^(?:19|20)\d\d-?\d\d-?\d\d")
_MAX_ROUNDING = Decimal("0.05")


@cache
def standards() -> dict[str, Standard]:
    """By the name of their root element, with its namespace."""
    listed = yaml.safe_load(Path(__file__).with_name("standards.yaml").read_text("utf-8"))
    return {root: standard for standard in listed for root in standard["roots"]}


@cache
def _compiled(path: str) -> etree.XPath:
    return etree.XPath(path)


class _Node:
    """An element, from which paths start."""

    def __init__(self, element: etree._Element, variables: dict[str, Any]) -> None:
        self._element, self._variables = element, variables

    def find(self, path: str | None) -> list[Any]:
        found = _compiled(path)(self._element, **self._variables) if path else []
        return found if isinstance(found, list) else [found]

    def rows(self, path: str) -> list["_Node"]:
        return [_Node(element, {}) for element in self.find(path)]

    def texts(self, paths: Paths | None) -> list[str]:
        for path in paths if isinstance(paths, list) else [paths]:
            texts = (
                it if isinstance(it, str) else "".join(it.itertext()) for it in self.find(path)
            )
            if filled := [" ".join(words) for text in texts if (words := text.split())]:
                return filled
        return []

    def text(self, paths: Paths | None) -> str:
        return next(iter(self.texts(paths)), "")

    def numbers(self, paths: Paths | None) -> list[Decimal]:
        texts = self.texts(paths)
        for text in texts:
            if not _DECIMAL.fullmatch(text):
                raise DocumentError(f"The e-invoice has a number that is not valid: {text[:40]}")
        return list(map(Decimal, texts))

    def number(self, paths: Paths | None, sign: int = 1) -> Decimal | None:
        numbers = self.numbers(paths)
        return sum((sign * number for number in numbers), Decimal(0)) if numbers else None

    def day(self, paths: Paths) -> str:
        text = self.text(paths)
        try:  # A time or a time zone may follow.
            return text and date.fromisoformat("".join(_DAY.findall(text[:10]))).isoformat()
        except ValueError:
            raise DocumentError(
                f"The e-invoice has a date that is not valid: {text[:40]}"
            ) from None


def invoices_in(root: etree._Element) -> list[EInvoice]:
    """The root must be that of a standard. Its tree loses its namespaces."""
    standard = standards()[root.tag]
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2]
    elements = root.xpath(standard["invoices"])
    check_page_count(len(elements))
    invoices = [_invoice(element, standard) for element in elements]
    if not invoices:
        raise DocumentError("The e-invoice is empty.")
    return invoices


def _invoice(element: etree._Element, standard: Standard) -> EInvoice:
    variables: dict[str, Any] = {}
    node = _Node(element, variables)
    for name, path in standard["variables"].items():
        variables[name] = node.find(path)
    is_credit_note = node.text(standard["type_code"]) in standard["credit_codes"]
    # The standards want a credit note's amounts positive, but some programs write them negative.
    sign = -1 if is_credit_note and (node.number(standard["amounts"]["total"]) or 0) >= 0 else 1
    amounts = {
        name: amount
        for name, paths in standard["amounts"].items()
        if (amount := node.number(paths, sign)) is not None
    }
    texts = {name: node.text(paths) for name, paths in standard["texts"].items()}
    texts |= {name: node.day(paths) for name, paths in standard["dates"].items()}
    texts["address"] = ", ".join(filter(None, map(node.text, standard["address"])))
    texts["sender_tax_id"] = texts["sender_tax_id"].replace(" ", "")
    account = iban.compact(texts["iban"])  # UBL has one element for all kinds of account.
    texts["iban"] = account if re.match(r"[A-Z]{2}\d\d", account) else ""
    lines = list(_lines(node, standard["lines"], sign))
    return EInvoice(
        standard=standard["name"],
        is_credit_note=is_credit_note,
        amounts=amounts,
        texts={name: text for name, text in texts.items() if text},
        lines=lines and [*lines, *_lines(node, standard["adjustments"], sign)],
        taxes=_taxes(node, standard["taxes"], sign),
        doubt=_doubt(amounts, node.numbers(standard["other_amounts"])),
    )


def _lines(node: _Node, kinds: list[Standard], sign: int) -> Iterator[InvoiceLine]:
    for paths in kinds:
        for row in node.rows(paths["rows"]):
            amount = row.number(
                paths["amount"], -sign if row.find(paths.get("is_discount")) else sign
            )
            quantity, price = row.number(paths.get("quantity")), row.number(paths.get("price"))
            if amount is None or not (amount or quantity):  # It is a note or a heading.
                continue
            # A price may be for 100 pieces. But some programs only repeat the quantity there.
            if price and abs(price * (quantity or 0)) != abs(amount):
                price /= row.number(paths.get("price_quantity")) or 1
            yield InvoiceLine(
                description=row.text(paths["description"]),
                quantity=quantity,
                unit_price=price,
                amount=amount,
            )


def _taxes(node: _Node, paths: Standard, sign: int) -> list[RateTax]:
    """A rate stands several times where it has several legal grounds."""
    by_rate: dict[Decimal | None, RateTax] = {}
    for row in node.rows(paths["rows"]):
        rate, net = row.number(paths["rate"]), row.number(paths["net"], sign)
        merged = by_rate.setdefault(rate, RateTax(rate=rate, net=None, tax=Decimal(0)))
        merged.net = merged.net if net is None else net + (merged.net or 0)
        merged.tax += row.number(paths["tax"], sign) or 0
    return list(by_rate.values())


def _doubt(amounts: Mapping[str, Decimal], others: list[Decimal]) -> str | None:
    if not amounts.keys() >= {"total", "net", "tax"}:
        return None
    gap = abs(amounts["net"] + amounts["tax"] - amounts["total"])
    is_explained = gap <= sum(map(abs, others)) + _MAX_ROUNDING
    return None if is_explained else "its net and tax do not make its total"
