"""Choose documents, and write them batch by batch."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

import polars as pl

from ocr_assets.engine.pipeline import Days, Pipeline
from ocr_assets.errors import DocumentError, UsageError
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.batch_file import BatchFile, Outcome
from ocr_assets.store.forgetting import find_document
from ocr_assets.store.ledger import Batch
from ocr_assets.tools.export import azure, markdown, pdf, plain, textract
from ocr_assets.tools.export.document import OUT_OF_DATE, Outputs, StoredDocument
from ocr_assets.tools.export.folder import Folder
from ocr_assets.tools.export.names import output_names


class Writer(NamedTuple):
    write: Callable[[StoredDocument], Outputs]
    tables: tuple[str, ...]
    """What it reads besides `ocr_text`."""


_LAYOUT = ("flattened_regions", "table_cells", "form_pairs")
WRITERS = {
    "textract": Writer(textract.write, _LAYOUT),
    "azure": Writer(azure.write, ("flattened_regions", "language_tags")),
    "flat": Writer(azure.write_flat, ("flattened_regions", "language_tags")),
    "text": Writer(plain.write_text, ("flattened_regions",)),
    "lines": Writer(plain.write_lines, ()),
    "markdown": Writer(markdown.write, _LAYOUT),
    "csv": Writer(plain.write_csv, ("table_cells", "form_pairs")),
    "png": Writer(plain.write_png, ()),
    "pdf": Writer(pdf.write, ("flattened_regions",)),
}


@dataclass
class Summary:
    documents: int = 0
    files: int = 0
    unread: int = 0
    """Files that the store has as `failed` or `skipped`."""
    problems: list[tuple[str, str]] = field(default_factory=list)
    """A document's path, and why it was not exported or not in full."""


def choose(
    pipeline: Pipeline, days: Days, labels: Collection[str] = (), names: Collection[str] = ()
) -> list[Batch]:
    """The batches, each with only its members that meet all three conditions."""
    conditions = []
    if names:
        conditions.append({find_document(pipeline.store, name) for name in names})
    if labels:
        conditions.append(_of_classes(pipeline, labels))
    batches = []
    for batch in pipeline.store.ledger.batches():
        members = [each for each in batch.members if all(each.doc_id in ids for ids in conditions)]
        if members and days.hold(batch.day):
            batches.append(Batch(batch.number, batch.day, tuple(members)))
    return batches


def _of_classes(pipeline: Pipeline, labels: Collection[str]) -> set[str]:
    found = pipeline.catalogue.frame("select doc_id, label from classified_docs")
    known = sorted({*pipeline.config.classes, *found["label"].unique(), "unknown"})
    wanted = []
    for label in labels:
        if not (matches := [each for each in known if each.casefold() == label.casefold()]):
            raise UsageError(f"There is no class {label}. Choose from {', '.join(known)}.")
        wanted += matches
    return set(found.filter(pl.col("label").is_in(wanted))["doc_id"].to_list())


def export(
    pipeline: Pipeline,
    batches: Iterable[Batch],
    format: str,
    out: str,
    on_document: Callable[[], None] = lambda: None,
    *,
    overwrite: bool = False,
) -> Summary:
    """Without `overwrite`, it stops at a file that is there already with other content."""
    ledger = pipeline.store.ledger.read().drop_nulls("path")
    paths = dict(ledger.drop_nulls("batch").select("doc_id", "path").rows())
    names, writer, summary = output_names(paths.items()), WRITERS[format], Summary()
    folder = Folder(out, pipeline.store.location, ledger["path"], overwrite)
    for batch in batches:
        for doc_id, frames, outcomes in _documents(pipeline, batch, ("ocr_text", *writer.tables)):
            if outcomes[0].state in ("blocked", "failed", "skipped"):
                summary.unread += 1
            elif doc_id in paths:  # Or else it was forgotten in the meantime.
                fetch = pipeline.store.originals.path
                document = StoredDocument(doc_id, frames, pipeline.settings, fetch)
                try:
                    _require_results(outcomes)
                    for suffix, parts in writer.write(document):
                        folder.write(names[doc_id] + suffix, parts)
                        summary.files += 1
                    summary.documents += 1
                    if outcomes[0].state == "partial":
                        summary.problems.append((paths[doc_id], f"In part. {outcomes[0].reason}"))
                except DocumentError as error:
                    summary.problems.append((paths[doc_id], f"Left out. {error}"))
            on_document()
    return summary


def _documents(
    pipeline: Pipeline, batch: Batch, tables: Sequence[str]
) -> Iterator[tuple[str, Mapping[str, pl.DataFrame], list[Outcome]]]:
    """Each member's id, its rows by table, and its outcome in each table."""
    with ThreadPoolExecutor(len(tables)) as threads:
        contents = threads.map(pipeline.store.location.read_if_present, map(batch.file_in, tables))
    files = {
        table: BatchFile.decode(content, SCHEMAS[table])
        for table, content in zip(tables, contents, strict=True)
    }
    for member in batch.members:
        frames = {
            table: file.rows.filter(file.rows["doc_id"] == member.doc_id)
            for table, file in files.items()
        }
        outcomes = [
            file.outcomes.get(member.position, Outcome("pending")) for file in files.values()
        ]
        yield member.doc_id, frames, outcomes


def _require_results(outcomes: Iterable[Outcome]) -> None:
    for outcome in outcomes:
        if outcome.state not in ("done", "partial"):
            raise DocumentError(outcome.reason or OUT_OF_DATE)
