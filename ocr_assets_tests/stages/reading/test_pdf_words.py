import codecs
from string import ascii_letters
from types import SimpleNamespace

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from ocr_assets.model.geometry import Box, Word
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.pdf_words import lines_of
from ocr_assets_tests.stages.reading.pdfs import text, write_pdf

PROSE = [
    "The ferry leaves the northern harbour every morning",
    "Tickets for bicycles and dogs cost two pounds more",
    "It does not sail in storms or on public holidays",
    "and returns before the shops close",
]


def prose(font):
    return "".join(text(line, y=200 - 20 * row, font=font) for row, line in enumerate(PROSE))


def width(letters, size=12):
    return stringWidth(letters, "Helvetica", size)


@pytest.mark.parametrize(
    "claimed",
    [
        codecs.encode(ascii_letters, "rot13"),
        ascii_letters[::-1],
        ascii_letters[3:] + "abc",
        "".join(map(chr, range(0x100, 0x134))),
    ],
)
@pytest.mark.parametrize("others", [0, 8])
def test_a_font_with_a_wrong_map_gives_the_printed_words(page_of, claimed, others):
    right = "".join(text(PROSE[-1], y=120 - 15 * row) for row in range(others))
    to_unicode = dict(zip(ascii_letters.encode(), claimed, strict=True))
    page = page_of(prose("G") + right, to_unicode=to_unicode)
    assert page["text"].splitlines() == PROSE + PROSE[-1:] * others


def test_a_wrong_map_is_found_where_it_claims_common_letters(page_of):
    rows = ["Leser werfen ihre Hefte bitte in den Kasten", "neben der Treppe und danken allen"]
    content = "".join(text(row, y=200 - 20 * index, font="G") for index, row in enumerate(rows))
    to_unicode = {ord(letter): codecs.encode(letter, "rot13") for letter in ascii_letters}
    assert page_of(content, to_unicode=to_unicode)["text"].splitlines() == rows


def test_codes_that_look_like_no_language_are_kept_from_the_layer(page_of):
    codes = "XKUQ WUPB ZYGH MUVK BYDF CUWP GYZM HUKX"
    page = page_of(text(codes))
    assert (page["method"], page["text"]) == ("pdf_text", codes)


def test_ordinary_text_needs_no_ocr(tmp_path):
    source = open_source(write_pdf(tmp_path / "page.pdf", prose("F")))
    assert (
        source.read(1, SimpleNamespace(reads_pictures=True)).to_row()["text"].splitlines() == PROSE
    )


@pytest.mark.parametrize("claimed", ["\ufffd\ufffd", "\ue001\ue002", "\x0c\x0d", "\x01\x02", "!?"])
def test_ligatures_without_a_meaning_are_filled_in(page_of, claimed):
    content = prose("G") + text("The of\xaece \xafoor is \xaene, I con\xaerm.", y=100, font="G")
    page = page_of(content, to_unicode=dict(zip(b"\xae\xaf", claimed, strict=True)))
    assert page["text"].splitlines() == [*PROSE, "The office floor is fine, I confirm."]


def test_a_sign_that_is_printed_within_a_word_stays(page_of):
    words = "Open page?name for Ke$ha"
    assert page_of(prose("F") + text(words, y=100))["text"].splitlines()[-1] == words


@pytest.mark.parametrize("accents_last", [False, True])
def test_accents_that_are_drawn_apart_join_their_letters(page_of, accents_last):
    bare, letters, accents = "Ecole francaise a Zurich", [], []
    marks = {0: "\xb4", 10: "\xb8", 16: "`", 19: "\xa8"}
    for index, letter in enumerate(bare):
        x = 40 + width(bare[:index])
        if mark := marks.get(index):
            accent = text(mark, x + (width(letter) - width(mark)) / 2, 200 + 2.5 * letter.isupper())
            (accents if accents_last else letters).append(accent)
        letters.append(text(letter, x))
    assert page_of("".join(letters + accents))["text"] == "École française à Zürich"


def test_an_accent_that_stands_for_an_apostrophe_stays(page_of):
    words = "it\xb4s 12\xb4972 `so` a^b ~5"
    assert page_of(text(words))["text"] == words


def spaced(words, spacing):
    places = (40 + width(words[:index]) + index * spacing for index in range(len(words)))
    return "".join(
        text(letter, x) for letter, x in zip(words, places, strict=True) if letter != " "
    )


