"""What an address's query says."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ocr_assets.errors import UsageError

Model = TypeVar("Model", bound=BaseModel)


class View(BaseModel):
    """Which list the user is working through, and where in it they are."""

    model_config = ConfigDict(frozen=True)

    show: Literal["all", "queue", "corrected", "failed", "skipped", "partial", "duplicate"] = "all"
    q: str = ""
    label: str | None = None
    language: str | None = None
    since: date | None = None
    until: date | None = None
    at: int = Field(0, ge=0, lt=2**31)
    order: str = ""
    """Names the list as it was when this pass through it began."""

    def link(self, path: str = "/", **changes: object) -> str:
        values = self.model_dump(exclude_defaults=True) | changes
        query = urlencode({name: value for name, value in values.items() if value})
        return f"{path}?{query}" if query else path


class Place(BaseModel):
    """In a file. Without a part, it is the first on the page; without a page, the part's first."""

    page: int | None = Field(None, ge=1, lt=2**31)
    part: int | None = Field(None, ge=0, lt=2**31)


def parsed(model: type[Model], items: Iterable[tuple[str, str]]) -> Model:
    try:
        return model.model_validate({name: value for name, value in items if value})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"Wrong {first['loc'][0]}: {first['msg']}.") from None
