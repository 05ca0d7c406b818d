"""Gather a table's lines into records, each around the line that holds its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from ocr_assets.stages.fields.repeating.blocks import Block
from ocr_assets.stages.fields.repeating.cell_dates import CellDate
from ocr_assets.stages.fields.repeating.lines import Kind, LineReader, TableLine
from ocr_assets.stages.fields.repeating.printed_rows import HALF_A_LINE
from ocr_assets.stages.fields.repeating.table_words import AVOIDED, SUM, TableWords
from ocr_assets.text.annotated import AnnotatedText

_WRAP_STEP = 1.9
"""In line heights, from middle to middle: text further from a row is not part of it."""
_BREAK_STEP = 3.5
_WIDER, _WIDER_IN_SCAN = 1.08, 1.2
_SELDOM, _EVEN = 0.2, 0.95


class Section(NamedTuple):
    number: int = 0
    sign: int = 0
    """That its title gives to its amounts."""


@dataclass(eq=False)
class Record:
    anchor: TableLine
    lines: list[TableLine]
    section: Section
    day: CellDate | None
    """From a line over it."""

    @property
    def filled(self) -> set[int]:
        """The places of the headings under which it has something."""
        return {at for line in self.lines for at, words in enumerate(line.cells) if words}


class _Habit(NamedTuple):
    """Whether a table's rows have text above their figures, and below them."""

    leads: bool
    trails: bool


def records_of(blocks: Sequence[Block], reader: LineReader, words: TableWords) -> list[Record]:
    all_lines = [reader.read(block) for block in blocks]
    habit = _habit(all_lines)
    records: list[Record] = []
    section, day = Section(), None
    for block, lines in zip(blocks, all_lines, strict=True):
        if block.title:
            section = _section_after(section, block.title, words, is_new_page=bool(records))
        owners = _owners(lines, habit)
        if records and block.has_header and not block.title and habit.trails and not habit.leads:
            _go_on(records[-1], lines)
        own: list[Record] = []
        is_broken, is_avoided = not block.has_header, False
        usual = _usual_step(lines)
        for above, line in zip([None, *lines], lines, strict=False):
            is_broken |= above is not None and line.row.step_from(above.row) > usual
            if line.kind is Kind.ANCHOR and not is_avoided:
                record = Record(line, owners[line], section, day)
                if not is_broken or _resumes(
                    record, [*records[-20:], *own[-20:]], is_first=not own
                ):
                    own.append(record)
                    is_broken = False
            elif line.kind is Kind.DAY and line not in owners:
                day, is_broken = line.day, False
            elif line not in owners and line.wording and not line.numbers:
                is_avoided |= line.wording.means(AVOIDED) and not line.wording.unmatched
                if line.kind is not Kind.SUM and words.title_sign(line.wording):
                    section, is_avoided = _section_after(section, line.wording, words), False
                is_broken |= line.spills and (len(line.row.words) > 8 or line.wording.means(SUM))
            elif line.kind is Kind.SUM:
                is_broken = bool(own)
        records += own if _has_required(own, words, is_continued=bool(records)) else []
    return records


def _section_after(
    section: Section, title: AnnotatedText, words: TableWords, *, is_new_page: bool = False
) -> Section:
    sign = words.title_sign(title)
    return Section(section.number + 1, sign or (section.sign if is_new_page else 0))


def _has_required(records: Sequence[Record], words: TableWords, *, is_continued: bool) -> bool:
    """A summary may have headings like the table's, but it has no dates."""
    needs_dates = any(spec.required and spec.type == "date" for spec in words.columns.values())
    has_column = any(words.is_date(at.column) for r in records[:1] for at in r.anchor.headings)
    return not needs_dates or (has_column and is_continued) or any(map(_is_dated, records))


def _is_dated(record: Record) -> bool:
    return record.day is not None or any(line.day for line in record.lines)


def _resumes(record: Record, earlier: Sequence[Record], *, is_first: bool) -> bool:
    """After a gap, a sum or a letterhead, only a row that looks like the earlier ones counts."""
    line = record.anchor
    numbers = [number for other in earlier for number in other.anchor.numbers.values()]
    have_cents = all(number.has_cents for number in numbers) and bool(numbers)
    if line.spills or (have_cents and not any(n.has_cents for n in line.numbers.values())):
        return False
    if numbers and not line.numbers:
        return False
    dated = [any(own.day for own in other.lines) for other in earlier]
    if any(dated) and not any(own.day for own in record.lines):
        return is_first and not all(dated) and _starts_like(record, earlier)
    return len(record.filled) >= min((other.anchor.filled for other in earlier), default=2)


def _starts_like(record: Record, earlier: Sequence[Record]) -> bool:
    def indent(record: Record) -> tuple[int, float]:
        line = record.lines[0]
        at = next(at for at, words in enumerate(line.cells) if words)
        return at, (line.cells[at][0].box.x0 - line.headings[at].x0) / line.row.height

    at, own = indent(record)
    return any(at == place and abs(own - other) < 1 for place, other in map(indent, earlier))


def _usual_step(lines: Sequence[TableLine]) -> float:
    """A longer one than this breaks the table."""
    steps = [b.row.step_from(a.row) for a, b in pairwise(lines) if b.kind is Kind.ANCHOR]
    return max(_BREAK_STEP, 1.8 * median(steps)) if len(steps) > 2 else 2 * _BREAK_STEP


