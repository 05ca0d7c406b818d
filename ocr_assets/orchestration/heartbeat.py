"""A killed run stays STARTED for good. So a run gives signs of life, and a silent one is failed."""

import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

import dagster as dg

_TAG = ".dagster/ocr_assets_heartbeat"  # The prefix hides it from the UI.
_BEAT_SECONDS = 5
SILENCE_SECONDS = 60


@contextmanager
def heartbeat(instance: dg.DagsterInstance | None, run_id: str | None) -> Iterator[None]:
    stopped = threading.Event()

    def beat(instance: dg.DagsterInstance, run_id: str) -> None:
        while not stopped.is_set():
            with suppress(Exception):  # Each database has its own errors; the next beat will do.
                instance.add_run_tags(run_id, {_TAG: str(time.time())})
            stopped.wait(_BEAT_SECONDS)

    if instance and run_id and not instance.is_ephemeral:
        threading.Thread(target=beat, args=(instance, run_id), daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def fail_silent_runs(
    instance: dg.DagsterInstance, job: str, assets: Collection[dg.AssetKey]
) -> None:
    """Whoever started them. A project's own assets give no sign, so they may take their time."""
    status = dg.DagsterRunStatus
    unfinished = dg.RunsFilter(statuses=[status.NOT_STARTED, status.STARTING, status.STARTED])
    our_steps = {key.to_python_identifier() for key in assets}
    for record in instance.get_run_records(unfinished):
        run = record.dagster_run
        silence = time.time() - record.update_timestamp.timestamp()  # A beat updates it.
        if silence < SILENCE_SECONDS:
            continue
        steps = instance.get_run_step_stats(run.run_id)
        at_work = {step.step_key for step in steps if step.start_time and not step.end_time}
        is_in_our_step = _TAG in run.tags and at_work & our_steps  # Others' may share a name.
        is_beating = is_in_our_step or (run.job_name == job and run.status is status.STARTED)
        is_ours = run.job_name == job or set(run.asset_selection or [None]) <= set(assets)
        # The process of a run, or of its next step, may be slow to start.
        if is_beating or (is_ours and silence > 5 * SILENCE_SECONDS):
            instance.report_run_failed(run, "The run stopped without a word.")
