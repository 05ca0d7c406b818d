import pytest

from ocr_assets.text.unpacking import unpacked


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "ocr-assets"


def test_data_is_unpacked_once_unless_its_copy_is_damaged(cache):
    assert unpacked("simplemma", "xx", lambda: ["first"]) == ["first"]
    assert unpacked("simplemma", "xx", lambda: ["second"]) == ["first"]
    [copy] = (cache / "unpacked").iterdir()
    copy.write_bytes(copy.read_bytes()[:-3])
    assert unpacked("simplemma", "xx", lambda: ["third"]) == ["third"]
    assert unpacked("simplemma", "xx", lambda: ["fourth"]) == ["third"]


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.write_text("not a folder")
    assert unpacked("simplemma", "xx", lambda: ["first"]) == ["first"]
