"""deploy/dagster.yaml against a real PostgreSQL and a real S3 server."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import dagster as dg
import pytest
from dagster._core.storage.compute_log_manager import ComputeIOType

from ocr_assets_tests.network import free_port, wait_for_port
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import ROOT

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow


@pytest.fixture
def postgres_url():
    debian = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    initdb = shutil.which("initdb") or debian or pytest.skip("PostgreSQL is not installed")
    programs, port = Path(initdb).resolve().parent, free_port()
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as data:
        if user:
            shutil.chown(data, user)
        where = {"user": user, "cwd": data, "stdout": subprocess.DEVNULL}
        subprocess.run(
            [initdb, "-D", data, "-U", "dagster", "-A", "trust", "-N"], check=True, **where
        )
        address = ["-h", "127.0.0.1", "-p", str(port)]
        with subprocess.Popen(
            [programs / "postgres", "-D", data, "-k", "", *address], **where
        ) as server:
            try:
                wait_for_port(port, server)
                while subprocess.run([programs / "pg_isready", "-q", *address]).returncode:
                    assert server.poll() is None
                    time.sleep(0.1)
                yield f"postgresql+psycopg2://dagster@127.0.0.1:{port}/postgres"
            finally:
                server.send_signal(signal.SIGINT)


def test_a_run_is_kept_in_postgresql_and_its_logs_in_a_bucket(project, postgres_url, monkeypatch):
    pytest.importorskip("dagster_postgres")
    pytest.importorskip("dagster_aws")
    home = project.folder / "home"
    home.mkdir()
    shutil.copy(ROOT / "deploy/dagster.yaml", home)
    project.add("note.txt", "The harbour office closes on Friday.")
    with servers.seaweedfs(project.folder) as s3:
        s3.bucket("logs")
        for name, value in {
            "DAGSTER_HOME": str(home),
            "DAGSTER_POSTGRES_URL": postgres_url,
            "DAGSTER_LOGS_BUCKET": "logs",
            "AWS_ENDPOINT_URL": s3.options()["endpoint_url"],
            "AWS_ACCESS_KEY_ID": s3.options()["key"],
            "AWS_SECRET_ACCESS_KEY": servers.S3_SECRET,
        }.items():
            monkeypatch.setenv(name, value)

        project.cli("run", "--until", "ocr_text", "--workers", "1")

        with dg.DagsterInstance.get() as instance:
            assert type(instance.run_storage).__name__ == "PostgresRunStorage"
            assert [run.is_success for run in instance.get_runs()] == [True]
            assert instance.get_materialized_partitions(dg.AssetKey("ocr_text"))
            assert not instance.telemetry_enabled
            with instance.compute_log_manager.open_log_stream(["a"], ComputeIOType.STDERR) as log:
                log.write("A line of a log.")
        logs = s3.filesystem.cat(s3.filesystem.find("logs/dagster-logs"))
        assert b"A line of a log." in logs.values()
