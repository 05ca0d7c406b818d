"""Write the template, and the two files that its cluster fetches from the bucket."""

import re
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings

TEMPLATE = "workflow.yaml"
IMAGE = "2.3-debian12"
_HOME = "/opt/ocr-assets"
_INSTALLER, _JOB = "install.sh", "job.py"
_NAMES = {
    "project": (r"([a-z0-9.-]+:)?[a-z][a-z0-9-]{4,28}[a-z0-9]", "my-project"),
    "region": (r"[a-z]+(-[a-z]+)+[0-9]+", "europe-west1"),
    "bucket": (r"[a-z0-9][a-z0-9._-]+[a-z0-9](/[\w.=-]+)*", "my-bucket or my-bucket/prefix"),
    "machine_type": (r"[a-z][a-z0-9]*(-[a-z0-9]+)+", "n2-standard-8"),
}


@dataclass(frozen=True)
class Workflow:
    project: str
    region: str
    bucket: str
    """Without `gs://`, and perhaps with a prefix."""
    nodes: int
    machine_type: str
    every_table: bool

    def __post_init__(self) -> None:
        for name, (pattern, example) in _NAMES.items():
            if not re.fullmatch(pattern, value := getattr(self, name)):
                flag = name.replace("_", "-")
                raise UsageError(f"--{flag} must be a name like {example}, not {value!r}.")

    @property
    def code_url(self) -> str:
        return f"gs://{self.bucket}/dataproc"

    def template(self, settings: Settings) -> dict[str, Any]:
        return {
            "placement": {
                "managedCluster": {"clusterName": "ocr-assets", "config": self._cluster(settings)}
            },
            "jobs": self._jobs(),
        }

    def _cluster(self, settings: Settings) -> dict[str, Any]:
        properties = {
            "spark:spark.pyspark.python": f"{_HOME}/bin/python",
            "spark:spark.pyspark.driver.python": f"{_HOME}/bin/python",
            # Each core's models live in Python, outside the heap that Spark plans for.
            "spark:spark.executor.cores": "1",
            "spark:spark.executor.memory": "1g",
            "spark:spark.executor.memoryOverhead": "2g",
            # Jobs are only as wide as the executors that there are, so ask for all at the start.
            "spark:spark.dynamicAllocation.enabled": "false",
            "spark:spark.executor.instances": "10000",
            "spark-env:OCR_ASSETS_MODELS_DIR": f"{_HOME}/models",
        }
        if "clean_steps" in settings.model_fields_set:
            # An empty variable would mean the default steps.
            properties["spark-env:OCR_ASSETS_CLEAN_STEPS"] = ",".join(settings.clean_steps) or "[]"
        return {
            "gceClusterConfig": {
                "internalIpOnly": False,  # The installer fetches the dependencies and the models.
                "metadata": {
                    "ocr-assets-wheel": f"{self.code_url}/{wheel_name()}",
                    "ocr-assets-home": _HOME,
                },
            },
            "masterConfig": {"numInstances": 1, "machineTypeUri": self.machine_type},
            "workerConfig": {"numInstances": self.nodes, "machineTypeUri": self.machine_type},
            "softwareConfig": {"imageVersion": IMAGE, "properties": properties},
            "initializationActions": [
                {"executableFile": f"{self.code_url}/{_INSTALLER}", "executionTimeout": "1800s"}
            ],
        }

    def _jobs(self) -> list[dict[str, Any]]:
        steps = {
            "load": [f"gs://{self.bucket}/inbox", "--until", "ocr_text"],
            "clean": ["--until", "clean_text"],
        }
        if self.every_table:
            steps["model"] = []
        common = ["--store", f"gs://{self.bucket}/store", "--runner", "spark"]
        jobs: list[dict[str, Any]] = []
        for step, arguments in steps.items():
            job = {
                "mainPythonFileUri": f"{self.code_url}/{_JOB}",
                "args": ["run", *arguments, *common],
            }
            after = {"prerequisiteStepIds": [jobs[-1]["stepId"]]} if jobs else {}
            jobs.append({"stepId": step, **after, "pysparkJob": job})
        return jobs

    def commands(self, folder: Path) -> list[list[str]]:
        """What builds and uploads the code of a CHECKOUT, and starts the workflow."""
        uploads = [str(folder / name) for name in (_INSTALLER, _JOB, wheel_name())]
        start = ["gcloud", "dataproc", "workflow-templates", "instantiate-from-file"]
        where = [f"--project={self.project}", f"--region={self.region}"]
        return [
            ["pip", "wheel", "--no-deps", f"--wheel-dir={folder}", "CHECKOUT"],
            [
                "gcloud",
                "storage",
                "cp",
                *uploads,
                "CHECKOUT/.ci/constraints.txt",
                f"{self.code_url}/",
            ],
            [*start, f"--file={folder / TEMPLATE}", *where],
        ]

    def write(self, folder: Path, settings: Settings) -> None:
        heading = f"# For the project {self.project}, in {self.region}.\n"
        contents = {
            TEMPLATE: (heading + yaml.safe_dump(self.template(settings), sort_keys=False)).encode(),
            _INSTALLER: files(__package__).joinpath(_INSTALLER).read_bytes(),
            _JOB: files("ocr_assets").joinpath("cli/dataproc_job.py").read_bytes(),
        }
        try:
            for name, content in contents.items():
                if (folder / name).exists() and (folder / name).read_bytes() != content:
                    raise UsageError(
                        f"{folder / name} exists already, with other content. "
                        "Remove it, or name another --out."
                    )
            folder.mkdir(parents=True, exist_ok=True)
            for name, content in contents.items():
                (folder / name).write_bytes(content)
        except OSError as error:
            raise UsageError(f"Cannot write to {folder}: {error.strerror}.") from None


def wheel_name() -> str:
    return f"ocr_assets-{version('ocr-assets')}-py3-none-any.whl"
