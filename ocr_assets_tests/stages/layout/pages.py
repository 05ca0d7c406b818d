"""Pages for the layout tests: set from text, or drawn as a PDF and read by the real reader."""

import re
import textwrap

import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Line, Word, in_rows
from ocr_assets.model.page import Marks, Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.formats import open_source

PITCH, HEIGHT, STEP = 5, 10, 12
PAGE_SIZE = (600, 800)

STORIES = [
    "the ferry left the harbour at dawn and made its slow way along the coast while the crew "
    "sorted the mail into sacks for each of the islands that lay ahead of them that morning",
    "a baker in the upper town has kept the same oven alight for many years and claims that "
    "nobody who has tasted her bread will ever again be content with a loaf from the shop",
    "when the river froze the children carried their sledges down to the mill and stayed there "
    "until the lamps were lit and their parents came out to call them home for their supper",
]


def lines_at(x, y, text, step=STEP):
    """Monospaced. Two spaces or more end a line, as a wide gap does in OCR."""
    return [
        Line.of(
            Word(word.group(), _box(x, y + index * step, run.start() + word.start(), word.group()))
            for word in re.finditer(r"\S+", run.group())
        )
        for index, row in enumerate(text.splitlines())
        for run in re.finditer(r"\S+( \S+)*", row)
    ]


def _box(x, y, column, text):
    return Box(x + column * PITCH, y, x + (column + len(text)) * PITCH, y + HEIGHT)


def column_at(x, y, story, width=30):
    return lines_at(x, y, textwrap.fill(story, width))


def page_of(*parts, rules=(), number=1):
    lines = [line for row in in_rows([line for part in parts for line in part]) for line in row]
    return Page(number, *PAGE_SIZE, lines, "ppocr", Marks(rules))


def typed(text, y=40, number=1):
    return page_of(lines_at(40, y, textwrap.dedent(text).strip("\n")), number=number)


def document_of(*pages):
    return Document("id", {"ocr_text": [page.to_row() for page in pages]})


def read(path):
    source = open_source(path, [])
    return [source.read(number + 1, Reader("ppocr")) for number in range(len(source.sizes()))]


def drawn(folder, draw):
    """The page that `draw` paints on a reportlab canvas."""
    canvas = Canvas(str(folder / "drawn.pdf"), PAGE_SIZE)
    canvas.setFont("Helvetica", 11)
    draw(canvas)
    canvas.save()
    return read(folder / "drawn.pdf")[0]


def scanned(folder, draw):
    """The same page as an image at 144 dpi."""
    drawn(folder, draw)
    pypdfium2.PdfDocument(folder / "drawn.pdf")[0].render(scale=2).to_pil().save(
        folder / "scan.png"
    )
    return read(folder / "scan.png")[0]
