"""A file that was saved as a mail is an `email`, unless its text is itself a bill."""

import re
from collections.abc import Mapping

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.model.document import Document
from ocr_assets.model.files import ATTACHMENTS, MAIL
from ocr_assets.stages.classify.cue_scores import UNKNOWN, Reason
from ocr_assets.stages.classify.signals import Signals

EMAIL = "email"
SAVED_AS_A_MAIL = Reason("saved as a mail", 10)
_HAS_ATTACHMENTS = re.compile(rf"^{ATTACHMENTS}: \d+$", re.MULTILINE)


def is_mail(document: Document) -> bool:
    return document.rows["ocr_text"][0]["method"] == MAIL


def general_scores_of_mail(
    mail: Document, signals: Signals, scores: Mapping[str, float]
) -> dict[str, float]:
    """The note that comes with an invoice often names its total, and must not be a second one."""
    has_attachments = _HAS_ATTACHMENTS.search(mail.rows["ocr_text"][0]["text"])
    has_sums = signals["total"] == 1 and (not has_attachments or signals["taxes"] > 0)
    bills = {label: scores[label] for label in BILL_CLASSES if label in scores}
    rivals = bills | {UNKNOWN: scores[UNKNOWN]}
    if not has_sums or max(rivals, key=rivals.__getitem__) == UNKNOWN:
        rivals = {EMAIL: 1}
    return {label: rivals.get(label, 0) / sum(rivals.values()) for label in scores}
