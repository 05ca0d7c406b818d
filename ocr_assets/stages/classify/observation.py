"""All that is known of a document when its class is chosen."""

from collections import Counter
from dataclasses import dataclass

from ocr_assets.stages.classify.scoring import Reason
from ocr_assets.stages.classify.signals import Signals


@dataclass(frozen=True)
class Observation:
    words: Counter[str]
    signals: Signals
    reasons: dict[str, list[Reason]]
    """For and against each class of the YAML, the strongest first."""
    general: dict[str, float]
    """The scores of the general classes and `unknown`, which add up to 1."""
    specific: dict[str, float]
    """The scores of the specific classes, which add up to less."""
