"""Have the next run read again what a release with store format 1 misread, and nothing else."""

from collections.abc import Iterator, Mapping

import polars as pl

from ocr_assets.engine.page_counting import Survey
from ocr_assets.stages.reading.stages import ocr_text, raw_images
from ocr_assets.store.batch_file import PENDING, BatchUpdate
from ocr_assets.store.ledger import batches_of
from ocr_assets.store.store import Store

_LOST_CONTENT = ("html",)
"""Formats that were told rightly, and read only in part."""


def stored_formats(store: Store, documents: pl.DataFrame) -> dict[str, str]:
    """What `raw_images` took these documents for, if it gave them pages."""
    formats: dict[str, str] = {}
    for batch in batches_of(documents):
        rows = store.tables.read_or_drop(raw_images.name, batch, raw_images.schema).rows
        formats.update(rows.select("doc_id", "format").unique().rows())
    return formats


def mark_misread(
    store: Store, documents: pl.DataFrame, formats: Mapping[str, str], surveys: Mapping[str, Survey]
) -> None:
    """Their rows stay until they are read again. Skipped files need no mark: they are tried
    again whenever `raw_images` has a new version."""
    misread = [
        doc_id
        for doc_id, survey in surveys.items()
        if doc_id in formats and _was_misread(formats[doc_id], survey)
    ]
    texts = [doc_id for doc_id in surveys if formats.get(doc_id) == "text"]
    misread += _beyond_ascii(store, documents.filter(pl.col("doc_id").is_in(texts)))
    batches = {batch.number: batch for batch in store.ledger.batches()} if misread else {}
    for batch in batches_of(documents.filter(pl.col("doc_id").is_in(misread))):
        outcomes = {member.doc_id: PENDING for member in batch.members}
        for stage in (raw_images, ocr_text):
            no_rows, whole = stage.schema.to_frame(), batches[batch.number]
            store.write(
                stage.name, [BatchUpdate(whole, no_rows, outcomes, True, frozenset(outcomes))]
            )


def _beyond_ascii(store: Store, texts: pl.DataFrame) -> Iterator[str]:
    """Their encoding may have been guessed wrongly."""
    for batch in batches_of(texts):
        rows = store.tables.read_or_drop(ocr_text.name, batch, ocr_text.schema).rows
        doubtful = rows.filter(pl.col("text").str.contains("[^[:ascii:]]"))["doc_id"]
        yield from {member.doc_id for member in batch.members}.intersection(doubtful)


def _was_misread(stored_format: str, survey: Survey) -> bool:
    if survey.format is None:  # An mbox was text. What fails now keeps the reading that it has.
        return survey.may_hold_files
    return survey.format != stored_format or survey.format in _LOST_CONTENT
