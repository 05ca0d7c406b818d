"""The README and the manual, as blocks of code and as commands."""

import re
import shlex
from contextlib import suppress
from itertools import pairwise

from ocr_assets_tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page):
    """Each block's file name, where a comment above it gives one, its language and its code."""
    return _BLOCK.findall(page.read_text())


def steps(page):
    """Each block, with the output that a `text` block after it shows, if it is code that runs."""
    found = blocks(page)
    for (name, kind, code), (next_name, next_kind, shown) in pairwise([*found, ("", "", "")]):
        has_output = kind in ("sh", "sql", "python") and (next_name, next_kind) == ("", "text")
        yield name, kind, code, shown if has_output else None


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
