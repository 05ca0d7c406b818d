"""Find the columns that a heading spans, where no vertical rulings show them."""

from collections.abc import Sequence

from ocr_assets.model.geometry import Line
from ocr_assets.stages.layout.rulings import Parallels
from ocr_assets.stages.layout.tables.columns import Extent, misalignment
from ocr_assets.stages.layout.tables.text_rows import PlacedRow

CENTRED = 0.17  # Of the distance between the headings below.
IN_LINE = 0.25  # In line heights.


def heading_spans(
    row: PlacedRow, below: Sequence[PlacedRow], columns: Sequence[Extent], across: Parallels
) -> list[range]:
    """For each phrase of a header row. `below` are the header's further rows."""
    spans = [span for span, _ in row.placed]
    if not below:
        return spans
    rulings = across.between(row.box.centre_y, below[0].box.centre_y)
    lower = max(below, key=lambda other: len(other.placed))
    groups = _underlined(rulings, columns) + _repeated(lower)
    for index, (span, heading) in enumerate(row.placed):
        others = spans[:index] + spans[index + 1 :]
        free = (
            group
            for group in [*groups, *_centred(heading, lower, row)]
            if span.start < group.stop
            and group.start < span.stop
            and not any(other.start < group.stop and group.start < other.stop for other in others)
        )
        group = next(free, span)
        spans[index] = range(min(group.start, span.start), max(group.stop, span.stop))
    return spans


def _underlined(rulings: list[tuple[float, float]], columns: Sequence[Extent]) -> list[range]:
    """The columns along each short ruling."""
    groups = (
        [at for at, column in enumerate(columns) if x0 < sum(column) / 2 < x1] for x0, x1 in rulings
    )
    return [range(under[0], under[-1] + 1) for under in groups if 1 < len(under) < len(columns)]


def _repeated(row: PlacedRow) -> list[range]:
    """The groups in which the same headings come again, as in "Mean, SD, Mean, SD"."""
    starts, texts = list(row.texts), list(row.texts.values())
    for first, text in enumerate(texts):
        again = [at for at in range(first + 2, len(texts)) if texts[at] == text]
        size = again[0] - first if again else 0
        group = texts[first : first + size]
        found = [at for at in [first, *again] if texts[at : at + size] == group]
        if len(found) > 1 and len(set(group)) > 1:
            return [range(starts[at], starts[at + size - 1] + 1) for at in found]
    return []


def _centred(heading: Line, lower: PlacedRow, row: PlacedRow) -> list[range]:
    """The runs of lower headings over whose middle it stands, the longest first."""
    box, placed = heading.box, [entry for entry in lower.placed if entry[0].start]
    if any(
        misalignment(box, other) < IN_LINE * box.height
        and box.overlap_x(other) > 0
        and sum(box.overlap_x(phrase.box) > 0 for _, phrase in placed) == 1
        for _, (_, other) in placed
    ):
        return []  # It is the first line of that heading.
    rivals = [phrase.box.centre_x for _, phrase in row.placed if phrase is not heading]
    own = [
        (span, phrase.box)
        for span, phrase in placed
        if all(
            abs(phrase.box.centre_x - box.centre_x) < abs(phrase.box.centre_x - x) + box.height
            for x in rivals
        )
    ]
    runs = [
        range(first.start, last.stop)
        for at, (first, left) in enumerate(own)
        for steps, (last, right) in enumerate(own[at + 1 :], 1)
        if abs(box.centre_x - (left.centre_x + right.centre_x) / 2)
        < CENTRED * (right.centre_x - left.centre_x) / steps**0.5
    ]
    return sorted(runs, key=len, reverse=True)
