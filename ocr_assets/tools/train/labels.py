"""Read labels from a folder for each, or from a CSV file as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ocr_assets.errors import NotADocumentError, UsageError
from ocr_assets.stages.reading.text import decoded
from ocr_assets.store.inbox import InboxFile

_SEPARATORS = ",;\t|"
# The names that a header may give the two columns, the likeliest first.
_PATH_COLUMNS = ("path", "filepath", "file", "filename", "document", "docid", "name")
_LABEL_COLUMNS = ("label", "class", "category", "documenttype", "type")
_ADVICE = "Give it the columns `path` and `label`, and save it as CSV."


class LabelledPath(NamedTuple):
    path: str
    label: str
    place: str
    """Where it was read, for messages."""


class _Row(NamedTuple):
    line: int
    cells: list[str]


def labels_of_folders(root: str, files: Sequence[InboxFile]) -> dict[InboxFile, str]:
    """A file's label is the first folder below the root. Files beside those folders have none."""
    parts = {file: file.path.removeprefix(root).strip("/").split("/") for file in files}
    labels = {file: names[0] for file, names in parts.items() if len(names) > 1}
    if not labels:
        raise UsageError(
            f"{root} has no truth.jsonl and no folders with files. Write that file, make a folder "
            "for each label, or name a CSV file."
        )
    return labels


def read_label_sheet(sheet: Path) -> list[LabelledPath]:
    """Every row with a path. Its label is empty where the row has none yet."""
    text = _text_of(sheet)
    try:
        rows = max((_rows(text, separator) for separator in _SEPARATORS), key=_likeness_to_a_table)
    except csv.Error as error:
        raise UsageError(f"{sheet} is not a CSV file: {error}. {_ADVICE}") from None
    found = list(_entries(sheet, rows))
    if not any(row.label for row in found):
        raise UsageError(f"{sheet} has no row with a path and a label. {_ADVICE}")
    return found


def _text_of(sheet: Path) -> str:
    try:
        content = sheet.read_bytes()
    except OSError as error:
        raise UsageError(f"Cannot read {sheet}: {error.strerror}.") from None
    with suppress(NotADocumentError):
        if not content.startswith((b"PK\3\4", b"%PDF")):
            return decoded(content)
    raise UsageError(f"{sheet} is not a CSV file in UTF-8. {_ADVICE}")


def _rows(text: str, separator: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    rows = (_Row(reader.line_num, [cell.strip() for cell in cells]) for cells in reader)
    return [row for row in rows if any(row.cells) and not row.cells[0].startswith("# ")]


def _likeness_to_a_table(rows: Sequence[_Row]) -> tuple[bool, int]:
    return any(map(_header, rows)), sum(len(row.cells) > 1 for row in rows)


def _header(row: _Row) -> tuple[int, int] | None:
    """The columns of path and label, if this row names them."""
    names = [re.sub(r"[\W_]", "", cell.lower()).removesuffix("s") for cell in row.cells]
    path, label = (
        [names.index(bare) for name in known if (bare := name.removesuffix("s")) in names]
        for known in (_PATH_COLUMNS, _LABEL_COLUMNS)
    )
    return (path[0], label[0]) if path and label else None


def _entries(sheet: Path, rows: Sequence[_Row]) -> Iterator[LabelledPath]:
    header = next(filter(_header, rows), _Row(0, ["path", "label"]))
    path_column, label_column = _header(header) or (0, 1)
    width = len(header.cells)
    for line, cells in rows:
        if line <= header.line or cells == header.cells:
            continue
        place = f"{sheet}, line {line}"
        if any(cells[width:]):
            raise UsageError(
                f"{place}: more than {width} cells. Name the columns (`path`, `label`, …) in a "
                "header, and put a cell that holds the separator in quotes."
            )
        padded = cells + [""] * width
        path, label = padded[path_column], padded[label_column]
        if "\n" in label:
            raise UsageError(f"{place}: the label runs over several lines. Is a quote left open?")
        if not path and label:
            raise UsageError(f"{place}: the label {label} has no path.")
        if path:
            yield LabelledPath(path, label, place)
