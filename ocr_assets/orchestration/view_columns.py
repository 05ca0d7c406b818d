"""The columns of the tables, for the Dagster UI."""

import tempfile

import dagster as dg

from ocr_assets.model.columns import KEY
from ocr_assets.model.config import PipelineConfig
from ocr_assets.stages.registry import SCHEMAS, STAGES
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.location import Location
from ocr_assets.store.quoting import identifier
from ocr_assets.store.repair import restore_empty_files
from ocr_assets.store.store import Store


def column_metadata(config: PipelineConfig) -> dict[str, dict[str, dg.TableSchema]]:
    """By table. Definitions load without their store, so DuckDB is asked about an empty one."""
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Location(folder))
        restore_empty_files(store, SCHEMAS)
        catalogue = Catalogue(store, list(STAGES.values()), config)
        catalogue.check_names()
        with catalogue.connect() as connection:
            return {
                table: _described(table, connection.sql(f"describe {identifier(table)}").fetchall())
                for (table,) in connection.sql("show tables").fetchall()
            }


def _described(table: str, columns: list[tuple[str, ...]]) -> dict[str, dg.TableSchema]:
    declared = (*KEY, *(STAGES[table].columns if table in STAGES else ()))
    descriptions = {column.name: column.description for column in declared}
    shown = [dg.TableColumn(name, kind, descriptions.get(name)) for name, kind, *_ in columns]
    return {"dagster/column_schema": dg.TableSchema(shown)}
