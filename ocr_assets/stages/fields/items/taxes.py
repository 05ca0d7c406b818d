"""The `taxes` stage: each rate's net and tax, held against each other and the bill's fields."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.e_invoice import RateTax
from ocr_assets.model.parts import part_by_part
from ocr_assets.model.rows import BoxRow, TaxRow
from ocr_assets.model.stage import Compute
from ocr_assets.stages.fields.arithmetic import MAX_ROUNDING
from ocr_assets.stages.fields.compiled_class import class_compiler
from ocr_assets.stages.fields.e_invoice_fields import WHOLE_PAGE, is_bare_xml
from ocr_assets.stages.fields.items.decimals import as_amount, as_number, numeric_fields
from ocr_assets.stages.fields.items.printed_taxes import is_tax_at, printed_taxes
from ocr_assets.stages.fields.layout_index import LayoutIndex, box_of

_Placed = tuple[RateTax, int, BoxRow]


def load(config: PipelineConfig) -> Compute[TaxRow]:
    compiled_for = class_compiler(config)

    def rows_of(document: Document) -> list[TaxRow]:
        compiled = compiled_for(document.label)
        if compiled is None or not compiled.definition.has_priced_rows:
            return []
        sums, invoice = numeric_fields(document), document.e_invoice
        if invoice and (invoice.taxes or is_bare_xml(document)):
            placed = [(taxed, document.first_page, WHOLE_PAGE) for taxed in invoice.taxes]
        else:
            placed = _from_pages(LayoutIndex(document.abridged(), compiled), sums)
        adds_up = _adds_up([taxed for taxed, _, _ in placed], sums)
        return [
            {
                "rate": as_number(taxed.rate),
                "net": None if taxed.net is None else as_amount(taxed.net),
                "tax": as_amount(taxed.tax),
                "adds_up": adds_up,
                "page": page,
                **box,
            }
            for taxed, page, box in placed
        ]

    return part_by_part(rows_of)


def _from_pages(layout: LayoutIndex, sums: Mapping[str, Decimal]) -> list[_Placed]:
    found = printed_taxes(layout, sums)
    # A credit note may print its amounts without a sign.
    is_unsigned = all(taxed.tax >= 0 for taxed in found)
    sign = -1 if is_unsigned and sums.get("total", Decimal(0)) < 0 else 1
    placed = []
    for rate, net, tax, cells in found:
        taxed = RateTax(rate=rate, net=net and sign * net, tax=sign * tax)
        if len(found) == 1 and rate is None and net is None:
            taxed.net = sums.get("net")
        placed.append((taxed, cells[0].page.number, cells[0].page.fractions(box_of(cells))))
    return placed


def _adds_up(taxes: Sequence[RateTax], sums: Mapping[str, Decimal]) -> bool:
    if "total" not in sums:
        return False
    for taxed in taxes:
        if taxed.rate is not None and taxed.net and not is_tax_at(taxed.rate, taxed.net, taxed.tax):
            return False
    tax = sum((taxed.tax for taxed in taxes), Decimal(0))
    if abs(sums.get("tax", tax) - tax) > MAX_ROUNDING:
        return False
    # Two taxes may be levied on one net, and some goods may bear none.
    nets = [taxed.net for taxed in taxes if taxed.net is not None]
    bases = [sum(nets, Decimal(0)), sum(set(nets), Decimal(0)), sums.get("net")]
    totals = sums["total"], sums["total"] - sums.get("tip", 0)
    return any(
        abs(base + tax - total) <= MAX_ROUNDING for base in bases if base for total in totals
    )
