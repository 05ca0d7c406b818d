"""A Spark session that the caller's own code has started."""

import sys
from pathlib import Path

import pytest

from ocr_assets_tests.engine.runners.cases import LETTER, PASSWORD, files_holding
from ocr_assets_tests.support import needs

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = [pytest.mark.slow, needs("java")]


def test_it_is_left_running_and_without_the_passwords(project, monkeypatch):
    sql = pytest.importorskip("pyspark.sql")
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    project.add("letter.txt", LETTER)
    builder = sql.SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false")

    with builder.getOrCreate() as spark:
        scratch = spark.sparkContext._temp_dir
        with project.pipeline(runner="spark", pdf_passwords=[PASSWORD]) as pipeline:
            assert pipeline.take_in() == 1
            assert files_holding(PASSWORD, scratch)
        assert not any(Path(scratch).iterdir())
        assert spark.range(3).count() == 3
