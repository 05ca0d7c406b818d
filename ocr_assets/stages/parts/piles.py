"""The sheets of one document so far, and how the next sheet compares with them."""

from dataclasses import dataclass
from decimal import Decimal

from ocr_assets.stages.fields.keyed_amounts import Kind
from ocr_assets.stages.parts.sheets import Sheet

_OTHER_SIZE = 0.06
_SAME_BILL = 0.7
"""The share of their words, and of their amounts, that two copies have in common."""
_WHOLE_SUMS = (Kind.SUBTOTAL, Kind.NET, Kind.GROSS, Kind.CARD)
"""These may repeat a total that OCR misread."""


@dataclass
class Pile:
    """Only its ends are kept, and no blank sheet."""

    first: Sheet
    last: Sheet
    before_last: Sheet
    count: int = 1

    @classmethod
    def of(cls, sheet: Sheet) -> "Pile":
        return cls(sheet, sheet, sheet)

    def add(self, sheet: Sheet) -> None:
        self.before_last, self.last = self.last, sheet
        self.count += 1

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return self.last, self.before_last, self.first

    @property
    def totals(self) -> set[Decimal]:
        return {total for sheet in self.sheets for total in sheet.totals}


def counts_on(before: Sheet, sheet: Sheet) -> bool:
    last, own = before.page_number, sheet.page_number
    if not (last and own) or own.page != last.page + 1 or own.of != last.of:
        return False
    return not (last.is_bare or own.is_bare) or not sheet.totals


def differ_in_day(before: Sheet, sheet: Sheet) -> bool:
    return bool(before.days and sheet.days and before.days.isdisjoint(sheet.days))


def differ_in_size(before: Sheet, sheet: Sheet) -> bool:
    """A page may be turned, as for a wide table."""
    sizes = [sorted((of.page["width"], of.page["height"])) for of in (before, sheet)]
    return any(abs(one / other - 1) > _OTHER_SIZE for one, other in zip(*sizes, strict=True))


def is_copy(pile: Pile, sheet: Sheet) -> bool:
    """A second copy, or the same purchase again. As one part, its items would count twice."""
    first = pile.first
    amounts = [{amount.size for amount in of.amounts} for of in (first, sheet)]
    is_alike = overlap(first.words, sheet.words) > _SAME_BILL and overlap(*amounts) > _SAME_BILL
    are_slips_of_one_sale = first.is_payment_slip and first.times and first.times == sheet.times
    return is_alike and bool(sheet.totals) and not are_slips_of_one_sale


def pays(pile: Pile, sheet: Sheet) -> bool:
    """A slip may lie before or after its bill."""
    if sheet.is_payment_slip and pile.totals:
        sums = {amount.size for amount in pile.last.amounts if amount.kind in _WHOLE_SUMS}
        return _is_slip_for(sheet, max(pile.totals)) or not sums.isdisjoint(sheet.totals)
    is_slip = pile.first is pile.last and pile.first.is_payment_slip
    return is_slip and bool(sheet.totals) and _is_slip_for(pile.first, max(sheet.totals))


def nearly_pays(pile: Pile, sheet: Sheet) -> bool:
    """OCR may have misread the cents on either paper."""
    return sheet.is_payment_slip and any(
        paid != total and int(paid) == int(total) for paid in sheet.totals for total in pile.totals
    )


def _is_slip_for(slip: Sheet, total: Decimal) -> bool:
    """With a tip, the bill's total is only the slip's first amount."""
    sizes = [amount.size for amount in slip.amounts if amount.number.is_money]
    return total in (sizes[0], max(sizes))


def repeats_head(pile: Pile, sheet: Sheet) -> bool:
    """The same words at the top, with no new number or date among them."""
    words = pile.first.words | pile.last.words
    is_repeated = len(sheet.head_words & words) >= max(0.7 * len(sheet.head_words), 3)
    codes = pile.first.codes | pile.last.codes
    return is_repeated and sheet.head_codes <= codes and sheet.head_days <= pile.first.days


def is_from_elsewhere(pile: Pile, sheet: Sheet) -> bool:
    """Neither shows a number of the other, or the name at the top of the first."""
    first = pile.first
    is_named = len(first.head_words & sheet.words) >= max(0.5 * len(first.head_words), 2)
    is_bare_letterhead = len(sheet.words) > 1 and sheet.words <= first.words
    return not (is_named or is_bare_letterhead) and sheet.codes.isdisjoint(
        first.codes | pile.last.codes
    )


def overlap(one: set[str] | set[Decimal], other: set[str] | set[Decimal]) -> float:
    return len(one & other) / max(len(one | other), 1)
