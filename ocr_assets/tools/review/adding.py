"""Files that are dropped on the page. They go through the same intake as those of a run."""

import asyncio
import re
from collections.abc import AsyncIterable, Callable
from functools import partial
from pathlib import Path

from starlette.concurrency import run_in_threadpool

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import StorageError, UsageError, cause_of
from ocr_assets.model.files import MAX_FILE, TOO_LARGE
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.inbox import local_file
from ocr_assets.store.intake import upload_date_of
from ocr_assets.store.ledger import Days
from ocr_assets.store.scratch import ScratchFolder
from ocr_assets.tools.review.background import JobQueue, Recomputer

DROPPED = "dropped:/"
_MAX_NAME = 255


class Adder:
    def __init__(self, open_pipeline: Callable[[], Pipeline]) -> None:
        """Intake has a queue of its own, so that it never waits behind OCR."""
        self._intake = JobQueue(open_pipeline)
        self.reading = Recomputer(open_pipeline, list(STAGES))

    async def add(self, name: str, content: AsyncIterable[bytes]) -> None:
        """Returns once the file is archived. Its name is only recorded, and never opened."""
        path = f"{DROPPED}{_plain(name)}"
        with ScratchFolder() as folder:
            await _receive(content, folder / "file")
            taken = self._intake.submit(partial(self._take_in, folder / "file", path))
            await asyncio.wrap_future(taken)

    def _take_in(self, copy: Path, path: str, pipeline: Pipeline) -> None:
        file = local_file(str(copy))._replace(path=path)
        day = upload_date_of(file)
        pipeline.inbox, pipeline.arrivals = pipeline.inbox_at(str(copy)), {file: day}
        pipeline.store.raise_format()
        pipeline.take_in()
        self.reading.ask(Days(day, day))
        if pipeline.store.ledger.read().filter(seen=file.seen).drop_nulls("path").is_empty():
            raise UsageError("This file was forgotten, and the store does not take it again.")


def _plain(name: str) -> str:
    name = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", re.split(r"[/\\]", name)[-1]).strip()
    if not name.strip(".") or len(name) > _MAX_NAME:
        raise UsageError(f"Name the file, in at most {_MAX_NAME} characters.")
    return name


async def _receive(content: AsyncIterable[bytes], copy: Path) -> None:
    try:
        with copy.open("wb") as file:
            async for block in content:
                if file.tell() + len(block) > MAX_FILE:
                    raise UsageError(TOO_LARGE)
                await run_in_threadpool(file.write, block)
    except OSError as error:
        raise StorageError(f"The file could not be received: {cause_of(error)}.") from None
