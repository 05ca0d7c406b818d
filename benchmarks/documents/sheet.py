"""Draw a document with reportlab, and turn it into a scan or a screenshot."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageFilter
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

Sample = tuple[bytes, dict[str, Any]]
PLAIN, BOLD = "Vera", "VeraBd"
LEFT, RIGHT = 56, 539
"""The margins of an A4 page, in points."""
ROW_HEIGHT = 21

for _font in (PLAIN, BOLD):
    pdfmetrics.registerFont(TTFont(_font, f"{_font}.ttf"))


class Sheet:
    """A PDF that is measured in points from the top left, and that notes what is written on it."""

    def __init__(self, size: tuple[float, float] = A4) -> None:
        self.width, self.height = size
        self.canvas = Canvas(io.BytesIO(), size, invariant=True)
        self._written: list[str] = []

    @property
    def text(self) -> str:
        return "\n".join(self._written)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 10,
        font: str = PLAIN,
        align: str = "left",
        colour: str = "black",
    ) -> None:
        canvas = self.canvas
        canvas.setFont(font, size)
        canvas.setFillColor(colour)
        shift = {"left": 0, "centre": 0.5, "right": 1}[align] * canvas.stringWidth(text)
        canvas.drawString(x - shift, self.height - y, text)
        self._written.append(text)

    def paragraph(
        self, x: float, y: float, text: str, size: float = 10, width: float = RIGHT - LEFT
    ) -> float:
        """Returns where the next line would stand."""
        for line in simpleSplit(text, PLAIN, size, width):
            self.write(x, y, line, size)
            y += 1.45 * size
        return y

    def rule(self, x0: float, y0: float, x1: float, y1: float, weight: float = 0.6) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.line(x0, self.height - y0, x1, self.height - y1)

    def fill(
        self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0
    ) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.roundRect(x, self.height - y - height, width, height, radius, stroke=0, fill=1)

    def table(
        self,
        y: float,
        edges: Sequence[float],
        rows: Sequence[Sequence[str]],
        *,
        text_columns: int,
        has_grid: bool = False,
    ) -> float:
        """The first row is the header; figures follow the text columns. Returns the bottom."""
        self.fill(edges[0], y, edges[-1] - edges[0], ROW_HEIGHT, "#e3e9f0")
        bottom = y + len(rows) * ROW_HEIGHT
        for index, row in enumerate(rows):
            top, font = y + index * ROW_HEIGHT, PLAIN if index else BOLD
            self.rule(edges[0], top, edges[-1], top)
            for column, cell in enumerate(row):
                if column < text_columns:
                    self.write(edges[column] + 6, top + 14, cell, 9, font)
                else:
                    self.write(edges[column + 1] - 6, top + 14, cell, 9, font, "right")
        self.rule(edges[0], bottom, edges[-1], bottom)
        for x in edges if has_grid else ():
            self.rule(x, y, x, bottom)
        return bottom

    def next_page(self) -> None:
        self.canvas.showPage()

    def pdf(self) -> bytes:
        return bytes(self.canvas.getpdfdata())

    def image(self, scale: float) -> Image.Image:
        return pdfium.PdfDocument(self.pdf())[0].render(scale=scale).to_pil().convert("RGB")


def grainy(image: Image.Image, strength: float) -> Image.Image:
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.6)), np.float32)
    grain = np.random.RandomState(0).normal(0, strength, pixels.shape[:2])
    noisy = pixels + (grain if pixels.ndim == 2 else grain[..., None])
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))


def scanned(sheet: Sheet, scale: float, degrees: float) -> bytes:
    """As an office scanner gives it: grey, a little askew, with the paper cleaned to white."""
    page = sheet.image(scale).convert("L").rotate(degrees, Image.Resampling.BICUBIC, fillcolor=255)
    return encoded(grainy(page, 5).point(lambda level: min(255, level // 15 * 17)), "PNG")


def encoded(image: Image.Image, format: str) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, format, optimize=True, quality=72)
    return buffer.getvalue()
