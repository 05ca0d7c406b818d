"""Compare the kinds of regions with those of the true blocks."""

from collections.abc import Iterator, Sequence

from ocr_assets.evaluation.measures import Comparison
from ocr_assets.evaluation.results import Case
from ocr_assets.model.geometry import Box
from ocr_assets.model.rows import box_of

MEASURED = ("heading", "text", "list_item", "table", "caption", "footnote", "header", "footer")
_DOCLAYNET = {
    "title": "heading",
    "section_header": "heading",
    "page_header": "header",
    "page_footer": "footer",
    "picture": "figure",
}


def true_and_found(case: Case) -> Iterator[tuple[str, str]]:
    """Each true block's kind, and that of the region that overlaps it most."""
    width, height = case.truth.given.size or (1, 1)
    for block in case.truth.given.blocks or ():
        x0, y0, x1, y1 = block.box
        box = Box(x0 / width, y0 / height, x1 / width, y1 / height)
        overlaps = [
            (_shared_area(box, box_of(region)), region["kind"])
            for region in case.rows["flattened_regions"]
            if region["page"] == block.page
        ]
        area, kind = max(overlaps, default=(0, ""))
        label = block.label.lower().replace("-", "_")
        yield _DOCLAYNET.get(label, label), kind if area else "nothing"


def _shared_area(box: Box, other: Box) -> float:
    return max(box.overlap_x(other), 0) * max(box.overlap_y(other), 0)


def compare(kind: str, pairs: Sequence[tuple[str, str]]) -> Comparison[str]:
    return Comparison(
        pairs.count((kind, kind)),
        [f"taken for {found}" for true, found in pairs if true == kind != found],
        [f"truly {true}" for true, found in pairs if true != kind == found],
    )
