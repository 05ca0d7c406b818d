"""What the Dagster UI shows of a materialisation."""

from collections.abc import Sequence
from typing import Any

import dagster as dg
import polars as pl

from ocr_assets.engine.driver import StageRun
from ocr_assets.orchestration.previews import listing, previews
from ocr_assets.orchestration.scope import Scope

Metadata = dict[str, Any]


def metadata_by_day(
    scope: Scope, run: StageRun, days: Sequence[str], rows_written: int
) -> dict[str, Metadata]:
    """Each day gets what is its own, and the last day all that is about the whole run."""
    counts = dict(scope.rows(run.stage.name).group_by("day").len().rows())
    files = {} if run.stage.inputs else file_reports(scope)
    by_day = {
        day: {"dagster/partition_row_count": counts.get(day, 0), **files.get(day, {})}
        for day in days
    }
    by_day[days[-1]] |= {
        "rows_written": rows_written,
        "pages_computed": run.progress.done,
        "seconds": round(run.progress.seconds, 3),
        **(previews(scope, run.stage) if counts else {}),
    }
    return by_day


def file_reports(scope: Scope) -> dict[str, Metadata]:
    """For each day with files: how many were not read, and which, the newest failures first."""
    reports = {}
    for (day,), files in scope.files.group_by("day"):
        not_read = files.filter(pl.col("status").is_in(["failed", "skipped"]))
        not_read = not_read.sort("status", maintain_order=True)
        reports[day] = {
            f"files_{status}": dg.MetadataValue.int(len(files.filter(status=status)))
            for status in ("duplicate", "skipped", "failed")
        } | listing("files_not_read", not_read.drop("day"), scope)
    return reports
