"""The `parts` stage: a file's documents, each with its class and language."""

from dataclasses import dataclass, field
from functools import cache, partial

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import PartCorrections
from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box
from ocr_assets.model.page import OCR_METHODS
from ocr_assets.model.parts import WHOLE_PAGE, Cutter, Extent
from ocr_assets.model.rows import ClassRow, LanguageRow, PartRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.classify.stages import classified_docs
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.stages.language.stages import language_tags
from ocr_assets.stages.parts.boundaries import STATEMENT, Verdict, between_pages
from ocr_assets.stages.parts.neighbours import Neighbours, bills_on
from ocr_assets.stages.parts.piles import Pile
from ocr_assets.stages.parts.sheets import Readers, Sheet

_PAPER = (*OCR_METHODS, "pdf_text")
"""The methods of pages that a scanner or a merge can have put together."""
_SHARED_PAGE = "the page holds several bills"


@dataclass
class _Part:
    extent: Extent
    reason: str
    doubts: dict[int, str] = field(default_factory=dict)
    """By page."""
    found_class: ClassRow | None = None
    """Known already, if all its text is on one sheet that has been classified."""


def load(config: PipelineConfig) -> Compute[PartRow]:
    # Each is loaded by the first file that needs it: most have their class and language already.
    classifier = cache(lambda: classified_docs.load(config))
    tagger = cache(lambda: language_tags.load(config))

    def classify(document: Document) -> ClassRow:
        document.corrections = None  # They are this stage's, and would be taken for its class.
        ((found,),) = classifier()([document])
        return found  # type: ignore[no-any-return]

    readers = Readers(classify, config.classes, cache(lambda: CompiledClass("invoice", config)))

    def rows_of(file: Document) -> list[PartRow]:
        corrections = PartCorrections.decode(file.corrections)
        cutter = Cutter(file)
        # An attached e-invoice speaks for the whole of its PDF.
        may_split = config.settings.split_files and not file.e_invoice
        parts = _Splitter(file, cutter, corrections, readers, may_split=may_split).parts()
        (of_file,), (language,) = file.rows["classified_docs"], file.rows["language_tags"]
        inherited = of_file["label"] if of_file["evidence"] == "corrected" else None
        rows = []
        for number, part in enumerate(parts):
            found = of_file
            if len(parts) > 1:
                document = cutter.cut(part.extent, number)
                ((language,),) = tagger()([document])
                found = part.found_class or classify(document)
            if label := corrections.label_of(part.extent) or inherited:
                found = ClassRow(label=label, score=1.0, evidence="corrected")
            rows.append(_row(number, part, found, language))
        return rows

    return one_by_one(rows_of)


class _Splitter:
    """Goes through a file page by page, and holds only a few of them at a time."""

    def __init__(
        self,
        file: Document,
        cutter: Cutter,
        corrections: PartCorrections,
        readers: Readers,
        *,
        may_split: bool,
    ) -> None:
        self._count = len(file.rows["ocr_text"])
        self._cutter, self._corrections, self._readers = cutter, corrections, readers
        self._may_split = may_split
        self._parts: list[_Part] = []
        self._pile: Pile | None = None
        self._closed_by: str | None = None
        """Why the next page with text starts a part, whatever is on it."""

    def parts(self) -> list[_Part]:
        for page in range(1, self._count + 1):
            sheet = self._sheet(page, WHOLE_PAGE)
            boxes, doubt = self._bills_on(page, sheet)
            if len(boxes) > 1:
                self._end_pile()
                doubts = {page: f"page {page} may hold fewer or more bills"} if doubt else {}
                self._parts += [
                    _Part(Extent(page, page, box), _SHARED_PAGE, dict(doubts)) for box in boxes
                ]
                self._closed_by = "the page before holds several bills"
                continue
            self._add(page, sheet)
            if doubt:
                self._parts[-1].doubts[page] = f"page {page} may hold several bills"
        self._end_pile()
        return self._parts

    def _sheet(self, page: int, box: Box) -> Sheet:
        return Sheet(self._cutter.cut(Extent(page, page, box)), self._readers)

    def _is_paper(self, sheet: Sheet) -> bool:
        return self._may_split and (sheet.page["method"] or "").startswith(_PAPER)

    def _bills_on(self, page: int, sheet: Sheet) -> Neighbours:
        if page in self._corrections.boxes:
            return Neighbours(self._corrections.boxes[page])
        is_joined = False in (self._corrections.starts.get(at) for at in (page, page + 1))
        number = sheet.page_number if self._count > 1 else None
        whole = Neighbours([WHOLE_PAGE])
        if is_joined or not self._is_paper(sheet) or (number and (number.of or 0) > 1):
            return whole
        found = bills_on(sheet, partial(self._sheet, page))
        # Some columns of a statement look like a till roll.
        return whole if found == whole or sheet.label == STATEMENT else found

    def _add(self, page: int, sheet: Sheet) -> None:
        verdict = self._verdict(page, sheet)
        if verdict.is_doubtful:
            doubt = f"page {page} may {'not ' * verdict.is_boundary}start a new document"
            self._parts[-1].doubts[page] = doubt
        if verdict.is_boundary:
            self._end_pile()
            doubts = {page: doubt} if verdict.is_doubtful else {}
            self._parts.append(_Part(Extent(page, page), verdict.reason, doubts))
            self._closed_by = None
        else:
            self._parts[-1].extent = self._parts[-1].extent._replace(last_page=page)
        if self._count == 1 or sheet.is_blank:
            return
        if self._is_paper(sheet) and sheet.is_separator:
            self._closed_by = "it follows a separator sheet"
        elif self._pile:
            self._pile.add(sheet)
        else:
            self._pile = Pile.of(sheet)

    def _verdict(self, page: int, sheet: Sheet) -> Verdict:
        if not self._parts:
            return Verdict(1, "")
        if self._parts[-1].extent.box != WHOLE_PAGE:
            return Verdict(1, self._closed_by or "")
        if page in self._corrections.starts:
            return Verdict(self._corrections.starts[page], "corrected")
        if sheet.page["e_invoice"]:
            return Verdict(1, "another e-invoice starts")
        if not self._is_paper(sheet) or sheet.is_blank:
            return Verdict(0, "")
        if sheet.is_separator:
            return Verdict(1, "it is a separator sheet")
        if self._closed_by:
            return Verdict(1, self._closed_by)
        return between_pages(self._pile, sheet) if self._pile else Verdict(0, "")

    def _end_pile(self) -> None:
        if self._pile and self._pile.first is self._pile.last:
            self._parts[-1].found_class = vars(self._pile.first).get("found_class")
        self._pile = None


def _row(number: int, part: _Part, found: ClassRow, language: LanguageRow) -> PartRow:
    return {
        "part": number,
        "label": found["label"],
        "score": found["score"],
        "evidence": found["evidence"],
        "language": language["language"],
        "language_score": language["score"],
        "needs_review": bool(part.doubts),
        "reason": next(iter(part.doubts.values()), part.reason),
        "doubtful_pages": list(part.doubts),
        **part.extent.to_row(),
    }
