"""From pixels to the typed tables."""

import random
from decimal import Decimal

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from ocr_assets_tests.stages.fields import generated
from ocr_assets_tests.support import Project

WIDE, PITCH, MARGIN = 14, 32, 40


def photo_of(text, seed):
    """Set on a grid like a till roll, then faded, blurred and turned a little."""
    chance, rows = random.Random(seed), text.split("\n")
    size = WIDE * max(map(len, rows)) + 2 * MARGIN, PITCH * len(rows) + 2 * MARGIN
    image, font = Image.new("L", size, 235), ImageFont.load_default(23)
    for number, row in enumerate(rows):
        column = 0
        for cell in row.split("  "):
            place = MARGIN + WIDE * column, MARGIN + PITCH * number
            ImageDraw.Draw(image).text(place, cell, chance.randrange(20, 120), font)
            column += len(cell) + 2
    image = image.rotate(chance.uniform(-2, 2), Image.Resampling.BILINEAR, True, fillcolor=235)
    return image.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.1)))


@pytest.mark.slow
def test_photos_of_italian_receipts_and_hotel_bills_fill_their_tables(tmp_path):
    project, expected = Project(tmp_path), []
    for seed, make in enumerate([generated.receipt] * 4 + [generated.hotel_bill] * 2):
        text, truth, _ = make("it", seed)
        project.add(f"{seed}.jpg", photo_of(text, seed))
        expected.append((Decimal(truth["total"]), truth["date"]))
    project.process(until="fields")
    found = project.sql("""
        select total, date::varchar
        from (from receipts union all by name from invoices) order by path
    """)
    assert found == expected
