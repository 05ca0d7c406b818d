import re
from base64 import b64decode
from datetime import date
from io import BytesIO

import dagster as dg
import pytest
from PIL import Image

from ocr_assets.orchestration.build import JOB, build_definitions, job_definitions
from ocr_assets.orchestration.checks import CHECKS, check_results
from ocr_assets.orchestration.partitions import ranges_over, upload_dates
from ocr_assets.orchestration.previews import previews
from ocr_assets.orchestration.resources import PIPELINE
from ocr_assets.orchestration.scope import Scope
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.intake import now
from ocr_assets.store.ledger import EVERY_DAY
from ocr_assets.store.store import FITTED
from ocr_assets_tests.support import Project, picture

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::dagster.BetaWarning")]

MARKDOWN = "![secret](x.png) is what the letter says, and nobody should take it for a picture."


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("ui"))
    project.add("letter.txt", MARKDOWN)
    project.add("same letter.txt", MARKDOWN)
    project.add("scan.png", picture("A few words on a page"))
    project.add("broken.pdf", b"%PDF-1.7 and nothing more")
    return project


@pytest.fixture(scope="module")
def result(filled):
    """One run over yesterday, which is empty, and today."""
    today = now().date()
    (tags,) = ranges_over([today, date.fromordinal(today.toordinal() - 1)], date.min)
    with filled.pipeline() as pipeline:
        job = build_definitions().resolve_job_def(JOB)
        return job.execute_in_process(resources={PIPELINE: pipeline}, tags=tags)


def metadata_by_day(result, asset):
    events = sorted(result.asset_materializations_for_node(asset), key=lambda e: e.partition)
    return [event.metadata for event in events]


def records(table):
    return [record.data for record in table.records]


def test_every_asset_is_described(filled, result):
    for spec in build_definitions().resolve_all_asset_specs():
        assert spec.description
        assert spec.kinds
        assert spec.group_name != "default"
        if (name := spec.key.path[0]) not in FITTED:
            shown = {column.name for column in spec.metadata["dagster/column_schema"].columns}
            assert shown == {row[0] for row in filled.sql(f"describe {name}")}


@pytest.mark.parametrize("asset", STAGES)
def test_each_day_has_its_row_count_and_only_the_last_has_the_rest(filled, result, asset):
    yesterday, today = metadata_by_day(result, asset)
    (count,) = filled.sql(f"select count(*) from {asset}")[0]
    assert yesterday == {"dagster/partition_row_count": dg.MetadataValue.int(0)}
    assert today["dagster/partition_row_count"].value == today["rows_written"].value == count
    assert "seconds" in today
    assert ("preview" in today) == (count > 0)


def test_raw_images_names_the_files_that_failed(result):
    shown = metadata_by_day(result, "raw_images")[-1]
    (failed,) = records(shown["files_not_read"])
    assert (failed["file"], failed["state"]) == ("broken.pdf", "failed")
    assert failed["reason"]
    assert (shown["files_taken_in"].value, shown["files_duplicate"].value) == (4, 1)


def test_text_is_shown_in_tables_and_never_in_markdown(result):
    preview = records(metadata_by_day(result, "ocr_text")[-1]["preview"])
    assert any(row["text"].startswith("![secret](x.png)") for row in preview)
    for asset in STAGES:
        for value in metadata_by_day(result, asset)[-1].values():
            if isinstance(value, dg.MarkdownMetadataValue):
                assert re.fullmatch(r"!\[\]\(data:image/[a-z+]+;base64,[\w+/=]+\)", value.value)
                assert len(value.value) < 60_000


def test_the_chart_counts_languages(result):
    chart = metadata_by_day(result, "language_tags")[-1]["documents_by_language"].value
    assert b">en</text>" in b64decode(chart.partition(",")[2][:-1])


def test_checks_run_and_name_the_offenders(result):
    checks = {each.check_name: each for each in result.get_asset_check_evaluations()}
    assert len(checks) == len(CHECKS)
    assert checks["files_accounted_for"].passed
    assert checks["files_accounted_for"].metadata["examined"].value == 4
    assert checks["pages_in_equal_pages_out"].passed
    assert not checks["unknown_documents"].passed
    assert "scan.png" in [
        row["file"] for row in records(checks["unknown_documents"].metadata["files"])
    ]


def test_checks_notice_lost_files_and_pages(project):
    project.add("lost.txt", "Some words.")
    with project.pipeline() as pipeline:
        pipeline.take_in()
        lost_file = next(check_results("raw_images", Scope(pipeline, EVERY_DAY)))
        pipeline.catch_up(["raw_images"])
        lost_page = next(check_results("ocr_text", Scope(pipeline, EVERY_DAY)))
    for check in (lost_file, lost_page):
        assert not check.passed
        assert records(check.metadata["files"])[0]["file"] == "lost.txt"


def test_without_previews_no_text_and_no_name_reaches_dagster(filled, result):
    scope = Scope(filled.pipeline(previews=False), EVERY_DAY)
    shown = repr(
        [(previews(scope, each), *check_results(name, scope)) for name, each in STAGES.items()]
    )
    assert "files_not_read" in shown
    assert not re.search(r"secret|few words|scan\.png|letter|broken|data:image", shown)


def test_ocr_text_shows_a_page(result):
    shown = metadata_by_day(result, "ocr_text")[-1]["page_with_boxes"].value
    page = Image.open(BytesIO(b64decode(shown.partition(",")[2][:-1])))
    assert page.width > page.height  # The scan, rather than the text file.
    assert any(blue > red + 40 for _, (red, _, blue) in page.getcolors(page.width * page.height))


def test_a_command_without_a_dagster_home_skips_checks_and_previews(filled, result):
    with filled.pipeline() as pipeline:
        definitions = job_definitions(
            upload_dates(now().date()), pipeline, ["raw_images"], is_seen=False
        )
        unseen = definitions.resolve_job_def(JOB).execute_in_process(
            partition_key=str(now().date())
        )
    assert unseen.success
    assert not unseen.get_asset_check_evaluations()
    assert "preview" not in metadata_by_day(unseen, "raw_images")[-1]


def test_intake_alone_as_the_sensor_asks_for_it_brings_its_check(filled, result):
    with filled.pipeline() as pipeline:
        job = job_definitions(upload_dates(now().date()), pipeline).resolve_job_def(JOB)
        alone = job.execute_in_process(
            asset_selection=[dg.AssetKey("raw_images")],
            partition_key=str(now().date()),
        )
    assert [each.check_name for each in alone.get_asset_check_evaluations()] == [
        "files_accounted_for"
    ]