def _go_on(record: Record, lines: Sequence[TableLine]) -> None:
    """The text of a page's last row may go on under the next page's headings."""
    for line, following in pairwise(lines):
        is_text = line.kind is Kind.WRAPPED and not (line.day or line.cells[0] or line.row.is_bold)
        if not is_text or line.row.page is record.anchor.row.page:
            return
        record.lines.append(line)
        if following.row.step_from(line.row) > 2 * _WRAP_STEP:
            return


class _Gap(NamedTuple):
    """Lines of text, with the anchors that they touch."""

    above: TableLine | None
    lines: list[TableLine]
    below: TableLine | None


def _gaps(lines: Sequence[TableLine]) -> Iterator[_Gap]:
    def is_text(at: int) -> bool:
        """A lone date under a row with a date, and over another, is that row's second date."""
        near = [other for other in lines[at + 1 : at + 6] if other.kind is Kind.ANCHOR]
        is_second = at > 0 and lines[at - 1].day and all(other.day for other in near[:1])
        return lines[at].kind is Kind.WRAPPED or (lines[at].kind is Kind.DAY and bool(is_second))

    for is_run, places in groupby(range(len(lines)), is_text):
        run = list(places)
        above, below = (
            lines[at] if 0 <= at < len(lines) and lines[at].kind is Kind.ANCHOR else None
            for at in (run[0] - 1, run[-1] + 1)
        )
        if is_run:
            yield _Gap(above, [lines[at] for at in run], below)


def _certain_cut(gap: _Gap) -> int | None:
    """How many lines go to the row above, if a date, an overlap or a rule shows that."""
    above, lines, below = gap
    if below and not below.day:
        dated = [at for at, line in enumerate(lines) if line.day]
        if dated:
            return dated[-1]
    if below and below.row.step_from(lines[-1].row) < HALF_A_LINE and len(lines) == 1:
        return 0
    ruled = [at for at, line in enumerate([*lines, below]) if line and line.row.is_under_rule]
    return ruled[0] if len(ruled) == 1 and above and below else None


def _widest_step(gap: _Gap) -> int | None:
    if not (gap.above and gap.below):
        return None
    steps = [b.row.middle - a.row.middle for a, b in pairwise([gap.above, *gap.lines, gap.below])]
    *_, second, widest = sorted(steps)
    ratio = _WIDER_IN_SCAN if gap.above.row.page.has_ocr else _WIDER
    return steps.index(widest) if widest > ratio * second else None


def _is_even(gap: _Gap, pitch: float) -> bool:
    """Where a row's lines are as far apart as rows are, a wider step is only OCR's noise."""
    if not (gap.above and gap.below and gap.above.row.page.has_ocr):
        return False
    return gap.below.row.middle - gap.above.row.middle > _EVEN * pitch * (len(gap.lines) + 1)


def _habit(blocks: Sequence[Sequence[TableLine]]) -> _Habit:
    leading = trailing = count = 0
    pitches = [
        below.row.middle - above.row.middle
        for lines in blocks
        for above, below in pairwise(lines)
        if above.kind is below.kind is Kind.ANCHOR
    ]
    pitch = median(pitches) if pitches else float("inf")
    for gap in (gap for lines in blocks for gap in _gaps(lines)):
        cut = _certain_cut(gap)
        cut = _widest_step(gap) if cut is None and not _is_even(gap, pitch) else cut
        if cut is None and gap.below and not gap.below.wording:
            cut = len(gap.lines) - 1
        if gap.below and (gap.above or cut is not None):
            count += 1
            leading += cut is not None and cut < len(gap.lines)
            trailing += bool(cut)
    leads = leading > _SELDOM * count
    return _Habit(leads, not leads or trailing > _SELDOM * leading)


def _owners(lines: Sequence[TableLine], habit: _Habit) -> dict[TableLine, list[TableLine]]:
    """For each line that is part of a record, all lines of that record."""
    owners = {line: [line] for line in lines if line.kind is Kind.ANCHOR}
    steps = [b.row.step_from(a.row) for a, b in pairwise(lines) if a in owners and b in owners]
    tight = min(steps, default=0) / _WIDER
    for gap in _gaps(lines):
        above, between, below = gap
        cut = _certain_cut(gap)
        if cut is None and below and not above:  # Over the first row: its own text, or a title.
            cut = 0 if below.row.step_from(between[-1].row) < tight else None
        if cut is None and habit.leads and habit.trails:
            cut = _widest_step(gap)
            if cut is None and above and below:  # As many lines under the figures as over them.
                cut = min(len(owners[above]) - 1, len(between))
        if cut is None:
            cut = len(between) if above and (habit.trails or not below) else 0
            if not habit.leads and (below is None or below.wording):
                cut = len(between)
        for line in between[:cut] if above else ():
            own = owners[above]  # type: ignore[index]
            repeats = line.wording and any(line.numbers.keys() & at.numbers.keys() for at in own)
            if repeats or line.row.step_from(own[-1].row) > _WRAP_STEP:
                break
            own.append(line)
            owners[line] = own
        for line in reversed(between[cut:]) if below else ():
            own = owners[below]  # type: ignore[index]
            if own[0].row.step_from(line.row) > _WRAP_STEP and not line.day:
                break
            own.insert(0, line)
            owners[line] = own
    return owners
