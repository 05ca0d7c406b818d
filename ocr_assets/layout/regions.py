"""Group a page's lines into regions."""

from ocr_assets.geometry import Line, enclosing, in_rows
from ocr_assets.page import Page, Row
from ocr_assets.stage import Compute, Recipe, one_by_one


def load(recipe: Recipe) -> Compute:
    return one_by_one(lambda document: [row for page in document.pages for row in _rows(page)])


def load_nothing(recipe: Recipe) -> Compute:
    return one_by_one(lambda document: [])


def _rows(page: Page) -> list[Row]:
    indexes = {id(word): index for index, word in enumerate(page.words)}
    blocks: list[list[list[Line]]] = []
    for row in in_rows(page.lines):
        if not blocks or row[0].box.y0 - blocks[-1][-1][0].box.y1 > 0.8 * row[0].box.height:
            blocks.append([])
        blocks[-1].append(row)
    return [
        {
            "page": page.number,
            "region": number,
            "text": "\n".join(" ".join(line.text for line in row) for row in block),
            "word_indexes": [
                indexes[id(word)] for row in block for line in row for word in line.words
            ],
            **page.fractions(enclosing(line.box for row in block for line in row)),
        }
        for number, block in enumerate(blocks)
    ]
