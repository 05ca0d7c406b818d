"""The runner interface, and the choice of one."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import Protocol

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.errors import UsageError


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
    try:
        module = import_module(f"ocr_assets.engine.runners.{name}")
    except ModuleNotFoundError as error:
        message = f"The {name} runner needs {error.name}: install ocr-assets[{name}]."
        raise UsageError(message) from None
    runner: Runner = getattr(module, f"{name.title()}Runner")(executor)
    return runner
