"""The classes that need a page's look, through real OCR."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from ocr_assets_tests.support import Project, picture

FONT = ImageFont.load_default(22)


def phone(title, ground):
    image = Image.new("RGB", (540, 960), ground)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 540, 110), "#1f6f8b")
    draw.text((20, 10), "9:41", "white", FONT)
    draw.text((70, 60), title, "white", FONT)
    return image, draw


def chat(messages, ground, ink, bubbles, has_times=True):
    image, draw = phone("Marta", ground)
    for index, message in enumerate(messages):
        width, top = FONT.getlength(message) + 30, 140 + index * 110
        left = 520 - width if index % 2 else 20
        draw.rounded_rectangle((left, top, left + width, top + 80), 14, bubbles[index % 2])
        draw.text((left + 15, top + 12), message, ink, FONT)
        if has_times:
            draw.text((left + width - 60, top + 52), f"10:1{index}", ink, font_size=16)
    return image


def settings_screen():
    image, draw = phone("Device", "white")
    for index, name in enumerate(["Network", "Display", "Battery", "Storage", "Sound"]):
        draw.text((30, 150 + index * 90), name, "black", FONT)
        draw.rounded_rectangle((440, 150 + index * 90, 510, 180 + index * 90), 15, "#3fa34d")
    return image


def conversations(previews):
    image, draw = phone("Chats", "white")
    for index, name in enumerate(["Pia Berg", "Omar", "Book club", "Nora Lind", "Support"]):
        top = 140 + index * 100
        draw.text((80, top), name, "black", FONT)
        draw.text((460, top), f"1{index}:05", "black", FONT)
        draw.text((80, top + 35), previews[index % len(previews)], "black", FONT)
    return image


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("pictures"))
    english = ["Is the shop still open?", "Until eight", "Good, on my way", "Bring the keys"]
    polish = ["Czy sklep jest otwarty?", "Do wieczora", "Dobrze, zaraz wracam", "Zabierz klucze"]
    project.add("light.png", chat(english, "#ece5dd", "black", ("white", "#c9f0b0")))
    project.add("dark.png", chat(polish, "#15191c", "white", ("#30363b", "#0b5c4b")))
    project.add("bare.png", chat(polish, "white", "black", ("#e5e5ea", "#b5d8ff"), has_times=False))
    project.add("list.png", conversations(english))
    project.add("settings.png", settings_screen())
    items = [
        f"{name}    {price}" for name in ("Leib", "Piim", "Juust") for price in ("1,20", "3,45")
    ]
    project.add(
        "till.png", picture("Pood Kask", *items, "Tasuda    13,95", "3.5.24 14:02", width=340)
    )
    project.add("blank.png", picture())
    project.process(until="classified_docs")
    return dict(project.sql("select name, label from documents"))


def test_bubbles_make_a_chat_in_any_theme_and_language(labels):
    assert (labels["light.png"], labels["dark.png"]) == ("chat", "chat")


def test_turns_tell_a_conversation_from_a_list_of_them(labels):
    assert (labels["bare.png"], labels["list.png"]) == ("chat", "screenshot")


def test_a_screen_without_a_conversation_is_a_screenshot(labels):
    assert labels["settings.png"] == "screenshot"


def test_a_till_roll_is_a_receipt_without_any_cue(labels):
    assert labels["till.png"] == "receipt"


def test_a_blank_page_is_unknown(labels):
    assert labels["blank.png"] == "unknown"
