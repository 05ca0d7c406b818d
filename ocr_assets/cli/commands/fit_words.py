from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from ocr_assets.cli.options import StoreOption, WorkersOption, open_store, printable
from ocr_assets.errors import UsageError

if TYPE_CHECKING:
    from ocr_assets.store.store import Store


def fit_words(
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="Words for each language; 0 empties the list.")
    ] = 20,
    store: StoreOption = None,
    workers: WorkersOption = None,
) -> None:
    """Fit the list of frequent words over the store, and take them out of clean_text."""
    from ocr_assets.cli.running import run_pipeline
    from ocr_assets.stages.language.frequent_words import WordCounts, encode
    from ocr_assets.stages.registry import up_to

    with open_store(store, workers=workers) as pipeline:
        steps = pipeline.settings.clean_steps
        counts, doc_ids = WordCounts(steps), []
        for doc_id, language, text in _texts(pipeline.store):
            counts.add(text, language)
            doc_ids.append(doc_id)
        if not doc_ids:
            raise UsageError("The store has no text yet. Take documents in with `ocr-assets run`.")
        words = counts.most_frequent(top)
        pipeline.store.save_fitted("frequent_words", encode(words), doc_ids if words else ())
    with open_store(store, workers=workers) as pipeline:
        run_pipeline(pipeline, stages=up_to("clean_text"))
    for language, its_words in words.items():
        print(printable(f"{language}: {' '.join(its_words)}"))
    print(f"Fitted {sum(map(len, words.values()))} frequent words on {len(doc_ids)} documents.")
    if "frequent_words" not in steps:
        print("To remove them, add frequent_words to the setting clean_steps and run again.")


def _texts(store: "Store") -> Iterator[tuple[str, str, str]]:
    """Each document's id, language and text, a batch at a time."""
    import polars as pl

    from ocr_assets.engine.batch_rows import read_rows

    for batch in store.ledger.batches():
        regions, languages = (
            read_rows(store.location, name, [batch.file_in(name)], lambda rows: rows)
            for name in ("flattened_regions", "language_tags")
        )
        texts = regions.group_by("doc_id", maintain_order=True).agg(pl.col("text").str.join("\n\n"))
        yield from texts.join(languages, "doc_id").select("doc_id", "language", "text").iter_rows()
