import subprocess
import sys

from ocr_assets_tests.support import ROOT

KILLED_BEFORE_THE_FIRST_TASK_IS_SENT = """
import multiprocessing.queues, os, signal, time
from ocr_assets.engine.runners.worker import Worker

def die(*_, **__):
    while not multiprocessing.active_children():
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGKILL)

multiprocessing.queues.Queue.put = die
Worker(None)._started()
"""


def test_a_worker_that_never_got_a_task_ends_with_its_parent():
    command = [sys.executable, "-c", KILLED_BEFORE_THE_FIRST_TASK_IS_SENT]
    # The worker shares the pipes, so this returns only once it has ended.
    done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=30, check=False)
    assert done.returncode == -9
