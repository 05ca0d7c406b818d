"""Compare the inbox with the ledger, and ask for the days that have work left.

The store is the record. The cursor only keeps the same files from being asked for twice at once.
"""

import time
from collections.abc import Sequence
from typing import Any

import dagster as dg

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.staleness import digest
from ocr_assets.errors import OcrAssetsError
from ocr_assets.orchestration.partitions import ranges_over
from ocr_assets.orchestration.resources import HEARTBEAT_SECONDS, HEARTBEAT_TAG, LoadSettings
from ocr_assets.store.intake import has_settled

NAME = "ocr_assets_inbox"
SILENCE_SECONDS = 12 * HEARTBEAT_SECONDS
_MAX_PAUSE = 300
_INTAKE_ONLY = "ocr_assets/intake_only"


def inbox_sensor(
    job: Any, intake: dg.AssetKey, load: LoadSettings, seconds: int
) -> dg.SensorDefinition:
    @dg.sensor(
        name=NAME,
        description="Starts a run for new files, and for days that a change has left stale.",
        job=job,
        minimum_interval_seconds=seconds,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def sensor(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        try:
            return _tick(context, Pipeline(load()), intake)
        except OcrAssetsError as error:
            raise dg.Failure(str(error)) from None

    return sensor


def _tick(
    context: dg.SensorEvaluationContext, pipeline: Pipeline, intake: dg.AssetKey
) -> dg.RunRequest | dg.SkipReason:
    # Runs are looked at before the store, so that one which ends in between is not repeated.
    recent = context.instance.get_run_records(
        dg.RunsFilter(tags={"dagster/sensor_name": NAME}), limit=8
    )
    if pause := _pause_left(recent):
        return dg.SkipReason(f"The last run failed. The next starts in {pause:.0f} s.")
    alive = _alive(context.instance)
    settings = pipeline.settings
    new = {
        file: day
        for file, day in pipeline.new_files().items()
        if has_settled(file, settings.settle_seconds)
    }
    asked_for = digest([file.seen for file in new])
    if not alive:
        # New files come first: a backfill of older days can wait, but they may be overwritten.
        ranges = ranges_over(new.values() or pipeline.stale_days(), settings.first_day)
        if not ranges:
            return dg.SkipReason(f"No new file in {pipeline.inbox.location.url}, and no stale day.")
        context.update_cursor(asked_for)
        return dg.RunRequest(tags=ranges[0])
    if not new or asked_for == context.cursor or any(_INTAKE_ONLY in run.tags for run in alive):
        return dg.SkipReason("A run is at work.")
    context.update_cursor(asked_for)
    tags = ranges_over(new.values(), settings.first_day)[0] | {_INTAKE_ONLY: "true"}
    return dg.RunRequest(tags=tags, asset_selection=[intake])


def _pause_left(newest_first: Sequence[dg.RunRecord]) -> float:
    """The pause doubles with each failure in a row."""
    failed = [each.dagster_run.status is dg.DagsterRunStatus.FAILURE for each in newest_first]
    in_a_row = [*failed, False].index(False)
    if not in_a_row:
        return 0
    ended = newest_first[0].end_time or 0
    return max(0, ended + min(2.5 * 2**in_a_row, _MAX_PAUSE) - time.time())


def _alive(instance: dg.DagsterInstance) -> list[dg.DagsterRun]:
    """This sensor's unfinished runs. One that has fallen silent was killed, and is marked so."""
    status = dg.DagsterRunStatus
    unfinished = [status.QUEUED, status.NOT_STARTED, status.STARTING, status.STARTED]
    alive = []
    for record in instance.get_run_records(
        dg.RunsFilter(statuses=unfinished, tags={"dagster/sensor_name": NAME})
    ):
        run = record.dagster_run
        last_sign = max(float(run.tags.get(HEARTBEAT_TAG, 0)), record.update_timestamp.timestamp())
        patience = SILENCE_SECONDS * (1 if run.status is status.STARTED else 5)
        if run.status is status.QUEUED or time.time() - last_sign < patience:
            alive.append(run)
        else:
            instance.report_run_failed(
                run, "The run stopped without a word. Its work is asked for again."
            )
    return alive
