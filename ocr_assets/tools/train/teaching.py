"""Fit the classifier and the fields to all that a store has been taught, and save them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.fields.taught import model
from ocr_assets.tools.train.examples import MIN_EXAMPLES, TrainingSet
from ocr_assets.tools.train.fields import ClassFitter, FieldScore
from ocr_assets.tools.train.fitting import cross_validate, fit

MODELS = ("classifier", model.NAME)


@dataclass
class Report:
    confusion: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Counts each pair of true label and answer in cross-validation; empty without a classifier."""
    fields: list[FieldScore] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left out, and why."""


def teach(pipeline: Pipeline, training_set: TrainingSet | None = None) -> Report:
    """By default from the store's corrections and earlier examples. The next run applies it."""
    training_set = training_set or TrainingSet(pipeline)
    report = Report(notes=training_set.notes)
    classifier, labels = fit_classifier(training_set, report)
    fields, sources = fit_fields(training_set, report)
    if not classifier and not report.fields:
        raise UsageError(
            f"There is nothing to learn yet: a class or a field needs {MIN_EXAMPLES} examples. "
            "Correct or confirm more documents, or give `train` a folder of examples."
        )
    pipeline.store.save_examples(training_set.given)
    pipeline.store.save_fitted("classifier", classifier, labels)
    pipeline.store.save_fitted(model.NAME, fields, sources)
    return report


def untrain(pipeline: Pipeline) -> None:
    """Remove the models and the examples that `train` was given. Corrections stay."""
    for name in MODELS:
        pipeline.store.save_fitted(name, b"", {})
    pipeline.store.save_examples({})


def fit_classifier(training_set: TrainingSet, report: Report) -> tuple[bytes, dict[str, str]]:
    """The model, which may be empty, and the label of each document that it learned from."""
    config = training_set.pipeline.config
    classifier = Classifier(config.classes, config.settings.class_threshold)
    examples = training_set.examples(classifier)
    if not examples:
        return b"", {}
    report.confusion = cross_validate(examples, classifier)
    return fit(examples).encode(), {example.doc_id: example.label for example in examples}


def fit_fields(training_set: TrainingSet, report: Report) -> tuple[bytes, dict[str, str]]:
    """Likewise."""
    by_label, classes, sources = defaultdict(list), {}, dict[str, str]()
    for example in training_set.field_examples():
        by_label[example.label].append(example)
    for label, examples in sorted(by_label.items()):
        fitter = ClassFitter(label, examples, training_set.pipeline.config)
        if (taught := fitter.fit()).fields:
            classes[label] = taught
            sources |= {example.document.doc_id: label for example in examples}
        report.fields += fitter.scores
        report.notes += fitter.notes
    return model.encode(classes), sources
