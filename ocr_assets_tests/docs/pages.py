"""The README and the manual, as blocks of code and as commands."""

import re
import shlex
from contextlib import suppress

from ocr_assets_tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page):
    """Each block's file name, where a comment above it gives one, its language and its code."""
    return _BLOCK.findall(page.read_text())


def commands(code):
    """One for each line, unless a quote runs on."""
    command = ""
    for line in code.splitlines(keepends=True):
        command += line
        with suppress(ValueError):
            if shlex.split(command, comments=True):
                yield command.strip()
            command = ""
    assert not command, f"A quote is not closed: {command}"
