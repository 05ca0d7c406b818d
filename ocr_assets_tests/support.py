"""Drive the product as a user does, and build small documents for it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.settings import load_settings
from ocr_assets.stages.registry import STAGES, up_to

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


class InProcessRunner(Runner):
    """The real stages without a pool, for tests that make many runs."""

    def __init__(self, executor):
        self._executor = executor

    def map(self, tasks):
        return ((task, self._executor.execute(task)) for task in tasks)


class Project:
    def __init__(self, folder, inbox=None, store=None, **settings):
        self.folder = Path(folder)
        self.inbox = inbox or self.folder / "inbox"
        self.store = store or self.folder / "store"
        self.settings = settings
        (self.folder / "inbox").mkdir(parents=True, exist_ok=True)

    def add(self, name, content):
        """Put text, bytes, an image or a copy of a file into the inbox."""
        path = self.inbox / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path)
        elif isinstance(content, Path):
            shutil.copy(content, path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def pipeline(self, redo=(), overrides=None, **settings):
        places = {"inbox": str(self.inbox), "store": str(self.store)}
        quick = {"settle_seconds": 0, "workers": 1}
        return Pipeline(
            load_settings(**places | quick | self.settings | settings),
            redo=redo,
            overrides=overrides,
        )

    def process(self, until=None, **settings):
        """The real pipeline without Dagster's start-up. Returns the pages that each stage did."""
        pages = {}
        with self.pipeline(**settings) as pipeline:
            pipeline.report = lambda progress: pages.update({progress.stage: progress.done})
            pipeline.take_in()
            pipeline.catch_up(up_to(until) if until else STAGES)
        return {stage: count for stage, count in pages.items() if count and stage in STAGES}

    def sql(self, query, *values):
        with self.pipeline().catalogue.connect() as connection:
            return connection.execute(query, values).fetchall()

    def tables(self, *names):
        """The rows of these tables or of all, to compare with another store's."""
        columns = {"files": "doc_id, path, status, reason, superseded_by"}
        with self.pipeline().catalogue.connect() as connection:
            return {
                name: connection.sql(
                    f"select {columns.get(name, '*')} from {name} order by all"
                ).fetchall()
                for name in names or (*STAGES, "files", "documents", "words")
            }

    def environment(self, **variables):
        ours = {"inbox": self.inbox, "store": self.store, "settle_seconds": 0} | self.settings
        named = {
            f"OCR_ASSETS_{name.upper()}": json.dumps(value)
            if isinstance(value, dict | list)
            else str(value)
            for name, value in ours.items()
        }
        return os.environ | named | {"PYTHONPATH": str(ROOT)} | variables

    def start(self, *arguments, **variables):
        """Start `ocr-assets`, in a process group of its own."""
        return subprocess.Popen(
            [sys.executable, "-m", "ocr_assets", *map(str, arguments)],
            cwd=self.folder,
            env=self.environment(**variables),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # As in a terminal.
        )

    def cli(self, *arguments, status=0, **variables):
        """Run `ocr-assets`, check its exit status, and return all that it printed."""
        process = self.start(*arguments, **variables)
        output = process.communicate(timeout=600)[0]
        assert process.returncode == status, output
        assert "Traceback" not in output, output
        return output


def picture(*lines, size=28, width=900, ink="black", ground="white", mode="RGB", font=None):
    """An image of some lines of text."""
    font = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    image = Image.new(mode, (width, round(size * 1.6 * (len(lines) + 2))), ground)
    for index, line in enumerate(lines, 1):
        ImageDraw.Draw(image).text((40, index * size * 1.6), line, font=font, fill=ink)
    return image
