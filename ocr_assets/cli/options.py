"""What several commands share."""

import re
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ocr_assets.errors import StorageError

if TYPE_CHECKING:
    from ocr_assets.engine.pipeline import Pipeline

StoreOption = Annotated[
    str | None, typer.Option("--store", metavar="DIR|URL", help="The store [default: data/store].")
]
SinceOption = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="DAY", help="The first upload date."),
]
UntilOption = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="DAY", help="The last upload date.")
]
WorkersOption = Annotated[
    int | None, typer.Option(metavar="N", help="Worker processes [default: one for each CPU].")
]
EngineOption = Annotated[
    str | None, typer.Option(metavar="ppocr|tesseract", help="The OCR engine.")
]
ClassesOption = Annotated[
    Path | None, typer.Option(metavar="FILE|DIR", help="YAML with your own classes and fields.")
]


def open_store(store: str | None, **flags: Any) -> "Pipeline":
    """The pipeline over a store that exists. Enter it as a context before changing the store."""
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.settings import load_settings
    from ocr_assets.stages.registry import SCHEMAS
    from ocr_assets.store.forgetting import half_forgotten
    from ocr_assets.store.repair import restore_empty_files

    pipeline = Pipeline(load_settings(store=store, **flags))
    pipeline.store.require()
    with suppress(StorageError):  # A store that is read-only can still be asked.
        restore_empty_files(pipeline.store, SCHEMAS)
        if half_forgotten(pipeline.store):
            with closing(pipeline):
                pipeline.repair()
        pipeline.catalogue.publish()  # After a move, its views point to the old place.
    return pipeline


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """Keep a document's text or a file's name from steering the terminal."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)
