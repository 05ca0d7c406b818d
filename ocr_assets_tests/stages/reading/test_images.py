import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps, PngImagePlugin

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Page
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.pages import upright_image
from ocr_assets_tests.support import picture

pillow_heif.register_heif_opener()  # To save them.
TEXT = "Harbour ticket 4711"
PLAIN = picture(TEXT, width=400)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP", "HEIF", "AVIF"])
def test_a_format_is_known_by_its_content(pages_of, tmp_path, format):
    PLAIN.save(tmp_path / "misnamed.pdf", format)
    assert [page["text"] for page in pages_of(tmp_path / "misnamed.pdf")] == [TEXT]


@pytest.mark.parametrize(
    ("image", "format"),
    [
        (PLAIN.convert("CMYK"), "JPEG"),
        (PLAIN.convert("P"), "PNG"),
        (PLAIN.convert("1", dither=Image.Dither.NONE), "TIFF"),
        (Image.fromarray(np.asarray(PLAIN.convert("L")).astype(np.uint16) * 200 + 9000), "PNG"),
        (picture(TEXT, mode="RGBA", ground=(0, 0, 0, 0)), "PNG"),
        (picture(TEXT, mode="RGBA", ground=(255, 255, 255, 0), ink="white"), "PNG"),
    ],
    ids=["cmyk", "palette", "one bit", "16 bits", "dark on transparent", "light on transparent"],
)
def test_any_colour_mode_is_read(pages_of, tmp_path, image, format):
    image.save(tmp_path / "file", format)
    assert pages_of(tmp_path / "file")[0]["text"] == TEXT


@pytest.mark.parametrize("format", ["JPEG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_an_orientation_tag_is_applied_as_a_viewer_would(tmp_path, orientation, format):
    exif = Image.Exif()
    exif[274] = orientation
    PLAIN.convert("L").save(tmp_path / "file", format, exif=exif)
    tagged = PLAIN.convert("L")
    tagged.info["exif"] = exif.tobytes()
    shown = np.asarray(ImageOps.exif_transpose(tagged), int)
    assert np.abs(open_source(tmp_path / "file").image(1).pixels - shown).mean() < 1


@pytest.mark.parametrize("format", ["PNG", "JPEG", "TIFF"])
def test_pillows_own_limit_does_not_lower_ours(pages_of, tmp_path, monkeypatch, format):
    PLAIN.save(tmp_path / "file", format)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    assert pages_of(tmp_path / "file")[0]["text"] == TEXT


@pytest.mark.parametrize(("orientation", "stored_turn"), [(6, 90), (3, 90), (99, 0), (0, 180)])
def test_a_right_wrong_or_invalid_tag_ends_upright(pages_of, tmp_path, orientation, stored_turn):
    exif = Image.Exif()
    exif[274] = orientation
    PLAIN.rotate(stored_turn, expand=True).save(tmp_path / "file.jpg", exif=exif)

    (page,) = pages_of(tmp_path / "file.jpg")

    assert (page["text"], page["rotation"]) == (TEXT, stored_turn)
    upright = upright_image(open_source(tmp_path / "file.jpg"), Page.from_row(page))
    assert np.abs(upright.astype(int) - np.asarray(PLAIN)).mean() < 3


def test_a_tiff_with_a_palette_keeps_its_colours(tmp_path):
    image = PLAIN.quantize(16)
    image.save(tmp_path / "file.tif")
    pixels = open_source(tmp_path / "file.tif").image(1).pixels
    assert np.array_equal(pixels[..., ::-1], image.convert("RGB"))


@pytest.mark.parametrize("is_packed", [True, False])
def test_a_png_with_large_metadata_is_read(pages_of, tmp_path, is_packed):
    metadata = PngImagePlugin.PngInfo()
    metadata.add_itxt("XML:com.adobe.xmp", "<rdf:li>saved</rdf:li>" * 200_000, zip=is_packed)
    PLAIN.save(tmp_path / "file.png", pnginfo=metadata)
    assert pages_of(tmp_path / "file.png")[0]["text"] == TEXT


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP"])
def test_an_animation_says_that_its_later_frames_are_not_read(pages_of, tmp_path, format):
    PLAIN.save(tmp_path / "file", format, save_all=True, append_images=[PLAIN.rotate(180)])
    (page,) = pages_of(tmp_path / "file")
    assert page["text"] == TEXT
    assert "only the first frame" in page["problem"]


def test_every_frame_of_a_tiff_is_a_page(pages_of, tmp_path):
    first, *rest = (picture(f"Sheet number {number}") for number in (1, 2, 3))
    first.save(tmp_path / "file.tif", save_all=True, append_images=rest)
    texts = [page["text"] for page in pages_of(tmp_path / "file.tif")]
    assert texts == ["Sheet number 1", "Sheet number 2", "Sheet number 3"]


@pytest.mark.parametrize("format", ["PNG", "JPEG", "TIFF", "WEBP", "GIF", "HEIF"])
@pytest.mark.parametrize("share", [0.02, 0.6])
def test_a_cut_off_image_says_so(pages_of, tmp_path, format, share):
    path = tmp_path / "file"
    PLAIN.save(path, format)
    path.write_bytes(path.read_bytes()[: max(20, int(path.stat().st_size * share))])
    with pytest.raises(DocumentError, match="cut off"):
        pages_of(path)


def test_a_tiff_cut_off_in_a_later_frame_keeps_its_first(project):
    path = project.inbox / "fax.tif"
    PLAIN.save(path, save_all=True, append_images=[PLAIN], compression="tiff_lzw")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    project.process("ocr_text")
    assert project.sql("select text, problem is null from ocr_text") == [(TEXT, True), ("", False)]
    assert project.sql("select status from files") == [("partial",)]
