"""Outlook's `.msg` files, after Microsoft's specifications [MS-OXMSG] and [MS-OXPROPS]."""

import struct
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from typing import Any

import olefile

from ocr_assets.errors import DocumentError, is_the_machines_fault
from ocr_assets.stages.reading.holders.mail import (
    FORWARDED,
    Attachment,
    Body,
    Mail,
    mail_name,
    one_line,
)
from ocr_assets.stages.reading.holders.members import MAX_MEMBERS, TOO_MANY, check_depth
from ocr_assets.stages.reading.holders.mime import add_content, add_signed_content, text_of

_NUMBERS = "__properties_version1.0"
_EMBEDDED_MAIL = "__substg1.0_3701000d"
# The bytes before the first number: in the file's mail, in an attached one, and elsewhere.
_TOP_HEADER, _EMBEDDED_HEADER, _OTHER_HEADER = 32, 24, 8

_CLASS, _SUBJECT, _SENT, _DELIVERED = 0x001A, 0x0037, 0x0039, 0x0E06
_SENDER_NAMES, _SENDER_ADDRESSES = (0x0042, 0x0C1A), (0x5D02, 0x0065, 0x5D01, 0x0C1F)
_DISPLAY_NAME, _RECIPIENT_ADDRESSES, _RECIPIENT_TYPE = 0x3001, (0x39FE, 0x3003), 0x0C15
_RECIPIENT_HEADERS = {1: "To", 2: "Cc", 3: "Bcc"}
_TEXT, _RTF, _HTML = 0x1000, 0x1009, 0x1013
_INTERNET_CODE_PAGE, _CODE_PAGE = 0x3FDE, 0x3FFD
_CONTENT, _FILE_NAMES, _CONTENT_TYPE, _CONTENT_ID = 0x3701, (0x3707, 0x3704, 0x3001), 0x370E, 0x3712
_FLAGS, _IS_HIDDEN, _SHOWS_IN_HTML = 0x3714, 0x7FFE, 0x4
_CHARSETS = {65001: "utf-8", 20866: "koi8-r", 50220: "iso2022_jp", 51932: "euc-jp"} | {
    28590 + number: f"iso-8859-{number}" for number in range(1, 16)
}
_DAMAGE = (OSError, ValueError, IndexError, OverflowError, RecursionError, struct.error)


def is_outlook_mail(path: Path) -> bool:
    """Old Word and Excel files have the same container."""
    with suppress(*_DAMAGE), olefile.OleFileIO(str(path)) as file:
        return _NUMBERS in file.root.kids_dict
    return False


def read_msg(path: Path) -> Mail:
    try:
        with olefile.OleFileIO(str(path), raise_defects=olefile.DEFECT_FATAL) as file:
            return _mail(_Properties(_Streams(file, path), file.root, [], _TOP_HEADER), 0)
    except _DAMAGE as error:
        if is_the_machines_fault(error):
            raise
        raise DocumentError("The Outlook mail is cut off or damaged.") from None


class _Streams:
    """Streams can claim any size and share their sectors, but together they fit in the file."""

    def __init__(self, file: Any, path: Path) -> None:
        self._file, self._bytes_left = file, 2 * path.stat().st_size

    def read(self, folder: list[str], entry: Any) -> bytes:
        self._bytes_left -= entry.size
        if self._bytes_left < 0:
            raise ValueError
        content: bytes = self._file.openstream([*folder, entry.name]).read()
        if len(content) < entry.size:
            raise ValueError
        return content


