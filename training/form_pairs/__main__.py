"""Fit the trees that pair keys with values, and score them on further generated forms.

python -m training.form_pairs
"""

import json
from pathlib import Path

from ocr_assets.evaluation.measures import compare_pairs, pooled
from ocr_assets.stages.layout import forms
from ocr_assets.stages.layout.forms.pairs import pairs_of
from training.form_pairs.fitting import examples, fit
from training.form_pairs.pages import generated_sheet
from training.form_pairs.reading import read

# The second round learns from the first one's answers, on pages that the first has not seen.
ROUNDS = {("cut", "key", "value"): range(1400), ("wrap", "link"): range(10_000, 11_200)}
TEST_PAGES = range(20_000, 20_100)


def generated_forms(seeds):
    return (read(generated_sheet(seed)) for seed in seeds)


def score(labelled):
    return pooled(
        compare_pairs(
            [(key.text, value.text) for key, value in form.links],
            [(pair.key, pair.value) for pair in pairs_of(form.page)],
        )
        for form in labelled
    )


def main():
    fitted = {}
    for questions, seeds in ROUNDS.items():
        for question, found in examples(generated_forms(seeds), questions, fitted).items():
            fitted[question] = fit(question, *found)
    text = json.dumps(fitted, separators=(",", ":"))
    Path(forms.__file__).with_name("trees.json").write_text(text + "\n", "utf-8")
    counts = score(generated_forms(TEST_PAGES))
    print(f"Pair F1 {counts.f1:.3f}: precision {counts.precision:.3f}, recall {counts.recall:.3f}")


if __name__ == "__main__":
    main()
