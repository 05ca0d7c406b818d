"""One stage's work on one batch: what is missing or stale, and the results as they come in."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast

import polars as pl

from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.engine.staleness import Demands, digest
from ocr_assets.engine.tasks import MAX_SECTION, PAGES_PER_TASK, pack, sections_of
from ocr_assets.model.rows import ImageRow
from ocr_assets.model.stage import Stage
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.batch_file import BatchFile, BatchUpdate, Outcome, decode_outcomes
from ocr_assets.store.ledger import Batch, Member

_USABLE = ("done", "partial")
_FAILURES = ("partial", "failed", "skipped")
_KEPT = " The earlier reading is kept."


@dataclass
class _Due:
    """A document on which the stage has work."""

    fingerprint: str
    earlier: Outcome | None
    items_left: int = 0
    pages_not_failed: int = 0
    problems: dict[int, str] = field(default_factory=dict)
    old_pages: set[int] = field(default_factory=set)
    letters_to_beat: dict[int, float] = field(default_factory=dict)
    """For each stored page, how much text a reading with a problem needs to replace it."""
    sections: dict[int, Result] = field(default_factory=dict)
    """By first page. They are held back until all are there."""


class BatchJob:
    def __init__(self, stage: Stage, batch: Batch, demands: Demands, keys: tuple[str, str]) -> None:
        self.batch = batch
        self._stage = stage
        self._demands = demands
        self._key, self._remedy = keys
        self._members = {member.doc_id: member for member in batch.members}
        self._outcomes: dict[str, Outcome] = {}
        self._due: dict[str, _Due] = {}
        self._unwritten: set[str] = set()
        self._continued: set[str] = set()
        self._rows: list[pl.DataFrame] = []
        self.pages_due = 0
        self.waiting = 0
        """Documents whose inputs are not ready."""

    @property
    def is_finished(self) -> bool:
        return not self._due

    @property
    def has_failures(self) -> bool:
        return any(outcome.state in _FAILURES for outcome in self._outcomes.values())

    def plan(self, contents: Mapping[str, bytes | None]) -> Iterator[Task]:
        """Compare the batch's files, given by table, and return the tasks that update it."""
        stage = self._stage
        stored = {table: decode_outcomes(content) for table, content in contents.items()}
        for member in self.batch.members:
            self._compare(member, stored)
        if not self._due:
            return iter(())

        def rows_in(table: str) -> pl.DataFrame:
            return BatchFile.decode(contents[table], SCHEMAS[table]).rows

        inputs = {table: rows_in(table) for table in stage.inputs}
        if stage.page_cost:
            (pages,) = inputs.values()
            due = self._pages_to_read(pages, rows_in(stage.name)).to_dicts()
            costs = {
                Item(row["doc_id"], row["page"]): stage.page_cost(cast(ImageRow, row))
                for row in due
            }
        else:
            items = self._documents(inputs)
            costs = {item: self._pages_of([item]) / PAGES_PER_TASK for item in items}
        for item in costs:
            self._due[item.doc_id].items_left += 1
        for doc_id in [doc_id for doc_id, each in self._due.items() if not each.items_left]:
            self._outcomes[doc_id] = self._finish(doc_id, None)
            self._unwritten.add(doc_id)
        self.pages_due = self._pages_of(costs)
        seconds = self._demands.config.settings.page_timeout
        return pack(costs, Task(stage.name, (), inputs, seconds, self.batch.number))

    def _documents(self, inputs: Mapping[str, pl.DataFrame]) -> Iterator[Item]:
        """Sections come first. Each fills a task, so none shares one with a short document."""
        # The count of intake will not do: a file may have been locked then, or paged otherwise.
        lengths = Counter(inputs["ocr_text"]["doc_id"] if self._stage.in_sections else ())
        for doc_id in sorted(self._due, key=lambda each: lengths[each] <= MAX_SECTION):
            item = Item(doc_id, None, self._demands.corrected_label(self._stage, doc_id))
            if lengths[doc_id] > MAX_SECTION:
                yield from (item._replace(section=each) for each in sections_of(lengths[doc_id]))
            else:
                yield item

    def _compare(self, member: Member, stored: Mapping[str, Mapping[int, Outcome]]) -> None:
        doc_id, stage = member.doc_id, self._stage
        own = stored[stage.name].get(member.position)
        if own:
            self._outcomes[doc_id] = own
        inputs = [stored[table].get(member.position, Outcome("pending")) for table in stage.inputs]
        if any(each.state not in (*_USABLE, "pending") for each in inputs):
            if own is None or own.state != "blocked":
                self._outcomes[doc_id] = Outcome("blocked")
                self._unwritten.add(doc_id)
            return
        if any(each.state == "pending" for each in inputs):
            self.waiting += 1
            return
        # A new release of a library that reads originals must not set off OCR by itself.
        digests = [] if stage.reads_original else [each.digest for each in inputs]
        fingerprint = digest(self._key, digests, self._demands.corrected_label(stage, doc_id))
        is_settled = own and (
            own.state == "done" or (own.state in _FAILURES and own.remedy == self._remedy)
        )
        if not (own and is_settled and own.fingerprint == fingerprint):
            self._due[doc_id] = _Due(fingerprint, own)

    def _pages_to_read(self, pages: pl.DataFrame, stored: pl.DataFrame) -> pl.DataFrame:
        """Stored pages stay until better ones replace them, unless their document has shrunk."""
        key = ["doc_id", "page"]
        pages = pages.filter(pl.col("doc_id").is_in(list(self._due)))
        for doc_id in pages["doc_id"].to_list():
            self._due[doc_id].pages_not_failed += 1
        others = stored.join(pages, on=key, how="anti")["doc_id"]
        stored = stored.filter(~pl.col("doc_id").is_in(others.implode()))
        letters = pl.when(pl.col("problem").is_null()).then(math.inf)
        good = set()
        for doc_id, page, to_beat in stored.select(
            *key, letters.otherwise(pl.col("text").str.len_chars())
        ).rows():
            due = self._due[doc_id]
            assert due.earlier
            self._continued.add(doc_id)
            due.letters_to_beat[page] = to_beat
            if due.earlier.fingerprint != due.fingerprint or page in due.earlier.old_pages:
                due.old_pages.add(page)
            elif to_beat == math.inf:
                good.add((doc_id, page))
        return pages.filter([each not in good for each in pages.select(key).rows()])

    def record(self, task: Task, result: Result) -> int:
        """Take a result in, and return how many pages it stands for."""
        if section := task.items[0].section:
            self._record_section(task.items[0].doc_id, section, result)
            return len(section)
        failure = result if isinstance(result, Failure) else None
        if self._stage.page_cost:
            self._record_pages(task, result)
        elif not isinstance(result, Failure):
            self._rows.append(result)
        for doc_id, page, *_ in task.items:
            self._unwritten.add(doc_id)
            self._due[doc_id].items_left -= 1
            if not self._due[doc_id].items_left:
                self._outcomes[doc_id] = self._finish(doc_id, None if page else failure)
        return self._pages_of(task.items)

    def _record_section(self, doc_id: str, section: range, result: Result) -> None:
        due = self._due[doc_id]
        due.sections[section.start] = result
        if len(due.sections) == due.items_left:
            results = [due.sections[start] for start in sorted(due.sections)]
            failure = next((each for each in results if isinstance(each, Failure)), None)
            if not failure:
                self._rows += [each for each in results if isinstance(each, pl.DataFrame)]
            self._outcomes[doc_id] = self._finish(doc_id, failure)
            self._unwritten.add(doc_id)

    def _record_pages(self, task: Task, result: Result) -> None:
        """A page that failed still has a row: its earlier one, or else one with the reason."""
        if isinstance(result, Failure):
            row = task.items[0]._asdict() | {"text": "", "problem": result.reason}
            rows = pl.DataFrame([row], self._stage.computed_schema)
        else:
            rows = result
        are_taken = []
        for doc_id, page, text, problem in zip(
            *(rows[name].to_list() for name in ("doc_id", "page", "text", "problem")), strict=True
        ):
            due = self._due[doc_id]
            is_taken = not problem or len(text) >= due.letters_to_beat.get(page, 0)
            are_taken.append(is_taken)
            if problem:
                due.problems[page] = problem if is_taken else problem + _KEPT
            if is_taken:
                due.old_pages.discard(page)
                due.pages_not_failed -= isinstance(result, Failure)
        self._rows.append(rows if all(are_taken) else rows.filter(are_taken))

    def _pages_of(self, items: Iterable[Item]) -> int:
        def pages(item: Item) -> int:
            if item.section:
                return len(item.section)
            return 1 if item.page else self._members[item.doc_id].pages

        return sum(map(pages, items))

    def _finish(self, doc_id: str, failure: Failure | None) -> Outcome:
        due, stage = self._due.pop(doc_id), self._stage
        troubled = Outcome("partial", due.fingerprint, remedy=self._remedy)
        if due.problems:
            return troubled._replace(
                state="partial" if due.pages_not_failed else "failed",
                reason=_summary(due.problems),
                old_pages=sorted(due.old_pages),
            )
        if not failure:
            return Outcome("done", due.fingerprint)
        if stage.reads_original and due.earlier and due.earlier.state in _USABLE:
            self._continued.add(doc_id)
            return troubled._replace(reason=failure.reason + _KEPT)
        where = "" if stage.reads_original else f"In {stage.name}: "
        return troubled._replace(state=failure.state, reason=where + failure.reason)

    def take_update(self) -> BatchUpdate | None:
        """All that came in since the last call."""
        if not self._unwritten:
            return None
        schema = self._stage.schema
        rows = pl.concat([self._stage.computed_schema.to_frame(), *self._rows])
        rows = rows.with_columns(upload_date=self.batch.day).select(schema.names())
        outcomes = {
            self._members[doc_id].position: self._outcome_so_far(doc_id)
            for doc_id in self._unwritten
        }
        is_by_page = self._stage.page_cost is not None
        update = BatchUpdate(self.batch, rows, outcomes, is_by_page, frozenset(self._continued))
        if is_by_page:
            self._continued |= self._unwritten
        self._rows, self._unwritten = [], set()
        return update

    def _outcome_so_far(self, doc_id: str) -> Outcome:
        if due := self._due.get(doc_id):
            return Outcome("pending", due.fingerprint, old_pages=sorted(due.old_pages))
        return self._outcomes[doc_id]


def _summary(problems: Mapping[int, str]) -> str:
    pages_by_problem: dict[str, list[str]] = {}
    for page in sorted(problems):
        pages_by_problem.setdefault(problems[page], []).append(str(page))
    return " ".join(
        f"Page{'s' * (len(pages) > 1)} {', '.join(pages[:10])}{'…' * (len(pages) > 10)}: {problem}"
        for problem, pages in list(pages_by_problem.items())[:5]
    )
