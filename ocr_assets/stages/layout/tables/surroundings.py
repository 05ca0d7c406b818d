"""Tell from the text around a grid that it is only a part of a figure or of a paragraph."""

from collections.abc import Sequence

from ocr_assets.model.geometry import Line
from ocr_assets.stages.layout.kinds.figures import is_above_figure_caption
from ocr_assets.stages.layout.kinds.markers import TABLE_CAPTION, ends_sentence
from ocr_assets.stages.layout.tables.grid import Table
from ocr_assets.stages.layout.tables.plausibility import is_beyond_doubt
from ocr_assets.text.prose import is_prose

MOST = 0.6
NEXT_LINE = 0.8  # In line heights.


def belongs_to_surroundings(table: Table, lines: Sequence[Line]) -> bool:
    if table.is_continuation:
        return False
    box = table.whole_box
    facing = sorted(
        (line for line in lines if line.box.overlap_x(box) > 0), key=lambda line: line.box.y0
    )
    above = [line for line in reversed(facing) if line.box.centre_y < box.y0]
    is_framed = table.area.is_lattice or table.area.is_evident
    if above and not is_framed and _carries_on(table, above[0]):
        return True
    return (
        is_above_figure_caption(box, lines)
        and not any(TABLE_CAPTION.match(line.text) for line in above[:4])
        and not is_beyond_doubt(table)
    )


def _carries_on(table: Table, above: Line) -> bool:
    """Its cells are the words of justified lines, in the middle of a sentence."""
    starts = [cell.phrases[0].text[0] for cell in table.cells if cell.phrases]
    return (
        table.ys[0] - above.box.y1 < NEXT_LINE * above.box.height
        and is_prose(above.text.split())
        and not ends_sentence(above.text)
        and starts[0].islower()
        and sum(map(str.islower, starts)) > MOST * len(starts)
    )
