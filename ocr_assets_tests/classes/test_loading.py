import pytest

from ocr_assets.classes.loading import built_in_files, load_classes
from ocr_assets.errors import UsageError


def load(text):
    return load_classes(built_in_files() | {"mine.yaml": text})


def phrases(by_language):
    return {phrase.strip() for each in by_language.values() for phrase in each}


@pytest.mark.parametrize("words", ["{en: [alfa, bravo]}", "{en: 'alfa, bravo'}", "[alfa, bravo]"])
def test_a_file_adds_to_a_built_in_class_in_any_form(words):
    fields = f"fields:\n  total: {{keywords: {words}}}\n  tax: amount\n  seat: number"
    receipt = load(f"name: Receipt\ncues: {words}\ntitles:\n{fields}")["receipt"]
    built_in = load("")["receipt"]
    assert phrases(receipt.cues) == phrases(built_in.cues) | {"alfa", "bravo"}
    assert phrases(receipt.fields["total"].keywords) > {"grand total", "alfa", "bravo"}
    assert (receipt.titles, receipt.fields["tax"]) == (built_in.titles, built_in.fields["tax"])
    assert "seat" in receipt.fields


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: a\nfields:\n  b:\n    type: colour", "line 4: fields: b: type"),
        ("name: receipt\n\nfeilds: {}", "line 3: feilds: no such key"),
        ("name: a\nfields:\n  - b: date", "line 2: fields: write `key: value`"),
        ("name: a\ntable:\n  b: {}", "line 2: table: it takes one word"),
        ("name: a\nname: b", "line 2: each key"),
        ("name: a\ncues: [unclosed\n", "line 3"),
        ("- a list", "line 1: a class starts with"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(text, message):
    with pytest.raises(UsageError, match=f"mine.yaml, {message}"):
        load(text)


def test_a_mistake_stops_a_run_before_any_work(project):
    project.add("a.txt", "text")
    (project.folder / "mine.yaml").write_text("name: a\nfeilds: {}")
    assert "mine.yaml, line 2" in project.cli("run", "--classes", "mine.yaml", status=2)
    assert not project.store.exists()
