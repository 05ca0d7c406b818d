"""The tables that a web page or an Office file declares, which need no finding."""

from collections.abc import Iterator

from ocr_assets.model.page import Page
from ocr_assets.model.rows import CellRow


def declares_its_tables(page: Page) -> bool:
    """Then no other text is a table, however it lines up."""
    is_marked_up = page.method in ("html", "office", "xfa") and bool(page.declared_blocks)
    return is_marked_up or bool(page.declared_cells)


def declared_rows(page: Page, before: CellRow | None) -> Iterator[CellRow]:
    """`before` is the document's last cell so far."""
    index, first_part = (before["table_index"], before["continues"]) if before else (-1, None)
    for cell in page.declared_cells:
        if cell.rows.start == cell.columns.start == 0:
            head = index if first_part is None else first_part
            first_part = head if cell.continues and index >= 0 else None
            index += 1
        texts = [page.words[at].text for at in cell.words]
        yield {
            "page": page.number,
            "table_index": index,
            "row_index": cell.rows.start,
            "column_index": cell.columns.start,
            "row_span": len(cell.rows),
            "column_span": len(cell.columns),
            "text": " ".join(texts),
            "is_header": cell.is_header,
            "continues": first_part,
            "word_spans": [(at, 0, len(text)) for at, text in zip(cell.words, texts, strict=True)],
            **page.fractions(cell.box),
        }
