"""Compare the inbox with the ledger, and ask for the days that have work left.

The store is the record. The cursor only spares the sensor from doing things twice.
"""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any

import dagster as dg
import platformdirs

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.staleness import digest
from ocr_assets.errors import OcrAssetsError
from ocr_assets.orchestration.checks import checks_on
from ocr_assets.orchestration.heartbeat import fail_silent_runs
from ocr_assets.orchestration.partitions import days_of, ranges_over, upload_dates
from ocr_assets.orchestration.resources import OpenPipeline
from ocr_assets.orchestration.scope import Scope
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.inbox import InboxFile
from ocr_assets.store.intake import has_settled, unseen, upload_date_of

NAME = "ocr_assets_inbox"
LISTING_SECONDS = 15  # Dagster stops a tick after 60.
_RECHECKS_PER_TICK = 10
_MAX_PAUSE = 300
_INTAKE_ONLY = "ocr_assets/intake_only"
_OWNER = "ocr_assets/sensor"


@dataclass
class _Cursor:
    files: str = ""
    """A digest of the new files that were last asked for."""
    failure: str = ""
    """A digest of the latest failed run, once it has left no day red."""
    revision: str = ""
    rechecked: int = 0
    """How many failing results have been found to hold at this revision of the store."""


def inbox_sensor(
    job: Any, assets: Sequence[dg.AssetKey], open_pipeline: OpenPipeline, seconds: int
) -> dg.SensorDefinition:
    """The first of the assets takes files in."""

    @dg.sensor(
        name=NAME,
        description="Starts a run for new files, and for days that are stale or repaired.",
        job=job,
        minimum_interval_seconds=seconds,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def sensor(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        cursor = _Cursor()
        with suppress(ValueError, TypeError):
            cursor = _Cursor(**json.loads(context.cursor or ""))
        fail_silent_runs(context.instance, job.name, assets)
        try:
            answer = _tick(context.instance, open_pipeline(), assets, cursor)
        except OcrAssetsError as error:
            raise dg.Failure(str(error)) from None
        context.update_cursor(json.dumps(asdict(cursor)))
        return answer

    return sensor


def _tick(
    instance: dg.DagsterInstance, pipeline: Pipeline, assets: Sequence[dg.AssetKey], cursor: _Cursor
) -> dg.RunRequest | dg.SkipReason:
    inbox, first_day = pipeline.inbox.location, pipeline.settings.first_day
    # Another code location may have a sensor of the same name.
    owner = {_OWNER: digest(inbox.url, pipeline.store.location.url)}
    # Runs are looked at before the store, so that one which ends in between is not repeated.
    if pause := _pause_left(instance.get_run_records(dg.RunsFilter(tags=owner), limit=8)):
        return dg.SkipReason(f"The last run failed. The next starts in {pause:.0f} s.")
    status = dg.DagsterRunStatus
    unfinished = [status.QUEUED, status.NOT_STARTED, status.STARTING, status.STARTED]
    at_work = instance.get_runs(dg.RunsFilter(statuses=unfinished, tags=owner))
    new = _new_files(pipeline, owner[_OWNER])
    new_days, files = set(map(upload_date_of, new)), digest([file.seen for file in new])
    if at_work:
        if not new or files == cursor.files or any(_INTAKE_ONLY in run.tags for run in at_work):
            return dg.SkipReason("A run is at work.")
        cursor.files = files
        tags = ranges_over(new_days, first_day)[0] | owner | {_INTAKE_ONLY: "true"}
        return dg.RunRequest(tags=tags, asset_selection=assets[:1])
    # New files come first: a backfill of older days can wait, but they may be overwritten.
    days = (
        new_days
        or pipeline.stale_days()
        or _days_of_failed_runs(instance, assets, first_day, cursor)
        or _days_that_pass_now(instance, assets, pipeline, cursor)
    )
    if not days:
        return dg.SkipReason(f"No new file in {inbox.url}, and no stale day.")
    cursor.files = files
    return dg.RunRequest(tags=ranges_over(days, first_day)[0] | owner)


def _new_files(pipeline: Pipeline, owner: str) -> list[InboxFile]:
    """Of as much of the inbox as can be listed in time. The next tick goes on from there."""
    inbox = pipeline.inbox
    if inbox.location.is_local and not Path(inbox.location.root).exists():
        with inbox.location.translating_errors():
            Path(inbox.location.root).mkdir(parents=True, exist_ok=True)
    # It holds a file's name, and Dagster would keep the cursor of every tick.
    bookmark = platformdirs.user_cache_path("ocr-assets") / "listings" / owner
    start = bookmark.read_text("utf-8") if bookmark.exists() else None
    files: list[InboxFile] = []
    deadline = time.monotonic() + LISTING_SECONDS
    if start is not None:
        bookmark.unlink(missing_ok=True)
    for page in inbox.pages(start):
        files += page.files
        if page.cursor and time.monotonic() >= deadline:
            bookmark.parent.mkdir(parents=True, exist_ok=True)
            bookmark.write_text(page.cursor, "utf-8")
            break
    new = unseen(files, pipeline.store.ledger.read())
    return [file for file in new if has_settled(file, pipeline.settings.settle_seconds)]


def _pause_left(newest_first: Sequence[dg.RunRecord]) -> float:
    """The pause doubles with each failure in a row."""
    failed = [record.dagster_run.status is dg.DagsterRunStatus.FAILURE for record in newest_first]
    in_a_row = [*failed, False].index(False)
    if not in_a_row:
        return 0
    ended = newest_first[0].end_time or 0
    return max(0, ended + min(2.5 * 2**in_a_row, _MAX_PAUSE) - time.time())


def _days_of_failed_runs(
    instance: dg.DagsterInstance, assets: Sequence[dg.AssetKey], first_day: date, cursor: _Cursor
) -> set[date]:
    """They stay red until a run covers them, even if the store has no work left for them."""
    failed = dg.RunsFilter(statuses=[dg.DagsterRunStatus.FAILURE])
    latest = instance.get_run_records(failed, limit=1, order_by="update_timestamp")
    if not latest or (failure := digest(latest[0].dagster_run.run_id)) == cursor.failure:
        return set()
    partitions = upload_dates(first_day)
    keys = partitions.get_partition_keys()
    days = {
        date.fromisoformat(day)
        for asset in assets
        if asset.path[-1] in STAGES
        for day, status in (instance.get_status_by_partition(asset, keys, partitions) or {}).items()
        if status is dg.AssetPartitionStatus.FAILED
    }
    if not days:
        cursor.failure = failure
    return days


def _days_that_pass_now(
    instance: dg.DagsterInstance, assets: Sequence[dg.AssetKey], pipeline: Pipeline, cursor: _Cursor
) -> set[date]:
    """`review` and `forget` repair a day without a run, and only a run renews its checks."""
    failing = [
        (day, check)
        for asset in assets
        for check in checks_on(asset)
        for day in check.recorded_failing_days(instance, asset)
    ]
    if failing and (revision := digest(pipeline.store.revision())) != cursor.revision:
        cursor.revision, cursor.rechecked = revision, 0
    failing.sort(key=lambda result: result[0], reverse=True)
    for day, check in failing[cursor.rechecked :][:_RECHECKS_PER_TICK]:
        days = days_of(dg.PartitionKeyRange(day, day), pipeline.settings.first_day)
        if not check.failing_days(check.examine(Scope(pipeline, days))):
            return {days.last}
        cursor.rechecked += 1
    return set()
