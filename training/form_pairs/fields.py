"""The ways in which a form sets a key and its value. Each starts at `sheet.y` and moves it on."""

from itertools import pairwise

from training.form_pairs.texts import WORDS


def _value_rows(sheet, kind):
    if kind == "address" and sheet.happens(0.7):
        name = [sheet.texts.value("firm")] * sheet.happens(0.5)
        return [*name, sheet.texts.value("street"), sheet.texts.value("town")]
    if kind == "person" and sheet.happens(0.15):
        others = sheet.random.choice([["person"] * 4, ["firm", "street", "town"], ["thing"]])
        return [
            sheet.texts.value(other) for other in ["person", *others[: sheet.random.randint(1, 4)]]
        ]
    return None


def _fill(sheet, key, kind, x, y, width):
    """The foot of the value's last row."""
    if rows := _value_rows(sheet, kind):
        face = sheet.value_face
        value = sheet.put("value", x, y, [face.wrapped(row, width)[0] for row in rows], face)
        sheet.links.append((key, value))
    else:
        is_signed = kind == "person" and sheet.happens(0.08)
        face = sheet.hand if is_signed else None
        value = sheet.fill([key], x, y, sheet.texts.value(kind), width, rows=3, face=face)
    return value.box.y1


def listed(sheet, kinds=None, columns=None):
    """Keys below each other, each with its value beside it."""
    pick, top, bottom = sheet.random, sheet.y, sheet.y
    columns = columns or pick.choice([1, 1, 1, 2, 2, 3 if sheet.width > 55 else 1])
    columns = columns if sheet.width > 38 else 1
    count = len(kinds) // columns if kinds else pick.randint(2, 8)
    kinds = list(kinds or (sheet.texts.kind() for _ in range(count * columns)))
    step = max(pick.choice([1.1, 1.2, 1.4, 1.6, 2, 2.3, 2.6, 3.2]), sheet.value_face.size)
    is_underlined = sheet.happens(sheet.underlines)
    is_boxed = not is_underlined and step > 1.5 and sheet.happens(0.3)
    style = pick.choices(["close", "tab", "right"], [5, 5, 1])[0]
    is_numbered, is_in_step, wander = sheet.happens(0.1), sheet.happens(0.6), pick.choice([0, 1, 5])
    for x0, x1 in pairwise(sheet.shares(columns, 1.5)):
        keys = [(kind, sheet.key_text(kind)) for kind in kinds[:count]]
        del kinds[:count]
        room = (x1 - x0) * pick.uniform(0.35, 0.6)
        tab = x0 + min(max(sheet.key_face.width(text) for _, text in keys), room)
        gap = pick.choice([0.6, 1, 2, 3, 5, *([8, 14] if columns == 1 and x1 - x0 > 45 else [])])
        y = top + 1 + (0 if is_in_step else pick.uniform(0, 1.5))
        for number, (kind, text) in enumerate(keys, 1):
            text = f"{number}. {text}" if is_numbered else text
            x, align = (tab, 1.0) if style == "right" else (x0, 0.0)
            width = x1 - x0 - 6 if style == "close" else room + 2
            key = sheet.write("key", x, y, text, sheet.key_face, width, align)
            start = key.box.x1 + pick.uniform(0.3, 1.2)
            start = start if style == "close" else max(start, tab + gap)
            foot, level = key.box.y1, key.box.y1 if is_underlined or sheet.happens(0.5) else y
            end = x1 - 1.5 if columns > 1 or wander else min(start + 25, x1)
            if is_underlined:
                sheet.across(start - 0.2, end, foot + 0.1)
            if sheet.happens(sheet.filled) and x1 - start > 4:
                start += pick.uniform(0, min(wander, (x1 - start) / 4)) * is_underlined
                foot = max(foot, _fill(sheet, key, kind, start, level, x1 - start - 1.5))
            if is_underlined and step > 2.2 and sheet.happens(0.1):
                hint = f"({sheet.texts.key(kind)})"
                sheet.write("other", start + 3, foot + 1, hint, sheet.printed.sized(0.75))
            if is_boxed:
                sheet.frame(x0 - 0.4, y - 0.5 - step / 2, x1 - 0.4, foot - 0.5 + step / 2)
                if style == "tab":
                    sheet.down(tab + gap - 0.3, y - 0.5 - step / 2, foot - 0.5 + step / 2)
            y = foot + step
        bottom = max(bottom, y - step)
    sheet.y = bottom


