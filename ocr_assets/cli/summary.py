"""What became of the files that a run was given."""

import time
from collections import Counter
from collections.abc import Sequence

import polars as pl

from ocr_assets.cli.options import counted, printable
from ocr_assets.engine.driver import StageProgress
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.stages.registry import STAGES, skipped
from ocr_assets.store.holders import with_members
from ocr_assets.store.inbox import InboxFile

_MAX_LISTED = 20
_TROUBLE = ("failed", "partial")
# A copy of a file that failed has failed too, whatever its own row says.
_STATUSES = """
select path, sequence >= ? as is_new, latest.status, latest.reason from (
    select files.path, files.sequence, case
        when files.status = 'duplicate' and original.status in ('failed', 'partial')
        then {status: original.status, reason: original.reason}
        else {status: files.status, reason: files.reason}
    end as latest
    from files semi join listed using (path) left join stored.status as original using (doc_id)
    qualify files.sequence = max(files.sequence) over (partition by files.path)
) order by path
"""


def summarise(
    pipeline: Pipeline,
    files: Sequence[InboxFile],
    first_new: int,
    progresses: Sequence[StageProgress],
    started: float,
) -> bool:
    """Print the summary, and say whether all files are in order.

    `first_new` is the `sequence` of the run's first entry in the ledger.
    """
    ledger = pipeline.store.ledger.read()
    erased = set(ledger.filter(pl.col("path").is_null())["seen"].to_list())
    paths = [file.path for file in files if not erased or file.seen not in erased]
    # Bringing a store up to date can also fail documents that this run was not given.
    troubled = set().union(*(progress.troubled for progress in progresses))
    members = _paths_of_members(ledger, paths, first_new)
    statuses = _statuses(pipeline, ledger, paths + members, troubled, first_new)
    troubles = [
        f"{status}: {path}: {reason}" for path, _, status, reason in statuses if status in _TROUBLE
    ]
    unrecorded = sorted(set(paths).difference(path for path, *_ in statuses))
    troubles += [f"not taken in: {path}: It kept changing, or went away." for path in unrecorded]
    for trouble in troubles[:_MAX_LISTED]:
        print(printable(trouble))
    if len(troubles) > _MAX_LISTED:
        print(f"… and {len(troubles) - _MAX_LISTED} more, in the table `files`.")

    counts = Counter(
        status if is_new or status in _TROUBLE else "seen before"
        for _, is_new, status, _ in statuses
    )
    counts["read"] = counts["modeled"] + counts["pending"]
    counts["forgotten"] = len(files) - len(paths)
    rare = [name for name in ("partial", "seen before", "forgotten") if counts[name]]
    outcome = ", ".join(
        f"{counts[name]} {name}" for name in ("read", "duplicate", "skipped", "failed", *rare)
    )
    pages = sum(
        (Counter({progress.stage: progress.done}) for progress in progresses), Counter[str]()
    )
    read, seconds = pages["ocr_text"], time.monotonic() - started
    speed = f" ({read / seconds:.1f} pages a second)" if read else ""
    print(f"{outcome}; {counted(read, 'page')} in {seconds:.1f} s{speed}.")
    if recomputed := [stage for stage in STAGES if pages[stage] > max(read, pages["raw_images"])]:
        print(f"Brought up to date: {', '.join(recomputed)}.")
    if off := skipped(pipeline.settings):
        print(f"Turned off by `skip`: {', '.join(off)}.")
    return not troubles


def _paths_of_members(ledger: pl.DataFrame, paths: list[str], first_new: int) -> list[str]:
    """The files inside these files, and those that this run has found in older ones."""
    members = ledger.drop_nulls(["parent_id", "path"])
    given = ledger.filter(pl.col("path").is_in(paths)).unique("path", keep="last")
    holders = with_members(members, given.filter(pl.col("members") > 0)["doc_id"])
    is_told = pl.col("parent_id").is_in(holders) | (pl.col("sequence") >= first_new)
    return members.filter(is_told)["path"].to_list()


def _statuses(
    pipeline: Pipeline, ledger: pl.DataFrame, paths: list[str], troubled: set[str], first_new: int
) -> list[tuple[str, bool, str, str]]:
    """Each file's path, whether it is new, its status and the reason."""
    originals = pipeline.reader.documents()
    is_troubled = pl.col("doc_id").is_in(troubled)
    listed = pl.DataFrame(
        {"path": [*paths, *originals.filter(is_troubled)["path"]]}, {"path": pl.String}
    )
    # Each batch costs a read for each stage, so those with nothing to tell are left shut.
    is_news = is_troubled | (pl.col("sequence") >= first_new)
    has_failures = pl.col("batch").is_in(pipeline.batches_with_failures())
    theirs = originals.join(ledger.join(listed, "path", "semi"), "doc_id", "semi")
    telling = theirs.filter(is_news | has_failures)
    return pipeline.reader.query(_STATUSES, telling, [first_new], listed=listed).rows()
