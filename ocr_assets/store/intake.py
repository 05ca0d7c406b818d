"""Take files in: archive the bytes, and only then record them in the ledger."""

import hashlib
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path

import polars as pl

from ocr_assets.errors import cause_of
from ocr_assets.model.files import EMPTY, MAX_FILE, TOO_LARGE
from ocr_assets.store.holders import holders_of_forgotten
from ocr_assets.store.inbox import UNLISTED, Inbox, InboxFile, local_file
from ocr_assets.store.journal import Journal
from ocr_assets.store.ledger import Entry
from ocr_assets.store.location import REQUESTS_AT_ONCE
from ocr_assets.store.store import Store

RETRY_DELAYS = [timedelta(seconds=seconds) for seconds in (5, 30, 300, 3600, 6 * 3600)]
_FILES_AT_ONCE, _BYTES_AT_ONCE = 1000, 2**29
_WAS_NOT_READ = pl.col("retry_at").is_not_null()
_NOT_LOOKED_INTO: Entry = {"members": None, "opened_with": None}
_ONLY_WHEN_ASKED = datetime(9999, 1, 1)  # noqa: DTZ001

Describe = Callable[[Sequence[str]], Mapping[str, Entry]]
"""For new documents, what their content decides of their entries, such as `pages`."""


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def unseen(
    files: Sequence[InboxFile], ledger: pl.DataFrame, *, retry_now: bool = False
) -> list[InboxFile]:
    """The files that the ledger lacks, and those whose time for another try has come."""
    last = ledger.unique("seen", keep="last")
    is_due = _WAS_NOT_READ if retry_now else (pl.col("retry_at") <= now()).fill_null(False)
    known = set(last.filter(~is_due)["seen"].to_list())
    return [file for file in files if file.seen not in known]


def has_settled(file: InboxFile, seconds: float) -> bool:
    return abs(time.time() - file.changed_at) >= seconds


def upload_date_of(file: InboxFile) -> date:
    today = now().date()
    return min(file.modified_on or today, today)


class Recorder:
    """Archives local copies and records them. Its caller holds the lock `intake`."""

    def __init__(self, store: Store, describe: Describe) -> None:
        self._store, self._describe = store, describe
        self.has_restored = False
        """Whether a file took the place of an original that was damaged or missing."""

    def read_state(self) -> tuple[pl.DataFrame, set[str]]:
        """The ledger, and the ids that are forgotten."""
        return self._store.ledger.read(), self._store.forgotten()

    def record(
        self,
        entries: list[Entry],
        copies: Mapping[str, Path],
        check_lock: Callable[[], None],
        state: tuple[pl.DataFrame, set[str]] | None = None,
    ) -> None:
        """`copies` are by `doc_id`. The `state` may have been read ahead, under the lock."""
        store, (ledger, forgotten) = self._store, state or self.read_state()
        rows = _unrecorded(entries, ledger, forgotten)
        known = set(ledger.drop_nulls("batch")["doc_id"].to_list())
        unwanted = forgotten | (holders_of_forgotten(ledger) & known)
        documents = {doc_id: copy for doc_id, copy in copies.items() if doc_id not in unwanted}
        new = documents.keys() - known
        with Journal(store).recording(rows), ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            again = [doc_id for doc_id in documents if doc_id in known]
            sizes = (documents[doc_id].stat().st_size for doc_id in again)
            are_whole = threads.map(store.originals.is_whole, again, sizes)
            lost = {
                doc_id for doc_id, is_whole in zip(again, are_whole, strict=True) if not is_whole
            }
            self.has_restored |= bool(lost)
            # Nobody may have seen what these hold, and a refused one may now be within the limits.
            refused = set(ledger.drop_nulls("members_problem")["doc_id"].to_list())
            if due := lost | refused.intersection(row.get("doc_id") for row in rows):
                with store.lock():
                    store.ledger.amend(dict.fromkeys(due, _NOT_LOOKED_INTO))
            wanted = sorted(new | lost)
            list(threads.map(store.originals.add, wanted, map(documents.__getitem__, wanted)))
            described = dict(self._describe(sorted(new)))
            with store.lock():
                check_lock()
                store.ledger.append(
                    [row | {"pages": 0} | described.pop(row.get("doc_id", ""), {}) for row in rows]
                )


