"""The stage contract: a stage is a plain function from documents to the rows of one table."""

import hashlib
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack, get_args

import polars as pl

from ocr_assets.model.columns import KEY, PART, Column, columns_of
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import ImageRow, Row

_WORD_LISTS = Path(__file__).parents[1] / "text"
_DATA_SUFFIXES = (".bin", ".json", ".npz", ".txt", ".xml", ".yaml")

RowType = TypeVar("RowType")
Compute = Callable[[Sequence[Document]], Iterable[list[RowType]]]
"""Gives each document's rows, in order and without the key columns.

A call with no documents is a hint to load now what would otherwise be loaded when first needed.
"""
Load = Callable[[PipelineConfig], Compute[Any]]
OfConfig = Callable[[PipelineConfig], object]
OfCorrections = Callable[[pl.DataFrame], Mapping[str, str]]


def one_by_one(rows_of: Callable[[Document], list[RowType]]) -> Compute[RowType]:
    return lambda documents: map(rows_of, documents)


class ByPage(NamedTuple):
    """For a stage that makes one row of each row of its one input, and may fail on some."""

    cost: Callable[[ImageRow], float]
    """A page's share of a task."""
    failed_row: Callable[[str], Row]
    """The row of a page that failed for this reason."""
    problem: pl.Expr
    """Why a row is not all there; null if it is."""
    worth: pl.Expr
    """Of two rows with problems, the one that is worth more is kept."""


@dataclass(frozen=True)
class Stage:
    load: Load
    """Only workers call it, and once, so it is the place for imports that are slow."""
    inputs: tuple[str, ...] = ()
    version: int = 1
    affected_by: OfConfig = lambda config: None
    """What of the config changes the rows. Its `repr` must be the same in every process."""
    retried_on: OfConfig = lambda config: None
    """What may mend a failure without changing good rows, such as a new password."""
    prepare: OfConfig = lambda config: None
    """Called before work is handed out: fetches models, or raises UsageError."""
    reads_original: bool = False
    """Such a stage is costly, so a new version does not recompute what is done."""
    corrections: OfCorrections | None = None
    """Picks from the store's corrections a text for each document that they affect."""
    takes_lessons: bool = False
    """In place of such a text, a document gets the lessons of corrected ones like it."""
    in_sections: bool = False
    """A long document comes as several, each with some of its pages, so that workers share it.
    The first input must have one row a page."""
    by_page: ByPage | None = None

    @property
    def name(self) -> str:
        return self.load.__name__

    @property
    def description(self) -> str:
        """What one row is."""
        return self.load.__doc__ or ""

    @cached_property
    def columns(self) -> list[Column]:
        """Those of the row type in `load`'s return annotation, after `part` if it reads parts."""
        _, results = get_args(self.load.__annotations__["return"])
        (rows,) = get_args(results)
        return [PART] * ("parts" in self.inputs) + columns_of(*get_args(rows))

    @property
    def public_columns(self) -> list[str]:
        return [column.name for column in self.columns if not column.internal]

    @cached_property
    def schema(self) -> pl.Schema:
        return pl.Schema({column.name: column.dtype for column in (*KEY, *self.columns)})

    @cached_property
    def computed_schema(self) -> pl.Schema:
        """Without `upload_date`, which only a batch knows."""
        return pl.Schema(
            {name: kind for name, kind in self.schema.items() if name != "upload_date"}
        )

    @property
    def code_version(self) -> str:
        """The version, and a digest of the weights and word lists that it may use: those in its
        package, and those in `ocr` or in `text`."""
        own = Path(inspect.getfile(self.load)).parent
        shared = own.with_name("ocr") if self.reads_original else _WORD_LISTS
        return f"{self.version}-{_data_digest(own, shared)}"


@cache
def _data_digest(*folders: Path) -> str:
    digest = hashlib.blake2b(digest_size=4)
    for path in (path for folder in folders for path in sorted(folder.rglob("[!.]*.*"))):
        if path.suffix in _DATA_SUFFIXES:
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


class _Options(TypedDict, total=False):
    inputs: tuple[str, ...]
    version: int
    affected_by: OfConfig
    retried_on: OfConfig
    prepare: OfConfig
    reads_original: bool
    corrections: OfCorrections
    takes_lessons: bool
    in_sections: bool
    by_page: ByPage


def stage(**options: Unpack[_Options]) -> Callable[[Load], Stage]:
    """Declare a stage. The function gives it its name, its description and its row type."""
    return lambda load: Stage(load, **options)
