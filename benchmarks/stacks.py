"""Scan single documents alone, in stacks and in shared pictures, and score the parts found.

    python -m benchmarks.stacks OUT FOLDER [FOLDER ...] [--most N]

Each FOLDER needs a truth.jsonl. Only files whose SHA-256 starts with an odd byte are used: the
signs of a boundary were tuned on the others. The scans are PDFs of pictures, with no text or
metadata. They go to OUT/inbox and are read into OUT/store, so a second run costs no OCR.
"""

import argparse
import hashlib
import random
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageOps

from benchmarks.documents.receipts import till_roll
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.evaluation.truth import Truth, read_truth
from ocr_assets.evaluation.values import is_right
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import WHOLE_PAGE, Extent
from ocr_assets.model.rows import Row, box_of
from ocr_assets.settings import Settings, load_settings
from ocr_assets.stages.registry import up_to

DPI, A4 = 200, (1654, 2339)
PER_STACK, RECEIPT_WIDTH, GAP = 8, 900, 40
DESKS = "#75604a", "#ffffff"
SLIPS = (
    "CARD PAYMENT\nCustomer copy\n\nTerminal ID|40771230\nMerchant ID|000881204\nVISA DEBIT\n"
    "************4417\nSALE\nAMOUNT|{}\nAuth code|081554\nAPPROVED\nPlease retain for your records",
    "NORTHBANK MERCHANT SERVICES\nTel 0800 496 0142\n\nMID|55012977\nBATCH|000214\nTRACE|004471\n"
    "MASTERCARD|XXXX 9031\nEntry|Chip\nTOTAL|{}\nAPPR CODE|R20418\nNo signature required\n"
    "I agree to pay the above total\nCARDHOLDER COPY",
)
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


def scan(pages: Sequence[Image.Image], path: Path) -> None:
    undated = {"creationDate": None, "modDate": None, "title": None}
    pages[0].save(path, save_all=True, append_images=pages[1:], resolution=DPI, **undated)


def stack(truths: list[Truth], path: Path, *, is_duplex: bool = False) -> list[Placed]:
    pages: list[Image.Image] = []
    placed = []
    for truth in truths:
        own = [on_a4(page.convert("L")) for page in pages_of(truth.path)]
        placed.append(Placed(truth, Extent(len(pages) + 1, len(pages) + len(own))))
        pages += own + [Image.new("L", A4, 250)] * (is_duplex and len(own) % 2)
    scan(pages, path)
    return placed


def paper_of(truth: Truth) -> Image.Image:
    return ImageOps.contain(pages_of(truth.path)[0], (RECEIPT_WIDTH, 1800))


def photograph(papers: list[Image.Image], path: Path, colour: str, *, is_beside: bool) -> list[Box]:
    along = 0 if is_beside else 1
    *starts, length = accumulate((paper.size[along] + GAP for paper in papers), initial=0)
    breadth = max(paper.size[1 - along] for paper in papers)
    desk = Image.new("RGB", (length, breadth) if is_beside else (breadth, length), colour)
    boxes = []
    for paper, start in zip(papers, starts, strict=True):
        x, y = (start, 0) if is_beside else (0, start)
        desk.paste(paper, (x, y))
        right, bottom = x + paper.width, y + paper.height
        boxes.append(Box(x / desk.width, y / desk.height, right / desk.width, bottom / desk.height))
    desk.save(path, quality=90)
    return boxes


