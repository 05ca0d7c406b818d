"""Build a stage's input without a store."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.classify import Prediction, load
from ocr_assets.stages.reading.text import TextSource


def text_document(*pages, corrected_label=None):
    source = TextSource("text", list(pages))
    rows = [source.read(number, None).to_row() for number in range(1, len(pages) + 1)]
    regions = [{"page": row["page"], "text": row["text"]} for row in rows if row["text"]]
    tables = {"ocr_text": rows, "flattened_regions": regions, "entities": []}
    return Document("id", tables, corrections=corrected_label)


def classifier(yaml="", model=b"", **settings):
    """A function from a text or a document to its verdict."""
    compute = load(PipelineConfig(Settings(**settings), {"mine.yaml": yaml}, {"classifier": model}))

    def classify(document):
        [[row]] = compute([text_document(document) if isinstance(document, str) else document])
        return Prediction(**row)

    return classify
