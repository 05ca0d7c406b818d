from typing import TYPE_CHECKING, Annotated

import typer

from ocr_assets.cli.options import StoreOption, WorkersOption, open_store, printable
from ocr_assets.errors import UsageError

if TYPE_CHECKING:
    from ocr_assets.engine.pipeline import Pipeline


def train(
    labels: Annotated[
        str | None,
        typer.Argument(
            help="A folder with a folder for each label, or a CSV file of path and label "
            "[default: the corrected classes alone].",
            metavar="[LABELS]",
        ),
    ] = None,
    store: StoreOption = None,
    workers: WorkersOption = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Remove the model, and classify by cues alone.")
    ] = False,
) -> None:
    """Teach the classifier your own labels, and classify every document again."""
    from ocr_assets.cli.running import run_pipeline
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.settings import load_settings

    if reset and labels:
        raise UsageError("--reset takes no LABELS. Training replaces the model by itself.")
    if reset:
        open_store(store).store.save_fitted("classifier", b"", {})
    elif labels:
        _teach(Pipeline(load_settings(inbox=labels, store=store, workers=workers)), True)
    else:
        _teach(open_store(store, workers=workers), False)
    # A pipeline reads the model when it is made, so this must be a new one.
    with open_store(store, workers=workers) as pipeline:
        run_pipeline(pipeline)
    counts = pipeline.catalogue.frame(
        "select label, count(*) from classified_docs group by label order by 2 desc, 1"
    ).rows()
    listed = ", ".join(f"{count} {label}" for label, count in counts)
    print(printable(f"The store now holds: {listed or 'no documents'}."))


def _teach(pipeline: "Pipeline", has_labels: bool) -> None:
    from ocr_assets.cli.running import run_pipeline
    from ocr_assets.stages.classify.classify import Classifier
    from ocr_assets.stages.classify.stages import classified_docs
    from ocr_assets.stages.registry import up_to
    from ocr_assets.store.intake import unseen
    from ocr_assets.tools.train.examples import TrainingSet, save_classifier
    from ocr_assets.tools.train.report import describe

    classifier = Classifier(pipeline.config.classes, pipeline.settings.class_threshold)
    training_set = TrainingSet(pipeline, {})
    try:
        if has_labels:
            training_set.read_inbox()
        training_set.check_size()
        with pipeline:
            inputs = up_to(classified_docs.name)[:-1]
            new = unseen(training_set.files, pipeline.store.ledger.read(), retry_now=True)
            run_pipeline(pipeline, new, inputs)
        examples = training_set.examples(classifier)
    finally:  # What was left out may be why there are too few examples.
        for note in training_set.notes:
            print(printable(note))

    from ocr_assets.tools.train.fitting import (  # Slow, so only after the checks.
        cross_validate,
        fit,
    )

    model, confusion = fit(examples), cross_validate(examples, classifier)
    save_classifier(pipeline, model.encode(), examples)
    print(f"Learnt {len(model.labels)} labels from {len(examples)} examples.")
    print(printable(describe(confusion)))
