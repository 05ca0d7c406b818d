import json
import shutil

import pytest

from ocr_assets.cli.running import run_pipeline
from ocr_assets.errors import UsageError
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.correcting import correct
from ocr_assets.store.forgetting import forget
from ocr_assets.tools.train.classes import add_field
from ocr_assets.tools.train.examples import TrainingSet
from ocr_assets.tools.train.refitting import refit
from ocr_assets.tools.train.teaching import teach, untrain
from ocr_assets_tests.stages.classify.texts import TEXTS
from ocr_assets_tests.support import Project
from ocr_assets_tests.tools.train.delivery_notes import YAML, delivery_note

pytestmark = pytest.mark.usefixtures("in_process")
EXAMPLES, OTHERS = range(10), range(10, 19)


def line(seed, **values):
    fields = delivery_note(seed)[1] | values
    return {"file": f"inbox/{seed}.txt", "class": "delivery_note", "fields": fields}


def write_truth(project, lines):
    (project.folder / "truth.jsonl").write_text("\n".join(map(json.dumps, lines)), "utf-8")


def train(project, lines):
    write_truth(project, lines)
    pipeline = project.pipeline(inbox=str(project.folder))
    training_set = TrainingSet(pipeline)
    training_set.read_inbox()
    training_set.check_size()
    return teach(pipeline, training_set)


def found(project, seed):
    query = "select field.name, value from fields as field join documents using (doc_id) "
    return dict(project.sql(query + "where documents.name = ?", f"{seed}.txt"))


def printed(seed):
    return {name: value for name, value in delivery_note(seed)[1].items() if value}


def examples(report):
    return {score.name: score.examples for score in report.fields}


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("taught"))
    for seed in (*EXAMPLES, *OTHERS):
        project.add(f"{seed}.txt", delivery_note(seed)[0])
    for label in ("receipt", "invoice", "letter"):
        project.add(f"{label}.txt", TEXTS[label]["en"])
    (project.folder / "notes.yaml").write_text(YAML)
    project.process(classes=project.folder / "notes.yaml")
    return project


@pytest.fixture
def stored(filled, tmp_path):
    return Project(filled.folder, store=shutil.copytree(filled.store, tmp_path / "store"))


def test_ten_examples_teach_the_class_and_its_fields(stored):
    report = train(stored, map(line, EXAMPLES))

    assert "ocr_text" not in stored.process()
    assert [found(stored, seed) for seed in OTHERS] == list(map(printed, OTHERS))
    assert all(score.accuracy >= 0.8 > score.untaught for score in report.fields)
    others = stored.sql("select name, label from documents where name > 'a'")
    assert all(name == f"{label}.txt" for name, label in others)
    reasons = stored.sql("select reason from fields where name = 'fee'")
    assert all(reason.startswith("as taught") and "carriage" in reason for (reason,) in reasons)

    teach(stored.pipeline())
    assert stored.process() == {}

    untrain(stored.pipeline())
    stored.process()
    assert stored.sql("select count(*) from delivery_notes") == [(0,)]


def test_values_may_be_as_printed_and_what_cannot_be_learnt_is_said(stored):
    def as_printed(seed):
        text, values = delivery_note(seed)
        day = text.split("Delivered: ")[1].split()[0] if seed % 3 == 0 else values["arrival"]
        fields = {"Arrival": day, "fee": f"£{values['fee']}"}
        return {"file": f"inbox/{seed}.txt", "fields": fields}

    lines = [*map(as_printed, range(6)), line(6, fee="99999.99", colour="red")]
    report = train(stored, lines)

    assert examples(report) == {"arrival": 7, "fee": 7}
    notes = "\n".join(report.notes)
    assert 'no such amount is found on the page: "99999.99" in 6.txt' in notes
    assert "delivery_note.colour" in notes
    assert "delivery_note.code is not learnt" in notes
    assert notes.count("found on the page:") == 1


