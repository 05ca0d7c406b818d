"""Apply each measure to the documents whose truth allows it."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from ocr_assets.evaluation import kinds, measures
from ocr_assets.evaluation.measures import Comparison, Grid, share
from ocr_assets.evaluation.report import Miss, Report
from ocr_assets.evaluation.results import Case
from ocr_assets.evaluation.truth import Truth
from ocr_assets.model.rows import Row
from ocr_assets.tools.spelling import spelt_as
from ocr_assets.tools.spreadsheet import grid_of

_PARTY_FIELDS = re.compile(r"part(y|ies).*|sender|receiver")
Cases = Sequence[Case]
Comparisons = Sequence[Comparison[Any]]


def _list_misses(report: Report, measure: str, cases: Cases, comparisons: Comparisons) -> None:
    for case, compared in zip(cases, comparisons, strict=True):
        if compared.missed or compared.extra:
            missed, extra = (
                [" ".join(item) if isinstance(item, tuple) else str(item) for item in items]
                for items in (compared.missed, compared.extra)
            )
            report.misses.append(Miss(measure, case.truth.name, compared.counts.f1, missed, extra))


def _add_f1(report: Report, measure: str, comparisons: Comparisons) -> None:
    counts = measures.pooled(comparisons)
    report.add(measure, counts.f1, counts.true, precision=counts.precision, recall=counts.recall)


def _words(report: Report, cases: Cases) -> None:
    comparisons = [
        measures.compare_words(case.truth.all_words or "", case.text("ocr_text")) for case in cases
    ]
    _add_f1(report, "word_f1", comparisons)
    _list_misses(report, "word_f1", cases, comparisons)


def _reading_order(report: Report, cases: Cases) -> None:
    scores = []
    for case in cases:
        true, found = case.truth.full_text or "", case.text("flattened_regions")
        scores.append(measures.reading_order(true, found))
        if scores[-1] < 1:
            report.misses.append(Miss("reading_order", case.truth.name, scores[-1], [], []))
    report.add("reading_order", fmean(scores), len(cases))


def _phrases(report: Report, cases: Cases) -> None:
    passed = 0
    for case in cases:
        given, pages = case.truth.given, len(case.rows["ocr_text"])
        missed = measures.missing_phrases(given.phrases or (), case.text("flattened_regions"))
        if given.pages not in (None, pages):
            missed.insert(0, f"{given.pages} pages, where {pages} were read")
        if missed:
            report.misses.append(Miss("phrases", case.truth.name, 0, missed, []))
        passed += not missed
    report.add("phrases", passed / len(cases), len(cases))


def _lines(report: Report, cases: Cases) -> None:
    comparisons = []
    for case in cases:
        lines, text = case.truth.lines, measures.letters(case.text("flattened_regions"))
        missed = [line for line in lines if measures.letters(line) not in text]
        comparisons.append(Comparison(len(lines) - len(missed), missed, []))
    counts = measures.pooled(comparisons)
    report.add("lines", counts.recall, counts.true)
    _list_misses(report, "lines", cases, comparisons)


def _order(report: Report, cases: Cases) -> None:
    kept = []
    for case in cases:
        for first, second in case.truth.given.order or ():
            kept.append(measures.comes_before(first, second, case.text("flattened_regions")))
            if not kept[-1]:
                report.misses.append(Miss("order", case.truth.name, 0, [first, second], []))
    report.add("order", fmean(kept), len(kept))


def _language(report: Report, cases: Cases) -> None:
    right = []
    for case in cases:
        true, found = case.truth.language or "", case.one("language_tags", "language")
        right.append(measures.same_language(true, found))
        if not right[-1]:
            report.misses.append(Miss("language", case.truth.name, 0, true, found))
    report.add("language", fmean(right), len(cases))


def _classes(report: Report, cases: Cases) -> None:
    answers = [case.one("classified_docs", "label") for case in cases]
    # Trained labels are in no class's YAML, so their spelling is known only now.
    known = sorted(set(answers))
    trues = (spelt_as(case.truth.label or "", known) for case in cases)
    labels = list(zip(trues, answers, strict=True))
    by_class = measures.class_counts(labels)
    report.add("class", fmean(counts.recall or 0 for counts in by_class.values()), len(cases))
    for label, counts in by_class.items():
        report.add(f"class.{label}", counts.recall, counts.true, precision=counts.precision)
    for case, (true, found) in zip(cases, labels, strict=True):
        if true != found or found == "unknown":
            report.misses.append(Miss("class", case.truth.name, 0, true, found))


def _fields(report: Report, cases: Cases) -> None:
    outcomes: dict[str, list[tuple[bool, Row | None]]] = defaultdict(list)
    for case in cases:
        for name, (_, answers) in case.truth.fields.items():
            row, is_right = case.field_row(name), case.is_right(name)
            found = row["value"] if row else ""
            outcomes[name].append((is_right, row))
            if not is_right:
                found += " (needs review)" if row and row["needs_review"] else ""
                miss = Miss(f"field.{name}", case.truth.name, 0, answers[0], found)
                report.misses.append(miss)
    for name, results in outcomes.items():
        filled = sum(row is not None for _, row in results)
        unmarked = [is_right for is_right, row in results if row and not row["needs_review"]]
        report.add(
            f"field.{name}",
            fmean(is_right for is_right, _ in results),
            len(results),
            empty=len(results) - filled,
            needs_review=share(filled - len(unmarked), filled),
            unmarked_accuracy=share(sum(unmarked), len(unmarked)),
        )


def _touchless(report: Report, cases: Cases) -> None:
    touchless = [
        case
        for case in cases
        if any(not row["needs_review"] for row in case.rows["receipts"] + case.rows["invoices"])
    ]
    report.add("touchless", len(touchless) / len(cases), len(cases))
    for names in (("total", "date"), ("sender",)):
        measure = f"touchless.{'_and_'.join(names)}"
        known = [case for case in touchless if case.truth.fields.keys() & names]
        right = 0
        for case in known:
            wrong = [
                name for name in names if name in case.truth.fields and not case.is_right(name)
            ]
            right += not wrong
            for name in wrong:
                (_, answers), row = case.truth.fields[name], case.field_row(name)
                found = row["value"] if row else ""
                report.misses.append(Miss(measure, case.truth.name, 0, answers[0], found))
        report.add(measure, share(right, len(known)), len(known))


def _items(report: Report, cases: Cases) -> None:
    comparisons = [
        measures.compare_bags(
            case.truth.item_amounts, (row["amount"] for row in case.rows["line_items"])
        )
        for case in cases
    ]
    _add_f1(report, "item_f1", comparisons)
    _list_misses(report, "item_f1", cases, comparisons)


def _parties(report: Report, cases: Cases) -> None:
    comparisons = []
    for case in cases:
        rows = (row for row in case.rows["fields"] if _PARTY_FIELDS.fullmatch(row["name"]))
        found = list(dict.fromkeys(name for row in rows for name in row["value"].split("; ")))
        true = case.truth.given.parties or []
        missed = [name for name in true if not any(measures.same_name(name, one) for one in found)]
        extra = [one for one in found if not any(measures.same_name(name, one) for name in true)]
        comparisons.append(Comparison(len(true) - len(missed), missed, extra))
    counts = measures.pooled(comparisons)
    report.add("parties", counts.recall, counts.true, precision=counts.precision)
    _list_misses(report, "parties", cases, comparisons)


def _pairs(report: Report, cases: Cases) -> None:
    comparisons = [
        measures.compare_pairs(
            case.truth.given.pairs or (),
            ((row["key"] or "", row["value"] or "") for row in case.rows["form_pairs"]),
        )
        for case in cases
    ]
    _add_f1(report, "pair_f1", comparisons)
    _list_misses(report, "pair_f1", cases, comparisons)


def _grids(cells: Sequence[Row]) -> list[Grid]:
    tables = defaultdict(list)
    for cell in cells:
        tables[cell["table_index"]].append(cell)
    return list(map(grid_of, tables.values()))


def _tables(report: Report, cases: Cases) -> None:
    comparisons = []
    for case in cases:
        tables = case.truth.given.tables or ()
        true = [[[cell or "" for cell in row] for row in table] for table in tables]
        comparisons.append(measures.compare_tables(true, _grids(case.rows["table_cells"])))
    report.add("table_f1", fmean(table.counts.f1 for table in comparisons), len(cases))
    _list_misses(report, "table_f1", cases, comparisons)


def _entities(report: Report, cases: Cases) -> None:
    def compared(cases: Cases, labels: Sequence[str]) -> list[Comparison[measures.Pair]]:
        found = ([(row["label"], row["text"]) for row in case.rows["entities"]] for case in cases)
        return [
            measures.compare_entities(case.truth.entities, entities, labels)
            for case, entities in zip(cases, found, strict=True)
        ]

    comparisons = compared(cases, measures.ENTITY_LABELS)
    _add_f1(report, "entity_f1", comparisons)
    _list_misses(report, "entity_f1", cases, comparisons)
    for label in measures.ENTITY_LABELS:
        _add_f1(report, f"entity_f1.{label}", compared(cases, [label]))
    for language in sorted({case.truth.language for case in cases if case.truth.language}):
        in_language = [case for case in cases if case.truth.language == language]
        _add_f1(report, f"entity_f1.{language}", compared(in_language, measures.ENTITY_LABELS))


def _kinds(report: Report, cases: Cases) -> None:
    pairs = [list(kinds.true_and_found(case)) for case in cases]
    scores = []
    for kind in kinds.MEASURED:
        comparisons = [kinds.compare(kind, of_case) for of_case in pairs]
        if (counts := measures.pooled(comparisons)).true:
            scores.append(counts.f1)
            _add_f1(report, f"region_kinds.{kind}", comparisons)
            _list_misses(report, f"region_kinds.{kind}", cases, comparisons)
    report.add("region_kinds", fmean(scores) if scores else None, sum(map(len, pairs)))


class _Measure(NamedTuple):
    score: Callable[[Report, Cases], None]
    table: str
    applies_to: Callable[[Truth], bool]
    views: tuple[str, ...] = ()
    """What it reads besides the stage's table."""


