"""Tell which batches a stage has finished from file listings alone, opening none of them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.store.ledger import Batch
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location


def digest(*parts: object, size: int = 8) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=size).hexdigest()


@dataclass(frozen=True)
class Demands:
    """What a run wants of every stage."""

    config: PipelineConfig
    redone: Mapping[str, int] = field(default_factory=dict)
    """How often users have asked to redo each stage, and under `failed` to retry failures."""
    corrected_labels: Mapping[str, str] = field(default_factory=dict)

    def with_redone(self, others: Mapping[str, int]) -> "Demands":
        """A run that began before a `--redo` must not take that run's results for stale."""
        names = {*self.redone, *others}
        redone = {
            name: max(self.redone.get(name, 0), others.get(name, 0)) for name in sorted(names)
        }
        return replace(self, redone=redone)

    def key(self, stage: Stage) -> str:
        """Changes when the stage's rows must all be computed again."""
        version = None if stage.reads_original else stage.code_version
        return digest(version, stage.affected_by(self.config), self.redone.get(stage.name, 0))

    def remedy(self, stage: Stage) -> str:
        """Changes when failures deserve another try. Too short to give away a password."""
        limit, asked = self.config.settings.page_timeout, self.redone.get("failed", 0)
        return digest(stage.version, stage.retried_on(self.config), float(limit), asked, size=2)

    def corrected_label(self, stage: Stage, doc_id: str) -> str | None:
        return self.corrected_labels.get(doc_id) if stage.reads_corrected_label else None


def list_versions(location: Location, tables: Iterable[str]) -> dict[str, str]:
    with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
        return {
            name: version
            for each in threads.map(location.versions, tables)
            for name, version in each.items()
        }


def _seals_file(stage: Stage) -> str:
    return f"seals/{stage.name}.json"


def read_seals(location: Location, stage: Stage) -> bytes | None:
    return location.read_if_present(_seals_file(stage))


class Seals:
    """For each batch that a stage finished, a digest of all that could make it stale.

    They are a cache: without them a run opens each batch, finds nothing to do and seals it again.
    """

    def __init__(self, stage: Stage, demands: Demands, stored: bytes | None) -> None:
        self._stage = stage
        self._demands = demands
        self._key, self._remedy = demands.key(stage), demands.remedy(stage)
        self._seals: dict[str, list[str]] = {}
        with suppress(ValueError):
            self._seals = json.loads(stored or "{}")

    def _seal(self, batch: Batch, versions: Mapping[str, str]) -> str:
        stage = self._stage
        files = [versions.get(batch.file_in(table)) for table in (stage.name, *stage.inputs)]
        labels = self._demands.corrected_labels if stage.reads_corrected_label else {}
        corrected = [labels.get(member.doc_id) for member in batch.members] if labels else []
        corrections = [(index, label) for index, label in enumerate(corrected) if label]
        return digest(self._key, files, len(batch.members), batch.members[-1], corrections)

    def holds(self, batch: Batch, versions: Mapping[str, str]) -> bool:
        seal = self._seal(batch, versions)
        return self._seals.get(str(batch.number)) in ([seal], [seal, self._remedy])

    def with_failures(self) -> list[int]:
        return [int(number) for number, seal in self._seals.items() if len(seal) > 1]

    def save(
        self, location: Location, failures: Mapping[Batch, bool], versions: Mapping[str, str]
    ) -> None:
        """Seal finished batches. Only those with failures open again for a new remedy."""
        versions = {**versions, **location.versions(self._stage.name)}
        for batch, has_failures in failures.items():
            remedy = [self._remedy] if has_failures else []
            self._seals[str(batch.number)] = [self._seal(batch, versions), *remedy]
        location.write(_seals_file(self._stage), json.dumps(self._seals).encode())
