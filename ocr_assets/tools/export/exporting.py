"""Choose documents, and write them batch by batch."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import DocumentError, UsageError
from ocr_assets.store.batch_file import USABLE, Outcome
from ocr_assets.store.forgetting import find_document
from ocr_assets.store.ledger import Days
from ocr_assets.store.row_views import table_columns
from ocr_assets.tools.corrected import FIELDS, TABLE_ROWS
from ocr_assets.tools.export import azure, markdown, pdf, plain, textract
from ocr_assets.tools.export.document import LAYOUT_TABLES, OUT_OF_DATE, Outputs, StoredDocument
from ocr_assets.tools.export.folder import Folder
from ocr_assets.tools.export.names import output_names
from ocr_assets.tools.export.parts import chosen_parts


class Writer(NamedTuple):
    write: Callable[[StoredDocument], Outputs]
    tables: tuple[str, ...]
    """What it reads besides `ocr_text`."""
    corrected: tuple[str, ...] = ()
    """What it reads with the corrections laid over it."""


WRITERS = {
    "textract": Writer(textract.write, LAYOUT_TABLES, ("fields",)),
    "azure": Writer(azure.write, ("flattened_regions", "language_tags")),
    "flat": Writer(azure.write_flat, ("flattened_regions", "language_tags")),
    "text": Writer(plain.write_text, ("flattened_regions",)),
    "lines": Writer(plain.write_lines, ()),
    "markdown": Writer(markdown.write, LAYOUT_TABLES),
    "csv": Writer(plain.write_csv, ("table_cells", "form_pairs"), ("fields", "rows")),
    "png": Writer(plain.write_png, ()),
    "pdf": Writer(pdf.write, ("flattened_regions",)),
}

_UNREAD = """
select count(*) from stored.status semi join chosen using (doc_id)
where status in ('failed', 'skipped')
"""


@dataclass
class Summary:
    documents: int = 0
    files: int = 0
    unread: int = 0
    """Files that the store has as `failed` or `skipped`."""
    problems: list[tuple[str, str]] = field(default_factory=list)
    """A document's path, and why it was not exported or not in full."""


def choose(
    pipeline: Pipeline,
    days: Days,
    labels: Collection[str] = (),
    names: Collection[str] = (),
    *,
    by_part: bool = False,
) -> pl.DataFrame:
    """The reader's documents that meet all three conditions.

    With `by_part`, one part of a class is enough, and the column `parts` lists those to export.
    """
    doc_ids = {find_document(pipeline.store, name) for name in names} if names else None
    documents = pipeline.reader.documents(days, doc_ids)
    if not (labels or by_part):
        return documents
    query = "doc_id, label, part from parts" if by_part else "doc_id, label from classified_docs"
    found = pipeline.catalogue.frame(f"select {query}")
    found = _of_classes(pipeline, found, labels) if labels else found
    if not by_part:
        return documents.join(found, on="doc_id", how="semi", maintain_order="left")
    parts = found.group_by("doc_id").agg(parts="part")
    return documents.join(
        parts, on="doc_id", how="inner" if labels else "left", maintain_order="left"
    )


def _of_classes(pipeline: Pipeline, found: pl.DataFrame, labels: Collection[str]) -> pl.DataFrame:
    known = sorted({*pipeline.config.classes, *found["label"].unique(), "unknown"})
    wanted = []
    for label in labels:
        if not (matches := [name for name in known if name.casefold() == label.casefold()]):
            raise UsageError(f"There is no class {label}. Choose from {', '.join(known)}.")
        wanted += matches
    return found.filter(pl.col("label").is_in(wanted))


def export(
    pipeline: Pipeline,
    documents: pl.DataFrame,
    format: str,
    out: str,
    on_document: Callable[[], None] = lambda: None,
    *,
    overwrite: bool = False,
) -> Summary:
    """Without `overwrite`, it stops at a file that is there already with other content."""
    paths = dict(pipeline.reader.documents().select("doc_id", "path").rows())
    names, writer, summary = output_names(paths.items()), WRITERS[format], Summary()
    inputs, unread = pipeline.store.ledger.read()["path"].drop_nulls(), set[str]()
    folder = Folder(out, pipeline.store.location, inputs, overwrite)
    parts = dict(documents.select("doc_id", "parts").rows()) if "parts" in documents else {}
    tables = ("ocr_text", *writer.tables, *["parts"] * bool(parts))
    batches = dict(documents.select("doc_id", "batch").rows())
    of_batch = lru_cache(2)(partial(_corrected, pipeline, documents))
    for doc_id, frames, outcomes in pipeline.reader.one_by_one(tables, documents):
        reading = outcomes["ocr_text"]
        if reading.state in ("blocked", "failed", "skipped"):
            unread.add(doc_id)
        elif doc_id in paths:  # Or else it was forgotten in the meantime.
            frames = dict(frames) | {
                name: of_batch(name, batches[doc_id]).filter(doc_id=doc_id)
                for name in writer.corrected
            }
            document = StoredDocument(
                doc_id, frames, pipeline.settings, pipeline.store.originals.path
            )
            try:
                _require_results(outcomes.values())
                for name, part in chosen_parts(document, parts.get(doc_id)):
                    for suffix, content in writer.write(part):
                        folder.write(names[doc_id] + name + suffix, content)
                        summary.files += 1
                    summary.documents += 1
                if reading.state == "partial":
                    summary.problems.append((paths[doc_id], f"In part. {reading.reason}"))
            except DocumentError as error:
                summary.problems.append((paths[doc_id], f"Left out. {error}"))
        on_document()
    if unread:  # An archive has no pages either, and is not missed.
        left_out = documents.filter(pl.col("doc_id").is_in(unread))
        summary.unread = pipeline.reader.query(_UNREAD, left_out).item()
    return summary


def _corrected(pipeline: Pipeline, documents: pl.DataFrame, name: str, batch: int) -> pl.DataFrame:
    query = FIELDS if name == "fields" else TABLE_ROWS
    found = pipeline.reader.query(query, documents.filter(batch=batch))
    if name == "fields":
        return found
    tables = table_columns(pipeline.config.classes)
    columns = pl.DataFrame(
        {"table_name": list(tables), "columns": list(map(list, tables.values()))}
    )
    return found.join(columns, on="table_name", maintain_order="left")


def _require_results(outcomes: Iterable[Outcome]) -> None:
    for outcome in outcomes:
        if outcome.state not in USABLE:
            raise DocumentError(outcome.reason or OUT_OF_DATE)
