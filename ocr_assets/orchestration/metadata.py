"""What the Dagster UI shows of a materialisation."""

from typing import Any

from ocr_assets.pipeline.driver import StageRun
from ocr_assets.pipeline.pipeline import Days, Pipeline


def describe(pipeline: Pipeline, run: StageRun, days: Days, rows_written: int) -> dict[str, Any]:
    return {
        "rows_written": rows_written,
        "pages_computed": run.tally.pages_done,
        "seconds": round(run.tally.seconds, 3),
    }
