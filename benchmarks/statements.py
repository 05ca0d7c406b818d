"""The share of transactions that are read exactly from generated bank statements."""

import argparse
import io
import json
import pickle
import random
import tempfile
from collections import Counter
from pathlib import Path

import polars as pl
import pypdfium2 as pdfium
from PIL import Image

from benchmarks.documents.sheet import grainy
from benchmarks.documents.statements import LAYOUTS, Statement, statements
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import STAGES, up_to

_AFTER_READING = ("classified_docs", "parts", "fields", "line_items")


def scan_of(pdf: bytes, seed: str) -> bytes:
    """Grey and grainy at 200 dpi, with each page a little askew and aside."""
    pick, pages, content = random.Random(seed), [], io.BytesIO()
    for page in pdfium.PdfDocument(pdf):
        image = page.render(scale=200 / 72, grayscale=True).to_pil()
        aside = pick.randint(-20, 20), pick.randint(-20, 20)
        turn = pick.uniform(-1.2, 1.2)
        pages.append(
            grainy(image.rotate(turn, Image.Resampling.BICUBIC, translate=aside, fillcolor=255), 7)
        )
    pages[0].save(content, "PDF", save_all=True, append_images=pages[1:], resolution=200)
    return content.getvalue()


class Stages:
    """Runs them in this process. What comes before the class is kept in a folder."""

    def __init__(self, cache: Path) -> None:
        self._cache, self._config, self._loaded = cache, PipelineConfig(Settings()), {}

    def rows(self, name: str, statement: Statement, *, is_scanned: bool) -> dict[str, list]:
        path = self._cache / f"{name}{'-scan' * is_scanned}.pdf"
        kept = path.with_suffix(".rows")
        if not kept.exists():
            pdf = statement.sheet.pdf()
            path.write_bytes(scan_of(pdf, name) if is_scanned else pdf)
        rows = pickle.loads(kept.read_bytes()) if kept.exists() else {}
        for stage in map(STAGES.get, up_to("line_items")):
            if stage.name not in rows or stage.name in _AFTER_READING:
                if stage.name not in self._loaded:
                    stage.prepare(self._config)
                    self._loaded[stage.name] = stage.load(self._config)
                (found,) = self._loaded[stage.name]([Document(name, rows, path)])
                rows[stage.name] = pl.DataFrame(found, stage.schema).to_dicts()
        kept.write_bytes(pickle.dumps(rows))
        return rows


def true_rows(statement: Statement) -> list[tuple[str | None, ...]]:
    def money(value: object) -> str | None:
        return None if value is None else f"{value:.2f}"

    return [
        (row.date.isoformat(), money(row.amount), money(row.balance), row.description)
        for row in statement.rows
    ]


def found_rows(rows: list[dict]) -> list[tuple[str | None, ...]]:
    cells = (json.loads(row["cells"]) for row in rows if row["table_name"] == "transactions")
    return [(row["date"], row["amount"], row["balance"], row["description"]) for row in cells]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.statements", description=__doc__)
    parser.add_argument("group", choices=LAYOUTS)
    parser.add_argument("--scanned", action="store_true")
    parser.add_argument("--seeds", type=int, default=1, help="statements for each layout")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep files and OCR")
    parser.add_argument("--show", type=int, default=0, help="wrong rows to print of each")
    options, totals = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        stages = Stages(options.cache or Path(folder))
        for name, statement in statements(options.group, range(options.seeds)).items():
            rows = stages.rows(name, statement, is_scanned=options.scanned)
            true, found = true_rows(statement), found_rows(rows["line_items"])
            fields = {row["name"]: row["value"] for row in rows["fields"]}
            wrong = [
                f"{key}={fields.get(key)}"
                for key, value in statement.fields.items()
                if fields.get(key) != (str(value) if "period" in key else f"{value:.2f}")
            ]
            figures = Counter(row[:3] for row in true) & Counter(row[:3] for row in found)
            counts = Counter(
                rows=max(len(true), len(found)),  # A row too many counts as wrong.
                exact=(Counter(true) & Counter(found)).total(),
                figures=figures.total(),
            )
            totals += counts + Counter(fields=len(statement.fields), wrong_fields=len(wrong))
            if counts["exact"] < counts["rows"] or wrong:
                print(name, dict(counts), *(part["label"] for part in rows["parts"]), *wrong)
                for sign, one, other in (("-", true, found), ("+", found, true)):
                    for row in [row for row in one if row not in other][: options.show]:
                        print(f"  {sign}", *row)
    print(
        f"Of {totals['rows']} rows, {totals['exact'] / totals['rows']:.3f} are exact, and "
        f"{totals['figures'] / totals['rows']:.3f} in date, amount and balance. "
        f"{totals['wrong_fields']} of {totals['fields']} balances and periods are wrong."
    )


if __name__ == "__main__":
    main()
