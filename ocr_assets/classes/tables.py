"""The part of a class that describes its repeating tables."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from ocr_assets.classes.checks import Check, parse_check
from ocr_assets.classes.fields import ClassFields, FieldSpec, Keywords, Name
from ocr_assets.classes.short_forms import listed, typed_field

LINE_ITEMS = "line_items"
NUMERIC = ("amount", "number")
PRICED_COLUMNS = {
    "description": "text",
    "quantity": "number",
    "unit_price": "number",
    "amount": "amount",
}
_OWN_COLUMNS = ("doc_id", "upload_date", "file_part", "adds_up", "page", "x0", "y0", "x1", "y1")


class ColumnSpec(FieldSpec, BaseModel):
    """Its keywords are its headings. A table without a `required` column is not this table."""

    plus: Keywords = {}
    """Headings, section titles and marks that make a number positive."""
    minus: Keywords = {}
    fill_down: bool | None = None
    """Whether an empty cell repeats the one above. By default only a date at the left does."""


class TableSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    description: str = ""
    columns: Annotated[
        dict[Name, Annotated[ColumnSpec, BeforeValidator(typed_field)]], Field(min_length=1)
    ]
    checks: Annotated[list[str], BeforeValidator(listed)] = []
    avoid: Keywords = {}
    """The words of rows that are none of the table's, and the titles of other tables."""
    priced: bool = False
    """Whether the rows are a bill's items, which are found by their prices and need no headings."""


def index_column(table: str) -> str:
    """The column that counts a document's rows."""
    return "item" if table == LINE_ITEMS else "row_index"


def part_column(names: Iterable[str]) -> str:
    """`part` is a likely name for a field or a column, too."""
    return "file_part" if "part" in map(str.lower, names) else "part"


class ClassTables(ClassFields, BaseModel):
    tables: dict[Name, TableSpec] = {}

    @property
    def has_priced_rows(self) -> bool:
        return any(table.priced for table in self.tables.values())

    @property
    def has_checks(self) -> bool:
        return any(table.checks for table in self.tables.values())

    def checks_of(self, table: str) -> list[Check]:
        return [self._parsed(table, text) for text in self.tables[table].checks]

    def _parsed(self, table: str, text: str) -> Check:
        return parse_check(text, _numeric(self.tables[table].columns), _numeric(self.fields))

    @model_validator(mode="before")
    @classmethod
    def _with_line_items(cls, values: Any) -> Any:
        """`line_items: true` is short for the receipt's table, and `false` takes that away."""
        tables = values.get("tables") or {}
        if LINE_ITEMS not in values or not isinstance(tables, dict):
            return values
        try:
            is_wanted = TypeAdapter(bool).validate_python(values[LINE_ITEMS])
        except ValidationError:
            return values  # The key's own check says what is wrong.
        tables = {LINE_ITEMS: {"priced": True, "columns": PRICED_COLUMNS}} | tables
        kept = {name: table for name, table in tables.items() if is_wanted or name != LINE_ITEMS}
        return values | {"tables": kept}

    @model_validator(mode="after")
    def _tables_make_sense(self) -> Self:
        for name, table in self.tables.items():
            taken = {*_OWN_COLUMNS, "corrected", index_column(name)}
            for column, spec in table.columns.items():
                place = name, "columns", column
                if column.lower() in taken:
                    raise _mistake(place, "the table has this column already; choose another name")
                if (spec.plus or spec.minus) and spec.type not in NUMERIC:
                    raise _mistake(place, "only an amount or a number has `plus` and `minus`")
                taken.add(column.lower())
            types = {column: spec.type for column, spec in table.columns.items()}
            if table.priced and not PRICED_COLUMNS.items() <= types.items():
                needed = ", ".join(f"{column}: {kind}" for column, kind in PRICED_COLUMNS.items())
                raise _mistake((name, "priced"), f"priced rows have the columns {{{needed}}}")
            for number, text in enumerate(table.checks):
                try:
                    self._parsed(name, text)
                except ValueError as error:
                    raise _mistake((name, "checks", number), str(error)) from None
        return self


def _numeric(specs: Mapping[str, FieldSpec]) -> list[str]:
    return [name for name, spec in specs.items() if spec.type in NUMERIC]


def _mistake(place: tuple[str | int, ...], message: str) -> ValidationError:
    """With the path to the key, so that its line can be named."""
    problem: Any = {"type": "value_error", "loc": ("tables", *place), "input": None}
    return ValidationError.from_exception_data("class", [problem | {"ctx": {"error": message}}])
