"""The total: keys propose, and arithmetic confirms, mends or exposes."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from itertools import pairwise

from rapidfuzz.distance import Hamming

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.stages.fields import arithmetic
from ocr_assets.stages.fields.arithmetic import MAX_ROUNDING, PAYMENTS, SUMS
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.credit_notes import is_credit_note, is_offer, may_be_credit_note
from ocr_assets.stages.fields.keyed_amounts import (
    KeyedAmount,
    Kind,
    by_row,
    keyed_amounts,
    row_ends,
)
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.slipped_rows import add_slips
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.currencies import WITHOUT_CENTS
from ocr_assets.text.keywords import HINT

# Where one amount stands in several places, the first of these is its evidence.
_EVIDENCE = (Kind.TOTAL, Kind.DUE, Kind.CARD, Kind.GROSS, Kind.SUBTOTAL, Kind.PAYMENT, Kind.NET)
_NO_COSTS = (Kind.PAYMENT, Kind.CHANGE, Kind.CASHBACK, Kind.COUNT)
_OWN_KEYS = (f"labelled as {Kind.TOTAL}", f"labelled as {Kind.DUE}")
_MAX_UNKEYED = 12
_MAX_KEYED = 60

Sums = dict[str, set[Decimal]]
"""The sizes that arithmetic gives, by the name of the sum."""


def total_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """One for each distinct amount, with all that speaks for it anywhere in the document."""
    amounts = keyed_amounts(layout)
    rows, steps = by_row(amounts), list(arithmetic.steps(amounts))
    taxes, cash = arithmetic.tax_table(amounts), arithmetic.cash_and_change(amounts)
    proofs = _sizes(
        {
            "payment less change": arithmetic.paid_less_change(amounts),
            "follows from the sum before it": [step.after for step in steps],
            "net plus tax": arithmetic.net_plus_tax(amounts, taxes),
            "the items add up to it": arithmetic.item_sums(amounts),
            "the amounts above add up to it": arithmetic.sums_of_neighbours(amounts),
            "the next two amounts differ by it": cash.keys(),
        }
    )
    others = _sizes(
        {
            "a later sum follows from it": [step.before for step in steps],
            "is rounded later": [step.before for step in steps if step.is_rounding],
            "rounded": [step.after for step in steps if step.is_rounding],
            "is what a payment leaves": arithmetic.left_to_pay(amounts),
            "includes an earlier balance": arithmetic.with_earlier_balance(amounts),
            "includes cash paid out": arithmetic.with_cashback(amounts),
            "is like cash that gets change": cash.values(),
            "is a tax": [taxed.tax.size for taxed in taxes],
        }
    )
    groups = _likely_groups(amounts, proofs)
    if amounts and len(groups.get(amounts[0].size, ())) == 1:
        proofs["the items add up to it"].discard(amounts[0].size)  # A lone item is no sum.
    found = {size: _keyed(alike, rows, name) for size, alike in groups.items()}
    _add_ranks(found, amounts)
    add_slips(found, amounts)
    proven = set().union(*proofs.values())
    added = arithmetic.with_additions(amounts)
    for size, candidate in found.items():
        is_confirmed = size in proven or len(groups[size]) > 1
        candidate.doubt_reading(is_confirmed=is_confirmed)
        candidate.doubt("nothing on the page confirms it", not is_confirmed)
        is_off = abs(added.get(size, size) - size) >= MAX_ROUNDING
        candidate.doubt("the sums above it give another amount", is_off and size not in proven)
    found |= _mended(found, groups, amounts, proofs) | _before_deposit(found, amounts, proofs)
    for reason, sizes in (proofs | others).items():
        for size in sizes & found.keys():
            found[size].add(reason)
    for candidate in found.values():
        candidate.ambiguity = _doubt_from_title(layout, candidate) or candidate.ambiguity
    return list(found.values())


def _doubt_from_title(layout: LayoutIndex, candidate: Candidate) -> str | None:
    if is_offer(layout) and layout.compiled.definition.name in BILL_CLASSES:
        return "its title is that of an offer"
    is_unsigned = may_be_credit_note(layout) and candidate.value[0] != "-"
    return "its title may mean that money is given back" if is_unsigned else None


def _before_deposit(
    found: dict[Decimal, Candidate], amounts: list[KeyedAmount], proofs: Sums
) -> dict[Decimal, Candidate]:
    """An invoice may go from net and tax straight to what a deposit leaves."""
    unprinted = {}
    for paid, rest in pairwise(row_ends(amounts)):
        size = paid.size + rest.size
        is_left = paid.kind is Kind.PAYMENT and rest.kind in (Kind.DUE, Kind.TOTAL)
        if is_left and size in proofs["net plus tax"] and size not in found and rest.size in found:
            found[rest.size].add("is what a payment leaves")
            unprinted[size] = Candidate(amount_text(size), [paid.span, rest.span])
            unprinted[size].add("what was paid plus what is due")
    return unprinted


def _sizes(values: dict[str, Iterable[Decimal]]) -> Sums:
    return {reason: {abs(value) for value in found if value} for reason, found in values.items()}


def _likely_groups(amounts: list[KeyedAmount], proofs: Sums) -> dict[Decimal, list[KeyedAmount]]:
    """By size. Of a long list of items only the last and the largest may be the total."""
    groups = defaultdict(list)
    for amount in amounts:
        groups[amount.size].append(amount)
    keyed = [amount.size for amount in amounts if amount.kind is not Kind.ITEM]
    money = [amount.size for amount in amounts if _looks_like_money(amount)]
    likely = {
        *keyed[:_MAX_KEYED],
        *keyed[-_MAX_KEYED:],
        *money[-_MAX_UNKEYED:],
        *sorted(money)[-3:],
    }
    likely.update(amount.size for amount in amounts if amount.key.means("total"))
    likely.update(*proofs.values())
    return {size: alike for size, alike in groups.items() if size in likely}


def _keyed(alike: list[KeyedAmount], rows: dict[int, list[KeyedAmount]], name: str) -> Candidate:
    """From all places where one amount stands."""
    best = min(alike, key=lambda amount: _rank_as_evidence(amount, rows[amount.row], name))
    candidate = Candidate(amount_text(signed(best)), [best.span])
    key, label = best.key, f'labelled "{best.key.text}"'
    if best.kind is Kind.ITEM:
        candidate.add_key(key, name)
    elif _is_outdone(best, rows[best.row]):
        candidate.add("a larger amount shares its key")
    else:
        candidate.add(f"labelled as {best.kind}", wording=label)
        candidate.add("labelled as the final total", _is_final(best, name), wording=label)
        candidate.add("its key is not beside it", not key.is_beside)
        candidate.add("its key has unknown words", min(key.unmatched, 3))
        candidate.add("its key also counts items", best.kind is Kind.COUNT and key.means(name))
        columns = [amount.size for amount in rows[best.row] if amount.key == key]
        is_foot = len(columns) == 2 and arithmetic.is_tax_on(columns[1], columns[0])
        candidate.add("at the foot of a table of taxes", is_foot)
    for kind in {amount.kind for amount in alike} - {best.kind}:
        candidate.add(f"also printed as {kind}")
    repeats = len({amount.row for amount in alike if amount.kind is not Kind.ITEM} | {best.row}) - 1
    candidate.add("repeated", min(repeats, 3) / 3)
    candidate.add("follows a percentage", any("%" in cell.text for cell in best.span.cell.left[1:]))
    candidate.add("is zero", not best.value)
    candidate.add("is a round amount", bool(best.value) and best.size % 10 == 0)
    candidate.add("has a currency's sign", any(amount.number.sign for amount in alike))
    if not any(amount.number.is_money for amount in alike):
        has_prices = best.span.cell.notation.decimal is not None
        candidate.add("has no cents, unlike the prices" if has_prices else "has no cents")
    if best.number.is_ambiguous and not _has_whole_prices(best, rows):
        candidate.ambiguity = "its separator may mark decimals or thousands"
    if best.value < 0 and any(other.value > 0 and other.kind in SUMS for other in alike):
        candidate.doubt("it is printed with both signs")
    return candidate


def signed(amount: KeyedAmount) -> Decimal:
    """Negative in a credit note, even where no minus is printed."""
    cell = amount.span.cell
    has_dash = cell.text[: amount.span.start].endswith(("- ", "– "))
    if is_credit_note(cell.layout) or (has_dash and may_be_credit_note(cell.layout)):
        return -amount.size
    return amount.size if amount.kind in PAYMENTS else amount.value


def _has_whole_prices(amount: KeyedAmount, rows: dict[int, list[KeyedAmount]]) -> bool:
    """No price of two decimals was printed, and only a dinar has three."""
    signs = (other.number.sign for row in rows.values() for other in row)
    return amount.number.currency in WITHOUT_CENTS or any(signs)


def _rank_as_evidence(amount: KeyedAmount, row: list[KeyedAmount], name: str) -> tuple[int, ...]:
    kind = _EVIDENCE.index(amount.kind) if amount.kind in _EVIDENCE else len(_EVIDENCE)
    is_weak = amount.kind in _EVIDENCE and _is_outdone(amount, row)
    key = amount.key
    return is_weak, kind, amount.kind is Kind.ITEM, not _is_final(amount, name), not key.is_beside


def _is_outdone(amount: KeyedAmount, row: list[KeyedAmount]) -> bool:
    return any(other.size > amount.size and other.key == amount.key for other in row)


def _is_final(amount: KeyedAmount, name: str) -> bool:
    is_strong = amount.key.weight(name) > HINT or amount.key.means("inclusive", "rounding")
    return amount.kind is Kind.TOTAL and is_strong


def _add_ranks(found: dict[Decimal, Candidate], amounts: list[KeyedAmount]) -> None:
    """How each amount stands among the others, by size and by order."""
    money = [amount for amount in amounts if amount.size and _looks_like_money(amount)]
    largest = max((amount.size for amount in money if amount.kind not in _NO_COSTS), default=0)
    sizes = {amount.size for amount in money if amount.kind is not Kind.TAX}
    totals = [amount for amount in row_ends(amounts) if amount.kind is Kind.TOTAL and amount.size]
    has_total = any(amount.kind in (Kind.TOTAL, Kind.DUE) for amount in amounts)
    change = next((amount.row for amount in amounts if amount.kind is Kind.CHANGE), None)
    for size, candidate in found.items():
        candidate.add("the largest amount", abs(size - largest) < MAX_ROUNDING)
        candidate.add("far below the largest amount", 2 * size < largest)
        # A parking or toll ticket prints one amount, under any name or none.
        candidate.add("the only amount", sizes == {size})
        candidate.add("the first total", bool(totals) and size == totals[0].size)
        candidate.add("the last total", bool(totals) and size == totals[-1].size)
        candidate.add("no amount is labelled as the total", not has_total)
        row = candidate.spans[0].cell.row
        candidate.add("comes after the change", change is not None and row > change)


def _looks_like_money(amount: KeyedAmount) -> bool:
    if amount.span.cell.notation.decimal is not None:
        return amount.number.has_cents
    return amount.number.is_money or amount.number.is_ambiguous


def _mended(
    found: dict[Decimal, Candidate],
    groups: dict[Decimal, list[KeyedAmount]],
    amounts: list[KeyedAmount],
    proofs: Sums,
) -> dict[Decimal, Candidate]:
    """A total that no sum gives may have one misread digit, which sums and payments then show."""
    proven = set().union(*proofs.values())
    unproven = [
        size
        for size, candidate in found.items()
        if size not in proven and len(groups[size]) == 1 and candidate.features.keys() & _OWN_KEYS
    ][:_MAX_UNKEYED]
    expected = _expected(amounts, proofs) if unproven else set()
    printed_sizes, mended = {amount.size for amount in row_ends(amounts)}, {}
    for size in unproven:
        printed = found[size]
        digits = _digits(printed.spans[0].cell.text)
        # A voucher or a deposit may make the difference.
        for other in sorted(other for other in expected if abs(size - other) not in printed_sizes):
            has_lost_point = size % 1 == 0 and other != size and digits == _digits(f"{other:.2f}")
            if not (has_lost_point or _is_one_digit_off(size, other)):
                continue
            printed.doubt("a sum differs from it by one digit")
            if other in found:
                printed.add("a sum gives a printed amount one digit off")
                found[other].add("the printed total differs by one digit")
                found[other].add("mends a digit that OCR was unsure of", printed.illegibility)
            elif printed.spans[0].cell.page.has_ocr:
                value = amount_text(other.copy_sign(Decimal(printed.value)))
                candidate = mended[other] = Candidate(value, printed.spans)
                candidate.features, candidate.wording = dict(printed.features), printed.wording
                candidate.add("is not printed")
                if has_lost_point:
                    candidate.features.pop("has no cents, unlike the prices", None)
                    candidate.add("restores a lost decimal point")
                candidate.add("mends a digit that OCR was unsure of", printed.illegibility)
                candidate.doubt("the page shows another digit")
    return mended


def _expected(amounts: list[KeyedAmount], proofs: Sums) -> set[Decimal]:
    """What the total should be. The items make it only where no tax is added to them."""
    expected = proofs["payment less change"] | proofs["net plus tax"]
    expected |= {amount.size for amount in amounts if amount.kind is Kind.CARD}
    is_added_to = any(amount.kind in (Kind.SUBTOTAL, Kind.NET) for amount in amounts)
    if is_added_to:
        return expected | set(arithmetic.with_additions(amounts).values())
    return expected | proofs["the items add up to it"]


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def _is_one_digit_off(printed: Decimal, other: Decimal) -> bool:
    """But not by a rounding."""
    gap = abs(printed - other)
    is_rounded = gap < MAX_ROUNDING and (printed % MAX_ROUNDING == 0 or gap <= Decimal("0.01"))
    return not is_rounded and Hamming.distance(f"{printed:20.3f}", f"{other:20.3f}") == 1
