"""The sensor's way, buckets, and the commands that read a store."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.request import Request, urlopen

from benchmarks.cases.bench import SAMPLES, Bench, Rows
from benchmarks.timing import cli, images_in, timed
from ocr_assets.cli.commands.export import Format
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.location import Location
from ocr_assets.store.store import Store
from ocr_assets_tests.network import free_port, wait_for_port
from ocr_assets_tests.store import servers


@contextmanager
def _serving(bench: Bench, *arguments: object, out: Any = subprocess.DEVNULL) -> Iterator[int]:
    port = free_port()
    command = [sys.executable, *map(str, cli(*arguments, "--port", port))]
    quiet = {"stdout": out, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=bench.folder, start_new_session=True, **quiet) as server:
        try:
            wait_for_port(port, server)
            yield port
        finally:
            os.killpg(server.pid, signal.SIGINT)


def dropped_file(bench: Bench) -> Rows:
    inbox, waits = bench.inbox("watched"), []
    with _serving(bench, "dev", "--inbox", inbox, "--store", bench.store("watched")):
        store = Store(Location(str(bench.store("watched"))))

        def completions() -> set[tuple[str, bytes]]:
            return {(stage, store.read_cache(f"{stage}.json")) for stage in STAGES}

        for scan in images_in(bench.sources, 3):
            time.sleep(10)
            before = completions()
            started = time.perf_counter()
            shutil.copy(scan, inbox)
            while completions() & before and time.perf_counter() < started + 120:
                time.sleep(0.05)
            waits.append(f"{time.perf_counter() - started:.1f} s")
    yield "From a dropped scan to its last rows, three times", ", ".join(waits), ""


def bucket(bench: Bench) -> Rows:
    """Needs SeaweedFS's `weed`."""
    inbox = bench.scans("scans", bench.sized(300))
    local = bench.run("scans")
    with (
        servers.seaweedfs(bench.inbox("server")) as s3,
        servers.proxy(s3.port, servers.delay(0.05)) as port,
    ):
        url, options = s3.bucket("bench"), json.dumps(s3.options(port))
        s3.filesystem.put(str(inbox), f"{url}/in", recursive=True)
        for name, store in (("Inbox", bench.store("beside")), ("Inbox and store", f"{url}/store")):
            variables = {"OCR_ASSETS_INBOX_OPTIONS": options} | (
                {"OCR_ASSETS_STORE_OPTIONS": options} if "store" in name else {}
            )
            remote = timed(cli("run", f"{url}/in", "--store", store), **variables)
            yield (
                f"{name} in S3, 50 ms a request; in folders",
                f"{remote}; {local}",
                f"{local.seconds / remote.seconds:.0%} of the throughput",
            )


def commands(bench: Bench) -> Rows:
    count = len(list(bench.scans("scans", bench.sized(60)).iterdir()))
    run, store = bench.run("scans"), ("--store", bench.store("scans"))
    labels = bench.folder / "labels.csv"
    paths = sorted(bench.inbox("scans").iterdir(), key=lambda path: int(path.stem))
    labels.write_text(
        "path,label\n" + "".join(f"{path},group{2 * n // count}\n" for n, path in enumerate(paths))
    )
    cases = {
        "--help": ["--help"],
        "sql": ["sql", "select label, count(*) from documents group by 1", *store],
        "search": ["search", "total", *store],
        **{
            f"export {name}": ["export", "--format", name, "--out", bench.folder / name, *store]
            for name in Format
        },
        "train": ["train", labels, *store],
        "evaluate samples": ["evaluate", SAMPLES],
    }
    for name, arguments in cases.items():
        result = timed(cli(*arguments))
        yield f"`{name}`, {count} scans", result, f"{result.seconds / run.seconds:.0%} of their run"


def big_store(bench: Bench) -> Rows:
    count, store = bench.sized(100_000), bench.store("big")
    bench.scans("scans", bench.sized(40))
    bench.run("scans")
    timed(["-m", "benchmarks.big_store", bench.store("scans"), store, "--documents", count])
    start_up = timed(cli("search", "total", "--store", bench.store("scans"))).seconds
    for words in ("total", "thank you", "zebra"):
        result = timed(cli("search", words, "--store", store))
        yield (
            f"`search {words}`, {count} documents",
            result,
            f"{result.seconds - start_up:.2f} s more than on 40",
        )
    for query in (
        "select sender, sum(total) from receipts group by 1",
        "select status, count(*) from files group by 1",
    ):
        yield f'`sql "{query}"`', timed(cli("sql", query, "--store", store)), ""
    doc_id = bench.pipeline("big").store.ledger.batches()[-1].members[0].doc_id
    printed = bench.folder / "review.txt"
    with printed.open("w") as file, _serving(bench, "review", "--store", store, out=file) as port:
        started = time.perf_counter()
        while not (token := re.search(r"token=(\S+)", printed.read_text())):
            time.sleep(0.01)
        yield "`review`: the start", f"{time.perf_counter() - started:.2f} s", ""
        headers = {"Authorization": f"Bearer {token[1]}"}
        for name, path in {
            "list": "",
            "a search's first hits": "?q=total",
            "a whole search": "list.csv?q=zebra",
            "document": f"documents/{doc_id}",
        }.items():
            started = time.perf_counter()
            urlopen(Request(f"http://127.0.0.1:{port}/{path}", headers=headers)).read()
            yield f"`review`: {name}", f"{time.perf_counter() - started:.2f} s", ""


CASES = (dropped_file, bucket, commands, big_store)
