"""What runs inside a worker: one task, from input rows to output rows."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import polars as pl

from ocr_assets.errors import DocumentError, OcrAssetsError, StorageError, is_the_machines_fault
from ocr_assets.model.columns import EDGES
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document, Inputs
from ocr_assets.model.rows import Row, WordRow
from ocr_assets.model.stage import Compute, Stage
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.batch_file import State
from ocr_assets.store.originals import Originals

_BLOCK = 2000  # In rows.


class Item(NamedTuple):
    """A document, one of its pages, or a section of them."""

    doc_id: str
    page: int | None = None
    corrections: str | None = None
    section: range | None = None


@dataclass(frozen=True)
class Task:
    stage: str
    items: tuple[Item, ...]
    inputs: dict[str, pl.DataFrame]
    """The rows of these items in each input table."""
    seconds: float
    """How long it may take."""
    batch: int = 0
    is_second_try: bool = False
    instead: Callable[[Path, Settings], pl.DataFrame] | None = None
    """Other work than the stage's, on the original of the one item."""


@dataclass(frozen=True)
class Failure:
    reason: str
    state: State = "failed"
    may_pass: bool = False
    """The worker died, which need not be this task's fault."""


Result = pl.DataFrame | Failure
"""The stage's rows without `upload_date`, or why there are none."""


class _LazyRows(Sequence[Row]):
    """Some rows of `ocr_text`. Pages become Python objects, at 1 kB a word, only while in use."""

    def __init__(self, frame: pl.DataFrame, indexes: Sequence[int]) -> None:
        self._frame, self._indexes = frame.drop("words"), indexes
        self._words = frame["words"]
        self._last: tuple[int, Row] | None = None

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        if self._last is None or self._last[0] != index:
            at = self._indexes[index]
            words = _word_rows(self._words[at])
            self._last = index, self._frame.row(at, named=True) | {"words": words}
        return self._last[1]


class _RowsInBlocks(Sequence[Row]):
    """A long text has so many entities that only some may be Python objects at a time."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self._count = len(frame)
        self._block = lru_cache(maxsize=2)(lambda at: frame.slice(at * _BLOCK, _BLOCK).to_dicts())

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        at, offset = divmod(range(self._count)[index], _BLOCK)
        return self._block(at)[offset]


def _word_rows(words: pl.Series | None) -> list[WordRow] | None:
    """Polars gives columns ten times as fast as it gives dicts."""
    if words is None:
        return None
    columns = (
        words.struct.field(name).to_list() for name in ("line", "text", "confidence", *EDGES)
    )
    return [
        {
            "line": line,
            "text": text,
            "confidence": confidence,
            "x0": x0,
            "y0": y0,
            "x1": x1,
            "y1": y1,
        }
        for line, text, confidence, x0, y0, x1, y1 in zip(*columns, strict=True)
    ]


@dataclass
class TaskExecutor:
    config: PipelineConfig
    originals: Originals
    _loaded: dict[str, Compute[Row]] = field(default_factory=dict)

    def execute(self, task: Task) -> Result:
        """A document's fault is returned; OcrAssetsError, a fault of the whole run, is raised."""
        compute = self._compute(task.stage)
        try:
            if task.instead:
                return task.instead(self.originals.path(task.items[0].doc_id), self.config.settings)
            documents = self._documents(task)
            results = zip(documents, compute(documents), strict=True)
            rows = [
                row | {"doc_id": document.doc_id} for document, found in results for row in found
            ]
            return pl.DataFrame(rows, STAGES[task.stage].computed_schema)
        except (OcrAssetsError, ImportError):
            raise
        except DocumentError as error:
            return Failure(str(error), error.state)
        except MemoryError:
            return Failure("It needs more memory than there is.", may_pass=True)
        except Exception as error:
            if is_the_machines_fault(error):
                raise StorageError(f"A worker cannot go on: {error}") from None
            return Failure(f"{type(error).__name__}: {error}"[:500])

    def _compute(self, stage: str) -> Compute[Row]:
        if stage not in self._loaded:
            if not STAGES[stage].reads_original:  # OCR is over, and its models are the largest.
                self._loaded = {
                    name: compute
                    for name, compute in self._loaded.items()
                    if not STAGES[name].reads_original
                }
            self._loaded[stage] = STAGES[stage].load(self.config)
        return self._loaded[stage]

    def _documents(self, task: Task) -> list[Document]:
        stage = STAGES[task.stage]
        tables = {name: _grouped(name, frame, stage) for name, frame in task.inputs.items()}
        documents = [
            Document(
                item.doc_id,
                cast(Inputs, {name: groups.get(item[:2], []) for name, groups in tables.items()}),
                corrections=item.corrections,
                first_page=item.section.start if item.section else 1,
            )
            for item in task.items
        ]
        if stage.reads_original:
            for document in documents:
                document.original = self.originals.path(document.doc_id)
        return documents


def _grouped(table: str, frame: pl.DataFrame, stage: Stage) -> Mapping[Any, Sequence[Row]]:
    """A table's rows by the `doc_id` and `page` of their items."""
    pages = frame["page"].to_list() if stage.by_page else [None] * len(frame)
    groups = defaultdict(list)
    for index, key in enumerate(zip(frame["doc_id"].to_list(), pages, strict=True)):
        groups[key].append(index)
    if STAGES[table].by_page:
        return {key: _LazyRows(frame, indexes) for key, indexes in groups.items()}
    if table == "entities" and len(frame) > 10 * _BLOCK:
        return {key: _RowsInBlocks(frame[indexes]) for key, indexes in groups.items()}
    rows = frame.to_dicts()
    return {key: [rows[index] for index in indexes] for key, indexes in groups.items()}
