"""Imports and rows make many objects and hardly any cycles, so the collector can run seldom."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    gc.set_threshold(50_000)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work in a user's own process."""
    before = gc.get_threshold()
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*before)
