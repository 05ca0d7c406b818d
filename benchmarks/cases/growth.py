"""Whether time and memory grow no faster than the work."""

import shutil
import time
from datetime import date, timedelta
from itertools import product

import dagster as dg

from benchmarks.cases.bench import Bench, Rows
from benchmarks.timing import Timed, cli, timed
from ocr_assets.definitions import build_definitions
from ocr_assets.orchestration import sensor
from ocr_assets.orchestration.job import JOB
from ocr_assets.orchestration.partitions import ranges_over
from ocr_assets.store.intake import now

STATUSES = "select status, count(*) from files group by 1"


def texts(bench: Bench) -> Rows:
    many = bench.sized(20_000)
    bench.texts("few", range(many // 10))
    bench.texts("many", range(many))
    small, large = bench.run("few"), bench.run("many")
    yield (
        f"{many} text files; a tenth of them",
        f"{large}; {small}",
        f"{large.seconds / small.seconds:.1f}× the time",
    )
    yield _driver_memory(large, small)
    bench.texts("one", range(many, many + 1))
    full, empty = bench.run("one", store="many"), bench.run("one")
    yield (
        "One more file on that day; on an empty day",
        f"{full}; {empty}",
        f"{full.seconds / empty.seconds:.2f}× the time",
    )


def many_scans(bench: Bench) -> Rows:
    paths = list(bench.scans("usual", bench.sized(300)).iterdir())
    for turn, path in product(range(10), paths):  # A trailing byte makes it another document.
        copy = bench.inbox("tenfold") / f"{turn}-{path.name}"
        copy.write_bytes(path.read_bytes() + bytes([turn]))
    small, large = bench.run("usual"), bench.run("tenfold")
    yield (
        f"{10 * len(paths)} scans; a tenth of them",
        f"{large}; {small}",
        f"{large.seconds / small.seconds:.1f}× the time",
    )
    yield _driver_memory(large, small)


def _driver_memory(large: Timed, small: Timed) -> tuple[str, str, str]:
    return (
        "The driver's memory in those two runs",
        f"{large.driver_megabytes} MB; {small.driver_megabytes} MB",
        f"{large.driver_megabytes / small.driver_megabytes:.2f}× the memory",
    )


def _spread_over_days(bench: Bench, name: str, count: int) -> list[date]:
    bench.texts(name, range(3 * count))
    with bench.pipeline(name) as pipeline:
        days = [now().date() - timedelta(index // 3) for index in range(3 * count)]
        pipeline.arrivals = dict(zip(pipeline.new_files(), days, strict=True))
        pipeline.take_in()
    return days


def days(bench: Bench) -> Rows:
    count = bench.sized(1000)
    _spread_over_days(bench, "day", 1)
    _spread_over_days(bench, "year", count)
    day, year = bench.run("day"), bench.run("year")
    yield (
        f"A backfill of {count} small days; of one",
        f"{year}; {day}",
        f"{(year.seconds - day.seconds) / (count - 1):.2f} s a day",
    )
    statuses = cli("sql", STATUSES, "--store", bench.store("year"))
    yield f"`sql` for the statuses in those {count} days", timed(statuses), ""
    idle = bench.run("year")
    shutil.rmtree(bench.store("year") / "seals")
    uncached = bench.run("year")
    yield (
        "A run with nothing to do, without the store's cache; with it",
        f"{uncached}; {idle}",
        f"{uncached.seconds / idle.seconds:.1f}× the time",
    )
    (tags,) = ranges_over(_spread_over_days(bench, "ui", count), date.min)
    job = build_definitions(
        inbox=str(bench.inbox("ui")), store=str(bench.store("ui"))
    ).resolve_job_def(JOB)
    private = {"telemetry": {"enabled": False}}
    with dg.DagsterInstance.local_temp(str(bench.inbox("home")), private) as instance:
        started = time.perf_counter()
        job.execute_in_process(
            {"loggers": {"console": {"config": {"log_level": "ERROR"}}}}, instance, tags=tags
        )
        seconds = time.perf_counter() - started
    yield (
        "The same range as the UI runs it, with history",
        f"{seconds:.1f} s",
        f"{seconds / count:.2f} s a day",
    )


def tick(bench: Bench) -> Rows:
    count = bench.sized(100_000)
    bench.texts("known", range(count))
    with bench.pipeline("known") as pipeline:
        pipeline.take_in()
    defs = build_definitions(inbox=str(bench.inbox("known")), store=str(bench.store("known")))
    with dg.DagsterInstance.ephemeral() as instance:
        started = time.perf_counter()
        context = dg.build_sensor_context(instance, definitions=defs)
        cursor = defs.resolve_sensor_def(sensor.NAME).evaluate_tick(context).cursor
        seconds = time.perf_counter() - started
    yield (
        f"A sensor tick over {count} known files",
        f"{seconds:.1f} s, a cursor of {len(cursor or '')} bytes",
        "",
    )
    yield (
        "`sql` for their statuses",
        timed(cli("sql", STATUSES, "--store", bench.store("known"))),
        "",
    )


CASES = (texts, many_scans, days, tick)
