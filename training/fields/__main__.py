"""Fit the fields' weights, write them into the package, and report cross-validated results.

    python -m training.fields STORE FOLDER...

Each FOLDER holds receipts or invoices and a truth.jsonl. STORE has been run on them all.
"""

import hashlib
import json
import sys
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import yaml
from rapidfuzz.distance import Levenshtein

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.evaluation import values
from ocr_assets.evaluation.measures import letters
from ocr_assets.evaluation.truth import read_truth
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import Settings
from ocr_assets.stages.fields.compiled_class import class_compiler
from ocr_assets.stages.fields.finder import Finder
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.ranker import WEIGHTS_FILE, Ranker
from ocr_assets.text.keywords import intents_of
from ocr_assets.tools.train.ranking import Example, fit_by_folds
from training.fields.made_up_invoices import invoice
from training.fields.made_up_receipts import receipt

FOLDS = 5
PULL = 1.5
"""How strongly a weight is held to its prior, in real documents."""
MIN_DOCUMENTS = 5
"""A feature that fewer have, and that has no prior, gets no weight."""
MADE_UP_DOCUMENTS = 500
"""Of each kind."""
MADE_UP_WEIGHTS = 0.2, 0.05
"""What one counts for beside a real one: in the ranking, and in the calibration."""
MAX_MERCHANT_WEIGHT = 2
"""What all documents of one merchant or template count for together."""
MADE_UP = "made up"
TABLES = ("ocr_text", "flattened_regions", "form_pairs", "language_tags")
CONFIG = PipelineConfig(Settings())
COMPILED_FOR = class_compiler(CONFIG)


@dataclass
class Case:
    source: str
    group: str
    """The merchant or the template. Its documents share a fold."""
    layout: LayoutIndex
    answers: dict[str, list[str]]
    """By field: the values that are right, of which there are none if it is not printed."""

    @property
    def fold(self):
        return zlib.crc32(self.group.encode()) % FOLDS

    def is_right(self, name, value):
        kind = self.layout.compiled.definition.fields[name].type
        return any(values.is_right(true, value, kind) for true in self.answers[name])

    def example(self, name, candidates, weights):
        """Without a right value, one that has a single wrong character is the one meant."""
        is_right = [self.is_right(name, candidate.value) for candidate in candidates]
        is_near = [
            any(
                Levenshtein.distance(true, candidate.value) == 1 < len(true) - 2
                for true in self.answers[name]
            )
            for candidate in candidates
        ]
        return Example(candidates, is_right, is_right if any(is_right) else is_near, *weights)


def labelled_case(source, truth, document):
    compiled = COMPILED_FOR(truth.label)
    known = truth.fields.keys() & compiled.definition.fields.keys()
    answers = {name: truth.fields[name][1] for name in sorted(known)}
    layout = LayoutIndex(document, compiled)
    # Without a sender, the keys at the head of the page tell a template.
    keys = " ".join(cell.text for cell in layout.cells[:30] if cell.hits and not cell.unmatched)
    group = letters(answers["sender"][0] if "sender" in answers else keys)[:5]
    return Case(source, group, layout, answers)


def real_cases(store, folders):
    truths = {
        hashlib.sha256(truth.path.read_bytes()).hexdigest(): (folder.name, truth)
        for folder in folders
        for truth in read_truth(folder, CONFIG.classes)
        if truth.path and truth.fields and truth.label in ("receipt", "invoice")
    }
    reader = Pipeline(Settings(store=store)).reader
    for stored in reader.one_by_one(TABLES, reader.documents(doc_ids=list(truths))):
        if all(stored.frames[table].height for table in ("ocr_text", "language_tags")):
            yield labelled_case(*truths.pop(stored.doc_id), stored.as_document())
    if truths:
        sys.exit(f"{len(truths)} of the documents have not been through every stage in {store}.")


def made_up_cases(count=MADE_UP_DOCUMENTS):
    for label, make in (("receipt", receipt), ("invoice", invoice)):
        intents = intents_of(CONFIG.classes[label], CONFIG.classes)
        for seed in range(count):
            document, truth = make(seed, intents)
            answers = {name: [] if true is None else [str(true)] for name, true in truth.items()}
            yield Case(MADE_UP, str(seed), LayoutIndex(document, COMPILED_FOR(label)), answers)