def stacks(truths: list[Truth], inbox: Path, most: int) -> Iterator[tuple[Path, list[Placed]]]:
    """Two bills to each other document, and then each shop's bills one after the other."""
    bills = [truth for truth in truths if "total" in truth.fields][:most]
    others = [truth for truth in truths if "total" not in truth.fields and not truth.is_bill]
    mixed = bills + others[: len(bills) // 2]
    random.Random(0).shuffle(mixed)
    by_sender = defaultdict(list)
    for truth in bills:
        for sender in truth.fields.get("sender", ("", []))[1][:1]:
            by_sender[sender.lower()].append(truth)
    neighbours = [truth for same in by_sender.values() if len(same) > 1 for truth in same]
    for kind, chosen in ("mixed", mixed), ("same-shop", neighbours[: most // 4]):
        for at in range(0, len(chosen), PER_STACK):
            path = inbox / f"{kind}_{at:03}.pdf"
            is_duplex = at // PER_STACK % 3 == 2
            yield path, stack(chosen[at : at + PER_STACK], path, is_duplex=is_duplex)


def pairs(receipts: list[Truth], inbox: Path) -> Iterator[tuple[Path, list[Placed]]]:
    for at, pair in enumerate(zip(receipts[::2], receipts[1::2], strict=False)):
        path = inbox / f"{'above' if at % 2 else 'beside'}_{at:03}.jpg"
        papers, colour = list(map(paper_of, pair)), DESKS[at // 2 % 2]
        boxes = photograph(papers, path, colour, is_beside=not at % 2)
        yield path, [Placed(of, Extent(1, 1, box)) for of, box in zip(pair, boxes, strict=True)]


def with_slips(receipts: list[Truth], inbox: Path) -> Iterator[tuple[Path, list[Placed]]]:
    """A generated card slip lies beside its receipt, below it, or on the next page."""
    for at, truth in enumerate(receipts):
        total = Decimal(truth.fields["total"][1][0])
        papers = [paper_of(truth), till_roll(SLIPS[at % 2].format(f"{total:.2f}")).image(3)]
        path = inbox / f"alone-slips_{at:03}.{'pdf' if at % 3 == 2 else 'jpg'}"
        if path.suffix == ".pdf":
            scan([on_a4(paper.convert("L")) for paper in papers], path)
        else:
            photograph(papers, path, DESKS[0], is_beside=not at % 3)
        yield path, [Placed(truth, Extent(1, 1))]


def alone(truths: list[Truth], inbox: Path) -> Iterator[tuple[Path, list[Placed]]]:
    """Pictures go in as they are."""
    for truth in truths:
        path = inbox / f"alone-{truth.path.parent.name.replace('_', '-')}_{truth.path.name}"
        if path.suffix.lower() == ".pdf":
            scan(pages_of(truth.path), path)
        else:
            shutil.copyfile(truth.path, path)
        yield path, [Placed(truth, Extent(1, 1))]


def make(truths: list[Truth], inbox: Path, most: int) -> dict[str, list[Placed]]:
    """By file name, which starts with the kind of test."""
    random.Random(0).shuffle(truths)
    receipts = [of for of in truths[::-1] if of.label == "receipt" and "total" in of.fields]
    made = chain(
        stacks(truths, inbox, most),
        pairs(receipts[: most // 2], inbox),
        with_slips(receipts[::-1][: most // 8], inbox),
        alone(truths[: 2 * most], inbox),
    )
    return {path.name: placed for path, placed in made}


def touches(part: Row, extent: Extent) -> bool:
    shares_page = part["first_page"] <= extent.last_page and extent.first_page <= part["last_page"]
    return shares_page and (extent.box == WHOLE_PAGE or box_of(part).holds_centre_of(extent.box))


def outcome(placed: Placed, documents: list[Placed], parts: list[Row]) -> Iterator[str]:
    """The words under which one document is counted."""
    own = [part for part in parts if len(documents) == 1 or touches(part, placed.extent)]
    others = [other.extent for other in documents if other is not placed]
    is_joined = any(touches(part, other) for part in own for other in others)
    is_flagged = all(part["needs_review"] for part in own)
    yield "all"
    if is_joined or len(own) != 1:
        yield f"{'joined' if is_joined else 'split'} {'with' if is_flagged else 'without'} a flag"
        return
    yield "with a part of their own"
    if is_flagged:
        yield "of those flagged"
    if "total" in placed.truth.fields and own[0]["total"]:
        kind, totals = placed.truth.fields["total"]
        if is_right(totals[0], own[0]["total"], kind):
            yield "with the right total"


def score(made: dict[str, list[Placed]], parts: list[Row]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, documents in made.items():
        of_file = [part for part in parts if part["name"] == name]
        for placed in documents:
            what = "bills" if "total" in placed.truth.fields else "others"
            counts[f"{name.partition('_')[0]}, {what}"].update(outcome(placed, documents, of_file))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--most", type=int, default=100, help="bills in the mixed stacks")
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
    for kind, count in sorted(score(made, parts).items()):
        print(f"{kind}: " + ", ".join(f"{number} {what}" for what, number in count.items()))


if __name__ == "__main__":
    main()
