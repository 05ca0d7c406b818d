"""Count new documents' pages, by which batches are sized, and see which may hold files."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import polars as pl

from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.engine.tasks import PAGES_PER_TASK, pack, run_all
from ocr_assets.stages.reading.holders.kinds import NO_PAGES
from ocr_assets.stages.reading.stages import raw_images

_MAX_PAGES_KEPT = 10  # A longer document is opened again, which is little beside reading it.


class Survey(NamedTuple):
    pages: int = 0
    format: str | None = None
    may_hold_files: bool = False
    has_failed: bool = False


class PageCounter(Runner):
    """Counting does the work of `raw_images`. As that stage's runner, it gives the results."""

    def __init__(self, runner: Runner, seconds: float) -> None:
        self._runner = runner
        self._everything = Task(raw_images.name, (), {}, seconds)
        self._kept: dict[str, Any] = {}
        """Each document's rows as tuples, or its Failure."""

    def survey(self, doc_ids: Sequence[str]) -> dict[str, Survey]:
        """Workers open the files, as a bad one may hang its reader."""
        costs = {Item(doc_id): 1 / PAGES_PER_TASK for doc_id in doc_ids}
        surveys = dict.fromkeys(doc_ids, Survey())
        for task, result in run_all(self._runner, pack(costs, self._everything)):
            if isinstance(result, Failure):
                doc_id = task.items[0].doc_id
                self._kept[doc_id] = result
                surveys[doc_id] = Survey(
                    0, None, result.reason == NO_PAGES, result.state == "failed"
                )
                continue
            facts = result.select("doc_id", "format", "may_hold_files").rows_by_key("doc_id")
            for doc_id, rows in result.rows_by_key("doc_id", include_key=True).items():
                surveys[doc_id] = Survey(len(rows), *facts[doc_id][0])
                if len(rows) <= _MAX_PAGES_KEPT:
                    self._kept[doc_id] = rows
        return surveys

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        coming, others = iter(tasks), []
        while self._kept and (task := next(coming, None)):
            if (result := self._take(task)) is None:
                others.append(task)
            else:
                yield task, result
        yield from self._runner.map(chain(others, coming))

    def _take(self, task: Task) -> Result | None:
        kept = [self._kept.get(item.doc_id) for item in task.items]
        failure = next((result for result in kept if isinstance(result, Failure)), None)
        if failure and len(kept) > 1:
            return failure  # Its items come again, one by one.
        for item in task.items:
            self._kept.pop(item.doc_id, None)
        if failure or None in kept:
            return failure
        return pl.DataFrame(
            [row for rows in kept for row in rows or ()], raw_images.computed_schema, orient="row"
        )
