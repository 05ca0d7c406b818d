"""Cross-validation's result as text."""

from collections import Counter
from itertools import groupby
from statistics import mean

from ocr_assets.tools.train.fields import FieldScore
from ocr_assets.tools.train.teaching import Report


def describe(report: Report) -> str:
    parts = [_classes(report.confusion)] if report.confusion else []
    for label, scores in groupby(report.fields, key=lambda score: score.label):
        parts.append(_fields(label, list(scores)))
    return "\n".join(parts)


def _fields(label: str, scores: list[FieldScore]) -> str:
    width = max(len("field"), *(len(score.name) for score in scores))
    lines = [f"Fields of {label}:", f"  {'field':{width}}  examples  cross-validated  untaught"]
    for _, name, examples, accuracy, untaught, is_used in scores:
        remark = "" if is_used else "  (no gain, so it stays untaught)"
        lines.append(f"  {name:{width}}  {examples:8}  {accuracy:15.2f}  {untaught:8.2f}{remark}")
    return "\n".join(lines)


def _classes(confusion: Counter[tuple[str, str]]) -> str:
    """`confusion` counts each pair of true label and answer."""
    totals = Counter(label for label, _ in confusion.elements())
    labels = sorted(totals)
    recall = {label: confusion[label, label] / totals[label] for label in labels}
    accuracy = sum(confusion[label, label] for label in labels) / totals.total()
    if len(labels) == 1:
        return (
            f"Learnt the label {labels[0]} from {totals.total()} examples. "
            f"Cross-validated accuracy: {accuracy:.3f}."
        )
    # Columns are numbered, as names would make the matrix too wide for a terminal.
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    table = [["", *numbers, "none", "recall"]]
    for number, label in zip(numbers, labels, strict=True):
        counts = [confusion[label, answer] for answer in labels]
        cells = map(str, (*counts, totals[label] - sum(counts)))
        table.append([f"{number:>2} {label}", *cells, f"{recall[label]:.2f}"])
    first, *widths = (max(map(len, column)) + 1 for column in zip(*table, strict=True))
    return "\n".join(
        [
            f"Learnt {len(labels)} labels from {totals.total()} examples.",
            f"Cross-validated accuracy: {accuracy:.3f} "
            f"(mean over the labels: {mean(recall.values()):.3f}).",
            "Confusion matrix: a row for each true label, a column for each answer.",
            *(" ".join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in table),
        ]
    )
