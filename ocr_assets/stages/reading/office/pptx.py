"""PowerPoint files. A slide is a page."""

from collections.abc import Iterator

from ocr_assets.stages.reading.blocks import Block
from ocr_assets.stages.reading.markup import attribute, find, find_all
from ocr_assets.stages.reading.office.drawings import Drawings
from ocr_assets.stages.reading.office.package import Package
from ocr_assets.stages.reading.source import check_page_count


def pptx_sections(package: Package) -> Iterator[list[Block]]:
    main = package.main_part()
    relations, entries = package.relations(main), find_all(package.xml(main), "sldIdLst/sldId")
    check_page_count(len(entries))
    for to in filter(None, (relations.get(attribute(entry, "id")) for entry in entries)):
        slide = package.xml(to.part)
        if slide.get("show") not in ("0", "false"):
            yield Drawings(package, to.part).shapes(find(slide, "cSld/spTree"))
