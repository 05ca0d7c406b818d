"""Debian's fonts and word lists, unpacked into a work folder and not installed."""

import subprocess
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
