"""Files of text in any encoding: plain text, and saved web pages."""

import email
import email.policy
import re
from pathlib import Path
from typing import cast

import chardet

from ocr_assets.errors import NotADocumentError
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.block_source import BlockSource
from ocr_assets.stages.reading.holders.kinds import UTF_16
from ocr_assets.stages.reading.paging import MAX_TEXT, check_text_size, text_pages
from ocr_assets.stages.reading.source import Size, Source, check_page_count
from ocr_assets.stages.reading.typesetting import text_page

# With every code page allowed, a lone ½ or ñ is often taken for a letter of a rare one.
ENCODINGS = [
    *("ascii", "utf-8", "utf-16", "utf-32"),
    *(f"cp{number}" for number in (874, 932, 949, *range(1250, 1258))),
    *("iso8859-2", "koi8-r", "euc-jp", "gb18030", "big5"),
]

_WESTERN, _WESTERN_ODDS, _FEW_SIGNS = "Windows-1252", 1.5, 10
# What other code pages' letters turn into: runs of accents, or a sign within a word.
_NOT_WESTERN = re.compile(r"[^\0-\x7f]{3}|\ufffd|[a-zA-Z][¡-¬®-³¶¸-¿×÷][a-zA-Z]")
_OTHER_SCRIPT = re.compile("[\u0370-\u0eff]")
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DECLARED_CHARSET = re.compile(rb"<meta[^<>]+charset|<\?xml[^<>]+encoding", re.IGNORECASE)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_HTML = re.compile(
    r"\s*(?:(?:<\?xml[^>]*>|<!--.*?-->)\s*)*+"
    r"<(!doctype\s+html|html|head|body|meta|title|link|script|style|div|span|center|br|p|h[1-6]"
    r"|article|section|main|header|nav|table|ul|ol|form|font|img|a\s+(?:href|name)|pre|b|strong)[\s>=]",
    re.IGNORECASE | re.DOTALL,
)
_WEB_ARCHIVE = re.compile(
    r"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?Content-Type: multipart/related", re.IGNORECASE
)
_DATA = re.compile(r'\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|<\?xml|<svg\b|\{\\rtf|%!PS)')


def looks_like_text(head: bytes) -> bool:
    return head.startswith(UTF_16) or not _CONTROLS.search(head.rstrip(b"\0") or head)


def open_text(path: Path) -> Source:
    check_text_size(path.stat().st_size)
    content = path.read_bytes()
    text = decoded(content)
    if _WEB_ARCHIVE.match(text[:2000]):
        message = email.message_from_bytes(content, policy=email.policy.default)
        if body := message.get_body(("html",)):
            page = cast(bytes, body.get_payload(decode=True))
            return _web_page(decoded(page))
    if _HTML.match(text[:20_000]):
        return _web_page(text)
    if _DATA.match(text[:2000]):
        raise NotADocumentError("It holds data or markup (JSON, XML, RTF, …), not plain text.")
    parts = text.rstrip().split("\f")
    check_page_count(len(parts))
    pages = [page for part in parts for page in text_pages(part)]
    check_page_count(len(pages))
    return TextSource("text", pages)


def _web_page(html: str) -> Source:
    from ocr_assets.stages.reading.web_pages import web_page_blocks  # Slow to import.

    return BlockSource("html", "html", web_page_blocks(html))


def decoded(content: bytes) -> str:
    # chardet takes it for binary for a few control codes, or if it starts like a format (OTTO).
    start = b"" if content.startswith(UTF_16) else b" "
    is_declared = _DECLARED_CHARSET.search(content[:4096])
    guesses = chardet.detect_all(
        start + content.rstrip(b"\0").translate(bytes.maketrans(b"\x1a\x1b", b"  ")),
        ignore_threshold=True,
        max_bytes=MAX_TEXT,
        include_encodings=None if is_declared else ENCODINGS,
        prefer_superset=True,
        no_match_encoding=None,
    )
    if (encoding := guesses[0]["encoding"]) is None:
        raise NotADocumentError("It is not a PDF, an image, or text in a known encoding.")
    text = content.decode(encoding, "replace")
    western = next((g["confidence"] for g in guesses if g["encoding"] == _WESTERN), None)
    if western is not None and len(text) == len(content):
        is_close = western * _WESTERN_ODDS >= guesses[0]["confidence"]
        text = _as_western(content, text, is_close=is_close) or text
    return text.removeprefix("\ufeff")


def _as_western(content: bytes, guessed: str, *, is_close: bool) -> str | None:
    """A few accents and signs say little, so the most common code page wins in doubt."""
    text = content.decode(_WESTERN, "replace")
    if _NOT_WESTERN.search(text):
        return None
    if _OTHER_SCRIPT.search(guessed):  # Its words would have several such letters in a row.
        return None if re.search(rb"[\x80-\xff]{2}", content) and not is_close else text
    signs = len(content) - len(content.decode("ascii", "ignore"))
    return text if is_close and signs <= _FEW_SIGNS else None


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
        return text_page(number, _TERMINAL_COLOUR.sub("", self._pages[number - 1]), self.format)
