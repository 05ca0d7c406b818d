"""Look into the documents that may hold files, and take those files in.

The ledger says which documents are due: a new holder, one that failed under other settings, and
every document of a store of format 1. A killed run leaves its holders due, and nothing is recorded
twice. Only workers parse a holder, as a bad one may crash or hang its reader.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.engine.page_counting import PageCounter, Survey
from ocr_assets.engine.rereading import mark_misread, stored_formats
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.engine.tasks import run_all
from ocr_assets.errors import DocumentError
from ocr_assets.model.files import EMPTY
from ocr_assets.settings import Settings
from ocr_assets.stages.reading.holders.members import Allowance, check_depth
from ocr_assets.stages.reading.holders.unpacking import Unpacked, remainder_at, unpack
from ocr_assets.stages.reading.stages import raw_images
from ocr_assets.store import holders
from ocr_assets.store.intake import Recorder, now
from ocr_assets.store.ledger import SETTLED, Days, Entry
from ocr_assets.store.location import REQUESTS_AT_ONCE
from ocr_assets.store.store import Store

_DOCUMENTS_AT_ONCE, _HOLDERS_AT_ONCE, _BYTES_AT_ONCE = 1000, 200, 2**28
_BYTES_IN_A_TIMEOUT = 2**25  # Python unlocks a ZIP at about 1 MB a second.
_PICTURES = ("png", "jpeg", "tiff", "webp", "gif", "bmp", "avif", "heif")
_UNPACKED = pl.Schema(dict.fromkeys(Unpacked._fields, pl.String()) | {"size": pl.Int64()})


@dataclass(frozen=True)
class _Unpacking:
    """A worker's task."""

    allowance: Allowance
    prefix: str

    def __call__(self, original: Path, settings: Settings) -> pl.DataFrame:
        files = unpack(original, settings.passwords, self.allowance, self.prefix)
        return pl.DataFrame(files, _UNPACKED, orient="row")


