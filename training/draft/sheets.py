"""Generated pages, with the core of each line marked as PP-OCR's detector would mark it."""

import random
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels
from training.draft import wear
from training.draft.clutter import illustration
from training.draft.fonts import CAP_HEIGHT, can_set, glyph_of, random_kind
from training.draft.texts import figure, foreign_words
from training.draft.typesetting import BASELINE, MARGIN, Style, random_style, text_for, typeset

HEIGHT, WIDTH = 1024, 1280
BODY = 18  # The height of the capitals of ordinary text.


class Sheet(NamedTuple):
    pixels: Pixels
    cores: Pixels


def _text(style: Style, content: str, length: int) -> str:
    """At most so many characters."""
    if content == "figures":
        text = random.choice("-–—-") if random.random() < 0.1 else figure()
    elif content == "amounts":
        text = f"{10 ** random.uniform(-0.3, 2.5):.2f}"
    elif content == "digits":
        text = random.choice("1111223456789-*xAFTN")
    elif style.kind == "other scripts":
        text = " ".join(foreign_words() for _ in range(6))
        text = " ".join(word for word in text.split() if can_set(style.font, word))
    else:
        text = text_for(style)
        while content == "prose" and len(text) < length:
            text += " " + text_for(style)
    text = text[:length].strip()
    return text if text and can_set(style.font, text) else ""


def _mark(cores: Pixels, ink: Pixels, cap: float, widest_space: float) -> None:
    """Cores are so sized that `detection` grows them to boxes with a small margin round the ink."""
    inked = np.flatnonzero(ink.max(axis=0) > 60)
    for run in np.split(inked, np.flatnonzero(np.diff(inked) > widest_space) + 1):
        if len(run):
            left, width = run[0], run[-1] + 1 - run[0]
            rows = np.flatnonzero(ink[:, left : left + width].max(axis=1) > 60)
            middle, height = (rows[0] + rows[-1] + 1) / 2, max(rows[-1] + 1 - rows[0], 0.9 * cap)
            reach = height * (0.325 + 0.055 * min(1, 2 * cap / width))
            inset = round(cap * (0.25 - 0.43 * min(1, cap / width)))
            down = slice(max(0, round(middle - reach)), round(middle + reach))
            cores[down, max(0, left + inset) : left + width - inset] = 255


def _put(canvas: Pixels, ink: Pixels, x: int, y: int) -> None:
    place = canvas[y:, x:][: len(ink), : ink.shape[1]]
    np.maximum(place, ink[: len(place), : place.shape[1]], out=place)


def _rule(ink: Pixels, y: int, cap: float) -> None:
    """Solid, dotted, dashed or doubly dashed."""
    period = round(cap * random.uniform(0.35, 0.9))
    is_on = np.arange(ink.shape[1]) % period < period * random.choice([0.3, 0.7, 0.85, 1])
    for row in [y, y + round(cap / 3)][: random.choice([1, 1, 2])]:
        ink[row : row + random.choice([1, 2, 2, 3]), is_on] = 255


def _columns(width: int, cap: float) -> list[tuple[int, int, str]]:
    """The left and right of each, and what it holds."""
    is_prose = random.random() < 0.3
    count = random.choice([1, 2, 3] if is_prose else [1, 2, 3, 4, 6, 9])
    places = range(round(4 * cap), width - round(3 * cap), round(4 * cap))
    bounds = [0, *sorted(random.sample(places, min(len(places), count - 1))), width]
    kinds = ["prose"] if is_prose else ["words"] * 3 + ["figures", "figures", "amounts", "digits"]
    return [(left, right, random.choice(kinds)) for left, right in pairwise(bounds)]


