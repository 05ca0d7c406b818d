"""Write samples/ and its truth.jsonl. All parties are made up, and each run gives the same bytes.

python -m benchmarks.make_samples [FOLDER]
"""

import json
import sys
from pathlib import Path

from benchmarks.documents import business, messages, office, receipts

MAKERS = {
    "receipt_it.jpg": receipts.italian_receipt,
    "receipt_en.png": receipts.english_receipt,
    "hotel_invoice.pdf": business.hotel_invoice,
    "contract.pdf": business.contract,
    "form.png": office.form,
    "table.pdf": office.table,
    "letter_de.png": office.german_letter,
    "chat.png": messages.chat,
    "article.html": messages.article,
    "email.txt": messages.email,
}


def make_samples(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for name, make in MAKERS.items():
        content, truth = make()
        (folder / name).write_bytes(content)
        lines.append(json.dumps({"file": name, **truth}, ensure_ascii=False) + "\n")
    (folder / "truth.jsonl").write_bytes("".join(lines).encode())


if __name__ == "__main__":
    make_samples(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "samples")
