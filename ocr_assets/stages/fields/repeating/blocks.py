"""Cut a document into the blocks of a table: each is the rows of one page under some headings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from ocr_assets.model.geometry import Line, enclosing
from ocr_assets.stages.fields.repeating.columns import ColumnFitter, sample_of, shift_between
from ocr_assets.stages.fields.repeating.headings import Header, HeaderFinder, Heading
from ocr_assets.stages.fields.repeating.printed_rows import PrintedRow
from ocr_assets.stages.fields.repeating.table_words import AVOIDED, SUM, TableWords
from ocr_assets.text.annotated import AnnotatedText, Notation

_TITLE_ROWS, _TITLE_STEP = 3, 4
_MIN_BLIND_ROWS = 3


@dataclass
class Block:
    headings: list[Heading]
    rows: Sequence[PrintedRow]
    has_header: bool
    """Otherwise it has the columns of the page before, and starts with that page's letterhead."""
    title: AnnotatedText | None = None


class BlockFinder:
    def __init__(self, words: TableWords, notation: Notation) -> None:
        self._words, self._notation = words, notation
        self.fitter = ColumnFitter(words, notation)

    def headed(self, rows: Sequence[PrintedRow]) -> list[Block]:
        return self._blocks(rows, list(HeaderFinder(self._words, self._notation).find(rows)))

    def blind(self, rows: Sequence[PrintedRow]) -> list[Block]:
        """Where no heading is known, the table starts with the first rows of its types."""
        kinds = {spec.type for spec in self._words.columns.values()} & {"date", "amount", "number"}

        def has_all(row: PrintedRow) -> bool:
            texts = [phrase.text for phrase in row.phrases]
            return all(any(self.fitter.is_of_type(kind, text) for text in texts) for kind in kinds)

        full = [row for row in rows if len(kinds) > 1 and len(row.phrases) > 2 and has_all(row)]
        for _, on_page in groupby(full, lambda row: row.page.number):
            if len(sample := list(on_page)) >= _MIN_BLIND_ROWS:
                headings = self.fitter.fitted([], sample_of(sample))
                found = {heading.column for heading in headings} - {None}
                if 2 * len(found) > len(self._words.columns) and self._has_required(headings):
                    return list(self._continued(headings, [], rows[rows.index(sample[0]) :]))
        return []

    def _blocks(self, rows: Sequence[PrintedRow], headers: list[Header]) -> list[Block]:
        fitted = []
        for header, stop in zip(
            headers, [*(h.start for h in headers[1:]), len(rows)], strict=False
        ):
            page, title = rows[header.start].page, self._title(rows, header)
            own = [row for row in rows[header.stop : stop] if row.page is page]
            blocks = [
                Block(placed, part, True, title)
                for headings, part in _side_by_side(_runs(header.headings), own)
                if self._has_required(placed := self.fitter.fitted(headings, sample_of(part)))
            ]
            # A wrapped line may look like two headings, but not like those of another table.
            if blocks or len(rows[header.start].phrases) > 2:
                fitted.append((header, [] if title and title.means(AVOIDED) else blocks))
        found: list[Block] = []
        stops = [*(header.start for header, _ in fitted[1:]), len(rows)]
        for (header, blocks), stop in zip(fitted, stops, strict=False):
            page, below = rows[header.start].page, rows[header.stop : stop]
            own = [row for row in below if row.page is page]
            is_alone = bool(blocks) and len(_runs(header.headings)) == 1
            found += [replace(blocks[0], rows=own)] if is_alone else blocks
            if is_alone:
                found += self._continued(blocks[0].headings, sample_of(own), below[len(own) :])
        return found

    def _continued(
        self, headings: list[Heading], sample: list[PrintedRow], rows: Sequence[PrintedRow]
    ) -> Iterator[Block]:
        for _, on_page in groupby(rows, lambda row: row.page.number):
            own = list(on_page)
            shift = shift_between(sample, own) if sample else 0
            yield Block([heading.shifted(shift) for heading in headings], own, False)

    def _has_required(self, headings: list[Heading]) -> bool:
        """Dates may stand over the rows, and not in a column."""
        found = {heading.column for heading in headings} - {None}
        required = {name for name, spec in self._words.columns.items() if spec.required}
        is_enough = len(found) >= min(2, len(self._words.columns))
        return is_enough and all(map(self._words.is_date, required - found))

    def _title(self, rows: Sequence[PrintedRow], header: Header) -> AnnotatedText | None:
        """Of the lines just above, the nearest that tells something, or else the nearest."""
        titles: list[AnnotatedText] = []
        for at in range(header.start - 1, max(header.start - 1 - _TITLE_ROWS, -1), -1):
            title = self._words.as_row(rows[at].phrases[0].text, self._notation)
            is_far = rows[at + 1].step_from(rows[at]) > _TITLE_STEP
            if is_far or (titles and rows[at].has_figures):
                break
            if rows[at].has_figures and (title.has_digits or title.means(SUM, AVOIDED)):
                break
            if self._words.title_sign(title) or (title.means(AVOIDED) and len(title.unmatched) < 3):
                return title
            titles += [] if title.means(AVOIDED) else [title]
        return next(iter(titles), None)


def _runs(headings: list[Heading]) -> list[list[Heading]]:
    """Narrow rows may be set in several runs across the page, each under the same headings. So may
    two tables that end alike, as a payslip's earnings and deductions do."""
    texts = [heading.text for heading in headings]
    size = next((n for n in range(2, len(texts)) if texts == texts[:n] * (len(texts) // n)), None)
    if size:
        return [headings[at : at + size] for at in range(0, len(texts), size)]
    at = texts.index(texts[-1]) + 1
    halves = headings[:at], headings[at:]
    one, other = (set().union(*(heading.columns for heading in half)) for half in halves)
    are_two = min(map(len, halves)) > 1 and headings[-1].weights and (one < other or other < one)
    return list(halves) if are_two else [headings]


def _side_by_side(
    runs: list[list[Heading]], rows: list[PrintedRow]
) -> Iterator[tuple[list[Heading], list[PrintedRow]]]:
    edges = [-float("inf"), *(run[0].x0 for run in runs[1:]), float("inf")]
    for run, (left, right) in zip(runs, pairwise(edges), strict=True):
        part = []
        for row in rows:
            own: list[Line] = [phrase for phrase in row.phrases if left < phrase.box.x1 <= right]
            if own:
                part.append(replace(row, phrases=own, box=enclosing(p.box for p in own)))
        yield run, part if len(runs) > 1 else rows
