"""The resource that opens the pipeline for a run."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import dagster as dg
from sqlalchemy.exc import OperationalError

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.settings import SECRET, Settings

PIPELINE = "ocr_assets_pipeline"
HEARTBEAT_TAG = ".dagster/ocr_assets_heartbeat"  # The prefix hides it from the UI.
HEARTBEAT_SECONDS = 5

LoadSettings = Callable[..., Settings]


def pipeline_resource(load: LoadSettings) -> dg.ResourceDefinition:
    """Run config may override any setting but the secrets, as Dagster stores and shows it."""
    schema = {
        name: dg.Field(dg.Any, is_required=False, description=field.description)
        for name, field in Settings.model_fields.items()
        if name not in SECRET and name != "first_day"
    }

    @dg.resource(config_schema=schema, description="The store, its inbox and the runner.")
    def pipeline(context: dg.InitResourceContext) -> Iterator[Pipeline]:
        with _heartbeat(context), Pipeline(load(**context.resource_config)) as opened:
            yield opened

    return pipeline


@contextmanager
def _heartbeat(context: dg.InitResourceContext) -> Iterator[None]:
    """A killed run stays STARTED for good, so the sensor needs another sign of life."""
    stopped = threading.Event()

    def beat(instance: Any, run_id: str) -> None:
        while not stopped.wait(HEARTBEAT_SECONDS):
            with suppress(OperationalError):
                instance.add_run_tags(run_id, {HEARTBEAT_TAG: str(time.time())})

    if context.run and context.instance and not context.instance.is_ephemeral:
        threading.Thread(
            target=beat, args=(context.instance, context.run.run_id), daemon=True
        ).start()
    try:
        yield
    finally:
        stopped.set()
