"""Fit a model again from its other examples, after `forget` has removed it."""

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.tools.train.examples import TrainingSet, save_classifier
from ocr_assets.tools.train.fitting import fit
from ocr_assets.tools.train.frequent_words import fit_frequent_words


def refit(pipeline: Pipeline, name: str) -> list[str]:
    """Return what to tell the user."""
    labels, notes = pipeline.store.examples_of(name), []
    try:
        if not all(labels.values()):
            raise UsageError("It is from a release that did not record how it was fitted.")
        if name == "frequent_words":
            fit_frequent_words(pipeline, top=int(max(labels.values())))
        else:
            training_set = TrainingSet(pipeline, labels)
            examples = training_set.examples(
                Classifier(pipeline.config.classes, pipeline.settings.class_threshold)
            )
            save_classifier(pipeline, fit(examples).encode(), examples)
            notes = training_set.notes
    except UsageError as error:
        pipeline.store.save_fitted(name, b"", {})
        return [f"The model `{name}` cannot be fitted again, so fit a new one. {error}"]
    return [f"The model `{name}` was fitted again from its other examples.", *notes]
