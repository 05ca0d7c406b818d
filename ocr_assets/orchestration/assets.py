"""An asset for each stage, for each fitted model and for each view."""

import hashlib
from collections.abc import Iterator
from typing import Any

import dagster as dg

from ocr_assets.catalogue.class_views import class_views
from ocr_assets.catalogue.views import DERIVED
from ocr_assets.orchestration.checks import check_results, check_specs
from ocr_assets.orchestration.io_managers import DUCKDB_IO, PARQUET_IO
from ocr_assets.orchestration.partitions import days_of
from ocr_assets.orchestration.resources import PIPELINE
from ocr_assets.orchestration.scope import Scope, is_seen
from ocr_assets.orchestration.view_columns import class_columns, derived_view, stage_columns
from ocr_assets.pipeline.pipeline import Pipeline
from ocr_assets.stage import Recipe, Stage
from ocr_assets.storage.store import FITTED

_GROUP = "ocr_assets"  # With several groups, the UI folds the job's graph into closed boxes.


def stage_asset(stage: Stage, partitions: dg.DailyPartitionsDefinition) -> dg.AssetsDefinition:
    @dg.asset(
        name=stage.name,
        description=f"Each row is {stage.description[0].lower()}{stage.description[1:]}",
        deps=[
            *stage.inputs,
            *(name for name, (reader, _) in FITTED.items() if reader == stage.name),
        ],
        group_name=_GROUP,
        kinds={"python", "parquet"} if stage.reads_original else {"polars", "duckdb"},
        metadata={"dagster/column_schema": stage_columns(stage)},
        code_version=str(stage.version),
        partitions_def=partitions,
        backfill_policy=dg.BackfillPolicy.single_run(),
        io_manager_key=PARQUET_IO if stage.reads_original else DUCKDB_IO,
        required_resource_keys={PIPELINE, DUCKDB_IO},
        check_specs=check_specs(stage.name),
    )
    def asset(context: dg.AssetExecutionContext) -> Iterator[Any]:
        pipeline: Pipeline = getattr(context.resources, PIPELINE)
        days = days_of(context.partition_key_range, pipeline.settings.first_day)
        if not stage.inputs:
            taken_in = {"files_taken_in": pipeline.take_in(days)}
            context.add_asset_metadata(taken_in, partition_key=str(days.last))
        # Made first, so that a file which arrives during the work is not reported as lost.
        is_checked = context.selected_asset_check_keys and is_seen(context, pipeline)
        scope = Scope(pipeline, days) if is_checked else None
        yield dg.Output(pipeline.advance(stage.name, days))
        if scope:  # By now the IO manager has written the rows.
            yield from check_results(stage.name, scope)
        else:  # Dagster demands each check's output, but not its result.
            for name in context.op_execution_context.selected_output_names - {"result"}:
                yield dg.Output(None, name)

    return asset


def fitted_asset(name: str) -> dg.AssetsDefinition:
    @dg.asset(
        name=name,
        description=f"{FITTED[name][1]} Materialising it never trains.",
        group_name=_GROUP,
        kinds={"python"},
        required_resource_keys={PIPELINE},
    )
    def asset(context: dg.AssetExecutionContext) -> dg.MaterializeResult:  # type: ignore[type-arg]
        content = getattr(context.resources, PIPELINE).recipe.fitted.get(name, b"")
        return dg.MaterializeResult(
            data_version=dg.DataVersion(hashlib.sha256(content).hexdigest()),
            metadata={"is_fitted": bool(content), "bytes": len(content)},
        )

    return asset


def view_specs(recipe: Recipe, partitions: dg.DailyPartitionsDefinition) -> list[dg.AssetSpec]:
    """Views are always current, so they are never materialised; other assets can load them."""
    views = {name: (description, *derived_view(name)) for name, description in DERIVED.items()}
    for name, document_class in recipe.classes.items():
        for table in class_views({name: document_class}):
            views[table] = (
                f"A document of the class {name}, with a typed column for each field.",
                ["fields"],
                class_columns(document_class),
            )
    return [
        dg.AssetSpec(
            name,
            deps=inputs,
            description=description,
            group_name=f"{_GROUP}_views",
            kinds={"duckdb", "view"},
            metadata={"dagster/column_schema": columns},
            partitions_def=partitions,
            is_virtual=bool(inputs),
        ).with_io_manager_key(DUCKDB_IO)
        for name, (description, inputs, columns) in views.items()
    ]
