"""What web pages and Office files hold: paragraphs, tables and pictures, not yet on a page."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Kind
from ocr_assets.stages.layout.prose import is_figure

MAX_CELLS = 500_000
STROKE = "\u0336"
"""Follows each letter that is struck out."""

_SHORT_LINE = 60  # In characters.
_MIN_TABBED_ROWS = 3
_LARGE_PICTURE = 150_000  # In square points: about a third of a sheet of A4.
_MARKER = re.compile(r"\W*(\w{1,4}[.)][\d.]*\s*)?")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Paragraph(NamedTuple):
    text: str
    """A line feed breaks the line, and a tab leaves a wide gap."""
    kind: Kind = "text"
    level: int | None = None
    field: str | None = None
    """The name of the form field whose value it is."""


class Picture(NamedTuple):
    content: Callable[[], bytes] | None
    """None for a chart or another embedded object."""
    width: float
    """As it is shown, in points."""
    height: float
    crop: tuple[float, ...] = (0, 0, 0, 0)
    """The shares that are cut off its left, top, right and bottom."""

    @property
    def is_large(self) -> bool:
        return self.width * self.height > _LARGE_PICTURE


class Problem(NamedTuple):
    """Something here could not be read, so the page is `partial`."""

    reason: str


class Cell(NamedTuple):
    row: int
    column: int
    blocks: Sequence["Block"]
    row_span: int = 1
    column_span: int = 1


class Table(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    """The cells that start in each row and hold something."""
    columns: int
    header_rows: int
    is_layout: bool
    """It only sets its cells side by side, and gives no rows of `table_cells`."""
    continues: bool = False


Block = Paragraph | Picture | Problem | Table
GAP = Paragraph("")
"""An empty line."""


def struck(text: str) -> str:
    return re.sub(r"\S", rf"\g<0>{STROKE}", text)


def raised(text: str) -> str:
    """Or a footnote's mark would become one more digit of the number before it."""
    return text.translate(_RAISED)


def is_blank(block: Block) -> bool:
    return isinstance(block, Paragraph) and (not block.text or block.text.isspace())


def paragraphs_in(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Table):
            yield from paragraphs_in(b for row in block.rows for cell in row for b in cell.blocks)
        elif isinstance(block, Paragraph) and not is_blank(block):
            yield block


def text_of(blocks: Iterable[Block]) -> str:
    return " ".join([paragraph.text for paragraph in paragraphs_in(blocks)])


def as_kind(blocks: Iterable[Block], kind: Kind) -> list[Block]:
    """The blocks as a header, a footer or a footnote."""

    def changed(block: Block) -> Block:
        if isinstance(block, Table):
            rows = [[c._replace(blocks=as_kind(c.blocks, kind)) for c in row] for row in block.rows]
            return block._replace(rows=rows, is_layout=True)
        return Paragraph(block.text, kind) if isinstance(block, Paragraph) else block

    return list(map(changed, blocks))


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise DocumentError(
            f"Its tables have more cells than the limit of {MAX_CELLS:,}. Split it."
        )


def table_blocks(
    cells: Iterable[Cell], header_rows: int = 0, *, is_layout: bool | None = None
) -> list[Block]:
    """A table of cells in reading order, less its empty rows and columns.

    With only one column left, it is just what the cells hold. Where the file does not say which
    rows are the header or what the table is for, its content decides.
    """
    filled = [cell for cell in cells if not all(map(is_blank, cell.blocks))]
    ys, xs = sorted({cell.row for cell in filled}), sorted({cell.column for cell in filled})
    if len(xs) < 2:
        return [block for cell in filled for block in cell.blocks]
    check_cell_count(len(xs) * len(ys))
    rows: list[list[Cell]] = [[] for _ in ys]
    for row, column, blocks, row_span, column_span in filled:
        y, x = bisect_left(ys, row), bisect_left(xs, column)
        spans = bisect_left(ys, row + row_span) - y, bisect_left(xs, column + column_span) - x
        rows[y].append(Cell(y, x, blocks, *spans))
    header_rows = bisect_left(ys, header_rows)
    if is_layout is None:
        is_layout = not header_rows and _holds_tables(rows)
    return [Table(rows, len(xs), header_rows or _header_rows(rows), is_layout or len(rows) < 2)]


def _holds_tables(rows: Sequence[Sequence[Cell]]) -> bool:
    holding = sum(any(isinstance(b, Table) for cell in row for b in cell.blocks) for row in rows)
    return 3 * holding >= len(rows)


def _header_rows(rows: Sequence[Sequence[Cell]]) -> int:
    """Words over figures, or over more columns than a key and its value take."""
    heads, body = (
        [text_of(c.blocks) for row in part for c in row] for part in (rows[:1], rows[1:9])
    )
    if any(head.endswith(":") or (is_figure(head) and len(head) > 1) for head in heads):
        return 0
    is_header = len(heads) > 2 or any(map(is_figure, body))
    return max(cell.row_span for cell in rows[0]) if is_header else 0


def with_tabbed_tables(blocks: Iterable[Block]) -> Iterator[Block]:
    """Lines that have as many tabs each are the rows of a table."""
    lines = (line for block in blocks for line in _tabbed_lines(block))
    for width, group in groupby(lines, lambda line: len(line[1])):
        run = list(group)
        if width < 2 or len(run) < 2:
            yield from (block for block, _ in run)
            continue
        cells = (
            Cell(y, x, [block._replace(text=text)])  # type: ignore[call-arg]
            for y, (block, texts) in enumerate(run)
            for x, text in enumerate(texts)
        )
        is_list = width == 2 and all(_MARKER.fullmatch(texts[0]) for _, texts in run)
        is_body = all(isinstance(block, Paragraph) and block.kind == "text" for block, _ in run)
        is_data = is_body and not is_list and len(run) >= _MIN_TABBED_ROWS
        yield from table_blocks(cells, is_layout=not is_data)


def _tabbed_lines(block: Block) -> Iterator[tuple[Block, list[str]]]:
    is_plain = isinstance(block, Paragraph) and block.kind in ("text", "header", "footer")
    if not (isinstance(block, Paragraph) and is_plain and "\t" in block.text.strip()):
        yield block, []
        return
    for line in block.text.split("\n"):
        texts = re.split(r"\t\s*", line.rstrip())
        yield block._replace(text=line), texts if max(map(len, texts)) < 2 * _SHORT_LINE else []


def with_lines_joined(blocks: Iterable[Block]) -> Iterator[Block]:
    """Short lines with no gap between them, such as those of an address, are one paragraph."""
    for kind, run in groupby(blocks, _kind_of_short_line):
        if kind:
            yield Paragraph("\n".join(line.text for line in paragraphs_in(run)), kind)
        else:
            yield from run


def _kind_of_short_line(block: Block) -> Kind | None:
    if not isinstance(block, Paragraph) or is_blank(block) or block.field:
        return None
    is_sentence = block.text.rstrip().endswith((".", "!", "?")) and block.text.count(" ") > 3
    is_short = len(block.text) < _SHORT_LINE and not is_sentence
    return block.kind if is_short and block.kind in ("text", "header", "footer") else None
