"""The size, weight and slant of a PDF's type."""

import ctypes
import re

import pypdfium2.raw as raw

from ocr_assets.model.geometry import Font
from ocr_assets.stages.reading.pdf_calls import Address, quick
from ocr_assets.stages.reading.pdf_letters import Letters, Run
from ocr_assets.stages.reading.pdf_objects import Drawing
from ocr_assets.stages.reading.pdf_visibility import Styles

# A font's name tells more than its descriptor, which programs fill in carelessly. TeX's fonts have
# names such as CMBX10, and some publishers' end in .B or .I.
_BOLD = re.compile(
    rb"(?i:bold|black|heavy|demi|semib|-medi(?!um)|hei\b)|[-.,]B(?:d|I|dIt|dCn)?\b"
    rb"|(?:CM|SF|EC)(?:SS)?B|[a-z]T?BI?$|Bd"
)
_ITALIC = re.compile(rb"(?i:ital|obli|kursiv)|It\b|[-.,]B?I\b|(?:CM|SF|EC)(?:BX)?(?:TI|SL|MI)")
_MONOSPACED = re.compile(rb"(?i:mono(?!type)|courier|consol|menlo|typewriter)|(?:CM|SF|EC)TT|MonL")
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18


class Fonts:
    """Asks PDFium once for each text object, and once for each typeface."""

    def __init__(self, letters: Letters, drawing: Drawing, styles: Styles) -> None:
        self._letters, self._texts, self._styles = letters, drawing.texts, styles
        self._by_object: dict[int, Font] = {}
        self._typefaces: dict[int, tuple[bool, bool, bool]] = {}

    def of(self, run: Run) -> Font | None:
        """That of its first letter."""
        font = self._by_object.get(run.drawn_by)
        if font is None and run.drawn_by in self._texts:
            font = self._by_object[run.drawn_by] = self._look_up(run)
        return font

    def _look_up(self, run: Run) -> Font:
        typeface = quick.FPDFTextObj_GetFont(self._texts[run.drawn_by].handle)
        if typeface not in self._typefaces:
            self._typefaces[typeface] = _style_of(typeface)
        is_bold, is_italic, is_monospaced = self._typefaces[typeface]
        is_thickened = self._styles[run.drawn_by].mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        size, _ = self._letters.size_and_angle(run.start)
        return Font(round(size, 1), is_bold or is_thickened, is_italic, is_monospaced)


def _style_of(typeface: Address) -> tuple[bool, bool, bool]:
    buffer = ctypes.create_string_buffer(256)
    quick.FPDFFont_GetBaseFontName(typeface, buffer, len(buffer))
    name = re.sub(rb"^[A-Z]{6}\+", b"", buffer.value)  # The mark of a subset.
    flags = max(quick.FPDFFont_GetFlags(typeface), 0)
    return (
        bool(flags & _BOLD_FLAG or _BOLD.search(name)),
        bool(flags & _ITALIC_FLAG or _ITALIC.search(name)),
        bool(_MONOSPACED.search(name)),
    )
