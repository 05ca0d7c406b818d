import pypdf
import pytest
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    StreamObject,
    TextStringObject,
)
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.model.page import Page
from ocr_assets.stages.layout.forms.pairs import pairs_of

TEMPLATE = """<template><subform name="form">
<field name="club"><caption><value><text>Name of the club</text></value></caption></field>
<field name="pin"><ui><passwordEdit/></ui></field>
<field name="size"><items><text>Small</text><text>Large</text></items>
<items save="1"><text>1</text><text>2</text></items></field></subform></template>"""
VALUES = f"<club>Kite Society</club><pin>1234</pin><size>2</size><fax/><logo>{'QUJD' * 99}</logo>"


def write_form(path, values, *, text="Please wait... Get Adobe Reader.", in_packets=False):
    canvas = Canvas(str(path))
    canvas.drawString(72, 700, text)
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=path)

    def stream(xml):
        content = StreamObject()
        content.set_data(xml.encode())
        return writer._add_object(content)

    data = f'<x:datasets xmlns:x="urn:x"><x:data><form>{values}</form></x:data></x:datasets>'
    packets = {"preamble": "<xdp>", "template": TEMPLATE, "datasets": data, "postamble": "</xdp>"}
    listed = [
        part for name, xml in packets.items() for part in (TextStringObject(name), stream(xml))
    ]
    xfa = ArrayObject(listed) if in_packets else stream("".join(packets.values()))
    writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/XFA"): xfa})
    writer.root_object[NameObject("/NeedsRendering")] = BooleanObject(True)
    writer.write(path)
    return path


@pytest.mark.parametrize("in_packets", [False, True])
def test_a_dynamic_form_gives_its_values_as_text_and_pairs(pages_of, tmp_path, in_packets):
    (page,) = pages_of(write_form(tmp_path / "form.pdf", VALUES, in_packets=in_packets))
    assert page["text"] == "Name of the club Kite Society\nsize Large"
    pairs = [(pair.key, pair.value) for pair in pairs_of(Page.from_row(page))]
    assert pairs == [("Name of the club", "Kite Society"), ("size", "Large")]


def test_a_page_that_is_no_placeholder_is_kept(pages_of, tmp_path):
    pages = pages_of(write_form(tmp_path / "form.pdf", VALUES, text="Rules of the club"))
    assert [(page["page"], page["method"]) for page in pages] == [(1, "pdf_text"), (2, "xfa")]


def test_a_form_without_values_says_so(pages_of, tmp_path):
    assert "dynamic XFA" in pages_of(write_form(tmp_path / "form.pdf", ""))[0]["problem"]
