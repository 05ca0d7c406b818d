"""Put the assets, the job, the sensor and the resources together."""

from typing import Any

import dagster as dg

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.model.config import PipelineConfig
from ocr_assets.orchestration.assets import (
    view_specs,
)
from ocr_assets.orchestration.credentials import Credentials, filesystem_options
from ocr_assets.orchestration.job import job_definitions
from ocr_assets.orchestration.partitions import upload_dates
from ocr_assets.orchestration.resources import PipelineResource
from ocr_assets.orchestration.sensor import inbox_sensor
from ocr_assets.orchestration.view_columns import column_metadata
from ocr_assets.settings import load_settings
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.store import FITTED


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
