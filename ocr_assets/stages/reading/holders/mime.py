"""Mails in the format of the internet: `.eml` files, and many of them in an mbox."""

import binascii
import email
import email.policy
import mimetypes
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.errors import CloseBoundaryNotFoundDefect, HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import collapse_rfc2231_value
from functools import partial
from itertools import islice
from pathlib import Path
from typing import cast

from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.stages.reading.holders.kinds import (
    BEFORE_HEADERS,
    NEXT_ENVELOPE,
    mapped,
    without_utf_16,
)
from ocr_assets.stages.reading.holders.mail import (
    FORWARDED,
    SHOWN_HEADERS,
    TAKEN_OUT,
    Attachment,
    Body,
    Mail,
    mail_name,
    one_line,
)
from ocr_assets.stages.reading.holders.members import MAX_MEMBERS, TOO_MANY, Contents, Member
from ocr_assets.stages.reading.text import decoded

_MAX_LINES = 4_000_000  # Python's parser holds each as an object.
_MAX_HEADER = 20_000
_OPAQUE = "application/x-unparsed-message"
_SIGNATURE = re.compile(r"application/(x-)?(pkcs7|pgp)-signature|application/applefile")
_S_MIME = re.compile(r"application/(x-)?pkcs7-mime")
_ENCRYPTED = "The mail is encrypted, so only its headers are read. Save it decrypted."
# Programs name the smaller character set, and write in the larger.
_SUPERSETS = {"iso-8859-1": "cp1252", "gb2312": "gb18030", "ks_c_5601-1987": "cp949"}
_ENCODED_WORDS = re.compile(r"=\?[^?\s]+\?[bq]\?[^?]*\?=(\s*=\?[^?\s]+\?[bq]\?[^?]*\?=)*", re.I)
_UUENCODED = re.compile(r"^begin [0-7]{3,4} (.+)\n((?:[ -`]*+\r?\n)++)end\b", re.MULTILINE)


class _Part(Message):
    def get_content_type(self) -> str:
        """A forwarded mail stays unparsed. So it keeps its bytes, and with them its `doc_id`."""
        declared = super().get_content_type()
        return _OPAQUE if declared.startswith("message/") else declared

    def declared_type(self) -> str:
        return super().get_content_type()


