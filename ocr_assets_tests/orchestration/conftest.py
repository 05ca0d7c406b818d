import dagster as dg
import pytest

from ocr_assets_tests.orchestration.daemon import Daemon


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as instance:
        yield instance


@pytest.fixture
def daemon(project, instance):
    return Daemon(project, instance)
