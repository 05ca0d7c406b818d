import re
from base64 import b64decode
from datetime import date, timedelta
from io import BytesIO

import dagster as dg
import pytest
from PIL import Image

from ocr_assets.orchestration.build import build_definitions
from ocr_assets.orchestration.checks import CHECKS
from ocr_assets.orchestration.job import JOB
from ocr_assets.orchestration.partitions import ranges_over
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.intake import now
from ocr_assets.store.store import FITTED
from ocr_assets_tests.orchestration.daemon import RECEIPT, definitions, records, today
from ocr_assets_tests.support import Project, picture

pytestmark = pytest.mark.slow

MARKDOWN = "![secret](x.png) is what the letter says, and nobody should take it for a picture."
IMAGE = r"!\[\]\(data:image/[a-z+]+;base64,[\w+/=]+\)"
LINK = r"- \[\w{12}\]\(http://localhost:8765/documents/\w{64}\)"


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
    """One run with previews over yesterday, which is empty, and today."""
    (tags,) = ranges_over([now().date(), now().date() - timedelta(days=1)], date.min)
    return definitions(filled, previews=True).resolve_job_def(JOB).execute_in_process(tags=tags)


def metadata_by_day(result, asset):
    latest = {event.partition: event for event in result.asset_materializations_for_node(asset)}
    return [latest[day].metadata for day in sorted(latest)]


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
    assert (failed["file"], failed["status"]) == ("broken.pdf", "failed")
    assert failed["reason"]
    assert (shown["files_taken_in"].value, shown["files_duplicate"].value) == (4, 1)


def test_text_is_shown_in_tables_and_never_in_markdown(result):
    preview = records(metadata_by_day(result, "ocr_text")[-1]["preview"])
    assert any(row["text"].startswith("![secret](x.png)") for row in preview)
    for asset in STAGES:
        for value in metadata_by_day(result, asset)[-1].values():
            if isinstance(value, dg.MarkdownMetadataValue):
                assert re.fullmatch(f"{IMAGE}|({LINK}\n?)+", value.value)
                assert len(value.value) < 60_000


def test_the_chart_counts_languages(result):
    chart = metadata_by_day(result, "language_tags")[-1]["documents_by_language"].value
    assert b">en</text>" in b64decode(chart.partition(",")[2][:-1])


def test_checks_run_and_name_the_offenders(result):
    checks = {check.check_name: check for check in result.get_asset_check_evaluations()}
    assert len(checks) == len(CHECKS)
    assert checks["files_accounted_for"].passed
    assert checks["files_accounted_for"].metadata["examined"].value == 4
    assert checks["pages_in_equal_pages_out"].passed
    assert not checks["unknown_documents"].passed
    assert "scan.png" in [
        row["file"] for row in records(checks["unknown_documents"].metadata["files"])
    ]


def test_ocr_text_shows_a_page(result):
    shown = metadata_by_day(result, "ocr_text")[-1]["page_with_boxes"].value
    page = Image.open(BytesIO(b64decode(shown.partition(",")[2][:-1])))
    assert page.width > page.height  # The scan, rather than the text file.
    assert any(blue > red + 40 for _, (red, _, blue) in page.getcolors(page.width * page.height))


def test_by_default_nothing_of_a_document_gets_into_dagsters_home(project):
    project.add("quokka.txt", RECEIPT.replace("Harbour", "Zanzibar") + "\nzanzibar@example.com")
    project.add("quokka again.txt", project.inbox / "quokka.txt")
    project.add("quokka.png", picture("Name: Zanzibar Smith", "City: Zanzibar"))
    project.add("quokka.pdf", b"%PDF-1.7 zanzibar")
    project.add("quokka.json", '{"zanzibar": 1}')
    home = project.folder / "home"

    project.cli("run", status=3, DAGSTER_HOME=str(home))

    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert not re.findall(rb'quokka|zanzibar|"7\.50|image/jpeg', kept.lower())
    ((doc_id,),) = project.sql("select doc_id from documents where name = 'quokka.png'")
    for useful in (f"/documents/{doc_id})", "documents_by_label", "It holds data or markup"):
        assert useful.encode() in kept


def test_intake_alone_as_the_sensor_asks_for_it_brings_its_check(filled, result):
    job = definitions(filled).resolve_job_def(JOB)
    alone = job.execute_in_process(
        asset_selection=[dg.AssetKey("raw_images")], partition_key=today()
    )
    checks = [check.check_name for check in alone.get_asset_check_evaluations()]
    assert checks == ["files_accounted_for"]
