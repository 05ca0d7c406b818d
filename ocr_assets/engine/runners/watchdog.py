"""The first thing that a worker does, before it imports anything heavy or waits for a task."""

import multiprocessing
import os
import threading

from ocr_assets.engine.garbage import collect_seldom


def start() -> None:
    collect_seldom()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
