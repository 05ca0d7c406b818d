from datetime import date

import dagster as dg
import pytest
from dagster._core.definitions.data_version import CachingStaleStatusResolver
from dagster._core.loader import LoadingContextForTest

from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.orchestration.daemon import RECEIPT, add_on, correct

FIRST, EMPTY, LAST = DAYS = ("2024-03-01", "2024-03-02", "2024-03-03")


@pytest.fixture(autouse=True)
def three_days_in_one_run(project, daemon, in_process):
    add_on(project, date.fromisoformat(FIRST), "receipt.txt", RECEIPT)
    add_on(project, date.fromisoformat(LAST), "note.txt", "The ferry leaves at seven.")
    assert daemon.settle() == [(FIRST, LAST)]


def stale(daemon):
    """As the UI works it out."""
    instance, graph = daemon.instance, daemon.defs.resolve_asset_graph()
    resolver = CachingStaleStatusResolver(instance, graph, LoadingContextForTest(instance))
    return {
        (name, day)
        for name in STAGES
        for day in DAYS
        if resolver.get_status(dg.AssetKey(name), day).value != "FRESH"
    }


def test_materialising_the_same_rows_again_leaves_all_fresh(daemon):
    versions = {daemon.latest("ocr_text", day).tags["dagster/data_version"] for day in DAYS}
    assert len(versions) == 3
    assert stale(daemon) == set()

    for days in ([EMPTY], [FIRST], [EMPTY, LAST]):
        assert daemon.materialise(*days, assets=["raw_images", "classified_docs"]).success
        assert stale(daemon) == set()


def test_a_corrected_field_changes_the_version_of_its_day(project, daemon):
    def versions():
        return [daemon.latest("fields", day).tags["dagster/data_version"] for day in DAYS]

    before = versions()
    correct(project, "receipt.txt", kind="field", name="total", value="9.99")

    daemon.materialise(FIRST, LAST, assets=["fields"])

    assert versions()[0] != before[0]
    assert versions()[1:] == before[1:]


def test_changed_rows_make_their_day_stale_downstream(daemon):
    daemon.materialise(FIRST, LAST, assets=["classified_docs"], class_threshold=1)

    readers = {name for name, stage in STAGES.items() if "classified_docs" in stage.inputs}
    assert stale(daemon) == {(name, FIRST) for name in readers}
    daemon.settle()
    assert stale(daemon) == set()
