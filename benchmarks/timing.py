"""What the benchmarks share: inputs from a user's folders, and timing a command."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

ONE_THREAD = {"OMP_THREAD_LIMIT": "1", "OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
_IMAGES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")


def images_in(folders: Iterable[Path], limit: int) -> list[Path]:
    """At most so many image files, spread evenly over the folders' contents."""
    paths = [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _IMAGES
    ]
    count = min(limit, len(paths))
    return [paths[index * len(paths) // count] for index in range(count)]


class Timed(NamedTuple):
    seconds: float
    megabytes: int
    """The peak of the largest process."""
    driver_megabytes: int
    """That of the command's own process, which hands out the work."""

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
    with ThreadPoolExecutor(1) as thread:
        peaks = thread.submit(_peaks, processes)
        statuses = [process.wait() for process in processes]
        seconds = time.perf_counter() - started
    if not set(statuses) <= {0, 3}:
        raise SystemExit(f"{commands} failed.")
    return Timed(seconds, *peaks.result())


def _peaks(processes: list[subprocess.Popen]) -> tuple[int, int]:
    """Sampled, as the system's own peak for a child starts at that of its parent."""
    peak = own_peak = 0
    while running := [child.pid for child in processes if child.returncode is None]:
        with suppress(psutil.Error):
            for process in map(psutil.Process, running):
                family = [process, *process.children(recursive=True)]
                sizes = [member.memory_info().rss >> 20 for member in family]
                peak, own_peak = max(peak, *sizes), max(own_peak, sizes[0])
        time.sleep(0.25)
    return peak, own_peak


def cli(*arguments: object) -> list[object]:
    return ["-m", "ocr_assets", *arguments]
