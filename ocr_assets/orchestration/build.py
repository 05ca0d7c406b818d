"""Put the assets, the job, the sensor and the resources together."""

import warnings
from collections.abc import Collection
from typing import Any

import dagster as dg

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.model.config import PipelineConfig
from ocr_assets.orchestration.assets import (
    KeyOf,
    MetadataByTable,
    fitted_asset,
    stage_assets,
    view_specs,
)
from ocr_assets.orchestration.credentials import Credentials, filesystem_options
from ocr_assets.orchestration.io_managers import (
    DUCKDB_IO,
    PARQUET_IO,
    PIPELINE,
    DuckDBIOManager,
    ParquetIOManager,
)
from ocr_assets.orchestration.partitions import upload_dates
from ocr_assets.orchestration.resources import PipelineResource
from ocr_assets.orchestration.sensor import inbox_sensor
from ocr_assets.orchestration.view_columns import column_metadata
from ocr_assets.settings import Settings, load_settings
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.store import FITTED

JOB = "ocr_assets_job"


def build_definitions(
    *,
    inbox_credentials: "Credentials | None" = None,
    store_credentials: "Credentials | None" = None,
    key_prefix: str | None = None,
    **settings: Any,
) -> dg.Definitions:
    """Definitions to load or to merge. Keyword arguments are settings, and win over all others.

    `key_prefix` keeps the assets' keys apart from another project's, as in `ocr/documents`.
    """

    def key(name: str) -> dg.AssetKey:
        return dg.AssetKey([*key_prefix.split("/"), name] if key_prefix else name)

    def open_pipeline(**run_config: Any) -> Pipeline:
        credentials = {"inbox_options": inbox_credentials, "store_options": store_credentials}
        options = {
            name: filesystem_options(resource) | settings.get(name, {})
            for name, resource in credentials.items()
            if resource
        }
        return Pipeline(load_settings(**settings | options), overrides=run_config)

    chosen = load_settings(**settings)
    pipeline = PipelineResource.configure_at_launch(
        inbox=chosen.inbox, store=chosen.store, open_pipeline=open_pipeline
    )
    config = PipelineConfig.of(chosen)
    columns = column_metadata(config)
    core = job_definitions(pipeline, chosen, key=key, columns=columns)
    (job,) = core.jobs or ()
    keys = [key(name) for name in (*STAGES, *FITTED)]
    poll_seconds = chosen.poll_seconds or (5 if "://" in chosen.inbox else 1)
    rest = dg.Definitions(
        view_specs(config, upload_dates(chosen.first_day), key, columns),
        sensors=[inbox_sensor(job, keys, open_pipeline, poll_seconds)],
    )
    return dg.Definitions.merge(core, rest)


def job_definitions(
    pipeline: Any,
    settings: Settings,
    stages: Collection[str] = STAGES,
    *,
    key: KeyOf = dg.AssetKey,
    columns: MetadataByTable | None = None,
    emit_metadata: bool = True,
) -> dg.Definitions:
    """The job with its assets. `pipeline` is a Pipeline, or a resource that opens one.

    A run whose events are dropped has no use for metadata, nor for checks.
    """
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):  # Backfill policies.
        partitions = upload_dates(settings.first_day)
        tables = stage_assets(partitions, key, columns or {}, with_checks=emit_metadata)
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
        name: manager(
            store=settings.store,
            emit_metadata=emit_metadata,
            pipeline=pipeline,
            settings=settings,
        )
        for name, manager in {PARQUET_IO: ParquetIOManager, DUCKDB_IO: DuckDBIOManager}.items()
    }
    return dg.Definitions(assets, jobs=[job], resources={PIPELINE: pipeline, **io_managers})
