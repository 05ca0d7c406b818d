"""Turn a generated sheet into the page that a PDF's text layer or OCR gives, errors and all."""

import string
from dataclasses import dataclass

from ocr_assets.model.geometry import Box, Line, Word, enclosing, in_rows
from ocr_assets.model.page import Marks, Page
from training.form_pairs.sheet import Block, Ink

EM = 12  # In the page's units.


@dataclass
class Form:
    page: Page
    owners: list[list[Block]]
    """For each word of the page, the block of each of its letters."""
    links: list[tuple[Block, Block]]

    def block_of(self, word):
        index, start, end = word.spans[0]
        return self.owners[index][(start + end) // 2]


class _Reader:
    def __init__(self, sheet):
        self.random = pick = sheet.random
        self.happens = sheet.happens
        self.is_scan = sheet.happens(0.75)
        self.has_tight_boxes = self.is_scan and sheet.happens(0.1)
        self.errors = pick.choice([0.003, 0.01, 0.03, 0.08]) * self.is_scan
        self.reach = pick.uniform(0.9, 2.2) if self.is_scan else 0.8
        self.growth = pick.uniform(0.9, 1.4)
        self.unevenness = pick.uniform(0.04, 0.16) * self.is_scan
        self.inset = pick.uniform(0, 0.12) * self.is_scan
        self.slope = pick.gauss(0, 0.003) * self.is_scan
        self.rules_lost = pick.choice([0.02, 0.1, 0.4]) * self.is_scan

    def runs(self, inks):
        """The words that are taken for one line."""
        runs = []
        for ink in sorted(inks, key=lambda ink: ink.box.x0):
            if self.happens(self.errors * (3 if len(ink.text) < 2 else 0.2) + 0.06 * ink.is_hand):
                continue
            x0, y0, _, y1 = ink.box
            reach = self.reach * self.random.uniform(0.7, 1.2)
            for run in runs:
                _, top, right, foot = run[-1].box
                height = min(y1 - y0, foot - top)
                if -0.3 < x0 - right < reach * height and abs(y1 - foot) < 0.4 * height:
                    run.append(ink)
                    break
            else:
                runs.append([ink])
        return runs

    def misread(self, ink):
        text, rate = ink.text, self.errors + 0.35 * ink.is_hand
        confidence = 1.0 - self.is_scan * self.random.expovariate(1 / (0.003 + rate / 4))
        if self.happens(rate):
            at = self.random.randrange(len(text))
            text = text[:at] + self.random.choice(string.ascii_letters + "015.,-") + text[at + 1 :]
            confidence -= self.random.uniform(0, 0.25)
        if len(text) > 1 and text[-1] == ":" and self.happens(2 * self.errors):
            text = text[:-1] + self.random.choice(["", "", ".", ";"])
        return text, max(confidence, 0.3)

    def line(self, run):
        """Also the blocks of its words' letters."""
        whole, shake = enclosing(ink.box for ink in run), self.random.gauss
        height = whole.height * self.growth * self.random.lognormvariate(0, self.unevenness)
        middle = whole.centre_y + shake(0, 0.06) * self.is_scan + self.slope * whole.centre_x
        words, owners = [], []
        for ink in run:
            text, confidence = self.misread(ink)
            if not self.is_scan or self.has_tight_boxes:
                tightness = self.random.uniform(0.6, 0.95) if self.has_tight_boxes else 1
                middle, height = ink.box.centre_y, ink.box.height * self.growth * tightness
            x0, x1 = (x + shake(0, 0.07) * self.is_scan for x in (ink.box.x0, ink.box.x1))
            x0, x1 = x0 + self.inset, x1 - self.inset
            box = Box(x0, middle - height / 2, max(x1, x0 + 0.2), middle + height / 2).scaled(EM)
            word, blocks = Word(text, box, confidence), [ink.block] * len(text)
            if words and box.x0 - words[-1].box.x1 < 0.6 * EM and self.happens(self.errors):
                last = words.pop()
                word = Word(last.text + text, enclosing([last.box, box]), confidence)
                blocks = owners.pop() + blocks
            words.append(word)
            owners.append(blocks)
        return Line.of(words), owners

    def rules(self, rules, lines):
        """Some are lost or broken, and so is most of what only underlines a line of text."""
        for rule in sorted(set(rules)):
            box = rule.shifted(0, self.slope * rule.centre_x).scaled(EM)
            is_underline = self.is_scan and any(
                y0 < box.centre_y < y1 and x0 - EM / 3 < box.x0 and box.x1 < x1 + EM / 3
                for _, (x0, y0, x1, y1) in lines
            )
            if self.happens(0.7 if is_underline else self.rules_lost):
                continue
            if box.width > 6 * EM and self.happens(self.rules_lost):
                ends = sorted(self.random.uniform(box.x0, box.x1) for _ in range(2))
                parts = box._replace(x1=ends[0]), box._replace(x0=ends[1])
                yield from (part for part in parts if part.width > 2 * EM)
            else:
                yield box
        for _, box in lines:
            if self.happens(self.rules_lost / 6):  # The feet of blurred letters run together.
                yield Box(box.x0, box.y1 - 2, box.x0 + max(box.width / 2, 2 * EM), box.y1 + 1)


def _specks(sheet):
    for _ in range(sheet.random.choice([0, 0, 2, 5])):
        x, y = sheet.random.uniform(0, sheet.right), sheet.random.uniform(0, sheet.y)
        text = "".join(sheet.random.choices(string.ascii_letters + "0123.-", k=1 + int(x) % 4))
        box = Box(x, y, x + 0.7 * len(text), y + sheet.random.uniform(0.8, 2))
        if not any(ink.box.overlap_x(box) > 0 and ink.box.overlap_y(box) > 0 for ink in sheet.inks):
            yield Ink(text, box, Block("other", text, box), True)


def read(sheet):
    reader = _Reader(sheet)
    inks = sheet.inks + (list(_specks(sheet)) if reader.is_scan else [])
    owners = dict(map(reader.line, reader.runs(inks)))
    lines = [line for row in in_rows(list(owners)) for line in row]
    marks = Marks(list(reader.rules(sheet.rules, lines)))
    page = Page(1, (sheet.right + 5) * EM, (sheet.y + 5) * EM, lines, "ppocr", marks)
    return Form(page, [blocks for line in lines for blocks in owners[line]], sheet.links)
