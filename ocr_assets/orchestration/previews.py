"""Small samples of a table for the Dagster UI.

Dagster keeps them in its own database, where `forget` does not reach. So they hold no name, text
or picture of a document, unless the setting `previews` asks for it.
"""

from base64 import b64encode
from contextlib import closing
from html import escape
from io import BytesIO
from typing import Any, cast

import dagster as dg
import polars as pl

from ocr_assets.errors import DocumentError
from ocr_assets.model.columns import EDGES
from ocr_assets.model.page import TYPED_METHODS, Page
from ocr_assets.model.rows import PageRow
from ocr_assets.model.stage import Stage
from ocr_assets.orchestration.scope import Scope

LOW_CONFIDENCE = 0.8
_SAMPLE_ROWS, _LISTED_ROWS, _ID_LENGTH = 5, 20, 12
_MAX_CELL, _MAX_REASON = 50, 200  # The UI wraps cells into narrow columns.
_CONTENT_FREE = {
    *("day", "page", "region", "table_index", "row_index", "column_index", "width", "height"),
    *("format", "method", "rotation", "kind", "language", "label", "name", "status"),
    *("confidence", "score", "needs_review"),
}
# What follows the colon comes from a library, which may quote the file.
_OUR_OWN_WORDS = r"^((?:Pages? [\d, …]+: |In \w+: )?[^:]*)"
_CHARTED = {"language_tags": "language", "classified_docs": "label"}
_PICTURE_SIDE, _MAX_PIXELS = 560, 30_000_000
_GOOD, _POOR = "#4f43dd", "#e02020"
# The Dagster UI cuts a wider chart off, counts and all, on a laptop's screen.
_MAX_BARS, _BAR_HEIGHT, _MAX_BAR_LENGTH, _LABEL_WIDTH = 12, 24, 150, 120


def previews(scope: Scope, stage: Stage) -> dict[str, Any]:
    # Boxes and explanations would crowd out the values.
    left_out = (*EDGES, "evidence", "reason")
    columns = [name for name in stage.public_columns if not name.endswith(left_out)]
    sample = scope.sample(
        stage.name, lambda rows: rows.select("doc_id", *columns).head(_SAMPLE_ROWS)
    )
    shown = listing("preview", sample.tail(_SAMPLE_ROWS), scope)
    if column := _CHARTED.get(stage.name):
        shown[f"documents_by_{column}"] = _bar_chart(scope.rows(stage.name, column)[column])
    with_page = stage.name == "ocr_text" and scope.pipeline.settings.previews
    if with_page and (page := _page_with_boxes(scope)):
        shown["page_with_boxes"] = page
    return shown


def listing(title: str, rows: pl.DataFrame, scope: Scope) -> dict[str, Any]:
    """Metadata: a table of the first rows, each with its file, and links to the review page."""
    if rows.is_empty():
        return {}
    settings, total, rows = scope.pipeline.settings, len(rows), rows.head(_LISTED_ROWS)
    links = [
        f"- [{doc_id[:_ID_LENGTH]}]({settings.review_url.rstrip('/')}/documents/{doc_id})"
        for doc_id in rows["doc_id"].drop_nulls().unique(maintain_order=True)
    ]
    if not settings.previews:
        rows = rows.select(
            pl.col("doc_id").str.head(_ID_LENGTH).alias("file"),
            *(name for name in rows.columns if name in _CONTENT_FREE),
            pl.col("^reason$").str.extract(_OUR_OWN_WORDS),
        )
    elif "file" not in rows.columns:
        names = scope.documents.select("doc_id", file="name")
        rows = rows.join(names, on="doc_id", how="left", maintain_order="left")
    shown: dict[str, Any] = {title: _table(rows.select("file", pl.exclude("doc_id", "file")))}
    if total > len(rows):
        shown[f"{title}_shown"] = dg.MetadataValue.text(f"{len(rows)} of {total:,}")
    if links:
        shown[f"{title}_in_review"] = dg.MetadataValue.md("\n".join(links))
    return shown


def _table(rows: pl.DataFrame) -> dg.TableMetadataValue:
    """The UI shows a table's cells as they are, whereas Markdown would give them a meaning."""
    schema = [dg.TableColumn(name, str(dtype)) for name, dtype in rows.schema.items()]
    records = [
        dg.TableRecord({name: _cell(name, value) for name, value in row.items()})
        for row in rows.to_dicts()
    ]
    return dg.MetadataValue.table(records, dg.TableSchema(schema))


def _cell(column: str, value: Any) -> Any:
    if isinstance(value, float):
        return round(value, 3)
    if value is None or isinstance(value, int):
        return "" if value is None else value
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    longest = _MAX_REASON if column == "reason" else _MAX_CELL
    return text[:longest] + "…" * (len(text) > longest)


def _page_with_boxes(scope: Scope) -> dg.MarkdownMetadataValue | None:
    """No worker shields this process, so it opens only a modest page that was read well."""
    from PIL import ImageDraw

    from ocr_assets.stages.reading.pages import open_original
    from ocr_assets.stages.reading.pictures import page_picture

    is_modest = pl.col("width") * pl.col("height") < _MAX_PIXELS
    has_text = pl.col("problem").is_null() & (pl.col("text") != "")
    is_typed = pl.col("method").is_in(TYPED_METHODS)
    rows = scope.sample(
        "ocr_text",
        lambda rows: rows.filter(is_modest, has_text).sort(is_typed, "page", "doc_id").head(1),
    )
    if rows.is_empty():
        return None
    row, pipeline = rows.row(-1, named=True), scope.pipeline
    try:
        original = pipeline.store.originals.path(row["doc_id"])
        with closing(open_original(original, pipeline.settings)) as source:
            picture = page_picture(source, Page.from_row(cast(PageRow, row)))
    except (DocumentError, FileNotFoundError):  # This run lacks its password, or it was forgotten.
        return None
    picture.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    picture = picture.convert("RGB")
    draw, (width, height) = ImageDraw.Draw(picture), picture.size
    for word in row["words"]:
        corners = word["x0"] * width, word["y0"] * height, word["x1"] * width, word["y1"] * height
        draw.rectangle(corners, outline=_GOOD if word["confidence"] >= LOW_CONFIDENCE else _POOR)
    content = BytesIO()
    picture.save(content, "JPEG", quality=55)
    return _image("jpeg", content.getvalue())


def _bar_chart(values: pl.Series) -> dg.MarkdownMetadataValue:
    counts = values.value_counts(sort=True).head(_MAX_BARS).rows()
    bars = []
    for index, (name, count) in enumerate(counts):
        length, top = max(1, _MAX_BAR_LENGTH * count // counts[0][1]), 8 + index * _BAR_HEIGHT
        bars.append(
            f'<g transform="translate({_LABEL_WIDTH} {top})">'
            f'<text x="-8" y="14" text-anchor="end">{escape(name)}</text>'
            f'<rect width="{length}" height="18" rx="2" fill="{_GOOD}"/>'
            f'<text x="{length + 6}" y="14">{count:,}</text></g>'
        )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_LABEL_WIDTH + _MAX_BAR_LENGTH + 70}" '
        f'height="{10 + len(counts) * _BAR_HEIGHT}" font-family="sans-serif" font-size="13">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(bars)}</svg>'
    )
    return _image("svg+xml", svg.encode())


def _image(kind: str, content: bytes) -> dg.MarkdownMetadataValue:
    return dg.MetadataValue.md(f"![](data:image/{kind};base64,{b64encode(content).decode()})")