class _Policy(email.policy.Compat32):
    """The newer policies are slow, and raise errors for many headers that real mails have."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        if name.lower() == "content-transfer-encoding":  # Python decodes only the bare word.
            return re.split(r"[\s;(]", value.strip().strip('"'))[0]
        raw = value[:_MAX_HEADER].encode("utf-8", "surrogateescape")
        return re.sub(r"\r?\n", "", text_of(raw, "utf-8"))


_POLICY = _Policy(message_factory=_Part)


def text_of(content: bytes, charset: str | None) -> str:
    """The declared character set is often missing or wrong."""
    charset = charset or "utf-8"
    if not content.isascii():  # Other encodings are hardly ever valid UTF-8 by chance.
        with suppress(UnicodeDecodeError):
            return content.decode()
    with suppress(LookupError, ValueError):
        return content.decode(_SUPERSETS.get(charset, charset)).encode().decode()
    if charset.startswith("iso-2022-jp"):  # Windows adds signs such as ①, which JIS X 0213 has.
        return content.replace(b"\x1b$B", b"\x1b$(Q").decode("iso2022_jp_2004", "replace")
    with suppress(NotADocumentError):
        return decoded(content)
    return content.decode(errors="replace")


def read_eml(content: bytes) -> Mail:
    message = _parsed(without_utf_16(content))
    headers = {name: _words(", ".join(message.get_all(name, []))) for name in SHOWN_HEADERS}
    mail = Mail({name: value for name, value in headers.items() if value})
    with suppress(ValueError):
        mail.taken_out = int(message.get(TAKEN_OUT, "0"))
    add_content(mail, message)
    return mail


def _parsed(content: bytes) -> _Part:
    if content.count(b"\n--") > 10 * MAX_MEMBERS:
        raise DocumentError(TOO_MANY)
    if max(content.count(b"\n"), content.count(b"\r")) > _MAX_LINES:
        raise DocumentError(f"The mail has more lines than the limit of {_MAX_LINES:,}.")
    before = cast(re.Match[bytes], BEFORE_HEADERS.match(content))
    notes = before.end() + int(before["length"] or len(content))
    end = notes if content.startswith(b"<?xml", notes) else None
    try:
        return cast(_Part, email.message_from_bytes(content[before.end() : end], policy=_POLICY))
    except RecursionError:
        raise DocumentError("The mail's parts lie too deep inside each other.") from None


def add_content(mail: Mail, entity: _Part | bytes) -> None:
    """Add the text and attachments of a MIME entity, and see through its signature."""
    message = _parsed(entity) if isinstance(entity, bytes) else entity
    name = _name(message).lower()
    if _S_MIME.fullmatch(message.get_content_type()) and name in ("", "smime.p7m"):
        add_signed_content(mail, _content(message))
    else:
        _add_part(mail, message, is_shown=True)


def add_signed_content(mail: Mail, signed: bytes) -> None:
    from ocr_assets.stages.reading.e_invoices.files import signed_content  # Slow to import.

    if content := signed_content(signed):
        _add_part(mail, _parsed(content), is_shown=True)
    else:
        mail.problem = _ENCRYPTED


def _add_part(mail: Mail, part: _Part, *, is_shown: bool) -> None:
    kind, name = part.declared_type(), _name(part)
    is_attached = part.get_content_disposition() == "attachment"
    if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in part.defects):
        mail.problem = "The mail is cut off, so its end may be missing."
    if kind.startswith("multipart/") and not part.is_multipart():
        mail.problem = "The mail is damaged: its parts cannot be told apart, and are not decoded."
    if kind == "multipart/encrypted":
        mail.problem = _ENCRYPTED
    elif part.is_multipart():
        children = cast(list[_Part], part.get_payload())
        best = max(children, key=_richness) if kind == "multipart/alternative" else None
        for child in children:
            _add_part(mail, child, is_shown=is_shown and (best is None or child is best))
    elif _is_text(kind) and not (name or is_attached):
        if is_shown and kind != "text/calendar":
            text = text_of(_content(part), part.get_content_charset())
            if kind == "text/plain":
                text = _unflowed(_UUENCODED.sub(partial(_take_uuencoded, mail), text), part)
            mail.bodies.append(Body(text, kind == "text/html"))
    elif not _SIGNATURE.fullmatch(kind):
        content = _content(part)
        if kind in (FORWARDED, "message/global") and not name.lower().endswith(".eml"):
            name = mail_name(name or subject_of(content))
        name = name or f"attachment{mimetypes.guess_extension(kind) or ''}"
        content_id = part.get("Content-ID", "").strip("<> ")
        mail.attachments.append(Attachment(name, content, kind, content_id, not is_attached))


def _take_uuencoded(mail: Mail, file: re.Match[str]) -> str:
    """Scripts still send files this way, within the text."""
    try:
        content = b"".join(map(binascii.a2b_uu, filter(None, file[2].splitlines())))
    except binascii.Error:
        return file[0]
    mail.attachments.append(Attachment(file[1].strip(), content))
    return ""


def _unflowed(text: str, part: Message) -> str:
    """With `delsp`, a line that ends in a space may have been cut within a word (RFC 3676)."""
    is_cut = str(part.get_param("delsp", "")).lower() == "yes"
    return re.sub(r"(?<!^--) \r?\n(?:>+ ?| )?", "", text, flags=re.MULTILINE) if is_cut else text


def _is_text(kind: str) -> bool:
    """A multipart whose boundary is missing is text too, and so is the report of a bounce."""
    texts = ("text/plain", "text/html", "text/calendar", "text/rfc822-headers", "multipart/")
    return kind.startswith(texts) or kind.endswith(("delivery-status", "disposition-notification"))


def _richness(part: Message) -> tuple[bool, bool]:
    """The plain twin of an HTML mail often only says to read the other, and has no tables."""
    filled = {leaf.get_content_type() for leaf in part.walk() if _has_content(leaf)}
    return "text/html" in filled, "text/plain" in filled


def _has_content(part: Message) -> bool:
    return part.get_content_maintype() == "text" and bool(_content(part).strip())


def _content(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True) or b"")


def _name(part: Message) -> str:
    """Of `filename` and `filename*`, the second has the accents."""
    with suppress(ValueError, TypeError):
        for key, value in part.get_params([], "content-disposition"):
            if key == "filename" and isinstance(value, tuple):
                return _words(collapse_rfc2231_value(value))
        return _words(part.get_filename(""))
    return ""


def _words(value: str) -> str:
    """Decode `=?utf-8?b?…?=`, and leave all else as it is."""
    value = _ENCODED_WORDS.sub(_decoded_words, value)
    return one_line(value.encode(errors="replace").decode())


def _decoded_words(words: re.Match[str]) -> str:
    try:
        return "".join(text_of(content, charset) for content, charset in decode_header(words[0]))
    except (HeaderParseError, ValueError, AttributeError):
        return words[0]


def subject_of(content: bytes) -> str:
    headers = BytesHeaderParser(policy=_POLICY).parsebytes(content[: 2**16])
    return _words(headers.get("Subject", ""))


@contextmanager
def mbox_contents(path: Path) -> Iterator[Contents]:
    with mapped(path) as content:

        def blocks(start: int, end: int) -> list[bytes]:
            return [re.sub(rb"\n>(>*From )", rb"\n\1", content[start:end])]

        breaks = [match.span() for match in islice(NEXT_ENVELOPE.finditer(content), MAX_MEMBERS)]
        if len(breaks) >= MAX_MEMBERS:
            raise DocumentError(TOO_MANY)
        # The empty line after each mail is the mbox's own.
        last = len(content) - len((re.search(rb"\n(\r?\n)\Z", content[-3:]) or [b"", b""])[1])
        first = cast(re.Match[bytes], BEFORE_HEADERS.match(content[:4096])).end()
        starts = [first, *(end for _, end in breaks)]
        ends = [*(start + 1 for start, _ in breaks), last]
        yield Contents(
            [
                Member(
                    mail_name(subject_of(content[start : min(end, start + 2**16)])),
                    partial(blocks, start, end),
                    end - start,
                )
                for start, end in zip(starts, ends, strict=True)
            ]
        )
