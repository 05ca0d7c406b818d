"""PDFs to Markdown on one core, beside two peers: facts that hold, and CPU time a page.

    python -m benchmarks.markdown FOLDER

FOLDER has PDFs of one page and a truth.jsonl. Each of its lines has a `file`, its category as
`layout`, and `tests` as olmOCR-bench publishes them. That benchmark's own code judges them:

    pip install --no-deps olmocr && pip install fuzzysearch tqdm beautifulsoup4 playwright

Each converter runs in a process of its own, with one thread; the first page is converted once
beforehand, which leaves out start-up. The peers run without OCR, so a second table compares facts
and times on the pages that need none. A peer that is not installed is left out:

    pip install pymupdf4llm liteparse
"""

import argparse
import json
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.ocr import read_all
from benchmarks.timing import ONE_THREAD

OURS = {"ocr-assets, all stages": "none", "ocr-assets, to chunks": "language_tags"}
"""Each with the setting `skip`."""
PEERS = ("pymupdf4llm", "liteparse")


def load(converter: str) -> Callable[[Path], Any]:
    """From a file to its Markdown, and whether that took OCR."""
    if converter in OURS:
        import ocr_assets

        def convert(path: Path) -> tuple[str, bool]:
            result = ocr_assets.read(path, skip=OURS[converter])
            return result.markdown, result.tables["ocr_text"]["method"][0] != "pdf_text"

        return convert
    if converter == "pymupdf4llm":
        import pymupdf4llm

        options = {"use_ocr": False, "header": False, "footer": False}
        return lambda path: (pymupdf4llm.to_markdown(str(path), **options), False)
    from liteparse import LiteParse

    parser = LiteParse(ocr_enabled=False, output_format="markdown", num_workers=1, quiet=True)
    return lambda path: (parser.parse(path).text, False)


def facts_passed(line: Any, text: str) -> list[bool]:
    from olmocr.bench.tests import load_single_test

    return [load_single_test(dict(test)).run(text)[0] for test in line["tests"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    truth = map(json.loads, (folder / "truth.jsonl").read_text("utf-8").splitlines())
    lines = {folder / line["file"]: line for line in truth}
    os.environ.update(ONE_THREAD, POLARS_MAX_THREADS="1", OMP_NUM_THREADS="1")

    categories = sorted({line["layout"] for line in lines.values()})
    print(f"| Facts that hold | {' | '.join(categories)} | Mean |")
    print("|---" * (len(categories) + 2) + "|")
    digital: list[Path] = []
    without_ocr = []
    for converter in (*OURS, *filter(find_spec, PEERS)):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            results = process.submit(read_all, converter, list(lines), load).result()
        digital = digital or [path for path, (_, (_, took_ocr)) in results.items() if not took_ocr]
        passed = {path: facts_passed(lines[path], text) for path, (_, (text, _)) in results.items()}
        shares = [
            fmean(fact for path in lines if lines[path]["layout"] == name for fact in passed[path])
            for name in categories
        ]
        cells = " | ".join(f"{share:.2f}" for share in (*shares, fmean(shares)))
        print(f"| {converter} | {cells} |", flush=True)
        share = fmean(fact for path in digital for fact in passed[path])
        milliseconds = 1000 * fmean(results[path][0] for path in digital)
        without_ocr.append(f"| {converter} | {share:.2f} | {milliseconds:.0f} |")
    print(f"\n| On the {len(digital)} pages that need no OCR | Facts that hold | CPU ms a page |")
    print("|---|---|---|", *without_ocr, sep="\n")


if __name__ == "__main__":
    main()
