from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption, WorkersOption, open_store, printable


def fit_words(
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="Words for each language; 0 empties the list.")
    ] = 20,
    store: StoreOption = None,
    workers: WorkersOption = None,
) -> None:
    """Fit the list of frequent words over the store, and take them out of clean_text."""
    from ocr_assets.cli.running import run_pipeline
    from ocr_assets.stages.registry import up_to
    from ocr_assets.tools.train.frequent_words import fit_frequent_words

    with open_store(store, workers=workers) as pipeline:
        words, documents = fit_frequent_words(pipeline, top)
        pipeline.refresh()
        run_pipeline(pipeline, stages=up_to("clean_text"))
    for language, its_words in words.items():
        print(printable(f"{language}: {' '.join(its_words)}"))
    print(f"Fitted {sum(map(len, words.values()))} frequent words on {documents} documents.")
    if "frequent_words" not in pipeline.settings.clean_steps:
        print("To remove them, add frequent_words to the setting clean_steps and run again.")
