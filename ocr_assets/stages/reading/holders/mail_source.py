"""A mail as a document, of its headers and text, and as the holder of its attachments."""

import base64
import binascii
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from ocr_assets.errors import DocumentError
from ocr_assets.model.files import ATTACHMENTS, MAIL
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.block_source import BlockSource
from ocr_assets.stages.reading.blocks import GAP, Block, Paragraph
from ocr_assets.stages.reading.holders.logos import is_named_like_a_logo, is_picture
from ocr_assets.stages.reading.holders.mail import Attachment, Body, Mail
from ocr_assets.stages.reading.holders.members import Contents, Member
from ocr_assets.stages.reading.holders.mime import read_eml
from ocr_assets.stages.reading.paging import check_text_size, text_pages
from ocr_assets.stages.reading.source import Size, Source, check_page_count
from ocr_assets.stages.reading.text import TextSource

MAX_MAIL = 2**27  # Parsing takes several times its size.
_MAX_SHOWN_ICON = 64  # In pixels.
_MAX_ICON = 100_000  # In bytes. A larger picture that is shown small may be a thumbnail.
_IMAGE_TAG = re.compile(r"<img\b[^<>]*", re.IGNORECASE)
_CONTENT_ID = re.compile(r"""cid:([^"'\s<>()]+)""", re.IGNORECASE)
_SHOWN_SIDE = re.compile(r"""\s(?:width|height)\s*=\s*["']?(\d{1,5})["'\s/]""", re.IGNORECASE)
_DATA_URL = re.compile(r"data:(image/(\w+))[\w+]*;base64,([\w+/=\s]+)", re.IGNORECASE)


class MailSource:
    def __init__(self, path: Path, format: str) -> None:
        self.format = format
        self._mail = mail = _read(path, format)
        try:
            self._pages = _pages(_heading(mail), mail.bodies)
        except DocumentError as error:  # Its attachments can still be read.
            self._pages, mail.problem = _pages(_heading(mail), []), str(error)

    def may_hold_files(self) -> bool:
        return bool(self._mail.attachments)

    def close(self) -> None:
        pass

    def sizes(self) -> Sequence[Size]:
        return self._pages.sizes()

    def image(self, number: int) -> None:
        return None

    def read(self, number: int, reader: Reader) -> Page:
        page = self._pages.read(number, reader)
        problem = self._mail.problem if number == 1 else None
        return replace(page, problem=problem or page.problem)


def mail_contents(path: Path, format: str) -> Contents:
    mail = _read(path, format)

    def write_remainder(target: Path, left: Sequence[int]) -> None:
        target.write_bytes(replace(mail, attachments=[], taken_out=_count(mail)).as_eml())

    members = [
        Member.of(attachment.name, attachment.content, may_be_logo=_may_be_logo(attachment))
        for attachment in mail.attachments
    ]
    return Contents(members, write_remainder)


def _read(path: Path, format: str) -> Mail:
    if path.stat().st_size > MAX_MAIL:
        raise DocumentError(f"It is over the limit of {MAX_MAIL >> 20} MiB for a mail.")
    if format == "eml":
        return _with_shown_pictures(read_eml(path.read_bytes()))
    from ocr_assets.stages.reading.holders.outlook import read_msg

    return _with_shown_pictures(read_msg(path))


def _with_shown_pictures(mail: Mail) -> Mail:
    """What the HTML shows is inline, whatever its header says, and what it shows small is left out.
    A picture that is written into the HTML becomes an attachment like the others."""
    shown, small = set[str](), set[str]()
    for index, body in enumerate(mail.bodies):
        if body.is_html:
            shown.update(map(unquote, _CONTENT_ID.findall(body.text)))
            for tag in _IMAGE_TAG.findall(body.text):
                if _is_shown_small(tag):
                    small.update(map(unquote, _CONTENT_ID.findall(tag)))
                else:
                    mail.attachments += _pictures_in(tag)
            mail.bodies[index] = body._replace(text=_DATA_URL.sub("", body.text))
    mail.attachments = [
        attachment._replace(is_inline=attachment.is_inline or attachment.content_id in shown)
        for attachment in mail.attachments
        if attachment.content_id not in small or len(attachment.content) > _MAX_ICON
    ]
    return mail


def _is_shown_small(tag: str) -> bool:
    sides = _SHOWN_SIDE.findall(f"{tag} ")
    return bool(sides) and max(map(int, sides)) <= _MAX_SHOWN_ICON


def _pictures_in(tag: str) -> Iterator[Attachment]:
    if url := _DATA_URL.search(tag):
        try:
            content = base64.b64decode(f"{url[3]}==")
        except (binascii.Error, ValueError):
            return
        yield Attachment(f"picture.{url[2].lower()}", content, url[1].lower(), is_inline=True)


def _may_be_logo(attachment: Attachment) -> bool:
    is_in_text = attachment.is_inline or is_named_like_a_logo(attachment.name)
    return is_in_text and is_picture(attachment.name, attachment.content_type)


def _count(mail: Mail) -> int:
    return mail.taken_out + sum(not _may_be_logo(attachment) for attachment in mail.attachments)


def _heading(mail: Mail) -> str:
    """The attachments are only counted, so that `forget` of one leaves no name behind."""
    headers = mail.headers | ({ATTACHMENTS: str(count)} if (count := _count(mail)) else {})
    return "\n".join(f"{name}: {value}" for name, value in headers.items())


def _pages(heading: str, bodies: Sequence[Body]) -> Source:
    check_text_size(sum(len(body.text) for body in bodies))
    if any(body.is_html for body in bodies):
        blocks = (block for body in bodies for block in (GAP, *_blocks(body)))
        return BlockSource(MAIL, MAIL, [Paragraph(heading), *blocks])
    pages = list(text_pages("\n\n".join([heading, *(body.text for body in bodies)]).rstrip()))
    check_page_count(len(pages))
    return TextSource(MAIL, pages)


def _blocks(body: Body) -> list[Block]:
    if body.is_html:
        from ocr_assets.stages.reading.html import html_blocks  # Slow to import.

        return html_blocks(body.text)
    paragraphs = re.split(r"\n\s*\n", body.text.replace("\r", ""))
    return [block for text in paragraphs for block in (Paragraph(text), GAP)]
