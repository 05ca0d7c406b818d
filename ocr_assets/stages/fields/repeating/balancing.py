"""Let a table's checks settle the signs that are not printed, and the digits that OCR doubted."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, pairwise, product
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ocr_assets.classes.checks import Check

_MAX_GROUPS = 7
_MAX_OPEN_SIGNS = 10
_MAX_MISREAD = 2
_NEARER = 10


@dataclass
class Figure:
    value: Decimal | None
    group: Hashable = None
    """Figures that got their signs in the same way."""
    has_open_sign: bool = False
    """Nothing printed tells its sign, or OCR may have dropped what did."""
    is_doubtful: bool = False
    """OCR was unsure of it."""

    @property
    def amount(self) -> Decimal:
        return self.value or Decimal(0)


Columns = Mapping[str, list[Figure]]


class _Stretch(NamedTuple):
    """Steps that lead from one balance to the next."""

    start: Figure
    steps: list[Figure]
    end: Figure

    @property
    def change(self) -> Decimal:
        return self.end.amount - self.start.amount

    @property
    def error(self) -> Decimal:
        return self.change - sum(step.amount for step in self.steps)


def settle(checks: Sequence[Check], columns: Columns, fields: Mapping[str, Decimal]) -> None:
    """Changes the figures of a column that adds to a running balance, or to a field."""
    for column, steps in columns.items():
        names = next(filter(None, (_ends(check, column) for check in checks)), ("", ""))
        opening, closing = (Figure(fields[name]) if name in fields else None for name in names)
        balances = next((columns[c.balance] for c in checks if c.balance and _adds(c, column)), [])
        for way in (1, -1):
            _turn_balances(_stretches(steps[::way], balances[::way], opening, None))
        runs = [_stretches(steps[::way], balances[::way], opening, closing) for way in (1, -1)]
        stretches = max(runs, key=lambda run: sum(map(_may_hold, run)))
        whole = [_Stretch(opening, steps, closing)] if opening and closing else []
        _turn_groups(steps, stretches + whole)
        for stretch in stretches:
            _turn_signs(stretch)
        _mend_digits(stretches)
        for stretch in whole if not stretches else ():
            if _NEARER * abs(2 * stretch.change - stretch.error) < abs(stretch.error):
                _turn(steps)  # One misread row must not hide that all run the other way.
            _mend_one(stretch)


def _adds(check: Check, column: str) -> bool:
    return check.steps == [(1, (("column", column),))]


def _ends(check: Check, column: str) -> tuple[str, str] | None:
    """The two fields of a check like `opening + sum(column) = closing`."""
    terms = [(sign, *factors[0]) for sign, factors in check.terms if len(factors) == 1]
    side = next((sign for sign, *operand in terms if operand == ["sum", column]), 0)
    named = {sign * side: name for sign, kind, name in terms if kind == "field"}
    if len(check.terms) != 3 or named.keys() != {1, -1}:
        return None
    return named[1], named[-1]


def _stretches(
    steps: list[Figure], balances: list[Figure], start: Figure | None, closing: Figure | None
) -> list[_Stretch]:
    passed, found = [], []
    for step, balance in zip(steps, balances, strict=False):
        passed.append(step)
        if balance.value is not None:
            found += [_Stretch(start, passed, balance)] if start else []
            start, passed = balance, []
    return found + ([_Stretch(start, passed, closing)] if found and start and closing else [])


def _may_hold(stretch: _Stretch) -> bool:
    sizes = [abs(step.amount) for step in stretch.steps]
    return not stretch.error or abs(stretch.change) == sum(sizes)


def _turn(figures: Sequence[Figure]) -> None:
    for figure in figures:
        figure.value = figure.value and -figure.value


def _turn_balances(stretches: list[_Stretch]) -> None:
    """OCR easily drops the minus after a balance."""
    for stretch in stretches:
        if stretch.end.has_open_sign and stretch.error and stretch.error == 2 * stretch.end.amount:
            _turn([stretch.end])


def _turn_groups(steps: list[Figure], stretches: list[_Stretch]) -> None:
    """A card's purchases add to its balance, and a title may not say which way its rows go."""
    if not any(stretch.error for stretch in stretches):
        return
    groups = [group for group, _ in Counter(step.group for step in steps).most_common(_MAX_GROUPS)]
    sums = []
    for stretch in stretches:
        by_group = dict.fromkeys(groups, Decimal(0))
        for step in (step for step in stretch.steps if step.group in by_group):
            by_group[step.group] += 2 * step.amount
        sums.append((stretch.error, by_group))
    choices = (turned for size in range(len(groups) + 1) for turned in combinations(groups, size))
    best = max(
        choices,
        key=lambda turned: sum(not error + sum(of[g] for g in turned) for error, of in sums),
    )
    _turn([step for step in steps if step.group in best])


def _turn_signs(stretch: _Stretch) -> None:
    """If just one choice of the open signs makes the balance."""
    error, unsure = stretch.error, [step for step in stretch.steps if step.has_open_sign]
    if not error or len(unsure) > _MAX_OPEN_SIGNS:
        return
    choices = (
        [step for step, is_turned in zip(unsure, turns, strict=True) if is_turned]
        for turns in product((False, True), repeat=len(unsure))
    )
    fitting = [turned for turned in choices if not error + 2 * sum(s.amount for s in turned)]
    if len(fitting) == 1:
        _turn(fitting[0])
    elif len(stretch.steps) == len(unsure) == 1 and 3 * abs(error + 2 * unsure[0].amount) < abs(
        error
    ):
        _turn(unsure)  # Its digits are wrong, but the balance shows its direction.


def _mend_digits(stretches: list[_Stretch]) -> None:
    """A misread balance spoils the stretches on both its sides, and a misread step only its own."""
    for stretch, following in pairwise(stretches):
        balance, meant = stretch.end, stretch.end.amount - stretch.error
        if stretch.error and stretch.error == -following.error and _may_be(balance, meant):
            balance.value = meant
    for at, stretch in enumerate(stretches):
        neighbours = [*stretches[max(at - 1, 0) : at], *stretches[at + 1 : at + 2]]
        if neighbours and not any(other.error for other in neighbours):
            _mend_one(stretch)


def _mend_one(stretch: _Stretch) -> None:
    if (error := stretch.error) and len(mendable := list(_mendable(stretch.steps, error))) == 1:
        mendable[0].value = mendable[0].amount + error


def _mendable(steps: Sequence[Figure], error: Decimal) -> Iterator[Figure]:
    """Among many steps one would be near by chance, so there only a sign or a gap is mended."""
    for step in steps:
        meant = step.amount + error
        is_plain = step.value is None or meant == -step.value
        if _may_be(step, meant) and (is_plain or len(steps) <= _MAX_OPEN_SIGNS):
            yield step


def _may_be(figure: Figure, meant: Decimal) -> bool:
    if figure.value is None:
        return figure.is_doubtful
    if figure.value == -meant:
        return figure.has_open_sign or figure.is_doubtful
    read, right = (f"{abs(value):f}".replace(".", "") for value in (figure.value, meant))
    return figure.is_doubtful and Levenshtein.distance(read, right) <= _MAX_MISREAD
