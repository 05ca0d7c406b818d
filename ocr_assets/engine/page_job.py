"""A batch's work for a stage that goes page by page, and never trades a page for a worse one."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

import polars as pl

from ocr_assets.engine.batch_job import KEPT, BatchJob
from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.model.rows import ImageRow
from ocr_assets.model.stage import ByPage
from ocr_assets.store.batch_file import PENDING, Outcome

_KEY = ["doc_id", "page"]


@dataclass
class _Pages:
    """How far one document has come."""

    not_failed: int = 0
    problems: dict[int, str] = field(default_factory=dict)
    old: set[int] = field(default_factory=set)
    worth_to_beat: dict[int, float] = field(default_factory=dict)
    """For each stored page, what a new row with a problem needs to replace it."""


class PageJob(BatchJob):
    @property
    def _by_page(self) -> ByPage:
        assert self._stage.by_page
        return self._stage.by_page

    def _costs(self) -> dict[Item, float]:
        """Stored pages stay until better ones replace them, unless their document has shrunk."""
        self._documents: dict[str, _Pages] = defaultdict(_Pages)
        (pages,) = self._inputs.values()
        pages = pages.filter(pl.col("doc_id").is_in(list(self._due)))
        for doc_id in pages["doc_id"].to_list():
            self._documents[doc_id].not_failed += 1
        others = self._stored.rows.join(pages, on=_KEY, how="anti")["doc_id"]
        stored = self._stored.rows.filter(~pl.col("doc_id").is_in(others.implode()))
        good = set()
        for doc_id, page, problem, worth in self._judged(stored):
            document, earlier = self._documents[doc_id], self._outcomes.get(doc_id, PENDING)
            self._continued.add(doc_id)
            document.worth_to_beat[page] = worth if problem else math.inf
            if earlier.fingerprint != self._due[doc_id] or page in earlier.old_pages:
                document.old.add(page)
            elif not problem:
                good.add((doc_id, page))
        return {
            Item(row["doc_id"], row["page"]): self._by_page.cost(cast(ImageRow, row))
            for row in pages.to_dicts()
            if (row["doc_id"], row["page"]) not in good
        }

    def _judged(self, rows: pl.DataFrame) -> list[tuple[str, int, str | None, float]]:
        return rows.select(*_KEY, self._by_page.problem, self._by_page.worth).rows()

    def _keep(self, task: Task, result: Result) -> None:
        """A page that failed still has a row: its earlier one, or else one with the reason."""
        if isinstance(result, Failure):
            row = task.items[0]._asdict() | self._by_page.failed_row(result.reason)
            rows = pl.DataFrame([row], self._stage.computed_schema)
        else:
            rows = result
        are_taken = []
        for doc_id, page, problem, worth in self._judged(rows):
            document = self._documents[doc_id]
            is_taken = not problem or worth >= document.worth_to_beat.get(page, 0)
            are_taken.append(is_taken)
            if problem:
                document.problems[page] = problem if is_taken else problem + KEPT
            if is_taken:
                document.old.discard(page)
                document.not_failed -= isinstance(result, Failure)
        self._rows.append(rows if all(are_taken) else rows.filter(are_taken))
        for doc_id in {item.doc_id for item in task.items}:
            old_pages = sorted(self._documents[doc_id].old)
            self._outcomes[doc_id] = Outcome("pending", self._due[doc_id], old_pages=old_pages)
            self._unwritten.add(doc_id)

    def _outcome(self, doc_id: str, failure: Failure | None) -> Outcome:
        document = self._documents.pop(doc_id, _Pages())
        if not document.problems:
            return Outcome("done", self._due[doc_id])
        return Outcome(
            "partial" if document.not_failed else "failed",
            self._due[doc_id],
            reason=_summary(document.problems),
            retry_key=self._staleness.retry_key,
            old_pages=sorted(document.old),
        )


def _summary(problems: Mapping[int, str]) -> str:
    pages_by_problem: dict[str, list[str]] = {}
    for page in sorted(problems):
        pages_by_problem.setdefault(problems[page], []).append(str(page))
    return " ".join(
        f"Page{'s' * (len(pages) > 1)} {', '.join(pages[:10])}{'…' * (len(pages) > 10)}: {problem}"
        for problem, pages in list(pages_by_problem.items())[:5]
    )
