"""The `fields` stage: each field of a document's class, from the finder for its type."""

from decimal import Decimal

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import FieldRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.fields import (
    addresses,
    issue_dates,
    labelled,
    parties,
    preambles,
    senders,
    totals,
)
from ocr_assets.stages.fields.candidates import Candidate, best_of, field_row
from ocr_assets.stages.fields.knowledge import knowledge_by_label
from ocr_assets.stages.fields.sheet import Sheet


def load(config: PipelineConfig) -> Compute[FieldRow]:
    knowledge_of = knowledge_by_label(config)

    def rows_of(document: Document) -> list[FieldRow]:
        knowledge = knowledge_of(document.label)
        if knowledge is None:
            return []
        finder = Finder(Sheet(document, knowledge))
        rows = (field_row(name, finder.candidates(name)) for name in finder.fields)
        return [row for row in rows if row]

    return one_by_one(rows_of)


class Finder:
    """Some fields lean on others: the tax on the total, the address on the sender."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.fields = sheet.knowledge.document_class.fields
        self._found: dict[str, list[Candidate]] = {}

    def candidates(self, name: str) -> list[Candidate]:
        if name not in self._found:
            self._found[name] = self._find(name, self.fields[name])
        return self._found[name]

    def _best(self, name: str, field_type: str) -> Candidate | None:
        is_there = name in self.fields and self.fields[name].type == field_type
        return best_of(self.candidates(name)) if is_there else None

    def _find(self, name: str, spec: FieldSpec) -> list[Candidate]:
        sheet = self.sheet
        match spec.type, name:
            case "amount", "total":
                return totals.total_candidates(sheet, name)
            case "amount", "tax":
                total = self._best("total", "amount")
                return totals.tax_candidates(sheet, name, Decimal(total.value) if total else None)
            case (("amount" | "number"), _):
                return labelled.number_candidates(sheet, name, is_money=spec.type == "amount")
            case "date", "date" if sheet.knowledge.document_class.prose:
                return issue_dates.effective_date_candidates(sheet, name)
            case "date", "date":
                return issue_dates.issue_date_candidates(sheet, name)
            case "date", _:
                return labelled.date_candidates(sheet, name)
            case "party", "sender":
                return senders.sender_candidates(sheet, name)
            case "party", "receiver":
                return parties.receiver_candidates(sheet, name, self._best("sender", "party"))
            case "party", _:
                return parties.labelled_candidates(sheet, name)
            case "parties", _:
                return preambles.parties_candidates(sheet, name)
            case "address", "address" if "sender" in self.fields:
                return addresses.sender_address_candidates(sheet, self._best("sender", "party"))
            case "address", _:
                return labelled.address_candidates(sheet, name)
            case "currency", _:
                return labelled.currency_candidates(sheet, name, self._best("total", "amount"))
            case _:
                return labelled.text_candidates(sheet, name, spec)
