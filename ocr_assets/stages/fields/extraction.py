"""The `fields` stage: each field of a document, by the rules, as taught, or as corrected."""

from collections.abc import Callable
from functools import cached_property

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.parts import part_by_part
from ocr_assets.model.rows import FieldRow
from ocr_assets.model.stage import Compute
from ocr_assets.stages.fields.carried.applying import carried_values
from ocr_assets.stages.fields.compiled_class import CompiledClass, class_compiler
from ocr_assets.stages.fields.e_invoice_fields import with_e_invoice
from ocr_assets.stages.fields.finder import KEYED, Finder, Settled
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.ranker import built_in_rankers
from ocr_assets.stages.fields.taught.advice import Advisers
from ocr_assets.stages.fields.taught.finder import TaughtFinder
from ocr_assets.stages.fields.taught.model import TaughtClass, taught_classes


def load(config: PipelineConfig) -> Compute[FieldRow]:
    extraction_of = extractor(config)

    def rows_of(document: Document) -> list[FieldRow]:
        extraction = extraction_of(document)
        if extraction is None:
            return []
        is_whole = extraction.document is document
        return [row if is_whole else _of_the_ends(row) for row in extraction.rows()]

    return part_by_part(rows_of)


def _of_the_ends(row: FieldRow) -> FieldRow:
    doubt = "but the document is so long that only its first and last pages were searched"
    return row | {"needs_review": True, "reason": f"{row['reason']}; {doubt}"}


class Extraction:
    """The fields of one document. Nothing is looked for until it is asked for."""

    def __init__(
        self, document: Document, compiled: CompiledClass, taught: TaughtClass | None
    ) -> None:
        self.document, self.fields = document, compiled.definition.fields
        self._compiled, self._taught = compiled, taught

    @cached_property
    def untaught(self) -> Finder:
        return Finder(LayoutIndex(self.document, self._compiled), built_in_rankers())

    @cached_property
    def _taught_finder(self) -> TaughtFinder:
        assert self._taught
        if self._taught.base == self.document.label:
            return TaughtFinder(Advisers(self.untaught), self._taught)
        layout = LayoutIndex(self.document, self._compiled.within(self._taught.base))
        return TaughtFinder(Advisers(Finder(layout, built_in_rankers())), self._taught)

    @cached_property
    def _carried(self) -> dict[str, Settled]:
        """What the corrections of the sender's other documents decide."""
        carried = carried_values(self.untaught) if self.document.corrections else {}
        if carried:
            self.untaught.settle(carried)
        return carried

    def row(self, name: str) -> FieldRow | None:
        if name in self._carried or not self._taught or name not in self._taught.fields:
            return self.untaught.row(name)
        row = self._taught_finder.row(name)
        if row and self._taught.base == self.document.label:
            # A built-in field's confidence rests on far more examples, and on the sums.
            built_in = (
                None if self.untaught.found(name).ranker == KEYED else self.untaught.row(name)
            )
            return built_in if built_in and built_in["value"] == row["value"] else row
        return row

    def rows(self) -> list[FieldRow]:
        rows = [row for name in self.fields if (row := self.row(name))]
        return with_e_invoice(rows, self.untaught.layout) if self.document.e_invoice else rows


def extractor(config: PipelineConfig) -> Callable[[Document], Extraction | None]:
    """It gives None for a document whose class has no fields."""
    compiled_for, taught = class_compiler(config), taught_classes(config)

    def extraction_of(document: Document) -> Extraction | None:
        compiled = compiled_for(document.label)
        if compiled is None:
            return None
        return Extraction(document.abridged(), compiled, taught.get(document.label))

    return extraction_of