def _block(width: int) -> Sheet:
    """Some rows of prose, of a table or form, or a heading, in white on black."""
    kind = random.choices([random_kind(), "other scripts", "handwriting"], [92, 4, 4])[0]
    style = random_style(kind)
    size = random.choices([(0.85, 1.15), (0.65, 0.9), (1.2, 2), (2, 5)], [68, 10, 14, 8])[0]
    cap = BODY * random.uniform(*size)
    scale, rows = cap / CAP_HEIGHT, random.randint(1, 9 if size[0] < 1 else 2)
    tight = random.uniform(1.12 if style.is_receipt else 1.3, 1.55)
    pitch = round(cap * random.choice([tight, random.uniform(1.4, 1.9), random.uniform(1.7, 3.2)]))
    advance = (glyph_of(style.font, " ").advance + style.tracking) * style.stretch * scale
    widest_space = max(1.5 * cap, advance * (style.space + 0.9))
    letter_width = max(advance, 0.7 * cap * style.stretch)
    is_ruled = random.random() < 0.25 and pitch > 1.5 * cap
    is_underlined, filled = random.random() < 0.12, random.choice([1, 1, 0.9, 0.6])
    first, last = BASELINE - 32, BASELINE + 12  # The rows of the canvas that hold ink.
    line_height, baseline = round((last - first) * scale), round(32 * scale)
    ink = np.zeros(((rows - 1) * pitch + line_height + 4, width), np.uint8)
    cores, columns = np.zeros_like(ink), _columns(width, cap)
    alignments = [random.choice([0, 0, 0.5, 1]) for _ in columns]
    for top in range(0, rows * pitch, pitch):
        if not is_ruled and random.random() < (0.1 if style.is_receipt else 0.02):
            _rule(ink, top + round(baseline - cap * 0.65), cap)
            continue
        row = np.zeros((line_height, width), np.uint8)
        for (left, right, content), alignment in zip(columns, alignments, strict=True):
            room = right - left - round(cap * (0.7 if is_ruled else 1.7))
            text = _text(style, content, max(1, int(room / letter_width)))
            if text and room > 0 and random.random() < filled:
                cell = typeset(text, style).pixels[first:last]
                margin = round((MARGIN - 2) * style.stretch)
                cell = cell[:, margin:-margin]
                cell = cv2.resize(cell, (min(room, round(cell.shape[1] * scale)), line_height))
                x = left + round(cap * 0.35 + alignment * (room - cell.shape[1]))
                _put(row, cell, x, 0)
                if is_ruled:
                    _mark(cores[top:, left:right], row[:, left:right], cap, widest_space)
                elif random.random() < 0.05 and x > left + 2 * cap:  # A tick box.
                    corner = np.array([x - 1.7 * cap, top + baseline - cap]).astype(int)
                    cv2.rectangle(ink, corner, corner + round(cap), 255, random.randint(1, 2))
            if is_underlined and random.random() < 0.7:
                y = top + baseline + random.randint(0, round(cap / 3))
                ink[y : y + random.randint(1, 3), left + 4 : right - round(cap)] = 255
            if is_ruled:
                y = top + round(baseline - cap * 0.42 + pitch / 2)
                cv2.rectangle(ink, (left, y - pitch), (right, y), 255, 1 + width % 2)
        if not is_ruled:
            _mark(cores[top:], row, cap, widest_space)
        _put(ink, row, 0, top)
    return Sheet(ink, cores)


def _printed(pixels: Pixels) -> Pixels:
    draw = random.random()
    return (
        wear.thermal(pixels)
        if draw < 0.25
        else wear.copied(pixels, BODY)
        if draw < 0.55
        else pixels
    )


def _panel(height: int, width: int) -> Sheet:
    pixels, cores = np.full((height, width), 255, np.uint8), np.zeros((height, width), np.uint8)
    y = random.randint(0, 30)
    while y < height - 30:
        if random.random() < 0.12:
            shape = random.randint(40, 200), random.randint(60, min(width, 700))
            place = pixels[y:, random.randint(0, width - shape[1]) :][: shape[0], : shape[1]]
            place[:] = _printed(illustration(*shape))[: len(place)]
            y += shape[0] + random.randint(0, 12)
            continue
        ink, block_cores = _block(width)
        ink = 255 - _printed(255 - ink[:HEIGHT])
        ground = random.choices([255, random.randint(160, 245), random.randint(0, 130)], [8, 1, 1])[
            0
        ]
        shade = (
            random.choice([0, 0, 0, random.randint(0, max(0, ground - 110))])
            if ground > 150
            else 255
        )
        place = pixels[y : y + len(ink)]
        place[:] = cv2.convertScaleAbs(ink, alpha=(shade - ground) / 255, beta=ground)[: len(place)]
        _put(cores, block_cores, 0, y)
        y += len(ink) + random.choice([0, 0, random.randint(0, 50)])
    return Sheet(pixels, cores)


def generated_sheet() -> Sheet:
    """One or two panels, of which a narrow one may lie on its side."""
    split = random.choice([WIDTH, random.randint(400, 880), random.randint(400, 880), 1130])
    panels = [_panel(HEIGHT, split - 30)]
    if split == 1130:
        turn = random.choice([1, 3])
        panels.append(Sheet(*(np.rot90(part, turn) for part in _panel(WIDTH - split, HEIGHT))))
    elif split < WIDTH:
        panels.append(_panel(HEIGHT, WIDTH - split - 30))
    pixels = [np.pad(panel.pixels, ((0, 0), (15, 15)), constant_values=255) for panel in panels]
    cores = [np.pad(panel.cores, ((0, 0), (15, 15))) for panel in panels]
    return Sheet(np.hstack(pixels), np.hstack(cores))
