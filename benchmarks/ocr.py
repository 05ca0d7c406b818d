"""OCR on one core, beside its peers: CPU time a page and word F1.

    python -m benchmarks.ocr FOLDER [FOLDER ...]

Each engine reads every image file in a process of its own, with one thread, from the file to the
text; the first page is read once beforehand, which leaves out start-up. Word F1 needs a
truth.jsonl. A peer that is not installed (`pip install faster-paddle`) is left out.
"""

import argparse
import json
import multiprocessing
import os
import resource
import shutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from benchmarks.timing import ONE_THREAD, images_in
from ocr_assets.evaluation.measures import compare_words, pooled


def load(engine: str) -> Callable[[Path], str]:
    if engine == "ocr-assets":
        from ocr_assets.stages.ocr.reader import Reader
        from ocr_assets.stages.reading.formats import open_source

        reader = Reader("ppocr")
        return lambda path: open_source(path).read(1, reader).to_row()["text"]
    if engine.startswith("pytesseract"):
        import pytesseract
        from PIL import Image

        given = str if engine.endswith("path") else Image.open
        return lambda path: pytesseract.image_to_string(given(path))
    from faster_paddle import OcrEngine

    peer = OcrEngine(model_size=engine.rpartition(" ")[2], threads=1)
    return lambda path: peer.ocr(path.read_bytes())["text"]


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def read_all(
    engine: str, paths: list[Path], load: Callable[[str], Callable[[Path], Any]] = load
) -> dict[Path, tuple[float, Any]]:
    read = load(engine)
    read(paths[0])
    results = {}
    for path in paths:
        started = cpu_seconds()
        text = read(path)
        results[path] = cpu_seconds() - started, text
    return results


def true_texts(folder: Path) -> dict[Path, str]:
    truth = folder / "truth.jsonl"
    lines = map(json.loads, truth.read_text("utf-8").splitlines()) if truth.exists() else ()
    return {
        folder / line["file"]: line.get("text") or " ".join(word["text"] for word in line["words"])
        for line in lines
        if "text" in line or "words" in line
    }


def cell(results: list[tuple[float, str]], truths: list[str | None]) -> str:
    milliseconds = 1000 * sum(seconds for seconds, _ in results) / len(results)
    pairs = [(true, text) for true, (_, text) in zip(truths, results, strict=True) if true]
    score = (
        f", {pooled(compare_words(*pair) for pair in pairs).f1:.3f}"
        if len(pairs) > len(results) / 2
        else ""
    )
    return f"{milliseconds:.0f}{score}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--most", type=int, default=1000, help="images from each folder")
    options = parser.parse_args()
    sets = {folder: images_in([folder], options.most) for folder in options.folders}
    paths = [path for images in sets.values() for path in images]
    truths = {path: text for folder in sets for path, text in true_texts(folder).items()}
    engines = ["ocr-assets"]
    engines += ["pytesseract, image", "pytesseract, path"] if shutil.which("tesseract") else []
    engines += ["faster-paddle small", "faster-paddle tiny"] if find_spec("faster_paddle") else []
    os.environ.update(ONE_THREAD)

    names = " | ".join(f"{folder.name} ({len(images)})" for folder, images in sets.items())
    print(f"| CPU ms a page, word F1 | {names} | Mean ms | Its time over ours |")
    print("|---" * (len(sets) + 3) + "|")
    totals = []
    for engine in engines:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            results = process.submit(read_all, engine, paths).result()
        totals.append(sum(seconds for seconds, _ in results.values()))
        cells = [
            cell([results[path] for path in images], list(map(truths.get, images)))
            for images in sets.values()
        ]
        mean, ratio = 1000 * totals[-1] / len(paths), totals[-1] / totals[0]
        print(
            f"| {engine} | {' | '.join(cells)} | {mean:.0f} | {ratio:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
