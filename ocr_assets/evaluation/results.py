"""What the pipeline made of the documents of a truth."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.evaluation.truth import Truth
from ocr_assets.evaluation.values import is_right
from ocr_assets.model.document import REGION_BREAK
from ocr_assets.model.rows import Row
from ocr_assets.stages.registry import STAGES, up_to
from ocr_assets.store.inbox import local_file
from ocr_assets.store.intake import upload_date_of

_QUERIES = {
    "ocr_text": "select doc_id, text from {} order by page",
    "flattened_regions": "select * from {} where kind <> 'watermark' order by page, region",
    "language_tags": "select doc_id, language from {}",
    "classified_docs": "select doc_id, label from {}",
    "fields": "select doc_id, part, name, value, needs_review from {} where value is not null",
    "receipts": "select doc_id, part, needs_review from {}",
    "invoices": "select doc_id, part, needs_review from {}",
    "line_items": "select doc_id, part, amount from {}",
    "form_pairs": "select doc_id, key, value from {}",
    "table_cells": "select * from {}",
    "entities": "select doc_id, label, text from {}",
    "corrections": "select doc_id from {}",
    "stored.status": "select doc_id, status, reason from {}",
}


@dataclass
class Case:
    """A line of the truth, and its document's rows in each table."""

    truth: Truth
    path: Path
    doc_id: str
    rows: defaultdict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))

    def text(self, table: str) -> str:
        return REGION_BREAK.join(row["text"] or "" for row in self.rows[table])

    def one(self, table: str, column: str) -> str:
        return next((str(row[column]) for row in self.rows[table]), "")

    def field_row(self, name: str) -> Row | None:
        return next((row for row in self.rows["fields"] if row["name"] == name), None)

    def is_right(self, name: str) -> bool:
        """Of a field that the truth gives."""
        (kind, answers), row = self.truth.fields[name], self.field_row(name)
        return row is not None and any(is_right(true, row["value"], kind) for true in answers)

    @property
    def problem(self) -> str | None:
        """Why the document was not read, or not all of it."""
        for row in self.rows["stored.status"]:
            return None if row["status"] in ("modeled", "pending") else str(row["reason"])
        return "It is not in the store: the file is empty or too large, or was forgotten."


def cases_of(truths: Iterable[Truth], scratch: Path) -> list[Case]:
    """The text of a line without a file is written into `scratch`."""
    cases = []
    for number, truth in enumerate(truths):
        path = truth.path or scratch / f"text-{number}.txt"
        try:
            if not truth.path:
                # The mark spares a short text from a guess at its encoding.
                path.write_text(truth.given.text or "", "utf-8-sig", errors="replace")
            with path.open("rb") as file:
                doc_id = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise UsageError(f"Cannot use {path}: {error.strerror}.") from None
        cases.append(Case(truth, path.resolve(), doc_id))
    return cases


def process(pipeline: Pipeline, cases: Iterable[Case], tables: Iterable[str]) -> int:
    """Take in the documents that the store lacks, run the stages that these tables need, and
    return how many were taken in."""
    known = set(pipeline.store.ledger.read()["doc_id"].to_list())
    paths = {case.doc_id: case.path for case in cases if case.doc_id not in known}.values()
    files = (local_file(str(path)) for path in paths)
    pipeline.arrivals = {file: upload_date_of(file) for file in files}
    pipeline.take_in()
    needed = {stage for table in tables if table in STAGES for stage in up_to(table)}
    pipeline.catch_up(stage for stage in STAGES if stage in needed)
    return len(paths)


def fill(pipeline: Pipeline, cases: Iterable[Case], tables: Collection[str]) -> None:
    """Give each case its rows of these tables."""
    by_id = defaultdict(list)
    for case in cases:
        by_id[case.doc_id].append(case)
    documents = pipeline.reader.documents(doc_ids=by_id.keys())
    for table in (*tables, "corrections", "stored.status"):
        query = _QUERIES[table].format(f"{table} semi join chosen using (doc_id)")
        for row in pipeline.reader.query(query, documents).iter_rows(named=True):
            for case in by_id[row["doc_id"]]:
                case.rows[table].append(row)
    for case in (case for of_file in by_id.values() for case in of_file):
        _keep_one_part(case)


def _keep_one_part(case: Case) -> None:
    """A line of the truth is about one document, so a split file answers with its first part
    that has values."""
    parts = [row["part"] for rows in case.rows.values() for row in rows if "part" in row]
    first = min(parts, default=0)
    for rows in case.rows.values():
        rows[:] = [row for row in rows if row.get("part", first) == first]
