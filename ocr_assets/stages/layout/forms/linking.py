"""Pair keys with values, by five questions that small fitted models answer.

cut: does a phrase end between these two words?
key, value: is this phrase a key, or a value?
wrap: does this phrase go on in the one below it?
link: does this value belong to this key?
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from ocr_assets.model.geometry import Word
from ocr_assets.stages.layout.forms.choosing import chosen_links
from ocr_assets.stages.layout.forms.features import FAR, Piece, Pieces, prefixed
from ocr_assets.stages.layout.forms.trees import Features, Numbers, fitted_trees
from ocr_assets.stages.layout.rulings import Rulings

Judge = Callable[[str, Features, Sequence[Piece], Numbers], Numbers]
"""Gives the chance of a yes for each case. A case is a row of indexes into the pieces."""

CUT_CHANCE, WRAP_CHANCE = 0.5, 0.45
MIN_ROLE_CHANCE = 0.03
MAX_LINKS = 300  # Only the most promising are judged, which bounds the work on a large table.
UNJUDGED_CHANCE = 0.04  # Enough for a column of values to go on under its header.
# In text heights.
WIDEST_SPACE = 4.0
WIDEST_WRAP = 1.6
FURTHEST_ASKEW = 12.0

_TOLD_OF_NEIGHBOURS = ("ends_colon", "label_words", "digits", "capitals", "words", "size")


def fitted_judge(
    question: str, features: Features, pieces: Sequence[Piece], cases: Numbers
) -> Numbers:
    return fitted_trees()[question].chances(features)


def linked(
    rows: Sequence[Sequence[Piece]], rulings: Rulings, judge: Judge = fitted_judge
) -> list[tuple[Piece, Piece]]:
    """Keys with their values. `rows` hold single words, and runs that are not to be cut."""
    phrases = Pieces(_phrases(rows, rulings, judge), rulings)
    if len(phrases.pieces) < 2:
        return []
    told = {name: phrases.own[name] for name in _TOLD_OF_NEIGHBOURS}
    features = phrases.own | phrases.in_context(told)
    cases = np.arange(len(phrases.pieces))[:, None]
    roles = {role: judge(role, features, phrases.pieces, cases) for role in ("key", "value")}
    stacks = _stacks(phrases, roles, judge)
    blocks = [
        Piece.of([word for index in stack for word in phrases.pieces[index].words], len(stack))
        for stack in stacks
    ]
    roles = {
        role: np.array([chances[stack].sum() / len(stack) for stack in stacks])
        for role, chances in roles.items()
    }
    return _links(Pieces(blocks, rulings), roles, judge)


def _phrases(rows: Sequence[Sequence[Piece]], rulings: Rulings, judge: Judge) -> list[Piece]:
    atoms = Pieces([atom for row in rows for atom in row], rulings)
    row = np.repeat(np.arange(len(rows)), [len(each) for each in rows])
    gaps = np.where(row[1:] == row[:-1], atoms.x0[1:] - atoms.x1[:-1], FAR)
    is_cut = gaps > WIDEST_SPACE
    first = np.flatnonzero(~is_cut)
    around = np.concatenate([[FAR], gaps, [FAR]])
    is_colon, is_label = (
        np.append(atoms.own[name], [0, 0]) for name in ("ends_colon", "ends_label")
    )
    features = atoms.between(first, first + 1) | {
        "gap_before": around[first],
        "gap_after": around[first + 2],
        "gap_growth": gaps[first] - np.minimum(around[first], around[first + 2]),
        "colon_before": is_colon[first - 1],
        "colon_after": is_colon[first + 2],
        "label_before": is_label[first - 1],
        "label_after": is_label[first + 2],
        "row_words": np.bincount(row)[row[first]],
    }
    chances = judge("cut", features, atoms.pieces, np.column_stack([first, first + 1]))
    is_cut[first] = chances > CUT_CHANCE
    starts = [0, *(np.flatnonzero(is_cut) + 1).tolist(), len(row)]
    return [Piece.of(_words(atoms.pieces[start:end])) for start, end in pairwise(starts)]


def _words(pieces: Sequence[Piece]) -> list[Word]:
    return [word for piece in pieces for word in piece.words]


def _stacks(phrases: Pieces, roles: Features, judge: Judge) -> list[list[int]]:
    """The phrases of each key, value or paragraph, from top to bottom."""
    gaps = phrases.gaps_below
    nearest, has_letters = gaps.argmin(axis=1), phrases.own["letters"] > 0
    may_wrap = (has_letters | has_letters[nearest]) & (phrases.own["ends_colon"] == 0)
    upper = np.flatnonzero(may_wrap & (gaps.min(axis=1) < WIDEST_WRAP))
    lower = nearest[upper]
    context = roles | phrases.in_context(roles)
    features = (
        phrases.between(upper, lower)
        | prefixed("first", context, upper)
        | prefixed("second", context, lower)
        | {f"{role}_change": abs(each[upper] - each[lower]) for role, each in roles.items()}
    )
    chances = judge("wrap", features, phrases.pieces, np.column_stack([upper, lower]))
    following: dict[int, int] = {}
    wrapped: set[int] = set()
    for case in np.argsort(-chances)[: (chances > WRAP_CHANCE).sum()]:
        if lower[case] not in wrapped:
            following[int(upper[case])] = int(lower[case])
            wrapped.add(int(lower[case]))
    stacks = [[index] for index in range(len(gaps)) if index not in wrapped]
    for stack in stacks:
        while stack[-1] in following:
            stack.append(following[stack[-1]])
    return stacks


def _links(blocks: Pieces, roles: Features, judge: Judge) -> list[tuple[Piece, Piece]]:
    right, below = blocks.gaps_right, blocks.gaps_below
    gap_x, gap_y = blocks.x0 - blocks.x1[:, None], blocks.y0 - blocks.y1[:, None]
    is_askew = (gap_x > 0) & (gap_x < FURTHEST_ASKEW) & (gap_y > -0.5) & (gap_y < 2)
    is_over = (below.T < 1) & (np.minimum(gap_x, gap_x.T) < 0)
    is_near = (right < FAR) | (below < FAR) | is_askew | is_over
    is_near &= np.outer(roles["key"] > MIN_ROLE_CHANCE, roles["value"] > MIN_ROLE_CHANCE)
    keys, values = np.nonzero(is_near)
    promise = roles["key"][keys] * roles["value"][values]
    promise /= FURTHEST_ASKEW + abs(np.maximum(gap_x, gap_y)[keys, values])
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
            "values_between": ((backwards < gap) * roles["value"]).sum(axis=1),
        }
    )
    chances = judge("link", features, blocks.pieces, np.column_stack([keys, values]))
    links = is_near * UNJUDGED_CHANCE
    links[keys, values] = chances
    return [
        (blocks.pieces[key], blocks.pieces[value])
        for key, value in chosen_links(links, blocks, roles)
    ]
