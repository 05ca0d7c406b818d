"""A report as a word processor would print it, and the layout stages' rows of any pages."""

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import PageBreak, Paragraph, Preformatted, SimpleDocTemplate, Table
from reportlab.platypus.flowables import Flowable

from ocr_assets.stages.layout.forms.pairs import pair_rows
from ocr_assets.stages.layout.regions import regions
from ocr_assets.stages.layout.tables.cells import cell_rows
from ocr_assets_tests.stages.layout.pages import PAGE_SIZE, STORIES, document_of

SENTENCES = [story.capitalize() + "." for story in STORIES]
PROSE = " ".join(SENTENCES)
ROWS = [["Island", "Sacks", "Parcels"], ["Skerry", "12", "40"], ["Holm", "7", "15"]]


def styled(text, size=10, font="Times-Roman", bullet=None, **more):
    style = ParagraphStyle("", fontName=font, fontSize=size, leading=1.2 * size, spaceAfter=8)
    return Paragraph(text, style.clone("", **more), bulletText=bullet)


def item(text, bullet="•", depth=1):
    return styled(text, bullet=bullet, leftIndent=18 * depth, bulletIndent=18 * depth - 14)


class Chart(Flowable):
    def wrap(self, *room):
        return 300, 110

    def draw(self):
        self.canv.rect(30, 20, 250, 80)
        self.canv.setFont("Helvetica", 7)
        self.canv.drawString(10, 90, "Sacks")
        self.canv.drawString(140, 8, "Month")


def write_report(path):
    def margins(canvas, document):
        canvas.setFont("Times-Roman", 10)
        canvas.drawString(78, 760, "Skerry Line and its islands")
        canvas.drawCentredString(300, 30, str(document.page))
        if document.page == 1:
            canvas.setFont("Times-Roman", 8)
            canvas.drawString(78, 80, "1 The count leaves out the parcels that went by air.")

    story = [
        styled("The mail boat", 22, "Helvetica-Bold"),
        styled("1 Routes", 14, "Helvetica-Bold"),
        styled(PROSE),
        item(SENTENCES[0]),
        item("Calls on request", depth=2),
        item("Winter timetable"),
        styled("1.1 Sacks carried", 10, "Times-Bold"),
        styled(PROSE),
        styled("Table 1: Mail for each island", 9),
        Table(ROWS, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")], spaceAfter=12),
        styled(PROSE),
        PageBreak(),
        styled("2 Outlook", 14, "Helvetica-Bold"),
        styled(PROSE),
        Chart(),
        styled("Figure 1. Sacks by month", 9),
        styled(PROSE),
        Preformatted("for sack in hold:\n    land(sack)", styled("", 9, "Courier").style),
        item("Buy a larger boat", "1."),
        item("Hire a second crew", "2."),
    ]
    template = SimpleDocTemplate(str(path), pagesize=PAGE_SIZE)
    template.build(story, onFirstPage=margins, onLaterPages=margins)
    return path


def laid_out(*pages):
    document = document_of(*pages)
    cells = cell_rows(document)
    return {
        "flattened_regions": regions(document.pages, cells),
        "table_cells": cells,
        "form_pairs": [row for page in document.pages for row in pair_rows(page)],
    }
