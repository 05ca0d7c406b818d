"""A line of text with what is known of it: its keywords, numbers and dates."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from ocr_assets.text.amounts import (
    Amount,
    decimal_separator,
    dinar_separator,
    find_numbers,
    repair_amounts,
)
from ocr_assets.text.currencies import is_sign
from ocr_assets.text.dates import NUMERIC_DATE, Date, Order, date_order, find_dates, shown_order
from ocr_assets.text.keywords import DIGIT, Hit, KeywordIndex

_WORD = re.compile(r"[^\W\d_]{3,}")
_START = attrgetter("start")


@dataclass
class Notation:
    """How a document writes its numbers and dates, judged from all its text."""

    text: str
    language: str
    order_setting: str

    @cached_property
    def decimal(self) -> str | None:
        return self._dinar_separator or decimal_separator(self.text)

    @cached_property
    def _dinar_separator(self) -> str | None:
        return dinar_separator(self.text)

    @property
    def minor_digits(self) -> int:
        return 3 if self._dinar_separator else 2

    @cached_property
    def is_order_known(self) -> bool:
        """The language alone only suggests an order."""
        return self.order_setting != "auto" or shown_order(self.text, self.language) is not None

    @cached_property
    def date_order(self) -> Order | None:
        return date_order(self.text, self.language, self.order_setting)

    def dates(self, text: str) -> list[Date]:
        order = self.date_order if NUMERIC_DATE.search(text) else None  # It is slow to work out.
        return find_dates(text, order, self.language)


class Key(NamedTuple):
    """Words that may say what a value is."""

    text: str = ""
    hits: Sequence[Hit] = ()
    unmatched: int = 0
    """How many of its words are no keyword. An item called "Total Care Soap" has two."""
    is_beside: bool = True

    def weight(self, intent: str) -> float:
        """Negative if a word is to be avoided, and 0 if none has to do with the intent."""
        weights = [hit.weights[intent] for hit in self.hits if intent in hit.weights]
        return 0 if not weights else min(weights) if min(weights) < 0 else max(weights)

    def means(self, *intents: str) -> bool:
        return any(hit.means(*intents) for hit in self.hits)


class AnnotatedText:
    def __init__(self, text: str, keywords: KeywordIndex, notation: Notation) -> None:
        self.text, self._keywords, self.notation = text, keywords, notation
        self.has_digits = bool(DIGIT.search(text))

    @cached_property
    def hits(self) -> list[Hit]:
        return self._keywords.hits(self.text)

    @cached_property
    def unmatched(self) -> list[int]:
        """Where the words start that are no keyword and no currency."""
        text = self.text
        for hit in self.hits:
            text = text[: hit.start].ljust(hit.end) + text[hit.end :]
        return [word.start() for word in _WORD.finditer(text) if not is_sign(word[0])]

    @cached_property
    def weights(self) -> dict[str, float]:
        """The best weight of each intent that one of its words speaks for."""
        weights: dict[str, float] = {}
        for hit in self.hits:
            for intent in hit.meant:
                weights[intent] = max(hit.weights[intent], weights.get(intent, 0))
        return weights

    def means(self, *intents: str) -> bool:
        return bool(self.hits) and not self.weights.keys().isdisjoint(intents)

    def key(self, start: int = 0, end: int | None = None) -> Key:
        """A keyword may reach past the end, as "Total EUR" does into the amount "EUR 5.00"."""
        end = len(self.text) if end is None else end
        if start >= end:
            return Key()
        hits, words = self.hits, self.unmatched
        inside = hits[bisect_left(hits, start, key=_START) : bisect_left(hits, end, key=_START)]
        unmatched = bisect_left(words, end) - bisect_left(words, start)
        return Key(self.text[start:end].strip(" :."), inside, unmatched)

    @cached_property
    def dates(self) -> list[Date]:
        return self.notation.dates(self.text) if self.has_digits else []

    @cached_property
    def numbers(self) -> list[Amount]:
        if not self.has_digits:
            return []
        text, notation = repair_amounts(self.text), self.notation
        return [
            number
            for number in find_numbers(
                text, notation.decimal, notation.language, notation.minor_digits
            )
            if not any(day.start < number.end and number.start < day.end for day in self.dates)
        ]

    @cached_property
    def has_price(self) -> bool:
        return any(number.has_cents for number in self.numbers)
