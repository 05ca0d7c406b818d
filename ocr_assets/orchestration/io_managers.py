"""The IO managers: they write what stages compute, and hand tables to downstream assets."""

from collections.abc import Iterator
from dataclasses import dataclass

import dagster as dg
import polars as pl

from ocr_assets.engine.driver import StageRun
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration.metadata import describe
from ocr_assets.orchestration.partitions import days_of
from ocr_assets.orchestration.resources import PIPELINE
from ocr_assets.store.ledger import EVERY_DAY, Days
from ocr_assets.store.quoting import identifier

PARQUET_IO = "ocr_assets_parquet_io"
DUCKDB_IO = "ocr_assets_duckdb_io"


@dataclass(frozen=True)
class Table:
    """A table's rows for some upload dates. Nothing is read until they are asked for."""

    name: str
    days: Days
    pipeline: Pipeline

    @property
    def _query(self) -> str:
        return f"from main.{identifier(self.name)} where upload_date between ? and ?"

    def collect(self) -> pl.DataFrame:
        return self.pipeline.catalogue.frame(self._query, self.days)

    def batches(self, rows: int = 100_000) -> Iterator[pl.DataFrame]:
        return self.pipeline.catalogue.batches(self._query, self.days, rows)


class ParquetIOManager(dg.IOManager):
    """Parquet files by upload date, in a folder or a bucket."""

    def __init__(self, pipeline: Pipeline, *, is_seen: bool) -> None:
        self._pipeline = pipeline
        self._is_seen = is_seen

    def handle_output(self, context: dg.OutputContext, obj: StageRun) -> None:
        rows = obj.write_with(self._pipeline.store.write)
        if obj.progress.documents_waiting:
            context.log.warning(
                f"{obj.progress.documents_waiting} documents wait for an upstream asset."
            )
        if self._is_seen:
            days = days_of(context.asset_partition_key_range, self._pipeline.settings.first_day)
            context.add_output_metadata(describe(self._pipeline, obj, days, rows))

    def load_input(self, context: dg.InputContext) -> Table | pl.DataFrame | pl.LazyFrame:
        """A Table, or a Polars frame where the input is annotated as one."""
        days = EVERY_DAY
        if context.has_asset_partitions:
            days = days_of(context.asset_partition_key_range, self._pipeline.settings.first_day)
        table = Table(context.asset_key.path[-1], days, self._pipeline)
        wanted = context.dagster_type.typing_type
        if wanted is pl.LazyFrame:
            return table.collect().lazy()
        return table.collect() if wanted is pl.DataFrame else table


class DuckDBIOManager(ParquetIOManager):
    """Also keeps the views of `ocr_assets.duckdb`, from before a run's first write."""

    def __init__(self, pipeline: Pipeline, *, is_seen: bool) -> None:
        super().__init__(pipeline, is_seen=is_seen)
        pipeline.catalogue.publish()


def io_managers(*, is_seen: bool) -> dict[str, dg.IOManagerDefinition]:
    def defined(manager: type[ParquetIOManager]) -> dg.IOManagerDefinition:
        return dg.IOManagerDefinition(
            lambda context: manager(getattr(context.resources, PIPELINE), is_seen=is_seen),
            description=manager.__doc__,
            required_resource_keys={PIPELINE},
        )

    return {PARQUET_IO: defined(ParquetIOManager), DUCKDB_IO: defined(DuckDBIOManager)}
