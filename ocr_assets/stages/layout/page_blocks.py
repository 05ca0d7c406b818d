"""The blocks of one page, in reading order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from ocr_assets.model.geometry import Box, Line, Word, in_rows
from ocr_assets.model.page import DeclaredBlock, Page
from ocr_assets.stages.layout.blocks import Block, TextRow, text_rows
from ocr_assets.stages.layout.columns import zones
from ocr_assets.stages.layout.gutters import parted_at_gutters
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.stages.layout.kinds.bands import Repeats, Side, bands_of
from ocr_assets.stages.layout.kinds.body import AMOUNT, body_of
from ocr_assets.stages.layout.kinds.figures import figure_areas
from ocr_assets.stages.layout.kinds.margins import running_lines
from ocr_assets.stages.layout.kinds.naming import name_blocks
from ocr_assets.stages.layout.line_numbers import without_line_numbers
from ocr_assets.stages.layout.paragraphs import paragraphs, typed_paragraphs, wraps_of
from ocr_assets.stages.layout.prose import is_sideways

DROP_CAPITAL, MAX_MARKER_GAP = 1.6, 2.5  # In line heights.
NEARBY_LINES = 6
SIDE_MARGIN = 0.12  # Of the page's width.
MAX_STAND_INS = 40
MAX_ADDRESS_ROWS = 14
_TAKEN_KINDS = ("heading", "list_item", "caption", "footnote")
_SIDES: tuple[Side, Side] = ("header", "footer")


def typed_blocks(page: Page, lines: Sequence[Line], tables: Sequence[Block]) -> list[Block]:
    """Of a text file, a web page or an Office file, whose words are in reading order already."""
    declared: dict[DeclaredBlock | None, list[Line]] = defaultdict(list)
    for line in lines:
        declared[_declared_at(line.box, page.declared_blocks)].append(line)
    indexes = {id(word): index for index, word in enumerate(page.words)}
    found = [*tables, *typed_paragraphs(text_rows(declared.pop(None, [])))]
    places = {block: indexes[id(block.rows[0].words[0])] + 0.0 for block in found}
    place = 0.0
    for entry in page.declared_blocks:
        if rows := text_rows(declared.pop(entry, [])):
            # Words that a table's cells lack must not vanish with it.
            kind = "text" if entry.kind == "table" else entry.kind
            place = indexes[id(rows[0].words[0])]
            places[Block(rows, kind, entry.level, wraps=wraps_of(rows))] = place
        elif entry.kind == "figure":
            places[Block([], "figure", area=entry.box)] = place + 0.5
        else:
            place = max(
                [place, *(places[it] for it in tables if entry.box.holds_centre_of(it.box))]
            )
    return sorted(places, key=places.__getitem__)


def _declared_at(box: Box, declared: Sequence[DeclaredBlock]) -> DeclaredBlock | None:
    return next((block for block in declared if block.box.holds_centre_of(box)), None)


class PrintedPage:
    """A page of a PDF or a picture, whose order and kinds have to be found."""

    def __init__(self, page: Page, lines: Sequence[Line], tables: Sequence[Block]) -> None:
        self._page, self._tables = page, tables
        self._table_areas = [table.box for table in tables]
        lines, self._line_numbers = without_line_numbers(lines)
        self._sideways = [TextRow([line]) for line in lines if is_sideways(line)]
        level = [_without_drop_capital(line) for line in lines if not is_sideways(line)]
        self._lines = [TextRow([line]) for line in _with_markers(parted_at_gutters(level))]
        self._body = body_of(page, self._lines)
        self.bands = [
            band for side in _SIDES for band in bands_of(page, self._lines, self._table_areas, side)
        ]

    def blocks(self, repeats: Repeats) -> list[Block]:
        lines, running = self._lines, {}
        for side in _SIDES:
            bands = [band for band in self.bands if band.side == side]
            found = set(running_lines(bands, self._body, repeats))
            running[side] = _blocks_in_rows([line for line in lines if line in found], side)
            lines = [line for line in lines if line not in found]
        stamps = [line for line in self._sideways if self._is_stamp(line)]
        lines += [line for line in self._sideways if line not in stamps]
        figures = []
        for area in figure_areas(self._page, lines, self._table_areas, self._body):
            labels = [line.lines[0] for line in lines if area.holds_centre_of(line.box)]
            lines = [line for line in lines if not area.holds_centre_of(line.box)]
            figures.append(Block(text_rows(labels), "figure", area=area))
        sideways = set(self._sideways)
        level = [line for line in lines if line not in sideways]
        body = list(self._in_reading_order(level, [*self._tables, *figures]))
        name_blocks(self._page, body, self._body)
        notes = [Block([line], "text") for line in lines if line in sideways]
        notes += [Block([line], "header") for line in stamps]
        if self._line_numbers:
            notes.append(Block([TextRow([Line.of([it])]) for it in self._line_numbers], "header"))
        return [*running["header"], *body, *running["footer"], *notes]

    def _is_stamp(self, sideways: TextRow) -> bool:
        is_within = SIDE_MARGIN < sideways.box.centre_x / self._page.width < 1 - SIDE_MARGIN
        return not (is_within or self._body.is_correspondence)

    def _in_reading_order(
        self, lines: Sequence[TextRow], floats: Sequence[Block]
    ) -> Iterator[Block]:
        """Each table and figure takes part through lines that stand in for it.

        On a bill these are a table's own lines, as it may be only addresses side by side. If they
        are then read as columns, and have no prices, they are no table.
        """
        alone = {id(line.lines[0]): line for line in lines}
        stand_ins = [
            (line, block)
            for block in floats
            for line in (
                [line for row in block.rows for line in row.lines]
                if self._body.is_correspondence
                else _stand_ins(block, lines, self._body.size)
            )
        ]
        float_of = {id(line): block for line, block in stand_ins}
        everything = [line.lines[0] for line in lines] + [line for line, _ in stand_ins]
        found = zones(everything, self._page.marks.rules)
        zone_counts = Counter(it for zone in found for it in {float_of.get(id(it)) for it in zone})
        kept = {it for it in floats if zone_counts[it] == 1 or not self._may_be_addresses(it)}
        placed = set()
        for zone in found:
            run: list[Line] = []
            for line in zone:
                if (block := float_of.get(id(line))) not in kept:
                    run.append(line)
                elif block and block not in placed:
                    placed.add(block)
                    yield from self._paragraphs(run, alone)
                    yield block
                    run = []
            yield from self._paragraphs(run, alone)

    def _may_be_addresses(self, table: Block) -> bool:
        priced = sum(AMOUNT.search(row.text) is not None for row in table.rows)
        return self._body.is_correspondence and 3 * priced < len(table.rows) <= MAX_ADDRESS_ROWS

    def _paragraphs(self, lines: Sequence[Line], alone: dict[int, TextRow]) -> Iterator[Block]:
        rows = [(len(row) == 1 and alone.get(id(row[0]))) or TextRow(row) for row in in_rows(lines)]
        declared = [block for block in self._page.declared_blocks if block.kind in _TAKEN_KINDS]

        def declared_with(row: TextRow) -> DeclaredBlock | None:
            block = _declared_at(row.box, declared)
            return block if block and block.box.width > 0.7 * row.box.width else None

        for block, group in groupby(rows, declared_with):
            run = list(group)
            if block:
                yield Block(run, block.kind, block.level, wraps=wraps_of(run))
            else:
                yield from paragraphs(run)


def _stand_ins(block: Block, lines: Sequence[TextRow], size: float) -> list[Line]:
    """No gutter crosses a table. Columns flow past a figure, which goes with its caption."""
    x0, y0, x1, y1 = block.box
    if block.kind == "table":
        count = min(max(int((y1 - y0) / (1.5 * size)), 1), MAX_STAND_INS)
        tops = [y0 + (y1 - y0) * index / count for index in range(count)]
    else:
        below = (line for line in lines if -size < line.box.y0 - y1 < 4 * size)
        captions = (line.box for line in below if markers.FIGURE_CAPTION.match(line.text))
        caption = next((box for box in captions if box.overlap_x(block.box) > 0), None)
        x0, x1 = (caption.x0, caption.x1) if caption else (x0 + 2 * size, x0 + 4 * size)
        tops = [caption.y0 - size if caption else (y0 + y1) / 2]
    return [Line.of([Word("#", Box(x0, top, x1, top + size))]) for top in tops]


def _blocks_in_rows(lines: Sequence[TextRow], side: Side) -> list[Block]:
    return [Block([row], side) for row in text_rows([line.lines[0] for line in lines])]


def _with_markers(lines: Sequence[Line]) -> list[Line]:
    """A list's bullet or number joins its item, so that no gutter is seen between the two."""
    joined: dict[int, Line | None] = dict(enumerate(lines))
    for index, marker in enumerate(lines):
        if len(marker.words) > 1 or not markers.is_list_marker(marker.text):
            continue
        for other in range(max(index - NEARBY_LINES, 0), min(index + NEARBY_LINES, len(lines))):
            if (item := joined[other]) and _follows(item, marker.box):
                box = item.box._replace(x0=marker.box.x0)
                joined[index], joined[other] = None, Line(marker.words + item.words, box)
                break
    return [line for line in joined.values() if line]


def _follows(item: Line, marker: Box) -> bool:
    gap, is_level = item.box.x0 - marker.x1, item.box.y0 < marker.centre_y < item.box.y1
    return is_level and 0 <= gap < MAX_MARKER_GAP * item.box.height and len(item.words) > 1


def _without_drop_capital(line: Line) -> Line:
    """The same words in a box that keeps to their row, though the first reaches further down."""
    last = line.words[-1].box
    if line.words[0].box.height < DROP_CAPITAL * last.height:
        return line
    return Line(line.words, line.box._replace(y0=last.y0, y1=last.y1))
