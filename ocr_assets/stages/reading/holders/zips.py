"""ZIP archives."""

import copy
import lzma
import re
import stat
import struct
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from ocr_assets.errors import DocumentError, is_the_machines_fault
from ocr_assets.model.files import is_passed_over
from ocr_assets.stages.reading.holders.kinds import mapped
from ocr_assets.stages.reading.holders.members import BLOCK, TOO_MANY, Contents, Member

_MAX_DIRECTORY = 2**23  # In bytes. Python reads all of it, and needs ten times as much.
_MAX_COMMENT = 2**16
_IS_LOCKED, _IS_UTF8 = 0x1, 0x800
_AES = 99
_UNICODE_NAME = 0x7075
# An Office file, an e-book or a program is a ZIP too. ASiC is a signed envelope for any files.
_OF_A_PACKAGE = (
    *("[Content_Types].xml", "_rels/.rels", "mimetype", "META-INF/manifest.xml"),
    *("META-INF/MANIFEST.MF", "Index/Document.iwa"),
)
_SIGNED_ENVELOPE = b"mimetypeapplication/vnd.etsi.asic"
_STARTS_AN_OFFICE_FILE = re.compile(
    rb"\[Content_Types\]|mimetypeapplication/vnd\.oasis|(_rels|docProps|word|xl|ppt)/"
)
_FIRST_NAME = 30
# Python unpacks all that it reads of bzip2 or LZMA at once, and 50 bytes can stand for 45 MB.
_READ_SIZES = {zipfile.ZIP_BZIP2: 64, zipfile.ZIP_LZMA: 4096}
_CODE_PAGES = ["cp932", "cp949", "gb18030", "big5", "cp866", "cp874", "cp1251"]
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error)
_DAMAGE_OR_FAULT = (*_DAMAGE, EOFError, OSError, ValueError, OverflowError, NotImplementedError)


def is_archive(path: Path) -> bool:
    """Also one that is damaged or too large, as opening it tells why."""
    with path.open("rb") as file:
        first = file.read(100)[_FIRST_NAME:]
    if first.startswith(_SIGNED_ENVELOPE):
        return True
    try:
        with open_zip(path) as archive:
            return not any(name in archive.NameToInfo for name in _OF_A_PACKAGE)
    except DocumentError:
        return not _STARTS_AN_OFFICE_FILE.match(first)


@contextmanager
def zip_contents(path: Path, passwords: Sequence[str]) -> Iterator[Contents]:
    with ExitStack() as opened:
        archive = _Archive(path, passwords, opened)
        named = [
            (name, entry)
            for name, entry in zip(_names(archive.entries), archive.entries, strict=True)
            if not (name.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16))
            and not any(is_passed_over(step) for step in name.split("/") if step.strip("."))
        ]
        yield Contents(
            [
                Member(name, partial(archive.blocks, entry), entry.file_size)
                for name, entry in named
            ],
            lambda target, left: archive.copy([named[index][1] for index in left], target),
        )


def open_zip(path: Path, called: str = "ZIP file") -> zipfile.ZipFile:
    with _naming_damage(f"The {called} is cut off or damaged, and cannot be opened."):
        if _directory_size(path) > _MAX_DIRECTORY:
            raise DocumentError(TOO_MANY)
        return zipfile.ZipFile(path)


def _directory_size(path: Path) -> int:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _MAX_COMMENT - 100))
        tail = file.read()
    end = tail.rindex(b"PK\5\6")
    is_zip64 = tail[end - 76 : end - 72] == b"PK\6\6"
    size = tail[end - 36 : end - 28] if is_zip64 else tail[end + 12 : end + 16]
    return int.from_bytes(size, "little")


