"""The runner interface, and the choice of one."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from typing import Protocol

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.errors import UsageError

_LIBRARIES = {"ray": "ray", "spark": "pyspark"}


class Runner(Protocol):
    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        """Each task once with its result, in any order, taking tasks only as they are needed.

        A task that hangs or kills its worker gets a Failure.
        """

    def expect(self, stages: Sequence[str], tasks: int = 0) -> None:
        """A hint that these stages are to come, and at once so many tasks.

        Workers with nothing else to do may start and load them.
        """
        return

    def close(self) -> None:
        return


def open_runner(executor: TaskExecutor) -> Runner:
    """Only the chosen runner is imported. Its workers start with the first task."""
    name = executor.config.settings.runner
    if name in _LIBRARIES and not find_spec(_LIBRARIES[name]):
        raise UsageError(f"The {name} runner needs {_LIBRARIES[name]}: install ocr-assets[{name}].")
    match name:
        case "ray":
            from ocr_assets.engine.runners.ray import RayRunner

            return RayRunner(executor)
        case "spark":
            from ocr_assets.engine.runners.spark import SparkRunner

            return SparkRunner(executor)
        case "local":
            from ocr_assets.engine.runners.local import LocalRunner

            return LocalRunner(executor)
