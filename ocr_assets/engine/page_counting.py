"""Count new documents' pages, by which batches are sized."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import polars as pl

from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.engine.tasks import PAGES_PER_TASK, pack, run_all
from ocr_assets.stages.reading.stages import raw_images

_MAX_PAGES_KEPT = 10  # A longer document is opened again, which is little beside reading it.


class PageCounter(Runner):
    """Counting does the work of `raw_images`. As that stage's runner, it gives the results."""

    def __init__(self, runner: Runner, seconds: float) -> None:
        self._runner = runner
        self._everything = Task(raw_images.name, (), {}, seconds)
        self._kept: dict[str, Any] = {}
        """Each document's rows as tuples, or its Failure."""

    def count(self, doc_ids: Sequence[str]) -> Counter[str]:
        """Workers open the files, as a bad one may hang its reader."""
        costs = {Item(doc_id): 1 / PAGES_PER_TASK for doc_id in doc_ids}
        counts: Counter[str] = Counter()
        for task, result in run_all(self._runner, pack(costs, self._everything)):
            if isinstance(result, Failure):
                self._kept[task.items[0].doc_id] = result
                continue
            for doc_id, rows in result.rows_by_key("doc_id", include_key=True).items():
                counts[doc_id] = len(rows)
                if len(rows) <= _MAX_PAGES_KEPT:
                    self._kept[doc_id] = rows
        return counts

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