@contextmanager
def _naming_damage(reason: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE_OR_FAULT as error:
        if is_the_machines_fault(error):
            raise
        raise DocumentError(reason) from None


class _Archive:
    def __init__(self, path: Path, passwords: Sequence[str], opened: ExitStack) -> None:
        self._path, self._opened = path, opened
        self._zip = opened.enter_context(open_zip(path))
        self.entries = self._zip.infolist()
        self._aes_zip: Any = None
        self._aes_entries: dict[int, Any] = {}
        self._passwords = list(
            dict.fromkeys(
                password.encode(encoding, "replace")
                for password in passwords
                for encoding in ("utf-8", "cp850", "cp1252")
            )
        )

    def blocks(self, entry: zipfile.ZipInfo) -> Iterator[bytes]:
        with _naming_damage("It is damaged in its ZIP file."):
            try:
                is_locked = entry.flag_bits & _IS_LOCKED
                yield from self._read(entry, self._password_of(entry) if is_locked else None)
            except NotImplementedError:
                raise DocumentError(
                    "It is packed or locked by a method that is not read, such as Deflate64. "
                    "Unpack the ZIP file yourself."
                ) from None

    def _password_of(self, entry: zipfile.ZipInfo) -> bytes:
        """One wrong password in 256 passes the first check, so each is tried to the end."""
        for password in self._passwords:
            try:
                all(self._read(entry, password))
            except NotImplementedError:
                raise
            except (RuntimeError, *_DAMAGE):
                continue
            return password
        raise DocumentError(
            "The ZIP file is locked. Add its password to the `pdf_passwords` setting."
        )

    def _read(self, entry: zipfile.ZipInfo, password: bytes | None) -> Iterator[bytes]:
        if entry.compress_type != _AES:
            yield from _unpacked(self._zip, entry, password)
            return
        import pyzipper  # Slow to import, and few archives need it.

        try:
            if self._aes_zip is None:
                self._aes_zip = self._opened.enter_context(pyzipper.AESZipFile(self._path))
                self._aes_entries = {info.header_offset: info for info in self._aes_zip.infolist()}
            yield from _unpacked(self._aes_zip, self._aes_entries[entry.header_offset], password)
        except (pyzipper.BadZipFile, LookupError, TypeError, AttributeError) as error:
            raise zipfile.BadZipFile from error

    def copy(self, entries: Sequence[zipfile.ZipInfo], target: Path) -> None:
        """Into a new archive, packed and locked as they are."""
        starts = sorted({self._zip.start_dir, *(entry.header_offset for entry in self.entries)})
        by_start = {entry.header_offset: entry for entry in entries}
        with mapped(self._path) as source, zipfile.ZipFile(target, "w") as archive:
            assert archive.fp
            for start, entry in by_start.items():
                if 0 <= start < self._zip.start_dir:
                    archive.filelist.append(moved := copy.copy(entry))
                    moved.header_offset = archive.start_dir
                    end = starts[bisect_right(starts, start)]
                    archive.start_dir += archive.fp.write(source[start:end])


def _unpacked(archive: Any, entry: Any, password: bytes | None) -> Iterator[bytes]:
    with archive.open(entry, pwd=password) as file:
        file.MIN_READ_SIZE = size = _READ_SIZES.get(entry.compress_type, BLOCK)
        yield from iter(partial(file.read1, size), b"")


def _names(entries: Sequence[zipfile.ZipInfo]) -> list[str]:
    """A name without the flag for UTF-8 is in the code page of the machine that packed it."""
    names = [_known_name(entry) for entry in entries]
    code_page = _code_page(b"\n".join(name for name in names if isinstance(name, bytes)))
    texts = (name if isinstance(name, str) else name.decode(code_page, "replace") for name in names)
    return [text.replace("\\", "/") for text in texts]


def _known_name(entry: zipfile.ZipInfo) -> str | bytes:
    if entry.flag_bits & _IS_UTF8:
        return entry.filename
    name, extra = entry.orig_filename.encode("cp437"), entry.extra
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        if kind == _UNICODE_NAME:
            name = extra[9 : 4 + length]
        extra = extra[4 + length :]
    with suppress(UnicodeDecodeError):
        return name.decode()
    return name


def _code_page(names: bytes) -> str:
    """Western names have an accent here and there, and other scripts runs of such bytes."""
    if not re.search(rb"[\x80-\xff]{3}|([\x80-\xff].){3}", names):
        letters = {
            code_page: sum(map(str.isalpha, names.decode(code_page, "replace")))
            for code_page in ("cp850", "cp1252")
        }
        return max(letters, key=letters.__getitem__)
    import chardet

    found = chardet.detect(names, include_encodings=_CODE_PAGES, no_match_encoding=None)
    return found["encoding"] or "cp850"
