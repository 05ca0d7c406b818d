import shutil

import polars as pl
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.tools.train.examples import TrainingSet
from ocr_assets_tests.stages.classify.texts import TEXTS
from ocr_assets_tests.support import Project
from ocr_assets_tests.tools.train.texts import TOPICS, text_about

NAMES = [f"{label}/{seed}.txt" for label in TOPICS for seed in range(4)]


def add_examples(project):
    for name in NAMES:
        project.add(name, text_about(*name.split("/")))


def correct(project, labels):
    ids = dict(project.sql("select path, doc_id from documents"))
    rows = [
        {"doc_id": ids[str(project.inbox / name)], "kind": "class", "name": "label", "value": label}
        for name, label in labels.items()
    ]
    project.pipeline().store.change_corrections(lambda _: pl.DataFrame(rows, CORRECTIONS_SCHEMA))


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("train"))
    add_examples(project)
    project.add("match/blank.txt", " \n")
    project.add("loose.txt", TEXTS["receipt"]["en"])
    project.process(until="entities")
    return project


@pytest.fixture
def stored(filled):
    correct(filled, {})
    return filled


def study(project, sheet=None):
    """The number of examples by label, and the notes."""
    inbox = project.inbox
    if sheet is not None:
        inbox = project.folder / "labels.csv"
        inbox.write_text("".join(f"{path},{label}\n" for path, label in sheet), "utf-8")
    pipeline = project.pipeline(inbox=str(inbox))
    training_set = TrainingSet(pipeline)
    if sheet != []:
        training_set.read_inbox()
    training_set.check_size()
    examples = training_set.examples(Classifier(pipeline.config.classes, 0.3))
    labels = [each.label for each in examples]
    return {label: labels.count(label) for label in labels}, "\n".join(training_set.notes)


def rows(names=NAMES):
    return [(f"inbox/{name}", name.split("/")[0]) for name in names]


def test_folders_name_the_labels_and_what_is_left_out_is_said(stored):
    counts, notes = study(stored)
    assert counts == dict.fromkeys(TOPICS, 4)
    assert "loose.txt" in notes
    assert "blank.txt" in notes


def test_labels_are_one_whatever_their_case_and_join_a_built_in_class(stored):
    labels = ["Invoice", "INVOICE", "invoice", "My  Notes", "my notes", "My Notes"]
    sheet = [(f"inbox/{name}", label) for name, label in zip(NAMES, labels, strict=False)]
    assert study(stored, sheet)[0] == {"invoice": 3, "My Notes": 3}


def test_a_sheet_may_name_documents_by_id(stored):
    sheet = stored.sql("select doc_id, name[1] from documents where name[1] in ('0', '1')")
    assert study(stored, sheet)[0] == {"0": 3, "1": 3}


def test_a_sheet_may_name_documents_as_search_shows_them(stored):
    sheet = stored.sql("select doc_id[:12], name[1] from documents where name[1] in ('0', '1')")
    assert study(stored, [*sheet, ("loose.txt", "0")])[0] == {"0": 4, "1": 3}


def test_a_label_is_spelt_as_it_was_corrected(stored):
    correct(stored, {"loose.txt": "Match"})
    assert study(stored)[0] == {"recipe": 4, "Wetter ☂": 4, "Match": 5}


def test_a_document_under_two_labels_is_left_out(stored):
    counts, notes = study(stored, [*rows(), ("inbox/recipe/0.txt", "match")])
    assert (counts["recipe"], counts["match"]) == (3, 4)
    assert "two labels: inbox/recipe/0.txt" in notes


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (rows(NAMES[:10]), "Too few examples: match has 2"),
        (rows(NAMES[:4] + NAMES[-1:] * 3), "match has 1"),
        ([*rows(), ("gone.pdf", "match")], "line 13: there is no file gone.pdf"),
        ([*rows(), ("0.txt", "match")], "line 13: .*stands for 3 files"),
        ([], "nothing has been corrected"),
    ],
)
def test_what_cannot_be_learnt_gets_a_message(stored, sheet, message):
    with pytest.raises(UsageError, match=message):
        study(stored, sheet)


def test_corrections_are_examples_and_override_labels(stored):
    correct(stored, {"recipe/0.txt": "match", "loose.txt": "rare"})
    counts, notes = study(stored)
    assert counts == {"recipe": 3, "Wetter ☂": 4, "match": 5}
    assert "rare" in notes
    correct(stored, {name: name.split("/")[0] for name in NAMES[:7]})
    assert study(stored, [])[0] == {"recipe": 4, "Wetter ☂": 3}


def test_one_label_is_enough(stored):
    assert study(stored, rows(NAMES[:4]))[0] == {"recipe": 4}


def test_unknown_is_never_a_label(stored):
    correct(stored, {name: "unknown" if "match" in name else "kept" for name in NAMES})
    assert study(stored, [])[0] == {"kept": 8}


def test_too_few_examples_stop_the_command_before_it_makes_a_store(project):
    project.add("a/1.txt", "one")
    project.add("b/1.txt", "two")
    assert "a has 1, b has 1" in project.cli("train", project.inbox, status=2)
    assert not project.store.exists()


@pytest.mark.slow
def test_training_reclassifies_the_store_and_repeats_no_ocr(project):
    def labels():
        return dict(project.sql("select name, label from documents where name[1] > '9'"))

    def ocr_files():
        return {path: path.stat().st_mtime_ns for path in project.store.glob("ocr_text/*/*")}

    project.add("new.txt", text_about("recipe", 99))
    project.add("till.txt", TEXTS["receipt"]["en"])
    project.process()
    before = labels()
    add_examples(project)
    output = project.cli("train", project.inbox, "--workers", 1)
    assert "3 labels from 12 examples" in output
    assert "Cross-validated accuracy" in output
    assert labels() == {"new.txt": "recipe", "till.txt": "receipt"} != before
    assert project.process() == {}

    read = ocr_files()
    shutil.rmtree(project.inbox)
    sheet = project.folder / "labels.csv"
    sheet.write_text("".join(f"{path};{label}s\n" for path, label in rows()), "utf-8")
    project.cli("train", sheet, "--workers", 1)
    assert labels()["new.txt"] == "recipes"
    project.cli("train", "--reset", "--workers", 1)
    assert labels() == before
    assert ocr_files() == read
