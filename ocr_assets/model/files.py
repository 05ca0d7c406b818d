"""Which files are taken in, from an inbox or out of another file, and how a mail shows."""

import re

MAX_FILE = 2**30
TOO_LARGE = f"The file is over the limit of {MAX_FILE >> 30} GiB."
EMPTY = "The file is empty."

MAIL = "mail"
"""The `method` of a mail's pages."""
ATTACHMENTS = "Attachments"
"""The last header in a mail's text, if it has any. It gives their number."""

_PASSED_OVER = re.compile(
    r"^(\.|~\$)|(\.(part|partial|tmp|temp|crdownload|download|filepart|swp)|~|_\$folder\$)$"
    r"|^(thumbs\.db|desktop\.ini|__macosx|@eadir|\$recycle\.bin|ocr_assets\.duckdb)$",
    re.IGNORECASE,
)


def is_passed_over(name: str) -> bool:
    """Of a hidden or temporary file or folder."""
    return _PASSED_OVER.search(name) is not None
