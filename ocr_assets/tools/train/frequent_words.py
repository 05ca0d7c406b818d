"""Fit the list of frequent words over a store."""

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.stages.language.frequent_words import WordCounts, encode


def fit_frequent_words(pipeline: Pipeline, top: int) -> tuple[dict[str, list[str]], int]:
    """Save the list, and return it by language with the number of documents counted."""
    counts, doc_ids, reader = WordCounts(pipeline.settings.clean_steps), [], pipeline.reader
    for stored in reader.one_by_one(("flattened_regions", "language_tags"), reader.documents()):
        document = stored.as_document()
        if all(document.rows.values()):
            counts.add(document.text, document.language)
            doc_ids.append(document.doc_id)
    if not doc_ids:
        raise UsageError("The store has no text yet. Take documents in with `ocr-assets run`.")
    words = counts.most_frequent(top)
    examples = dict.fromkeys(doc_ids if words else (), str(top))
    pipeline.store.save_fitted("frequent_words", encode(words), examples)
    return words, len(doc_ids)
