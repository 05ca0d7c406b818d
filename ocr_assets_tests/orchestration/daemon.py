"""Drive the real sensor and job, as Dagster's daemon and UI do."""

from datetime import UTC, datetime

import dagster as dg
import polars as pl

from ocr_assets.definitions import build_definitions
from ocr_assets.orchestration import sensor
from ocr_assets.orchestration.io_managers import PIPELINE
from ocr_assets.orchestration.job import JOB

START, END = (f"dagster/asset_partition_range_{end}" for end in ("start", "end"))
RECEIPT = (
    "Harbour Cafe\nReceipt 14.03.2024 12:30\nCoffee 3.50\nCake 4.00\nTotal 7.50\nCash 10.00\n"
    "Change 2.50\nThank you for your visit"
)


def today():
    return str(datetime.now(UTC).date())


def definitions(project, **settings):
    places = {"inbox": str(project.inbox), "store": str(project.store)}
    return build_definitions(**places | {"settle_seconds": 0, "workers": 1} | settings)


def add_on(project, day, name, content):
    """Take a file in under an earlier upload date."""
    project.add(name, content)
    with project.pipeline() as pipeline:
        pipeline.arrivals = dict.fromkeys(pipeline.new_files(), day)
        pipeline.take_in()


def correct(project, file, **correction):
    ((doc_id,),) = project.sql("select doc_id from documents where name = ?", file)
    row = pl.DataFrame({"doc_id": doc_id, **correction})
    project.pipeline().store.change_corrections(lambda rows: pl.concat([rows, row], how="diagonal"))


def records(table):
    return [record.data for record in table.records]


class Daemon:
    def __init__(self, project, instance, **settings):
        self.defs = definitions(project, **settings)
        self.instance, self.cursor = instance, None

    def tick(self):
        context = dg.build_sensor_context(self.instance, self.cursor, definitions=self.defs)
        result = self.defs.resolve_sensor_def(sensor.NAME).evaluate_tick(context)
        self.cursor = result.cursor
        return result.run_requests[0] if result.run_requests else None

    def launch(self, request):
        """A run that starts and does nothing."""
        run = dg.DagsterRun(JOB, tags=request.tags, status=dg.DagsterRunStatus.STARTED)
        return self.instance.add_run(run)

    def execute(self, request):
        self.defs.resolve_job_def(JOB).execute_in_process(
            instance=self.instance, tags=request.tags, asset_selection=request.asset_selection
        )

    def settle(self):
        """Run what the sensor asks for until it rests, and return the ranges."""
        ranges = []
        while request := self.tick():
            assert len(ranges) < 10, ranges
            ranges.append((request.tags[START], request.tags[END]))
            self.execute(request)
        return ranges

    def materialise(self, first, last=None, assets=(), **config):
        """As from the launchpad."""
        return self.defs.resolve_job_def(JOB).execute_in_process(
            {"resources": {PIPELINE: {"config": config}}},
            self.instance,
            asset_selection=list(map(dg.AssetKey, assets)) or None,
            raise_on_error=False,
            **{"tags": {START: first, END: last}} if last else {"partition_key": first},
        )

    def status(self, asset, day):
        partitions = self.defs.resolve_assets_def(asset).partitions_def
        return self.instance.get_status_by_partition(dg.AssetKey(asset), [day], partitions)[day]

    def latest(self, asset, day):
        wanted = dg.AssetRecordsFilter(dg.AssetKey(asset), asset_partitions=[day])
        return self.instance.fetch_materializations(wanted, 1).records[0].asset_materialization

    def check(self, asset, name):
        key = dg.AssetCheckKey(dg.AssetKey(asset), name)
        return self.instance.get_latest_asset_check_evaluation_record(key).evaluation
