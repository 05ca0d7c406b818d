"""Whole generated pages: forms of several kinds, and pages that are no forms."""

from dataclasses import replace

from training.form_pairs.columns import table
from training.form_pairs.fields import (
    boxed,
    essay,
    flowing,
    listed,
    options,
    parties,
    questions,
    signed,
    totals,
)
from training.form_pairs.sheet import Sheet

PAGE_HEIGHT = 72


def title(sheet, kind="title"):
    pick = sheet.random
    face = replace(sheet.printed.sized(pick.uniform(1, 2)), case=pick.choice([str, str.upper]))
    align = pick.choice([0, 0.5, 0.5])
    rows = [sheet.texts.value("firm")] * sheet.happens(0.4)
    rows.append(sheet.texts.value(kind) if kind == "title" else sheet.texts[kind])
    for row in rows:
        x, y = sheet.left + align * sheet.width, sheet.y + 1.3 * face.size
        sheet.y = sheet.write("other", x, y, row, face, sheet.width, align).box.y1


def heading(sheet):
    pick = sheet.random
    text = pick.choice([sheet.texts.value("title"), sheet.texts.key("thing")])
    text = pick.choice(["", "", "", "A. ", "II. ", "3. "]) + text + ":" * sheet.happens(0.25)
    face = replace(
        sheet.printed.sized(pick.choice([1, 1, 1.2])), case=pick.choice([str, str.upper])
    )
    align = pick.choice([0, 0, 0.5])
    x = sheet.left + align * sheet.width - pick.choice([0, 2])
    box = sheet.write("other", x, sheet.y + 1.2, text, face, align=align).box
    if sheet.happens(0.4):
        sheet.across(box.x0, box.x1, box.y1)
    sheet.y = box.y1 + pick.uniform(0.2, 1.2)


def letterhead(sheet):
    pick, texts = sheet.random, sheet.texts
    face, top = sheet.printed.sized(pick.uniform(0.65, 1)), sheet.y
    for align in pick.sample([0, 0.5, 1], pick.choice([1, 1, 2])):
        x = sheet.left + align * sheet.width
        large = face.sized(pick.uniform(1, 2.2))
        y = sheet.write("other", x, top + 2, texts.value("firm"), large, 18, align).box.y1 + 1.2
        rows = [texts.value("street"), texts.value("town")]
        y = sheet.put("other", x, y, rows, face, align).box.y1
        for text in pick.sample(["Tel", "Fax", "Telephone", "Facsimile"], pick.randint(0, 2)):
            y += face.size * face.leading
            text, number = text + ":" * sheet.happens(0.5), texts.value("phone")
            key = sheet.write("key", x - align * face.width(f"{text} {number}"), y, text, face)
            sheet.fill([key], key.box.x1 + face.width(" "), y, number, 30, face=face)
        sheet.y = max(sheet.y, y)


def prose(sheet):
    pick = sheet.random
    face, align = sheet.printed.sized(pick.choice([0.7, 0.85, 1, 1])), pick.choice([0, 0, 0, 0.5])
    text = sheet.texts.paragraph(pick.choice([5, 9, 14, 25, 50, 80]))
    if sheet.happens(0.15):
        text = text.rstrip(".") + ":"
    face = replace(face, case=pick.choice([str, str, str, str.upper]))
    x = sheet.left + align * sheet.width
    sheet.y = sheet.write("other", x, sheet.y + 1, text, face, sheet.width, align).box.y1


def section(sheet):
    heading(sheet)
    sheet.y -= sheet.random.uniform(0, 0.5)
    prose(sheet)


def names(sheet):
    """An address, a list of people or a menu, with no key."""
    pick = sheet.random
    kinds = pick.choice([["person", "firm", "street", "town"], ["person"] * 5, ["thing"] * 4])
    top = sheet.y + 1
    for x in pick.sample(sheet.shares(3, 1.1)[:-1], pick.randint(1, 3 if sheet.width > 50 else 1)):
        rows = [sheet.printed.wrapped(sheet.texts.value(kind), 15)[0] for kind in kinds]
        sheet.y = sheet.put("other", x, top, rows, sheet.printed).box.y1


