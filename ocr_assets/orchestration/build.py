"""Put the assets, the job, the sensor and the resources together."""

import warnings
from collections.abc import Collection
from typing import Any

import dagster as dg

from ocr_assets.model.config import PipelineConfig
from ocr_assets.orchestration.assets import KeyOf, fitted_asset, stage_asset, view_specs
from ocr_assets.orchestration.credentials import filesystem_options
from ocr_assets.orchestration.io_managers import io_managers
from ocr_assets.orchestration.partitions import upload_dates
from ocr_assets.orchestration.resources import PIPELINE, pipeline_resource
from ocr_assets.orchestration.sensor import inbox_sensor
from ocr_assets.settings import Settings, load_settings
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.store import FITTED

JOB = "ocr_assets_job"


def build_definitions(
    *,
    inbox_credentials: dg.ConfigurableResource[Any] | None = None,
    store_credentials: dg.ConfigurableResource[Any] | None = None,
    key_prefix: str | None = None,
    **settings: Any,
) -> dg.Definitions:
    """Definitions to load or to merge. Keyword arguments are settings, and win over all others.

    The credentials are an S3Resource or a GCSResource. `key_prefix` keeps the assets' keys apart
    from another project's, as in `ocr/documents`.
    """

    def key(name: str) -> dg.AssetKey:
        return dg.AssetKey([*key_prefix.split("/"), name] if key_prefix else name)

    def load(**overrides: Any) -> Settings:
        credentials = {"inbox_options": inbox_credentials, "store_options": store_credentials}
        options = {
            name: filesystem_options(resource) | settings.get(name, {})
            for name, resource in credentials.items()
            if resource
        }
        return load_settings(**settings | options | overrides)

    chosen = load_settings(**settings)
    config = PipelineConfig.of(chosen)
    partitions = upload_dates(chosen.first_day)
    with warnings.catch_warnings(action="ignore"):  # Dagster announces each beta feature.
        core = job_definitions(partitions, pipeline_resource(load), key=key)
        (job,) = core.jobs or ()
        poll_seconds = chosen.poll_seconds or (5 if "://" in chosen.inbox else 1)
        rest = dg.Definitions(
            view_specs(config, partitions, key),
            sensors=[inbox_sensor(job, key("raw_images"), load, poll_seconds)],
        )
        return dg.Definitions.merge(core, rest)


def job_definitions(
    partitions: dg.DailyPartitionsDefinition,
    pipeline: object,
    stages: Collection[str] = STAGES,
    *,
    key: KeyOf = dg.AssetKey,
    is_seen: bool = True,
) -> dg.Definitions:
    """The job with its assets. `pipeline` is a Pipeline, or a resource that opens one.

    A run that is not seen, because its events are dropped, has no checks and no metadata.
    """
    assets = [
        *(fitted_asset(name, key) for name, (reader, _) in FITTED.items() if reader in stages),
        *(stage_asset(STAGES[name], partitions, key, has_checks=is_seen) for name in stages),
    ]
    job = dg.define_asset_job(
        JOB,
        assets,
        description="Take new files in, and bring every table up to date.",
        executor_def=dg.in_process_executor,  # The runner spreads the work, with one pool.
    )
    return dg.Definitions(
        assets, jobs=[job], resources={PIPELINE: pipeline, **io_managers(is_seen=is_seen)}
    )
