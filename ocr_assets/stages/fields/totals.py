"""The total and its tax: labels propose, and arithmetic decides."""

from collections import defaultdict
from decimal import Decimal

from ocr_assets.stages.fields import arithmetic
from ocr_assets.stages.fields.arithmetic import PAYMENTS
from ocr_assets.stages.fields.candidates import LABEL_POINTS, Candidate
from ocr_assets.stages.fields.figures import Figure, Kind, by_row, figures_of, row_ends
from ocr_assets.stages.fields.lexicon import HINT, KEYWORD
from ocr_assets.stages.fields.sheet import Sheet
from ocr_assets.text.amounts import amount_text

_POINTS_BY_KIND = {
    Kind.DUE: 2.6,
    Kind.CARD: 1.8,
    Kind.GROSS: 1.3,
    Kind.SUBTOTAL: 1.2,
    Kind.PAYMENT: 0.8,
    Kind.NET: 0.3,
    Kind.TAX: -1.0,
    Kind.CHANGE: -1.5,
    Kind.CASHBACK: -1.5,
}
_NO_COSTS = (Kind.PAYMENT, Kind.CHANGE, Kind.CASHBACK, Kind.COUNT)
_WITHOUT_CENTS = ("JPY", "KRW", "IDR", "HUF", "ISK", "VND", "CLP")
_SPARE_CENTS = Decimal("0.05")


def total_candidates(sheet: Sheet, name: str) -> list[Candidate]:
    """One for each distinct amount, with all that speaks for it anywhere in the document."""
    figures = figures_of(sheet)
    rows = by_row(figures)
    by_size = defaultdict(list)
    for figure in figures:
        by_size[figure.size].append(figure)
    found = {size: _labelled(each, rows, name) for size, each in by_size.items()}

    def add(sizes: set[Decimal], reason: str, points: float) -> None:
        for size in found.keys() & {abs(each) for each in sizes if each}:
            found[size].add(reason, points)
            found[size].is_confirmed |= points > 0

    steps, taxes = list(arithmetic.steps(figures)), arithmetic.tax_table(figures)
    add(arithmetic.paid_less_change(figures), "payment less change", 2.5)
    add({each.after for each in steps}, "follows from the sum before it", 1.5)
    add({each.before for each in steps}, "a later sum follows from it", -2.0)
    add({each.before for each in steps if each.is_rounding}, "is rounded later", -1.5)
    add({each.after for each in steps if each.is_rounding}, "rounded", 1.0)
    add(arithmetic.net_plus_tax(figures, taxes), "net plus tax", 1.2)
    add(arithmetic.item_sums(figures), "the items add up to it", 1.0)
    add(_left_to_pay(figures), "is what a payment leaves", -3.0)
    add(arithmetic.with_cashback(figures), "includes cash paid out", -6.0)
    money = [each for each in figures if each.size and _looks_like_money(each)]
    if largest := max((each.size for each in money if each.kind not in _NO_COSTS), default=None):
        found[largest].add("the largest amount", 1.0)
    # A parking or toll ticket prints one amount, under any name or none.
    sizes = {each.size for each in money if each.kind is not Kind.TAX}
    if len(sizes) == 1 and (largest is None or largest <= max(sizes)):
        found[sizes.pop()].add("the only amount", 1.0)
    add({each.tax.size for each in taxes}, "is a tax", -2.0)
    return list(found.values())


def _looks_like_money(figure: Figure) -> bool:
    has_whole_prices = figure.span.cell.sheet.decimal is None
    return figure.amount.has_cents or (has_whole_prices and bool(figure.amount.sign))


