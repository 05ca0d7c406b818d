from typing import TYPE_CHECKING, Annotated

import typer

from ocr_assets.cli.options import ClassesOption, StoreOption, WorkersOption, open_store, printable
from ocr_assets.errors import UsageError

if TYPE_CHECKING:
    from ocr_assets.engine.pipeline import Pipeline


def train(
    labels: Annotated[
        str | None,
        typer.Argument(
            help="A folder with a truth.jsonl or with a folder for each label, or a CSV file of "
            "path and label [default: only the store's corrections and earlier examples].",
            metavar="[LABELS]",
        ),
    ] = None,
    store: StoreOption = None,
    classes: ClassesOption = None,
    workers: WorkersOption = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Remove what was learnt, and the earlier examples.")
    ] = False,
) -> None:
    """Learn your own classes and fields from examples, and bring every document up to date."""
    from ocr_assets.cli.running import run_pipeline
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.settings import load_settings
    from ocr_assets.tools.train.teaching import untrain

    if reset and labels:
        raise UsageError("--reset takes no LABELS. Reset first, and then train.")
    flags = {"classes": classes, "workers": workers}
    if reset:
        untrain(open_store(store))
    elif labels:
        _teach(Pipeline(load_settings(inbox=labels, store=store, **flags)), True)
    else:
        _teach(open_store(store, **flags), False)
    # A pipeline reads the model when it is made, so this must be a new one.
    with open_store(store, **flags) as pipeline:
        run_pipeline(pipeline)
    counts = pipeline.catalogue.frame(
        "select label, count(*) from classified_docs group by label order by 2 desc, 1"
    ).rows()
    listed = ", ".join(f"{count} {label}" for label, count in counts)
    print(printable(f"The store now holds: {listed or 'no documents'}."))


def _teach(pipeline: "Pipeline", has_labels: bool) -> None:
    from ocr_assets.cli.running import run_pipeline
    from ocr_assets.stages.registry import STAGES, skipped, up_to
    from ocr_assets.store.intake import unseen
    from ocr_assets.tools.train.examples import TABLES, TrainingSet
    from ocr_assets.tools.train.report import describe
    from ocr_assets.tools.train.teaching import teach

    if "classified_docs" in skipped(pipeline.settings):
        raise UsageError(
            "Classes are turned off by `skip`, so nothing can be learnt. "
            "Turn them on with `ocr-assets run --skip none`, or use another --store."
        )
    training_set = TrainingSet(pipeline)
    try:
        if has_labels:
            training_set.read_inbox()
        training_set.check_size()
        with pipeline:
            needed = {stage for table in TABLES for stage in up_to(table)}
            new = unseen(training_set.files, pipeline.store.ledger.read(), retry_now=True)
            run_pipeline(pipeline, new, [stage for stage in STAGES if stage in needed])
        report = teach(pipeline, training_set)
    finally:  # What was left out may be why there are too few examples.
        for note in training_set.notes:
            print(printable(note))
    print(printable(describe(report)))
