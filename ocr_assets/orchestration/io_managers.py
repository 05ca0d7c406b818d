"""The IO managers: they write what stages compute, and hand tables to downstream assets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

import dagster as dg
import polars as pl
from pydantic import Field

from ocr_assets.engine.driver import StageRun
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration.metadata import metadata_by_day
from ocr_assets.orchestration.partitions import days_of
from ocr_assets.orchestration.scope import Scope
from ocr_assets.settings import Settings
from ocr_assets.store.ledger import EVERY_DAY, Days
from ocr_assets.store.quoting import identifier

PIPELINE = "ocr_assets_pipeline"
PARQUET_IO = "ocr_assets_parquet_io"
DUCKDB_IO = "ocr_assets_duckdb_io"


@dataclass
class StageOutput:
    """An asset's value. Its rows are computed as they are written, so that memory is bounded."""

    run: StageRun
    scope: Scope
    other_versions: dict[str, str] = field(default_factory=dict)
    """Dagster takes one data version for all days of a run. These days have another."""


@dataclass(frozen=True)
class Table:
    """A table's rows for some upload dates. Nothing is read until they are asked for."""

    name: str
    days: Days
    pipeline: Pipeline

    @property
    def _query(self) -> str:
        return f"from main.{identifier(self.name)} where upload_date between ? and ?"

    def schema(self) -> pl.Schema:
        return self.pipeline.catalogue.frame(f"{self._query} limit 0", self.days).schema

    def collect(self) -> pl.DataFrame:
        return self.pipeline.catalogue.frame(self._query, self.days)

    def batches(self, rows: int = 100_000) -> Iterator[pl.DataFrame]:
        return self.pipeline.catalogue.batches(self._query, self.days, rows)


class ParquetIOManager(dg.ConfigurableIOManager):
    """Parquet files by upload date, in a folder or a bucket."""

    store: str = Field(description=f"The folder or bucket. It moves with that of {PIPELINE}.")
    pipeline: dg.ResourceDependency[Pipeline]
    settings: dg.ResourceDependency[Settings]
    """The project's, without a run's config."""

    def setup_for_execution(self, context: dg.InitResourceContext) -> None:
        if self.store not in (self.pipeline.settings.store, self.settings.store):
            raise dg.Failure(f"Tables lie beside their originals: set `store` on {PIPELINE} too.")

    def handle_output(self, context: dg.OutputContext, obj: StageOutput) -> None:
        rows_written = obj.run.write_with(self.pipeline.store.write)
        if waiting := obj.run.progress.documents_waiting:
            context.log.warning(f"{waiting} documents wait for an upstream asset.")
        step, days = dg.AssetExecutionContext.get(), context.asset_partition_keys
        for day, metadata in metadata_by_day(obj.scope, obj.run, days, rows_written).items():
            step.add_asset_metadata(metadata, partition_key=day)
        versions = obj.scope.data_versions(obj.run.stage.name, days)
        ((usual, _),) = Counter(versions.values()).most_common(1)
        step.set_data_version(context.asset_key, dg.DataVersion(usual))
        obj.other_versions = {day: version for day, version in versions.items() if version != usual}

    def load_input(self, context: dg.InputContext) -> Table | pl.DataFrame | pl.LazyFrame:
        """A Table, or a Polars frame where the input is annotated as one."""
        days = EVERY_DAY
        if context.has_asset_partitions:
            days = days_of(context.asset_partition_key_range, self.pipeline.settings.first_day)
        table = Table(context.asset_key.path[-1], days, self.pipeline)
        wanted = context.dagster_type.typing_type
        if wanted is pl.LazyFrame:
            return pl.defer(table.collect, schema=table.schema())
        return table.collect() if wanted is pl.DataFrame else table


class DuckDBIOManager(ParquetIOManager):
    """Parquet files by upload date, and views of them in `ocr_assets.duckdb`."""

    def setup_for_execution(self, context: dg.InitResourceContext) -> None:
        super().setup_for_execution(context)
        cast(Pipeline, self.pipeline).catalogue.publish()
