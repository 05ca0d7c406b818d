"""A scratch folder in which a case makes its inputs and runs commands."""

import random
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.timing import Timed, cli, images_in, timed
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.settings import load_settings

Rows = Iterator[tuple[str, object, str]]
SAMPLES = Path(__file__).parents[2] / "samples"
_SUBJECTS = ("The harbour office", "Maria Rossi", "Each tenant", "Nordlicht GmbH", "The committee")
_VERBS = ("shall send", "has reviewed", "will not disclose", "keeps", "asked for")
_OBJECTS = ("the yearly report", "a copy of the lease", "all tickets sold in Genoa", "the schedule")
_ENDINGS = ("before the end of March.", "without delay.", "for 120.50 EUR.", "as agreed earlier.")


def sentences(count: int, seed: int) -> list[str]:
    generator = random.Random(seed)
    return [
        " ".join(map(generator.choice, (_SUBJECTS, _VERBS, _OBJECTS, _ENDINGS)))
        for _ in range(count)
    ]


@dataclass
class Bench:
    folder: Path
    sources: list[Path]
    scale: float

    def sized(self, count: int) -> int:
        return max(2, round(count * self.scale))

    def inbox(self, name: str) -> Path:
        (self.folder / name).mkdir(exist_ok=True)
        return self.folder / name

    def scans(self, name: str, count: int) -> Path:
        for index, path in enumerate(images_in(self.sources, count)):
            shutil.copy(path, self.inbox(name) / f"{index}{path.suffix}")
        return self.inbox(name)

    def texts(self, name: str, numbers: range) -> Path:
        inbox = self.inbox(name)
        for number in numbers:
            (inbox / f"{number}.txt").write_text(
                f"Note {number}\n\n" + " ".join(sentences(4, number))
            )
        return inbox

    def store(self, name: str) -> Path:
        return self.folder / f"{name}.store"

    def run(self, name: str, *options: object, store: str | None = None) -> Timed:
        time.sleep(2)  # The files settle, as they would have long before a user's run.
        return timed(cli("run", self.inbox(name), "--store", self.store(store or name), *options))

    def pipeline(self, name: str, **settings: object) -> Pipeline:
        places = {"inbox": str(self.inbox(name)), "store": str(self.store(name))}
        return Pipeline(load_settings(settle_seconds=0, **places | settings))
