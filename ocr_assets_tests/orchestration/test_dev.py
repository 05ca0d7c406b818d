import os
import signal
import time

import psutil
import pytest

from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.network import free_port, wait_for_port
from ocr_assets_tests.support import picture

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow


def test_a_dropped_file_becomes_rows_under_dagster_dev(project):
    port = free_port()
    server = project.start("dev", "--port", port)
    try:
        wait_for_port(port, server)
        project.add("scan.png", picture("The ferry leaves at seven"))
        deadline = time.monotonic() + 180
        while (
            len(list(project.store.glob("seals/*.json"))) < len(STAGES)
            and time.monotonic() < deadline
        ):
            time.sleep(0.5)
    finally:
        children = psutil.Process(server.pid).children(recursive=True)
        os.killpg(server.pid, signal.SIGINT)
        for survivor in psutil.wait_procs(children, timeout=30)[1]:
            survivor.kill()
        printed = server.communicate(timeout=60)[0]

    rows = project.sql("select status, text from files join documents using (doc_id)")
    assert rows == [("modeled", "The ferry leaves at seven")], printed
    assert (project.folder / ".dagster_home/history/runs.db").exists()
