import os

import pytest
from hypothesis import settings

from ocr_assets_tests.support import InProcessRunner, Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# No test may look for cloud credentials on the network, or see the developer's own settings.
os.environ.update(AWS_EC2_METADATA_DISABLED="true", NO_GCE_CHECK="true")
for name in [name for name in os.environ if name.startswith(("OCR_ASSETS_", "DAGSTER_HOME"))]:
    if name != "OCR_ASSETS_MODELS_DIR":
        del os.environ[name]


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty working folder with an inbox and a store."""
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.fixture
def in_process(monkeypatch):
    """Stages run in the test's own process, where they can be patched."""
    monkeypatch.setattr("ocr_assets.engine.pipeline.open_runner", InProcessRunner)
