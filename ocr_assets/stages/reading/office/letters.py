"""The pages of a text document, whether Word's or OpenDocument's."""

from collections.abc import Iterable, Sequence

from ocr_assets.stages.reading.blocks import (
    GAP,
    Block,
    Paragraph,
    Picture,
    as_kind,
    is_blank,
    text_of,
)

PAGE_BREAK = Paragraph("\f")


def letter_sections(
    body: Iterable[Block], headers: Iterable[Sequence[Block]], footers: Iterable[Sequence[Block]]
) -> list[list[Block]]:
    """A pasted scan is a page of its own. Each header and footer stands once, on the first page."""
    sections: list[list[Block]] = [[]]
    for block in body:
        if block is PAGE_BREAK:
            sections.append([])
        elif isinstance(block, Picture) and block.is_large and block.content:
            sections += [[block], []]
        else:
            sections[-1].append(block)
    first, *rest = [blocks for blocks in sections if not all(map(is_blank, blocks))] or [[]]
    return [[*as_kind(_once(headers), "header"), *first, *as_kind(_once(footers), "footer")], *rest]


def _once(parts: Iterable[Sequence[Block]]) -> list[Block]:
    distinct = {(text_of(part), len(part)): part for part in parts}
    return [block for part in distinct.values() for block in (GAP, *part, GAP)]
