"""The formats that need little more than what is stored: text, lines, CSV and PNG."""

import io
from collections.abc import Iterable, Iterator

from ocr_assets.tools.corrected import ABOUT_A_ROW, headings, lines_of
from ocr_assets.tools.export.document import Outputs, StoredDocument
from ocr_assets.tools.export.names import safe_name
from ocr_assets.tools.spreadsheet import csv_text, grid_of


def write_text(document: StoredDocument) -> Outputs:
    pages = (
        "\n\n".join(region["text"] for region in page.regions if region["text"])
        for page in document.pages()
    )
    yield ".txt", _paged(pages)


def write_lines(document: StoredDocument) -> Outputs:
    yield ".txt", _paged(text or "" for text in document.frames["ocr_text"]["text"])


def _paged(pages: Iterable[str]) -> Iterator[bytes]:
    for index, text in enumerate(pages):
        yield (b"\f" if index else b"") + text.encode() + b"\n"


def write_csv(document: StoredDocument) -> Outputs:
    for (index,), cells in document.frames["table_cells"].group_by("table_index"):
        yield f".table-{index}.csv", [_csv(grid_of(cells.to_dicts()))]
    columns = ["page", "key", "value", "checked"]
    yield ".pairs.csv", [_csv([columns, *document.frames["form_pairs"].select(columns).rows()])]
    if fields := document.fields:
        columns = ["part", "page", "name", "value", "text", "needs_review", "corrected"]
        yield ".fields.csv", [_csv([columns, *(map(field.get, columns) for field in fields)])]
    for table, (columns, rows) in document.repeating_tables.items():
        heading = [*headings(columns, ABOUT_A_ROW), *ABOUT_A_ROW]
        yield f".rows-{safe_name(table)}.csv", [_csv([heading, *lines_of(rows, columns)])]


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = csv_text(rows)
    # Without the mark, Excel garbles all but ASCII.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def write_png(document: StoredDocument) -> Outputs:
    for laid_out in document.pages():
        buffer = io.BytesIO()
        document.picture(laid_out.page).save(buffer, "PNG", compress_level=3)
        yield f"{document.page_suffix(laid_out.page)}.png", [buffer.getvalue()]
