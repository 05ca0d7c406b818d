"""Two Ray nodes on loopback, with the store in a bucket."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from ocr_assets_tests.engine.runners import cases
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import ROOT, Project

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow

NODE = {"num_cpus": 1, "object_store_memory": 10**8, "include_dashboard": False}


@pytest.fixture
def home():
    """The nodes' home and temporary folder, as deploy/start-ray.sh leaves it."""
    pytest.importorskip("ray")
    with tempfile.TemporaryDirectory() as folder:  # The path of a socket in it must be short.
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        subprocess.run(
            [ROOT / "deploy/start-ray.sh", "--help"],
            env=os.environ | {"HOME": folder, "PATH": path},
            check=True,
        )
        yield Path(folder)


@pytest.fixture
def bucket(tmp_path, monkeypatch):
    monkeypatch.setenv("GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT", "false")
    with servers.gcs_emulator(tmp_path) as server:
        yield server


@pytest.fixture
def local(tmp_path):
    return cases.run_locally(tmp_path / "local", scans=12)


@pytest.fixture
def cluster(home, bucket, local, monkeypatch):
    from ray.cluster_utils import Cluster

    for name, value in {
        "HOME": str(home),
        "TMPDIR": str(home),
        "PYTHONPATH": str(ROOT),
        "OCR_ASSETS_MODELS_DIR": str(local.pipeline().settings.models_dir),
        "RAY_USAGE_STATS_REPORT_URL": "",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Loopback only.
        "RAY_health_check_period_ms": "1000",  # A killed node is missed sooner.
    }.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False)
    nodes = Cluster(initialize_head=True, head_node_args=NODE)
    yield nodes
    nodes.shutdown()


def processes_of(node):
    with suppress(psutil.NoSuchProcess):
        raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
        return [raylet, *raylet.children(recursive=True)]
    return []


def is_at_work(node):
    with suppress(psutil.NoSuchProcess):
        return any("spawn_main" in " ".join(child.cmdline()) for child in processes_of(node))
    return False


def kill(node):
    for process in processes_of(node):
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_the_start_script_keeps_a_node_from_probing_for_a_cloud(home, monkeypatch):
    from ray._common.usage import usage_lib

    probes = []
    monkeypatch.setattr(usage_lib, "get_cloud_from_metadata_requests", lambda: probes.append(1))
    usage_lib.get_cluster_config_to_report(str(home / "ray_bootstrap_config.yaml"))
    assert not probes
    usage_lib.get_cluster_config_to_report(str(home / "absent.yaml"))
    assert probes


def test_the_pool_grows_with_the_cluster_and_outlives_a_node(cluster, home, bucket, local, caplog):
    settings = local.settings | {"store_options": bucket.options()}
    project = Project(local.folder, local.inbox, bucket.bucket("store"), **settings)
    task, deadline = cases.sizing(cases.letter_id(local)), time.monotonic() + 150

    with project.pipeline(runner="ray", ray_address=cluster.address, workers=None) as pipeline:
        pipeline.take_in()
        second = cluster.add_node(**NODE)
        for _ in pipeline.runner.map(iter(lambda: is_at_work(second) or task, True)):
            assert time.monotonic() < deadline, "The new node never got work."
        assert list(home.glob("ocr-assets-*/" + "?" * 64))

        pipeline.report = lambda progress: progress.stage == "ocr_text" and kill(second)
        pipeline.catch_up()

    assert "Ray lost a worker" in caplog.text
    assert project.tables() == local.tables()
    assert not list(home.glob("ocr-assets-*/" + "?" * 64))
    assert cases.files_holding(cases.PASSWORD, home) == []
