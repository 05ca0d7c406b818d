"""Tell mails and archives by their content, at next to no cost for other files."""

import mmap
import re
from pathlib import Path
from typing import Literal

Kind = Literal["zip", "mbox", "tnef", "eml", "msg"]
ARCHIVES = ("zip", "mbox", "tnef")
"""They have no pages of their own."""
NO_PAGES = "It is an archive, and has no pages of its own."

# What such files start with.
ZIP, COMPOUND_FILE = (b"PK\3\4", b"PK\5\6"), b"\xd0\xcf\x11\xe0"
UTF_16 = (b"\xff\xfe", b"\xfe\xff")

ENVELOPE = rb"From [^\n]{0,300}\n(?=[\w-]+:)"
"""The line with which each mail in an mbox starts."""
NEXT_ENVELOPE = re.compile(rb"\n\r?\n" + ENVELOPE)
BEFORE_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?[\r\n]*(?:(?P<envelope>" + ENVELOPE + rb")|(?P<length>\d{1,9}) *\n)?"
)
"""Apple Mail's `.emlx` starts with the mail's length, and has its own notes after the mail."""
_HEADER = re.compile(rb"([!-9;-~]+):([^\n]*\n(?:[ \t][^\n]*\n)*)")
_MAX_HEADERS = 2**18
_WRITTEN_BY_PROGRAMS = {b"content-type", b"message-id", b"mime-version", b"received"}
_OF_DELIVERY = {b"to", b"cc", b"bcc", b"received"}


def kind_of_file(path: Path) -> Kind | None:
    with path.open("rb") as file:
        return holder_kind(path, file.read(4096))


def holder_kind(path: Path, head: bytes) -> Kind | None:
    if head.startswith(ZIP):
        from ocr_assets.stages.reading.holders.zips import is_archive

        return "zip" if is_archive(path) else None
    if head.startswith(COMPOUND_FILE):
        from ocr_assets.stages.reading.holders.outlook import is_outlook_mail

        return "msg" if is_outlook_mail(path) else None
    if head.startswith(b"\x78\x9f\x3e\x22"):
        return "tnef"
    head = without_utf_16(head)
    start = BEFORE_HEADERS.match(head)
    if not start or not re.match(rb"[A-Za-z][\w-]*:", head[start.end() :]):
        return None
    with mapped(path) as content:
        headers = without_utf_16(content[:_MAX_HEADERS])[start.end() :]
        if not _are_mail_headers(headers, bool(start["envelope"])):
            return None
        return "mbox" if start["envelope"] and NEXT_ENVELOPE.search(content) else "eml"


def without_utf_16(content: bytes) -> bytes:
    """Notepad and PowerShell may save a mail in it."""
    is_wide = content.startswith(UTF_16)
    return content.decode("utf-16", "replace").encode() if is_wide else content


def mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _are_mail_headers(content: bytes, has_envelope: bool) -> bool:
    """A saved web page (MHTML) is MIME without a sender. A memo or a printed mail may start with
    "From:" too. It has nothing to decode, and is read whole as plain text."""
    headers, offset = {}, 0
    while header := _HEADER.match(content, offset):
        headers[header[1].lower()], offset = header[2].lower(), header.end()
    has_sender = b"@" in headers.get(b"from", b"")
    if b"multipart/" in (content_type := headers.get(b"content-type", b"")):
        return b"/related" not in content_type or has_sender or bool(headers.keys() & _OF_DELIVERY)
    if headers.keys() & _WRITTEN_BY_PROGRAMS:
        return bool(headers.keys() & {b"from", b"subject", *_OF_DELIVERY})
    return has_sender and (has_envelope or b"=?" in headers.get(b"subject", b""))
