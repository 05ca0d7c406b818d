"""Look at what a file gave."""

from ocr_assets.model.document import Document
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.tables.cells import cell_rows


def blocks(row):
    """The kind, level and words of each block that a page declares."""
    page = Page.from_row(row)
    return [
        (kind, level, " ".join(w.text for w in page.words if box.holds_centre_of(w.box)))
        for kind, level, box in page.declared_blocks
    ]


def cells(rows):
    return cell_rows(Document("", {"ocr_text": rows}))


def tables(rows):
    """Each as rows of texts. A merged cell is its text with its row span and column span."""
    found = {}
    for cell in cells(rows):
        spans = cell["row_span"], cell["column_span"]
        row = found.setdefault(cell["table_index"], {}).setdefault(cell["row_index"], [])
        row.append(cell["text"] if spans == (1, 1) else (cell["text"], *spans))
    return [list(table.values()) for table in found.values()]
