"""What a taught field's ranker weighs: the words by a value, its look, its place and its rank.

The larger a feature is, the fewer examples it takes to give it a say. So those that hold for many
layouts are `_STRONG`, and those that may be an accident of a few examples are `_WEAK`.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from decimal import Decimal
from functools import cache, lru_cache

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.model.rows import PairRow
from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.context import Context, context_of, shape_of
from ocr_assets.stages.fields.layout_index import TextCell
from ocr_assets.stages.fields.printed_values import OTHER_READING, words_in
from ocr_assets.text.vocabulary import word_list

STARTING_WEIGHTS = {
    "its key has the field's name": 1.5,
    "its key is the field's name": 1.0,
    "has a key": 0.5,
    "after a colon": 0.3,
    "ends its cell": 0.5,
    "near the top": 0.5,
    "opens a period": 0.3,
    "closes a period": 0.3,
    "in a row of figures": -1.5,
    "has the words of every example": -2.0,
    "has the words of a form": -1.0,
    "leaves a bracket open": -1.0,
    "breaks off": -2.0,
    "is the key of a pair": -1.5,
    "is the value of a pair": 0.5,
    OTHER_READING: -1.5,
}
MINOR = re.compile(r"has (a key|no |\d)|\w+ its cell|after a|its key|follows|is printed|\d")
"""The features that would tell a reader of `reason` little."""
_STRONG, _WEAK, _FAINT = 1.8, 0.6, 0.25
_RANGE_GAP = re.compile(r" ?(?:[-–—]|[^\W\d_]{1,7}) ?")
_CENTS = re.compile(r"[.,]\d\d\D*$")
_OPEN_END = re.compile(r"(?:[/&+–-]| (?:for|of|and|the|für|und|von|de|du|et|di|per|van|voor))$")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ORDINALS = ("first", "second", "third")
_DIGIT_BANDS = ((1, 3), (3, 6), (5, 8), (7, 11), (10, 40))
_WORD_BANDS = ((0, 0), (1, 1), (2, 3), (3, 6), (6, 10), (11, 40))
_MAX_OWN_WORDS = 8

Features = dict[str, float]


def add_features(
    candidates: Sequence[Candidate], name: str, spec: FieldSpec, usual_words: Collection[str]
) -> None:
    """The candidates are all those of one field in one document, in the order of the page."""
    keywords = (key for keys in (*spec.keywords.values(), *spec.hints.values()) for key in keys)
    names = tuple(tuple(words_in(key)) for key in (_CAMEL_CASE.sub(" ", name), *keywords))
    place_of = cache(_place)
    pairs = _Pairs(
        candidates[0].spans[0].cell.layout.document.rows["form_pairs"] if candidates else ()
    )
    for candidate in candidates:
        first, last = candidate.spans[0], candidate.spans[-1]
        by_words, wording = _words_around(context_of(first, last), names)
        features = by_words | _lead_in(first.cell, first.start) | place_of(first.cell)
        features |= pairs.features_of(first)
        features["ends its cell"] = last.end == len(last.cell.text)
        if spec.type in ("amount", "number"):
            features |= _look_of_number(candidate)
        elif spec.type == "date":
            features[f"looks like {shape_of(first.text)}"] = _WEAK
        else:
            features |= _look_of_text(candidate, usual_words)
        candidate.features |= {feature: size for feature, size in features.items() if size}
        candidate.wording |= wording
    _add_repeats(candidates)
    if spec.type == "date":
        _add_ranks_of_dates(candidates)
    elif spec.type in ("amount", "number"):
        _add_ranks_of_numbers(candidates, is_money=spec.type == "amount")


class _Pairs:
    """What `form_pairs` makes of a text."""

    def __init__(self, rows: Sequence[PairRow]) -> None:
        self._keys = {row["key"].strip(" :") for row in rows}
        self._values = {(row["page"], row["value"]): words_in(row["key"]) for row in rows}

    def features_of(self, span: Span) -> Features:
        key = self._values.get((span.cell.page.number, span.cell.text[span.start :]))
        return {f'paired with "{word}"': _WEAK for word in key or ()} | {
            "is the value of a pair": key is not None,
            "is the key of a pair": span.cell.text.strip(" :") in self._keys,
        }


@lru_cache(maxsize=2000)
def _words_around(
    context: Context, names: tuple[tuple[str, ...], ...]
) -> tuple[Features, dict[str, str]]:
    """A word that is learned beside a value also counts over it, and the other way round."""
    before, skipped, further, above, heading, after = context
    features = {f'near "{word}"': 0.7 for word in further}
    features |= {f'in the row of "{word}"': _WEAK for word in further}
    wording = dict.fromkeys(features, f'in the row of "{" ".join(further)}"')
    for key, side in ((heading, "in the column of"), (above, "under"), (before, "beside")):
        if key:
            own = {f'labelled "{" ".join(key)}"': 1.0} | {f'near "{word}"': 1.0 for word in key}
            own |= {f'{side} "{word}"': _WEAK for word in key}
            own |= {f'after "{key[-1]}"': _WEAK} if key is before else {}
            features |= own
            wording |= dict.fromkeys(own, f'{side} "{" ".join(key)}"')
    features |= {f'before "{word}"': _WEAK for word in after}
    keys = before + further, above, heading
    shares = (len({*name} & {*key}) / len(name) for name in names if name for key in keys)
    return features | {
        "its key has the field's name": max(shares, default=0),
        "its key is the field's name": any(key in names for key in (before, above) if key),
        "has a key": bool(before or above),
        "has no words before it": _WEAK * (not before),
        "follows a figure": skipped == 1,
        "follows several figures": skipped > 1,
    }, wording


def _lead_in(cell: TextCell, start: int) -> Features:
    source, end = (cell, start) if start or not cell.left else (cell.left[0], None)
    intents = {intent for hit in source.key(0, end).hits[-2:] for intent in hit.meant}
    return {f"after a word for {intent.replace('_', ' ')}": _WEAK for intent in sorted(intents)} | {
        "starts its cell": _WEAK * (not start),
        "after a colon": source.text[:end].rstrip().endswith((":", "#")),
        "far from its key": 0 if source is cell else min(max(cell.gap_to(source) - 4, 0) / 8, 1),
    }


def _look_of_number(candidate: Candidate) -> Features:
    text = candidate.spans[0].text
    return {
        "has decimals": bool(_CENTS.search(text)),
        "has a sign": _WEAK * (not text[0].isdigit()),
        "is zero": not Decimal(candidate.value),
    }


def _look_of_text(candidate: Candidate, usual_words: Collection[str]) -> Features:
    text = candidate.value
    digits, words = sum(map(str.isdigit, text)), words_in(text)
    features = {f'has the word "{word}"': _WEAK for word in words[:_MAX_OWN_WORDS]}
    for bands, count, unit in (
        (_DIGIT_BANDS, digits, "digits"),
        (_WORD_BANDS, len(words), "words"),
    ):
        features |= {
            f"has {low} to {high} {unit}": 1 for low, high in bands if low <= count <= high
        }
    if words:
        keys = word_list("form_keys")
        features |= {
            f'starts with "{words[0]}"': _WEAK,
            "has the words of every example": sum(map(usual_words.__contains__, words))
            / len(words),
            "has the words of a form": sum(map(keys.__contains__, words)) / len(words),
        }
    return features | {
        f"looks like {shape_of(text)}": 1,
        f"has {digits} digits": _WEAK,
        f"has {len(candidate.spans)} lines": len(candidate.spans) > 1,
        "is in capitals": _WEAK * text.isupper(),
        "starts in lower case": _WEAK * text[0].islower(),
        "holds a colon": ":" in text,
        "leaves a bracket open": text.count("(") != text.count(")"),
        "breaks off": _STRONG * bool(_OPEN_END.search(text)),
    }


def _place(cell: TextCell) -> Features:
    layout, page = cell.layout, cell.page
    block = layout.text_box(page)
    depth = (cell.box.centre_y - block.y0) / max(block.height, 1e-6)
    across = (cell.box.x0 - block.x0) / max(block.width, 1e-6)
    side = (
        "on the left" if across < 1 / 3 else "in the middle" if across < 2 / 3 else "on the right"
    )
    figures = sum(other.has_digits for other in (*cell.left, *cell.right))
    return {
        "on a later page": page.number != layout.cells[0].page.number,
        "on the last page": _WEAK * (page.number == layout.cells[-1].page.number),
        "near the top": 3 / (1 + cell.row / 6),
        "high on the page": max(1 - 2 * depth, 0),
        "low on the page": max(2 * depth - 1, 0),
        side: _WEAK,
        f"{round(across, 1):.0%} across and {round(depth, 1):.0%} down": _FAINT,
        "in a row of figures": min(max(figures - 1, 0) / 3, 1),
        "in large type": min(
            max(math.log2(max(cell.box.height, 1e-6) / layout.usual_height), 0), 1
        ),
    }


def _add_repeats(candidates: Sequence[Candidate]) -> None:
    by_value = defaultdict(list)
    for candidate in candidates:
        by_value[candidate.value].append(candidate)
    for same in by_value.values():
        cells = {candidate.spans[0].cell for candidate in same}
        pages = len({cell.page.number for cell in cells})
        same[0].add("is printed here first", _WEAK)
        for candidate in same if len(cells) > 1 else ():
            candidate.add("repeated", _WEAK)
            candidate.add("repeated often", _WEAK * (len(cells) > 3 * pages))
            candidate.add("on several pages", pages > 1)
    for ordinal, same in zip(_ORDINALS, by_value.values(), strict=False):
        same[0].add(f"the {ordinal} one", _WEAK)


def _add_ranks_of_numbers(candidates: Sequence[Candidate], *, is_money: bool) -> None:
    priced = [
        found for found in candidates if found.features.keys() & {"has decimals", "has a sign"}
    ]
    values = [found.value for found in (priced if priced and is_money else candidates)]
    by_size = sorted(dict.fromkeys(values), key=lambda value: -abs(Decimal(value)))
    for candidate in candidates:
        candidate.add("the largest", _STRONG * (candidate.value == by_size[0]))
        candidate.add("the second largest", candidate.value in by_size[1:2])
        candidate.add("the last one", candidate.value == values[-1])


def _add_ranks_of_dates(candidates: Sequence[Candidate]) -> None:
    days = sorted(found.value for found in candidates if OTHER_READING not in found.features)
    for candidate in candidates:
        candidate.add("the earliest", _WEAK * (candidate.value in days[:1]))
        candidate.add("the latest", _WEAK * (candidate.value in days[-1:]))
        cell, start, end = candidate.spans[0]
        for day in cell.dates:
            if day.start >= end and _RANGE_GAP.fullmatch(cell.text, end, day.start):
                candidate.add("opens a period", _STRONG)
            elif day.end <= start and _RANGE_GAP.fullmatch(cell.text, day.end, start):
                candidate.add("closes a period", _STRONG)
