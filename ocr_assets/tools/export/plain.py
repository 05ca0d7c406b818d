"""The formats that need little more than what is stored: text, lines, CSV and PNG."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from ocr_assets.tools.export.document import Outputs, StoredDocument
from ocr_assets.tools.spreadsheet import as_text, grid_of

_STATES = {None: "", True: "true", False: "false"}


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
    pairs = document.frames["form_pairs"].select(columns).iter_rows()
    rows = ([str(page), key, value, _STATES[checked]] for page, key, value, checked in pairs)
    yield ".pairs.csv", [_csv([columns, *rows])]
    if fields := document.fields:
        columns = ["part", "page", "name", "value", "text", "needs_review", "corrected"]
        rows = ([_cell(field[column]) for column in columns] for field in fields)
        yield ".fields.csv", [_csv([columns, *rows])]


def _cell(value: object) -> str:
    return _STATES[value] if value is None or isinstance(value, bool) else str(value)


def _csv(rows: Iterable[Sequence[str]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(as_text, row) for row in rows)
    text = buffer.getvalue()
    # Without the mark, Excel garbles all but ASCII.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def write_png(document: StoredDocument) -> Outputs:
    for laid_out in document.pages():
        buffer = io.BytesIO()
        document.picture(laid_out.page).save(buffer, "PNG", compress_level=3)
        yield f"{document.page_suffix(laid_out.page)}.png", [buffer.getvalue()]
