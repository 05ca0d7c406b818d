import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ocr_assets_tests.engine.runners.cases import LETTER
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import Project, needs, picture

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = [pytest.mark.slow, needs("java")]


def test_the_jobs_run_under_spark_submit_as_the_template_names_them(project, monkeypatch):
    pyspark = pytest.importorskip("pyspark")
    monkeypatch.setenv("GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT", "false")
    project.cli("dataproc", "--project=my-project", "--region=us-east1", "--bucket=papers")
    jobs = yaml.safe_load(Path("dataproc/workflow.yaml").read_text())["jobs"]
    project.add("letter.txt", LETTER)
    project.add("scan.png", picture("The harbour office closes on Friday"))
    project.add("cut.pdf", b"%PDF-1.7\n")
    submit = [Path(pyspark.__file__).parent / "bin/spark-submit", "--master", "local[2]"]
    submit += ["--conf", "spark.ui.enabled=false"]

    with servers.gcs_emulator(project.folder) as server:
        server.bucket("papers")
        for path in project.inbox.iterdir():
            server.filesystem.pipe_file(f"papers/inbox/{path.name}", path.read_bytes())
        options = dict.fromkeys(("inbox_options", "store_options"), server.options())
        remote = Project(project.folder, store="gs://papers/store", **options)
        variables = remote.environment(
            SPARK_LOCAL_IP="127.0.0.1",
            PYSPARK_PYTHON=sys.executable,
            OCR_ASSETS_INBOX="",
            OCR_ASSETS_STORE="",
        )
        counts = []
        for job in (step["pysparkJob"] for step in jobs):
            # The folder `dataproc` stands for its copy in the bucket.
            main = job["mainPythonFileUri"].removeprefix("gs://papers/")
            done = subprocess.run(
                [*submit, main, *job["args"]], env=variables, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stdout + done.stderr[-3000:]
            counts += remote.sql("select (from ocr_text select count(*)), count(*) from clean_text")

        assert counts == [(2, 0), (2, 2)]
        project.process("clean_text")
        tokens = "select doc_id, tokens from clean_text order by all"
        assert remote.sql(tokens) == project.sql(tokens)