def _labelled(figures: list[Figure], rows: dict[int, list[Figure]], name: str) -> Candidate:
    """From all places where one amount stands. The best-labelled is its evidence."""
    points = [_label_points(each, rows[each.row], name) for each in figures]
    best = figures[points.index(max(points))]
    value = best.size if best.kind in PAYMENTS else best.value
    candidate = Candidate(amount_text(value), [best.span])
    candidate.add(f'labelled "{best.label.text}"', max(points))
    if best.kind is Kind.ITEM:
        candidate.add_label(best.label, name)
    if best.kind is not Kind.CARD and any(each.kind is Kind.CARD for each in figures):
        candidate.add("paid by card", 1.0)
    repeats = len({each.row for each in figures if each.kind is not Kind.ITEM} | {best.row}) - 1
    candidate.add("repeated", 0.5 * min(repeats, 3))
    candidate.is_confirmed = len(figures) > 1
    if not best.value:
        candidate.add("is zero", -3.0)
    if not any(each.amount.has_cents or each.amount.sign for each in figures):
        candidate.add("has no cents", -0.5 if best.span.cell.sheet.decimal is None else -2.0)
    if best.amount.is_ambiguous and best.amount.currency not in _WITHOUT_CENTS:
        candidate.doubt = "its separator may mark decimals or thousands"
    return candidate


def _label_points(figure: Figure, row: list[Figure], name: str) -> float:
    label = figure.label
    if figure.kind is Kind.TOTAL:
        weight = label.weight(name) or HINT
        is_final = weight > HINT or label.means("inclusive", "rounding")
        points = LABEL_POINTS * (KEYWORD if is_final else 0.75) - 0.4 * label.strangers
    elif figure.kind is Kind.COUNT and label.means(name) and figure.amount.has_cents:
        points = 1.0
    else:
        points = _POINTS_BY_KIND.get(figure.kind, 0.0)
    columns = [each.size for each in row if each.label == label]
    if points > 0 and figure.size < max(columns):
        return 0.0
    if len(columns) == 2 and arithmetic.is_tax_on(columns[1], columns[0]):
        return min(points, 1.0)  # the foot of a table of taxes
    return points if label.is_beside or points < 0 else 0.8 * points


def _left_to_pay(figures: list[Figure]) -> set[Decimal]:
    """An invoice's total is what it charges, although a deposit may leave less to pay."""
    last = row_ends(figures)
    return {
        rest.size
        for total, paid, rest in zip(last, last[1:], last[2:], strict=False)
        if total.kind is Kind.TOTAL
        and paid.kind in (*PAYMENTS, Kind.ITEM)
        and (paid.kind is not Kind.ITEM or rest.kind is Kind.DUE)
        and paid.size
        and total.size - paid.size == rest.size
    }


def tax_candidates(sheet: Sheet, name: str, total: Decimal | None) -> list[Candidate]:
    """A printed tax, or the sum of the taxes at each rate."""
    figures = figures_of(sheet)
    rows = by_row(figures).values()
    taxes = [min(row, key=lambda each: each.size) for row in rows if row[-1].kind is Kind.TAX]
    taxes = [each for each in taxes if not each.span.cell.means("registration")]
    table = arithmetic.tax_table(figures)
    # Some tables print the gross amount in place of the net one.
    table_sums = sum(each.gross for each in table), sum(each.net for each in table)
    nets = {each.value for each in figures}
    groups = [[each] for each in taxes] + [[each.tax for each in table]]
    distinct = list({each.value: each for each in taxes if each.value}.values())
    if len(distinct) > 1:
        groups.append(distinct)
    candidates = []
    for group in filter(None, groups):
        value = sum((each.value for each in group), Decimal(0))
        candidate = Candidate(amount_text(value), [each.span for each in group])
        if len(group) > 1:
            candidate.add("the taxes at each rate, added", 2.5)
        elif group[0].kind is Kind.TAX:
            candidate.add_label(group[0].label, name)
        if total is not None:
            is_table = bool(table) and group[0] is table[0].tax
            fits_table = is_table and any(abs(each - total) <= _SPARE_CENTS for each in table_sums)
            if value and (fits_table or total - value in nets):
                candidate.add("net plus tax is the total", 3.0)
                candidate.is_confirmed = True
            if value and not arithmetic.is_tax_on(value, total - value):
                candidate.add("is too much", -6.0)
        if not value:
            candidate.add("is zero", -1.0)
        candidates.append(candidate)
    return candidates
