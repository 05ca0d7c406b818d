"""Pair keys with values, by five questions that small fitted models answer.

cut: does a phrase end between these two words?
key, value: is this phrase a key, or a value?
wrap: does this phrase go on in the one below it?
link: does this value belong to this key?
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from ocr_assets.model.geometry import Line
from ocr_assets.stages.layout.forms.choosing import COLON_REACH, chosen_links
from ocr_assets.stages.layout.forms.features import FAR, Segments, prefixed
from ocr_assets.stages.layout.forms.trees import Features, Numbers, fitted_trees
from ocr_assets.stages.layout.rulings import Rulings

Classifier = Callable[[str, Features, Sequence[Line], Numbers], Numbers]
"""Gives the probability of a yes for each case. A case is a row of indexes into the segments."""

CUT_THRESHOLD, WRAP_THRESHOLD = 0.4, 0.45
ROLE_THRESHOLD = 0.03
MAX_LINKS = 300  # Only the most promising are classified, which bounds the work on a large table.
DEFAULT_LINK_PROBABILITY = 0.04  # Enough for a column of values to go on under its header.
# In text heights.
MAX_SPACE = 4.0
MAX_WRAP = 1.6
MAX_ASKEW = 12.0

_NEIGHBOUR_FEATURES = (
    *("ends_colon", "key_words", "weak_key_words", "name_words", "digits", "capitals", "words"),
    *("size", "ruling_below"),
)


def fitted_classifier(
    question: str, features: Features, segments: Sequence[Line], cases: Numbers
) -> Numbers:
    return fitted_trees()[question].probabilities(features)


def linked(
    rows: Sequence[Sequence[Line]], rulings: Rulings, classify: Classifier = fitted_classifier
) -> list[tuple[Line, Line]]:
    """Keys with their values. `rows` hold single words, and runs that are not to be cut."""
    phrases = Segments(_phrases(rows, rulings, classify), rulings)
    if len(phrases.segments) < 2:
        return []
    described = {name: phrases.own[name] for name in _NEIGHBOUR_FEATURES}
    described |= _signs_of_heads(phrases)
    features = phrases.own | described | phrases.in_context(described)
    features |= _likeness_to_keys(phrases.own)
    cases = np.arange(len(phrases.segments))[:, None]
    roles = {role: classify(role, features, phrases.segments, cases) for role in ("key", "value")}
    stacks = _stacks(phrases, roles, classify)
    blocks = [Line.joined(phrases.segments[index] for index in stack) for stack in stacks]
    roles = {
        role: np.array([probabilities[stack].sum() / len(stack) for stack in stacks])
        for role, probabilities in roles.items()
    }
    return _links(Segments(blocks, rulings, list(map(len, stacks))), roles, classify)


def _signs_of_heads(phrases: Segments) -> Features:
    """A row of column headers starts its columns, and has fewer figures than the rows below."""
    place, digits = phrases.place, phrases.own["digits"]
    is_in_line = np.minimum(place["above_left_shift"], place["above_centre_shift"]) < 1
    has_below = place["below_gap"] < MAX_SPACE
    return {
        "starts_column": has_below & ~(is_in_line & (place["above_gap"] < MAX_SPACE)),
        "more_digits_below": has_below * (digits[phrases.gaps_below.argmin(axis=1)] - digits),
    }


def _likeness_to_keys(own: Features) -> Features:
    """A form sets all its keys alike, so the evident ones tell what the others look like."""
    has_colon = own["ends_colon"] > 0
    is_evident = has_colon | (own["key_words"] == 1)
    is_evident |= not is_evident.any()
    count = is_evident.sum()
    return {
        "keys_with_colons": np.full(len(has_colon), has_colon.sum() / count),
        **{
            f"{name}_beyond_keys": own[name] - own[name][is_evident].sum() / count
            for name in ("capitals", "pitch", "size")
        },
    }


def _phrases(rows: Sequence[Sequence[Line]], rulings: Rulings, classify: Classifier) -> list[Line]:
    atoms = Segments([atom for row in rows for atom in row], rulings)
    row = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    gaps = np.where(row[1:] == row[:-1], atoms.x0[1:] - atoms.x1[:-1], FAR)
    is_cut = gaps > MAX_SPACE
    first = np.flatnonzero(~is_cut)
    around = np.concatenate([[FAR], gaps, [FAR]])
    is_colon, is_key, capitals = (
        np.append(atoms.own[name], [0, 0]) for name in ("ends_colon", "starts_key", "capitals")
    )
    features = atoms.between(first, first + 1) | {
        "gap_before": around[first],
        "gap_after": around[first + 2],
        "gap_growth": gaps[first] - np.minimum(around[first], around[first + 2]),
        "colon_before": is_colon[first - 1],
        "colon_after": is_colon[first + 2],
        "key_before": is_key[first - 1],
        "key_after": is_key[first + 2],
        "capitals_before": capitals[first - 1],
        "capitals_after": capitals[first + 2],
        "next_colon": _words_to_colon(is_colon[:-2] > 0, is_cut)[first + 1],
        "last_colon": _words_to_colon(is_colon[-3::-1] > 0, is_cut[::-1])[::-1][first],
        "row_words": np.bincount(row)[row[first]],
    }
    probabilities = classify("cut", features, atoms.segments, np.column_stack([first, first + 1]))
    is_cut[first] = probabilities > CUT_THRESHOLD
    starts = [0, *(np.flatnonzero(is_cut) + 1).tolist(), len(row)]
    return [Line.joined(atoms.segments[start:end]) for start, end in pairwise(starts)]


def _words_to_colon(has_colon: Numbers, is_cut: Numbers) -> Numbers:
    """From each word to the next one that ends in a colon, or FAR if a cut comes first."""
    stops = np.flatnonzero(has_colon | np.append(is_cut, True))
    indexes = np.arange(len(has_colon))
    following = stops[stops.searchsorted(indexes)]
    return np.where(has_colon[following], following - indexes, FAR)


def _stacks(phrases: Segments, roles: Features, classify: Classifier) -> list[list[int]]:
    """The phrases of each key, value or paragraph, from top to bottom."""
    gaps = phrases.gaps_below
    nearest, has_letters = gaps.argmin(axis=1), phrases.own["letters"] > 0
    may_wrap = (has_letters | has_letters[nearest]) & (phrases.own["ends_colon"] == 0)
    # Two lines that each follow a colon are two values.
    after_colons = phrases.gaps_right[phrases.own["ends_colon"] > 0]
    is_keyed = after_colons.min(axis=0, initial=FAR) < COLON_REACH
    may_wrap &= ~(is_keyed & is_keyed[nearest])
    upper = np.flatnonzero(may_wrap & (gaps.min(axis=1) < MAX_WRAP))
    lower = nearest[upper]
    context = roles | phrases.in_context(roles)
    features = (
        phrases.between(upper, lower)
        | prefixed("first", context, upper)
        | prefixed("second", context, lower)
        | {f"{role}_change": abs(values[upper] - values[lower]) for role, values in roles.items()}
    )
    probabilities = classify("wrap", features, phrases.segments, np.column_stack([upper, lower]))
    following: dict[int, int] = {}
    wrapped: set[int] = set()
    for case in np.argsort(-probabilities)[: (probabilities > WRAP_THRESHOLD).sum()]:
        if lower[case] not in wrapped:
            following[int(upper[case])] = int(lower[case])
            wrapped.add(int(lower[case]))
    stacks = [[index] for index in range(len(gaps)) if index not in wrapped]
    for stack in stacks:
        while stack[-1] in following:
            stack.append(following[stack[-1]])
    return stacks


def _links(blocks: Segments, roles: Features, classify: Classifier) -> list[tuple[Line, Line]]:
    right, below = blocks.gaps_right, blocks.gaps_below
    gap_x, gap_y = blocks.x0 - blocks.x1[:, None], blocks.y0 - blocks.y1[:, None]
    is_askew = (gap_x > 0) & (gap_x < MAX_ASKEW) & (gap_y > -0.5) & (gap_y < 2)
    is_over = (below.T < 1) & (np.minimum(gap_x, gap_x.T) < 0)
    is_near = (right < FAR) | (below < FAR) | is_askew | is_over
    is_near &= np.outer(roles["key"] > ROLE_THRESHOLD, roles["value"] > ROLE_THRESHOLD)
    keys, values = np.nonzero(is_near)
    promise = roles["key"][keys] * roles["value"][values]
    promise /= MAX_ASKEW + abs(np.maximum(gap_x, gap_y)[keys, values])
    best = np.argsort(-promise, kind="stable")[:MAX_LINKS]
    keys, values = keys[best], values[best]
    is_beside = (right[keys, values] < FAR)[:, None]
    towards = np.where(is_beside, right[keys], below[keys])
    backwards = np.where(is_beside, right.T[values], below.T[values])
    gap = np.minimum(right[keys, values], below[keys, values])[:, None]
    is_between = (towards < gap) & (backwards < gap)
    context = roles | blocks.in_context(roles)
    features = (
        blocks.between(keys, values)
        | prefixed("first", context, keys)
        | prefixed("second", context, values)
        | {
            "is_beside": is_beside[:, 0],
            "gap": gap[:, 0],
            "roles": roles["key"][keys] * roles["value"][values],
            "nearer_to_key": (towards < gap).sum(axis=1),
            "nearer_to_value": (backwards < gap).sum(axis=1),
            "key_after_key": ((towards < gap) * roles["key"]).max(axis=1),
            "key_before_value": ((backwards < gap) * roles["key"]).max(axis=1),
            "least_value_between": 1 - (is_between * (1 - roles["value"])).max(axis=1),
            "widest_gap_between": np.maximum(
                (is_between * context["above_gap"]).max(axis=1), context["above_gap"][values]
            ),
            "values_between": ((backwards < gap) * roles["value"]).sum(axis=1),
        }
    )
    probabilities = classify("link", features, blocks.segments, np.column_stack([keys, values]))
    links = is_near * DEFAULT_LINK_PROBABILITY
    links[keys, values] = probabilities
    return [
        (blocks.segments[key], blocks.segments[value])
        for key, value in chosen_links(links, blocks, roles)
    ]