def flowing(sheet):
    """Several keys in a row, each followed by a blank."""
    pick = sheet.random
    step = max(pick.uniform(1.5, 3), sheet.value_face.size)
    is_underlined = sheet.happens(max(sheet.underlines, 0.4))
    for _ in range(pick.randint(1, 6)):
        sheet.y += step
        count = pick.randint(1, max(int(sheet.width / 15), 1))
        for x0, x1 in pairwise(sheet.shares(count, 2.5)):
            kind = sheet.texts.kind()
            text = sheet.key_text(kind)
            if sheet.key_face.width(text) > x1 - x0 - 4:
                continue
            key = sheet.write("key", x0, sheet.y, text, sheet.key_face)
            start = key.box.x1 + 0.4
            has_unit = kind == "measure" and x1 - start > 10 and sheet.happens(0.5)
            if has_unit:
                x1 -= 3
                sheet.write("other", x1, sheet.y, sheet.texts["unit"], sheet.printed)
            if is_underlined:
                sheet.across(start, x1 - 0.5, sheet.y + 0.1)
            if sheet.happens(sheet.filled):
                start += pick.uniform(0, (x1 - start) / 4 if is_underlined else 1)
                sheet.fill([key], start, sheet.y, sheet.texts.value(kind), x1 - start - 1)


def boxed(sheet):
    """A key in the corner of each box, or merely above its value."""
    pick = sheet.random
    face = sheet.key_face.sized(pick.choice([0.7, 0.8, 1]))
    is_ruled, colons = sheet.happens(0.65), sheet.colons * pick.choice([0.1, 1])
    drop = sheet.value_face.size + pick.choice([0.1, 0.2, 0.3, 0.5, 0.9])
    indent, edges = pick.choice([0, 0, 1, 3]) * is_ruled, None
    for _ in range(pick.randint(1, 5)):
        if not edges or sheet.happens(0.6):
            edges = sheet.shares(pick.randint(1, max(int(sheet.width / 13), 1)))
        foot = sheet.y + face.size + drop
        for x0, x1 in pairwise(edges):
            kind = sheet.texts.kind()
            text = sheet.key_text(kind, colons)
            key = sheet.write("key", x0 + 0.4, sheet.y + face.size + 0.2, text, face, x1 - x0 - 1)
            x, y = x0 + 0.4 + pick.uniform(0, indent), key.box.y1 + drop
            if indent and x1 - key.box.x1 > 10 and sheet.happens(0.3):
                x, y = key.box.x1 + pick.uniform(0.5, 3), key.box.y1 + pick.uniform(0, drop)
            if sheet.happens(sheet.filled):
                y = _fill(sheet, key, kind, x, y, x1 - x - 1)
            foot = max(foot, y)
        for x0, x1 in pairwise(edges) if is_ruled else ():
            sheet.frame(x0, sheet.y, x1, foot + 0.4)
        sheet.y = foot + (0.4 if is_ruled else pick.uniform(0.8, 2.5))


def signed(sheet):
    """Lines to write on, with their keys under them."""
    pick = sheet.random
    edges = sheet.shares(pick.randint(1, 3) if sheet.width > 35 else 1)
    face, align = sheet.key_face.sized(pick.choice([0.75, 1])), pick.choice([0, 0.5])
    for _ in range(pick.randint(1, 3)):
        sheet.y += pick.uniform(2.8, 4)
        for (x0, x1), kind in zip(pairwise(edges), ["person", "date", "thing"], strict=False):
            x1 = min(x1 - 2, x0 + 25)
            sheet.across(x0, x1, sheet.y)
            x = x0 + align * (x1 - x0)
            key = sheet.write("key", x, sheet.y + 1.1, sheet.key_text(kind, 0), face, align=align)
            if sheet.happens(0.8 * sheet.filled):
                hand = sheet.hand if sheet.happens(0.5) else None
                value = sheet.texts.value(kind)
                sheet.fill([key], x, sheet.y - 0.2, value, x1 - x0, align=align, face=hand)
    sheet.y += 1.2


def essay(sheet):
    """A key with some sentences after it or under it."""
    pick = sheet.random
    style, indent = pick.choice(["under", "under", "hanging", "run-in"]), pick.choice([0, 0, 2, 5])
    is_lined, tab = sheet.happens(sheet.underlines / 2), pick.choice([0, 12, 16])
    for _ in range(pick.randint(1, 3)):
        kind = pick.choice(["sentence", "sentence", "thing"])
        text = sheet.key_text(kind, max(sheet.colons, 0.6))
        if sheet.happens(0.15):
            text = sheet.texts.sentence(pick.randint(5, 11)).rstrip(".") + pick.choice("?:")
        key = sheet.write("key", sheet.left, sheet.y + 1, text, sheet.key_face, sheet.width)
        if sheet.happens(0.2):
            sheet.across(key.box.x0, key.box.x1, key.box.y1)
        sheet.y, face = key.box.y1, sheet.value_face
        if sheet.happens(max(sheet.filled, 0.8)):
            answer = sheet.texts.paragraph(pick.choice([3, 5, 8, 14, 25, 40, 60]))
            x, y = max(key.box.x1 + pick.uniform(0.5, 2), sheet.left + tab), key.box.y1
            if style == "under" or x > sheet.right - 15:
                x, y = sheet.left + indent, y + face.size + pick.uniform(0.1, 1.5)
            first, *rest = face.wrapped(answer, sheet.right - x)[:7]
            value = sheet.put("value", x, y, [first], face)
            if rest:
                x = sheet.left if style == "run-in" else x
                rows = face.wrapped(" ".join(rest), sheet.right - x)
                step = face.size * face.leading * (1.3 if is_lined else 1)
                for row in rows:
                    y += step
                    sheet.go_on(value, x, y, row, face)
                    if is_lined:
                        sheet.across(x, sheet.right, y + 0.1)
            sheet.links.append((key, value))
            sheet.y = y
        sheet.y += pick.uniform(0.8, 3)


