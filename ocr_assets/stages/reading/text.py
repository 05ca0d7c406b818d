"""Plain text and saved web pages, set on a grid so that their words have boxes too."""

import email
import email.policy
import re
import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import chardet

from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.source import Size, check_page_count

MAX_TEXT = 20 * 2**20
# With every code page allowed, a lone ½ or ñ is often taken for a letter of a rare one.
ENCODINGS = [
    *("ascii", "utf-8", "utf-16", "utf-32"),
    *(f"cp{number}" for number in (874, 932, 949, *range(1250, 1258))),
    *("iso8859-2", "koi8-r", "euc-jp", "gb18030", "big5"),
]
PAGE_CHARACTERS = 20_000
_COLUMNS = 110
_CELL_WIDTH, _CELL_HEIGHT, _ROW_HEIGHT = 6, 10, 12

_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff")
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DECLARED_CHARSET = re.compile(rb"<meta[^<>]+charset|<\?xml[^<>]+encoding", re.IGNORECASE)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_HTML = re.compile(
    r"\s*(?:(?:<\?xml[^>]*>|<!--.*?-->)\s*)*+"
    r"<(!doctype\s+html|html|head|body|meta|title|link|script|style|div|span|center|br|p|h[1-6]"
    r"|article|section|main|header|nav|table|ul)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
_WEB_ARCHIVE = re.compile(
    r"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?Content-Type: multipart/related", re.IGNORECASE
)
_DATA = re.compile(r'\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|<\?xml|<svg\b|\{\\rtf|%!PS)')


def looks_like_text(head: bytes) -> bool:
    return head.startswith(_BYTE_ORDER_MARKS) or not _CONTROLS.search(head.rstrip(b"\0") or head)


def open_text(path: Path) -> "TextSource":
    if path.stat().st_size > MAX_TEXT:
        raise DocumentError(f"It is over the limit of {MAX_TEXT >> 20} MiB for text. Split it.")
    content = path.read_bytes()
    text = decoded(content)
    if _WEB_ARCHIVE.match(text[:2000]):
        message = email.message_from_bytes(content, policy=email.policy.default)
        if body := message.get_body(("html",)):
            page = cast(bytes, body.get_payload(decode=True))
            return TextSource("html", [decoded(page)])
    if _HTML.match(text[:20_000]):
        return TextSource("html", [text])
    if _DATA.match(text[:2000]):
        raise NotADocumentError("It holds data or markup (JSON, XML, RTF, …), not plain text.")
    parts = text.rstrip().split("\f")
    check_page_count(len(parts))
    pages = [page for part in parts for page in _paged(part)]
    check_page_count(len(pages))
    return TextSource("text", pages)


def decoded(content: bytes) -> str:
    # chardet takes it for binary for a few control codes, or if it starts like a format (OTTO).
    start = b"" if content.startswith(_BYTE_ORDER_MARKS) else b" "
    encoding = chardet.detect(
        start + content.rstrip(b"\0").translate(bytes.maketrans(b"\x1a\x1b", b"  ")),
        max_bytes=MAX_TEXT,
        include_encodings=None if _DECLARED_CHARSET.search(content[:4096]) else ENCODINGS,
        prefer_superset=True,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise NotADocumentError("It is not a PDF, an image, or text in a known encoding.")
    return content.decode(encoding, "replace").removeprefix("\ufeff")


def _paged(text: str) -> Iterator[str]:
    """Cut a long text between paragraphs, or failing that between lines or words."""
    start = 0
    while len(text) - start > PAGE_CHARACTERS:
        half, limit = start + PAGE_CHARACTERS // 2, start + PAGE_CHARACTERS
        breaks = (text.rfind(separator, half, limit) for separator in ("\n\n", "\n", " "))
        end = next((offset for offset in breaks if offset > 0), limit)
        yield text[start:end]
        start = end
    yield text[start:]


class TextSource:
    def __init__(self, format: str, pages: list[str]) -> None:
        self.format = format
        self._pages = pages

    def close(self) -> None:
        pass

    def sizes(self) -> list[Size]:
        return [(None, None)] * len(self._pages)

    def image(self, number: int) -> None:
        return None

    def read(self, number: int, reader: Reader) -> Page:
        text = self._pages[number - 1]
        if self.format == "html":
            text = _main_text(text)
        text = _TERMINAL_COLOUR.sub("", text)
        rows = unicodedata.normalize("NFC", text).replace("\0", "").expandtabs().splitlines()
        lines: list[Line] = []
        top = 0.0
        for row in rows:
            lines += (on_row := list(_lines(row, top)))
            top = (
                max([top + _CELL_HEIGHT, *(line.box.y1 for line in on_row)])
                + _ROW_HEIGHT
                - _CELL_HEIGHT
            )
        width = max([80 * _CELL_WIDTH, *(line.box.x1 for line in lines)])
        return Page(number, width, max(top, 50 * _ROW_HEIGHT), lines, self.format)


def _main_text(html: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # It warns of a proxy library that it lacks.
        import trafilatura  # Slow to import, and most runs see no web page.

    paragraphs = trafilatura.extract(html, include_comments=False) or ""
    # A table comes as Markdown. Its rows stay together, with gaps in place of the bars.
    spaced = re.sub(r"(?<![|\s]) *\n", "\n\n", re.sub(r"(?m)^\|(---\|)+ *\n", "", paragraphs))
    return re.sub(r"(?m)^\|(.*)\| *$", lambda row: row[1].replace("|", "  "), spaced)


def _lines(row: str, top: float) -> Iterator[Line]:
    """Prose is wrapped on the grid, so that it can be drawn, but stays one line of the text."""
    may_wrap = "   " not in row.strip()
    words: list[Word] = []
    margin = 0
    for match in re.finditer(r"\S+", row):
        if may_wrap and words and match.end() - margin > _COLUMNS:
            margin, top = match.start(), top + _ROW_HEIGHT
        left, right = ((column - margin) * _CELL_WIDTH for column in match.span())
        if words and left - words[-1].box.x1 > 2 * _CELL_WIDTH:
            yield Line.of(words)
            words = []
        words.append(Word(match.group(), Box(left, top, right, top + _CELL_HEIGHT)))
    if words:
        yield Line.of(words)
