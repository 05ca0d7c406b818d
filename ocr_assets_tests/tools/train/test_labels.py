import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.errors import UsageError
from ocr_assets.tools.train.labels import read_label_sheet

CLEAN = "path,label\na 1.pdf,Büro\nb.pdf,café\n"


def read(folder, content):
    sheet = folder / "labels.csv"
    sheet.write_bytes(content.encode() if isinstance(content, str) else content)
    return [(each.path, each.label) for each in read_label_sheet(sheet)]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "My labels, May\n\n" + CLEAN + ",\n\n",
        CLEAN.removeprefix("path,label\n"),
        'Notes,Label , File Name\n"x, y", Büro ,a 1.pdf\n,café, "b.pdf",\n',
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == [("a 1.pdf", "Büro"), ("b.pdf", "café")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no row with a path and a label"),
        ("a.pdf\nb.pdf\n", "no row with a path and a label"),
        (b"PK\3\4\x14\0\6\0", "not a CSV file"),
        (CLEAN + "c.pdf,food, drink\n", "line 4: more than 2 cells"),
        (CLEAN + ",food\n", "line 4: the label food has no path"),
        (CLEAN + 'c.pdf,"food\nd.pdf,food\n', "quote left open"),
    ],
)
def test_a_bad_sheet_gets_its_cause(tmp_path, content, message):
    with pytest.raises(UsageError, match=message):
        read(tmp_path, content)


CELLS = st.text('ab é,;"|', min_size=1, max_size=6).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_comes_back(tmp_path_factory, rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([("path", "label"), *rows])
    assert read(tmp_path_factory.getbasetemp(), text.getvalue()) == rows
