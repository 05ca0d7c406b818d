"""Run the job in this process, on a pipeline that is open already."""

import os
import warnings
from collections.abc import Collection, Iterable
from datetime import date

import dagster as dg
from dagster._core.errors import DagsterExecutionInterruptedError

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration.build import JOB, job_definitions
from ocr_assets.orchestration.partitions import ranges_over, upload_dates
from ocr_assets.settings import expanded

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def _instance() -> dg.DagsterInstance:
    if not (named := os.environ.get("DAGSTER_HOME")):
        return dg.DagsterInstance.ephemeral()
    home = expanded(named).resolve()
    home.mkdir(parents=True, exist_ok=True)
    # Otherwise Dagster logs usage there, for a later `dagster dev` to send.
    return dg.DagsterInstance.local_temp(str(home), {"telemetry": {"enabled": False}})


def materialise(pipeline: Pipeline, stages: Collection[str], days: Iterable[date]) -> None:
    """The run shows in the UI if DAGSTER_HOME is set. Its first error is raised."""
    first_day = pipeline.settings.first_day
    with _instance() as instance, warnings.catch_warnings(action="ignore"):
        partitions, is_seen = upload_dates(first_day), not instance.is_ephemeral
        job = job_definitions(partitions, pipeline, stages, is_seen=is_seen).resolve_job_def(JOB)
        for tags in ranges_over(days, first_day):
            try:
                job.execute_in_process(_QUIET, instance=instance, tags=tags)
            except DagsterExecutionInterruptedError:
                raise KeyboardInterrupt from None
