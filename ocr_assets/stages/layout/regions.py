"""Group each page's lines into regions, in reading order, and say what kind each is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ocr_assets.model.geometry import Box, Line, Word, enclosing
from ocr_assets.model.page import Page
from ocr_assets.model.rows import CellRow, RegionRow
from ocr_assets.stages.layout.blocks import Block, TextRow, text_rows
from ocr_assets.stages.layout.direction import as_read
from ocr_assets.stages.layout.kinds.bands import Repeats
from ocr_assets.stages.layout.kinds.headings import set_levels
from ocr_assets.stages.layout.page_blocks import PrintedPage, typed_blocks

_TABLE_DRAWING = "|:.·…_=-–—+"


def regions(pages: Iterable[Page], cells: Sequence[CellRow] = ()) -> list[RegionRow]:
    """The whole document shows which lines repeat, and which headings are the larger ones."""
    tables: dict[int, dict[int, list[CellRow]]] = defaultdict(lambda: defaultdict(list))
    for cell in cells:
        tables[cell["page"]][cell["table_index"]].append(cell)
    rows: list[RegionRow] = []
    printed: list[tuple[Page, PrintedPage]] = []
    for page in map(as_read, pages):
        parted = _parted(page, list(tables[page.number].values()))
        if page.is_plain_text:  # It needs no other page, so a long text is never held whole.
            typed = typed_blocks(page, *parted)
            set_levels([block for block in typed if block.kind == "heading"])
            rows += _rows(page, typed)
        else:
            printed.append((page, PrintedPage(page, *parted)))
    repeats = Repeats([band for _, layout in printed for band in layout.bands])
    blocks = [(page, layout.blocks(repeats)) for page, layout in printed]
    set_levels([block for _, of_page in blocks for block in of_page if block.kind == "heading"])
    rows += (row for pair in blocks for row in _rows(*pair))
    return sorted(rows, key=lambda row: row["page"])


def _parted(page: Page, tables: Sequence[Sequence[CellRow]]) -> tuple[list[Line], list[Block]]:
    """The lines outside tables, and a block for each table with its words, leaders and bars."""
    if not tables:
        return list(page.lines), []
    areas = [enclosing(map(page.box, cells)) for cells in tables]
    table_of = {
        id(page.words[index]): number
        for number, cells in enumerate(tables)
        for cell in cells
        for index, _, _ in cell["word_spans"]
    }

    def table_with(word: Word) -> int | None:
        if id(word) in table_of or word.text.strip(_TABLE_DRAWING):
            return table_of.get(id(word))
        return next((at for at, area in enumerate(areas) if area.holds_centre_of(word.box)), None)

    lines: dict[int | None, list[Line]] = defaultdict(list)
    for line in page.lines:
        for number, words in groupby(line.words, table_with):
            lines[number].append(Line.of(words))
    blocks = [Block(text_rows(lines[at]), "table", area=area) for at, area in enumerate(areas)]
    return lines[None], [block for block in blocks if block.rows]


def _rows(page: Page, blocks: Sequence[Block]) -> Iterator[RegionRow]:
    indexes = {id(word): index for index, word in enumerate(page.words)}
    items: list[Box] = []
    for number, block in enumerate(blocks if page.words else ()):
        indents = []
        if block.kind == "list_item":
            items = [box for box in items if _is_nested(block.rows[0], box)]
            indents = [block.level - 1 if block.level else len(items)]
            items.append(block.rows[0].box)
        elif block.kind == "code":
            indents = [_spaces_before(row, block.box) for row in block.rows]
        if block.kind != "list_item":
            items = []
        yield {
            "page": page.number,
            "region": number,
            "kind": block.kind or "text",
            "level": block.level if block.kind == "heading" else None,
            "text": "\n".join(row.text for row in block.rows),
            "word_indexes": [indexes[id(word)] for row in block.rows for word in row.words],
            "wraps": block.wraps or [False] * len(block.rows),
            "indents": indents,
            **page.fractions(block.box),
        }


def _is_nested(row: TextRow, item: Box) -> bool:
    return row.box.y0 > item.y0 and 0.8 * row.height < row.box.x0 - item.x0 < 8 * row.height


def _spaces_before(row: TextRow, block: Box) -> int:
    word = row.words[0]
    return round((row.box.x0 - block.x0) * len(word.text) / max(word.box.width, 1))
