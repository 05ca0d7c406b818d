"""A table as Markdown: with bars where that can show it, and else as HTML, which has spans."""

from collections.abc import Sequence
from html import escape

from ocr_assets.model.rows import CellRow
from ocr_assets.stages.layout.markdown.escaping import inline


class MarkdownTable:
    """Any run of its rows can be written, under its header."""

    def __init__(self, cells: Sequence[CellRow]) -> None:
        height = max(cell["row_index"] + cell["row_span"] for cell in cells)
        self._covering: list[list[CellRow]] = [[] for _ in range(height)]
        for cell in sorted(cells, key=lambda cell: cell["column_index"]):
            for row in range(cell["row_index"], cell["row_index"] + cell["row_span"]):
                self._covering[row].append(cell)
        header_rows = max((cell["row_index"] + 1 for cell in cells if cell["is_header"]), default=0)
        self._header, self.body = range(header_rows), range(header_rows, height)
        has_spans = any(cell["row_span"] * cell["column_span"] > 1 for cell in cells)
        self._is_html = has_spans or header_rows > 1

    def written(self, rows: range) -> str:
        header = [self.row(index, self._header) for index in self._header]
        body = [self.row(index, rows) for index in rows]
        if self._is_html:
            return "\n".join(["<table>", *header, *body, "</table>"])
        width = max(map(len, self._covering))
        # A table with bars must have a header row, if only an empty one.
        return "\n".join([*(header or ["|" + " |" * width]), "|" + " --- |" * width, *body])

    def row(self, index: int, shown: range) -> str:
        """A cell that reaches into the rows shown from above is repeated at their start."""
        cells = self._covering[index]
        if not self._is_html:
            texts = (inline(" ".join(cell["text"].split())).replace("|", r"\|") for cell in cells)
            return f"| {' | '.join(texts)} |"
        tag = "th" if index in self._header else "td"
        parts = []
        for cell in (cell for cell in cells if index in (cell["row_index"], shown.start)):
            rows = min(cell["row_index"] + cell["row_span"], shown.stop) - index
            spans = (("rowspan", rows), ("colspan", cell["column_span"]))
            attributes = "".join(f' {name}="{count}"' for name, count in spans if count > 1)
            text = escape(" ".join(cell["text"].split()), quote=False)
            parts.append(f"<{tag}{attributes}>{text}</{tag}>")
        return f"<tr>{''.join(parts)}</tr>"
