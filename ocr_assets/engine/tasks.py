"""Pack work into tasks, and try a failed one again until the fault lies with a single item."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

import polars as pl

from ocr_assets.engine.executor import Failure, Item, Result, Task
from ocr_assets.engine.runners.runner import Runner

PAGES_PER_TASK = 24
"""For the stages that work on whole documents, which need milliseconds a page."""
MAX_SECTION = 100


def sections_of(pages: int) -> list[range]:
    """Of about equal length."""
    count = math.ceil(pages / MAX_SECTION)
    starts = [1 + pages * index // count for index in range(count + 1)]
    return [range(start, stop) for start, stop in pairwise(starts)]


def pack(costs: Mapping[Item, float], everything: Task) -> Iterator[Task]:
    """Split a task into ones that cost about 1. A costlier item gets more time."""
    items: list[Item] = []
    total = 0.0
    for index, (item, cost) in enumerate(costs.items(), 1):
        items.append(item)
        total += cost
        if total > 0.999 or index == len(costs):
            yield replace(_part(everything, items), seconds=everything.seconds * max(1, int(total)))
            items, total = [], 0.0


def _part(task: Task, items: list[Item]) -> Task:
    pages: dict[str, list[int | None]] = {}
    for item in items:
        pages.setdefault(item.doc_id, []).append(item.page)
    wanted = pl.col("doc_id").is_in(list(pages))
    if items[0].page is not None:
        wanted = pl.any_horizontal(
            (pl.col("doc_id") == doc_id) & pl.col("page").is_in(numbers)
            for doc_id, numbers in pages.items()
        )
    inputs = {name: frame.filter(wanted) for name, frame in task.inputs.items()}
    if section := items[0].section:
        is_within = pl.col("page").is_between(section[0], section[-1])
        inputs |= {name: rows.filter(is_within) for name, rows in inputs.items() if "page" in rows}
    return replace(task, items=tuple(items), inputs=inputs)


def run_all(runner: Runner, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
    """Every item comes back once, and a Failure always with a task of one item."""
    again: list[Task] = []
    for task, result in runner.map(tasks):
        if not isinstance(result, Failure):
            yield task, result
        elif len(task.items) > 1:
            again.extend(_part(task, [item]) for item in task.items)
        elif result.may_pass and not task.is_second_try:
            again.append(replace(task, is_second_try=True))
        else:
            yield task, result
    if again:
        yield from run_all(runner, again)
