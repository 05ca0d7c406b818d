from datetime import UTC, date, datetime
from itertools import pairwise

import dagster as dg
import polars as pl
import pytest

from ocr_assets.definitions import build_definitions, defs
from ocr_assets.orchestration.build import JOB
from ocr_assets.orchestration.io_managers import Table
from ocr_assets.orchestration.partitions import ranges_over, upload_dates
from ocr_assets.orchestration.resources import PIPELINE
from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.support import ROOT

MAIN_LINE = [
    "raw_images",
    "ocr_text",
    "flattened_regions",
    "language_tags",
    "entities",
    "classified_docs",
]


def today():
    return str(datetime.now(UTC).date())


def definitions(project, **more):
    return build_definitions(
        inbox=str(project.inbox), store=str(project.store), settle_seconds=0, workers=1, **more
    )


def test_the_main_assets_form_a_line_and_today_is_a_partition():
    dg.Definitions.validate_loadable(defs)
    graph = defs.resolve_asset_graph()
    for upstream, name in pairwise(MAIN_LINE):
        assert dg.AssetKey(upstream) in graph.get(dg.AssetKey(name)).parent_keys
    assert graph.get(dg.AssetKey("raw_images")).partitions_def.get_last_partition_key() == today()


def test_today_begins_at_midnight_utc():
    days = upload_dates(date(2024, 1, 1))
    for moment, key in (((1, 23, 59, 59), "2024-03-01"), ((2, 0, 0, 1), "2024-03-02")):
        assert days.get_partition_keys(datetime(2024, 3, *moment, tzinfo=UTC))[-1] == key


def test_far_apart_days_get_ranges_of_their_own():
    days = [date(1999, 1, 1), date(2024, 1, 1), date(2024, 1, 30)]
    ranges = [tuple(tags.values()) for tags in ranges_over(days, date(2020, 1, 1))]
    assert ranges == [("2024-01-01", "2024-01-30"), ("2020-01-01", "2020-01-01")]


def test_the_checkout_and_the_wheel_configure_dagster_alike():
    assert (ROOT / "dagster.yaml").read_text() == (
        ROOT / "ocr_assets/orchestration/dagster.yaml"
    ).read_text()


def test_an_empty_day_is_valid_and_typed(project):
    project.add("today.txt", "not for that day")
    result = (
        definitions(project).resolve_job_def(JOB).execute_in_process(partition_key="2024-02-02")
    )

    materialised = {event.asset_key.path[0] for event in result.get_asset_materialization_events()}
    assert materialised >= set(STAGES)
    assert not any(project.tables().values())
    types = {name: kind for name, kind, *_ in project.sql("describe entities")}
    assert (types["upload_date"], types["page"], types["text"]) == ("DATE", "INTEGER", "VARCHAR")


def test_a_range_is_one_run_and_users_assets_load_its_tables(project):
    for day in (date(1999, 5, 5), date(2020, 1, 3), date(2020, 1, 9)):
        project.add(f"{day}.txt", f"The note of {day}")
        with project.pipeline() as pipeline:
            pipeline.arrivals = dict.fromkeys(pipeline.new_files(), day)
            pipeline.take_in()

    @dg.asset(partitions_def=upload_dates(date(2020, 1, 1)))
    def theirs(documents: pl.DataFrame, ocr_text: Table, receipts: pl.LazyFrame) -> tuple:
        return (
            documents["name"].to_list(),
            sum(map(len, ocr_text.batches())),
            receipts.collect_schema()["date"],
        )

    merged = dg.Definitions.merge(
        definitions(project), dg.Definitions([theirs], executor=dg.in_process_executor)
    )
    (tags,) = ranges_over([date(2020, 1, 1), date(2020, 1, 4)], date(2020, 1, 1))
    merged.resolve_job_def(JOB).execute_in_process(tags=tags)
    result = merged.resolve_implicit_global_asset_job_def().execute_in_process(
        asset_selection=[theirs.key], partition_key="2020-01-03"
    )

    assert project.sql("select status from files order by upload_date") == [
        ("modeled",),
        ("modeled",),
        ("pending",),
    ]
    assert result.output_for_node("theirs") == (["2020-01-03.txt"], 1, pl.Date)


def test_a_prefix_keeps_the_keys_apart_from_another_projects(project):
    project.add("note.txt", "The ferry leaves at seven.")

    @dg.asset(ins={"ours": dg.AssetIn(["ocr", "documents"])})
    def documents(ours: pl.DataFrame) -> list:
        return ours["name"].to_list()

    merged = dg.Definitions.merge(
        definitions(project, key_prefix="ocr"), dg.Definitions([documents])
    )
    run = merged.resolve_job_def(JOB).execute_in_process(partition_key=today())
    result = merged.resolve_implicit_global_asset_job_def().execute_in_process(
        asset_selection=[documents.key]
    )

    assert {each.asset_key.path[0] for each in run.get_asset_check_evaluations()} == {"ocr"}
    assert result.output_for_node("documents") == ["note.txt"]


def test_run_config_takes_settings_but_no_secrets(project):
    job = definitions(project).resolve_job_def(JOB)
    dg.validate_run_config(job, {"resources": {PIPELINE: {"config": {"class_threshold": 0.5}}}})
    with pytest.raises(dg.DagsterInvalidConfigError):
        dg.validate_run_config(job, {"resources": {PIPELINE: {"config": {"pdf_passwords": ["x"]}}}})
