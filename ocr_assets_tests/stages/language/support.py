"""Documents made from text, without a store."""

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box


def document(text, language="en", label="unknown"):
    """A blank line parts regions, and ` | ` is a wide gap. Word n of row r is at x = n, y = r."""
    words, regions, line, y = [], [], 0, 0
    for number, block in enumerate(filter(str.strip, text.split("\n\n"))):
        first, rows = len(words), []
        for row in block.split("\n"):
            texts = []
            for cell in row.split(" | "):
                line += 1
                for word in cell.split():
                    box = Box(len(texts), y, len(texts) + 1, y + 1)
                    words.append({"line": line, "text": word, **box._asdict()})
                    texts.append(word)
            rows.append(" ".join(texts))
            y += 1
        indexes = list(range(first, len(words)))
        text = "\n".join(filter(None, rows))
        regions.append({"page": 1, "region": number, "text": text, "word_indexes": indexes})
    rows = {
        "ocr_text": [{"page": 1, "words": words}],
        "flattened_regions": regions,
        "language_tags": [{"language": language}],
        "classified_docs": [{"label": label}],
    }
    return Document("id", rows)
