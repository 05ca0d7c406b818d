"""The rows of `table_cells`."""

from itertools import chain, pairwise

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import spans_of
from ocr_assets.model.rows import CellRow
from ocr_assets.stages.layout.direction import as_read
from ocr_assets.stages.layout.tables.continuing import left_unfinished
from ocr_assets.stages.layout.tables.declared import declared_rows, declares_its_tables
from ocr_assets.stages.layout.tables.finding import tables_of


def cell_rows(document: Document) -> list[CellRow]:
    rows: list[CellRow] = []
    index = first_part = 0
    unfinished = None
    for page, following in pairwise(chain(map(as_read, document.each_page()), [None])):
        assert page
        if declares_its_tables(page):
            rows += declared_rows(page, rows[-1] if rows else None)
            index, unfinished = rows[-1]["table_index"] + 1 if rows else 0, None
            continue
        tables = tables_of(page, unfinished)
        for table in tables:
            first_part = first_part if table.is_continuation else index
            rows += (
                {
                    "page": page.number,
                    "table_index": index,
                    "row_index": cell.rows.start,
                    "column_index": cell.columns.start,
                    "row_span": len(cell.rows),
                    "column_span": len(cell.columns),
                    "text": cell.text,
                    "is_header": cell.rows.start < table.header_rows,
                    "continues": first_part if table.is_continuation else None,
                    "word_spans": spans_of(cell.words),
                    **page.fractions(table.box(cell)),
                }
                for cell in table.cells
            )
            index += 1
        unfinished = left_unfinished(tables[-1], page, following) if tables and following else None
    return rows
