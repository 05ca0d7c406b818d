"""Run the job in this process, on a pipeline that is open already."""

import uuid
from collections.abc import Collection, Iterable
from datetime import date

import dagster as dg

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration.heartbeat import heartbeat
from ocr_assets.orchestration.job import JOB, job_definitions
from ocr_assets.orchestration.partitions import ranges_over
from ocr_assets.settings import expanded

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def _instance(named: str) -> dg.DagsterInstance:
    home = expanded(named).resolve()
    home.mkdir(parents=True, exist_ok=True)
    # Otherwise Dagster logs usage there, for a later `dagster dev` to send.
    return dg.DagsterInstance.local_temp(str(home), {"telemetry": {"enabled": False}})


def materialise(
    pipeline: Pipeline, stages: Collection[str], days: Iterable[date], home: str
) -> None:
    """The run shows in the UI of that Dagster home. Its first error is raised."""
    settings = pipeline.settings
    with _instance(home) as instance:
        job = job_definitions(pipeline, settings, stages).resolve_job_def(JOB)
        for tags in ranges_over(days, settings.first_day):
            run_id = str(uuid.uuid4())
            try:
                with heartbeat(instance, run_id):
                    job.execute_in_process(_QUIET, instance=instance, tags=tags, run_id=run_id)
            except dg.DagsterExecutionInterruptedError:
                raise KeyboardInterrupt from None
