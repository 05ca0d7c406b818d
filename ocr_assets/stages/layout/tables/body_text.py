"""Part a table without rulings from a column of prose that runs down beside it."""

from collections.abc import Iterator

from ocr_assets.model.geometry import Line, enclosing, in_rows

MIN_LINES, MIN_WORDS = 4, 5
MAX_OPEN = 12
# In line heights.
SAME_EDGE = 0.7
MAX_BREAK = 8.0


def parted_from_prose(phrases: list[Line]) -> list[list[Line]]:
    """The phrases in each such column, and then the rest."""
    parts = []
    for column in _full_lines(phrases):
        box = enclosing(line.box for line in column)
        slack = SAME_EDGE * column[0].box.height
        level = [phrase for phrase in phrases if box.y0 < phrase.box.centre_y < box.y1]
        beside = [phrase for phrase in level if phrase.box.overlap_x(box) < 0]
        records = [row[0].box for row in in_rows(beside) if len(row) > 1]
        # A cell of prose starts with its row, and a column of prose takes no notice of the rows.
        midway = sum(
            any(line.box.overlap_y(record) > 0 and line.text[0].islower() for line in column)
            for record in records
        )
        if midway > max(1, 0.4 * len(records)):
            inside = {id(p) for p in level if p.box.overlap_x(box) > p.box.width - 2 * slack}
            parts.append([phrase for phrase in phrases if id(phrase) in inside])
            phrases = [phrase for phrase in phrases if id(phrase) not in inside]
    return [*parts, phrases]


def _full_lines(phrases: list[Line]) -> Iterator[list[Line]]:
    """Runs of long lines with the same left and right edges."""
    columns: list[list[Line]] = []
    for line in sorted(phrases, key=lambda phrase: phrase.box.y0):
        if len(line.words) < MIN_WORDS:
            continue
        x0, y0, x1, y1 = line.box
        for column in reversed(columns[-MAX_OPEN:]):
            last = column[-1].box
            is_flush = max(abs(last.x0 - x0), abs(last.x1 - x1)) < SAME_EDGE * (y1 - y0)
            if is_flush and y0 - last.y1 < MAX_BREAK * (y1 - y0):
                column.append(line)
                break
        else:
            columns.append([line])
    return (column for column in columns if len(column) >= MIN_LINES)
