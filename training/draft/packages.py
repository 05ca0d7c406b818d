"""Fonts and word lists from Debian and npm, unpacked into a work folder and not installed."""

import subprocess
import tarfile
from functools import cache
from pathlib import Path

WORK = Path("build/draft")


@cache
def unpacked(package: str) -> Path:
    folder, archives = WORK / package, WORK / "debs"
    if not folder.exists():
        archives.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", package], cwd=archives, check=True)
        (archive,) = archives.glob(f"{package}_*.deb")
        subprocess.run(["dpkg", "--extract", archive, folder], check=True)
    return folder


@cache
def google_font(family: str) -> Path:
    """As the Fontsource project packs it."""
    folder = WORK / family
    if not folder.exists():
        command = ["npm", "pack", "--silent", f"@fontsource/{family}@5"]
        name = subprocess.check_output(command, cwd=WORK, text=True).strip()
        with tarfile.open(WORK / name) as archive:
            archive.extractall(folder, filter="data")
    return folder
