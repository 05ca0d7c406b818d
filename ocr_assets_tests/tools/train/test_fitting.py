import io
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.tools.train.examples import Example
from ocr_assets.tools.train.fitting import cross_validate, fit
from ocr_assets.tools.train.report import describe
from ocr_assets.tools.train.teaching import Report
from ocr_assets_tests.stages.classify.documents import classifier, text_document
from ocr_assets_tests.stages.classify.texts import TEXTS
from ocr_assets_tests.support import ROOT
from ocr_assets_tests.tools.train.delivery_notes import delivery_note
from ocr_assets_tests.tools.train.texts import TOPICS, text_about

CLASSIFIER = Classifier(PipelineConfig(Settings()).classes, 0.3)


def examples(texts):
    return [
        Example(text, label, CLASSIFIER.observe(text_document(text)))
        for label, each in texts.items()
        for text in each
    ]


def about(*labels):
    return {label: [text_about(label, seed) for seed in range(8)] for label in labels}


@pytest.fixture(scope="module")
def model():
    return fit(examples(about(*TOPICS))).encode()


@pytest.mark.parametrize("labels", [list(TOPICS), list(TOPICS)[:2]])
def test_new_documents_get_the_taught_labels_with_evidence(labels):
    classify = classifier(model=fit(examples(about(*labels))).encode())
    for label in labels:
        verdict = classify(text_about(label, 99))
        assert verdict.label == label
        assert verdict.evidence.split('"')[0] == "taught: "
        assert verdict.evidence.split('"')[1] in TOPICS[label]


def test_documents_of_no_taught_label_keep_their_class(model):
    classify = classifier(model=model)
    assert all(classify(texts["en"]).label == label for label, texts in TEXTS.items())
    assert classify("A fox crossed a frozen river at dusk, under old willows.").label == "unknown"


def test_a_taught_form_keeps_its_label_with_the_words_of_a_contract_on_it():
    notes = [delivery_note(seed)[0] for seed in range(11)]
    terms = "By and between: the parties. Governing law, entire agreement, in witness whereof."
    signed = f"AGREEMENT\n{notes.pop()}\n{terms}"
    assert classifier()(signed).label == "contract"
    classify = classifier(model=fit(examples({"note": notes})).encode())
    assert (classify(signed).label, classify(TEXTS["contract"]["en"]).label) == ("note", "contract")


def test_a_mixed_label_does_not_swallow_receipts():
    others = [TEXTS[label][each] for label in ("letter", "news_article") for each in ("en", "de")]
    taught = fit(examples({"talk": TEXTS["chat"].values(), "other things": others}))
    classify = classifier(model=taught.encode())
    assert {classify(text).label for text in TEXTS["receipt"].values()} == {"receipt"}
    assert classify(TEXTS["letter"]["fr"]).label == "other things"


def test_overruling_the_cues_takes_only_look_alikes_along():
    bill = TEXTS["invoice"]["en"]
    bills = [bill.replace("Ann", name) for name in ("Bo", "Cy", "Di")]
    classify = classifier(model=fit(examples({"receipt": bills} | about("match"))).encode())
    assert classify(bill).label == "receipt"
    assert {classify(TEXTS["invoice"][each]).label for each in ("de", "fr", "it")} == {"invoice"}


def test_a_correction_and_a_users_cues_come_before_the_model(model):
    classify = classifier("name: menu\nstrong_cues: [dish of the day]", model)
    text = text_about("recipe", 1)
    assert classify(f"{text}\ndish of the day").label == "menu"
    assert classify(text_document(text, corrected_label="note")).label == "note"


def test_examples_without_a_shared_word_can_be_fitted():
    taught = fit(examples({"a": ["1 2", "3", "cat"], "b": ["4.50", "6.20", "7.10 dog"]}))
    assert classifier(model=taught.encode())("8.30").label == "b"


def test_the_model_is_repeatable_plain_arrays_without_the_examples_words(model):
    assert fit(examples(about(*TOPICS))).encode() == model
    arrays = np.load(io.BytesIO(model), allow_pickle=False)
    assert "flour" not in repr([array.tolist() for array in arrays.values()])


def test_a_damaged_a_newer_or_a_pickled_model_is_refused(model):
    arrays = dict(np.load(io.BytesIO(model)))
    contents = [model[:200], b"nonsense"]
    for change in ({"format": 2}, {"labels": np.array([Counter()], object)}):
        np.savez(buffer := io.BytesIO(), **arrays | change)
        contents.append(buffer.getvalue())
    for content in contents:
        with pytest.raises(UsageError, match="train --reset"):
            classifier(model=content)


def test_workers_need_no_scikit_learn():
    code = "import sys, ocr_assets.stages.classify.classify; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_cross_validation_does_not_credit_what_was_only_memorised():
    texts = [text_about("recipe", seed) for seed in range(40)]
    confusion = cross_validate(examples({"odd": texts[::2], "even": texts[1::2]}), CLASSIFIER)
    assert confusion.total() == 40
    assert confusion["odd", "odd"] + confusion["even", "even"] < 30


def test_the_report_counts_answers_outside_the_labels_as_wrong():
    confusion = Counter({("a", "a"): 3, ("a", "unknown"): 1, ("b", "a"): 1, ("b", "b"): 1})
    lines = describe(Report(confusion))
    assert "accuracy: 0.667 (mean over the labels: 0.625)" in lines
    assert [" ".join(line.split()) for line in lines.splitlines()[3:]] == [
        "1 2 none recall",
        "1 a 3 0 1 0.75",
        "2 b 1 1 0 0.50",
    ]
