"""Made-up pages for form_pairs.py, in the layouts that a few old scans do not teach.

They are only words, boxes and rules: nothing is drawn or read.
"""

import random

from ocr_assets.model.geometry import Box, Line, Word, enclosing, in_rows
from ocr_assets.model.page import Marks, Page

HEIGHT = 12
WIDTH = 760
_KEYS = """Name, Date, Full name, Invoice number, Due date, Phone, Policy holder, Order ID, Amount,
City, Course, Destination, Departure, Serial no., Licence plate, Diagnosis, Home address, Stores,
Units sold, Owner, Date of birth, Reference, Volume, Room, Member since, Outlet, Number of items,
Supervisor, Kunde, Grade"""
_NAMES = "Ada Brook Castell Dunmore Elm Farrow Garden Holt Inlet Juniper Kestrel Lane Mills"
_WORDS = """the of and to we will send your order on time but a new date is not yet known since
each number must be checked by hand before it goes out from here with all other pages"""
KEYS, NAMES, WORDS = [key.strip() for key in _KEYS.split(",")], _NAMES.split(), _WORDS.split()


class Sheet:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines, self.rules, self.blocks, self.pairs = [], [], [], []
        self.y = 40.0
        self.case = self.random.choice([str, str, str.upper, str.title])
        self.pitch = self.random.uniform(0.4, 0.6) * HEIGHT

    def put(self, role, x, y, *rows, size=1.0, align=0.0):
        """`align` is the share of each row's width that lies left of `x`."""
        boxes = []
        for index, row in enumerate(rows):
            height = HEIGHT * size * self.random.uniform(0.92, 1.08)
            pitch = self.pitch * size * self.random.uniform(0.93, 1.07)
            left, top = x - align * len(row) * pitch, y + index * 1.25 * HEIGHT * size
            words = []
            for text in row.split():
                box = Box(left, top, left + len(text) * pitch, top + height)
                words.append(Word(text, box, min(self.random.uniform(0.9, 1.1), 1.0)))
                left = box.x1 + pitch * self.random.uniform(0.5, 0.9)
            self.lines.append(Line.of(words))
            boxes.append(self.lines[-1].box)
        self.blocks.append({"text": " ".join(rows), "label": role, "box": enclosing(boxes)})
        return self.blocks[-1]

    def link(self, key, value):
        self.pairs.append([key["text"], value["text"]])

    def keys(self, count, colon_probability):
        colon = ":" * (self.random.random() < colon_probability)
        return [self.case(key) + colon for key in self.random.sample(KEYS, count)]

    def value(self, kind=None):
        number, names = self.random.randint, " ".join(self.random.sample(NAMES, 2))
        kinds = (
            names,
            names.split()[0],
            f"{number(1, 28)}/{number(1, 12)}/20{number(10, 30)}",
            f"{number(1, 900)}.{number(10, 99)}",
            f"{number(1, 300)}",
            f"{names[:2].upper()}-{number(1000, 99999)}",
            f"{number(1, 99)} {names}",
            " ".join(self.random.sample(WORDS, 2)),
        )
        return self.random.choice(kinds) if kind is None else kinds[kind]

    def beside(self):
        count, columns = self.random.randint(1, 6), self.random.choice([1, 1, 2])
        keys = self.keys(count * columns, 0.6)
        tab, step = self.random.choice([0, 150, 190]), self.random.uniform(1.25, 2.8) * HEIGHT
        is_ruled = self.random.random() < 0.3
        for index, text in enumerate(keys):
            x, y = 50 + index % columns * 350, self.y + index // columns * step
            key = self.put("question", x, y, text)
            start = x + tab if tab else key["box"].x1 + self.pitch * (0.8 if ":" in text else 3)
            if is_ruled:
                self.rules.append(Box(start - 3, y + HEIGHT, x + 320, y + HEIGHT + 3))
            if self.random.random() < 0.9:
                self.link(key, self.put("answer", start, y, self.value()))
        self.y += count * step

    def under(self):
        columns, size = self.random.randint(1, 4), self.random.choice([0.75, 1])
        drop = self.random.uniform(1.1, 1.7) * HEIGHT
        for _ in range(self.random.randint(1, 3)):
            for index, text in enumerate(self.keys(columns, 0.4)):
                x = 50 + index * 660 / columns
                key = self.put("question", x, self.y, text, size=size)
                self.link(key, self.put("answer", x, self.y + drop, self.value()))
            self.y += drop + 2.5 * HEIGHT

    def table(self):
        columns, rows = self.random.randint(2, 5), self.random.randint(2, 9)
        step, align = self.random.uniform(1.3, 2.4) * HEIGHT, self.random.choice([0, 0.5])
        width, is_ruled = 660 / columns, self.random.random() < 0.6
        is_wrapped = self.random.random() < 0.4
        top = self.y + step + is_wrapped * 1.25 * HEIGHT
        for index, text in enumerate(self.keys(columns, 0.05)):
            x, kind = (
                54 + (index + align) * width,
                self.random.choice([3, 4, 4, 2] if index else [0, 1]),
            )
            head = text.rsplit(" ", 1) if is_wrapped else [text]
            key = self.put("question", x, self.y, *head, align=align)
            for row in range(rows):
                value = self.put("answer", x, top + row * step, self.value(kind), align=align)
                self.link(key, value)
        if is_ruled:
            ys = [self.y - 4, *(top + row * step - (step - HEIGHT) / 2 for row in range(rows + 1))]
            xs = [50 + index * width for index in range(columns + 1)]
            self.rules += [Box(50, y - 1, 710, y + 1) for y in ys]
            self.rules += [Box(x - 1, ys[0], x + 1, ys[-1]) for x in xs]
        self.y = top + rows * step

    def prose(self):
        if self.random.random() < 0.6:
            title = self.case(self.random.choice([self.value(0), self.value(7).capitalize()]))
            self.put("header", 50, self.y, title, size=self.random.choice([1, 1.3, 1.6]))
            self.y += 2.5 * HEIGHT
        length = self.random.choice([5, 9, 20])
        rows = [
            " ".join(self.random.choices(WORDS, k=length)) for _ in range(self.random.randint(1, 4))
        ]
        rows[0] = rows[0].capitalize()
        self.y = self.put("other", 50, self.y, *rows)["box"].y1

    def address(self):
        rows = self.value(0), self.value(6), f"{self.random.randint(10000, 99999)} {self.value(1)}"
        self.y = self.put("other", self.random.choice([50, 450]), self.y, *rows)["box"].y1

    def chat(self):
        for _ in range(self.random.randint(2, 5)):
            text = " ".join(self.random.choices(WORDS, k=self.random.randint(1, 7))).capitalize()
            box = self.put("other", self.random.choice([50, 300]), self.y, text)["box"]
            hour = f"{self.random.randint(1, 23)}:{self.random.randint(10, 59)}"
            self.put("other", box.x1 + 2 * HEIGHT, self.y + 4, hour, size=0.75)
            self.y += self.random.uniform(2, 4) * HEIGHT


SHARES = {
    Sheet.beside: 6,
    Sheet.under: 3,
    Sheet.table: 2,
    Sheet.prose: 4,
    Sheet.address: 2,
    Sheet.chat: 1,
}


def made_up(seed):
    """A page with its blocks and pairs."""
    sheet = Sheet(seed)
    for part in sheet.random.choices(list(SHARES), list(SHARES.values()), k=4):
        part(sheet)
        sheet.y += sheet.random.uniform(1, 3) * HEIGHT
    lines = [line for row in in_rows(sheet.lines) for line in row]
    page = Page(1, WIDTH, sheet.y + 40, lines, "pdf_text", Marks(sheet.rules))
    return page, sheet.blocks, sheet.pairs
