"""What a PDF's tags say of its text.

Many programs tag all that they are unsure of as a paragraph, so that tag says nothing.
"""

import ctypes
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.page import DeclaredBlock, Kind
from ocr_assets.stages.reading.pdf_calls import Address, quick
from ocr_assets.stages.reading.pdf_letters import Letters, Run
from ocr_assets.stages.reading.pdf_objects import Drawing, view_size

_HEADING_LEVELS = {"Title": 1, "H": None, **{f"H{level}": level for level in range(1, 7)}}
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(_HEADING_LEVELS, "heading"),
    "LI": "list_item",
    "Caption": "caption",
    "Note": "footnote",
    "FENote": "footnote",
}
_MARGIN = 0.15  # Of the page's height. Only there are running heads looked for.
_MAX_DEPTH = 40


class _Tag(NamedTuple):
    kind: Kind
    level: int | None = None
    element: int = 0
    """Tells two blocks of one kind apart."""


def tagged_blocks(letters: Letters, drawing: Drawing, runs: Sequence[Run]) -> list[DeclaredBlock]:
    tags = _tags_by_content_id(letters.page)
    _, height = view_size(letters.page, letters.rotation)
    top, bottom = _MARGIN * height, (1 - _MARGIN) * height

    def margin_of(box: Box) -> Kind | None:
        return "header" if box.y1 < top else "footer" if box.y0 > bottom else None

    @cache
    def tag_of(key: int, margin: Kind | None) -> _Tag | None:
        text = drawing.texts.get(key)
        if not text or not (tags or margin):
            return None
        if margin and _is_pagination(text.handle):
            return _Tag(margin)
        return tags.get(quick.FPDFPageObj_GetMarkedContentID(text.handle))

    groups = groupby(runs, lambda run: tag_of(run.drawn_by, margin_of(run.box)))
    return [
        DeclaredBlock(tag.kind, tag.level, box)
        for tag, tagged in groups
        if tag
        for box in _column_boxes([run.box for run in tagged])
    ]


def _column_boxes(boxes: Sequence[Box]) -> Iterator[Box]:
    """A block that goes on in the next column has a box in each."""
    start = 0
    for index in range(1, len(boxes) + 1):
        if index == len(boxes) or boxes[index].y1 < boxes[index - 1].y0:
            yield enclosing(boxes[start:index])
            start = index


def _tags_by_content_id(page: pdfium.PdfPage) -> dict[int, _Tag]:
    tags: dict[int, _Tag] = {}

    def visit(element: Any, tag: _Tag | None, lists: int, depth: int) -> None:
        name = _type_of(element)
        lists += name == "L"
        # A numbered heading may be tagged as a list within the heading.
        if name in _KINDS and not (tag and tag.kind == "heading"):
            level = max(lists, 1) if name == "LI" else _HEADING_LEVELS.get(name)
            tag = _Tag(_KINDS[name], level, len(tags))
        for index in range(raw.FPDF_StructElement_CountChildren(element)):
            child = raw.FPDF_StructElement_GetChildAtIndex(element, index)
            if child and depth < _MAX_DEPTH:
                visit(child, tag, lists, depth + 1)
            elif (
                tag and (key := raw.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0
            ):
                tags[key] = tag

    if tree := raw.FPDF_StructTree_GetForPage(page):
        try:
            for index in range(raw.FPDF_StructTree_CountChildren(tree)):
                if root := raw.FPDF_StructTree_GetChildAtIndex(tree, index):
                    visit(root, None, 0, 0)
        finally:
            raw.FPDF_StructTree_Close(tree)
    return tags


def _is_pagination(text: Address) -> bool:
    """Only such an artifact has a subtype. PDFium does not tell which."""
    marks = (
        quick.FPDFPageObj_GetMark(text, at) for at in range(quick.FPDFPageObj_CountMarks(text))
    )
    return any(
        quick.FPDFPageObjMark_GetParamValueType(mark, b"Subtype") == raw.FPDF_OBJECT_NAME
        for mark in marks
    )


def _type_of(element: Any) -> str:
    """Empty for one that is too long to be a standard type."""
    buffer = (ctypes.c_ushort * 16)()
    raw.FPDF_StructElement_GetType(element, buffer, ctypes.sizeof(buffer))
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")
