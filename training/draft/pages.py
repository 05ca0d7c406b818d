"""The real pages to learn from."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ocr_assets.errors import DocumentError
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.reading.formats import open_source


def first_pages(folders: Iterable[Path]) -> Iterator[Pixels]:
    """Every third file of a folder is kept out, to measure on."""
    for folder in folders:
        paths = sorted(path for path in folder.rglob("*.*") if path.suffix != ".jsonl")
        del paths[::3]
        for path in paths:
            try:
                image = open_source(path).image(1)
            except DocumentError:
                continue
            if image:
                yield image.pixels
