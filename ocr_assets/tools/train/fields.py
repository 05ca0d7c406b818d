"""Fit a class's fields to examples that have values and no boxes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ocr_assets.model.config import PipelineConfig
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.fields.answers import Answer
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.stages.fields.finder import KEYED, Finder
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.printed_values import Cuts, cuts_of, words_in
from ocr_assets.stages.fields.ranker import ALWAYS, Choice, Ranker, built_in_rankers
from ocr_assets.stages.fields.taught.advice import STARTING_WEIGHTS, Advisers
from ocr_assets.stages.fields.taught.finder import is_accepted
from ocr_assets.stages.fields.taught.model import TaughtClass, TaughtField
from ocr_assets.tools.train.examples import MIN_EXAMPLES, FieldExample, some
from ocr_assets.tools.train.matching import example_of
from ocr_assets.tools.train.ranking import Example, fit_by_folds

_FOLDS = 5
_PULL, _BUILT_IN_PULL = 0.3, 3.0
"""A built-in field has learned from hundreds of documents, so a few must not sway it far."""
_USUAL_SHARE = 0.9
_USUAL_WORD_SHARE = 0.25
_MAX_USUAL_WORDS = 500
_MIN_WEIGHT = 0.02
_OBSERVED = 20


class FieldScore(NamedTuple):
    label: str
    name: str
    examples: int
    accuracy: float
    """The share of the examples that come out right when they are kept out of the fit."""
    untaught: float
    """The share that the field's keywords and the built-in rules get right."""
    is_used: bool
    """False where teaching gained nothing, and the field stays as it was."""


class ClassFitter:
    def __init__(
        self, label: str, examples: Sequence[FieldExample], config: PipelineConfig
    ) -> None:
        self._label, self._examples = label, examples
        self._base = _base_of(label, examples, config)
        compiled = CompiledClass(label, config).within(self._base)
        self._fields = compiled.own.fields
        layouts = [LayoutIndex(example.document.abridged(), compiled) for example in examples]
        self._advisers = [Advisers(Finder(layout, built_in_rankers())) for layout in layouts]
        counts = Counter(word for layout in layouts for word in {*words_in(layout.text)})
        usual = [word for word in counts if counts[word] > max(_USUAL_WORD_SHARE * len(layouts), 1)]
        usual.sort(key=lambda word: (-counts[word], word))
        self._usual_words = frozenset(usual[:_MAX_USUAL_WORDS])
        self.scores: list[FieldScore] = []
        self.notes: list[str] = []

    def fit(self) -> TaughtClass:
        fields = {name: field for name in self._fields if (field := self._fit_field(name))}
        return TaughtClass(self._base, self._usual_words, fields)

    def _fit_field(self, name: str) -> TaughtField | None:
        spec = self._fields[name]
        answers = {
            index: example.answers[name]
            for index, example in enumerate(self._examples)
            if name in example.answers
        }
        values = [(self._advisers[index].layout, given.value) for index, given in answers.items()]
        printed = [(layout, value) for layout, value in values if value]
        cuts = cuts_of(printed, spec)
        examples = self._examples_of(name, answers, cuts)
        if (found := sum(any(example.is_meant) for example in examples.values())) < MIN_EXAMPLES:
            if answers:
                self.notes.append(
                    f"{self._label}.{name} is not learnt: it needs {MIN_EXAMPLES} values that are "
                    f"found on the page, and has {found}."
                )
            return None
        is_built_in = self._base == self._label and (
            self._advisers[0].untaught.found(name).ranker != KEYED
        )
        is_usual = not is_built_in and len(printed) >= _USUAL_SHARE * len(answers)
        prior = built_in_rankers()[KEYED]._replace(weights=STARTING_WEIGHTS)
        learnable = {index: example for index, example in examples.items() if example.candidates}
        folds = [position % _FOLDS for position in range(len(learnable))]
        pull = _BUILT_IN_PULL if is_built_in else _PULL
        fit = fit_by_folds(list(learnable.values()), folds, prior, pull, min_examples=1)
        choices: dict[int, Choice | None] = {
            index: choice
            for index, choice in zip(learnable, fit.choices, strict=True)
            if is_accepted(choice, is_usual=is_usual)
        }
        untaught = {index: self._advisers[index].untaught.choice(name) for index in answers}
        accuracy, before = (_accuracy(chosen, answers, examples) for chosen in (choices, untaught))
        is_used = accuracy > before or (accuracy == before and self._base != self._label)
        self.scores.append(FieldScore(self._label, name, len(answers), accuracy, before, is_used))
        return TaughtField(spec.type, cuts, _rounded(fit.ranker), is_usual) if is_used else None

    def _examples_of(
        self, name: str, answers: Mapping[int, Answer], cuts: Cuts
    ) -> dict[int, Example]:
        """Without those whose value is not on the page, as they would teach something wrong."""
        kind, examples, missing = self._fields[name].type, {}, []
        for index, answer in answers.items():
            candidates = self._advisers[index].candidates(name, cuts, self._usual_words)
            example = example_of(candidates, answer, kind)
            if answer.value is None or any(example.is_meant):
                examples[index] = example
            else:
                missing.append(f'"{answer.value}" in {self._examples[index].name}')
        if missing:
            self.notes.append(
                f"Left out of {self._label}.{name}, as no such {kind} is found on the page: "
                f"{some(missing)}."
            )
        return examples


def _accuracy(
    choices: Mapping[int, Choice | None],
    answers: Mapping[int, Answer],
    examples: Mapping[int, Example],
) -> float:
    def is_right(index: int) -> bool:
        choice, example = choices.get(index), examples.get(index)
        if choice is None or example is None:
            return answers[index].value is None
        pairs = zip(example.candidates, example.is_right, strict=True)
        return choice.candidate.value in {found.value for found, is_it in pairs if is_it}

    return fmean(map(is_right, answers))


def _base_of(label: str, examples: Sequence[FieldExample], config: PipelineConfig) -> str:
    """Unless the class says so, whichever of receipt and invoice its examples are more like."""
    if config.classes[label].general:
        return label
    if based_on := config.classes[label].based_on:
        return based_on
    classifier = Classifier(config.classes, config.settings.class_threshold)
    observed = filter(None, (classifier.observe(one.document) for one in examples[:_OBSERVED]))
    lead = sum(seen.general.get("receipt", 0) - seen.general.get("invoice", 0) for seen in observed)
    return "receipt" if lead > 0 else "invoice"


def _rounded(ranker: Ranker) -> Ranker:
    """Most words of the examples have no say, and need not be kept."""
    return Ranker(
        *(
            {
                name: round(weight, 2)
                for name, weight in sorted(weights.items())
                if abs(weight) >= _MIN_WEIGHT or name == ALWAYS
            }
            for weights in ranker
        )
    )
