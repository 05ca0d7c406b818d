"""Fit a model again from its other examples, after `forget` has removed it."""

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.tools.train.examples import TrainingSet
from ocr_assets.tools.train.frequent_words import fit_frequent_words
from ocr_assets.tools.train.teaching import Report, fit_classifier, fit_fields


def refit(pipeline: Pipeline, name: str) -> list[str]:
    """Return what to tell the user."""
    labels, notes = pipeline.store.examples_of(name), []
    try:
        if not all(labels.values()):
            raise UsageError("It is from a release that did not record how it was fitted.")
        if name == "frequent_words":
            fit_frequent_words(pipeline, top=int(max(labels.values())))
        else:
            training_set = TrainingSet(pipeline)
            notes, fit = training_set.notes, fit_classifier if name == "classifier" else fit_fields
            content, sources = fit(training_set, Report(notes=notes))
            if not content:
                raise UsageError("Too few examples are left.")
            pipeline.store.save_fitted(name, content, sources)
    except UsageError as error:
        pipeline.store.save_fitted(name, b"", {})
        return [f"The model `{name}` cannot be fitted again, so fit a new one. {error}", *notes]
    return [f"The model `{name}` was fitted again from its other examples.", *notes]
