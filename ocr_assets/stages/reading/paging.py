"""Cut texts and blocks into pages, which bound the memory and time that a stage needs at once."""

from collections.abc import Iterable, Iterator, Sequence

from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading.blocks import (
    Block,
    Cell,
    Paragraph,
    Table,
    check_cell_count,
    is_blank,
    with_tabbed_tables,
)
from ocr_assets.stages.reading.source import check_page_count

MAX_TEXT = 20 * 2**20
PAGE_CHARACTERS = 20_000
_MAX_SIDE_BY_SIDE = 2000  # In characters. Longer columns of a layout are read one after the other.
_MAX_ROW = 5  # In pages.


def check_text_size(size: int) -> None:
    if size > MAX_TEXT:
        raise DocumentError(f"It is over the limit of {MAX_TEXT >> 20} MiB for text. Split it.")


def text_pages(text: str) -> Iterator[str]:
    """Cut a long text between paragraphs, or failing that between lines or words."""
    start = 0
    while len(text) - start > PAGE_CHARACTERS:
        half, limit = start + PAGE_CHARACTERS // 2, start + PAGE_CHARACTERS
        breaks = (text.rfind(separator, half, limit) for separator in ("\n\n", "\n", " "))
        end = next((offset for offset in breaks if offset > 0), limit)
        yield text[start:end]
        start = end
    yield text[start:]


def block_pages(sections: Iterable[Iterable[Block]]) -> list[list[Block]]:
    """Each section starts a page."""
    pages: list[list[Block]] = []
    characters = cells = 0
    for section in sections:
        pages.append([])
        on_page = 0
        for piece in _pieces(with_tabbed_tables(section)):
            size = _size([piece])
            is_rest = isinstance(piece, Table) and piece.continues
            if is_rest or (on_page and on_page + size > PAGE_CHARACTERS and not is_blank(piece)):
                pages.append(_taken_headings(pages[-1]))
                on_page = 0
            pages[-1].append(piece)
            on_page, characters = on_page + size, characters + size
            cells += len(piece.rows) * piece.columns if isinstance(piece, Table) else 0
            check_text_size(characters)
            check_cell_count(cells)
        check_page_count(len(pages))
    return pages or [[]]


def _taken_headings(page: list[Block]) -> list[Block]:
    """A heading goes to the next page with what it heads."""
    filled = [index for index, block in enumerate(page) if not is_blank(block)]
    last = page[filled[-1]] if len(filled) > 1 else None
    if not (isinstance(last, Paragraph) and last.kind == "heading"):
        return []
    del page[filled[-1] :]
    return [last]


def _size(blocks: Iterable[Block]) -> int:
    size = 0
    for block in blocks:
        if isinstance(block, Table):
            size += sum(_row_size(row) + block.columns for row in block.rows)
        elif isinstance(block, Paragraph):
            size += len(block.text)
    return size


def _row_size(row: Sequence[Cell]) -> int:
    return sum(_size(cell.blocks) for cell in row)


def _pieces(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Table):
            yield from _table_pieces(block)
        elif isinstance(block, Paragraph) and len(block.text) > PAGE_CHARACTERS:
            yield from (block._replace(text=text) for text in text_pages(block.text))
        else:
            yield block


def _table_pieces(table: Table) -> Iterator[Block]:
    longest = _MAX_SIDE_BY_SIDE if table.is_layout else _MAX_ROW * PAGE_CHARACTERS
    rows: list[Sequence[Cell]] = []
    size = 0
    for row in table.rows:
        row_size = _row_size(row)
        if rows and (row_size > longest or size + row_size > PAGE_CHARACTERS):
            yield table._replace(rows=rows)
            table = table._replace(header_rows=0, continues=not table.is_layout)
            rows, size = [], 0
        if row_size > longest:
            yield from _pieces(block for cell in row for block in cell.blocks)
        else:
            rows.append(row)
            size += row_size + table.columns
    if rows:
        yield table._replace(rows=rows)
