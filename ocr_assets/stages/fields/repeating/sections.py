"""Read the rows of a very long document a section at a time, so that its memory does not grow."""

import gc
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, groupby

from ocr_assets.model.document import Document
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.repeating.found_rows import FoundRow

_SECTION_CHARACTERS = 300_000


class Sections:
    def __init__(self, document: Document, compiled: CompiledClass) -> None:
        self.document, self.compiled = document, compiled
        self.is_whole = document.abridged() is document

    @cached_property
    def whole(self) -> LayoutIndex:
        return LayoutIndex(self.document, self.compiled)

    def rows(self, read: Callable[[LayoutIndex], list[FoundRow]]) -> Iterator[list[FoundRow]]:
        """Each section is read with the document's title, the table's headings, and the pages on
        both its sides, as a row may run on."""
        if self.is_whole:
            yield read(self.whole)
            return
        pages, first_page = self.document.rows["ocr_text"], self.document.first_page
        ends = accumulate(len(page["text"] or "") for page in pages)
        start: list[int] = []  # The table's first page.
        for _, section in groupby(enumerate(ends), lambda end: end[1] // _SECTION_CHARACTERS):
            own = [index for index, _ in section]
            sides = max(own[0] - 1, 0), min(own[-1] + 1, len(pages) - 1)
            found = read(self._layout({0, *start, *own, *sides}))
            rows = [row for row in found if row.page - first_page in own]
            start = start or [row.page - first_page for row in rows[:1]]
            gc.collect()  # A layout and its cells refer to each other.
            yield rows

    def _layout(self, indexes: Iterable[int]) -> LayoutIndex:
        rows = self.document.rows.copy()
        rows["ocr_text"] = [rows["ocr_text"][index] for index in sorted(indexes)]
        return LayoutIndex(replace(self.document, rows=rows), self.compiled)
