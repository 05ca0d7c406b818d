"""Whole runs on scans and PDFs."""

import statistics
import tempfile
import time
from pathlib import Path

import joblib
import pypdfium2 as pdfium
from reportlab.pdfgen.canvas import Canvas

from benchmarks.cases.bench import SAMPLES, Bench, Rows, sentences
from benchmarks.timing import ONE_THREAD, cli, timed

BARE_PYTESSERACT = """
import pathlib, sys, pytesseract
from concurrent.futures import ThreadPoolExecutor
paths = map(str, pathlib.Path(sys.argv[1]).iterdir())
list(ThreadPoolExecutor(int(sys.argv[2])).map(pytesseract.image_to_string, paths))
"""
EMPTY_DAGSTER_RUN = """
import dagster as dg
days = dg.DailyPartitionsDefinition("2020-01-01", end_offset=1)
assets = [
    dg.asset(name=f"a{n}", deps=[f"a{n - 1}"] * (n > 0), partitions_def=days)(lambda: None)
    for n in range(6)
]
quiet = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
dg.materialize(assets, partition_key=days.get_last_partition_key(), run_config=quiet)
"""


def scans(bench: Bench) -> Rows:
    inbox = bench.scans("scans", bench.sized(300))
    ours = bench.run("scans")
    bare = timed(["-c", BARE_PYTESSERACT, inbox, joblib.cpu_count()], **ONE_THREAD)
    count = len(list(inbox.iterdir()))
    yield (
        f"All stages on {count} scans; bare pytesseract",
        f"{ours}; {bare}",
        f"{bare.seconds / ours.seconds:.2f}× as fast",
    )


def stages(bench: Bench) -> Rows:
    """Each stage's seconds on one worker, from its first result on, which leaves out loading."""
    bench.scans("scans", bench.sized(150))
    marks: dict[str, list[tuple[float, int]]] = {}
    with bench.pipeline("scans", workers=1) as pipeline:
        pipeline.take_in()
        pipeline.report = lambda progress: marks.setdefault(progress.stage, []).append(
            (time.perf_counter(), progress.done)
        )
        pipeline.catch_up()
    costs = {
        stage: 1000 * (points[-1][0] - points[0][0]) / max(1, points[-1][1] - points[0][1])
        for stage, points in marks.items()
    }
    for stage, cost in costs.items():
        yield f"Stage `{stage}`", f"{cost:.1f} ms a page", f"{cost / costs['ocr_text']:.1%} of OCR"


def workers(bench: Bench) -> Rows:
    halves = [bench.inbox("odd"), bench.inbox("even")]
    for index, path in enumerate(sorted(bench.scans("all", bench.sized(150)).iterdir())):
        (halves[index % 2] / path.name).write_bytes(path.read_bytes())
    together = bench.run("all", "--workers", 2)
    apart = timed(
        *(cli("run", half, "--store", bench.store(half.name), "--workers", 1) for half in halves)
    )
    yield (
        "Two workers; two separate runs of one",
        f"{together}; {apart}",
        f"{together.seconds / apart.seconds:.2f}× the time",
    )


def _digital_pdf(path: Path, pages: int) -> None:
    canvas = Canvas(str(path))
    for page in range(pages):
        text = canvas.beginText(60, 780)
        text.setFont("Times-Roman", 11, leading=18)
        text.textLines([f"Section {page + 1}", "", *sentences(36, page)])
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()


def _scanned_pdf(path: Path, digital: Path) -> None:
    canvas = Canvas(str(path))
    with tempfile.TemporaryDirectory() as folder:
        for index, page in enumerate(pdfium.PdfDocument(digital)):
            page.render(200 / 72, grayscale=True).to_pil().save(scan := f"{folder}/{index}.jpg")
            canvas.drawImage(scan, 0, 0, *page.get_size())
            canvas.showPage()
        canvas.save()


def long_pdfs(bench: Bench) -> Rows:
    results = {}
    for pages in (10, bench.sized(1000)):
        digital = bench.inbox(f"digital{pages}") / "book.pdf"
        _digital_pdf(digital, pages)
        _scanned_pdf(bench.inbox(f"scanned{pages}") / "book.pdf", digital)
        results[pages] = bench.run(f"digital{pages}"), bench.run(f"scanned{pages}")
    (_, short), (born, scanned) = results[10], results[pages]
    yield (
        f"A PDF of {pages} pages, born-digital; scanned",
        f"{born}; {scanned}",
        f"{scanned.seconds / born.seconds:.1f}× as fast",
    )
    yield (
        f"Scanned, {pages} pages; 10 pages",
        f"{scanned}; {short}",
        f"{scanned.megabytes / short.megabytes:.2f}× the memory",
    )


def one_file(bench: Bench) -> Rows:
    (bench.inbox("one") / "receipt.png").write_bytes((SAMPLES / "receipt_en.png").read_bytes())
    ours = statistics.median(bench.run("one", store=str(turn)).seconds for turn in range(3))
    empty = statistics.median(timed(["-c", EMPTY_DAGSTER_RUN]).seconds for _ in range(3))
    yield (
        "One file; an empty six-asset Dagster run",
        f"{ours:.1f} s; {empty:.1f} s",
        f"{ours / empty:.2f}× the time",
    )


CASES = (scans, stages, workers, long_pdfs, one_file)
