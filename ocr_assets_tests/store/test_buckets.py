import itertools
import json
import threading
import time
from datetime import UTC, date, datetime

import dagster as dg
import polars as pl
import pytest

from ocr_assets.definitions import build_definitions
from ocr_assets.errors import StorageError
from ocr_assets.store import bucket_reader, locks
from ocr_assets.store.inbox import Inbox
from ocr_assets.store.location import Location
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import Project, picture

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow

LETTER = "Dear Maria Rossi, thank you for your letter about the harbour in Genoa."
NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    with servers.seaweedfs(tmp_path_factory.mktemp("s3")) as server:
        yield server


@pytest.fixture(scope="module")
def gs(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT", "false")
        with servers.gcs_emulator(tmp_path_factory.mktemp("gs")) as server:
            yield server


@pytest.fixture(scope="module")
def az(tmp_path_factory):
    with servers.azurite(tmp_path_factory.mktemp("az")) as server:
        yield server


@pytest.fixture(params=["s3", "gs", "az"])
def server(request):
    return request.getfixturevalue(request.param)


def new_bucket(server):
    return server.bucket(f"bucket-{next(NUMBERS)}")


def bucket_project(server, folder, port=None):
    bucket, options = new_bucket(server), server.options(port)
    return Project(
        folder, f"{bucket}/in", f"{bucket}/store", inbox_options=options, store_options=options
    )


def test_every_command_works_with_inbox_and_store_in_a_bucket(server, tmp_path):
    project = bucket_project(server, tmp_path)
    picture("Harbour invoice 4711").save(tmp_path / "scan.png")
    server.filesystem.put_file(str(tmp_path / "scan.png"), f"{project.inbox}/scans/scan.png")
    server.filesystem.pipe_file(f"{project.inbox}/letter.txt", LETTER.encode())

    printed = project.cli("run")

    assert "2 read, 0 duplicate" in printed
    assert "2 seen before" in project.cli("run")
    assert "scan.png,modeled" in project.cli(
        "sql", "select name, status from files", "--format", "csv"
    )
    assert "letter.txt" in project.cli("search", "genoa")
    project.cli("export", "--format", "png", "--out", "out")
    assert len(list((tmp_path / "out").rglob("*.png"))) == 2
    project.cli("forget", "letter.txt")
    assert project.sql("select name, text from documents") == [("scan.png", "Harbour invoice 4711")]
    stored = b"".join(map(server.filesystem.cat_file, server.filesystem.find(project.store)))
    for secret in (servers.S3_SECRET, servers.AZURE_KEY):
        assert secret not in printed
        assert secret.encode() not in stored


def test_odd_names_are_taken_and_markers_passed_over(server, tmp_path):
    project = bucket_project(server, tmp_path)
    names = ["a b+c.txt", "ü/日本.txt", "[draft] *.txt", "100%25 &=.txt", "what?.txt", "no#1.txt"]
    for name in [*names, ".hidden/a.txt", "upload.part", "old_$folder$"]:
        server.filesystem.pipe_file(f"{project.inbox}/{name}", name.encode())
    server.filesystem.pipe_file(f"{project.inbox}-other/beside.txt", b"beside")
    if server.scheme == "s3":
        bucket = project.inbox.split("/")[2]
        server.filesystem.call_s3("put_object", Bucket=bucket, Key="in/folder/", Body=b"")

    project.process(until="ocr_text")

    rows = project.sql("select path, text from files left join ocr_text using (doc_id)")
    assert dict(rows) == {f"{project.inbox}/{name}": name for name in names}


@pytest.mark.parametrize("server", ["s3", "az"], indirect=True)  # The GCS emulator never pages.
def test_listing_goes_past_a_thousand_keys(server):
    bucket = new_bucket(server)
    server.filesystem.pipe(
        {f"{bucket}/{number}.txt": b"x" for number in range(1100)}, batch_size=16
    )
    assert len(Inbox(Location(bucket, server.options())).files()) == 1100


def test_an_overwritten_object_is_a_new_document(server, tmp_path):
    project = bucket_project(server, tmp_path)
    for text in (b"first", b"other"):
        server.filesystem.pipe_file(f"{project.inbox}/scan.txt", text)
        project.process(until="raw_images")
    today = datetime.now(UTC).date()
    rows = project.sql("select superseded_by is not null, upload_date from files order by sequence")
    assert rows == [(True, today), (False, today)]


def test_a_deleted_object_replays_nothing_and_an_earlier_key_is_not_skipped(s3, tmp_path):
    project = bucket_project(s3, tmp_path)
    s3.filesystem.pipe({f"{project.inbox}/{name}": name.encode() for name in ("m.txt", "z.txt")})
    project.process(until="raw_images")

    s3.filesystem.rm_file(f"{project.inbox}/z.txt")
    s3.filesystem.pipe_file(f"{project.inbox}/a.txt", b"sorts first")

    assert [file.path for file in project.pipeline().new_files()] == [f"{project.inbox}/a.txt"]


def test_a_lease_admits_one_holder_at_a_time(server):
    location = Location(new_bucket(server), server.options())
    inside, crowds = [], []

    def work():
        for _ in range(3):
            with locks.locked(location, "store"):
                inside.append(1)
                time.sleep(0.05)
                crowds.append(len(inside))
                inside.pop()

    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert crowds == [1] * 9


def test_the_lease_of_a_dead_holder_expires(server, monkeypatch):
    monkeypatch.setattr(locks, "LEASE_SECONDS", 3)
    location = Location(new_bucket(server), server.options())
    location.write("leases/store", b"left-behind")
    with locks.locked(location, "store") as check:
        check()
        assert location.read("leases/store") != b"left-behind"
    assert location.read_if_present("leases/store") is None


def test_a_missing_bucket_gets_one_line(server, tmp_path):
    options, missing = server.options(), f"{server.scheme}://no-such-bucket"
    inbox = Project(tmp_path, f"{missing}/in", inbox_options=options).cli("run", status=2)
    store = Project(tmp_path, store=f"{missing}/store", store_options=options).cli("run", status=2)
    for printed in (inbox, store):
        assert printed.count("\n") == 1
        assert "no such bucket" in printed


def test_refused_credentials_get_one_line(s3, tmp_path):
    options = s3.options() | {"secret": "a-wrong-secret"}
    printed = Project(tmp_path, new_bucket(s3), inbox_options=options).cli("run", status=1)
    assert printed.count("\n") == 1
    assert "a-wrong-secret" not in printed


def test_a_public_bucket_needs_no_credentials(s3, tmp_path):
    s3.filesystem.pipe_file(f"{s3.bucket('public')}/letter.txt", LETTER.encode())
    options = {"endpoint_url": s3.options()["endpoint_url"], "anon": True}
    project = Project(tmp_path, "s3://public", inbox_options=options)
    project.process(until="ocr_text")
    assert project.sql("select text from ocr_text") == [(LETTER,)]


def test_the_usual_variables_are_enough(s3, tmp_path):
    bucket = new_bucket(s3)
    s3.filesystem.pipe_file(f"{bucket}/letter.txt", LETTER.encode())
    variables = {
        "AWS_ENDPOINT_URL": s3.options()["endpoint_url"],
        "AWS_ACCESS_KEY_ID": "tests",
        "AWS_SECRET_ACCESS_KEY": servers.S3_SECRET,
    }
    project = Project(tmp_path, bucket, f"{bucket}/store")
    assert "1 read" in project.cli("run", "--until", "raw_images", **variables)
    assert "0 read, 0 duplicate, 0 skipped, 0 failed, 1 seen" in project.cli(
        "run", "--until", "raw_images", **variables
    )


def test_throttled_requests_are_sent_again(server, tmp_path):
    requests = itertools.count(1)
    slow_down = b"<Error><Code>SlowDown</Code><Message>Reduce your request rate.</Message></Error>"
    answers = {"s3": (503, {}, slow_down), "gs": (429, {}, b"{}"), "az": (503, {}, b"")}

    def throttle(method, path):
        return answers[server.scheme] if next(requests) in (2, 30) else None

    with servers.proxy(server.port, throttle) as port:
        project = bucket_project(server, tmp_path, port)
        server.filesystem.pipe_file(f"{project.inbox}/letter.txt", LETTER.encode())
        project.process(until="ocr_text")
        assert project.sql("select text from ocr_text") == [(LETTER,)]


@pytest.mark.parametrize("fails_at", ["originals", "ledger/00000000", "ocr_text/upload_date=2"])
def test_a_bucket_that_fails_midway_loses_nothing(s3, tmp_path, monkeypatch, fails_at):
    monkeypatch.setattr(locks, "LEASE_SECONDS", 4)
    is_armed, is_down = threading.Event(), threading.Event()

    def fail(method, path):
        if is_armed.is_set() and method == "PUT" and fails_at in path.replace("%3D", "="):
            is_down.set()
        return (403, {}, b"<Error><Code>AccessDenied</Code></Error>") if is_down.is_set() else None

    undisturbed = Project(tmp_path / "undisturbed")
    with servers.proxy(s3.port, fail) as port:
        store = f"{new_bucket(s3)}/store"
        project = Project(tmp_path, undisturbed.inbox, store, store_options=s3.options(port))
        project.process(until="raw_images")
        for number in range(3):
            project.add(f"{number}.txt", f"{LETTER} Page {number}.")
        is_armed.set()
        with pytest.raises(StorageError):
            project.process()
        is_armed.clear()
        is_down.clear()
        project.process()
        undisturbed.process()
        assert project.tables() == undisturbed.tables()


@pytest.mark.usefixtures("in_process")
def test_the_small_batches_of_many_days_are_written_under_one_lease(s3, tmp_path):
    requests = []
    with servers.proxy(s3.port, lambda *request: requests.append(request)) as port:
        store = f"{new_bucket(s3)}/store"
        project = Project(tmp_path, store=store, store_options=s3.options(port))
        for number in range(5):
            project.add(f"{number}.txt", f"{LETTER} Page {number}.")
        with project.pipeline() as pipeline:
            days = (date(2024, 1, day) for day in range(1, 6))
            pipeline.arrivals = dict(zip(pipeline.new_files(), days, strict=True))
            pipeline.take_in()
            requests.clear()
            pipeline.catch_up(["raw_images"])
        assert project.pipeline().stale_days(["raw_images"]) == set()

    released = [path.rpartition("/")[2] for method, path in requests if method == "DELETE"]
    assert sorted(released) == ["raw_images", "store"]


def test_a_store_copied_to_a_bucket_opens_and_needs_no_work(s3, tmp_path, monkeypatch):
    local = Project(tmp_path)
    local.add("letter.txt", LETTER)
    local.process()
    copy = Project(tmp_path, store=f"{new_bucket(s3)}/copy", store_options=s3.options())
    s3.filesystem.put(str(local.store), copy.store, recursive=True)
    assert copy.tables() == local.tables()
    assert copy.process() == {}
    monkeypatch.setattr(bucket_reader, "READ_WHOLE_BELOW", 0)
    assert copy.tables("documents") == local.tables("documents")


def test_a_dagster_project_brings_its_own_resource_and_asset(s3, tmp_path, monkeypatch):
    from dagster_aws.s3 import S3Resource

    monkeypatch.setenv("THEIR_SECRET", servers.S3_SECRET)
    bucket = new_bucket(s3)
    s3.filesystem.pipe_file(f"{bucket}/in/letter.txt", LETTER.encode())
    theirs = S3Resource(
        endpoint_url=s3.options()["endpoint_url"],
        aws_access_key_id="tests",
        aws_secret_access_key=dg.EnvVar("THEIR_SECRET"),
    )
    ours = build_definitions(
        inbox=f"{bucket}/in",
        store=f"{bucket}/store",
        inbox_credentials=theirs,
        store_credentials=theirs,
    )

    @dg.asset
    def their_texts(documents: pl.DataFrame) -> list:
        return documents["text"].to_list()

    merged = dg.Definitions.merge(ours, dg.Definitions([their_texts], resources={"s3": theirs}))
    today = str(datetime.now(UTC).date())
    run = merged.resolve_job_def("ocr_assets_job").execute_in_process(partition_key=today)
    result = merged.resolve_implicit_global_asset_job_def().execute_in_process(
        asset_selection=[their_texts.key]
    )

    assert result.output_for_node("their_texts") == [LETTER]
    assert servers.S3_SECRET not in json.dumps(run.dagster_run.run_config) + str(run.all_events)


def test_a_gcs_resource_names_the_project():
    from dagster_gcp import GCSResource

    from ocr_assets.orchestration.credentials import filesystem_options

    assert filesystem_options(GCSResource(project="theirs")) == {"project": "theirs"}