def test_training_again_keeps_earlier_examples_and_forget_takes_one_out(stored):
    train(stored, map(line, range(4)))
    report = train(stored, [line(4, signer="Quentin Quokka")])
    assert (report.confusion.total(), examples(report)["code"]) == (5, 5)

    pipeline = stored.pipeline()
    gone = forget(pipeline.store, "4.txt", SCHEMAS)
    assert sorted(pipeline.store.refits_due()) == ["classifier", "taught_fields"]
    for name in pipeline.store.refits_due():
        assert "was fitted again" in refit(pipeline, name)[0]
        assert len(pipeline.store.examples_of(name)) == 4
    kept = b"".join(path.read_bytes() for path in (stored.store / "fitted").iterdir())
    assert b"Quokka" not in kept
    assert gone.encode() not in kept


def test_a_new_class_and_field_are_learnt_from_corrections_alone(stored):
    add_field(stored.pipeline(), "Waybill", "Freight", "amount")
    ids = dict(stored.sql("select name, doc_id from documents"))
    reader = stored.pipeline().reader
    for seed in range(4):
        doc_id, fee = ids[f"{seed}.txt"], printed(seed)["fee"]
        correct(reader, doc_id, 0, "class", "label", {"value": "Waybill"})
        correct(reader, doc_id, 0, "field", "Freight", {"value": fee})

    assert examples(teach(stored.pipeline())) == {"Freight": 4}
    stored.process(classes=stored.folder / "notes.yaml")
    assert found(stored, 12) == {"Freight": printed(12)["fee"]}

    correct(reader, ids["0.txt"], 0, "field", "Freight", None)
    assert examples(teach(stored.pipeline())) == {"Freight": 3}


@pytest.mark.parametrize(
    ("label", "name", "kind", "message"),
    [
        ("Receipt", "Total", "amount", "has a field total already"),
        ("receipt", "path", "text", "^path: .*every table has this column"),
        ("receipt", "colour", "paint", "^colour: type: Input should be"),
        ("unknown", "colour", "text", "Give the document a class"),
        ("file", "colour", "text", "There is a table files already"),
    ],
)
def test_a_field_that_cannot_be_added_changes_nothing(filled, label, name, kind, message):
    with pytest.raises(UsageError, match=message):
        add_field(filled.pipeline(), label, name, kind)
    assert not filled.pipeline().store.manifest().added_fields


@pytest.mark.slow
def test_the_command_takes_the_examples_in_and_prints_a_score_for_each_field(filled, tmp_path):
    project = Project(filled.folder, store=tmp_path / "new")
    write_truth(project, map(line, range(6)))
    output = project.cli("train", project.folder, "--classes", "notes.yaml", "--workers", 1)
    assert "Learnt the label delivery_note from 6 examples" in output
    assert all(f"  {name} " in output for name in printed(1))
    assert project.sql("select count(code) from delivery_notes") == [(6,)]

    write_truth(project, map(line, range(4, 7)))
    output = project.cli("evaluate", project.folder, "--store", project.store, "--workers", 1)
    assert "`train` learnt from 2 of them" in output
    assert "1 of them were added to the store" in output


def test_a_run_tells_that_the_remembered_class_file_was_edited(project, caplog):
    (file := project.folder / "notes.yaml").write_text(YAML)
    project.process(classes=file)
    run_pipeline(project.pipeline())
    assert not caplog.text
    file.write_text(YAML.replace("fee", "charge"))
    run_pipeline(project.pipeline())
    assert "notes.yaml has been edited" in caplog.text


LEDGER = """
name: ledger
based_on: BASE
fields: {opening_balance: amount, closing_balance: amount}
tables:
  entries:
    columns: {date: date, details: text, amount: {type: amount, plus: cr, minus: dr}}
"""


@pytest.mark.parametrize("base", ["invoice", "contract"])
def test_a_taught_balance_takes_its_sign_from_the_marks_of_its_own_table(tmp_path, base):
    project, lines = Project(tmp_path), []
    for seed in range(1, 5):
        text = f"Ledger\nOpening balance    {seed}0.00 CR\nClosing balance    {seed}5.50 DR\n"
        project.add(f"{seed}.txt", text)
        fields = {"opening_balance": f"{seed}0.00", "closing_balance": f"-{seed}5.50"}
        lines.append({"file": f"inbox/{seed}.txt", "class": "ledger", "fields": fields})
    (classes := tmp_path / "ledger.yaml").write_text(LEDGER.replace("BASE", base))
    project.process(classes=classes)
    scores = {score.name: score.accuracy for score in train(project, lines).fields}
    assert scores == {"opening_balance": 1, "closing_balance": 1}
