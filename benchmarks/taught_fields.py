"""Teach a class from random examples of a labelled folder, and score its fields on the others."""

import argparse
import hashlib
import random
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean, pstdev

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.evaluation import values
from ocr_assets.evaluation.truth import read_truth
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.fields.answers import Answer
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.stages.fields.extraction import Extraction
from ocr_assets.stages.fields.ranker import built_in_rankers
from ocr_assets.tools.train import fitting
from ocr_assets.tools.train.examples import TABLES, Example, FieldExample
from ocr_assets.tools.train.fields import ClassFitter
from training.fields.__main__ import priors


def labelled(store, folder, label, config):
    """The documents whose truth has most of the class's fields."""
    names, answers = config.classes[label].fields.keys(), {}
    for truth in read_truth(folder, config.classes, as_written=True):
        given = {name: text for name, text in (truth.given.fields or {}).items() if name in names}
        if 2 * len(given) > len(names):
            doc_id = hashlib.sha256(truth.path.read_bytes()).hexdigest()
            answers[doc_id] = truth.path.name, {name: Answer(given[name]) for name in given}
    reader = Pipeline(Settings(store=store)).reader
    for stored in reader.one_by_one(TABLES, reader.documents(doc_ids=list(answers))):
        name, given = answers[stored.doc_id]
        yield FieldExample(name, label, stored.as_document(), given)


def trial(examples, others, config, observed):
    """Each true value of the others: its field, whether it was found, and whether unflagged."""
    label = examples[0].label
    classifier = Classifier(config.classes, config.settings.class_threshold)
    model = fitting.fit([Example(one.name, label, observed[one.name]) for one in examples])
    taught, compiled = ClassFitter(label, examples, config).fit(), CompiledClass(label, config)
    for other in others:
        is_of_class = classifier.decide(observed[other.name], model).label == label
        rows = {**other.document.rows, "classified_docs": [{"label": label}]}
        extraction = Extraction(replace(other.document, rows=rows), compiled, taught)
        for name, answer in other.answers.items():
            kind, row = extraction.fields[name].type, is_of_class and extraction.row(name)
            true = values.normalised(answer.value, kind)
            is_right = bool(row) and values.is_right(true, row["value"], kind)
            yield name, is_right, bool(row) and not row["needs_review"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", help="a store that has been run on the folder")
    parser.add_argument("folder", type=Path, help="with a truth.jsonl")
    parser.add_argument("yaml", type=Path, help="one class, with the names and types of its fields")
    parser.add_argument("--examples", type=int, nargs="+", default=[10, 40])
    parser.add_argument("--draws", type=int, default=5)
    parser.add_argument(
        "--unfitted",
        action="store_true",
        help="start from the hand-set weights, where the built-in ones learned from the folder",
    )
    arguments = parser.parse_args()
    if arguments.unfitted:
        built_in_rankers().update(priors())
    config = PipelineConfig.of(Settings(classes=arguments.yaml))
    [label] = config.classes.keys() - PipelineConfig(Settings()).classes.keys()
    documents = sorted(labelled(arguments.store, arguments.folder, label, config))
    classifier = Classifier(config.classes, config.settings.class_threshold)
    observed = {one.name: classifier.observe(one.document) for one in documents}
    for size in arguments.examples:
        by_field, means, unflagged = defaultdict(list), [], Counter()
        for seed in range(arguments.draws):
            drawn = random.Random(seed).sample(documents, len(documents))
            results = list(trial(drawn[:size], drawn[size:], config, observed))
            means.append(fmean(is_right for _, is_right, _ in results))
            for name, is_right, is_sure in results:
                by_field[name].append(is_right)
                unflagged[is_right] += is_sure
        print(f"{size} of {len(documents)} as examples: {fmean(means):.3f} ± {pstdev(means):.3f}")
        print(" ", ", ".join(f"{name} {fmean(flags):.3f}" for name, flags in by_field.items()))
        share = unflagged.total() / sum(map(len, by_field.values()))
        print(f"  unflagged {share:.3f}, right {unflagged[True] / (unflagged.total() or 1):.3f}")


if __name__ == "__main__":
    main()