@dataclass(frozen=True)
class HolderOpening:
    store: Store
    page_counter: PageCounter
    local_runner: Callable[[], Runner]
    """Its workers write the members where this process can archive them."""
    retry_key: str
    seconds: float

    def describe(self, doc_ids: Sequence[str]) -> dict[str, Entry]:
        """The ledger's columns for new documents."""
        surveys = self.page_counter.survey(doc_ids)
        return {
            doc_id: self._state_after(survey) | {"pages": survey.pages}
            for doc_id, survey in surveys.items()
        }

    def _state_after(self, survey: Survey) -> Entry:
        if survey.may_hold_files:
            return {"members": 0, "opened_with": None}
        return {"members": None, "opened_with": self.retry_key if survey.has_failed else SETTLED}

    def open_all(self, days: Days) -> None:
        """Members that are holders are due in their turn."""
        while len(self._due(days)):
            self.store.raise_format()
            with self.store.lock("intake") as check:
                due = self._due(days)
                if len(unknown := due.filter(pl.col("members").is_null())):
                    self._look_into(unknown.head(_DOCUMENTS_AT_ONCE), check)
                elif len(due):
                    # One that has lost its name may get it back from its own holder.
                    due = due.filter(pl.col("seen").is_not_null() | pl.col("seen").is_null().all())
                    fits = pl.col("size").cum_sum() - pl.col("size") < _BYTES_AT_ONCE
                    self._open(due.head(_HOLDERS_AT_ONCE).filter(fits), check)

    def _due(self, days: Days) -> pl.DataFrame:
        return holders.unopened(self.store.ledger.documents(days), self.retry_key)

    def _look_into(self, documents: pl.DataFrame, check: Callable[[], None]) -> None:
        formats = stored_formats(self.store, documents)
        doc_ids = documents["doc_id"].to_list()
        surveys = self.page_counter.survey(
            [doc_id for doc_id in doc_ids if formats.get(doc_id) not in _PICTURES]
        )
        mark_misread(self.store, documents, formats, surveys)
        with self.store.lock():
            check()
            self.store.ledger.amend(
                {doc_id: self._state_after(surveys.get(doc_id, Survey())) for doc_id in doc_ids}
            )

    def _open(self, due: pl.DataFrame, check: Callable[[], None]) -> None:
        store = self.store
        with store.originals.incoming_group() as group:
            prefixes = {doc_id: f"{group}{index:08x}" for index, doc_id in enumerate(due["doc_id"])}
            results = dict(self._unpack(due, prefixes))
            entries, copies = [], {}
            for holder_id, path, day in due.select("doc_id", "path", "upload_date").rows():
                for file in _files_of(results[holder_id]):
                    entry = holders.member_entry(holder_id, path, day, file.name, file.problem)
                    known = {"doc_id": file.doc_id, "size": file.size, "seen_at": now()}
                    entries.append(entry | known)
                    if file.doc_id and file.copy:
                        copies[file.doc_id] = Path(file.copy)
            if entries:
                Recorder(store, self.describe).record(entries, copies, check)
            opened = [holder_id for holder_id in prefixes if _files_of(results[holder_id])]
            remainders = [remainder_at(prefixes[holder_id]) for holder_id in opened]
            with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
                list(threads.map(store.originals.add_remainder, opened, remainders))
        self._settle(results, check)

    def _unpack(
        self, due: pl.DataFrame, prefixes: Mapping[str, str]
    ) -> Iterator[tuple[str, Result]]:
        """Holders inside one file share its allowance. So each result is checked once more."""
        families = holders.Families(self.store.ledger.read(), prefixes)
        refused: dict[str, Result] = {}

        def allowance_of(holder_id: str) -> Allowance:
            whole = Allowance.of(families.outermost_size(holder_id))
            return whole.less(*families.taken_from_others(holder_id))

        def tasks() -> Iterator[Task]:
            for holder_id, size in due.select("doc_id", "size").rows():
                try:
                    check_depth(families.depth(holder_id))
                except DocumentError as error:
                    refused[holder_id] = Failure(str(error))
                    continue
                seconds = self.seconds * (1 + size // _BYTES_IN_A_TIMEOUT)
                work = _Unpacking(allowance_of(holder_id), prefixes[holder_id])
                yield Task(raw_images.name, (Item(holder_id),), {}, seconds, instead=work)

        for task, result in run_all(self.local_runner(), tasks()):
            holder_id, files = task.items[0].doc_id, _files_of(result)
            size = sum(file.size for file in files if file.copy)
            try:
                if files:
                    allowance_of(holder_id).check(len(files), size)
                    families.note(holder_id, len(files), size)
            except DocumentError as error:
                result = Failure(str(error))
            if isinstance(result, Failure):
                self.store.originals.discard_incoming(prefixes[holder_id])
            yield holder_id, result
        yield from refused.items()

    def _settle(self, results: Mapping[str, Result], check: Callable[[], None]) -> None:
        store = self.store
        with store.lock():
            ledger = store.ledger.read()
            with_forgotten = holders.holders_of_forgotten(ledger) & results.keys()
            for holder_id in holders.with_holders(ledger, with_forgotten):
                store.originals.keep_only_remainder(holder_id)
            taken = ledger.filter(
                pl.col("parent_id").is_in(list(results)), pl.col("problem").is_null()
            )
            counts = dict(taken.group_by("parent_id").len().rows())
            problems = {holder_id: _problem_of(result) for holder_id, result in results.items()}
            check()
            store.ledger.amend(
                {
                    holder_id: {
                        "members": counts.get(holder_id, 0),
                        "members_problem": problem,
                        "opened_with": self.retry_key if problem else SETTLED,
                    }
                    for holder_id, problem in problems.items()
                }
            )


def _files_of(result: Result) -> list[Unpacked]:
    return [] if isinstance(result, Failure) else list(map(Unpacked._make, result.rows()))


def _problem_of(result: Result) -> str | None:
    if isinstance(result, Failure):
        return result.reason
    problems = [file.problem for file in _files_of(result) if file.problem not in (None, EMPTY)]
    if not problems:
        return None
    return f"{len(problems)} of its {len(result)} files cannot be taken out: {problems[0]}"
