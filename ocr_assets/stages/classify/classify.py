"""Choose a document's class: a specific class of the YAML, a trained label, or a general class."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import ClassRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.classify.bill_signals import BillSignals
from ocr_assets.stages.classify.cue_scores import UNKNOWN, Scorer, total_points
from ocr_assets.stages.classify.excerpt import Excerpt
from ocr_assets.stages.classify.features import Observation
from ocr_assets.stages.classify.mails import EMAIL, SAVED_AS_A_MAIL, general_scores_of_mail, is_mail
from ocr_assets.stages.classify.signals import measure
from ocr_assets.stages.classify.trained_model import TrainedModel

_MAX_REASONS = 8


class Prediction(NamedTuple):
    label: str
    score: float
    evidence: str


class Classifier:
    def __init__(self, classes: Mapping[str, DocumentClass], threshold: float) -> None:
        self._scorer = Scorer(classes)
        self._bill_signals = BillSignals(classes)
        self._threshold = threshold

    def observe(self, document: Document) -> Observation | None:
        """None for a document without text."""
        excerpt = Excerpt(document)
        if not excerpt.page_count or not excerpt.tokens:
            return None
        signals = measure(excerpt)
        signals |= self._bill_signals.measure(excerpt.rows, signals["amounts"])
        reasons = self._scorer.reasons(excerpt, signals)
        points = total_points(reasons)
        general = self._scorer.general_scores(points)
        if is_mail(document):
            general = general_scores_of_mail(document, signals, general)
            reasons[EMAIL].insert(0, SAVED_AS_A_MAIL)
        return Observation(
            Counter(token for token in excerpt.tokens if token.isalpha()),
            signals,
            reasons,
            general,
            self._scorer.specific_scores(points),
        )

    def decide(self, observation: Observation | None, model: TrainedModel | None) -> Prediction:
        if observation is None:
            return Prediction(UNKNOWN, 0.0, "no text")
        trained = model.scores(observation) if model else {}
        # Each source claims a share of what those before it have left.
        scores: dict[str, float] = defaultdict(float)
        left = 1.0
        for source in (observation.specific, trained, observation.general):
            for label, score in source.items():
                scores[label] += left * score
            left *= max(1 - sum(source.values()), 0)
        label = max((rival for rival in scores if rival != UNKNOWN), key=scores.__getitem__)
        reasons = [
            reason.text for reason in observation.reasons.get(label, ()) if reason.points > 0
        ]
        evidence = ", ".join(reasons[:_MAX_REASONS])
        if model and trained.get(label, 0) > scores[label] / 2:
            evidence = f"taught: {', '.join(model.explain(observation, label)[:_MAX_REASONS])}"
        if scores[label] < self._threshold or not evidence:
            nearest = f"nearest is {label}: {evidence}" if evidence else "no cue of any class"
            return Prediction(UNKNOWN, scores[label], nearest)
        return Prediction(label, min(scores[label], 1.0), evidence)


def load(config: PipelineConfig) -> Compute[ClassRow]:
    classifier = Classifier(config.classes, config.settings.class_threshold)
    content = config.fitted.get("classifier")
    model = TrainedModel.decode(content) if content else None

    def rows_of(document: Document) -> list[ClassRow]:
        if document.corrections:
            return [ClassRow(label=document.corrections, score=1.0, evidence="corrected")]
        if invoice := document.e_invoice:
            return [ClassRow(label="invoice", score=1.0, evidence=f"{invoice.standard} e-invoice")]
        label, score, evidence = classifier.decide(classifier.observe(document), model)
        return [ClassRow(label=label, score=score, evidence=evidence)]

    return one_by_one(rows_of)
