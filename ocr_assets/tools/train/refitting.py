"""Fit a model again from its other examples, after `forget` has removed it."""

import json
from contextlib import suppress

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.tools.train.examples import TrainingSet, save_classifier
from ocr_assets.tools.train.fitting import fit
from ocr_assets.tools.train.frequent_words import fit_frequent_words


def refit(pipeline: Pipeline, name: str, removed: bytes) -> bool:
    """False if too few examples are left, or their labels are not on record."""
    with suppress(UsageError, ValueError):
        if name == "frequent_words":
            fit_frequent_words(pipeline, top=max(map(len, json.loads(removed).values())))
            return True
        classifier = Classifier(pipeline.config.classes, pipeline.settings.class_threshold)
        if all((labels := pipeline.store.examples_of(name)).values()):
            examples = TrainingSet(pipeline, labels).examples(classifier)
            save_classifier(pipeline, fit(examples).encode(), examples)
            return True
    return False
