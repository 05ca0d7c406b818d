import pytest

from ocr_assets.tools.review.correcting import Entry, prepare
from ocr_assets.tools.review.document import ShownDocument
from ocr_assets.tools.review.listing import Listing
from ocr_assets.tools.review.snapshots import SnapshotReader
from ocr_assets.tools.review.view import Place, View
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import Project
from ocr_assets_tests.tools.review.serving import RECEIPT

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow


def test_a_store_in_a_bucket_is_searched_shown_and_corrected(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT", "false")
    with servers.gcs_emulator(tmp_path_factory.mktemp("gs")) as server:
        store = f"{server.bucket('review')}/store"
        folder = tmp_path_factory.mktemp("project")
        project = Project(folder, store=store, store_options=server.options(None))
        project.add("receipt.txt", RECEIPT)
        project.process()
        assert "[BAKERY]" in project.cli("search", "bakery", "--class", "receipt")
        pipeline = project.pipeline()
        reader = SnapshotReader(pipeline)
        listing = Listing(reader, pipeline.config.classes)
        hit = listing.lists(View(q="butter")).documents
        assert len(hit) == 1
        document = ShownDocument(pipeline, reader, hit, Place())
        assert document.picture(1).startswith(b"\xff\xd8")
        prepare(document, Entry(kind="field", name="total", value="6"), []).save()
        assert listing.everything()["is_corrected"].to_list() == [True]
        assert project.sql("select value from fields where corrected") == [("6.00",)]
