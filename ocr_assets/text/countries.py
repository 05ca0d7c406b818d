"""Where a document is from, by the marks in countries.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

_ENDS = 2500
"""In characters: addresses and tax numbers stand at a document's start or its end."""


class Country(NamedTuple):
    currency: str | None
    date_order: str
    marks: re.Pattern[str]
    hints: re.Pattern[str]
    company_number: re.Pattern[str]


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or r"\A(?!)", re.VERBOSE | re.MULTILINE)


@cache
def countries_by_code() -> dict[str, Country]:
    entries = yaml.safe_load(Path(__file__).with_name("countries.yaml").read_text("utf-8"))
    return {
        code: Country(
            entry.get("currency"),
            entry.get("date_order", "dmy"),
            _any_of(entry["marks"]),
            _any_of(entry.get("hints", [])),
            _any_of([entry["company_number"]] if "company_number" in entry else []),
        )
        for code, entry in entries.items()
    }


@lru_cache(maxsize=1)
def countries_in(text: str) -> list[Country]:
    """Those that the text shows marks of, in the order of their first marks."""
    ends = text if len(text) <= 2 * _ENDS else f"{text[:_ENDS]}\n{text[-_ENDS:]}"
    known = countries_by_code().values()
    starts = {country: match.start() for country in known if (match := country.marks.search(ends))}
    marked = sorted(starts, key=starts.__getitem__)
    return marked or [country for country in known if country.hints.search(ends)]


def has_company_number(text: str) -> bool:
    """One that is printed without a keyword."""
    return any(country.company_number.search(text) for country in countries_by_code().values())
