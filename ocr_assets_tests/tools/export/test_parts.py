"""One file for each part."""

import json

import pypdfium2 as pdfium
import pytest
from PIL import Image

from ocr_assets.store.correcting import correct
from ocr_assets.store.ledger import EVERY_DAY
from ocr_assets.tools.export import exporting
from ocr_assets_tests.stages.parts.papers import invoice, merged, receipt
from ocr_assets_tests.support import SAMPLES, Project


@pytest.fixture(scope="module")
def stacked(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("parts"))
    pages = invoice(page="Page 1 of 2"), invoice(page="Page 2 of 2"), receipt()
    merged(project.inbox / "stack.pdf", *pages)
    desk = Image.new("RGB", (1700, 1300), "#6b5a48")
    desk.paste(Image.open(SAMPLES / "receipt_en.png"), (30, 60))
    desk.paste(
        Image.open(SAMPLES / "receipt_it.jpg").rotate(-2.4, Image.Resampling.BICUBIC), (800, 0)
    )
    project.add("desk.png", desk)
    project.add("note.txt", "A note.")
    project.process()
    return project


def export(project, format, out, **narrowing):
    pipeline = project.pipeline()
    chosen = exporting.choose(pipeline, EVERY_DAY, by_part=True, **narrowing)
    summary = exporting.export(pipeline, chosen, format, str(out))
    assert not summary.problems
    return sorted(path.name for path in out.iterdir())


def test_a_photo_of_two_receipts_gives_two_rows(stacked):
    query = "select part, total::text from receipts where path like '%desk.png' order by part"
    assert stacked.sql(query) == [(0, "20.050"), (1, "44.500")]


@pytest.mark.parametrize("format", exporting.WRITERS)
def test_every_format_writes_each_part(stacked, format, tmp_path):
    names = export(stacked, format, tmp_path)
    for start in ("desk.part-0.", "desk.part-1.", "stack.part-0.", "stack.part-1.", "note."):
        assert any(name.startswith(start) for name in names)
    assert not any(name.startswith("note.part") for name in names)


def test_a_class_keeps_only_its_parts_and_each_holds_nothing_of_another(stacked, tmp_path):
    names = export(stacked, "pdf", tmp_path, labels=["receipt"])
    assert names == ["desk.part-0.pdf", "desk.part-1.pdf", "stack.part-1.pdf"]
    texts = [
        [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(tmp_path / name)]
        for name in names
    ]
    totals = [[total for total in ("20.05", "44,50", "5.25") if total in text] for (text,) in texts]
    assert totals == [["20.05"], ["44,50"], ["5.25"]]


def test_a_parts_box_is_its_page(stacked, tmp_path):
    export(stacked, "png", tmp_path / "png", names=["desk.png"])
    left, right = (Image.open(tmp_path / f"png/desk.part-{part}.png") for part in (0, 1))
    assert left.width + right.width == pytest.approx(1700, rel=0.05)
    export(stacked, "textract", tmp_path / "json")
    for name in "desk.part-1", "stack.part-1":
        blocks = json.loads((tmp_path / f"json/{name}.json").read_text())["Blocks"]
        assert {block["Page"] for block in blocks} == {1}
        words = [block for block in blocks if block["BlockType"] == "WORD"]
        assert min(word["Geometry"]["BoundingBox"]["Left"] for word in words) < 0.25


def test_a_part_has_its_own_rows_and_a_value_that_was_picked_outside_its_box(stacked, tmp_path):
    ((doc_id,),) = stacked.sql("select doc_id from files where name = 'desk.png'")
    picked = {"value": "1.00", "page": 1, "x0": 0.1, "y0": 0.1, "x1": 0.2, "y1": 0.2}
    correct(stacked.pipeline().reader, doc_id, 1, "field", "tip", picked)
    export(stacked, "csv", tmp_path, names=["desk.png"])
    assert ",tip,1.00," in (tmp_path / "desk.part-1.fields.csv").read_text()
    items = [(tmp_path / f"desk.part-{part}.rows-line_items.csv").read_text() for part in (0, 1)]
    assert ["Coperto" in text for text in items] == [False, True]
