"""What the benchmarks share: inputs from a user's folders, and timing a command."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

ONE_THREAD = {"OMP_THREAD_LIMIT": "1", "OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
_IMAGES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")


def images_in(folders: Iterable[Path], most: int) -> list[Path]:
    """At most so many image files, spread evenly over the folders' contents."""
    paths = [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _IMAGES
    ]
    count = min(most, len(paths))
    return [paths[index * len(paths) // count] for index in range(count)]


class Timed(NamedTuple):
    seconds: float
    megabytes: int
    """The peak of the largest process."""

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes} MB"


def timed(*commands: list[object], **variables: str) -> Timed:
    """Run Python commands side by side, start-up included."""
    started = time.perf_counter()
    environment = os.environ | variables
    processes = [
        subprocess.Popen(
            [sys.executable, *map(str, command)], env=environment, stdout=subprocess.DEVNULL
        )
        for command in commands
    ]
    endings = [os.wait4(process.pid, 0) for process in processes]
    for command, (_, status, _) in zip(commands, endings, strict=True):
        if os.waitstatus_to_exitcode(status) not in (0, 3):
            raise SystemExit(f"{command} failed.")
    return Timed(
        time.perf_counter() - started, max(usage.ru_maxrss for *_, usage in endings) // 1024
    )


def cli(*arguments: object) -> list[object]:
    return ["-m", "ocr_assets", *arguments]
