"""The command, on real documents."""

import json
from datetime import UTC, datetime

import polars as pl
import pytest
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets_tests.support import SAMPLES

GERMAN = "Wir freuen uns sehr über Ihren Besuch und wünschen Ihnen eine gute Heimreise."


def truth(folder, *lines):
    folder.mkdir(exist_ok=True)
    (folder / "truth.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return folder


def test_folders_are_scored_together_in_a_store_of_their_own(project):
    locked = Canvas(str(project.inbox / "locked.pdf"), encrypt="sesame")
    locked.drawString(72, 700, "The door opens at nine")
    locked.save()
    project.add("broken.pdf", b"%PDF-1.4\ncut off")
    truth(
        project.inbox,
        {
            "file": "locked.pdf",
            "password": "sesame",
            "text": "The door opens at ten",
            "pages": 1,
            "lines": ["TheDoor,", {"text": "at ten"}, "at"],
        },
        {"file": "broken.pdf", "phrases": ["anything"]},
    )
    texts = truth(
        project.folder / "texts", *({"text": GERMAN, "language": x} for x in ("de", "fr"))
    )
    arguments = project.inbox, texts, "--format", "json", "--workers", 1
    report = json.loads(project.cli("evaluate", *arguments, status=3))
    scores = {name: figures["score"] for name, figures in report["scores"].items()}
    assert scores == pytest.approx(
        {"word_f1": 0.8, "reading_order": 15 / 18, "phrases": 0.5, "lines": 0.5, "language": 0.5}
    )
    miss = report["misses"][-1]
    assert (miss["document"], miss["true"], miss["found"]) == (f"{texts}/truth.jsonl:2", "fr", "de")
    assert "damaged" in report["problems"][str(project.inbox / "broken.pdf")]
    assert not project.store.exists()


def test_a_named_store_is_reused_and_its_corrections_are_owned_up_to(project):
    project.add("note.txt", GERMAN)
    project.process(until="ocr_text")
    ((doc_id,),) = project.sql("select doc_id from files")
    correction = {"doc_id": doc_id, "kind": "class", "name": "label", "value": "resume"}
    correction["corrected_at"] = datetime.now(UTC).replace(tzinfo=None)
    project.pipeline().store.change_corrections(
        lambda _: pl.DataFrame([correction], CORRECTIONS_SCHEMA)
    )
    pages = {path: path.stat().st_mtime_ns for path in project.store.glob("ocr_text/*/*")}
    folder = truth(project.folder / "set", {"file": "copy.txt", "class": "resume"})
    (folder / "copy.txt").write_bytes(GERMAN.encode())
    output = project.cli("evaluate", folder, "--store", project.store, "--workers", 1)
    assert "class.resume  1.000      1  precision 1.000" in output
    assert "1 of them have corrections" in output
    assert "added" not in output
    assert project.sql("select name from files") == [("note.txt",)]
    assert {path: path.stat().st_mtime_ns for path in pages} == pages


def test_touchless_rows_their_precision_and_items(project):
    receipt = (SAMPLES / "truth.jsonl").read_text().splitlines()[1]
    text, fields = json.loads(receipt)["text"], json.loads(receipt)["fields"]
    project.add("right.txt", text)
    project.add("wrong.txt", text + "\nGoodbye")
    project.add("note.txt", GERMAN)
    truth(
        project.inbox,
        {"file": "right.txt", "class": "receipt", "fields": fields},
        {"file": "wrong.txt", "fields": {"total": "1.00"}, "items": [3.4, {"amount": "£99"}]},
        {"file": "note.txt", "class": "invoice"},
        {"text": GERMAN + " Danke.", "class": "letter"},
    )
    report = json.loads(project.cli("evaluate", project.inbox, "--format", "json", "--workers", 1))
    scores = {name: (it["score"], it["count"]) for name, it in report["scores"].items()}
    assert scores["touchless"] == (2 / 3, 3)
    assert scores["touchless.total_and_date"] == (0.5, 2)
    assert scores["touchless.sender"] == (1, 1)
    assert report["scores"]["item_f1"]["recall"] == 0.5
    misses = {miss["measure"]: miss for miss in report["misses"]}
    assert misses["touchless.total_and_date"]["found"] == fields["total"]
    assert misses["item_f1"]["true"] == ["99"]


def test_a_truth_with_nothing_to_score_is_refused(project):
    folder = truth(project.folder / "set", {"text": "Only a text."})
    assert "nothing to score" in project.cli("evaluate", folder, status=2)


@pytest.mark.slow
def test_the_samples_score_well(project):
    scores = json.loads(project.cli("evaluate", SAMPLES, "--format", "json"))["scores"]
    assert scores["word_f1"]["score"] > 0.98
    assert scores["class"]["score"] == scores["language"]["score"] == 1
