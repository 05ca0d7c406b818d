"""The `fields` stage: each field of a document's class, from the finder for its type."""

from decimal import Decimal

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import FieldRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.fields import issue_dates, keyed_values, parties, preambles, senders, totals
from ocr_assets.stages.fields.address_candidates import sender_address_candidates
from ocr_assets.stages.fields.candidates import Candidate, best_of, field_row
from ocr_assets.stages.fields.compiled_class import class_compiler
from ocr_assets.stages.fields.e_invoice_fields import with_e_invoice
from ocr_assets.stages.fields.layout_index import LayoutIndex


def load(config: PipelineConfig) -> Compute[FieldRow]:
    compiled_for = class_compiler(config)

    def rows_of(document: Document) -> list[FieldRow]:
        compiled = compiled_for(document.label)
        if compiled is None:
            return []
        finder = Finder(LayoutIndex(document, compiled))
        rows = (field_row(name, finder.candidates(name)) for name in finder.fields)
        return with_e_invoice([row for row in rows if row], finder.layout)

    return one_by_one(rows_of)


class Finder:
    """Some fields lean on others: the tax on the total, the address on the sender."""

    def __init__(self, layout: LayoutIndex) -> None:
        self.layout = layout
        self.fields = layout.compiled.definition.fields
        self._found: dict[str, list[Candidate]] = {}

    def candidates(self, name: str) -> list[Candidate]:
        if name not in self._found:
            self._found[name] = self._find(name, self.fields[name])
        return self._found[name]

    def _best(self, name: str, field_type: str) -> Candidate | None:
        is_there = name in self.fields and self.fields[name].type == field_type
        return best_of(self.candidates(name)) if is_there else None

    def _find(self, name: str, spec: FieldSpec) -> list[Candidate]:
        layout = self.layout
        match spec.type, name:
            case "amount", "total":
                return totals.total_candidates(layout, name)
            case "amount", "tax":
                total = self._best("total", "amount")
                return totals.tax_candidates(layout, name, Decimal(total.value) if total else None)
            case (("amount" | "number"), _):
                return keyed_values.number_candidates(layout, name, is_money=spec.type == "amount")
            case "date", "date" if layout.compiled.definition.prose:
                return issue_dates.effective_date_candidates(layout, name)
            case "date", "date":
                return issue_dates.issue_date_candidates(layout, name)
            case "date", _:
                return keyed_values.date_candidates(layout, name)
            case "party", "sender":
                return senders.sender_candidates(layout, name)
            case "party", "receiver":
                return parties.receiver_candidates(layout, name, self._best("sender", "party"))
            case "party", _:
                return parties.keyed_candidates(layout, name)
            case "parties", _:
                return preambles.parties_candidates(layout, name)
            case "address", "address" if "sender" in self.fields:
                return sender_address_candidates(layout, self._best("sender", "party"))
            case "address", _:
                return keyed_values.address_candidates(layout, name)
            case "currency", _:
                return keyed_values.currency_candidates(layout, name, self._best("total", "amount"))
            case _:
                return keyed_values.text_candidates(layout, name, spec)
