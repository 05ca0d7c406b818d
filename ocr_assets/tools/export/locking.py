"""Lock an exported PDF as its original is locked."""

import io
import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.errors import DocumentError


@dataclass(frozen=True)
class LockedPdf:
    """Its bytes differ each time, as encryption is salted."""

    content: bytes
    password: str

    def __iter__(self) -> Iterator[bytes]:
        yield self.content

    def is_same_as(self, path: Path) -> bool:
        try:
            return self._decrypted(path.read_bytes()) == self._decrypted(self.content)
        except Exception:  # It may be any file at all, and pypdf has no one error for that.
            return False

    def _decrypted(self, content: bytes) -> tuple[object, bytes]:
        from pypdf import PdfReader, PdfWriter

        reader = PdfReader(io.BytesIO(content), password=self.password)
        PdfWriter(clone_from=reader).write(buffer := io.BytesIO())
        body, _, _random_id = buffer.getvalue().rpartition(b"/ID")
        return reader.user_access_permissions, body


def locked_like(original: Path, passwords: Sequence[str], content: bytes) -> LockedPdf | None:
    """With the original's password and permissions; None if it is not encrypted."""
    for password in ("", *passwords):
        with suppress(pdfium.PdfiumError), closing(pdfium.PdfDocument(original, password)) as pdf:
            if raw.FPDF_GetSecurityHandlerRevision(pdf) < 0:
                return None
            permissions = raw.FPDF_GetDocUserPermissions(pdf)
            # Whoever may only open the original must not become the owner of its copy.
            is_owner = raw.FPDF_GetDocPermissions(pdf) != permissions
            owner = password if is_owner else secrets.token_hex()
            return LockedPdf(_encrypted(content, password, owner, permissions), password)
    raise DocumentError("Its original cannot be opened to see whether it is locked.")


def _encrypted(content: bytes, user: str, owner: str, permissions: int) -> bytes:
    from pypdf import PdfWriter  # Slow to import, and few originals are locked.
    from pypdf.constants import UserAccessPermissions

    writer, allowed = PdfWriter(clone_from=io.BytesIO(content)), UserAccessPermissions(permissions)
    writer.encrypt(user, owner, permissions_flag=allowed, algorithm="AES-256")
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()
