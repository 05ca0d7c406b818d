"""An asset for each stage, for each fitted model and for each view."""

import hashlib
import warnings
from collections.abc import Callable, Mapping
from typing import Any

import dagster as dg

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.classes.tables import LINE_ITEMS
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.orchestration.checks import check_specs
from ocr_assets.orchestration.io_managers import DUCKDB_IO, PARQUET_IO, DuckDBIOManager
from ocr_assets.orchestration.steps import Events, run_stage, take_in, update_failed_files
from ocr_assets.stages.classify import stages as classify
from ocr_assets.stages.language import stages as language
from ocr_assets.stages.layout import stages as layout
from ocr_assets.stages.reading import stages as reading
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.class_views import class_views
from ocr_assets.store.store import FITTED
from ocr_assets.store.views import DERIVED

_GROUP = "ocr_assets"  # With several groups, the UI folds the job's graph into closed boxes.
_VIEW_INPUTS = {
    "files": ["raw_images"],
    "documents": ["classified_docs"],
    "table_checks": [LINE_ITEMS],
    "words": ["ocr_text"],
    "language_stats": ["language_tags"],
}

Context = dg.AssetExecutionContext
PipelineParam = dg.ResourceParam[Pipeline]
MetadataByTable = Mapping[str, Mapping[str, Any]]
KeyOf = Callable[[str], dg.AssetKey]
"""From a table's name to its asset's key."""


def stage_assets(
    partitions: dg.DailyPartitionsDefinition,
    key: KeyOf,
    columns: MetadataByTable,
) -> dict[str, dg.AssetsDefinition]:
    """By name. They are made in a function, as each project has its own keys and first day."""

    def asset_of(stage: Stage) -> Callable[[Callable[..., Events]], dg.AssetsDefinition]:
        fitted = [name for name, (reader, _) in FITTED.items() if reader == stage.name]
        return dg.asset(
            key=key(stage.name),
            description=f"Each row is {stage.description[0].lower()}{stage.description[1:]}",
            deps=[key(name) for name in (*stage.inputs, *fitted)],
            group_name=_GROUP,
            kinds={"python", "parquet"} if stage.reads_original else {"polars", "duckdb"},
            metadata=columns.get(stage.name),
            code_version=stage.code_version,
            partitions_def=partitions,
            backfill_policy=dg.BackfillPolicy.single_run(),
            io_manager_key=PARQUET_IO if stage.reads_original else DUCKDB_IO,
            check_specs=check_specs(key(stage.name)),
        )

    @asset_of(reading.raw_images)
    def raw_images(
        context: Context,
        ocr_assets_pipeline: PipelineParam,
        ocr_assets_duckdb_io: dg.ResourceParam[DuckDBIOManager],  # Publishes the views early.
    ) -> Events:
        take_in(context, ocr_assets_pipeline)
        yield from run_stage(context, ocr_assets_pipeline, reading.raw_images)

    @asset_of(reading.ocr_text)
    def ocr_text(context: Context, ocr_assets_pipeline: PipelineParam) -> Events:
        yield from run_stage(context, ocr_assets_pipeline, reading.ocr_text)
        yield from update_failed_files(context, ocr_assets_pipeline, raw_images.key)

    @asset_of(layout.flattened_regions)
    def flattened_regions(context: Context, ocr_assets_pipeline: PipelineParam) -> Events:
        yield from run_stage(context, ocr_assets_pipeline, layout.flattened_regions)

    @asset_of(language.language_tags)
    def language_tags(context: Context, ocr_assets_pipeline: PipelineParam) -> Events:
        yield from run_stage(context, ocr_assets_pipeline, language.language_tags)

    @asset_of(language.entities)
    def entities(context: Context, ocr_assets_pipeline: PipelineParam) -> Events:
        yield from run_stage(context, ocr_assets_pipeline, language.entities)

    @asset_of(classify.classified_docs)
    def classified_docs(context: Context, ocr_assets_pipeline: PipelineParam) -> Events:
        yield from run_stage(context, ocr_assets_pipeline, classify.classified_docs)

    def branch_asset(stage: Stage) -> dg.AssetsDefinition:
        @asset_of(stage)
        def branch(context: Context, ocr_assets_pipeline: PipelineParam) -> Events:
            yield from run_stage(context, ocr_assets_pipeline, stage)

        return branch

    main_line = (raw_images, ocr_text, flattened_regions, language_tags, entities, classified_docs)
    named = {asset.key.path[-1]: asset for asset in main_line}
    return {name: named.get(name) or branch_asset(stage) for name, stage in STAGES.items()}


def fitted_asset(name: str, key: KeyOf) -> dg.AssetsDefinition:
    @dg.asset(
        key=key(name),
        description=f"{FITTED[name][1]} Materialising it never trains.",
        group_name=_GROUP,
        kinds={"python"},
    )
    def fitted(ocr_assets_pipeline: PipelineParam) -> dg.MaterializeResult:  # type: ignore[type-arg]
        content = ocr_assets_pipeline.config.fitted.get(name, b"")
        return dg.MaterializeResult(
            data_version=dg.DataVersion(hashlib.sha256(content).hexdigest()),
            metadata={"is_fitted": bool(content), "bytes": len(content)},
        )

    return fitted


def view_specs(
    config: PipelineConfig,
    partitions: dg.DailyPartitionsDefinition,
    key: KeyOf,
    columns: MetadataByTable,
) -> list[dg.AssetSpec]:
    """Views are always current, so they are never materialised; other assets can load them."""
    views = {
        name: (description, _VIEW_INPUTS.get(name, [])) for name, description in DERIVED.items()
    }
    for name, document_class in config.classes.items():
        for table in class_views({name: document_class}):
            views[table] = (
                f"A document of the class {name}, with a typed column for each field.",
                ["fields"]
                + ["bill_codes"] * (name in BILL_CLASSES)
                + [LINE_ITEMS] * document_class.has_checks,
            )
        for table in document_class.tables.keys() - {LINE_ITEMS}:
            views[table] = (f"A row of a repeating table of the class {name}.", [LINE_ITEMS])
    with warnings.catch_warnings(action="ignore", category=dg.PreviewWarning):  # For `is_virtual`.
        return [
            dg.AssetSpec(
                key(name),
                deps=[key(table) for table in inputs],
                description=description,
                group_name=f"{_GROUP}_views",
                kinds={"duckdb", "view"},
                metadata=columns[name],
                partitions_def=partitions,
                is_virtual=bool(inputs),
            ).with_io_manager_key(DUCKDB_IO)
            for name, (description, inputs) in views.items()
        ]
