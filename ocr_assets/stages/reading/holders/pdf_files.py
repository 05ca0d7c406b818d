"""The files in a PDF: those of a portfolio, attachments, and paper clips on its pages."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.errors import LimitReachedError, PyPdfError
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject

from ocr_assets.errors import DocumentError
from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.stages.reading.e_invoices.attachments import attached_e_invoice
from ocr_assets.stages.reading.holders.members import (
    MAX_MEMBERS,
    TOO_MANY,
    Contents,
    Member,
    write_empty_archive,
)
from ocr_assets.stages.reading.pdf import open_pdf

# What the programs that make PDFs leave in them.
_OF_THE_PDF_ITSELF = (".joboptions", ".c2pa", "content credentials")
_DAMAGE = (PyPdfError, ValueError, TypeError, LookupError, AttributeError, RuntimeError)

logging.getLogger("pypdf").setLevel(logging.ERROR)  # It warns of every flaw that it gets round.


class _File(NamedTuple):
    name: str
    stream: StreamObject
    places: list[DictionaryObject]
    """The dictionaries that name it or lead to it."""


@contextmanager
def pdf_contents(path: Path, passwords: Sequence[str]) -> Iterator[Contents]:
    with closing(open_pdf(path, passwords)) as document:
        invoice = attached_e_invoice(document)
    with path.open("rb") as opened:
        try:
            reader = PdfReader(opened)
            tried = ("", *passwords) if reader.is_encrypted else ()
            password = next((password for password in tried if reader.decrypt(password)), None)
            files = [file for file in _files(reader) if not _is_part_of_the_pdf(file, invoice)]
        except _DAMAGE:
            raise DocumentError("The PDF's attachments are damaged, and cannot be read.") from None

        def write_remainder(target: Path, left: Sequence[int]) -> None:
            try:
                for index in set(range(len(files))).difference(left):
                    _remove(files[index])
                _drop_removed_names(reader)
                writer = PdfWriter(clone_from=reader)
                if password:
                    writer.encrypt(password, algorithm="AES-256")
                writer.write(target)
            except _DAMAGE:  # Its files matter more than a copy of its pages.
                write_empty_archive(target, left)

        members = [Member(file.name, partial(_blocks, file.stream)) for file in files]
        yield Contents(members, write_remainder)


def _entry(dictionary: Any, *keys: str) -> Any:
    """The value at the end of these keys, or None."""
    for key in keys:
        is_there = isinstance(dictionary, DictionaryObject) and key in dictionary
        dictionary = dictionary[key] if is_there else None
    return dictionary


def _items(array: Any) -> list[Any]:
    return [item.get_object() for item in array] if isinstance(array, ArrayObject) else []


def _name_lists(reader: PdfReader) -> Iterator[ArrayObject]:
    """The leaves of the tree of attachments. Each has names and their files by turns."""
    nodes, seen = [_entry(reader.root_object, "/Names", "/EmbeddedFiles")], set()
    while nodes:
        if id(node := nodes.pop()) not in seen:
            seen.add(id(node))
            nodes += _items(_entry(node, "/Kids"))[::-1]
            if isinstance(names := _entry(node, "/Names"), ArrayObject):
                if len(names) > 2 * MAX_MEMBERS:
                    raise DocumentError(TOO_MANY)
                yield names


def _files(reader: PdfReader) -> list[_File]:
    """One file may be listed in several places."""
    places = [[listed] for names in _name_lists(reader) for listed in _items(names)[1::2]]
    places += [
        [_entry(annotation, "/FS"), annotation]
        for page in reader.pages
        for annotation in _items(_entry(page, "/Annots"))
    ]
    files: dict[int, _File] = {}
    for listed, *others in places:
        streams = (_entry(listed, "/EF", key) for key in ("/UF", "/F"))
        stream = next((found for found in streams if isinstance(found, StreamObject)), None)
        if stream is not None:
            name = _entry(listed, "/UF") or _entry(listed, "/F") or "attachment"
            text = name.decode(errors="replace") if isinstance(name, bytes) else str(name)
            files.setdefault(id(stream), _File(text, stream, [])).places.extend([listed, *others])
    return list(files.values())


def _is_part_of_the_pdf(file: _File, invoice: EInvoice | None) -> bool:
    """The XML of a Factur-X invoice is read with its pages, and must not be a second invoice."""
    if invoice and file.name.lower().endswith(".xml"):
        from ocr_assets.stages.reading.e_invoices.files import e_invoices_in  # Slow to import.

        with suppress(DocumentError):
            numbers = [found.texts.get("number") for found in e_invoices_in(*_blocks(file.stream))]
            return numbers == [invoice.texts.get("number")]
    return file.name.lower().endswith(_OF_THE_PDF_ITSELF)


def _blocks(stream: StreamObject) -> tuple[bytes]:
    try:
        return (stream.get_data(),)
    except LimitReachedError:
        raise DocumentError("It is over the limit of 75 MB for a file in a PDF.") from None
    except _DAMAGE:
        raise DocumentError("It is damaged in its PDF.") from None
    finally:
        vars(stream)["decoded_self"] = None  # Or pypdf keeps every file in memory.


def _remove(file: _File) -> None:
    file.stream.clear()
    StreamObject.set_data(file.stream, b"")
    for place in file.places:
        place.clear()


def _drop_removed_names(reader: PdfReader) -> None:
    """The tree is rebuilt as one leaf, since its inner nodes repeat names."""
    root = _entry(reader.root_object, "/Names", "/EmbeddedFiles")
    kept = [
        item
        for names in _name_lists(reader)
        for name, listed in zip(names[::2], names[1::2], strict=False)
        if listed.get_object()
        for item in (name, listed)
    ]
    if isinstance(root, DictionaryObject):
        root.clear()
        root[NameObject("/Names")] = ArrayObject(kept)
    reader.root_object.pop("/Collection", None)
