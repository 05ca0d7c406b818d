"""What all pages share: the store as it is now, the work in the background, and the templates."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from starlette.responses import HTMLResponse

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.store.ledger import FOLDER
from ocr_assets.tools.review.adding import Adder
from ocr_assets.tools.review.background import Recomputer
from ocr_assets.tools.review.listing import Listing


class Site:
    def __init__(self, open_pipeline: Callable[[], Pipeline], root: str) -> None:
        """Every link starts with `root`."""
        self.root = root
        reader = open_pipeline().reader
        self._store = reader.store
        self._open_pipeline = open_pipeline
        self._pipeline_of = lru_cache(1)(self._reopen)
        self.listing = Listing(reader)
        self.recomputer, self.adder = Recomputer(open_pipeline), Adder(open_pipeline)
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals["root"] = root
        self.revision()

    def _reopen(self, manifest: str) -> Pipeline:
        pipeline = self._open_pipeline()
        self.listing.follow(pipeline.reader, pipeline.config.classes)
        return pipeline

    def pipeline(self) -> Pipeline:
        """A run may bring other classes and settings while the page is open."""
        return self._pipeline_of(repr(self._store.manifest()))

    def revision(self) -> str:
        """Changes with anything that a page shows. Take it before reading what to show."""
        busy = self.recomputer.is_busy, self.adder.reading.is_busy
        self.pipeline()
        self.listing.everything()
        opened = self._pipeline_of.cache_info().misses
        return f"{hash((busy, opened, self.listing.changes, self._store.revision()[FOLDER])):x}"

    def page(self, template: str, **values: Any) -> HTMLResponse:
        problem = self.recomputer.problem or self.adder.reading.problem
        return HTMLResponse(
            self._templates.get_template(template).render(problem=problem, **values)
        )
