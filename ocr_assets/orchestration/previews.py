"""Small samples of a table for the Dagster UI. Dagster keeps them in its own database."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any, cast

import dagster as dg
import polars as pl

from ocr_assets.errors import DocumentError
from ocr_assets.model.columns import EDGES
from ocr_assets.model.page import Page
from ocr_assets.model.rows import PageRow
from ocr_assets.model.stage import Stage
from ocr_assets.orchestration.checks import LOW_CONFIDENCE, fates
from ocr_assets.orchestration.scope import Scope

_SAMPLE_ROWS = 5
_CHARTED = {"language_tags": "language", "classified_docs": "label"}
_PICTURE_SIDE, _MAX_PIXELS = 560, 30_000_000
_GOOD, _POOR = "#4f43dd", "#e02020"
# The Dagster UI cuts a wider chart off, counts and all, on a laptop's screen.
_MAX_BARS, _BAR_HEIGHT, _LONGEST_BAR, _LABEL_WIDTH = 12, 24, 150, 120


def previews(scope: Scope, stage: Stage) -> dict[str, Any]:
    shown = _troubled_files(scope) if stage.name == "raw_images" else {}
    if not scope.pipeline.settings.previews or not scope.batches:
        return shown
    if stage.name == "ocr_text" and (page := _page_with_boxes(scope)):
        shown["page_with_boxes"] = page
    if column := _CHARTED.get(stage.name):
        values = scope.rows(stage.name, lambda rows: rows.select(column))[column]
        shown[f"documents_by_{column}"] = _bar_chart(values)
    if len(sample := _sample(scope, stage)):
        shown["preview"] = scope.named(sample)
    return shown


def _troubled_files(scope: Scope) -> dict[str, Any]:
    files = fates(scope)
    counts = {
        f"files_{state}": len(files.filter(state=state))
        for state in ("duplicate", "skipped", "failed")
    }
    troubled = files.drop_nulls("reason").sort("state", maintain_order=True)
    return counts | ({"files_not_read": scope.named(troubled)} if len(troubled) else {})


def _sample(scope: Scope, stage: Stage) -> pl.DataFrame:
    """From the newest batch, without boxes and explanations, which would crowd out the values."""
    columns = [
        column.name
        for column in stage.columns
        if not column.internal and not column.name.endswith((*EDGES, "evidence", "reason"))
    ]
    return scope.rows(
        stage.name,
        lambda rows: rows.select("doc_id", *columns).head(_SAMPLE_ROWS),
        scope.batches[-1:],
    )


def _page_with_boxes(scope: Scope) -> dg.MarkdownMetadataValue | None:
    """No worker shields this process, so it opens only a modest page that was read well."""
    from PIL import ImageDraw

    from ocr_assets.stages.reading.pages import open_original
    from ocr_assets.stages.reading.pictures import page_picture

    is_modest = pl.col("width") * pl.col("height") < _MAX_PIXELS
    has_text = pl.col("problem").is_null() & (pl.col("text") != "")
    is_typed = pl.col("method").is_in(["text", "html"])
    rows = scope.rows(
        "ocr_text",
        lambda rows: rows.filter(is_modest, has_text).sort(is_typed, "page", "doc_id").head(1),
        scope.batches[-1:],
    )
    if rows.is_empty():
        return None
    row, pipeline = rows.row(0, named=True), scope.pipeline
    try:
        source = open_original(pipeline.store.originals.path(row["doc_id"]), pipeline.settings)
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
        length, top = max(1, _LONGEST_BAR * count // counts[0][1]), 8 + index * _BAR_HEIGHT
        bars.append(
            f'<g transform="translate({_LABEL_WIDTH} {top})">'
            f'<text x="-8" y="14" text-anchor="end">{escape(name)}</text>'
            f'<rect width="{length}" height="18" rx="2" fill="{_GOOD}"/>'
            f'<text x="{length + 6}" y="14">{count:,}</text></g>'
        )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_LABEL_WIDTH + _LONGEST_BAR + 70}" '
        f'height="{10 + len(counts) * _BAR_HEIGHT}" font-family="sans-serif" font-size="13">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(bars)}</svg>'
    )
    return _image("svg+xml", svg.encode())


def _image(kind: str, content: bytes) -> dg.MarkdownMetadataValue:
    return dg.MetadataValue.md(f"![](data:image/{kind};base64,{b64encode(content).decode()})")