class Intake:
    def __init__(
        self, store: Store, inbox: Inbox, recorder: Recorder, settle_seconds: float
    ) -> None:
        self._store = store
        self._inbox = inbox
        self._recorder = recorder
        self._settle_seconds = settle_seconds

    def take(self, days: Mapping[InboxFile, date], patience: float) -> Iterator[int]:
        """Take files in, each for its day, and yield how many were recorded as it goes.

        A file that is still growing `patience` seconds after it should have settled is left for
        a later run.
        """
        waiting, deadline = dict(days), None
        while waiting and (deadline is None or time.monotonic() < deadline):
            ready = [file for file in waiting if has_settled(file, self._settle_seconds)]
            changed = set(waiting).difference(ready)
            for chunk in _chunks(ready):
                taken = self._take_chunk({file: waiting[file] for file in chunk})
                changed.update(set(chunk) - taken)
                yield len(taken)
            waiting = {
                again: waiting[file] for file in sorted(changed) for again in self._look_again(file)
            }
            deadline = deadline or time.monotonic() + self._settle_seconds + patience
            if waiting:
                time.sleep(0.1)

    def _look_again(self, file: InboxFile) -> list[InboxFile]:
        if not self._inbox.location.is_local:
            return []
        try:
            return [local_file(file.key)._replace(path=file.path)]
        except OSError:
            return []

    def _take_chunk(self, days: Mapping[InboxFile, date]) -> set[InboxFile]:
        """Return the files that held still. The lock keeps out other intakes, and `forget`."""
        store = self._store
        with store.lock("intake") as check, ExitStack() as stack:
            with store.location.translating_errors():
                copies = {file: store.originals.incoming() for file in days}
            for copy in copies.values():
                stack.callback(copy.unlink, missing_ok=True)
            threads = stack.enter_context(ThreadPoolExecutor(REQUESTS_AT_ONCE))
            state = threads.submit(self._recorder.read_state)
            results = zip(days, threads.map(self._copy, days, copies.values()), strict=True)
            entries: dict[InboxFile, Entry] = {
                file: entry | {"upload_date": days[file], "seen_at": now()}
                for file, entry in results
                if entry
            }
            self._schedule_retries(list(entries.values()), state.result()[0])
            documents = {
                entry["doc_id"]: copies[file]
                for file, entry in entries.items()
                if "problem" not in entry
            }
            self._recorder.record(list(entries.values()), documents, check, state.result())
        return set(entries)

    def _schedule_retries(self, entries: list[Entry], ledger: pl.DataFrame) -> None:
        unreadable = [entry for entry in entries if "retry_at" in entry]
        if unreadable:  # If the whole inbox is gone, this raises: it is no fault of these files.
            next(self._inbox.pages())
        for entry in unreadable:
            tries = int((ledger["seen"] == entry["seen"]).sum())
            entry["retry_at"] = (
                now() + RETRY_DELAYS[tries] if tries < len(RETRY_DELAYS) else _ONLY_WHEN_ASKED
            )

    def _copy(self, file: InboxFile, copy: Path) -> Entry | None:
        """Read once, so that the hash is that of the bytes archived.

        None if the file changed or went away meanwhile.
        """
        entry = {"seen": file.seen, "path": file.path, "version": file.version, "size": file.size}
        if file.size > MAX_FILE:
            return entry | {"problem": TOO_LARGE}
        digest = hashlib.sha256()
        with self._store.location.translating_errors(), copy.open("wb") as target:
            try:
                for block in self._blocks(file):
                    digest.update(block)
                    target.write(block)
            except _UnreadableError as error:
                if isinstance(error.__cause__, FileNotFoundError) and file.version != UNLISTED:
                    return None
                return entry | {"problem": f"The file cannot be read: {error}.", "retry_at": None}
            problem = {} if target.tell() else {"problem": EMPTY}
        if self._inbox.location.is_local:  # A file may be shown under another path than its own.
            again = [found._replace(path=file.path) for found in self._look_again(file)]
            if again != [file]:
                return None
        return entry | {"doc_id": digest.hexdigest()} | problem

    def _blocks(self, file: InboxFile) -> Iterator[bytes]:
        try:
            with self._inbox.open(file) as source:
                yield from iter(partial(source.read, 2**23), b"")
        except Exception as error:  # Each cloud's library has error types of its own.
            raise _UnreadableError(cause_of(error)) from error


def _unrecorded(entries: list[Entry], ledger: pl.DataFrame, forgotten: set[str]) -> list[Entry]:
    """Another run may have taken the same files. Of forgotten bytes, only a digest is noted."""
    taken = set(ledger.filter(~_WAS_NOT_READ)["seen"].to_list())
    return [
        {name: entry.get(name) for name in ("seen", "upload_date", "seen_at", "parent_id")}
        if entry.get("doc_id") in forgotten
        else entry
        for entry in entries
        if entry["seen"] not in taken
    ]


class _UnreadableError(Exception):
    """The fault lies with the file, and not with the store."""


def _chunks(files: Sequence[InboxFile]) -> Iterator[list[InboxFile]]:
    chunk: list[InboxFile] = []
    size = 0
    for file in files:
        chunk.append(file)
        size += file.size
        if len(chunk) >= _FILES_AT_ONCE or size >= _BYTES_AT_ONCE:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
