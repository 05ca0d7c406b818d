"""What the step of an asset does: run a stage for its days, and tell Dagster the outcome."""

from collections.abc import Collection, Iterator
from typing import Any

import dagster as dg

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.model.stage import Stage
from ocr_assets.orchestration.checks import check_results
from ocr_assets.orchestration.io_managers import (
    DUCKDB_IO,
    PARQUET_IO,
    ParquetIOManager,
    StageOutput,
)
from ocr_assets.orchestration.metadata import file_reports
from ocr_assets.orchestration.partitions import days_of
from ocr_assets.orchestration.scope import Scope
from ocr_assets.stages.registry import STAGES

Events = Iterator[Any]
_DATA_VERSION = "dagster/data_version"


def take_in(context: dg.AssetExecutionContext, pipeline: Pipeline) -> None:
    count = pipeline.take_in(_scope(context, pipeline).days)
    last_day = context.partition_key_range.end
    context.add_asset_metadata({"files_taken_in": count}, partition_key=last_day)


def run_stage(context: dg.AssetExecutionContext, pipeline: Pipeline, stage: Stage) -> Events:
    _require_our_io_manager(context, PARQUET_IO if stage.reads_original else DUCKDB_IO)
    scope, key = _scope(context, pipeline), context.asset_key
    selected = {asset.path[-1] for asset in context.job_def.asset_layer.executable_asset_keys}
    plan = [name for name in STAGES if name in selected]
    output = StageOutput(pipeline.advance(stage.name, scope.days, plan), scope)
    yield dg.Output(output)
    # By now the IO manager has written the rows, and Dagster has given every day one version.
    for day, event in _latest_events(context.instance, key, output.other_versions).items():
        version = output.other_versions[day]
        context.set_data_version(key, dg.DataVersion(version))
        yield event._replace(tags={**(event.tags or {}), _DATA_VERSION: version})
    if context.selected_asset_check_keys:
        yield from check_results(context.instance, key, scope)


def update_failed_files(
    context: dg.AssetExecutionContext, pipeline: Pipeline, raw_images: dg.AssetKey
) -> Events:
    """A cut-off image fails only when its pixels are read, after `raw_images` has reported."""
    scope = _scope(context, pipeline)
    reports = file_reports(scope)
    outdated = {
        day: event
        for day, event in _latest_events(context.instance, raw_images, reports).items()
        if event.metadata.get("files_failed") != reports[day]["files_failed"]
    }
    for day, event in outdated.items():
        kept = {name: value for name, value in event.metadata.items() if "not_read" not in name}
        yield event._replace(metadata=kept | reports[day])
    for result in check_results(context.instance, raw_images, scope) if outdated else ():
        yield dg.AssetCheckEvaluation(**result._asdict())


def _scope(context: dg.AssetExecutionContext, pipeline: Pipeline) -> Scope:
    return Scope(pipeline, days_of(context.partition_key_range, pipeline.settings.first_day))


def _require_our_io_manager(context: dg.AssetExecutionContext, key: str) -> None:
    manager = getattr(context.resources, key)
    if not isinstance(manager, ParquetIOManager):
        raise dg.Failure(
            f"{key} cannot be replaced by {type(manager).__name__}, as later assets read their "
            "inputs from the store. To copy a table elsewhere, load it in an asset of your own."
        )


def _latest_events(
    instance: dg.DagsterInstance, key: dg.AssetKey, days: Collection[str]
) -> dict[str, dg.AssetMaterialization]:
    """The last materialisation of each of these days that has one."""
    events: dict[str, dg.AssetMaterialization] = {}
    while missing := [day for day in days if day not in events]:
        wanted = dg.AssetRecordsFilter(key, asset_partitions=missing)
        records = instance.fetch_materializations(wanted, limit=len(missing)).records
        if not records:
            break
        for record in records:
            if event := record.asset_materialization:
                events.setdefault(str(event.partition), event)
    return dict(sorted(events.items()))
