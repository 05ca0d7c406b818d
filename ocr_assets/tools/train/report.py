"""Cross-validation's result as text."""

from collections import Counter
from statistics import mean


def describe(confusion: Counter[tuple[str, str]]) -> str:
    """`confusion` counts each pair of true label and answer."""
    totals = Counter(label for label, _ in confusion.elements())
    labels = sorted(totals)
    recall = {label: confusion[label, label] / totals[label] for label in labels}
    accuracy = sum(confusion[label, label] for label in labels) / totals.total()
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
            f"Cross-validated accuracy: {accuracy:.3f} "
            f"(mean over the labels: {mean(recall.values()):.3f}).",
            "Confusion matrix: a row for each true label, a column for each answer.",
            *(" ".join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in table),
        ]
    )
