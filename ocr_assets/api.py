"""Read one file in this process, without Dagster and without a store."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import file_digest
from os import PathLike
from pathlib import Path
from threading import Lock
from typing import Any, cast

import polars as pl

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.classes.tables import LINE_ITEMS
from ocr_assets.engine.garbage import collecting_seldom
from ocr_assets.engine.remembered_settings import SettingsChange
from ocr_assets.errors import DocumentError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document, Inputs
from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import Extent, parts_of
from ocr_assets.model.rows import Row
from ocr_assets.model.stage import Compute
from ocr_assets.settings import expanded, load_settings
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.stages.layout.markdown.writing import markdown_of
from ocr_assets.stages.reading.holders.kinds import ARCHIVES, kind_of_file
from ocr_assets.stages.reading.holders.members import Allowance, check_depth
from ocr_assets.stages.reading.holders.unpacking import Unpacked, unpack
from ocr_assets.stages.registry import STAGES, skipped
from ocr_assets.store.catalogue import views_of_file
from ocr_assets.store.scratch import ScratchFolder
from ocr_assets.store.store import Store

# PDFium allows one thread in a process, and the networks and spaCy keep state between calls.
_one_at_a_time = Lock()
_loaded: list[tuple[PipelineConfig, dict[str, Compute[Row]]]] = []


@dataclass(frozen=True)
class Part:
    """One of the documents in a file."""

    label: str
    first_page: int
    last_page: int
    box: Box
    """As fractions of the page. It is the whole page unless several bills share one."""
    needs_review: bool
    """Whether it is doubtful where the part starts or ends."""
    fields: dict[str, str]
    text: str = field(repr=False)


@dataclass(frozen=True)
class Result:
    """What the pipeline makes of one file."""

    text: str
    """In reading order."""
    language: str
    label: str
    fields: dict[str, str]
    """Each value as text in its normal form, such as `1234.50` or `2024-03-01`. Of a file with
    several parts, these are the first part's."""
    tables: Mapping[str, pl.DataFrame]
    """Every stage's rows, `words` and its class's repeating tables, by table name and without
    `doc_id` and `upload_date`."""
    parts: list[Part]
    """The documents in the file. Most files have one."""
    markdown: str
    """As `ocr-assets export --format markdown` writes it."""
    members: Mapping[str, "Result | DocumentError"] = field(default_factory=dict)
    """The files inside a mail, an archive or a PDF, by name; or why one cannot be read."""
    members_problem: str | None = None
    """Why the files inside a mail or a PDF were not taken out."""

    def __repr__(self) -> str:
        return f"Result(label={self.label!r}, language={self.language!r}, fields={self.fields!r})"


class _Tables(Mapping[str, pl.DataFrame]):
    """The views are made when first asked for, as DuckDB takes longer than a PDF's page."""

    def __init__(
        self, frames: Mapping[str, pl.DataFrame], classes: Mapping[str, DocumentClass]
    ) -> None:
        self._frames, self._classes = frames, classes

    @cached_property
    def _views(self) -> dict[str, pl.DataFrame]:
        return views_of_file(self._classes, self._frames, STAGES["flattened_regions"])

    def __getitem__(self, name: str) -> pl.DataFrame:
        is_overlaid = name in ("flattened_regions", LINE_ITEMS) and name in self._views
        if is_overlaid or name not in STAGES:
            return self._views[name]
        return self._frames[name].select(STAGES[name].public_columns)

    def __iter__(self) -> Iterator[str]:
        return iter({**self._frames, **self._views})

    def __len__(self) -> int:
        return len({**self._frames, **self._views})


