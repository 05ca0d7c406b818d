"""The kinds of failure that reach users as a message rather than a traceback."""

import errno
from typing import Literal

SOME_FILES_FAILED = 3
"""The exit status of a command that did its work on all other files."""


class OcrAssetsError(Exception):
    """The run cannot go on. The message says why."""

    exit_status = 1


class UsageError(OcrAssetsError):
    """A flag, a setting or a file of the user's is wrong, or something must be installed."""

    exit_status = 2


class StorageError(OcrAssetsError):
    """The store or the inbox is out of reach, or full."""


class DocumentError(Exception):
    """One document cannot be processed. The message becomes its `reason`; the others go on."""

    state: Literal["failed", "skipped"] = "failed"


class NotADocumentError(DocumentError):
    """A file of a kind that is not read."""

    state = "skipped"


def is_the_machines_fault(error: Exception) -> bool:
    """A full disk or a share that dropped must stop the run, and not fail a document for good."""
    codes = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EMFILE, errno.ESTALE)
    return isinstance(error, OSError) and error.errno in codes


def cause_of(error: Exception) -> str:
    """A library's error in one line."""
    text = str(getattr(error, "strerror", None) or error).strip()
    return text.partition("\n")[0].rstrip(".") or type(error).__name__
