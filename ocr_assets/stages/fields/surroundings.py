"""The plain features that any value has: the words around it, and its place and size."""

import math

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.text.annotated import Key

_CENTRED = 0.08
"""As a share of the text's width."""


def add_surroundings(candidate: Candidate) -> None:
    """A word counts by its intent: that holds in every language, and names no merchant."""
    first, last = candidate.spans[0], candidate.spans[-1]
    cell, layout = first.cell, first.cell.layout
    before, after = cell.key(0, first.start), last.cell.key(last.end)
    keys = {
        "after": before if before.text or not cell.left else cell.left[0].key(),
        "before": after if after.text or not last.cell.right else last.cell.right[0].key(),
        "under": cell.above.key() if cell.above else Key(),
        "over": last.cell.below.key() if last.cell.below else Key(),
    }
    for side, key in keys.items():
        for intent in {intent for hit in key.hits for intent in hit.meant}:
            candidate.add(f"{side} a word for {intent.replace('_', ' ')}")
    block = layout.text_box(cell.page)
    depth = (cell.box.centre_y - block.y0) / max(block.height, 1e-6)
    across = (cell.box.centre_x - block.x0) / max(block.width, 1e-6)
    candidate.add("high on the page", max(1 - 3 * depth, 0))
    candidate.add("low on the page", max(3 * depth - 2, 0))
    candidate.add("centred", abs(across - 0.5) < _CENTRED)
    candidate.add("on the right", across > 0.5 + 2 * _CENTRED)
    candidate.add("alone in its row", not (cell.left or cell.right or before.text or after.text))
    candidate.add("on a later page", cell.page is not layout.cells[0].page)
    size = math.log2(max(cell.box.height, 1e-6) / layout.usual_height)
    candidate.add("in large type", min(max(size, 0), 1))
    candidate.add("in small type", min(max(-size, 0), 1))
