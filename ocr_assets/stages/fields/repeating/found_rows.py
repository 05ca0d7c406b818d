"""A row as the readers of tables give it."""

from typing import NamedTuple

from ocr_assets.model.rows import BoxRow


class FoundRow(NamedTuple):
    values: dict[str, str | None]
    """By column, in their normal form."""
    page: int
    box: BoxRow
    adds_up: bool | None = None
    """Of priced rows. The checks of other tables are views."""
