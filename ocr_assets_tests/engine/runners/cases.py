"""The documents and helpers that the tests of cluster runners share."""

from pathlib import Path

from ocr_assets.engine.executor import Item, Task
from ocr_assets_tests.support import Project, picture

PASSWORD = "a-password-that-must-not-leak"
LETTER = "Dear Maria Rossi, thank you for your letter about the harbour in Genoa."


def run_locally(folder, scans=2):
    """A project that the local runner has finished, with one file that cannot be read."""
    project = Project(folder, pdf_passwords=[PASSWORD])
    for number in range(scans):
        project.add(f"{number}.png", picture(f"Invoice {number} for Anna Weber", "Total 12.50"))
    project.add("letter.txt", LETTER)
    project.add("cut.pdf", b"%PDF-1.7\n")
    project.process()
    return project


def sizing(doc_id, seconds=120):
    return Task("raw_images", (Item(doc_id),), {}, seconds)


def letter_id(project):
    return project.sql("select doc_id from files where path like '%letter.txt'")[0][0]


def files_holding(secret, folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    assert files
    return [path for path in files if secret.encode() in path.read_bytes()]
