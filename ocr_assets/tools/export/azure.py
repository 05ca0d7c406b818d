"""The result of Azure Computer Vision's OCR call. It is about one image, so a file is a page."""

import json
import math
from collections.abc import Callable
from typing import Any

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.rows import RegionRow
from ocr_assets.tools.export.document import LaidOutPage, Outputs, StoredDocument

# Where the top of the text faced, for each clockwise turn that set the page upright.
_ORIENTATIONS = {0: "Up", 90: "Left", 180: "Down", 270: "Right"}
Json = dict[str, Any]


def write(document: StoredDocument) -> Outputs:
    return _results(document, _lines)


def write_flat(document: StoredDocument) -> Outputs:
    return _results(document, lambda _, region: {"text": region["text"].replace("\n", " ")})


def _results(
    document: StoredDocument, content: Callable[[LaidOutPage, RegionRow], Json]
) -> Outputs:
    language = document.frames["language_tags"]["language"][0]
    for laid_out in document.pages():
        page = laid_out.page
        result = {
            "language": "unk" if language == "und" else language,
            "textAngle": round(math.radians(page.skew), 6),
            "orientation": _ORIENTATIONS[page.rotation] if page.words else "NotDetected",
            "regions": [
                _boxed(page.box(region)) | content(laid_out, region)
                for region in laid_out.regions
                if region["text"]
            ],
        }
        text = json.dumps(result, ensure_ascii=False) + "\n"
        yield f"{document.page_suffix(page)}.json", [text.encode()]


def _lines(laid_out: LaidOutPage, region: RegionRow) -> Json:
    lines = ([laid_out.page.words[index] for index in line] for line in laid_out.lines_of(region))
    return {
        "lines": [
            _boxed(enclosing(word.box for word in words))
            | {"words": [_boxed(word.box) | {"text": word.text} for word in words]}
            for words in lines
        ]
    }


def _boxed(box: Box) -> Json:
    left, top, right, bottom = map(round, box)
    return {"boundingBox": f"{left},{top},{right - left},{bottom - top}"}
