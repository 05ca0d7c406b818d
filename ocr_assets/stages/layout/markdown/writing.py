"""Write elements as Markdown."""

import re
from collections.abc import Sequence

from ocr_assets.model.document import Inputs
from ocr_assets.stages.layout.kinds.headings import MAX_LEVEL
from ocr_assets.stages.layout.kinds.markers import BULLET, list_marker
from ocr_assets.stages.layout.markdown.elements import Element, elements_of
from ocr_assets.stages.layout.markdown.escaping import inline, paragraph

PAGE_BREAK = "---"
_MARKER = re.compile(r"(?:[1-9][0-9]{0,8}[.)]|\*) (?=\S)")


def markdown_of(rows: Inputs, pages: Sequence[int]) -> str:
    """A rule stands for each page break, after the paragraph that runs over it."""
    writer, page, parts = Writer(), pages[0], []
    for element in elements_of(rows):
        parts += [writer.block(PAGE_BREAK) for _ in range(page, element.pages[0][0])]
        page = max(page, element.pages[0][0])
        parts.append(writer.write(element))
    parts += [writer.block(PAGE_BREAK) for _ in range(page, pages[-1])]
    return "".join(parts) + "\n"


class Writer:
    """Gives one block after the other, each with the line breaks that lead up to it."""

    def __init__(self) -> None:
        self._is_at_start = True
        self._markers: list[str] = []
        """Of the last list item and those that it lies within."""

    def write(self, element: Element) -> str:
        if element.kind == "list_item" and list_marker(element.text):
            return self._item(element)
        return self.block(_written(element))

    def block(self, text: str) -> str:
        self._markers = []
        return self._after("\n\n", text)

    def _after(self, separator: str, text: str) -> str:
        separator, self._is_at_start = "" if self._is_at_start else separator, False
        return separator + text

    def _item(self, element: Element) -> str:
        outer, siblings = self._markers[: element.level], self._markers[element.level :]
        marker, text = _marker_and_text(element.text)
        is_numbered = marker[0].isdigit()
        goes_on = is_numbered and bool(siblings) and siblings[0][-2] == marker[-2]
        if goes_on and int(marker[:-2]) != int(siblings[0][:-2]) + 1:
            return self.block(paragraph(element.text))  # A viewer would count on, and be wrong.
        # A numbered list can start in the line after another item only with 1.
        is_tight = self._markers and (goes_on or not is_numbered)
        indent = " " * sum(map(len, outer))
        self._markers = [*outer, marker]
        lines = paragraph(text).replace("\n", "\n" + indent + " " * len(marker))
        return self._after("\n" if is_tight else "\n\n", indent + marker + lines)


def _marker_and_text(item: str) -> tuple[str, str]:
    """A letter, or a sign that means something, stays in the text."""
    if own := _MARKER.match(item):
        return own[0], item[own.end() :]
    bullet = BULLET.match(item)
    return "- ", item[bullet.end() :] if bullet and item[0] not in "✓✔" else item


def _written(element: Element) -> str:
    text, table = element.text, element.table
    if table:
        return table.written(element.table_rows or table.body)
    match element.kind:
        case "heading":
            title = re.sub(r"(?<!\S)#+$", r"\\\g<0>", inline(text))
            return f"{'#' * min(element.level, MAX_LEVEL)} {title}"
        case "figure":
            labels = re.sub(r"[\[\]]", r"\\\g<0>", inline(text))
            return f"![Figure{': ' if text else ''}{labels}]()"
        case "code":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}\n{text}\n{fence}"
    return paragraph(text)
