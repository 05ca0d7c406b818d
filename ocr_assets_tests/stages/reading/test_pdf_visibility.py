import pytest

from ocr_assets_tests.stages.reading.pdfs import text

HEADING = "Minutes of the harbour board"
TOP = text(HEADING, y=260)
NAME = text("Maria Rossi")
BOX = "36 195 80 18 re f\n"
PIXEL = "q 80 0 0 18 36 195 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 00> EI Q\n"
RECT = "/Rect [36 195 116 213]"

HIDDEN = {
    "white": {"content": f"1 g {NAME}"},
    "nearly white": {"content": f"0.99 g {NAME}"},
    "under a white box": {"content": f"{NAME} 1 g {BOX}"},
    "under a black box": {"content": NAME + BOX},
    "under a thick line": {"content": f"{NAME} 16 w 36 204 m 116 204 l S"},
    "under an image": {"content": NAME + PIXEL},
    "under a form": {"content": f"{NAME} /Form Do", "form": BOX},
    "under a shape": {"content": NAME, "annotations": f"<< /Subtype /Square /IC [0 0 0] {RECT} >>"},
    "black on black": {"content": BOX + NAME},
    "black on a printer's black": {"content": f"0 0 0 1 k {BOX} 0 g {NAME}"},
    "black on a black image": {"content": PIXEL + NAME},
    "blue on blue": {"content": f"0.2 0.4 0.8 rg {BOX} {NAME}"},
    "clipped": {"content": f"0 0 20 20 re W n {NAME}"},
    "clipped by a triangle": {"content": f"0 0 m 400 0 l 400 300 l h W n {NAME}"},
    "in a clipped form": {"content": "0 0 20 20 re W n /Form Do", "form": NAME},
    "off the page": {"content": text("Maria Rossi", x=420)},
    "transparent": {"content": f"/Clear gs {NAME}"},
    "in a transparent form": {
        "content": "/Clear gs /Form Do",
        "form": NAME,
        "form_entries": "/Group << /S /Transparency >>",
    },
    "not painted": {"content": f"3 Tr {NAME}"},
    "too small to see": {"content": text("Maria Rossi", size=0.5)},
    "on a layer that is off": {"content": f"/OC /Off BDC {NAME} EMC"},
    "in a form that is off": {"content": "/Form Do", "form": NAME, "form_entries": "/OC 4 0 R"},
    "in a form on a layer that is off": {"content": "/OC /Off BDC /Form Do EMC", "form": NAME},
}
VISIBLE = {
    "white on black": {"content": f"{BOX} 1 g {NAME}"},
    "white on an image": {"content": f"{PIXEL} 1 g {NAME}"},
    "pale grey": {"content": f"0.88 g {NAME}"},
    "small and pale": {"content": "0.85 g " + text("Maria Rossi", size=4)},
    "outlined in black": {"content": f"1 g 2 Tr {NAME}"},
    "under a translucent box": {"content": f"{NAME} /Faint gs 1 1 0 rg {BOX}"},
    "under a multiplied box": {"content": f"{NAME} /Multiply gs 1 1 0 rg {BOX}"},
    "highlighted": {
        "content": NAME,
        "annotations": f"<< /Subtype /Highlight /C [1 1 0] {RECT} "
        "/QuadPoints [36 213 116 213 36 195 116 195] >>",
    },
    "in a filled frame": {"content": f"{NAME} 30 190 100 30 re 32 192 96 26 re f*"},
    "under a box on a layer that is off": {"content": f"{NAME} /OC /Off BDC {BOX} EMC"},
    "on a layer that is on": {"content": f"/OC /On BDC {NAME} EMC"},
    "in a form": {"content": "/Form Do", "form": NAME},
    "clipped at the descenders": {"content": f"0 200 400 20 re W n {NAME}"},
    "twice in place": {"content": f"{BOX} 1 g {NAME} {NAME}"},
}


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize("case", HIDDEN)
def test_text_that_does_not_show_is_not_read(page_of, case, turn):
    page = page_of(**HIDDEN[case] | {"content": TOP + HIDDEN[case]["content"]}, turn=turn)
    assert (page["text"], page["has_hidden_text"], page["set_aside"]) == (HEADING, True, [])


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize("case", VISIBLE)
def test_text_that_shows_is_read(page_of, case, turn):
    page = page_of(**VISIBLE[case] | {"content": TOP + VISIBLE[case]["content"]}, turn=turn)
    assert (page["text"], page["has_hidden_text"]) == (f"{HEADING}\nMaria Rossi", False)


@pytest.mark.parametrize("new", ["150.00", "395.00", "120.00"])
@pytest.mark.parametrize(("ground", "ink"), [(1, 0), (0, 1)])
def test_a_figure_typed_over_a_covered_one_is_read_whole(page_of, new, ground, ink):
    patch = f"{ground} g {BOX} {ink} g "
    page = page_of(TOP + patch + text("120.00") + patch + text(new))
    assert page["text"] == f"{HEADING}\n{new}"


@pytest.mark.parametrize("cut", ["{} 66.7 195 60 18 re f", "0 0 66.7 300 re W n {}"])
def test_a_word_that_is_partly_hidden_keeps_the_letters_that_show(page_of, cut):
    assert page_of(TOP + cut.format(text("4929123456")))["text"] == f"{HEADING}\n4929"


def test_a_name_is_blacked_out_of_its_sentence(page_of):
    page = page_of(text("Paid to Maria Rossi in cash") + "79 197 65 13 re f")
    assert page["text"] == "Paid to in cash"


def test_text_that_overflows_its_cell_does_not_show_through_the_next(page_of):
    first = f"q 36 190 63 30 re W n {text('Long route via the hospital')} Q"
    second = f"q 99 190 60 30 re W n {text('1234567890123', x=112)} Q"
    assert page_of(f"{first} {second}")["text"] == "Long route 1234567"


def test_text_in_a_font_that_cannot_be_drawn_here_is_kept(page_of):
    page = page_of(f"{TOP} {BOX} 1 g BT /Absent 12 Tf 40 200 Td <53D17968> Tj ET")
    assert page["text"] == f"{HEADING}\n发票"


def test_a_covered_digit_does_not_show_by_the_ink_of_its_neighbour(page_of):
    old, new = text("180", size=5), text("B", 46.9, size=5)
    page = page_of(f"{TOP} {old} 1 g {BOX} 0 g /Faint gs {new}")
    assert page["text"] == f"{HEADING}\nB"


def test_a_heading_that_a_mask_draws_is_read(page_of):
    """A browser fills letters with a gradient so, and lays transparent text over them."""
    mask = "/Group << /S /Transparency /CS /DeviceGray >>"
    content = f"{TOP} q /Masked gs 0 0 1 rg {BOX} Q /Clear gs {NAME}"
    page = page_of(content, form=f"1 g {NAME}", form_entries=mask)
    assert page["text"] == f"{HEADING}\nMaria Rossi"
