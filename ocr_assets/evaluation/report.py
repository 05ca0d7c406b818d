"""An evaluation's scores and misses, as text or as JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_MAX_VALUE = 110


class Miss(NamedTuple):
    measure: str
    document: str
    score: float
    """The document's own; 0 where it can only be right or wrong."""
    true: str | list[str]
    """The true value; or as a list, what was missed."""
    found: str | list[str]
    """The value found; or as a list, what was found in excess."""


@dataclass
class Report:
    documents: int
    corrected_documents: int = 0
    example_documents: int = 0
    """Those that the store's models learned from."""
    added_documents: int = 0
    """Those that now stay in the user's store."""
    scores: dict[str, dict[str, float | None]] = field(default_factory=dict)
    misses: list[Miss] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)
    """Why a document was not read in full."""

    def add(self, measure: str, score: float | None, count: int, **more: float | None) -> None:
        self.scores[measure] = {"score": score, "count": count, **more}

    def as_json(self) -> str:
        misses = [miss._asdict() for miss in self.misses]
        return json.dumps(vars(self) | {"misses": misses}, indent=1)

    def lines(self, max_misses: int) -> Iterator[str]:
        """The scores come last, where a terminal keeps them in view."""
        by_measure = defaultdict(list)
        for miss in self.misses if max_misses else ():
            by_measure[miss.measure].append(miss)
        for measure, misses in by_measure.items():
            rest = f", the worst {max_misses}" if len(misses) > max_misses else ""
            yield f"Misses of {measure} ({len(misses)}{rest}):"
            for miss in sorted(misses, key=lambda miss: miss.score)[:max_misses]:
                yield f"  {miss.document}" + (f"  {miss.score:.3f}" if miss.score else "")
                names = ("true", "found") if isinstance(miss.true, str) else ("missed", "extra")
                for name, value in zip(names, (miss.true, miss.found), strict=True):
                    if value or name == "found":
                        yield f"    {name + ':':8}{_short(value) or '(nothing)'}"
            yield ""
        for document, reason in self.problems.items():
            yield f"Not read in full: {document}: {reason}"
        width = max(map(len, ["measure", *self.scores]))
        yield f"{'measure':{width}}  score  count"
        for measure, figures in self.scores.items():
            score, count, *more = ((name, _figure(value)) for name, value in figures.items())
            details = ", ".join(" ".join(detail) for detail in more)
            yield f"{measure:{width}}  {score[1]:>5}  {count[1]:>5}  {details}".rstrip()


def _figure(value: float | None) -> str:
    return "-" if value is None else str(value) if isinstance(value, int) else f"{value:.3f}"


def _short(value: str | list[str]) -> str:
    text = " ".join((value if isinstance(value, str) else " | ".join(value)).split())
    return text if len(text) <= _MAX_VALUE else f"{text[:_MAX_VALUE]}…"
