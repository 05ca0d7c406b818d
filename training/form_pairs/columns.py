"""Forms whose keys head columns of values, and perhaps rows too."""

from itertools import pairwise

FIGURES = ["count", "count", "money", "measure", "measure"]
WIDTHS = {"person": 2, "firm": 2.2, "thing": 2.2, "sentence": 3.5, "phone": 1.6, "place": 1.5}


def _kinds(sheet, has_row_keys):
    pick = sheet.random
    count = pick.randint(2, max(min(int(sheet.width / 8), 8), 2))
    first = "thing" if has_row_keys else pick.choice(["person", "firm", "thing", "code", "date"])
    others = [*FIGURES, "date", "code", "thing", "place", "phone", "firm", "answer", "sentence"]
    kinds = [first, *pick.choices(pick.choice([FIGURES, others, others]), k=count - 1)]
    # A long list is folded into two halves side by side.
    return kinds * 2 if count < 4 and sheet.width > 45 and sheet.happens(0.25) else kinds


def _heads(sheet, kinds, edges, align, has_row_keys):
    pick, face = sheet.random, sheet.key_face.sized(sheet.random.choice([0.8, 1, 1]))
    colons = sheet.colons * sheet.happens(0.12)
    texts = [sheet.key_text(kind, colons) for kind in kinds]
    half = len(kinds) // 2
    if half > 1 and kinds[:half] == kinds[half:]:
        texts = texts[:half] * 2
    elif has_row_keys and sheet.happens(0.2):
        texts = [str(year) for year in range(pick.randint(1980, 2025), 2040)][: len(kinds)]
    squeeze, drop = pick.choice([0.6, 0.9, 0.9]), pick.choice([0, 0.5, 1, 1])
    wrapped = [
        face.wrapped(text, squeeze * (x1 - x0))[:3]
        for text, (x0, x1) in zip(texts, pairwise(edges), strict=True)
    ]
    depth, pitch = max(map(len, wrapped)), face.size * face.leading
    is_underlined, keys = sheet.happens(0.3), []
    for rows, (x0, x1) in zip(wrapped, pairwise(edges), strict=True):
        if has_row_keys and not keys and sheet.happens(0.6):
            keys.append(None)
            continue
        y = sheet.y + 1.2 + drop * (depth - len(rows)) * pitch
        keys.append(sheet.put("key", x0 + 0.4 + align * (x1 - x0 - 0.8), y, rows, face, align))
        if is_underlined:
            sheet.across(keys[-1].box.x0, keys[-1].box.x1, keys[-1].box.y1 + 0.1)
    sheet.y += 1.6 + (depth - 1) * pitch
    return keys


def table(sheet):
    pick = sheet.random
    count = pick.choice([0, 1, 1, 1, 2, 3, 4, 5, 6, 8, 11, 15])
    has_row_keys = count > 1 and sheet.happens(0.35)
    kinds = _kinds(sheet, has_row_keys)
    edges = sheet.edges([WIDTHS.get(kind, 1) * pick.uniform(1, 1.3) for kind in kinds])
    ruling = pick.choice(["grid", "grid", "grid", "columns", "rows", "blanks", "head", "", ""])
    top, head_align = sheet.y, pick.choice([0, 0.5, 0.5])
    if len(kinds) > 3 and sheet.happens(0.15):
        sheet.y += 1.4
        text, x = sheet.key_text("thing", 0), (edges[-3] + edges[-1]) / 2
        sheet.write("other", x, sheet.y - 0.3, text, sheet.key_face, align=0.5)
        sheet.across(edges[-3], edges[-1], sheet.y)
    keys = _heads(sheet, kinds, edges, head_align, has_row_keys)
    for y in (top, sheet.y) if ruling not in ("", "blanks") else ():
        sheet.across(sheet.left, sheet.right, y)
    sheet.y += pick.choice([-0.3, 0, 0.3, 1]) * (ruling != "grid")
    aligns = [
        pick.choice([head_align, 0.5, 1] if kind in FIGURES else [0, 0, head_align])
        for kind in kinds
    ]
    forms = [None if kind in WIDTHS else sheet.texts.format_of(kind) for kind in kinds]
    filled = [1.0, *(pick.choice([1, 1, 1, 0.9, 0.5, 0.1]) for _ in kinds[1:])]
    face = sheet.value_face
    step = face.size * pick.choice([1.1, 1.25, 1.5, 2, 2.4] if not face.is_hand else [1.1, 1.3])
    for row in range(count + pick.choice([0, 0, 2, 5]) * (ruling in ("grid", "rows", "blanks"))):
        y = foot = sheet.y + (step + face.size) / 2
        row_keys = []
        for at, (x0, x1) in enumerate(pairwise(edges)) if row < count else ():
            if has_row_keys and not at:
                text = sheet.key_text(pick.choice([*FIGURES, "thing"]), sheet.colons / 3)
                row_keys = [sheet.write("key", x0 + 0.4, y, text, sheet.key_face, x1 - x0 - 1)]
                foot = row_keys[0].box.y1
            elif sheet.happens(filled[at]):
                text = sheet.texts.value(kinds[at], forms[at] if sheet.happens(0.75) else None)
                x, rows = (
                    x0 + 0.5 + aligns[at] * (x1 - x0 - 1.3),
                    3 if step > 1.4 * face.size else 1,
                )
                owners = [keys[at], *row_keys]
                value = sheet.fill(owners, x, y, text, x1 - x0 - 1, rows=rows, align=aligns[at])
                foot = max(foot, value.box.y1)
        sheet.y = foot + (step - face.size) / 2
        if ruling in ("grid", "rows"):
            sheet.across(sheet.left, sheet.right, sheet.y)
        for x0, x1 in pairwise(edges) if ruling == "blanks" else ():
            sheet.across(x0, x1 - 1, foot + 0.1)
    if ruling == "head" and sheet.happens(0.5):
        sheet.across(sheet.left, sheet.right, sheet.y + 0.2)
    for x in edges if ruling in ("grid", "columns") else ():
        sheet.down(x, top, sheet.y)
