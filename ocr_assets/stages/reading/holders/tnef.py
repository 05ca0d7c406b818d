"""The files in a `winmail.dat`, which Outlook sends in place of them: see [MS-OXTNEF]."""

import re
import struct
from collections.abc import Iterator

from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading.holders.logos import is_named_like_a_logo
from ocr_assets.stages.reading.holders.members import MAX_MEMBERS, TOO_MANY, Contents, Member
from ocr_assets.stages.reading.holders.mime import text_of

_FIRST_ATTRIBUTE = 6
_ATTRIBUTE = struct.Struct("<xHxxI")
_CHECKSUM = 2
_CODE_PAGE, _NEW_FILE, _SHORT_NAME, _CONTENT, _PROPERTIES = 0x9007, 0x9002, 0x8010, 0x800F, 0x9005
# The property for the long name, in 8 or 16 bits, with one value of some length.
_LONG_NAME = re.compile(rb"([\x1e\x1f])\x00\x07\x37\x01\0\0\0(..)\0\0", re.DOTALL)
_CONTENT_PROPERTY = re.compile(rb"\x02\x01\x01\x37\x01\0\0\0(....)", re.DOTALL)


def tnef_contents(content: bytes) -> Contents:
    files: list[dict[int, bytes]] = []
    charset = "cp1252"
    for kind, value in _attributes(content):
        if kind == _CODE_PAGE:
            charset = f"cp{int.from_bytes(value[:4], 'little')}"
        elif kind == _NEW_FILE:
            files.append({})
        elif files:
            files[-1][kind] = value
        if len(files) > MAX_MEMBERS:
            raise DocumentError(TOO_MANY)
    return Contents([_member(attributes, charset) for attributes in files])


def _attributes(content: bytes) -> Iterator[tuple[int, bytes]]:
    offset = _FIRST_ATTRIBUTE
    while offset + _ATTRIBUTE.size <= len(content):
        kind, length = _ATTRIBUTE.unpack_from(content, offset)
        start = offset + _ATTRIBUTE.size
        if start + length > len(content):
            raise DocumentError("The winmail.dat is cut off or damaged.")
        yield kind, content[start : start + length]
        offset = start + length + _CHECKSUM


def _member(attributes: dict[int, bytes], charset: str) -> Member:
    name, properties = attributes.get(_SHORT_NAME, b""), attributes.get(_PROPERTIES, b"")
    if long_name := _LONG_NAME.search(properties):
        name = properties[long_name.end() :][: int.from_bytes(long_name[2], "little")]
        charset = "utf-16-le" if long_name[1] == b"\x1f" else charset
    text = text_of(name, charset).rstrip("\0")
    content = attributes.get(_CONTENT)
    if content is None and (found := _CONTENT_PROPERTY.search(properties)):
        content = properties[found.end() :][: int.from_bytes(found[1], "little")]
    if content is None:
        return Member.unreadable(
            text, "It is an Outlook item in a winmail.dat, which is not read. Save it from Outlook."
        )
    return Member.of(text, content, may_be_logo=is_named_like_a_logo(text))
