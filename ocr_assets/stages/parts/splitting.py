"""The `parts` stage: a file's documents, each with its class and language."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import PartCorrections
from ocr_assets.model.document import Document
from ocr_assets.model.parts import WHOLE_PAGE, Cutter, Extent
from ocr_assets.model.rows import ClassRow, LanguageRow, PartRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.classify.stages import classified_docs
from ocr_assets.stages.language.stages import language_tags


def load(config: PipelineConfig) -> Compute[PartRow]:
    # Loaded at the first file that splits: any other has its class and language already.
    classify = cache(lambda: classified_docs.load(config))
    detect = cache(lambda: language_tags.load(config))

    def rows_of(file: Document) -> list[PartRow]:
        corrections = PartCorrections.decode(file.corrections)
        extents = list(_extents(file, corrections))
        (of_file,), (language,) = file.rows["classified_docs"], file.rows["language_tags"]
        if len(extents) == 1:
            label = corrections.label_of(extents[0])
            found = ClassRow(label=label, score=1.0, evidence="corrected") if label else of_file
            return [_row(0, extents[0], found, language)]
        inherited = of_file["label"] if of_file["evidence"] == "corrected" else None
        cutter, rows = Cutter(file), []
        for number, extent in enumerate(extents):
            part = cutter.cut(extent, number)
            part.corrections = corrections.label_of(extent) or inherited
            (part.rows["language_tags"],) = detect()([part])
            ((found,),) = classify()([part])
            rows.append(_row(number, extent, found, part.rows["language_tags"][0]))
        return rows

    return one_by_one(rows_of)


def _extents(file: Document, corrections: PartCorrections) -> Iterator[Extent]:
    count = len(file.rows["ocr_text"])
    starts = {1, *(page for page, does in corrections.starts.items() if does)}
    shared = {page: boxes for page, boxes in corrections.boxes.items() if len(boxes) > 1}
    ordered = sorted({*starts, *shared, *(page + 1 for page in shared), count + 1})
    for first, after in pairwise(ordered):
        yield from (Extent(first, after - 1, box) for box in shared.get(first, [WHOLE_PAGE]))


def _row(number: int, extent: Extent, found: ClassRow, language: LanguageRow) -> PartRow:
    return {
        "part": number,
        "label": found["label"],
        "score": found["score"],
        "evidence": found["evidence"],
        "language": language["language"],
        "language_score": language["score"],
        "needs_review": False,
        "reason": "",
        "doubtful_pages": [],
        **extent.to_row(),
    }
