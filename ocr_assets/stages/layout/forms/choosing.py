"""Choose among the links that the model finds likely. Generated forms set the thresholds."""

import numpy as np

from ocr_assets.stages.layout.forms.features import FAR, Segments
from ocr_assets.stages.layout.forms.trees import Features, Numbers

LINK_THRESHOLD = 0.3
COLON_PROBABILITY = 0.5
COLUMN_THRESHOLD = 0.03
MAX_KEY_ABOVE = 3  # In words.
# In text heights.
COLON_REACH = 15.0
MAX_GAP_IN_COLUMN = 3.0
ALIGNED = 0.7


def chosen_links(predicted: Numbers, blocks: Segments, roles: Features) -> list[list[int]]:
    """`predicted` has a row for each block as a key, and a column for each as a value."""
    probabilities = np.maximum(predicted, _after_colons(blocks, roles))
    is_under = blocks.gaps_below < FAR
    # A value has at most one key above it and one beside it, as in a table.
    for side in is_under, ~is_under:
        probabilities[side & (probabilities < (probabilities * side).max(axis=0))] = 0
    # Of several keys with colons, only the likeliest has it.
    rivals = probabilities * blocks.own["ends_colon"][:, None]
    probabilities[(rivals > 0) & (rivals < rivals.max(axis=0))] = 0
    # No block is both a key and a value.
    probabilities[probabilities < probabilities.max(axis=0)[:, None]] = 0
    probabilities[probabilities < probabilities.max(axis=1)] = 0
    is_linked = probabilities > LINK_THRESHOLD
    following = _next_in_column(blocks, roles)
    for key, value in np.argwhere(is_linked & is_under):
        while (value := following[value]) >= 0 and probabilities[key, value] > COLUMN_THRESHOLD:
            is_linked[key, value] = True
    for key, value in _along_rows(is_linked, blocks, roles):
        is_linked[value], is_linked[key, value] = False, True
    links: list[list[int]] = np.argwhere(is_linked).tolist()
    return links


def _along_rows(is_linked: Numbers, blocks: Segments, roles: Features) -> Numbers:
    """Where two keys of a row have their one value right under them, the row's other keys do."""
    under, gap = blocks.gaps_below.argmin(axis=1), blocks.gaps_below.min(axis=1)
    is_stacked = (gap < 1) & (gap[under] >= 1) & (abs(blocks.x0[under] - blocks.x0) < ALIGNED)
    in_row = np.minimum(blocks.gaps_right, blocks.gaps_right.T) < FAR
    examples = (in_row & is_stacked & is_linked[np.arange(len(under)), under]).sum(axis=1)
    is_free = (roles["key"] > 0.5) & ~is_linked.any(axis=1) & (blocks.own["ends_colon"][under] == 0)
    keys = np.flatnonzero(is_stacked & is_free & (examples > 1))
    return np.column_stack([keys, under[keys]])


def _after_colons(blocks: Segments, roles: Features) -> Numbers:
    """A colon points to what stands beside it, or else to what starts right under a short key."""
    right, below = blocks.gaps_right, blocks.gaps_below
    has_colon = blocks.own["ends_colon"] > 0
    may_be_value = ~has_colon & (roles["key"] < 0.5)
    beside, under = right.argmin(axis=1), below.argmin(axis=1)
    is_beside = (right.min(axis=1) < COLON_REACH) & may_be_value[beside]
    is_under = (below.min(axis=1) < 1) & (abs(blocks.x0[under] - blocks.x0) < ALIGNED)
    is_under &= may_be_value[under] & (blocks.own["words"] <= MAX_KEY_ABOVE)
    keys = np.flatnonzero(has_colon & (is_beside | is_under))
    probabilities = np.zeros(right.shape)
    probabilities[keys, np.where(is_beside, beside, under)[keys]] = COLON_PROBABILITY
    return probabilities


def _next_in_column(blocks: Segments, roles: Features) -> Numbers:
    """For each block the one below it, if that is aligned and alike; else -1."""
    gaps, digits = blocks.gaps_below, blocks.own["digits"]
    below = gaps.argmin(axis=1)
    edges = np.array([blocks.x0, blocks.centre, blocks.x1])
    is_next = (gaps.min(axis=1) < MAX_GAP_IN_COLUMN) & (roles["key"][below] < 0.5)
    is_next &= abs(edges[:, below] - edges).min(axis=0) < ALIGNED
    return np.where(is_next & (abs(digits[below] - digits) < 0.35), below, -1)
