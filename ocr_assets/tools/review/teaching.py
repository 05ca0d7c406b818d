"""Adding a field to a class or taking it back, and training on the corrections."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from ocr_assets.classes.fields import FieldType
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.store.manifest import Manifest
from ocr_assets.tools.review.background import JobQueue, Recomputer
from ocr_assets.tools.train.classes import add_field

if TYPE_CHECKING:
    from ocr_assets.tools.train.teaching import Report


class TeachingForm(BaseModel):
    """What a form sends."""

    do: Literal["add", "remove", "train"]
    label: str = ""
    name: str = ""
    type: FieldType = "text"


class Teacher:
    """It keeps the last training's result for as long as the server runs."""

    def __init__(self, open_pipeline: Callable[[], Pipeline], recomputer: Recomputer) -> None:
        self._open_pipeline, self._recomputer = open_pipeline, recomputer
        self._queue = JobQueue(open_pipeline)
        self._training: Future[Report] | None = None

    def serve(self, form: TeachingForm) -> None:
        if form.do == "train":
            if not self.is_busy:
                self._training = self._queue.submit(self._train)
            return
        if form.do == "add":
            add_field(self._open_pipeline(), form.label, form.name, form.type)
        else:
            _remove_field(self._open_pipeline(), form.label, form.name)
        self._recomputer.ask_everywhere()

    def _train(self, pipeline: Pipeline) -> "Report":
        from ocr_assets.tools.train.teaching import teach  # Slow to import.

        report = teach(pipeline)
        self._recomputer.ask_everywhere()
        return report

    @property
    def is_busy(self) -> bool:
        return self._training is not None and not self._training.done()

    @property
    def problem(self) -> BaseException | None:
        return self._training.exception() if self._training and not self.is_busy else None

    @property
    def report(self) -> "Report | None":
        is_there = self._training and self._training.done() and not self.problem
        return self._training.result() if self._training and is_there else None

    @property
    def class_scores(self) -> list[tuple[str, int, float]]:
        """Each class, its examples, and the share of them that cross-validation got right."""
        confusion = report.confusion if (report := self.report) else Counter()
        totals = Counter(label for label, _ in confusion.elements())
        return [
            (label, total, confusion[label, label] / total)
            for label, total in sorted(totals.items())
        ]


def _remove_field(pipeline: Pipeline, label: str, name: str) -> None:
    """Only one that `add_field` made. Its corrections stay, so adding it again loses nothing."""

    def change(manifest: Manifest) -> Manifest:
        added = {owner: dict(fields) for owner, fields in manifest.added_fields.items()}
        added.get(label, {}).pop(name, None)
        kept = {owner: fields for owner, fields in added.items() if fields}
        return manifest.model_copy(update={"added_fields": kept})

    pipeline.store.change_manifest(change)
    pipeline.refresh()
    pipeline.catalogue.publish()