def options(sheet):
    """Choices with a blank or a box that was not found, some of them crossed."""
    pick = sheet.random
    is_stacked, mark_leads, has_blanks = sheet.happens(0.35), sheet.happens(0.6), sheet.happens(0.5)
    for _ in range(pick.randint(1, 2 if is_stacked else 4)):
        sheet.y += pick.uniform(1.5, 2.6)
        text = sheet.key_text(pick.choice(["answer", "thing"]))
        x = sheet.write("key", sheet.left, sheet.y, text, sheet.key_face).box.x1 + pick.uniform(
            1, 5
        )
        for option in pick.sample(WORDS["options"], pick.randint(2, 5)):
            width = sheet.key_face.width(sheet.key_face.case(option))
            if x + width + 3 > sheet.right:
                break
            key = sheet.write("key", x + 3 * mark_leads, sheet.y, option, sheet.key_face)
            blank = x if mark_leads else key.box.x1 + 0.4
            if has_blanks:
                sheet.across(blank, blank + 2.6, sheet.y + 0.1)
            if sheet.happens(0.3 if has_blanks else 0.1):
                sheet.fill([key], blank + 1, sheet.y, pick.choice("XXx"), 3)
            if is_stacked:
                sheet.y += 1.5
            else:
                x += width + pick.uniform(4, 7)


def parties(sheet):
    """Addresses under their keys."""
    pick, top, face = sheet.random, sheet.y + 1, sheet.value_face
    for x0, x1 in pairwise(sheet.shares(pick.randint(1, max(int(sheet.width / 22), 1)), 1.2)):
        text = sheet.key_text(pick.choice(["address", "firm", "person"]), max(sheet.colons, 0.6))
        key = sheet.write("key", x0, top, text, sheet.key_face, x1 - x0 - 2)
        kinds = ["person"] * sheet.happens(0.4) + ["firm", "street", "town"]
        rows = [face.wrapped(sheet.texts.value(kind), x1 - x0 - 2)[0] for kind in kinds]
        y = key.box.y1 + face.size * face.leading + pick.choice([0, 0, 0.5])
        value = sheet.put("value", x0 + pick.choice([0, 0, 2]), y, rows, face)
        sheet.links.append((key, value))
        sheet.y = max(sheet.y, value.box.y1)


def questions(sheet):
    """Long keys with short answers, which may stand in the middle of a sentence."""
    pick, step = sheet.random, max(sheet.random.uniform(1.3, 2.6), sheet.value_face.size)
    tab, is_numbered = pick.choice([0, sheet.right - 9]), sheet.happens(0.5)
    for number in range(1, pick.randint(2, 6)):
        text = sheet.texts.sentence(pick.randint(3, 10)).rstrip(".") + pick.choice(["?", ":", ""])
        text = f"{number}. {text}" if is_numbered else text
        key = sheet.write("key", sheet.left, sheet.y + step, text, sheet.printed, sheet.width - 14)
        x, sheet.y = max(key.box.x1 + 0.5, tab), key.box.y1
        if sheet.happens(max(sheet.underlines, 0.5)):
            sheet.across(x, x + 8, sheet.y + 0.1)
        if sheet.happens(sheet.filled):
            text = sheet.texts.value(pick.choice(["count", "answer", "money", "date", "measure"]))
            sheet.fill([key], x + pick.uniform(0.2, 2), sheet.y, text, 7)
        if x + 22 < sheet.right and sheet.happens(0.4):
            sheet.write("other", x + 9.5, sheet.y, sheet.texts.sentence(2).lower(), sheet.printed)


def totals(sheet):
    """Amounts flush right, far from their keys, as on a bill."""
    pick = sheet.random
    x, align = sheet.left + pick.choice([0, 0.5]) * sheet.width, pick.choice([0, 0, 1])
    right, form = min(sheet.right, x + pick.uniform(22, 50)), sheet.texts.format_of("money")
    step = max(pick.uniform(1.1, 2), sheet.value_face.size)
    for _ in range(pick.randint(2, 6)):
        sheet.y += step
        text = sheet.key_text("money")
        key = sheet.write("key", x + 12 * align, sheet.y, text, sheet.key_face, align=align)
        sheet.fill([key], right, sheet.y, sheet.texts.value("money", form), 12, align=1.0)
