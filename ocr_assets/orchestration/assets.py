"""An asset for each stage, for each fitted model and for each view."""

import hashlib
from collections.abc import Callable, Iterator
from typing import Any

import dagster as dg

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.orchestration.checks import check_results, check_specs
from ocr_assets.orchestration.io_managers import DUCKDB_IO, PARQUET_IO
from ocr_assets.orchestration.partitions import days_of
from ocr_assets.orchestration.resources import PIPELINE
from ocr_assets.orchestration.scope import Scope
from ocr_assets.orchestration.view_columns import class_columns, derived_view, stage_columns
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.class_views import class_views
from ocr_assets.store.store import FITTED
from ocr_assets.store.views import DERIVED

_GROUP = "ocr_assets"  # With several groups, the UI folds the job's graph into closed boxes.

KeyOf = Callable[[str], dg.AssetKey]
"""From a table's name to its asset's key."""


def stage_asset(
    stage: Stage, partitions: dg.DailyPartitionsDefinition, key: KeyOf, *, has_checks: bool
) -> dg.AssetsDefinition:
    fitted = [name for name, (reader, _) in FITTED.items() if reader == stage.name]

    @dg.asset(
        key=key(stage.name),
        description=f"Each row is {stage.description[0].lower()}{stage.description[1:]}",
        deps=[key(name) for name in (*stage.inputs, *fitted)],
        group_name=_GROUP,
        kinds={"python", "parquet"} if stage.reads_original else {"polars", "duckdb"},
        metadata={"dagster/column_schema": stage_columns(stage)},
        code_version=stage.code_version,
        partitions_def=partitions,
        backfill_policy=dg.BackfillPolicy.single_run(),
        io_manager_key=PARQUET_IO if stage.reads_original else DUCKDB_IO,
        required_resource_keys={PIPELINE, DUCKDB_IO},
        check_specs=check_specs(key(stage.name)) if has_checks else [],
    )
    def asset(context: dg.AssetExecutionContext) -> Iterator[Any]:
        pipeline: Pipeline = getattr(context.resources, PIPELINE)
        days = days_of(context.partition_key_range, pipeline.settings.first_day)
        if not stage.inputs:
            taken_in = {"files_taken_in": pipeline.take_in(days)}
            context.add_asset_metadata(taken_in, partition_key=str(days.last))
        # Made first, so that a file which arrives during the work is not reported as lost.
        scope = Scope(pipeline, days) if context.selected_asset_check_keys else None
        selected = context.job_def.asset_layer.executable_asset_keys
        plan = [name for name in STAGES if key(name) in selected]
        yield dg.Output(pipeline.advance(stage.name, days, plan))
        if scope:  # By now the IO manager has written the rows.
            yield from check_results(stage.name, scope)

    return asset


def fitted_asset(name: str, key: KeyOf) -> dg.AssetsDefinition:
    @dg.asset(
        key=key(name),
        description=f"{FITTED[name][1]} Materialising it never trains.",
        group_name=_GROUP,
        kinds={"python"},
        required_resource_keys={PIPELINE},
    )
    def asset(context: dg.AssetExecutionContext) -> dg.MaterializeResult:  # type: ignore[type-arg]
        content = getattr(context.resources, PIPELINE).config.fitted.get(name, b"")
        return dg.MaterializeResult(
            data_version=dg.DataVersion(hashlib.sha256(content).hexdigest()),
            metadata={"is_fitted": bool(content), "bytes": len(content)},
        )

    return asset


def view_specs(
    config: PipelineConfig, partitions: dg.DailyPartitionsDefinition, key: KeyOf
) -> list[dg.AssetSpec]:
    """Views are always current, so they are never materialised; other assets can load them."""
    views = {name: (description, *derived_view(name)) for name, description in DERIVED.items()}
    for name, document_class in config.classes.items():
        for table in class_views({name: document_class}):
            views[table] = (
                f"A document of the class {name}, with a typed column for each field.",
                ["fields"],
                class_columns(document_class),
            )
    return [
        dg.AssetSpec(
            key(name),
            deps=[key(each) for each in inputs],
            description=description,
            group_name=f"{_GROUP}_views",
            kinds={"duckdb", "view"},
            metadata={"dagster/column_schema": columns},
            partitions_def=partitions,
            is_virtual=bool(inputs),
        ).with_io_manager_key(DUCKDB_IO)
        for name, (description, inputs, columns) in views.items()
    ]
