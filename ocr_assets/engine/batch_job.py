"""One stage's work on one batch: what is missing or stale, and the results as they come in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import polars as pl

from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.engine.staleness import SKIPPED, Staleness
from ocr_assets.engine.tasks import MAX_SECTION, PAGES_PER_TASK, pack, sections_of
from ocr_assets.store.batch_file import FAILURES, PENDING, USABLE, BatchFile, BatchUpdate, Outcome
from ocr_assets.store.ledger import Batch

KEPT = " The earlier reading is kept."


class BatchJob:
    """For a stage whose work items are documents, or sections of long ones."""

    def __init__(self, batch: Batch, staleness: Staleness, files: Mapping[str, BatchFile]) -> None:
        """`files` are the batch's, for the stage and its inputs."""
        self.batch = batch
        self._stage = stage = staleness.stage
        self._staleness = staleness
        self._stored = files[stage.name]
        self._inputs = {table: files[table].rows for table in stage.inputs}
        self._pages = {member.doc_id: member.pages for member in batch.members}
        self._outcomes = dict(self._stored.outcomes)
        self._due: dict[str, str] = {}
        """The fingerprint of each document on which there is work."""
        self._items_left: Counter[str] = Counter()
        self._held: dict[str, dict[int, Result]] = {}
        """Each document's sections by first page, until all are there."""
        self._unwritten: set[str] = set()
        self._continued: set[str] = set()
        self._rows: list[pl.DataFrame] = []
        self.pages_due = 0
        self.waiting = 0
        """Documents whose inputs are not ready."""
        for doc_id in self._pages:
            inputs = [files[table].outcomes.get(doc_id, PENDING) for table in stage.inputs]
            self._compare(doc_id, inputs)

    @property
    def is_finished(self) -> bool:
        return not self._due

    @property
    def has_failures(self) -> bool:
        return any(outcome.state in FAILURES for outcome in self._outcomes.values())

    def _compare(self, doc_id: str, inputs: list[Outcome]) -> None:
        own, states = self._outcomes.get(doc_id, PENDING), {outcome.state for outcome in inputs}
        if states - {*USABLE, "pending"}:
            if own.state != "blocked":
                self._settle(doc_id, Outcome("blocked"))
        elif "pending" in states:
            self.waiting += 1
        else:
            fingerprint = self._staleness.fingerprint(doc_id, inputs)
            if self._staleness.is_current(own, fingerprint):
                return
            if not self._staleness.is_skipped:
                self._due[doc_id] = fingerprint
            elif own != SKIPPED:
                self._settle(doc_id, SKIPPED)

    def plan(self, seconds: float) -> Iterator[Task]:
        """The tasks that bring the batch up to date, with so much time for each page."""
        costs = self._costs() if self._due else {}
        self._items_left.update(item.doc_id for item in costs)
        for doc_id in self._due.keys() - self._items_left.keys():
            self._settle(doc_id, self._outcome(doc_id, None))
        self.pages_due = self._pages_of(costs)
        return pack(costs, Task(self._stage.name, (), self._inputs, seconds, self.batch.number))

    def _costs(self) -> dict[Item, float]:
        """Sections come first. Each fills a task, so none shares one with a short document."""
        stage, items = self._stage, list[Item]()
        # The count of intake will not do: a file may have been locked then, or paged otherwise.
        lengths = Counter(self._inputs[stage.inputs[0]]["doc_id"] if stage.in_sections else ())
        for doc_id in sorted(self._due, key=lambda doc_id: lengths[doc_id] <= MAX_SECTION):
            corrections = self._staleness.corrections.get(doc_id)
            is_long = lengths[doc_id] > MAX_SECTION
            sections = sections_of(lengths[doc_id]) if is_long else [None]
            items += [Item(doc_id, None, corrections, section) for section in sections]
        return {item: self._pages_of([item]) / PAGES_PER_TASK for item in items}

    def _pages_of(self, items: Iterable[Item]) -> int:
        return sum(
            len(item.section or ()) or (1 if item.page else self._pages[item.doc_id])
            for item in items
        )

    def record(self, task: Task, result: Result) -> int:
        """Take a result in, and return how many pages it stands for."""
        failure = self._keep(task, result)
        for doc_id, *_ in task.items:
            self._items_left[doc_id] -= 1
            if not self._items_left[doc_id]:
                self._settle(doc_id, self._outcome(doc_id, failure))
        return self._pages_of(task.items)

    def _keep(self, task: Task, result: Result) -> Failure | None:
        """Hold on to the rows, and return what fails their document."""
        doc_id, section, results = task.items[0].doc_id, task.items[0].section, [result]
        if section:
            self._held.setdefault(doc_id, {})[section.start] = result
            if self._items_left[doc_id] > 1:
                return None
            results = [result for _, result in sorted(self._held.pop(doc_id).items())]
        frames = [result for result in results if isinstance(result, pl.DataFrame)]
        self._rows += frames if len(frames) == len(results) else []
        return next((result for result in results if isinstance(result, Failure)), None)

    def _outcome(self, doc_id: str, failure: Failure | None) -> Outcome:
        stage, fingerprint = self._stage, self._due[doc_id]
        if not failure:
            return Outcome("done", fingerprint)
        state, reason = failure.state, failure.reason
        if not stage.reads_original:
            reason = f"In {stage.name}: {reason}"
        elif self._outcomes.get(doc_id, PENDING).state in USABLE:
            self._continued.add(doc_id)
            state, reason = "partial", reason + KEPT
        return Outcome(state, fingerprint, reason=reason, retry_key=self._staleness.retry_key)

    def _settle(self, doc_id: str, outcome: Outcome) -> None:
        self._due.pop(doc_id, None)
        self._outcomes[doc_id] = outcome
        self._unwritten.add(doc_id)

    def take_update(self) -> BatchUpdate | None:
        """All that came in since the last call."""
        if not self._unwritten:
            return None
        rows = pl.concat([self._stage.computed_schema.to_frame(), *self._rows])
        rows = rows.with_columns(upload_date=self.batch.day).select(self._stage.schema.names())
        outcomes = {doc_id: self._outcomes[doc_id] for doc_id in self._unwritten}
        is_by_page = self._stage.by_page is not None
        update = BatchUpdate(self.batch, rows, outcomes, is_by_page, frozenset(self._continued))
        if is_by_page:
            self._continued |= self._unwritten
        self._rows, self._unwritten = [], set()
        return update
