import pytest

from ocr_assets.tools.review.correcting import correct_field
from ocr_assets.tools.review.document import ShownDocument
from ocr_assets.tools.review.listing import Listing, View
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
        listing = Listing(project.pipeline().reader)
        hit = listing.narrowed(listing.everything(), View(q="butter"))
        assert len(hit) == 1
        document = ShownDocument(project.pipeline(), hit)
        assert document.picture(1).startswith(b"\xff\xd8")
        correct_field(document, "total", "6", 1, [])
        assert listing.everything()["is_corrected"].to_list() == [True]
        assert project.sql("select value from fields where corrected") == [("6.00",)]
