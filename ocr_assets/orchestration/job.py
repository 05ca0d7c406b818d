"""The job with its assets and IO managers, which is all that `ocr-assets run` needs."""

import warnings
from collections.abc import Collection
from typing import Any

import dagster as dg

from ocr_assets.orchestration.assets import (
    KeyOf,
    MetadataByTable,
    fitted_asset,
    stage_assets,
)
from ocr_assets.orchestration.io_managers import (
    DUCKDB_IO,
    PARQUET_IO,
    PIPELINE,
    DuckDBIOManager,
    ParquetIOManager,
)
from ocr_assets.orchestration.partitions import upload_dates
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.store import FITTED

JOB = "ocr_assets_job"


def job_definitions(
    pipeline: Any,
    settings: Settings,
    stages: Collection[str] = STAGES,
    *,
    key: KeyOf = dg.AssetKey,
    columns: MetadataByTable | None = None,
) -> dg.Definitions:
    """The job with its assets. `pipeline` is a Pipeline, or a resource that opens one."""
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):  # Backfill policies.
        partitions = upload_dates(settings.first_day)
        tables = stage_assets(partitions, key, columns or {})
    assets = [
        *(fitted_asset(name, key) for name, (reader, _) in FITTED.items() if reader in stages),
        *(tables[name] for name in stages),
    ]
    job = dg.define_asset_job(
        JOB,
        assets,
        description="Take new files in, and bring every table up to date.",
        executor_def=dg.in_process_executor,  # The runner spreads the work, with one pool.
    )
    io_managers = {
        name: manager(store=settings.store, pipeline=pipeline, settings=settings)
        for name, manager in {PARQUET_IO: ParquetIOManager, DUCKDB_IO: DuckDBIOManager}.items()
    }
    return dg.Definitions(assets, jobs=[job], resources={PIPELINE: pipeline, **io_managers})
