import pytest

from ocr_assets.stages.ocr.ppocr.transcript import Letter
from ocr_assets.stages.ocr.ppocr.voting import voted


def letters(text, probability):
    return [Letter(character, 10 * place, probability) for place, character in enumerate(text)]


@pytest.mark.parametrize(
    ("drafted", "checked", "wanted"),
    [
        (("TOTAL", 0.9), ("TOTAI", 0.6), "TOTAL"),
        (("TOTAI", 0.6), ("TOTAL", 0.9), "TOTAL"),
        (("SALÓN", 0.93), ("SALON", 1.0), "SALÓN"),
        (("SALÓN", 0.5), ("SALON", 1.0), "SALON"),
        (("Őberg", 0.4), ("öberg", 1.0), "Öberg"),
        (("5\ufffd2", 1.0), ("5±2", 0.6), "5±2"),
        (("Viet", 1.0), ("Việt", 0.6), "Việt"),
        (("Charnge", 0.98), ("Change", 0.6), "Change"),
        (("Charnge", 1.0), ("Change", 0.95), "Change"),
        (("for", 1.0), ("fr", 0.6), "for"),
        (("sunday", 0.93), ("Sunday", 0.88), "Sunday"),
        (("Wxyz", 0.9), ("Cafe", 0.6), "Cafe"),
        (("", 1.0), ("7", 0.6), "7"),
        (("7", 1.0), ("", 0.6), ""),
    ],
)
def test_the_draft_mends_only_what_it_knows_better(drafted, checked, wanted):
    assert "".join(letter.text for letter in voted(letters(*drafted), letters(*checked))) == wanted
