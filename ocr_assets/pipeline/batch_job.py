"""One stage's work on one batch: what is missing or stale, and the results as they come in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import polars as pl

from ocr_assets.pipeline.freshness import Demands, digest
from ocr_assets.pipeline.stages import SCHEMAS
from ocr_assets.pipeline.tasks import PAGES_PER_TASK, pack
from ocr_assets.pipeline.workshop import Failure, Item, Result, Task
from ocr_assets.stage import Stage
from ocr_assets.storage.batch_file import BatchFile, BatchUpdate, Outcome, decode_outcomes
from ocr_assets.storage.ledger import Batch, Member

_USABLE = ("done", "partial")
_FAILURES = ("partial", "failed", "skipped")


class BatchJob:
    def __init__(self, stage: Stage, batch: Batch, demands: Demands, keys: tuple[str, str]) -> None:
        self.batch = batch
        self._stage = stage
        self._demands = demands
        self._key, self._remedy = keys
        self._members = {member.doc_id: member for member in batch.members}
        self._outcomes: dict[str, Outcome] = {}
        self._unwritten: set[str] = set()
        self._continued: set[str] = set()
        self._rows: list[pl.DataFrame] = []
        self._items_left: Counter[str] = Counter()
        self._problems: dict[str, dict[int, str]] = {}
        self._failed_items: Counter[str] = Counter()
        self._page_counts: Counter[str] = Counter()
        self.pages_due = 0
        self.waiting = 0
        """Documents whose inputs are not ready."""

    @property
    def is_finished(self) -> bool:
        return not self._items_left

    @property
    def has_failures(self) -> bool:
        return any(outcome.state in _FAILURES for outcome in self._outcomes.values())

    def plan(self, contents: Mapping[str, bytes | None]) -> Iterator[Task]:
        """Compare the batch's files, given by table, and return the tasks that update it."""
        stored = {table: decode_outcomes(content) for table, content in contents.items()}
        due = [member for member in self.batch.members if self._is_due(member, stored)]
        if not due:
            return iter(())
        tables = [*self._stage.inputs, *([self._stage.name] if self._continued else [])]
        rows = {table: BatchFile.decode(contents[table], SCHEMAS[table]).rows for table in tables}
        own = rows.pop(self._stage.name, None)
        costs = (
            self._page_costs(due, rows, own) if self._stage.page_cost else self._document_costs(due)
        )
        self._items_left.update(item.doc_id for item in costs)
        self.pages_due = self._pages_of(costs)
        seconds = self._demands.recipe.settings.page_timeout
        return pack(costs, Task(self._stage.name, (), rows, seconds, self.batch.number))

    def _is_due(self, member: Member, stored: Mapping[str, Mapping[int, Outcome]]) -> bool:
        doc_id, stage = member.doc_id, self._stage
        own = stored[stage.name].get(member.position)
        if own:
            self._outcomes[doc_id] = own
        inputs = [stored[table].get(member.position, Outcome("pending")) for table in stage.inputs]
        if any(each.state not in (*_USABLE, "pending") for each in inputs):
            if own is None or own.state != "blocked":
                self._outcomes[doc_id] = Outcome("blocked")
                self._unwritten.add(doc_id)
            return False
        if any(each.state == "pending" for each in inputs):
            self.waiting += 1
            return False
        # A new release of a library that reads originals must not set off OCR by itself.
        digests = [] if stage.reads_original else [each.digest for each in inputs]
        fingerprint = digest(self._key, digests, self._demands.corrected_label(stage, doc_id))
        if own and own.fingerprint == fingerprint:
            if own.state == "done" or (own.state in _FAILURES and own.remedy == self._remedy):
                return False
            if stage.page_cost:
                self._continued.add(doc_id)
        self._outcomes[doc_id] = Outcome("pending", fingerprint)
        return True

    def _document_costs(self, due: list[Member]) -> dict[Item, float]:
        labels = {
            each.doc_id: self._demands.corrected_label(self._stage, each.doc_id) for each in due
        }
        return {
            Item(each.doc_id, None, labels[each.doc_id]): each.pages / PAGES_PER_TASK
            for each in due
        }

    def _page_costs(
        self, due: list[Member], inputs: Mapping[str, pl.DataFrame], own: pl.DataFrame | None
    ) -> dict[Item, float]:
        """A document that was begun keeps its good pages."""
        assert self._stage.page_cost
        (pages,) = inputs.values()
        pages = pages.filter(pl.col("doc_id").is_in([member.doc_id for member in due]))
        self._page_counts.update(pages["doc_id"].to_list())
        if own is not None:
            good = own.filter(pl.col("doc_id").is_in(self._continued), pl.col("problem").is_null())
            pages = pages.join(good, on=["doc_id", "page"], how="anti", maintain_order="left")
        return {
            Item(row["doc_id"], row["page"]): self._stage.page_cost(row) for row in pages.to_dicts()
        }

    def record(self, task: Task, result: Result) -> int:
        """Take a result in, and return how many pages it stands for."""
        failure = result if isinstance(result, Failure) else None
        rows = self._failed_rows(task.items[0], result) if isinstance(result, Failure) else result
        self._rows.append(rows)
        if self._stage.page_cost:
            for doc_id, page, problem in (
                rows.select("doc_id", "page", "problem").drop_nulls().rows()
            ):
                self._problems.setdefault(doc_id, {})[page] = problem
        for doc_id, page, _ in task.items:
            self._unwritten.add(doc_id)
            self._items_left[doc_id] -= 1
            self._failed_items[doc_id] += failure is not None
            if not self._items_left[doc_id]:
                del self._items_left[doc_id]
                self._outcomes[doc_id] = self._outcome(doc_id, None if page else failure)
        return self._pages_of(task.items)

    def _pages_of(self, items: Iterable[Item]) -> int:
        return sum(1 if item.page else self._members[item.doc_id].pages for item in items)

    def _failed_rows(self, item: Item, failure: Failure) -> pl.DataFrame:
        """A page that failed still has its row, with the reason."""
        row = {"doc_id": item.doc_id, "page": item.page, "text": "", "problem": failure.reason}
        return pl.DataFrame([row] if item.page else [], self._stage.schema).drop("upload_date")

    def _outcome(self, doc_id: str, failure: Failure | None) -> Outcome:
        outcome = self._outcomes[doc_id]._replace(remedy=self._remedy)
        if failure:
            where = "" if self._stage.reads_original else f"In {self._stage.name}: "
            return outcome._replace(state=failure.state, reason=where + failure.reason)
        problems = self._problems.get(doc_id)
        if not problems:
            return Outcome("done", outcome.fingerprint)
        is_total = self._failed_items[doc_id] == self._page_counts[doc_id]
        return outcome._replace(
            state="failed" if is_total else "partial", reason=_summary(problems)
        )

    def take_update(self) -> BatchUpdate | None:
        """All that came in since the last call."""
        if not self._unwritten:
            return None
        schema = self._stage.schema
        rows = pl.concat([schema.to_frame().drop("upload_date"), *self._rows])
        rows = rows.with_columns(upload_date=self.batch.day).select(schema.names())
        outcomes = {self._members[each].position: self._outcomes[each] for each in self._unwritten}
        is_by_page = self._stage.page_cost is not None
        update = BatchUpdate(self.batch, rows, outcomes, is_by_page, frozenset(self._continued))
        if is_by_page:
            self._continued |= self._unwritten
        self._rows, self._unwritten = [], set()
        return update


def _summary(problems: Mapping[int, str]) -> str:
    pages_by_problem: dict[str, list[str]] = {}
    for page in sorted(problems):
        pages_by_problem.setdefault(problems[page], []).append(str(page))
    return " ".join(
        f"Page{'s' * (len(pages) > 1)} {', '.join(pages[:10])}{'…' * (len(pages) > 10)}: {problem}"
        for problem, pages in list(pages_by_problem.items())[:5]
    )
