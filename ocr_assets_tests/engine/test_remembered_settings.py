import polars as pl
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.store.ledger import Days
from ocr_assets.tools.review.background import Recomputer

pytestmark = pytest.mark.usefixtures("in_process")

LABELS = "select label from stored.classified_docs"


@pytest.fixture
def stored(project):
    project.add("a.txt", "zorblat quuxle text here")
    project.process("classified_docs")
    return project


def test_an_older_run_follows_the_classes_of_a_later_one(stored):
    classes = stored.folder / "classes.yaml"
    classes.write_text("name: payslip\ncues: [zorblat, quuxle]")
    made_before, entered_before = stored.pipeline(), stored.pipeline()
    with entered_before:
        stored.process("classified_docs", classes=classes)
        entered_before.catch_up(["classified_docs"])
    with made_before:
        made_before.catch_up(["classified_docs"])
    assert stored.sql(LABELS) == [("payslip",)]


@pytest.mark.parametrize(
    ("first", "then"), [(None, "letter"), ("letter", "form"), ("letter", None)]
)
def test_a_run_follows_a_class_that_is_corrected_meanwhile(stored, first, then):
    store = stored.pipeline().store
    key = {"doc_id": store.ledger.read()["doc_id"][0], "kind": "class", "name": "label"}

    def correct(label):
        rows = [key | {"value": label}] if label else []
        store.change_corrections(lambda _: pl.DataFrame(rows, CORRECTIONS_SCHEMA))

    correct(first)
    with stored.pipeline() as older:
        correct(then)
        stored.process("classified_docs")
        older.catch_up(["classified_docs"])
    assert stored.sql(LABELS) == [(then or "unknown",)]


@pytest.mark.parametrize(
    "wrong", [{"spacy_models": {"en": "no_such_model"}}, {"engine": "tesseract"}]
)
def test_a_wrong_setting_is_not_remembered(stored, monkeypatch, wrong):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UsageError):
        stored.process("raw_images", **wrong)
    assert stored.pipeline().store.manifest().settings == {}


def test_a_standing_setting_counts_only_when_it_changes(stored):
    def threshold(standing, **overrides):
        with stored.pipeline(overrides=overrides, class_threshold=standing) as pipeline:
            return pipeline.settings.class_threshold

    assert threshold(0.5, class_threshold=0.9) == 0.9
    assert threshold(0.5) == 0.9
    assert threshold(0.6) == 0.6
    assert threshold(0.6, class_threshold=0.9) == 0.9
    assert threshold(0.6, class_threshold=0.6) == 0.6


def test_a_correction_in_review_changes_no_setting(stored):
    stored.process("raw_images", class_threshold=0.9)
    doc_id, day = stored.sql("select doc_id, upload_date from files")[0]
    recomputer = Recomputer(lambda: stored.pipeline(class_threshold=0.1))
    recomputer.ask(Days(day, day), doc_id)
    assert recomputer.wait_for(doc_id, 300)
    assert (recomputer.problem, stored.pipeline().settings.class_threshold) == (None, 0.9)


def test_remembered_classes_that_do_not_load_can_be_replaced(stored):
    broken = {"classes": {"old.yaml": "name: x\nnonsense: 1"}}
    stored.pipeline().store.change_manifest(lambda manifest: manifest.model_copy(update=broken))
    (stored.folder / "new.yaml").write_text("name: payslip\ncues: [zorblat, quuxle]")
    stored.process("classified_docs", classes="new.yaml")
    assert stored.sql(LABELS) == [("payslip",)]