@pytest.mark.parametrize("spacing", [2.5, 4, 8])
@pytest.mark.parametrize("words", ["HARBOUR FERRY LTD", "Amount due", "VAT", "432.00"])
def test_letter_spaced_words_stay_whole(page_of, words, spacing):
    assert page_of(spaced(words, spacing))["text"] == words


def test_slightly_spaced_words_stay_whole_and_apart(page_of):
    """As a browser sets them: PDFium sees a space only here and there."""
    pieces, x, content = ["BILLE", "D", " TO", " AVE", "RY", " TAYLOR", ","], 40, "1.5 Tc "
    for piece in pieces:
        content += text(piece.strip(), x + (width(" ") + 1.5) * piece.startswith(" "))
        x += width(piece) + 1.5 * len(piece) + 0.9
    assert page_of(content)["text"] == "BILLED TO AVERY TAYLOR,"


def test_a_heading_typed_with_spaces_is_one_word(page_of):
    assert page_of(text("I N V O I C E"))["text"] == "INVOICE"


@pytest.mark.parametrize(
    "row", ["A B C D E", "1 2 3 4 5", "M T W T F", "Y N Y Y N", "x + y = z", "A x P x E"]
)
def test_a_row_of_single_letters_is_no_word(page_of, row):
    assert page_of(spaced(row.replace(" ", ""), 6))["text"] == row


def raised(before, digits, after=""):
    return (
        f"BT /F 12 Tf 40 200 Td ({before}) Tj /F 7 Tf 4 Ts ({digits}) Tj "
        f"/F 12 Tf 0 Ts ({after}) Tj ET "
    )


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (("Stops 19", "2"), "Stops 19 ²"),
        (("Total $1,240.00", "12"), "Total $1,240.00 ¹²"),
        (("About 10", "12", " cells"), "About 10 ¹² cells"),
        (("About 10", "-3", ","), "About 10 ⁻³ ,"),
        (("Until 2019", "14"), "Until 2019 ¹⁴"),
        (("Total $84", "50"), "Total $84.50"),
        (("Total $84.", "50"), "Total $84.50"),
        (("Total 84", "50"), "Total 84.50"),
        (("Total 1.284", "50", " \x80"), "Total 1.284,50 €"),
        (("On the 21", "st"), "On the 21st"),
    ],
)
def test_raised_digits_are_a_mark_or_cents(page_of, parts, expected):
    assert page_of(raised(*parts))["text"] == expected


def test_two_raised_digits_with_a_footnote_are_no_cents(page_of):
    page = page_of(raised("Total $1,240", "12") + text("12 With delivery", y=30, size=8))
    assert page["text"].splitlines()[0] == "Total $1,240 ¹²"


@pytest.mark.parametrize(
    ("left_to_right", "as_read"),
    [
        ("היום Laser Pro מדפסת הזמנו", "הזמנו מדפסת Laser Pro היום"),
        ("היום Office 365 את קנינו", "קנינו את Office 365 היום"),
        ("שקלים 20 30 עד מחיר", "מחיר עד 30 20 שקלים"),
        ("שילמה Blue River Trading החברה", "החברה Blue River Trading שילמה"),
        ("They wrote עולם שלום on the wall", "They wrote שלום עולם on the wall"),
    ],
)
def test_each_script_keeps_its_own_order_in_a_line(left_to_right, as_read):
    words = [
        Word(word, Box(30 * index, 0, 30 * index + 27, 10))
        for index, word in enumerate(left_to_right.split())
    ]
    assert [line.text for line in lines_of(words)] == [as_read]


@pytest.mark.parametrize("code", ["X1", "MX-500b", "INV-2024-17"])
def test_a_latin_code_in_a_hebrew_line_keeps_its_order(page_of, code):
    hebrew = dict(zip(b"cdefgh", "אבגדהו", strict=True))
    page = page_of(text(f"cde fgh {code} cde fgh", font="G"), to_unicode=hebrew)
    assert page["text"] == f"והד גבא {code} והד גבא"


@pytest.mark.parametrize(
    ("font", "code", "sign"),
    [("Symbol", "m", "μ"), ("Symbol", "q", "θ"), ("Symbol", "\xb1", "±"), ("G", "q", "☐")],
)
def test_a_private_code_means_what_its_font_draws(page_of, font, code, sign):
    drawn = text(f"\\{ord(code):o}", x=90, font=font)
    content = text("A dose of", x=30) + drawn + text("a day", x=104)
    page = page_of(content, to_unicode={ord(code): chr(0xF000 + ord(code))})
    assert page["text"] == f"A dose of {sign} a day"