def read(path: str | PathLike[str], **settings: Any) -> Result:
    """Run every stage on a file. Keyword arguments are settings.

    With `store`, that store's classes, trained models and settings apply; nothing is written to it.
    Raises OSError for a file that cannot be opened, DocumentError for one that cannot be read, and
    UsageError for a wrong setting. The models stay loaded while the settings stay the same.
    Calls from several threads take turns.
    """
    original = expanded(path)
    with original.open("rb") as file:
        doc_id = file_digest(file, "sha256").hexdigest()
    with _one_at_a_time, collecting_seldom():
        config = _config(settings)
        # The one that is loaded has parsed its classes already.
        config = next((known for known, _ in _loaded if known == config), config)
        family = _Family(config, Allowance.of(original.stat().st_size))
        return family.read(original, doc_id, 0)


@dataclass
class _Family:
    """A file and those inside it, which share its limits and are each read once."""

    config: PipelineConfig
    allowance: Allowance
    known: dict[str, Result | DocumentError] = field(default_factory=dict)

    def read(self, original: Path, doc_id: str, depth: int) -> Result:
        is_archive = kind_of_file(original) in ARCHIVES
        computes = {} if is_archive else _computes(self.config)
        result, may_hold_files = _read(original, doc_id, self.config, computes)
        if not (is_archive or may_hold_files):
            return result
        with ScratchFolder() as folder:
            try:
                check_depth(depth)
                passwords = self.config.settings.passwords
                files = unpack(original, passwords, self.allowance, str(folder / "member"))
            except DocumentError as error:
                if is_archive:
                    raise
                return replace(result, members_problem=str(error))
            self.allowance = self.allowance.less(len(files), sum(file.size for file in files))
            return replace(result, members={file.name: self._member(file, depth) for file in files})

    def _member(self, file: Unpacked, holder_depth: int) -> Result | DocumentError:
        if not (file.doc_id and file.copy):
            return DocumentError(file.problem)
        if file.doc_id not in self.known:
            try:
                self.known[file.doc_id] = self.read(Path(file.copy), file.doc_id, holder_depth + 1)
            except DocumentError as error:
                self.known[file.doc_id] = error
        return self.known[file.doc_id]


def _read(
    original: Path, doc_id: str, config: PipelineConfig, computes: Mapping[str, Compute[Row]]
) -> tuple[Result, bool]:
    """With whether it may hold files."""
    frames: dict[str, pl.DataFrame] = {}
    rows: dict[str, list[Row]] = {}
    document = Document(doc_id, cast(Inputs, rows), original)
    for name, stage in STAGES.items():
        (found,) = computes[name]([document]) if name in computes else [[]]
        # Through the schema, so that later stages see the very numbers that a store would give.
        frames[name] = frame = pl.DataFrame(found, stage.schema)
        rows[name] = frame.to_dicts()
    tables = _Tables(frames, config.classes)
    parts = [_part(part) for part in parts_of(document)] if rows["parts"] else []
    language = document.language if rows["language_tags"] else "und"
    label = document.label if rows["classified_docs"] else UNKNOWN
    fields = parts[0].fields if parts else {}
    pages = tables["ocr_text"]["page"].to_list()
    markdown = markdown_of(document.rows, pages) if pages else ""
    result = Result(document.text, language, label, fields, tables, parts, markdown)
    return result, any(row["may_hold_files"] for row in rows["raw_images"])


def _part(document: Document) -> Part:
    (row,) = document.rows["parts"]
    fields = {found["name"]: found["value"] for found in document.rows["fields"]}
    return Part(row["label"], *Extent.of(row), row["needs_review"], fields, document.text)


def _config(named: Mapping[str, Any]) -> PipelineConfig:
    settings = load_settings(**named)
    if not named.get("store"):
        return PipelineConfig.of(settings)
    store = Store.at(settings)
    store.require()
    return SettingsChange(settings).config(store)


def _computes(config: PipelineConfig) -> dict[str, Compute[Row]]:
    if not _loaded or _loaded[0][0] != config:
        off = skipped(config.settings)
        stages = [stage for stage in STAGES.values() if stage.name not in off]
        for stage in stages:
            stage.prepare(config)
        _loaded[:] = [(config, {stage.name: stage.load(config) for stage in stages})]
    return _loaded[0][1]
