"""The stage contract: a stage is a plain function from documents to the rows of one table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from ocr_assets.classes.loading import DocumentClass, built_in_files, load_classes, read_class_files
from ocr_assets.page import Page, Region, Row
from ocr_assets.settings import Settings


class Column(NamedTuple):
    name: str
    dtype: Any
    description: str
    internal: bool = False
    """Kept for later stages, and left out of the table's public view."""


PAGE = Column("page", pl.Int32, "The page, from 1.")
BOX = (
    Column("x0", pl.Float32, "The left edge, as a fraction of the upright page."),
    Column("y0", pl.Float32, "The top edge."),
    Column("x1", pl.Float32, "The right edge."),
    Column("y1", pl.Float32, "The bottom edge."),
)
BOX_FIELDS = {column.name: column.dtype for column in BOX}
KEY = (
    Column("doc_id", pl.String, "The SHA-256 of the file's bytes."),
    Column("upload_date", pl.Date, "The day on which the document first arrived (UTC)."),
)


@dataclass(frozen=True)
class Recipe:
    """All that decides a stage's result, apart from the document."""

    settings: Settings
    class_files: Mapping[str, str] = field(default_factory=dict)
    """The user's YAML, by file name."""
    fitted: Mapping[str, bytes] = field(default_factory=dict)
    """What was fitted on request, by name: `classifier`, `frequent_words`."""

    @classmethod
    def of(cls, settings: Settings) -> "Recipe":
        """Without a store, so with nothing remembered or fitted."""
        return cls(settings, read_class_files(settings.classes) if settings.classes else {})

    @cached_property
    def all_class_files(self) -> dict[str, str]:
        return {**built_in_files(), **self.class_files}

    @cached_property
    def classes(self) -> dict[str, DocumentClass]:
        return load_classes(self.all_class_files)


@dataclass
class Document:
    """One document's rows in a stage's input tables. Each property needs the table it names."""

    doc_id: str
    rows: Mapping[str, Sequence[Row]]
    original: Path | None = None
    """The file itself, for a stage that `reads_original`."""
    corrected_label: str | None = None
    first_page: int = 1

    def index_of(self, page: int) -> int:
        """Its place among the rows of `ocr_text`."""
        return page - self.first_page

    @cached_property
    def pages(self) -> list[Page]:
        """From `ocr_text`."""
        return [Page.from_row(row) for row in self.rows["ocr_text"]]

    @cached_property
    def regions(self) -> list[Region]:
        """From `flattened_regions` and `ocr_text`, in reading order."""
        regions = []
        for row in self.rows["flattened_regions"]:
            page = self.pages[self.index_of(row["page"])]
            words = [page.words[index] for index in row["word_indexes"]]
            regions.append(Region(page, row["region"], row["text"], words, page.box(row)))
        return regions

    @cached_property
    def text(self) -> str:
        """From `flattened_regions`, in reading order."""
        return "\n\n".join(row["text"] for row in self.rows["flattened_regions"])

    @property
    def language(self) -> str:
        """From `language_tags`."""
        return str(self.rows["language_tags"][0]["language"])

    @property
    def label(self) -> str:
        """From `classified_docs`."""
        return str(self.rows["classified_docs"][0]["label"])


Compute = Callable[[Sequence[Document]], Iterable[list[Row]]]
"""Gives each document's rows, in order and without the key columns.

A call with no documents is a hint to load now what would otherwise be loaded when first needed.
"""


def one_by_one(rows_of: Callable[[Document], list[Row]]) -> Compute:
    return lambda documents: map(rows_of, documents)


@dataclass(frozen=True)
class Stage:
    name: str
    description: str
    inputs: tuple[str, ...]
    columns: tuple[Column, ...]
    loader: str
    """`module:function`, from a Recipe to a Compute. Only workers import it, and call it once."""
    version: int = 1
    affected_by: Callable[[Recipe], object] = lambda recipe: None
    """What of the recipe changes the rows. Its `repr` must be the same in every process."""
    remedied_by: Callable[[Recipe], object] = lambda recipe: None
    """What may mend a failure without changing good rows, such as a new password."""
    prepare: Callable[[Recipe], object] = lambda recipe: None
    """Called before work is handed out: fetches models, or raises UsageError."""
    reads_original: bool = False
    """Such a stage is costly, so a new version does not recompute what is done."""
    reads_corrected_label: bool = False
    in_sections: bool = False
    """A long document comes as several, each with some of its pages, so that workers share it."""
    page_cost: Callable[[Row], float] | None = None
    """If set, each row of the one input is a work item, and this is its share of a task."""

    @cached_property
    def schema(self) -> pl.Schema:
        return pl.Schema({column.name: column.dtype for column in (*KEY, *self.columns)})

    @cached_property
    def computed_schema(self) -> pl.Schema:
        """Without `upload_date`, which only a batch knows."""
        return pl.Schema(
            {name: kind for name, kind in self.schema.items() if name != "upload_date"}
        )

    def load(self, recipe: Recipe) -> Compute:
        module, function = self.loader.split(":")
        compute: Compute = getattr(import_module(module), function)(recipe)
        return compute
