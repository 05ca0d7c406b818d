import pytest

from ocr_assets.classes.loading import load_classes
from ocr_assets.errors import UsageError


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("  plate: {type: word}", "line 3: .*type: Input should be 'amount'"),
        ("  plate:\n    keywords: [targa]", "line 3: .*type: Field required"),
        ("  plate:\n    type: text\n    keyword: [targa]", "line 5: .*keyword: no such key"),
        ("  plate:\n    type: text\n    pattern: '[A-Z'", "line 5: .*not a regular expression"),
        ("  plate:\n    type: text\n    keywords: ['%']", "line 5: .*has no letters"),
        ("  plate: text\n  Path: text", "line 4: .*has this column already"),
        ("  plate: text\n  Plate: text", "line 2: .*one column"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(lines, message):
    with pytest.raises(UsageError, match=f"^mine.yaml, {message}"):
        load_classes({"mine.yaml": f"name: fine\nfields:\n{lines}\n"})


@pytest.mark.parametrize("keywords", ["[targa, plate]", "targa, plate", "{it: [targa], en: plate}"])
def test_keywords_may_be_written_in_several_ways(keywords):
    text = f"name: fine\nfields:\n  plate:\n    type: Text\n    keywords: {keywords}"
    field = load_classes({"mine.yaml": text})["fine"].fields["plate"]
    assert [word.strip() for words in field.keywords.values() for word in words] == [
        "targa",
        "plate",
    ]
