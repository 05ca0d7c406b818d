import csv
import io
import json
import math
import re

import pytest
from azure.cognitiveservices.vision.computervision.models import OcrResult
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading.text import TextSource
from ocr_assets.tools.export import azure, markdown, plain
from ocr_assets.tools.export.names import output_names
from ocr_assets_tests.tools.export.documents import (
    box,
    cell,
    laid_out,
    line,
    order_form,
    page,
    stored,
    written,
)

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def test_microsofts_model_loads_each_page():
    files = written(azure.write, order_form())
    assert list(files) == [".page-1.json", ".page-2.json"]
    result = OcrResult.deserialize(json.loads(files[".page-1.json"]))
    assert (result.language, result.orientation, result.text_angle) == ("en", "Up", 0)
    assert not result.additional_properties
    (first_line,) = result.regions[0].lines
    assert result.regions[0].bounding_box == first_line.bounding_box == "20,35,100,20"
    words = [(word.text, word.bounding_box) for word in first_line.words]
    assert words == [("Order", "20,35,50,20"), ("form", "80,35,40,20")]


def test_flat_has_one_string_for_a_region_and_the_pose_of_the_page():
    document = stored([page(line(2, 1, "Order form"), rotation=90, skew=2.0)], language="und")
    assert json.loads(written(azure.write_flat, document)[".json"]) == {
        "language": "unk",
        "textAngle": pytest.approx(math.radians(2), abs=1e-5),
        "orientation": "Left",
        "regions": [{"boundingBox": "20,35,100,20", "text": "Order form"}],
    }


def test_text_follows_the_regions_and_lines_the_rows():
    columns = page(line(2, 1, "a"), line(2, 2, "b"), line(40, 1, "c"), line(40, 2, "d"))
    document = stored([columns, page(line(2, 1, "é"), number=2)])
    assert written(plain.write_text, document)[".txt"].decode() == "a\n\nb\n\nc\n\nd\n\fé\n"
    assert written(plain.write_lines, document)[".txt"].decode() == "a c\nb d\n\fé\n"


def test_regions_of_other_words_are_refused():
    document = stored([page(line(2, 1, "old words"))])
    document.frames["ocr_text"] = stored([page(line(2, 1, "new"))]).frames["ocr_text"]
    with pytest.raises(DocumentError, match="ocr-assets run"):
        written(plain.write_text, document)


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers():
    files = {
        suffix: list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
        for suffix, content in written(plain.write_csv, order_form()).items()
    }
    assert files == {
        ".table-0.csv": [
            ["Item", "Price", ""],
            ["Green tea", "-4.50", "'=1+1"],
            ["Cup | large", "", "'@home"],
        ],
        ".pairs.csv": [
            ["page", "key", "value", "checked"],
            ["1", "Full name:", "Ada Byron", ""],
            ["1", "City:", "Zürich", ""],
            ["1", "Express", "", "true"],
            ["1", "Gift wrap", "", "false"],
        ],
    }


def test_markdown_has_the_table_in_its_place_and_no_word_twice():
    text = written(markdown.write, order_form())[".md"].decode()
    rendered = RENDERER.render(text).replace("\n", "")
    assert "<p>☒ Express</p><p>☐ Gift wrap</p><hr /><p>Your items</p><table>" in rendered
    assert '<th>Item</th><th colspan="2">Price</th>' in rendered
    assert rendered.endswith(
        "<td>Cup | large</td><td></td><td>@home</td></tr></table><p>Thank you</p>"
    )
    assert text.count("Green tea") == 1


def test_regions_from_before_kinds_still_give_markdown():
    document = order_form()
    old = document.frames["flattened_regions"]
    document.frames["flattened_regions"] = old.with_columns(kind=None, wraps=None)
    assert "<td>Green tea</td>" in written(markdown.write, document)[".md"].decode()


def test_the_first_arrival_keeps_its_name():
    paths = ["/a/scan.pdf", "/b/Scan.png", "s3://c/..", "/nul.txt", "/scan.page-1.png"]
    documents = [(str(number) * 64, path) for number, path in enumerate(paths)]
    names = ["scan", "Scan~11111111", "_", "_nul", "scan.page-1~44444444"]
    assert list(output_names(documents).values()) == names


NAME_PIECES = ["a", "A", ".", "..", "/", "\\", " ", "\n", "é", "e\u0301", "語" * 90, "~00000000"]


@given(st.lists(st.lists(st.sampled_from(NAME_PIECES), max_size=4).map("".join), max_size=12))
def test_names_are_distinct_and_stay_in_the_folder(paths):
    names = output_names((f"{number:064}", path) for number, path in enumerate(paths)).values()
    assert len({name.casefold() for name in names}) == len(paths)
    for name in names:
        assert re.fullmatch(r"[^./\\\n][^/\\\n]*", name)
        assert len(f"{name}.table-1000.csv".encode()) <= 255


def test_markdown_shows_typed_tick_boxes_and_typed_tables_once():
    text = "[x] Tea  [ ] Milk\n\n☐Red☒Green\n\n| Part | Count |\n|---|---|\n|Bolt|4|\n"
    document = laid_out(TextSource("text", [text]).read(1, None))
    shown = written(markdown.write, document)[".md"].decode()
    assert " ".join(shown.split()) == (
        "☒ Tea ☐ Milk ☐ Red ☒ Green | Part | Count | | --- | --- | | Bolt | 4 |"
    )


@pytest.mark.parametrize("spans", [None, [(0, 0, 4)], [(99, 0, 4)]])
def test_cells_from_before_an_upgrade_or_new_ocr_are_not_exported(spans):
    on = page(line(2, 1, "Your items"))
    document = stored([on], [cell(on, 0, 0, "Bolt", box(2, 1)) | {"word_spans": spans}])
    with pytest.raises(DocumentError, match="ocr-assets run"):
        written(markdown.write, document)
