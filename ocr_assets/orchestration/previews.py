"""Small samples of a table for the Dagster UI. Dagster keeps them in its own database."""

from base64 import b64encode
from html import escape
from typing import Any

import dagster as dg
import polars as pl

from ocr_assets.orchestration.checks import fates
from ocr_assets.orchestration.scope import Scope
from ocr_assets.stage import BOX_FIELDS, Stage

_SAMPLE_ROWS = 5
_CHARTED = {"language_tags": "language", "classified_docs": "label"}
_MOST_BARS, _BAR_HEIGHT, _LONGEST_BAR, _LABEL_WIDTH = 12, 24, 260, 130


def previews(scope: Scope, stage: Stage) -> dict[str, Any]:
    shown = _troubled_files(scope) if stage.name == "raw_images" else {}
    if not scope.pipeline.settings.previews or not scope.batches:
        return shown
    if len(sample := _sample(scope, stage)):
        shown["preview"] = scope.named(sample)
    if column := _CHARTED.get(stage.name):
        values = scope.rows(stage.name, lambda rows: rows.select(column))[column]
        shown[f"documents_by_{column}"] = _bar_chart(values)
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
    """From the newest batch, without boxes, which say little as numbers."""
    columns = [
        column.name
        for column in stage.columns
        if not column.internal and not column.name.endswith(tuple(BOX_FIELDS))
    ]
    return scope.rows(
        stage.name,
        lambda rows: rows.select("doc_id", *columns).head(_SAMPLE_ROWS),
        scope.batches[-1:],
    )


def _bar_chart(values: pl.Series) -> dg.MarkdownMetadataValue:
    counts = values.value_counts(sort=True).head(_MOST_BARS).rows()
    bars = []
    for index, (name, count) in enumerate(counts):
        length, top = max(1, _LONGEST_BAR * count // counts[0][1]), 8 + index * _BAR_HEIGHT
        bars.append(
            f'<g transform="translate({_LABEL_WIDTH} {top})">'
            f'<text x="-8" y="14" text-anchor="end">{escape(name)}</text>'
            f'<rect width="{length}" height="18" rx="2" fill="#4f43dd"/>'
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
