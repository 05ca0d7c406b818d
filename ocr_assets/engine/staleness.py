"""Tell what a stage must compute again.

A stage's *key* stands for its code and settings. A document's *fingerprint* adds the digests of its
input rows, and it is computed again when that changes. A failure is also tried again when the
stage's *retry key* changes. The *completion cache* only spares opening the batches that are done.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

import polars as pl

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.stages.registry import SCHEMAS, skipped
from ocr_assets.store import lessons
from ocr_assets.store.batch_file import FAILURES, Outcome
from ocr_assets.store.ledger import Batch
from ocr_assets.store.store import Store
from ocr_assets.store.tables import Versions

SKIPPED = Outcome("done", "skipped")
"""Of a document that was due while its stage was turned off. It has no rows."""


def digest(*parts: object, size: int = 8) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=size).hexdigest()


def corrections_for(stage: Stage, store: Store, corrections: pl.DataFrame) -> Mapping[str, str]:
    """By `doc_id`, what the stage is told of the store's corrections."""
    if stage.takes_lessons:
        return lessons.lessons_by_document(store, SCHEMAS[lessons.TABLE], corrections)
    return stage.corrections(corrections) if stage.corrections else {}


class Staleness:
    def __init__(
        self, stage: Stage, config: PipelineConfig, corrections: Mapping[str, str]
    ) -> None:
        """`corrections` are from `corrections_for`."""
        self.stage = stage
        self.is_skipped = stage.name in skipped(config.settings)
        self.corrections = corrections
        version = None if stage.reads_original else stage.code_version
        self.key = digest(version, stage.affected_by(config), config.redone.get(stage.name, 0))
        limit, asked = float(config.settings.page_timeout), config.redone.get("failed", 0)
        # Too short to give away a password.
        self.retry_key = digest(stage.version, stage.retried_on(config), limit, asked, size=2)

    def fingerprint(self, doc_id: str, inputs: Sequence[Outcome]) -> str:
        # A new release of a library that reads originals must not set off OCR by itself.
        digests = [] if self.stage.reads_original else [outcome.digest for outcome in inputs]
        return digest(self.key, digests, self.corrections.get(doc_id))

    def is_current(self, outcome: Outcome, fingerprint: str) -> bool:
        has_failed_so = outcome.state in FAILURES and outcome.retry_key == self.retry_key
        return outcome.fingerprint == fingerprint and (outcome.state == "done" or has_failed_so)


class CompletionCache:
    """For each batch that a stage finished, a digest of all that could make it stale.

    Without it, a run opens each batch, finds nothing to do and notes that here again.
    """

    def __init__(self, store: Store, stage: Stage) -> None:
        self._store, self._name = store, f"{stage.name}.json"
        self._finished: dict[str, list[str]] = {}
        with suppress(ValueError, TypeError, AttributeError):
            stored = json.loads(store.read_cache(self._name))
            self._finished = {number: list(digests) for number, digests in stored.items()}

    def knows(self, batch: Batch) -> bool:
        return str(batch.number) in self._finished

    def holds(self, batch: Batch, staleness: Staleness, versions: Versions) -> bool:
        state = _state(batch, staleness, versions)
        return self._finished.get(str(batch.number)) in ([state], [state, staleness.retry_key])

    def with_failures(self) -> list[int]:
        return [int(number) for number, digests in self._finished.items() if len(digests) > 1]

    def save(
        self, failures: Mapping[Batch, bool], staleness: Staleness, versions: Versions
    ) -> None:
        """Note finished batches. Only those with failures open again for a new retry key."""
        versions = {**versions, **self._store.tables.versions([staleness.stage.name])}
        for batch, has_failures in failures.items():
            retry = [staleness.retry_key] if has_failures else []
            self._finished[str(batch.number)] = [_state(batch, staleness, versions), *retry]
        self._store.write_cache(self._name, json.dumps(self._finished).encode())


def _state(batch: Batch, staleness: Staleness, versions: Versions) -> str:
    stage, texts = staleness.stage, staleness.corrections
    files = [versions.get((table, batch.number)) for table in (stage.name, *stage.inputs)]
    members = batch.members if texts else ()
    corrected = [(doc_id, texts[doc_id]) for doc_id, *_ in members if doc_id in texts]
    key = f"{staleness.key} skipped" if staleness.is_skipped else staleness.key
    return digest(key, files, batch.members[-1], len(batch.members), corrected)
