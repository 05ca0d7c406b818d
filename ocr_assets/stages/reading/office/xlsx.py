"""Excel files, less their hidden sheets, rows and columns."""

import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product

from ocr_assets.stages.reading.blocks import (
    Block,
    Cell,
    Paragraph,
    Problem,
    as_kind,
    check_cell_count,
    table_blocks,
)
from ocr_assets.stages.reading.markup import Element, attribute, find, find_all, is_on, name_of
from ocr_assets.stages.reading.office.drawings import Drawings
from ocr_assets.stages.reading.office.number_formats import BUILT_IN, shown_number
from ocr_assets.stages.reading.office.package import Package, whole_number
from ocr_assets.stages.reading.office.sheets import (
    UNCALCULATED,
    Floating,
    named_sheets,
    sheet_blocks,
)

_MAX_COLUMNS = 16_384
_MAX_COVERED = 30  # The rows and columns of a merged cell that are cleared.
_PLACE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_PRINTING_CODE = re.compile(r'&(?:"[^"]*"|K[\w+-]{6}|\d+|.)')


def xlsx_sections(package: Package) -> list[list[Block]]:
    workbook = _Workbook(package)
    return named_sheets((name, workbook.blocks(part)) for name, part in workbook.shown_sheets())


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._package, self._main = package, package.main_part()
        self._root = package.xml(self._main)
        self._from_1904 = is_on(find(self._root, "workbookPr"), "date1904")
        strings = package.related(self._main, "sharedStrings") or ""
        self._strings = (
            list(map(_text, package.stream(strings, "si"))) if strings in package else []
        )
        styles = package.optional_xml(package.related(self._main, "styles"))
        codes = BUILT_IN | {
            whole_number(entry.get("numFmtId")): entry.get("formatCode", "")
            for entry in find_all(styles, "numFmts/numFmt")
        }
        self._formats = {
            str(index): codes.get(whole_number(style.get("numFmtId")), "")
            for index, style in enumerate(find_all(styles, "cellXfs/xf"))
        }
        self._cell_count = 0

    def shown_sheets(self) -> Iterator[tuple[str, str]]:
        relations = self._package.relations(self._main)
        for sheet in find_all(self._root, "sheets/sheet"):
            to = relations.get(attribute(sheet, "id"))
            if to and sheet.get("state", "visible") == "visible":
                yield sheet.get("name", ""), to.part

    def blocks(self, part: str) -> list[Block]:
        cells: dict[tuple[int, int], Cell] = {}
        is_hidden = bytearray(_MAX_COLUMNS)
        results: set[str | None] = set()
        furniture: dict[str, list[Block]] = {"oddHeader": [], "oddFooter": []}
        y, hidden_rows = 0, list[int]()
        for element in self._package.stream(part, "col", "row", "mergeCell", *furniture):
            if (name := name_of(element)) == "row":
                y = whole_number(element.get("r"), y + 1)
                if is_on(element, "hidden"):
                    hidden_rows.append(y)
                    continue
                for x, text in self._texts(element, results):
                    if not is_hidden[x % _MAX_COLUMNS]:
                        cells[y, x] = Cell(y - len(hidden_rows), x, (Paragraph(text),))
                check_cell_count(self._cell_count + len(cells))
            elif name == "col" and is_on(element, "hidden"):
                first, last = (
                    min(whole_number(element.get(end)), _MAX_COLUMNS) for end in ("min", "max")
                )
                first = max(first - 1, 0)
                is_hidden[first:last] = b"\1" * (last - first)
            elif name == "mergeCell":
                _merge(cells, element.get("ref", ""), hidden_rows)
            elif name in furniture:
                furniture[name] = _printed_margin(element.text or "")
        self._cell_count += len(cells)
        # Programs that cannot calculate leave a formula's result out, or write 0 and ask Excel to.
        is_postponed = results == {"0"} and is_on(find(self._root, "calcPr"), "fullCalcOnLoad")
        return [
            *as_kind(furniture["oddHeader"], "header"),
            *sheet_blocks(sorted(cells.values(), key=lambda c: c[:2]), self._floating(part)),
            *as_kind(furniture["oddFooter"], "footer"),
            *([Problem(UNCALCULATED)] if is_postponed or None in results else []),
        ]

    def _texts(self, row: Element, results: set[str | None]) -> Iterator[tuple[int, str]]:
        """Each with its column. The saved results of formulas are added to `results`."""
        x = -1
        for cell in row:
            x = _column(place.rstrip("0123456789")) if (place := cell.get("r")) else x + 1
            if not len(cell):
                continue
            parts, kind = {name_of(part): part for part in cell}, cell.get("t", "n")
            value = parts["v"].text if "v" in parts else None
            if "f" in parts:
                results.add(value or ("" if kind == "str" and "v" in parts else None))
            text = (
                _text(parts["is"])
                if "is" in parts
                else self._shown(value or "", kind, cell.get("s"))
            )
            if text and not text.isspace():
                yield x, text

    def _shown(self, value: str, kind: str, style: str | None) -> str:
        code = self._formats.get(style or "0", "")
        if code == ";;;":  # The usual way to hide a cell.
            return ""
        if kind == "s":
            index = whole_number(value, -1)
            return self._strings[index] if 0 <= index < len(self._strings) else ""
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        with suppress(ValueError):
            if kind == "n" and math.isfinite(number := float(value)):
                return " ".join(shown_number(number, code, from_1904=self._from_1904).split())
        return value.removesuffix("T00:00:00") if kind == "d" else value

    def _floating(self, sheet: str) -> Iterator[Floating]:
        if part := self._package.related(sheet, "drawing"):
            drawings = Drawings(self._package, part)
            for anchor in find_all(self._package.optional_xml(part), "*"):
                row = whole_number(anchor.findtext("{*}from/{*}row")) + 1
                yield Floating(row, drawings.shapes(anchor))


def _text(holder: Element) -> str:
    """Not the phonetic guides that it may hold."""
    runs = (
        part if name_of(part) == "t" else find(part, "t")
        for part in holder
        if name_of(part) != "rPh"
    )
    text = "".join(run.text or "" for run in runs if run is not None)
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)


@lru_cache(maxsize=_MAX_COLUMNS)
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(letters[:3][::-1])) - 1


def _merge(cells: dict[tuple[int, int], Cell], area: str, hidden_rows: Sequence[int]) -> None:
    """The first cell covers the others, which may still hold values."""
    if len(corners := _PLACE.findall(area)) == 2:
        (y0, x0), (y1, x1) = ((int(row), _column(letters)) for letters, row in corners)
        if (y0, x0) in cells and y1 >= y0 and x1 >= x0:
            down = y1 - y0 + 1 - (bisect(hidden_rows, y1) - bisect(hidden_rows, y0))
            merged = cells[y0, x0]._replace(row_span=max(down, 1), column_span=x1 - x0 + 1)
            for place in product(
                range(y0, y1 + 1)[:_MAX_COVERED], range(x0, x1 + 1)[:_MAX_COVERED]
            ):
                cells.pop(place, None)
            cells[y0, x0] = merged


def _printed_margin(code: str) -> list[Block]:
    """A header or footer, whose left, middle and right parts start with `&L`, `&C` and `&R`."""
    parts = _PRINTING_CODE.sub(
        lambda sign: {"&&": "&", "&L": "\0", "&C": "\0", "&R": "\0"}.get(sign[0], ""),
        _ESCAPE.sub("\n", code),
    )
    return table_blocks(Cell(0, x, [Paragraph(text)]) for x, text in enumerate(parts.split("\0")))
