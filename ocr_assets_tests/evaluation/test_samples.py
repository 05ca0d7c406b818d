import subprocess
import sys

from ocr_assets_tests.support import ROOT, SAMPLES


def test_the_script_makes_the_samples_that_are_committed(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "benchmarks.make_samples", tmp_path], cwd=ROOT, check=True
    )
    made = {path.name: path for path in tmp_path.iterdir()}
    assert made.keys() == {path.name for path in SAMPLES.glob("[!.]*")}
    # The bytes of images and PDFs change with the versions of their libraries.
    assert made["truth.jsonl"].read_text("utf-8") == (SAMPLES / "truth.jsonl").read_text("utf-8")
    assert sum(path.stat().st_size for path in made.values()) < 2_000_000
