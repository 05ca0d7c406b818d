"""An Office file's ZIP, from which only so much is unpacked."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from ocr_assets.errors import DocumentError, cause_of, is_the_machines_fault
from ocr_assets.stages.reading.holders.zips import open_zip
from ocr_assets.stages.reading.markup import SAFE_PARSING, Element, find_all

MAX_UNPACKED = 128 * 2**20
MAX_NODES = 3_000_000  # Tags and attributes. Each takes up to 250 bytes of memory.

_OPEN_DOCUMENT = "application/vnd.oasis.opendocument."
_BY_MEDIA_TYPE = {"text": "odt", "spreadsheet": "ods", "presentation": "odp"}
_BY_FOLDER = {"word": "docx", "xl": "xlsx", "ppt": "pptx"}
_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835, "px": 0.75}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, etree.XMLSyntaxError)


def whole_number(text: str | None, default: int = 0) -> int:
    digits = (text or "").removeprefix("-")
    return int(text) if text and digits.isdecimal() and len(digits) < 16 else default


def points(length: str) -> float:
    """Of a length such as `2.5cm`."""
    match = re.fullmatch(r"(\d{0,6}\.?\d+)(\w\w)", length.strip())
    return float(match[1]) * _POINTS.get(match[2], 1) if match else 0


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, ValueError, OSError) as error:  # A wrong offset fails in `seek`.
        if is_the_machines_fault(error):
            raise
        raise DocumentError(f"The Office file is cut off or damaged: {cause_of(error)}.") from None


class Relation(NamedTuple):
    kind: str
    part: str


class Package:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._zip = open_zip(path, "Office file")
        entries = self._zip.infolist()
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in entries}
        self._unpacked = self._nodes = 0

    def __enter__(self) -> "Package":
        return self

    def __exit__(self, *error: object) -> None:
        self._zip.close()

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._entries

    def format(self) -> str | None:
        if "mimetype" in self:
            media_type = self.read("mimetype").decode("latin-1").strip()
            return _BY_MEDIA_TYPE.get(media_type.removeprefix(_OPEN_DOCUMENT).partition("-")[0])
        if "[Content_Types].xml" not in self:
            return None
        return _BY_FOLDER.get(self.main_part().partition("/")[0])

    def main_part(self) -> str:
        return self.related("", "officeDocument") or ""

    def read(self, part: str) -> bytes:
        if not (entry := self._entries.get(part.lower())):
            raise DocumentError(f"The Office file is damaged: it lacks its part {part[:80]}.")
        self._unpacked += entry.file_size
        if self._unpacked > MAX_UNPACKED:
            raise DocumentError(
                f"It unpacks to over the limit of {MAX_UNPACKED >> 20} MiB. Split it."
            )
        # Python bounds the output of no other method, and no office suite writes one.
        if (
            entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            or entry.flag_bits & 1
        ):
            raise DocumentError("The Office file is packed or locked in a way that cannot be read.")
        with _reporting_damage(), self._zip.open(entry) as file:
            return file.read(entry.file_size + 1)

    def xml(self, part: str) -> Element:
        content = self.read(part)
        self._count(content.count(b"<") + content.count(b"="))
        with _reporting_damage():
            return etree.fromstring(content, etree.XMLParser(**SAFE_PARSING))

    def optional_xml(self, part: str | None) -> Element | None:
        return self.xml(part) if part and part in self else None

    def stream(self, part: str, *names: str) -> Iterator[Element]:
        """The elements of these names in a long part, each emptied after its turn."""
        content = self.read(part)
        self._count((content.count(b"<") + content.count(b"=")) // 3)
        tags = [f"{{*}}{name}" for name in names]
        with _reporting_damage():
            for _, element in etree.iterparse(BytesIO(content), tag=tags, **SAFE_PARSING):
                yield element
                element.clear()

    def _count(self, nodes: int) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES:
            raise DocumentError("It has more XML than the limit for Office files. Split it.")

    def relations(self, part: str) -> dict[str, Relation]:
        """By id. What lies outside the file is never fetched."""
        folder, name = posixpath.split(part)
        listed = self.optional_xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            relation.get("Id"): Relation(
                relation.get("Type", "").rpartition("/")[2],
                posixpath.normpath(
                    posixpath.join("/", folder, unquote(relation.get("Target", "")))
                ).lstrip("/"),
            )
            for relation in find_all(listed, "Relationship")
            if relation.get("TargetMode") != "External"
        }

    def related(self, part: str, kind: str) -> str | None:
        return next((to.part for to in self.relations(part).values() if to.kind == kind), None)


def read_part(path: Path, part: str) -> bytes:
    """For a picture, which is unpacked only when its page is read."""
    with Package(path) as package:
        return package.read(part)
