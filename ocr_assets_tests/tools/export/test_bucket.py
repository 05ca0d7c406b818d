import json

import pytest

from ocr_assets_tests.store import servers
from ocr_assets_tests.support import SAMPLES, Project

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow


def test_a_store_in_a_bucket_is_evaluated_and_exported(tmp_path, tmp_path_factory):
    with servers.seaweedfs(tmp_path_factory.mktemp("s3")) as server:
        project = Project(tmp_path, store=f"{server.bucket('exports')}/store")
        options = {"OCR_ASSETS_STORE_OPTIONS": json.dumps(server.options())}
        project.add("contract.pdf", SAMPLES / "contract.pdf")
        project.add("truth.jsonl", '{"file": "contract.pdf", "class": "contract"}')
        scores = project.cli("evaluate", project.inbox, "--store", project.store, **options)
        assert "class.contract  1.000" in scores
        project.cli("export", "--format", "png", "--out", "out", "--class", "contract", **options)
    assert (tmp_path / "out/contract.png").read_bytes().startswith(b"\x89PNG")
