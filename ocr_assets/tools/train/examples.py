"""Gather the examples: those given now, those given earlier, and the store's corrections."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.model.document import Document
from ocr_assets.model.parts import parts_of
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.stages.classify.features import Observation
from ocr_assets.stages.classify.stages import classified_docs
from ocr_assets.stages.fields.answers import Answer, answer_of
from ocr_assets.store.inbox import InboxFile
from ocr_assets.store.store import GivenExample
from ocr_assets.tools.spelling import spelt_as
from ocr_assets.tools.train.given import Given, GivenReader

MIN_EXAMPLES = 3
MAX_FIELD_EXAMPLES = 150
"""Of each class, the latest. More cost time and memory, and teach little more."""
TABLES = (*classified_docs.inputs, "form_pairs")
"""What an example needs."""

_Key = tuple[str, int | None]
"""A `doc_id` and a part, which is None for the whole file."""


class Example(NamedTuple):
    doc_id: str
    label: str
    observation: Observation


class FieldExample(NamedTuple):
    name: str
    label: str
    document: Document
    answers: Mapping[str, Answer]


class TrainingSet:
    """What the user labelled. Making one only reads, so a mistake in it costs no OCR."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline
        self.notes: list[str] = []
        """What was left out, and why."""
        self._new: list[Given] = []
        self._labels = set(pipeline.config.classes)
        # These are spelt first, as corrected documents keep their label whatever is taught.
        self._corrected = pipeline.store.corrections().filter(pl.col("kind") != "boundary")
        for label in self._corrected.filter(kind="class")["value"]:
            self._spelt(label)
        self._earlier = {
            doc_id: GivenExample(self._spelt(label), fields)
            for doc_id, (label, fields) in pipeline.store.given_examples().items()
        }

    @property
    def files(self) -> list[InboxFile]:
        return sorted({given.file for given in self._new if given.file})

    def read_inbox(self) -> None:
        new = GivenReader(self.pipeline, self._note).read()
        self._new += [given._replace(label=self._spelt(given.label)) for given in new]

    def _spelt(self, label: str) -> str:
        """Labels that differ only in case or spacing are one, spelt as the class of that name."""
        label = spelt_as(label, self._labels)
        self._labels.add(label)
        return label

    def check_size(self) -> None:
        """Before any file is read."""
        earlier = [example.label for example in self._earlier.values()]
        corrected = map(self._spelt, self._corrected.filter(kind="class")["value"])
        if not (self._new or earlier or len(self._corrected)):
            raise UsageError(
                "There is no example, and nothing has been corrected in this store. Name a folder "
                "with a truth.jsonl or with a folder for each label, or a CSV file."
            )
        self._labels_to_teach([*(given.label for given in self._new), *earlier, *corrected])

    @cached_property
    def given(self) -> dict[str, GivenExample]:
        """By `doc_id`, the latest last. Use this and what follows once the files are stored."""
        examples = dict(self._earlier)
        for doc_id, given in self._new_by_document.items():
            earlier = examples.pop(doc_id, None)
            kept = earlier.fields if earlier and earlier.label == given.label else {}
            examples[doc_id] = GivenExample(given.label, {**kept, **given.fields})
        return examples

    @cached_property
    def _new_by_document(self) -> dict[str, Given]:
        is_given = pl.col("seen").is_in([file.seen for file in self.files])
        ledger = self.pipeline.store.ledger.read().filter(is_given)
        ids = dict(ledger.select("seen", "doc_id").rows())
        found: dict[str, Given] = {}
        unread, disputed = [], {}
        for given in self._new:
            doc_id = ids.get(given.file.seen) if given.file else given.doc_id
            if not doc_id:
                unread.append(given.name)
            elif found.setdefault(doc_id, given).label != given.label:
                disputed[doc_id] = given.name
        self._note("unreadable or forgotten", unread)
        self._note("having the same bytes under two labels", list(disputed.values()))
        return {doc_id: given for doc_id, given in found.items() if doc_id not in disputed}

    @cached_property
    def _corrections(self) -> pl.DataFrame:
        """The latest last. Each has its part's `label`, and no `part` in a file of one."""
        reader = self.pipeline.reader
        if self._corrected.is_empty():
            return pl.DataFrame()
        sql = """
            with sized as (select *, count(*) over (partition by doc_id) as size from parts)
            select label,
                corrections.* replace (case when size > 1 then corrections.part end as part)
            from corrections semi join chosen using (doc_id) join sized using (doc_id, part)
            where kind in ('class', 'field') order by corrected_at
        """
        return reader.query(sql, reader.documents(doc_ids=set(self._corrected["doc_id"])))

    @cached_property
    def _labels_by_key(self) -> dict[_Key, str]:
        """A correction overrides a label."""
        labels: dict[_Key, str] = {(doc_id, None): one.label for doc_id, one in self.given.items()}
        labels |= {
            (doc_id, None): label
            for doc_id, label in self.pipeline.store.corrected_labels().items()
        }
        for row in self._corrections.iter_rows(named=True):
            if row["kind"] == "class":
                labels[row["doc_id"], row["part"]] = row["value"]
        return {key: self._spelt(label) for key, label in labels.items()}

    def examples(self, classifier: Classifier) -> list[Example]:
        """For the classifier. `unknown` is the lack of a class, and so never one to learn."""
        labels = {key: label for key, label in self._labels_by_key.items() if label != UNKNOWN}
        examples = [
            Example(document.doc_id, labels[key], observation)
            for key, document in self._documents(labels)
            if (observation := classifier.observe(document))
        ]
        read, new = {example.doc_id for example in examples}, self._new_by_document
        unread = (doc_id for doc_id in new if (doc_id, None) in labels and doc_id not in read)
        self._note("having no text", [new[doc_id].name for doc_id in unread])
        taught = self._labels_to_teach(example.label for example in examples)
        self._note("having too few examples of the class", sorted({*labels.values()} - taught))
        examples = [example for example in examples if example.label in taught]
        # Receipts that were confirmed as receipts say nothing of where the class ends.
        if len(taught) == 1 and self._is_known(examples, classifier):
            return []
        return sorted(examples, key=lambda example: example.doc_id)

    def _is_known(self, examples: list[Example], classifier: Classifier) -> bool:
        known = self.pipeline.config.classes.get(examples[0].label)
        answers = {classifier.decide(example.observation, None).label for example in examples}
        return bool(known and known.general and answers == {known.name})

    def field_examples(self) -> Iterator[FieldExample]:
        answers = defaultdict[_Key, dict[str, Answer]](dict)
        for doc_id, example in self.given.items():
            answers[doc_id, None] = {name: Answer(value) for name, value in example.fields.items()}
        labels = dict(self._labels_by_key)
        for row in self._corrections.iter_rows(named=True):
            if row["kind"] == "field":
                key = row["doc_id"], row["part"]
                labels.setdefault(key, row["label"])
                answers[key] = answers.pop(key, {}) | {row["name"]: answer_of(row)}
        by_label, classes = defaultdict(list), self.pipeline.config.classes
        for key, given in answers.items():
            if labels[key] in classes and given.keys() & classes[labels[key]].fields.keys():
                by_label[labels[key]].append(key)
        for label, keys in by_label.items():
            if len(keys) > MAX_FIELD_EXAMPLES:
                self.notes.append(
                    f"The fields of {label} learn from its latest {MAX_FIELD_EXAMPLES} examples."
                )
        keys = [key for keys in by_label.values() for key in keys[-MAX_FIELD_EXAMPLES:]]
        paths = dict(self.pipeline.reader.documents().select("doc_id", "path").rows())
        for key, document in sorted(self._documents(keys), key=lambda pair: str(pair[0])):
            yield FieldExample(PurePath(paths[key[0]]).name, labels[key], document, answers[key])

    def _documents(self, keys: Collection[_Key]) -> Iterator[tuple[_Key, Document]]:
        """Those that have been read."""
        reader, wanted = self.pipeline.reader, set(keys)
        documents = reader.documents(doc_ids={doc_id for doc_id, _ in keys})
        for stored in reader.one_by_one((*TABLES, "parts"), documents):
            file = stored.as_document()
            if not (file.rows["flattened_regions"] and file.rows["language_tags"]):
                continue
            if (file.doc_id, None) in wanted:
                yield (file.doc_id, None), file
            for part in parts_of(file) if len(file.rows["parts"]) > 1 else ():
                if (file.doc_id, part.part) in wanted:
                    yield (file.doc_id, part.part), part

    def _labels_to_teach(self, labels: Iterable[str]) -> set[str]:
        """A label that was named must have enough examples, unless fields came with it."""
        counts = Counter(label for label in labels if label != UNKNOWN)
        taught = {label for label, count in counts.items() if count >= MIN_EXAMPLES}
        named = {given.label for given in self._new if not given.fields} - {UNKNOWN}
        if rare := sorted(named - taught):
            listed = some([f"{label} has {counts[label]}" for label in rare])
            raise UsageError(
                f"Too few examples: {listed}. A label needs {MIN_EXAMPLES} different documents; "
                "25 do well."
            )
        return taught

    def _note(self, reason: str, names: list[str]) -> None:
        if names:
            self.notes.append(f"Left out, as {reason}: {some(names)}.")


def some(names: list[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
