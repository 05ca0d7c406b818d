"""Read what `train` is given: a folder for each label, a CSV file, or a truth.jsonl."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.evaluation.truth import FILE_NAME, Truth, read_truth
from ocr_assets.store.forgetting import find_document
from ocr_assets.store.inbox import InboxFile, local_file
from ocr_assets.tools.spelling import find_file, spelt_as
from ocr_assets.tools.train.labels import labels_of_folders, read_label_sheet


class Given(NamedTuple):
    """One example. It has a file, or else is in the store."""

    name: str
    label: str
    file: InboxFile | None = None
    doc_id: str | None = None
    fields: Mapping[str, str | None] = {}
    """As they were written; None for one that is not printed."""


class GivenReader:
    """`note` is told why some names were left out."""

    def __init__(self, pipeline: Pipeline, note: Callable[[str, list[str]], None]) -> None:
        self._pipeline, self._note = pipeline, note

    def read(self) -> list[Given]:
        """From the pipeline's inbox."""
        inbox = self._pipeline.inbox
        if inbox.location.is_local:
            path = Path(self._pipeline.settings.inbox).expanduser()
            if path.suffix.lower() == ".jsonl" or (path / FILE_NAME).is_file():
                return self._read_truth(path)
            if path.is_file():
                return self._read_sheet(path)
        files = inbox.files()
        labels = labels_of_folders(inbox.location.url, files)
        loose = [file.path for file in files if file not in labels]
        self._note("lying in no label's folder", loose)
        return [Given(file.path, label, file) for file, label in labels.items()]

    def _read_truth(self, place: Path) -> list[Given]:
        classes, given = self._pipeline.config.classes, []
        fileless, unlabelled, undefined = [], [], set()
        for truth in read_truth(place, classes, as_written=True):
            label = truth.label or self._class_by_fields(truth)
            if truth.path is None:
                fileless.append(truth.name)
            elif label is None:
                unlabelled.append(truth.name)
            else:
                known = classes[label].fields if label in classes else {}
                written = (truth.given.fields or {}).items()
                fields = {spelt_as(name, known): value or None for name, value in written}
                undefined |= {f"{label}.{name}" for name in fields if name not in known}
                given.append(Given(truth.name, label, _file_at(truth.path), fields=fields))
        self._note("having no `file`", fileless)
        self._note("having no `class`, and not the fields of any one class", unlabelled)
        self._note("no class's YAML gives them a type (see --classes)", sorted(undefined))
        return given

    def _class_by_fields(self, truth: Truth) -> str | None:
        """The only class that has them all. One of the user's goes before the built-in ones."""
        names = truth.given.fields or {}
        fitting = [
            known
            for known in self._pipeline.config.classes.values()
            if names and all(spelt_as(name, known.fields) in known.fields for name in names)
        ]
        fitting = [known for known in fitting if not known.general] or fitting
        return fitting[0].name if len(fitting) == 1 else None

    def _read_sheet(self, sheet: Path) -> list[Given]:
        rows, given = read_label_sheet(sheet), []
        self._note("having no label", [row.path for row in rows if not row.label])
        for name, label, place in (row for row in rows if row.label):
            if path := find_file(name, [sheet.parent, Path()]):
                given.append(Given(name, label, _file_at(path)))
            else:
                given.append(Given(name, label, doc_id=self._stored(name, sheet.parent, place)))
        return given

    def _stored(self, name: str, folder: Path, place: str) -> str:
        """The document that lay at this path last, or that `forget` would take the name for."""
        ids = self._ids_by_name
        if doc_id := ids.get(name) or ids.get(os.path.realpath(folder / name)):
            return doc_id
        try:
            return find_document(self._pipeline.store, name)
        except UsageError as error:
            raise UsageError(
                f"{place}: there is no file {name}. Paths start from the CSV file's folder, "
                f"and its header is `path,label`. {error}"
            ) from None

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        ledger = self._pipeline.store.ledger.read().drop_nulls("doc_id").select("path", "doc_id")
        return {name: doc_id for path, doc_id in ledger.rows() for name in (path, doc_id)}


def _file_at(path: Path) -> InboxFile:
    return local_file(str(path.parent.resolve() / path.name))
