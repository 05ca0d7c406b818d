"""The measures, as plain functions of a true and a found value. docs/evaluation.md defines them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz.distance import Indel, Levenshtein

NAME_SIMILARITY = 0.85
MAX_EXTRA_LETTERS = 25
PAIR_SIMILARITY = 0.8
ENTITY_LABELS = ("PERSON", "ORG", "LOC")
_NORWEGIAN = {"no", "nb", "nn"}

Pair = tuple[str, str]
Grid = Sequence[Sequence[str]]
"""A table's rows. A spanning cell's text is in its top left slot."""
Item = TypeVar("Item", bound=Hashable)


class Counts(NamedTuple):
    right: int
    true: int
    found: int

    @property
    def recall(self) -> float | None:
        return share(self.right, self.true)

    @property
    def precision(self) -> float | None:
        return share(self.right, self.found)

    @property
    def f1(self) -> float:
        """Finding nothing is right where there is nothing."""
        return 2 * self.right / (self.true + self.found) if self.true or self.found else 1.0


class Comparison(NamedTuple, Generic[Item]):
    """What two bags of items share, and what each has alone."""

    right: int
    missed: list[Item]
    extra: list[Item]

    @property
    def counts(self) -> Counts:
        return Counts(self.right, self.right + len(self.missed), self.right + len(self.extra))


def share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def pooled(comparisons: Iterable[Comparison[Item]]) -> Counts:
    """The counts for a micro-average."""
    counts = (comparison.counts for comparison in comparisons)
    return Counts(*map(sum, zip((0, 0, 0), *counts, strict=True)))


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


def unspaced(text: str) -> str:
    return "".join(folded(text).split())


def compare_bags(true: Iterable[Item], found: Iterable[Item]) -> Comparison[Item]:
    trues, founds = Counter(true), Counter(found)
    missed, extra = trues - founds, founds - trues
    return Comparison((trues & founds).total(), list(missed.elements()), list(extra.elements()))


def compare_words(true: str, found: str) -> Comparison[str]:
    return compare_bags(*(re.findall(r"\w+", folded(text)) for text in (true, found)))


def reading_order(true: str, found: str) -> float:
    # With the hint, a long text costs its length times its errors, and not its length squared.
    return Levenshtein.normalized_similarity(letters(true), letters(found), score_hint=0.99)


def missing_phrases(phrases: Iterable[str], text: str) -> list[str]:
    whole = unspaced(text)
    return [phrase for phrase in phrases if unspaced(phrase) not in whole]


def comes_before(first: str, second: str, text: str) -> bool:
    whole = unspaced(text)
    return 0 <= whole.find(unspaced(first)) < whole.rfind(unspaced(second))


def same_language(true: str, found: str) -> bool:
    return true == found or {true, found} <= _NORWEGIAN


def same_letters(true: str, found: str) -> bool:
    # A value such as `€` has no letters to compare.
    return (letters(true) or unspaced(true)) == (letters(found) or unspaced(found))


def same_name(true: str, found: str) -> bool:
    """For names and addresses: nearly the same letters, or the true words and a few more."""
    if Indel.normalized_similarity(letters(true), letters(found)) >= NAME_SIMILARITY:
        return True
    true_words, found_words = (
        " ".join(re.findall(r"[^\W_]+", folded(text))) for text in (true, found)
    )
    extra_letters = len(letters(found)) - len(letters(true))
    return f" {true_words} " in f" {found_words} " and extra_letters <= MAX_EXTRA_LETTERS


def compare_pairs(true: Iterable[Pair], found: Iterable[Pair]) -> Comparison[Pair]:
    """Each found pair takes the most similar true pair that is still free."""
    free = _with_letters(true)
    right, extra = 0, []
    for pair, sides in _with_letters(found):
        similarities = [
            min(map(Indel.normalized_similarity, sides, true_sides)) for _, true_sides in free
        ]
        if (best := max(similarities, default=0)) >= PAIR_SIMILARITY:
            del free[similarities.index(best)]
            right += 1
        else:
            extra.append(pair)
    return Comparison(right, [pair for pair, _ in free], extra)


def _with_letters(pairs: Iterable[Pair]) -> list[tuple[Pair, Pair]]:
    both = (((key, value), (letters(key), letters(value))) for key, value in pairs)
    return [(pair, sides) for pair, sides in both if all(sides)]


def adjacencies(tables: Iterable[Grid]) -> list[tuple[str, str, str]]:
    """Each filled cell's text with that of the next filled cell to its right, and below it."""
    return [
        (first, direction, second)
        for rows in tables
        for direction, runs in (("→", rows), ("↓", zip_longest(*rows, fillvalue="")))
        for run in runs
        for first, second in pairwise(filter(None, map(unspaced, run)))
    ]


def compare_tables(true: Iterable[Grid], found: Iterable[Grid]) -> Comparison[tuple[str, str, str]]:
    return compare_bags(adjacencies(true), adjacencies(found))


def compare_entities(
    true: Iterable[Pair], found: Iterable[Pair], labels: Sequence[str] = ENTITY_LABELS
) -> Comparison[Pair]:
    """Each entity is a label and a text."""

    def scored(entities: Iterable[Pair]) -> list[Pair]:
        return [(tag, " ".join(folded(text).split())) for tag, text in entities if tag in labels]

    return compare_bags(scored(true), scored(found))


def class_counts(labels: Iterable[Pair]) -> dict[str, Counts]:
    """The counts of each true class, from each document's true and found label."""
    pairs = list(labels)
    trues, founds = Counter(true for true, _ in pairs), Counter(found for _, found in pairs)
    rights = Counter(true for true, found in pairs if true == found != "unknown")
    return {label: Counts(rights[label], trues[label], founds[label]) for label in sorted(trues)}
