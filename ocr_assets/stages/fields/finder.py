"""Find each field of a document's class: its candidates, and the one that its ranker chooses."""

from collections.abc import Mapping
from decimal import Decimal
from heapq import nlargest
from typing import NamedTuple

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.model.geometry import enclosing
from ocr_assets.model.rows import FieldRow
from ocr_assets.settings import Settings
from ocr_assets.stages.fields import (
    account_numbers,
    issue_dates,
    keyed_values,
    parties,
    parts_of_total,
    preambles,
    senders,
)
from ocr_assets.stages.fields.address_candidates import sender_address_candidates
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.currency_candidates import currency_candidates
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.ranker import Choice, Ranker
from ocr_assets.stages.fields.repeating.statement_fields import statement_candidates
from ocr_assets.stages.fields.surroundings import add_surroundings
from ocr_assets.stages.fields.totals import total_candidates

KEYED = "keyed"
"""The ranker of every field that has none of its own."""
_WITH_SURROUNDINGS = ("total", "date", "shop", "seller", "receiver", "number")
_SHORTLIST = 6
"""Surroundings take time to look at, and only tip the scales among the best."""
_RISK_OF_WORDING = 3
_MIN_REQUIRED_SHARE = 0.1
"""A required field's row is looked at anyway, and there a weak guess helps more than a blank."""


def review_threshold(spec: FieldSpec, settings: Settings) -> float:
    """A brand in place of its firm does less harm than a wrong figure, so names may risk more."""
    is_wording = spec.type in ("party", "parties", "address", "text")
    return settings.review_threshold ** (_RISK_OF_WORDING if is_wording else 1)


class Found(NamedTuple):
    ranker: str
    candidates: list[Candidate]


class Settled(NamedTuple):
    """A value that was not chosen by its field's ranker."""

    choice: Choice
    ranker: Ranker
    """It gives the confidence."""
    reason: str


