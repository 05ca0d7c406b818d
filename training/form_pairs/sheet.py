"""A sheet of paper on which blocks of text are set. Lengths are in ems of its body type."""

import random
from dataclasses import dataclass, replace
from typing import NamedTuple

from ocr_assets.model.geometry import Box, enclosing
from training.form_pairs.texts import Texts


@dataclass(frozen=True)
class Face:
    size: float = 1.0
    stretch: float = 1.0
    leading: float = 1.2
    is_monospaced: bool = False
    is_hand: bool = False
    case: object = str

    def width(self, text):
        if self.is_monospaced:
            return 0.6 * len(text) * self.size * self.stretch
        wide, narrow = sum(map(str.isupper, text)), sum(map(text.count, "iltfI.,:;/-()' "))
        return (0.53 * len(text) + 0.16 * wide - 0.24 * narrow) * self.size * self.stretch

    def sized(self, factor):
        return replace(self, size=self.size * factor)

    def wrapped(self, text, width):
        rows = []
        for word in self.case(text).split():
            if rows and self.width(f"{rows[-1]} {word}") <= width:
                rows[-1] += f" {word}"
            else:
                rows.append(word)
        return rows


@dataclass(eq=False)
class Block:
    role: str
    """`key`, `value` or `other`."""
    text: str
    box: Box


class Ink(NamedTuple):
    """A word on the paper."""

    text: str
    box: Box
    block: Block
    is_hand: bool


class Sheet:
    def __init__(self, seed):
        self.random = pick = random.Random(seed)
        self.texts = Texts(pick)
        self.inks, self.rules, self.links = [], [], []
        self.left, self.right, self.y = 5.0, pick.uniform(50, 78), 3.0
        self.printed = Face(
            stretch=pick.uniform(0.85, 1.2),
            leading=pick.uniform(1.0, 1.4),
            is_monospaced=self.happens(0.3),
        )
        self.key_face = replace(self.printed, case=pick.choice([str, str.title, *[str.upper] * 2]))
        case = pick.choice([str, str, str, str.upper])
        typed = Face(pick.uniform(0.9, 1.3), pick.uniform(0.85, 1.1), 1.1, self.happens(0.6))
        self.hand = Face(pick.uniform(1.3, 2.0), pick.uniform(0.8, 1.2), 1.05, False, True, case)
        self.value_face = replace(
            pick.choices([self.printed, typed, self.hand], [4, 4, 2])[0], case=case
        )
        self.colons = pick.choice([0.02, 0.15, 0.5, 0.9, 0.97, 1.0])
        self.wide_spaces = pick.choice([0.0, 0.01, 0.04])
        self.filled = pick.choice([0.45, 0.7, 0.9, 1.0, 1.0])
        self.underlines = pick.choice([0.0, 0.1, 0.9, 1.0])

    @property
    def width(self):
        return self.right - self.left

    def happens(self, probability):
        return self.random.random() < probability

    def key_text(self, kind, colons=None):
        text = self.key_face.case(self.texts.key(kind))
        has_colon = self.happens(self.colons if colons is None else colons) and text[-1] != "?"
        return text + ":" * has_colon

    def put(self, role, x, y, rows, face, align=0.0):
        """`y` is the foot of the first row, and `align` the share of each that is left of `x`."""
        block, first = Block(role, " ".join(rows), None), len(self.inks)
        shake = 0.12 * face.is_hand
        for index, row in enumerate(rows):
            left = x - align * face.width(row) + self.random.gauss(0, 3 * shake)
            foot = y + index * face.leading * face.size
            for text in row.split():
                size = face.size * (1 + self.random.uniform(-shake, shake))
                foot += self.random.uniform(-shake, shake)
                box = Box(left, foot - size, left + face.width(text), foot)
                self.inks.append(Ink(text, box, block, face.is_hand))
                spaces = 2 if text[-1] in ".:" and face.is_monospaced and self.happens(0.4) else 1
                spaces += self.random.uniform(1, 3) * self.happens(self.wide_spaces)
                left = box.x1 + spaces * face.width(" ") + self.random.uniform(0, 5 * shake)
        block.box = enclosing(ink.box for ink in self.inks[first:])
        return block

    def go_on(self, block, x, y, row, face):
        """One more row of a block."""
        first = len(self.inks)
        block.box = enclosing([block.box, self.put(block.role, x, y, [row], face).box])
        block.text += f" {row}"
        self.inks[first:] = [ink._replace(block=block) for ink in self.inks[first:]]

    def write(self, role, x, y, text, face, width=1000.0, align=0.0):
        return self.put(role, x, y, face.wrapped(text, width), face, align)

    def fill(self, keys, x, y, text, width, *, rows=1, align=0.0, face=None):
        """A value of at most so many rows for the keys."""
        face = face or self.value_face
        if face is not self.printed and face.is_monospaced != self.printed.is_monospaced:
            y += self.random.gauss(-0.1, 0.15)  # A typewriter never quite meets the line.
        value = self.put("value", x, y, face.wrapped(text, width)[:rows], face, align)
        self.links += [(key, value) for key in keys]
        return value

    def across(self, x0, x1, y):
        if x1 > x0:
            self.rules.append(Box(x0, y - 0.12, x1, y + 0.12))

    def down(self, x, y0, y1):
        self.rules.append(Box(x - 0.12, y0, x + 0.12, y1))

    def frame(self, x0, y0, x1, y1):
        for y in y0, y1:
            self.across(x0, x1, y)
        for x in x0, x1:
            self.down(x, y0, y1)

    def shares(self, count, spread=2.0):
        """The edges of so many columns of unequal width."""
        return self.edges([self.random.uniform(1, spread) for _ in range(count)])

    def edges(self, widths):
        unit = self.width / sum(widths)
        return [self.left + unit * sum(widths[:count]) for count in range(len(widths) + 1)]
