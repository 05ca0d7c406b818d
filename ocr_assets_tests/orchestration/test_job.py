import inspect
import warnings
from datetime import UTC, date, datetime
from itertools import pairwise

import dagster as dg
import polars as pl
import pytest

from ocr_assets.definitions import defs
from ocr_assets.orchestration.io_managers import DUCKDB_IO, PARQUET_IO, PIPELINE, Table
from ocr_assets.orchestration.job import JOB
from ocr_assets.orchestration.partitions import ranges_over, upload_dates
from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.orchestration.daemon import add_on, definitions, today
from ocr_assets_tests.support import ROOT

MAIN_LINE = [
    "raw_images",
    "ocr_text",
    "flattened_regions",
    "language_tags",
    "entities",
    "classified_docs",
]


def test_the_main_assets_form_a_line_and_today_is_a_partition():
    dg.Definitions.validate_loadable(defs)
    graph = defs.resolve_asset_graph()
    for upstream, name in pairwise(MAIN_LINE):
        assert dg.AssetKey(upstream) in graph.get(dg.AssetKey(name)).parent_keys
    assert graph.get(dg.AssetKey("raw_images")).partitions_def.get_last_partition_key() == today()


@pytest.mark.parametrize("name", MAIN_LINE)
def test_a_main_asset_is_a_function_of_its_name_that_leads_to_its_stage(name):
    function = defs.resolve_assets_def(name).op.compute_fn.decorated_fn
    modules = inspect.getclosurevars(function).globals.values()
    assert function.__name__ == name
    assert STAGES[name] in [getattr(module, name, None) for module in modules]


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
        add_on(project, day, f"{day}.txt", f"The note of {day}")

    @dg.asset(partitions_def=upload_dates(date(2020, 1, 1)))
    def theirs(documents: pl.DataFrame, ocr_text: Table, receipts: pl.LazyFrame) -> tuple:
        return (
            documents["name"].to_list(),
            sum(map(len, ocr_text.batches())),
            receipts.select("date").collect().schema["date"],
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


def test_run_config_is_typed(project):
    job = definitions(project).resolve_job_def(JOB)
    given = {"workers": 2, "clean_steps": ["stem"], "spacy_models": {"de": "x"}, "classes": "mine"}
    dg.validate_run_config(job, {"resources": {PIPELINE: {"config": given}}})
    with pytest.raises(dg.DagsterInvalidConfigError):
        dg.validate_run_config(job, {"resources": {PIPELINE: {"config": {"page_timeout": "x"}}}})


def test_each_resource_shows_the_store_and_no_secret(project):
    secret = {"store_options": {"key": "hunter2"}, "pdf_passwords": ["hunter2"]}
    for resource in definitions(project, **secret).resources.values():
        shown = resource.get_resource_definition().config_schema.default_value
        assert shown["store"] == str(project.store)
        assert "hunter2" not in str(shown)


def test_the_io_managers_follow_a_run_to_another_store_and_do_not_leave_it(project, in_process):
    project.add("note.txt", "The ferry leaves at seven.")
    job = definitions(project).resolve_job_def(JOB)
    moved = {"config": {"store": str(project.folder / "other")}}

    job.execute_in_process({"resources": {PIPELINE: moved}}, partition_key=today())

    assert not project.store.exists()
    with pytest.raises(dg.DagsterResourceFunctionError) as raised:
        job.execute_in_process({"resources": {PARQUET_IO: moved}}, partition_key=today())
    assert f"set `store` on {PIPELINE}" in str(raised.value.user_exception)
    project.store = project.folder / "other"
    assert project.sql("select status from files") == [("modeled",)]


@pytest.mark.parametrize("key", [PARQUET_IO, DUCKDB_IO])
@pytest.mark.parametrize("other", [dg.InMemoryIOManager, dg.FilesystemIOManager])
def test_another_io_manager_fails_the_run_and_says_why(project, in_process, key, other):
    job = definitions(project).resolve_job_def(JOB)
    with pytest.raises(dg.Failure, match=f"{key} cannot be replaced"):
        job.execute_in_process(resources={key: other()}, partition_key=today())


def test_loading_and_running_give_no_warning(project, in_process):
    project.add("note.txt", "The ferry leaves at seven.")
    with warnings.catch_warnings(record=True, action="always") as caught:
        definitions(project).resolve_job_def(JOB).execute_in_process(partition_key=today())
    shown = [warning for warning in caught if "ocr_assets" in warning.filename]
    assert [str(warning.message) for warning in shown] == []
