"""What of Tesseract this machine has, found without importing an engine."""

import shutil
import subprocess

from ocr_assets.errors import UsageError

HOW_TO_INSTALL = (
    "`apt install tesseract-ocr` on Debian or Ubuntu, `brew install tesseract` on macOS"
)


def tesseract_languages() -> list[str]:
    if not shutil.which("tesseract"):
        return []
    listing = subprocess.run(
        ["tesseract", "--list-langs"], capture_output=True, text=True, check=False
    )
    return sorted(listing.stdout.splitlines()[1:])


def require_engine(name: str) -> None:
    if name == "tesseract" and not set(tesseract_languages()) - {"osd"}:
        raise UsageError(f"The tesseract engine needs the Tesseract program: {HOW_TO_INSTALL}.")
