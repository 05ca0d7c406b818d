import pytest
import yaml

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings
from ocr_assets.tools.dataproc.template import Workflow
from ocr_assets_tests.engine.runners.cases import PASSWORD, files_holding

PLACE = ["--project", "my-project", "--region", "europe-west1", "--bucket", "gs://papers/2024/"]


def test_googles_own_types_accept_the_template(project):
    dataproc = pytest.importorskip("google.cloud.dataproc_v1")
    from google.protobuf.json_format import ParseDict

    project.settings |= {"pdf_passwords": [PASSWORD], "store_options": {"token": PASSWORD}}
    printed = project.cli("dataproc", *PLACE, "--every-table", OCR_ASSETS_CLEAN_STEPS="urls, stem")

    out = project.folder / "dataproc"
    written = yaml.safe_load((out / "workflow.yaml").read_text())
    template = ParseDict(written, dataproc.WorkflowTemplate.pb()())  # Refuses any unknown field.
    steps = [(job.step_id, list(job.prerequisite_step_ids)) for job in template.jobs]
    assert steps == [("load", []), ("clean", ["load"]), ("model", ["clean"])]
    config = template.placement.managed_cluster.config
    assert config.software_config.properties["spark-env:OCR_ASSETS_CLEAN_STEPS"] == "urls,stem"
    for url in (
        config.initialization_actions[0].executable_file,
        config.gce_cluster_config.metadata["ocr-assets-wheel"],
        template.jobs[0].pyspark_job.main_python_file_uri,
    ):
        assert f" {url.removeprefix('gs://papers/2024/')} " in printed
    assert " CHECKOUT/.ci/constraints.txt gs://papers/2024/dataproc/\n" in printed
    assert "--project=my-project --region=europe-west1" in printed
    assert files_holding(PASSWORD, out) == []


def test_no_clean_steps_reach_the_cluster_as_none(monkeypatch):
    workflow = Workflow("my-project", "us-east1", "papers", 2, "n2-standard-8", every_table=False)
    config = workflow.template(Settings(clean_steps=[]))["placement"]["managedCluster"]["config"]
    name = "OCR_ASSETS_CLEAN_STEPS"
    monkeypatch.setenv(name, config["softwareConfig"]["properties"][f"spark-env:{name}"])
    assert Settings().clean_steps == []


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--bucket", "s3://papers"), ("--region", "europe-west1-b"), ("--project", "My Project\n")],
)
def test_a_wrong_name_is_refused_before_anything_is_written(project, flag, value):
    printed = project.cli("dataproc", *PLACE, flag, value, status=2)
    assert printed.startswith(f"Error: {flag} must be a name like ")
    assert not (project.folder / "dataproc").exists()


def test_an_edited_template_is_kept(tmp_path):
    workflow = Workflow("my-project", "us-east1", "papers", 2, "n2-standard-8", every_table=False)
    workflow.write(tmp_path, Settings())
    workflow.write(tmp_path, Settings())
    (tmp_path / "workflow.yaml").write_text("mine")
    with pytest.raises(UsageError, match=r"workflow\.yaml exists already"):
        workflow.write(tmp_path, Settings())
    assert (tmp_path / "workflow.yaml").read_text() == "mine"
