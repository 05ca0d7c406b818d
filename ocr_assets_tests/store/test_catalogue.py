import pytest

from ocr_assets.errors import StorageError

TEXTS = "select text from ocr_text where page = ? order by text"


@pytest.fixture
def catalogue(project):
    project.add("one.txt", "The ferry leaves at seven.")
    project.add("two.txt", "The harbour is closed.")
    project.process("ocr_text")
    return project.pipeline().catalogue


@pytest.fixture
def damaged(project, catalogue):
    """Cuts a file short, which is how a replaced one looks, and returns what mends it."""
    (path,) = project.store.glob("ocr_text/*/0*.parquet")
    content = path.read_bytes()
    path.write_bytes(content[:-20])
    return lambda: path.write_bytes(content)


@pytest.mark.parametrize(
    "read",
    [
        lambda catalogue: [catalogue.frame(TEXTS, [1])],
        lambda catalogue: catalogue.batches(TEXTS, [1], rows=1),
    ],
    ids=["frame", "batches"],
)
def test_a_query_that_meets_a_replaced_file_is_asked_again(catalogue, damaged, read, monkeypatch):
    connect, attempts = catalogue.connect, []

    def connect_and_mend_the_second_time():
        if attempts:
            damaged()
        attempts.append(1)
        return connect()

    monkeypatch.setattr(catalogue, "connect", connect_and_mend_the_second_time)

    texts = [text for frame in read(catalogue) for text in frame["text"]]

    assert texts == ["The ferry leaves at seven.", "The harbour is closed."]
    assert len(attempts) == 2


@pytest.mark.usefixtures("damaged")
def test_a_file_that_stays_damaged_is_named(catalogue):
    with pytest.raises(StorageError, match=r"ocr_text.*parquet"):
        catalogue.frame(TEXTS, [1])
