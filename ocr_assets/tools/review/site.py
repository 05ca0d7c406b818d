"""What all pages share: the store as it is now, the work in the background, and the templates."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from starlette.responses import HTMLResponse

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.staleness import digest
from ocr_assets.store.ledger import FOLDER
from ocr_assets.store.reader import Reader
from ocr_assets.tools.review.adding import Adder
from ocr_assets.tools.review.background import Recomputer
from ocr_assets.tools.review.listing import Listing
from ocr_assets.tools.review.snapshots import SnapshotReader
from ocr_assets.tools.review.teaching import Teacher


class Current(NamedTuple):
    pipeline: Pipeline
    reader: Reader
    listing: Listing


class Site:
    def __init__(self, open_pipeline: Callable[[], Pipeline], root: str) -> None:
        """Every link starts with `root`."""
        self.root = root
        self._store = open_pipeline().store
        self._open_pipeline = open_pipeline
        self._lock = threading.Lock()
        self._current: tuple[object, Current] | None = None
        self.recomputer, self.adder = Recomputer(open_pipeline), Adder(open_pipeline)
        self.teacher = Teacher(open_pipeline, self.recomputer)
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals["root"] = root
        self.revision()

    def current(self) -> Current:
        """A run may bring other classes and settings while the page is open."""
        with self._lock:
            manifest = self._store.manifest()
            key = manifest and (manifest.class_files, manifest.settings)
            if self._current is None or self._current[0] != key:
                pipeline = self._open_pipeline()
                reader, old = SnapshotReader(pipeline), self._current and self._current[1].listing
                classes = pipeline.config.classes
                listing = old if old and old.suits(classes) else Listing(reader, classes)
                self._current = key, Current(pipeline, reader, listing)
            return self._current[1]

    def revision(self) -> str:
        """Changes with anything that a page shows. Take it before reading what to show."""
        busy = self.recomputer.is_busy, self.adder.reading.is_busy, self.teacher.is_busy
        current = self.current()
        current.listing.everything()
        return digest(busy, id(current), current.listing.changes, self._store.revision()[FOLDER])

    def page(self, template: str, **values: Any) -> HTMLResponse:
        problem = self.recomputer.problem or self.adder.reading.problem
        return HTMLResponse(
            self._templates.get_template(template).render(problem=problem, **values)
        )
