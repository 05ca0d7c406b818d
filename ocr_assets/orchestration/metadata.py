"""What the Dagster UI shows of a materialisation."""

from typing import Any

import dagster as dg
import polars as pl

from ocr_assets.engine.driver import StageRun
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration.previews import previews
from ocr_assets.orchestration.scope import Scope
from ocr_assets.store.ledger import Days

_ROW_COUNT = "dagster/partition_row_count"


def describe(pipeline: Pipeline, run: StageRun, days: Days, rows_written: int) -> dict[str, Any]:
    """Dagster repeats what this returns for every day of a run.

    So each day gets only its own row count, and the last day all that is about the whole run.
    """
    context = dg.AssetExecutionContext.get()
    scope, table = Scope(pipeline, days), run.stage.name
    partition = pl.col("upload_date").clip(pipeline.settings.first_day)
    counts = scope.rows(table, lambda rows: rows.group_by(partition).len())
    for day, count in counts.group_by("upload_date").sum().rows():
        context.add_asset_metadata({_ROW_COUNT: count}, partition_key=str(day))
    whole_run = {
        "rows_written": rows_written,
        "pages_computed": run.progress.done,
        "seconds": round(run.progress.seconds, 3),
        **previews(scope, run.stage),
    }
    context.add_asset_metadata(whole_run, partition_key=str(days.last))
    return {_ROW_COUNT: 0}
