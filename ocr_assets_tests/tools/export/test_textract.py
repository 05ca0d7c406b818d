import json

import pytest
from botocore.loaders import Loader
from botocore.model import ServiceModel
from botocore.validate import ParamValidator
from textractor.entities.document import Document

from ocr_assets.model.page import Page
from ocr_assets.tools.export import textract
from ocr_assets_tests.stages.layout.pages import read
from ocr_assets_tests.stages.layout.reports import write_report
from ocr_assets_tests.tools.export.documents import (
    box,
    laid_out,
    line,
    order_form,
    page,
    pair,
    stored,
    written,
)


def response_of(document):
    return json.loads(written(textract.write, document)[".json"])


@pytest.fixture(scope="module")
def response():
    return response_of(order_form())


def test_textractor_gives_back_the_text_and_its_boxes(response):
    first, second = Document.open(response).pages
    texts = ["Order form", "Full name: Ada Byron", "City: Zürich", "X", "Express", "Gift wrap"]
    assert [row.text for row in first.lines] == texts
    word = second.lines[0].words[1]
    assert (word.text, word.confidence) == ("items", pytest.approx(0.9))
    assert (word.x, word.y, word.width) == pytest.approx((70 / 800, 35 / 600, 50 / 800), abs=1e-5)


def test_textractor_gives_back_the_pairs_and_tick_boxes(response):
    document = Document.open(response)
    pairs = [(entry.key.text, entry.value.text.strip()) for entry in document.key_values]
    assert sorted(pairs) == [("City:", "Zürich"), ("Full name:", "Ada Byron")]
    ticks = {entry.key.text: entry.is_selected() for entry in document.checkboxes}
    assert ticks == {"Express": True, "Gift wrap": False}


def test_textractor_gives_back_the_table(response):
    (table,) = Document.open(response).tables
    assert (table.page, table.row_count, table.column_count) == (2, 3, 3)
    texts = [" ".join(word.text for word in cell.words) for cell in table.table_cells]
    assert texts == ["Item", "Price", "", "Green tea", "-4.50", "=1+1", "Cup | large", "", "@home"]
    assert [cell.is_column_header for cell in table.table_cells] == [True] * 3 + [False] * 6
    assert [cell.col_index for cell in table.table_cells[1].siblings] == [2, 3]


def test_textractor_gives_back_the_layout(tmp_path):
    first, second = (
        Document.open(response_of(laid_out(Page.from_row(on.to_row() | {"page": 1})))).pages[0]
        for on in read(write_report(tmp_path / "report.pdf"))
    )
    layout = first.page_layout
    assert [title.text.strip() for title in layout.titles] == ["The mail boat"]
    assert [it.text.strip() for it in layout.section_headers] == ["1 Routes", "1.1 Sacks carried"]
    assert [it.text.strip() for it in layout.page_numbers] == ["1"]
    assert [len(found.children) for found in layout.lists] == [3]
    assert (len(layout.tables), len(second.page_layout.figures)) == (1, 1)
    assert "## 1 Routes" in first.to_markdown()


def test_the_response_fits_the_model_of_the_aws_sdk(response):
    service = ServiceModel(Loader().load_service_model("textract", "service-2"))
    shape = service.operation_model("AnalyzeDocument").output_shape
    assert ParamValidator().validate(response, shape).generate_report() == ""
    ids = [block["Id"] for block in response["Blocks"]]
    related = [
        link["Ids"] for block in response["Blocks"] for link in block.get("Relationships", ())
    ]
    assert len(set(ids)) == len(ids)
    assert {one for targets in related for one in targets} <= set(ids)
    assert response == response_of(order_form())


def test_a_key_that_is_printed_nowhere_and_a_blank_page():
    first = page(line(2, 1, "Ada"))
    pairs = [pair(first, "given name", box(2, 1), "Ada", box(2, 1))]
    document = Document.open(response_of(stored([first, page(number=2)], pairs=pairs)))
    assert [(entry.key.text, entry.value.text.strip()) for entry in document.key_values] == [
        ("given name", "Ada")
    ]
    assert not document.pages[1].words


def test_a_colon_that_stands_apart_brings_no_second_copy_of_its_key():
    first = page(line(2, 1, "Room : 214"))
    document = Document.open(response_of(laid_out(first)))
    assert [row.text for row in document.lines] == ["Room : 214"]
    assert document.key_values[0].key.text == "Room :"
