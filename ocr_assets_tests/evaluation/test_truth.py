import json

import pytest

from ocr_assets.classes.loading import built_in_files, load_classes
from ocr_assets.errors import UsageError
from ocr_assets.evaluation import scoring
from ocr_assets.evaluation.results import Case
from ocr_assets.evaluation.truth import read_truth

CLASSES = load_classes(built_in_files())


@pytest.fixture
def read(tmp_path):
    (tmp_path / "a.txt").write_text("a")

    def read(*lines):
        (tmp_path / "truth.jsonl").write_text("\r\n".join(lines), "utf-8-sig")
        return read_truth(tmp_path, CLASSES)

    return read


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"file": "a.txt",}', "not one JSON object"),
        ('["a.txt"]', "one JSON object"),
        ('{"class": "receipt"}', "needs a `file`"),
        ('{"file": "b.txt"}', "there is no file"),
        ('{"file": "a.txt", "feilds": {}}', "Write `fields`"),
        ('{"file": "a.txt", "class": "a", "Class": "b"}', "stands twice"),
        ('{"file": "a.txt", "phrases": "one"}', "phrases: Input should be a valid list"),
        ('{"file": "a.txt", "pairs": [["key"]]}', "pairs: 1: 2"),
        ('{"file": "a.txt", "language": "German"}', "two-letter code"),
        ('{"file": "a.txt", "fields": {"total": "ten"}}', "ten is not clearly an amount"),
        ('{"file": "a.txt", "fields": {"sender": "A"}, "sender_aliases": "B"}', "must be a list"),
        ('{"text": "Ada", "entities": [{"label": "PER", "start": 0, "end": 9}]}', "an entity"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, line, message):
    with pytest.raises(UsageError, match=rf"truth\.jsonl, line 3: .*{message}"):
        read('{"file": "a.txt"}', "", line)


def test_a_line_as_people_type_it(read):
    (truth,) = read(
        '{"File": ".\\\\a.txt ", "class": "Receipt", "language": "EN-gb", "note": 1, "pages": 2,'
        ' "fields": {"Total": 9.50, "date": "01/02/2024", "tax": null, "sender": ""}}'
    )
    assert (truth.label, truth.language, truth.given.pages) == ("receipt", "en", 2)
    assert truth.fields == {"total": ("amount", ["9.50"]), "date": ("date", ["2024-02-01"])}


def test_dates_that_have_the_month_first_are_not_misread(read):
    def dated(*dates):
        return read(*(json.dumps({"file": "a.txt", "fields": {"date": day}}) for day in dates))

    with pytest.raises(UsageError, match="03/14/2025 has the month first, but 02/01/2024"):
        dated("02/01/2024", "03/14/2025")
    assert dated("03/14/2025", "02/02/2024", "2024-02-01")
    assert dated("02/01/2024", "03/14/2025", "25/12/2024")


def scored(truths, *rows):
    cases = [Case(truth, truth.path, "") for truth in truths]
    for case, tables in zip(cases, rows, strict=True):
        case.rows.update(tables)
    return scoring.score(cases)


def fields(needs_review=False, **values):
    rows = [{"name": name, "value": value} for name, value in values.items()]
    return {"fields": [row | {"needs_review": needs_review} for row in rows]}


def test_fields_are_scored_with_their_review_marks_and_aliases(read):
    line = (
        '{"file": "a.txt", "fields": {"total": "5.00", "sender": "Ab"}, "sender_aliases": ["Cd"]}'
    )
    found = [fields(total="5", sender="Cd"), fields(total="6"), fields(True, total="5"), {}]
    report = scored(read(*[line] * 4), *found)
    assert report.scores["field.total"] == {
        "score": 0.5,
        "count": 4,
        "empty": 1,
        "needs_review": 1 / 3,
        "unmarked_accuracy": 0.5,
    }
    assert report.scores["field.sender"]["score"] == 0.25
    misses = [(miss.true, miss.found) for miss in report.misses if miss.measure == "field.total"]
    assert misses == [("5.00", "6"), ("5.00", "")]


def test_a_taught_label_in_another_case_is_right(read):
    truths = read('{"file": "a.txt", "class": "Payslip"}')
    report = scored(truths, {"classified_docs": [{"label": "payslip"}]})
    assert (report.scores["class"]["score"], report.misses) == (1, [])


def test_means_are_over_classes_and_over_documents_with_tables(read):
    truths = read(
        '{"file": "a.txt", "class": "form", "tables": [[["a", "b", "c"]]]}',
        '{"file": "a.txt", "class": "form", "tables": [[["a", 1]]], "parties": ["Ada", "Bob"]}',
        '{"file": "a.txt", "class": "letter", "language": "zh", "text": "中文"}',
    )
    place = {"table_index": 0, "row_index": 0, "row_span": 1, "column_span": 1}
    cells = [place | {"column_index": index, "text": text} for index, text in enumerate("a1")]
    form = {"classified_docs": [{"label": "form"}]}
    scores = scored(
        truths, form, form | {"table_cells": cells} | fields(parties="Ada"), form
    ).scores
    assert scores["class"]["score"] == scores["table_f1"]["score"] == 0.5
    assert scores["class.form"] == {"score": 1, "count": 2, "precision": 2 / 3}
    assert scores["parties"] == {"score": 0.5, "count": 2, "precision": 1}
    assert "word_f1" not in scores


def test_a_true_block_takes_the_kind_of_the_region_that_overlaps_it_most(read):
    blocks = [("Section-header", 0), ("Text", 20), ("text", 40), ("Footnote", 80)]
    given = [{"label": label, "box": [0, top, 50, top + 10]} for label, top in blocks]
    truths = read(json.dumps({"file": "a.txt", "size": [50, 100], "blocks": given}))
    regions = [
        {"page": 1, "kind": kind, "x0": 0, "y0": top, "x1": 1, "y1": bottom}
        for kind, top, bottom in [("heading", 0, 0.22), ("text", 0.22, 0.3), ("heading", 0.4, 0.5)]
    ]
    scores = scored(truths, {"flattened_regions": regions}).scores
    assert (
        scores["region_kinds.heading"]["precision"] == scores["region_kinds.text"]["recall"] == 0.5
    )
    assert scores["region_kinds"] == {"score": pytest.approx((2 / 3 + 2 / 3 + 0) / 3), "count": 4}
