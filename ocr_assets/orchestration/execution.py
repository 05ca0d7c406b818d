"""Run the job in this process, on a pipeline that is open already."""

import os
import warnings
from collections.abc import Collection, Iterable
from datetime import date

import dagster as dg

from ocr_assets.orchestration.build import JOB, job_definitions
from ocr_assets.orchestration.partitions import ranges_over, upload_dates
from ocr_assets.pipeline.pipeline import Pipeline


def materialise(pipeline: Pipeline, stages: Collection[str], days: Iterable[date]) -> None:
    """The run shows in the UI if DAGSTER_HOME is set. Its first error is raised."""
    first_day = pipeline.settings.first_day
    instance = (
        dg.DagsterInstance.get()
        if os.environ.get("DAGSTER_HOME")
        else dg.DagsterInstance.ephemeral()
    )
    with instance, warnings.catch_warnings(action="ignore"):
        job = job_definitions(upload_dates(first_day), pipeline, stages).resolve_job_def(JOB)
        for tags in ranges_over(days, first_day):
            job.execute_in_process(
                {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
                instance=instance,
                tags=tags,
            )
