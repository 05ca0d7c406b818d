from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from ocr_assets.cli.options import ClassesOption, EngineOption, WorkersOption, counted, printable
from ocr_assets.errors import SOME_FILES_FAILED, UsageError


class Format(StrEnum):
    text = "text"
    json = "json"


def evaluate(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="DIR...", help="Folders with a truth.jsonl, scored together."),
    ],
    store: Annotated[
        str | None,
        typer.Option(
            metavar="DIR|URL",
            help="Use this store's OCR, classifier, settings and corrections, and add the "
            "documents that it lacks [default: a temporary store].",
        ),
    ] = None,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="How to print the result.")
    ] = Format.text,
    misses: Annotated[
        int, typer.Option(min=0, metavar="N", help="Misses to list for each measure, in text.")
    ] = 10,
    workers: WorkersOption = None,
    engine: EngineOption = None,
    classes: ClassesOption = None,
) -> None:
    """Score the pipeline against a truth.jsonl, and list the misses."""
    from ocr_assets.cli.running import progress_bars
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.evaluation import results, scoring
    from ocr_assets.evaluation.truth import read_truth
    from ocr_assets.settings import load_settings
    from ocr_assets.store.scratch import ScratchFolder
    from ocr_assets.tools.train.teaching import MODELS

    with ScratchFolder() as texts, ScratchFolder() as scratch:
        settings = load_settings(
            store=store or scratch, inbox=texts, workers=workers, engine=engine, classes=classes
        )
        known_classes = Pipeline(settings).config.classes
        truths = [truth for folder in folders for truth in read_truth(folder, known_classes)]
        if not (tables := scoring.tables_for(truths)):
            raise UsageError("The truth holds nothing to score, such as `class` or `fields`.")
        passwords = [truth.given.password for truth in truths if truth.given.password]
        changes: dict[str, Any] = {"settle_seconds": 0, "inbox_options": {}}
        changes["pdf_passwords"] = [*settings.pdf_passwords, *passwords]
        if not store:
            changes["store_options"] = {}
        settings = load_settings(**settings.model_dump(exclude_unset=True) | changes)
        cases = results.cases_of(truths, texts)
        with Pipeline(settings) as pipeline, progress_bars(pipeline):
            added = results.process(pipeline, cases, tables)
        results.fill(pipeline, cases, tables)
        learnt = {doc_id for name in MODELS for doc_id in pipeline.store.examples_of(name)}
    report = scoring.score(cases)
    report.example_documents = sum(case.doc_id in learnt for case in cases)
    report.added_documents = added if store else 0
    if format is Format.json:
        print(report.as_json())
    else:
        print(printable("\n".join(report.lines(misses))))
        print(
            counted(report.documents, "document") + _corrections(store, report.corrected_documents)
        )
        if report.example_documents:
            print(f"`train` learnt from {report.example_documents} of them, which score too well.")
        if report.added_documents:
            print(f"{report.added_documents} of them were added to the store, and stay there.")
    if report.problems:
        raise typer.Exit(SOME_FILES_FAILED)


def _corrections(store: str | None, corrected: int) -> str:
    if corrected:
        return f". {corrected} of them have corrections, which count as the pipeline's results."
    return ", none with corrections." if store else ", in a temporary store."
