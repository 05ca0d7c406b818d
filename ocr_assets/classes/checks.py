"""The equations that a table's rows must satisfy. They are parsed, and never run as code."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Literal, NamedTuple

_NAME = r'[^\W\d]\w*|"[^"]+"'
_OPERAND = re.compile(
    rf"\s*(?P<operator>[-+*]?)\s*(?:(?P<function>\w+)\s*\(\s*(?P<argument>{_NAME})\s*\)"
    rf"|(?P<name>{_NAME})|(?P<number>[0-9]{{1,15}}(?:\.[0-9]{{1,6}})?))\s*"
)
_EXAMPLE = "opening + sum(amount) = closing"
_MAX_LENGTH = 500

Kind = Literal["number", "field", "column", "sum", "previous"]


class Operand(NamedTuple):
    kind: Kind
    text: str
    """The number, or the name of the field or column."""


class Term(NamedTuple):
    sign: int
    factors: tuple[Operand, ...]


class Check(NamedTuple):
    text: str
    left: tuple[Term, ...]
    right: tuple[Term, ...]

    @property
    def terms(self) -> list[Term]:
        """All on one side, so that they add up to zero."""
        return [*self.left, *(Term(-sign, factors) for sign, factors in self.right)]

    def names(self, kind: Kind) -> list[str]:
        operands = (operand for term in self.terms for operand in term.factors)
        return list(dict.fromkeys(operand.text for operand in operands if operand.kind == kind))

    @property
    def balance(self) -> str | None:
        """The column that runs on from row to row."""
        return next(iter(self.names("previous")), None)

    @property
    def steps(self) -> list[Term]:
        """What a row adds to the running balance."""
        own = [(Operand(kind, self.balance or ""),) for kind in ("previous", "column")]
        side = next(term.sign for term in self.terms if term.factors == own[0])
        return [Term(side * sign, factors) for sign, factors in self.terms if factors not in own]


def parse_check(text: str, columns: Collection[str], fields: Collection[str]) -> Check:
    """`columns` and `fields` are those that hold numbers. A ValueError says what is wrong."""
    sides = re.split("==?", text)
    if len(sides) != 2 or len(text) > _MAX_LENGTH:
        raise ValueError(f"a check is one short equation, such as {_EXAMPLE}")
    # Beside a sum, a name that is both stands for the field, as in `sum(total) = total`.
    has_sum = re.search(r"\bsum\s*\(", text, re.IGNORECASE) is not None
    left, right = (tuple(_terms(side, columns, fields, has_sum)) for side in sides)
    check = Check(" ".join(text.split()), left, right)
    if has_sum and (single := check.names("column") + check.names("previous")):
        raise ValueError(
            f"{single[0]} has a value in each row; beside a sum, write sum({single[0]})"
        )
    if check.balance and not _is_running(check):
        raise ValueError("write a running balance like previous(balance) + amount = balance")
    return check


def _is_running(check: Check) -> bool:
    """The column and its previous value each stand once and alone, on opposite sides."""
    own = [term for term in check.terms if check.balance in [name for _, name in term.factors]]
    kinds = sorted(operand.kind for term in own for operand in term.factors)
    is_opposed = len(own) == 2 and own[0].sign != own[1].sign
    return is_opposed and kinds == ["column", "previous"] and len(check.names("previous")) == 1


def _terms(
    side: str, columns: Collection[str], fields: Collection[str], has_sum: bool
) -> Iterator[Term]:
    term, position = None, 0
    while term is None or position < len(side):
        match = _OPERAND.match(side, position)
        if not match or match["operator"] == ("" if term else "*"):
            raise ValueError(
                f"cannot read {side[position:].strip()!r}; "
                f"join names and numbers with +, - and *, as in {_EXAMPLE}"
            )
        operand, position = _operand(match, columns, fields, has_sum), match.end()
        if term and match["operator"] == "*":
            term = Term(term.sign, (*term.factors, operand))
            continue
        if term:
            yield term
        term = Term(-1 if match["operator"] == "-" else 1, (operand,))
    yield term


def _operand(
    match: re.Match[str], columns: Collection[str], fields: Collection[str], has_sum: bool
) -> Operand:
    if match["number"]:
        return Operand("number", match["number"])
    name = (match["argument"] or match["name"]).strip('"')
    function = (match["function"] or "").lower()
    if not function and name.lower() in ("sum", "previous") and name not in (*columns, *fields):
        raise ValueError(f"{name}() takes the name of one column, as in {_EXAMPLE}")
    if function not in ("", "sum", "previous"):
        raise ValueError(f"there is no {match['function']}(); a check knows sum() and previous()")
    known = [*columns] if function else [*columns, *fields]
    if name not in known:
        meant = "".join(f"; did you mean {other}" for other in get_close_matches(name, known, 1))
        what = "column" if function else "field or column"
        raise ValueError(f"{name} is no {what} of the type amount or number{meant}")
    if function:
        return Operand("sum" if function == "sum" else "previous", name)
    is_field = name in fields and (has_sum or name not in columns)
    return Operand("field" if is_field else "column", name)