def priors():
    given = yaml.safe_load(Path(__file__).with_name("priors.yaml").read_text("utf-8"))
    calibration = given["calibration"]
    return {
        name: Ranker(weights, calibration["any"] | calibration.get(name, {}), given["reading"])
        for name, weights in given["weights"].items()
    }


def fit(cases):
    """The rankers from all cases, and for each fold those from the others."""
    rankers, examples, folds = priors(), defaultdict(list), defaultdict(list)
    sizes = defaultdict(int)
    for case in cases:
        sizes[case.source, case.group] += 1
    for case in cases:
        share = min(MAX_MERCHANT_WEIGHT / sizes[case.source, case.group], 1)
        weights = MADE_UP_WEIGHTS if case.source == MADE_UP else (share, share)
        finder = Finder(case.layout, rankers)
        for name in case.answers:
            ranker, candidates = finder.found(name)
            if candidates:
                examples[ranker].append(case.example(name, candidates, weights))
                folds[ranker].append(case.fold)
    by_fold = [dict(rankers) for _ in range(FOLDS)]
    # Users' fields rest on the general ranker, and no example is of one.
    for name in sorted(examples.keys() - {"keyed"}):
        rankers[name], without, _ = fit_by_folds(
            examples[name], folds[name], rankers[name], PULL, MIN_DOCUMENTS
        )
        for fold, ranker in without.items():
            by_fold[fold][name] = ranker
    return rankers, by_fold


def write(rankers):
    def rounded(weights):
        return {name: round(weight, 2) for name, weight in weights.items() if abs(weight) >= 0.05}

    tables = {
        name: {part: rounded(weights) for part, weights in ranker._asdict().items()}
        for name, ranker in rankers.items()
    }
    WEIGHTS_FILE.write_text(json.dumps(tables, indent=1, sort_keys=True) + "\n", "utf-8")


def results_of(case, rankers):
    """By field: its confidence, whether it is right if that is known, and if it is flagged."""
    finder, results = Finder(case.layout, rankers), {}
    for name, spec in finder.fields.items():
        if spec.required or name in case.answers:
            row, is_right = finder.row(name), None
            if name in case.answers:
                is_right = case.is_right(name, row["value"]) if row else not case.answers[name]
            is_flagged = not row or row["needs_review"]
            results[name] = row["confidence"] if row else 0.0, is_right, is_flagged
    return results


def report(source, results):
    def accuracy(rows, *names):
        known = ([row[name][1] for name in names if name in row] for row in rows)
        flags = [False not in found for found in known if any(flag is not None for flag in found)]
        return f"{fmean(flags):.3f} of {len(flags)}" if flags else "-"

    names = sorted({name for row in results for name in row})
    print(f"{source}:", ", ".join(f"{name} {accuracy(results, name)}" for name in names))
    sure = [row for row in results if not any(row[name][2] for name in ("total", "date", "sender"))]
    print(
        f"  touchless {len(sure) / len(results):.3f}, and of those total and date "
        f"{accuracy(sure, 'total', 'date')}, sender {accuracy(sure, 'sender')}"
    )


def report_calibration(results):
    known = [
        pair[:2] for row in results for pair in row.values() if pair[0] and pair[1] is not None
    ]
    for low, high in ((0, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 1)):
        if band := [pair for pair in known if low < pair[0] <= high]:
            mean, right = (fmean(column) for column in zip(*band, strict=True))
            print(f"confidence {low} to {high}: mean {mean:.3f}, right {right:.3f} of {len(band)}")


def main(store, *folders):
    real = list(real_cases(store, map(Path, folders)))
    rankers, by_fold = fit([*real, *made_up_cases()])
    write(rankers)
    results = defaultdict(list)
    for case in real:
        results[case.source].append(results_of(case, by_fold[case.fold]))
    results["all"] = [row for rows in results.values() for row in rows]
    for source, rows in results.items():
        report(source, rows)
    report_calibration(results["all"])


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[2:] else sys.exit(__doc__)