def chat(sheet):
    for _ in range(sheet.random.randint(2, 5)):
        x = sheet.left + sheet.random.choice([0, 0.3]) * sheet.width
        text = sheet.texts.sentence(sheet.random.randint(1, 9))
        box = sheet.write("other", x, sheet.y + 1, text, sheet.printed, sheet.width / 2).box
        time = sheet.texts.value("time")
        sheet.write("other", box.x1 + 2, box.y1 + 0.3, time, sheet.printed.sized(0.75))
        sheet.y = box.y1 + sheet.random.uniform(1, 3)


def strays(sheet):
    """Stamps, form numbers and the line that a fax machine prints."""
    sheet.y += 1.5
    for x in sheet.random.sample(sheet.shares(5, 1.1)[:-1], sheet.random.randint(1, 4)):
        kind = sheet.random.choice(["stray", "stray", "stray", "date", "time", "phone", "firm"])
        face = sheet.printed.sized(sheet.random.uniform(0.7, 1.2))
        sheet.put("other", x, sheet.y, face.wrapped(sheet.texts.value(kind), 10)[:1], face)


def side_by_side(sheet):
    left, right, top = sheet.left, sheet.right, sheet.y
    middle, bottom = left + sheet.width * sheet.random.uniform(0.42, 0.58), top
    for edges in (left, middle - 1.5), (middle + 1.5, right):
        sheet.left, sheet.right = edges
        sheet.y = top + sheet.random.choice([0, sheet.random.uniform(0, 2)])
        sheet.random.choice(
            [listed, listed, listed, parties, boxed, options, names, table, signed]
        )(sheet)
        bottom = max(bottom, sheet.y)
    sheet.left, sheet.right, sheet.y = left, right, bottom


def addressing(sheet):
    """Who writes to whom, on a fax cover or a memo."""
    kinds = ["person", "firm", "phone", "phone", "person", "date", "count", "thing", "code", "time"]
    listed(sheet, [kind for kind in kinds if sheet.happens(0.75)] + ["person", "thing"])


FORM = {listed: 6, flowing: 4, boxed: 2.5, table: 3, essay: 2.5, options: 2, signed: 1}
FORM |= {
    side_by_side: 2,
    prose: 1.5,
    section: 0.5,
    totals: 0.5,
    names: 0.3,
    parties: 0.7,
    questions: 1.2,
}
# How often each kind of page comes, how it opens, and how often each part follows.
KINDS = [
    (7, [title], FORM),
    (5, [], FORM),
    (3, [title, listed], {table: 5, essay: 2, prose: 1, flowing: 1}),
    (
        3,
        [letterhead, lambda sheet: title(sheet, "fax_title"), addressing],
        {prose: 3, essay: 2, table: 1, options: 1, flowing: 1},
    ),
    (2, [letterhead, side_by_side, table, totals], {prose: 1, listed: 1}),
    (1, [], {prose: 3, section: 3, names: 2, chat: 1, title: 1}),
    (1.5, [title, prose, heading, table], {prose: 2, section: 1, table: 1}),
]


def generated_sheet(seed):
    sheet = Sheet(seed)
    pick = sheet.random
    _, opening, shares = pick.choices(KINDS, [kind[0] for kind in KINDS])[0]
    parts = [strays] * sheet.happens(0.3) + opening
    following = pick.choices(
        list(shares), list(shares.values()), k=pick.randint(2 - bool(opening), 7)
    )
    headings = pick.choice([0, 0.2, 0.7])
    for index, part in enumerate(parts + following):
        if sheet.y > PAGE_HEIGHT:
            break
        if index >= len(parts) and sheet.happens(headings):
            heading(sheet)
        part(sheet)
        sheet.y += pick.uniform(0.6, 3.5)
        if sheet.happens(0.12):
            sheet.across(sheet.left, sheet.right, sheet.y - 0.3)
    if sheet.happens(0.45):
        strays(sheet)
    return sheet
