"""A searchable PDF: each page's picture under its words, or the page itself if it is digital."""

import io
import re
from contextlib import closing

import cv2
import numpy as np
import polars as pl
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading.pdf import PdfSource, open_pdf
from ocr_assets.tools.export.document import LaidOutPage, Outputs, StoredDocument
from ocr_assets.tools.export.hidden_text import HiddenText
from ocr_assets.tools.export.locking import locked_like

_IMAGE_DPI = 150
_MAX_SIDE = 14_400  # In points: viewers refuse more.
_JPEG_QUALITY, _JPEG_SHORT_SIDE = 60, 2000
_BILEVEL_SHORT_SIDE = 1500
_DARK, _MIDDLE, _LIGHT = 96, 128, 224
_FAINT_SHARE = 1e-4
_GREY_SPREAD = 16
# The values of form fields are words of a page, but no part of its text layer.
_IS_DIGITAL = (pl.col("method") == "pdf_text") & (pl.col("form_fields").list.len() == 0)


def write(document: StoredDocument) -> Outputs:
    passwords = [password.get_secret_value() for password in document.settings.pdf_passwords]
    is_pdf, content = document.source.format == "pdf", _content(document, passwords)
    locked = locked_like(document.original, passwords, content) if is_pdf else None
    yield ".pdf", locked or [content]


def _content(document: StoredDocument, passwords: list[str]) -> bytes:
    """Always the same bytes, so that a second export can tell that a file is its own."""
    raw.FPDF_SetSandBoxPolicy(raw.FPDF_POLICY_MACHINETIME_ACCESS, False)  # No date of creation.
    frame = document.frames["ocr_text"]
    rotations = _pages_to_copy(document)
    buffer = io.BytesIO()
    try:
        with closing(pdfium.PdfDocument.new()) as pdf:
            if rotations:
                with closing(open_pdf(document.original, passwords)) as original:
                    _copy_pages(pdf, original, rotations)
            if len(rotations) < document.page_count:
                letters = {letter for text in frame["text"].drop_nulls() for letter in text}
                with closing(HiddenText(pdf, letters)) as hidden:
                    for laid_out in document.pages():
                        if laid_out.page.number not in rotations:
                            _insert_page(pdf, document, laid_out, hidden)
            pdf.save(buffer)
    except pdfium.PdfiumError as error:
        raise DocumentError(f"No PDF can be made of it: {error}") from None
    body, key, trailer = buffer.getvalue().rpartition(b"/ID[")  # PDFium draws it at random.
    return body + key + re.sub(rb"[0-9A-F]{32}", document.doc_id[:32].encode(), trailer)


def _copy_pages(
    pdf: pdfium.PdfDocument, original: pdfium.PdfDocument, rotations: dict[int, int]
) -> None:
    """All in one call, so that they go on sharing their fonts."""
    pdf.import_pages(original, [number - 1 for number in rotations])
    for index, rotation in enumerate(rotations.values()):
        if rotation:
            with closing(pdf[index]) as page:
                page.set_rotation((page.get_rotation() + rotation) % 360)


def _insert_page(
    pdf: pdfium.PdfDocument, document: StoredDocument, laid_out: LaidOutPage, hidden: HiddenText
) -> None:
    page, picture = laid_out.page, document.picture(laid_out.page)
    width, height = (page.width, page.height) if page.method else picture.size
    is_in_points = document.source.format == "pdf" or page.is_plain_text
    scale = min(1 if is_in_points else 72 / _IMAGE_DPI, _MAX_SIDE / max(width, height))
    picture, options = _compact(picture)
    dpi = 72 * picture.width / (width * scale), 72 * picture.height / (height * scale)
    buffer = io.BytesIO()
    picture.save(buffer, "PDF", dpi=dpi, **options)
    with closing(pdfium.PdfDocument(buffer.getvalue())) as single:
        pdf.import_pages(single, index=page.number - 1)
    words = [page.words[index] for region in laid_out.regions for index in region["word_indexes"]]
    with closing(pdf[page.number - 1]) as pdf_page:
        hidden.write(pdf_page, [word._replace(box=word.box.scaled(scale)) for word in words])


def _pages_to_copy(document: StoredDocument) -> dict[int, int]:
    """Each one's rotation. A copy would bring its page's hidden text along."""
    if not document.is_whole_file:  # It could also bring what the other parts' pages show.
        return {}
    frame = document.frames["ocr_text"]
    hiding = frame.filter("has_hidden_text")["page"].to_list()
    # Pages may share one list of form XObjects, all of which are copied with any of them.
    source = document.source
    if isinstance(source, PdfSource) and any(map(source.has_form_xobjects, hiding)):
        return {}
    copied = frame.filter(_IS_DIGITAL & ~pl.col("page").is_in(hiding))
    return dict(copied.select("page", "rotation").rows())


def _compact(picture: Image.Image) -> tuple[Image.Image, dict[str, int]]:
    """With the options to save it. Pillow stores black and white as a fax, and the rest as JPEG."""
    if picture.mode == "RGB" and np.ptp(np.asarray(picture)[::2, ::2], axis=2).max() < _GREY_SPREAD:
        picture = picture.convert("L")
    if picture.mode == "L" and min(picture.size) >= _BILEVEL_SHORT_SIDE and _is_bilevel(picture):
        return picture.convert("1", dither=Image.Dither.NONE), {}
    if (excess := min(picture.size) / _JPEG_SHORT_SIDE) > 1:
        picture = picture.resize((round(picture.width / excess), round(picture.height / excess)))
    return picture, {"quality": _JPEG_QUALITY, "optimize": True}


def _is_bilevel(picture: Image.Image) -> bool:
    """Grey may only be the edge between ink and paper, or a pencil's note would be lost."""
    levels, around = np.asarray(picture), np.ones((5, 5), np.uint8)
    is_edge = (cv2.erode(levels, around) < _MIDDLE) & (cv2.dilate(levels, around) > _LIGHT)
    is_faint = (levels > _DARK) & (levels < _LIGHT) & ~is_edge
    return bool(is_faint.mean() < _FAINT_SHARE)
