"""Scan single documents into stacks and shared pictures, and score the parts that are found.

    python -m benchmarks.stacks OUT FOLDER [FOLDER ...] [--most N]

Each FOLDER needs a truth.jsonl. Only files whose SHA-256 starts with an odd byte are used: the
signs of a boundary were tuned on the others. The stacks are PDFs of pictures, with no text or
metadata. They go to OUT/inbox and are read into OUT/store, so a second run costs no OCR.
"""

import argparse
import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageOps

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.evaluation.truth import Truth, read_truth
from ocr_assets.evaluation.values import is_right
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import Extent
from ocr_assets.model.rows import Row, box_of
from ocr_assets.settings import Settings, load_settings
from ocr_assets.stages.registry import up_to

DPI, A4 = 200, (1654, 2339)
PER_STACK, RECEIPT_WIDTH, GAP = 8, 900, 40
PARTS = """
select parse_filename(path) as name, parts.*, total::text as total
from parts join documents using (doc_id)
left join (
    select doc_id, part, total from receipts
    union all select doc_id, part, total from invoices
) as bill using (doc_id, part)
"""


class Placed(NamedTuple):
    truth: Truth
    extent: Extent
    """Without the blank back that may follow."""


def pages_of(path: Path) -> list[Image.Image]:
    if path.suffix.lower() == ".pdf":
        pages = [page.render(scale=DPI / 72).to_pil() for page in pdfium.PdfDocument(path)]
    else:
        pages = [ImageOps.exif_transpose(Image.open(path))]
    return [ImageOps.contain(page, A4) if page.height > A4[1] else page for page in pages]


def on_a4(page: Image.Image) -> Image.Image:
    """So that no change of size gives a boundary away."""
    size = A4[::-1] if page.width > max(page.height, A4[0]) else A4
    paper = Image.new("L", size, 255)
    paper.paste(ImageOps.contain(page, size) if page.width > size[0] else page)
    return paper


def stack(truths: list[Truth], path: Path, *, is_duplex: bool) -> Iterator[Placed]:
    pages: list[Image.Image] = []
    for truth in truths:
        own = [on_a4(page.convert("L")) for page in pages_of(truth.path)]
        yield Placed(truth, Extent(len(pages) + 1, len(pages) + len(own)))
        pages += own + [Image.new("L", A4, 250)] * (is_duplex and len(own) % 2)
    undated = {"creationDate": None, "modDate": None, "title": None}
    pages[0].save(path, save_all=True, append_images=pages[1:], resolution=DPI, **undated)


def picture(truths: list[Truth], path: Path, *, is_beside: bool) -> Iterator[Placed]:
    papers = [ImageOps.contain(pages_of(truth.path)[0], (RECEIPT_WIDTH, 1800)) for truth in truths]
    along = 0 if is_beside else 1
    *starts, length = accumulate((paper.size[along] + GAP for paper in papers), initial=0)
    breadth = max(paper.size[1 - along] for paper in papers)
    desk = Image.new("RGB", (length, breadth) if is_beside else (breadth, length), "#75604a")
    for truth, paper, start in zip(truths, papers, starts, strict=True):
        x, y = (start, 0) if is_beside else (0, start)
        desk.paste(paper, (x, y))
        right, bottom = x + paper.width, y + paper.height
        box = Box(x / desk.width, y / desk.height, right / desk.width, bottom / desk.height)
        yield Placed(truth, Extent(1, 1, box))
    desk.save(path, quality=90)


def make(truths: list[Truth], inbox: Path, most: int) -> dict[str, list[Placed]]:
    """By file name, which starts with the kind of test."""
    random.Random(0).shuffle(truths)
    by_sender = defaultdict(list)
    for truth in truths:
        for sender in truth.fields.get("sender", ("", []))[1][:1]:
            by_sender[sender.lower()].append(truth)
    neighbours = [truth for same in by_sender.values() if len(same) > 1 for truth in same]
    receipts = [truth for truth in truths[::-1] if truth.given.label == "receipt"]
    made = {}
    for kind, chosen in ("mixed", truths[:most]), ("same-shop", neighbours[: most // 3]):
        for at in range(0, len(chosen), PER_STACK):
            path = inbox / f"{kind}_{at:03}.pdf"
            is_duplex = at // PER_STACK % 3 == 2
            made[path.name] = list(stack(chosen[at : at + PER_STACK], path, is_duplex=is_duplex))
    for at in range(0, min(most // 2, len(receipts) - 1), 2):
        path = inbox / f"{'above' if at % 4 else 'beside'}_{at:03}.jpg"
        made[path.name] = list(picture(receipts[at : at + 2], path, is_beside=not at % 4))
    return made


def own_part(placed: Placed, others: list[Placed], parts: list[Row]) -> Row | None:
    """The part that holds all of this document, and nothing of another."""

    def touches(part: Row, extent: Extent) -> bool:
        shares_page = (
            part["first_page"] <= extent.last_page and extent.first_page <= part["last_page"]
        )
        return shares_page and box_of(part).holds_centre_of(extent.box)

    touching = [part for part in parts if touches(part, placed.extent)]
    is_shared = any(touches(touching[0], other.extent) for other in others if other is not placed)
    return touching[0] if len(touching) == 1 and not is_shared else None


def score(made: dict[str, list[Placed]], parts: list[Row]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, documents in made.items():
        count, of_file = counts[name.partition("_")[0]], [p for p in parts if p["name"] == name]
        for placed in documents:
            part = own_part(placed, documents, of_file)
            count.update({"documents": 1, "with a part of their own": bool(part)})
            if "total" in placed.truth.fields:
                kind, totals = placed.truth.fields["total"]
                is_found = bool(part and part["total"]) and is_right(totals[0], part["total"], kind)
                count.update({"bills": 1, "bills with a part of their own": bool(part)})
                count["and the right total"] += is_found
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--most", type=int, default=400, help="documents in the mixed stacks")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    classes = PipelineConfig(Settings()).classes
    truths = [
        truth
        for folder in arguments.folders
        for truth in read_truth(folder, classes)
        if truth.path and hashlib.sha256(truth.path.read_bytes()).digest()[0] % 2
    ]
    inbox = arguments.out / "inbox"
    inbox.mkdir(parents=True, exist_ok=True)
    made = make(truths, inbox, arguments.most)
    places = {"inbox": str(inbox), "store": str(arguments.out / "store")}
    with Pipeline(load_settings(**places, workers=arguments.workers, settle_seconds=0)) as pipeline:
        pipeline.take_in()
        pipeline.catch_up(up_to("fields"))
        parts = pipeline.catalogue.frame(PARTS).to_dicts()
    for kind, count in score(made, parts).items():
        print(f"{kind}: " + ", ".join(f"{number} {what}" for what, number in count.items()))


if __name__ == "__main__":
    main()
