"""Take files in: archive the bytes, and only then record them in the ledger."""

import hashlib
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import IO, Any

import polars as pl

from ocr_assets.errors import cause_of
from ocr_assets.store.inbox import UNLISTED, Inbox, InboxFile, local_file
from ocr_assets.store.location import REQUESTS_AT_ONCE
from ocr_assets.store.store import Store

MAX_FILE = 2**30
RETRY_DELAYS = [timedelta(seconds=seconds) for seconds in (5, 30, 300, 3600, 6 * 3600)]
_FILES_AT_ONCE, _BYTES_AT_ONCE = 1000, 2**29
_WAS_NOT_READ = pl.col("retry_at").is_not_null()
_ONLY_WHEN_ASKED = datetime(9999, 1, 1)  # noqa: DTZ001

Entry = dict[str, Any]
CountPages = Callable[[Sequence[str]], Mapping[str, int]]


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


class Intake:
    def __init__(
        self, store: Store, inbox: Inbox, count_pages: CountPages, settle_seconds: float
    ) -> None:
        self._store = store
        self._inbox = inbox
        self._count_pages = count_pages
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
                entries = self._archive_all(chunk)
                changed.update(file for file in chunk if file not in entries)
                self._record(
                    [entry | {"upload_date": waiting[file]} for file, entry in entries.items()]
                )
                yield len(entries)
            waiting = {
                again: waiting[file] for file in sorted(changed) for again in self._look_again(file)
            }
            deadline = deadline or time.monotonic() + self._settle_seconds + patience
            if waiting:
                time.sleep(0.1)

    def _look_again(self, file: InboxFile) -> list[InboxFile]:
        try:
            return [local_file(file.key)] if self._inbox.location.is_local else []
        except OSError:
            return []

    def _archive_all(self, files: Sequence[InboxFile]) -> dict[InboxFile, Entry]:
        ledger = self._store.ledger.read()
        archived = ledger.filter(pl.col("batch").is_not_null())["doc_id"].to_list()
        needless = {*archived, *self._store.forgotten()}
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            results = threads.map(partial(self._archive, needless), files)
            entries = {file: entry for file, entry in zip(files, results, strict=True) if entry}
        unreadable = [entry for entry in entries.values() if "retry_at" in entry]
        if unreadable:
            self._inbox.files()  # If the whole inbox is gone, that is no fault of these files.
        for entry in unreadable:
            tries = int((ledger["seen"] == entry["seen"]).sum())
            entry["retry_at"] = (
                now() + RETRY_DELAYS[tries] if tries < len(RETRY_DELAYS) else _ONLY_WHEN_ASKED
            )
        new = {entry["doc_id"] for entry in entries.values() if "problem" not in entry} - needless
        pages = self._count_pages(sorted(new))
        return {
            file: entry | {"pages": pages.get(entry.get("doc_id", ""), 0)}
            for file, entry in entries.items()
        }

    def _archive(self, needless: set[str], file: InboxFile) -> Entry | None:
        """None if the file changed or went away while it was read."""
        entry = {"seen": file.seen, "path": file.path, "version": file.version, "size": file.size}
        if file.size > MAX_FILE:
            return entry | {"problem": f"The file is over the limit of {MAX_FILE >> 30} GiB."}
        with self._store.location.translating_errors(), tempfile.NamedTemporaryFile() as copy:
            try:
                doc_id = self._copy(file, copy)
            except _UnreadableError as error:
                if isinstance(error.__cause__, FileNotFoundError) and file.version != UNLISTED:
                    return None
                return entry | {"problem": f"The file cannot be read: {error}.", "retry_at": None}
            if self._inbox.location.is_local and self._look_again(file) != [file]:
                return None
            if not copy.tell():
                return entry | {"doc_id": doc_id, "problem": "The file is empty."}
            if doc_id not in needless:
                copy.seek(0)
                self._store.originals.add(doc_id, copy)
        return entry | {"doc_id": doc_id}

    def _copy(self, file: InboxFile, copy: IO[bytes]) -> str:
        """Read once, so that the hash is that of the bytes archived."""
        digest = hashlib.sha256()
        for block in self._blocks(file):
            digest.update(block)
            copy.write(block)
        return digest.hexdigest()

    def _blocks(self, file: InboxFile) -> Iterator[bytes]:
        try:
            with self._inbox.open(file) as source:
                yield from iter(partial(source.read, 2**23), b"")
        except Exception as error:  # Each cloud's library has error types of its own.
            raise _UnreadableError(cause_of(error)) from error

    def _record(self, entries: list[Entry]) -> None:
        with self._store.lock() as check:
            # Another run may have taken the same files, or `forget` their content, meanwhile.
            ledger, forgotten = self._store.ledger.read(), self._store.forgotten()
            taken = set(ledger.filter(~_WAS_NOT_READ)["seen"].to_list())
            rows = []
            for entry in entries:
                if entry.get("doc_id") in forgotten:
                    self._store.originals.remove(entry["doc_id"])
                    entry = {name: entry[name] for name in ("seen", "upload_date")}
                if entry["seen"] not in taken:
                    rows.append(entry | {"seen_at": now()})
            check()
            self._store.ledger.append(rows)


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