_MEASURES = (
    _Measure(_words, "ocr_text", lambda it: it.all_words is not None and it.language != "zh"),
    _Measure(_reading_order, "flattened_regions", lambda it: it.full_text is not None),
    _Measure(_phrases, "flattened_regions", lambda it: bool(it.given.phrases or it.given.pages)),
    _Measure(_lines, "flattened_regions", lambda it: bool(it.lines)),
    _Measure(_order, "flattened_regions", lambda it: bool(it.given.order)),
    _Measure(_kinds, "flattened_regions", lambda it: bool(it.given.blocks)),
    _Measure(_language, "language_tags", lambda it: it.language is not None),
    _Measure(_classes, "classified_docs", lambda it: it.label is not None),
    _Measure(_fields, "fields", lambda it: bool(it.fields)),
    _Measure(_touchless, "fields", lambda it: it.is_bill, ("receipts", "invoices")),
    _Measure(_items, "line_items", lambda it: it.given.items is not None),
    _Measure(_parties, "fields", lambda it: bool(it.given.parties)),
    _Measure(_pairs, "form_pairs", lambda it: it.given.pairs is not None),
    _Measure(_tables, "table_cells", lambda it: it.given.tables is not None),
    _Measure(_entities, "entities", lambda it: it.given.entities is not None),
)


def tables_for(truths: Sequence[Truth]) -> set[str]:
    """The tables that scoring reads; none if there is nothing to score."""
    applicable = (measure for measure in _MEASURES if any(map(measure.applies_to, truths)))
    tables = {table for measure in applicable for table in (measure.table, *measure.views)}
    return tables and tables | {"ocr_text"}


def score(cases: Cases) -> Report:
    report = Report(len(cases), sum(bool(case.rows["corrections"]) for case in cases))
    report.problems = {case.truth.name: case.problem for case in cases if case.problem}
    for measure in _MEASURES:
        if applicable := [case for case in cases if measure.applies_to(case.truth)]:
            measure.score(report, applicable)
    return report