class Finder:
    """Some fields lean on others: the tax on the total, the address on the sender."""

    def __init__(
        self,
        layout: LayoutIndex,
        rankers: Mapping[str, Ranker],
        fields: Mapping[str, FieldSpec] | None = None,
    ) -> None:
        self.layout, self.rankers = layout, rankers
        self.fields = layout.compiled.definition.fields if fields is None else fields
        self._found: dict[str, Found] = {}
        self._choices: dict[str, Choice | None] = {}
        self._settled: dict[str, Settled] = {}

    def settle(self, values: Mapping[str, Settled]) -> None:
        """Take these values, and find the fields that lean on them anew."""
        self._settled, self._found, self._choices = dict(values), {}, {}

    def found(self, name: str) -> Found:
        if name not in self._found:
            ranker, candidates = self._find(name, self.fields[name])
            if ranker in _WITH_SURROUNDINGS:
                candidates = nlargest(_SHORTLIST, candidates, key=self.rankers[ranker].score)
                for candidate in candidates:
                    add_surroundings(candidate)
            self._found[name] = Found(ranker, candidates)
        return self._found[name]

    def choice(self, name: str) -> Choice | None:
        if name in self._settled:
            return self._settled[name].choice
        if name not in self._choices:
            ranker, candidates = self.found(name)
            choice = self.rankers[ranker].choose(candidates)
            self._choices[name] = choice if choice and self._accepts(name, choice) else None
        return self._choices[name]

    def _accepts(self, name: str, choice: Choice) -> bool:
        is_guess = self.fields[name].required and choice.share >= _MIN_REQUIRED_SHARE
        return choice.beats_none or is_guess

    def row(self, name: str) -> FieldRow | None:
        if (choice := self.choice(name)) is None:
            return None
        best, settled = choice.candidate, self._settled.get(name)
        ranker = settled.ranker if settled else self.rankers[self.found(name).ranker]
        reasons = [settled.reason] if settled else self._reasons(name, best)
        confidence = ranker.confidence(choice)
        needs_review = confidence < review_threshold(
            self.fields[name], self.layout.compiled.settings
        )
        doubts = [f"but {ranker.main_doubt(choice)}"] if needs_review or best.ambiguity else []
        page = best.spans[0].cell.page
        words = [word for span in best.spans if span.cell.page is page for word in span.words]
        return {
            "name": name,
            "value": best.value,
            "text": " ".join(span.text.strip() for span in best.spans),
            "confidence": confidence,
            "needs_review": needs_review,
            "reason": "; ".join([*reasons, *doubts]),
            "page": page.number,
            **page.fractions(enclosing(word.box for word in words)),
        }

    def _reasons(self, name: str, best: Candidate) -> list[str]:
        return self.rankers[self.found(name).ranker].reasons(best)

    def best(self, name: str, field_type: str) -> Candidate | None:
        is_there = name in self.fields and self.fields[name].type == field_type
        choice = self.choice(name) if is_there else None
        return choice.candidate if choice else None

    def _amount(self, name: str) -> Decimal | None:
        best = self.best(name, "amount")
        return Decimal(best.value) if best else None

    def _find(self, name: str, spec: FieldSpec) -> tuple[str, list[Candidate]]:
        layout = self.layout
        is_bill = layout.compiled.is_bill and not spec.pattern
        if (candidates := statement_candidates(layout, name)) is not None:
            return KEYED, candidates
        match spec.type, name:
            case "amount", "total":
                return name, total_candidates(layout, name)
            case "amount", "tax":
                return name, parts_of_total.tax_candidates(layout, name, self._amount("total"))
            case "amount", "net" if is_bill:
                sums = self._amount("total"), self._amount("tax"), self._amount("tip")
                return name, parts_of_total.net_candidates(layout, *sums)
            case "amount", "amount_due" if is_bill:
                return name, parts_of_total.due_candidates(layout, name, self._amount("total"))
            case "amount", "tip" if is_bill:
                return name, parts_of_total.tip_candidates(layout, name, self._amount("total"))
            case (("amount" | "number"), _):
                is_money = spec.type == "amount"
                return KEYED, keyed_values.number_candidates(layout, name, is_money=is_money)
            case "date", "date" if layout.compiled.definition.prose:
                return "effective_date", issue_dates.effective_date_candidates(layout, name)
            case "date", "date":
                return name, issue_dates.issue_date_candidates(layout, name)
            case "date", "due_date" if is_bill:
                issued = self.best("date", "date")
                return name, issue_dates.due_date_candidates(layout, name, issued)
            case "date", _:
                return KEYED, keyed_values.date_candidates(layout, name)
            case "party", "sender":
                ranker = "seller" if "receiver" in self.fields else "shop"
                return ranker, senders.sender_candidates(layout, name)
            case "party", "receiver":
                sender = self.best("sender", "party")
                return name, parties.receiver_candidates(layout, name, sender)
            case "party", _:
                return KEYED, parties.keyed_candidates(layout, name)
            case "parties", _:
                return "parties", preambles.parties_candidates(layout, name)
            case "address", "address" if "sender" in self.fields:
                return name, sender_address_candidates(layout, self.best("sender", "party"))
            case "address", _:
                return KEYED, keyed_values.address_candidates(layout, name)
            case "currency", _:
                return "currency", currency_candidates(layout, name, self.best("total", "amount"))
            case "identifier", "number" if is_bill:
                return name, keyed_values.document_number_candidates(layout, name, spec)
            case "identifier", "iban" if is_bill:
                return name, account_numbers.iban_candidates(layout, name)
            case "identifier", "sender_tax_id" if is_bill:
                named = self.best("sender", "party"), self.best("receiver", "party")
                return name, account_numbers.tax_id_candidates(layout, name, *named)
            case _:
                return KEYED, keyed_values.text_candidates(layout, name, spec)
