"""Turn labels into examples: documents of the store, each with what the classifier sees of it."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.model.document import Document
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.classify.features import Observation
from ocr_assets.stages.classify.stages import classified_docs
from ocr_assets.store.forgetting import find_document
from ocr_assets.store.inbox import InboxFile, local_file
from ocr_assets.store.reader import Reader
from ocr_assets.tools.spelling import find_file, spelt_as
from ocr_assets.tools.train.labels import labels_of_folders, read_label_sheet

MIN_EXAMPLES = 3
_ADVICE = f"Each of at least two labels needs {MIN_EXAMPLES} different documents; 25 do well."


class Example(NamedTuple):
    doc_id: str
    label: str
    observation: Observation


class _Labelled(NamedTuple):
    name: str
    label: str
    file: InboxFile | None = None
    doc_id: str | None = None


class TrainingSet:
    """What the user labelled. Making one only reads, so a mistake in it costs no OCR."""

    def __init__(self, pipeline: Pipeline, earlier: Mapping[str, str]) -> None:
        """`earlier` are labels by `doc_id`, which count like corrections."""
        self.pipeline = pipeline
        self.notes: list[str] = []
        """What was left out, and why."""
        self._given: list[_Labelled] = []
        self._labels = set(pipeline.config.classes)
        # These are spelt first, as corrected documents keep their label whatever is taught.
        corrected = {**earlier, **pipeline.store.corrected_labels()}
        self._corrected = {
            doc_id: self._spelt(label) for doc_id, label in corrected.items() if label
        }

    @property
    def files(self) -> list[InboxFile]:
        return sorted({labelled.file for labelled in self._given if labelled.file})

    def read_inbox(self) -> None:
        """The pipeline's inbox is a CSV file, or holds a folder for each label."""
        inbox = self.pipeline.inbox
        if inbox.location.is_local and Path(inbox.location.root).is_file():
            self._read_sheet(Path(self.pipeline.settings.inbox).expanduser())
            return
        files = inbox.files()
        labels = labels_of_folders(inbox.location.url, files)
        self._given += [
            _Labelled(file.path, self._spelt(label), file) for file, label in labels.items()
        ]
        self._note(
            "lying in no label's folder", [file.path for file in files if file not in labels]
        )

    def _read_sheet(self, sheet: Path) -> None:
        rows = read_label_sheet(sheet)
        self._note("having no label", [row.path for row in rows if not row.label])
        for name, label, place in (row for row in rows if row.label):
            if path := find_file(name, [sheet.parent, Path()]):
                file = local_file(str(path.parent.resolve() / path.name))
                self._given.append(_Labelled(name, self._spelt(label), file))
            else:
                doc_id = self._stored(name, sheet.parent, place)
                self._given.append(_Labelled(name, self._spelt(label), doc_id=doc_id))

    def _stored(self, name: str, folder: Path, place: str) -> str:
        """The document that lay at this path last, or that `forget` would take the name for."""
        ids = self._ids_by_name
        if doc_id := ids.get(name) or ids.get(os.path.realpath(folder / name)):
            return doc_id
        try:
            return find_document(self.pipeline.store, name)
        except UsageError as error:
            raise UsageError(
                f"{place}: there is no file {name}. Paths start from the CSV file's folder, "
                f"and its header is `path,label`. {error}"
            ) from None

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        ledger = self.pipeline.store.ledger.read().drop_nulls("doc_id").select("path", "doc_id")
        return {name: doc_id for path, doc_id in ledger.rows() for name in (path, doc_id)}

    def _spelt(self, label: str) -> str:
        """Labels that differ only in case or spacing are one, spelt as the class of that name."""
        label = spelt_as(label, self._labels)
        self._labels.add(label)
        return label

    def check_size(self) -> None:
        self._labels_to_teach(
            [*(labelled.label for labelled in self._given), *self._corrected.values()]
        )

    def examples(self, classifier: Classifier) -> list[Example]:
        """Call this once the files are in the store. A correction overrides a label."""
        given, corrected = self._given_by_document(), self._corrected
        labels = {doc_id: labelled.label for doc_id, labelled in given.items()} | corrected
        examples = [
            Example(document.doc_id, labels[document.doc_id], observation)
            for document in _documents(self.pipeline.reader, labels)
            if (observation := classifier.observe(document))
        ]
        read = {example.doc_id for example in examples}
        self._note(
            "having no text", [labelled.name for key, labelled in given.items() if key not in read]
        )
        taught = self._labels_to_teach(example.label for example in examples)
        self._note("corrected too seldom to be learnt", sorted({*corrected.values()} - taught))
        return sorted(
            (example for example in examples if example.label in taught),
            key=lambda example: example.doc_id,
        )

    def _given_by_document(self) -> dict[str, _Labelled]:
        is_given = pl.col("seen").is_in([file.seen for file in self.files])
        ledger = self.pipeline.store.ledger.read().filter(is_given)
        ids = dict(ledger.select("seen", "doc_id").rows())
        found: dict[str, _Labelled] = {}
        unread, disputed = [], {}
        for labelled in self._given:
            doc_id = ids.get(labelled.file.seen) if labelled.file else labelled.doc_id
            if not doc_id:
                unread.append(labelled.name)
            elif found.setdefault(doc_id, labelled).label != labelled.label:
                disputed[doc_id] = labelled.name
        self._note("unreadable or forgotten", unread)
        self._note("having the same bytes under two labels", list(disputed.values()))
        return {doc_id: labelled for doc_id, labelled in found.items() if doc_id not in disputed}

    def _labels_to_teach(self, labels: Iterable[str]) -> set[str]:
        """A label that only corrections give may be too rare; one that was named may not."""
        counts = Counter(labels)
        taught = {label for label, count in counts.items() if count >= MIN_EXAMPLES}
        named = {labelled.label for labelled in self._given}
        if not counts and not named:
            raise UsageError(
                "No class has been corrected in this store. "
                "Name a folder with a folder for each label, or a CSV file of path and label."
            )
        if len(taught) < 2 or named - taught:
            shown = sorted(named - taught or {*named, *counts})
            listed = _some([f"{label} has {counts[label]}" for label in shown])
            raise UsageError(f"Too few examples: {listed}. {_ADVICE}")
        return taught

    def _note(self, reason: str, names: list[str]) -> None:
        if names:
            self.notes.append(f"Left out, as {reason}: {_some(names)}.")


def save_classifier(pipeline: Pipeline, content: bytes, examples: Iterable[Example]) -> None:
    labels = {example.doc_id: example.label for example in examples}
    pipeline.store.save_fitted("classifier", content, labels)


def _some(names: list[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _documents(reader: Reader, doc_ids: Collection[str]) -> Iterator[Document]:
    stored = reader.one_by_one(classified_docs.inputs, reader.documents(doc_ids=list(doc_ids)))
    return (rows.as_document() for rows in stored)
