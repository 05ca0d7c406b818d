"""The first thing that a worker does, before it imports anything heavy or waits for a task."""

import gc
import multiprocessing
import os
import threading


def start() -> None:
    gc.set_threshold(50_000)  # Imports and rows make many objects, and hardly any cycles.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