class _Properties:
    """Of a mail, a recipient or an attachment."""

    def __init__(
        self, streams: _Streams, entry: Any, folder: list[str], header: int, charset: str = "cp1252"
    ) -> None:
        self._streams, self._folder, self.entries = streams, folder, entry.kids_dict
        table = (self._stream(_NUMBERS) or b"")[header:]
        self.numbers: dict[int, int] = {
            tag: value if kind == 0x40 else value & (0xFF if kind == 0xB else 0xFFFFFFFF)
            for kind, tag, value in struct.iter_unpack("<HH4xQ", table[: len(table) // 16 * 16])
        }
        self._charset = self.charset(_CODE_PAGE) or self.charset(_INTERNET_CODE_PAGE) or charset

    def _stream(self, name: str) -> bytes | None:
        entry = self.entries.get(name)
        return None if entry is None else self._streams.read(self._folder, entry)

    def charset(self, tag: int) -> str | None:
        number = self.numbers.get(tag)
        return _CHARSETS.get(number, f"cp{number}") if number else None

    def content(self, tag: int) -> bytes | None:
        return self._stream(f"__substg1.0_{tag:04x}0102")

    def text(self, *tags: int) -> str:
        """The first that is filled."""
        for tag in tags:
            wide = self._stream(f"__substg1.0_{tag:04x}001f") or b""
            narrow = self._stream(f"__substg1.0_{tag:04x}001e") or b""
            text = wide.decode("utf-16-le", "replace") or text_of(narrow, self._charset)
            if text := text.rstrip("\0"):
                return text
        return ""

    def child(self, name: str, header: int = _OTHER_HEADER) -> "_Properties":
        folder = [*self._folder, name]
        return _Properties(self._streams, self.entries[name], folder, header, self._charset)

    def children(self, prefix: str) -> list["_Properties"]:
        names = sorted(name for name in self.entries if name.startswith(prefix))
        if len(names) > MAX_MEMBERS:
            raise DocumentError(TOO_MANY)
        return list(map(self.child, names))


def _mail(properties: _Properties, depth: int) -> Mail:
    mail = Mail(_headers(properties))
    attachments = [
        found
        for child in properties.children("__attach_version1.0_")
        if (found := _attachment(child, depth))
    ]
    kind = properties.text(_CLASS).lower()
    if ".smime" in kind and len(attachments) == 1:  # It is the whole mail, with its signature.
        add = add_content if kind.endswith("multipartsigned") else add_signed_content
        add(mail, attachments[0].content)
        return mail
    mail.attachments = attachments
    charset = properties.charset(_INTERNET_CODE_PAGE)
    if html := properties.text(_HTML) or text_of(properties.content(_HTML) or b"", charset):
        mail.bodies = [Body(html, is_html=True)]
    elif text := properties.text(_TEXT):
        mail.bodies = [Body(text, is_html=False)]
    elif properties.content(_RTF):
        mail.problem = "Its text is stored only as RTF, which is not read. Save it as .eml."
    return mail


def _headers(properties: _Properties) -> dict[str, str]:
    recipients: dict[str, list[str]] = {header: [] for header in _RECIPIENT_HEADERS.values()}
    for recipient in properties.children("__recip_version1.0_"):
        header = _RECIPIENT_HEADERS.get(recipient.numbers.get(_RECIPIENT_TYPE, 1) & 0xF, "To")
        recipients[header].append(_person(recipient, (_DISPLAY_NAME,), _RECIPIENT_ADDRESSES))
    headers = {
        "From": _person(properties, _SENDER_NAMES, _SENDER_ADDRESSES),
        **{header: ", ".join(people) for header, people in recipients.items()},
        "Date": _date(properties.numbers.get(_SENT) or properties.numbers.get(_DELIVERED)),
        "Subject": properties.text(_SUBJECT),
    }
    return {name: one_line(value) for name, value in headers.items() if value}


def _person(properties: _Properties, names: tuple[int, ...], addresses: tuple[int, ...]) -> str:
    """Exchange's own addresses have no `@`, and mean nothing to a reader."""
    name = properties.text(*names)
    address = next((text for text in map(properties.text, addresses) if "@" in text), "")
    return f"{name} <{address}>" if name and address and name != address else name or address


def _date(ticks: int | None) -> str:
    if ticks:
        with suppress(OverflowError):
            return format_datetime(datetime(1601, 1, 1, tzinfo=UTC) + timedelta(0, ticks // 10**7))
    return ""


def _attachment(properties: _Properties, depth: int) -> Attachment | None:
    """None for a link, or for an object in the text, which is no file."""
    if _EMBEDDED_MAIL in properties.entries:
        embedded = properties.child(_EMBEDDED_MAIL, _EMBEDDED_HEADER)
        if _NUMBERS not in embedded.entries:
            return None
        check_depth(depth)
        mail = _mail(embedded, depth + 1)
        return Attachment(mail_name(mail.headers.get("Subject", "")), mail.as_eml(), FORWARDED)
    if (content := properties.content(_CONTENT)) is None:
        return None
    numbers = properties.numbers
    return Attachment(
        properties.text(*_FILE_NAMES) or "attachment",
        content,
        properties.text(_CONTENT_TYPE).lower(),
        properties.text(_CONTENT_ID),
        bool(numbers.get(_IS_HIDDEN) or numbers.get(_FLAGS, 0) & _SHOWS_IN_HTML),
    )
