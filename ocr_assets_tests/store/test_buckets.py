import itertools
import json
import threading
import time
from datetime import UTC, date, datetime
from urllib.parse import parse_qs, unquote, urlsplit

import dagster as dg
import polars as pl
import pytest

from ocr_assets.definitions import build_definitions
from ocr_assets.errors import StorageError
from ocr_assets.store import bucket_reader, ledger, location, locks
from ocr_assets.store.inbox import Inbox
from ocr_assets.store.location import Location
from ocr_assets.store.seen import seen_digest, with_gcs_generations
from ocr_assets_tests.stages.reading.holder_files import eml, zipped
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


def test_holders_are_opened_and_their_members_forgotten_in_a_bucket(server, tmp_path):
    project = bucket_project(server, tmp_path)
    archive = zipped({"letter.txt": LETTER, "other.txt": "Other words"})
    server.put(f"{project.inbox}/mail.eml", eml("Own words", {"a.zip": archive}))
    project.process(until="ocr_text")

    project.cli("forget", f"{project.inbox}/mail.eml/a.zip/letter.txt")
    project.process(until="ocr_text", redo=["raw_images", "ocr_text"])

    query = "select name, status, right(text, 9) from files left join ocr_text using (doc_id)"
    assert sorted(project.sql(query)) == [
        ("a.zip", "modeled", None),
        ("mail.eml", "pending", "Own words"),
        ("other.txt", "pending", "her words"),
    ]
    names = server.filesystem.find(f"{project.store}/originals")
    assert sorted(name.endswith(".remainder") for name in names) == [False, True, True]


def test_odd_names_are_taken_and_markers_passed_over(server, tmp_path):
    project = bucket_project(server, tmp_path)
    names = ["a b+c.txt", "ü/日本.txt", "[draft] *.txt", "100%25 &=.txt", "what?.txt", "no#1.txt"]
    names += ["a.txt?versionId=1", "b.txt?versionid=2"]
    for name in [*names, ".hidden/a.txt", "upload.part", "old_$folder$"]:
        server.put(f"{project.inbox}/{name}", name.encode())
    server.put(f"{project.inbox}-other/beside.txt", b"beside")
    server.put(f"{project.inbox}/folder/", b" " if server.scheme == "gs" else b"")
    if server.scheme == "az":
        server.put(f"{project.inbox}/ü", b"", metadata={"hdi_isfolder": "true"})

    project.process(until="ocr_text")

    rows = project.sql("select path, text from files left join ocr_text using (doc_id)")
    assert dict(rows) == {f"{project.inbox}/{name}": name for name in names}
    assert project.pipeline().new_files() == {}


def test_one_object_can_be_the_source(server, tmp_path):
    bucket = new_bucket(server)
    for name in ("letter.txt", "letter.txt.old"):
        server.put(f"{bucket}/in/{name}", name.encode())
    single, whole = (
        Inbox(Location(f"{bucket}/{name}", server.options())) for name in ("in/letter.txt", "in")
    )
    assert single.files() == whole.files()[:1]
    assert single.open(single.files()[0]).read() == b"letter.txt"


@pytest.mark.parametrize("server", ["s3", "az"], indirect=True)  # The GCS emulator never pages.
def test_a_listing_is_resumed_from_a_cursor(server, monkeypatch):
    monkeypatch.setattr(location, "PAGE_SIZE", 3)
    url = f"{new_bucket(server)}/in"
    paths = [f"{url}/{number % 2}/{number}.txt" for number in range(8)]
    server.filesystem.pipe(dict.fromkeys(paths, b"x"))

    pages = [next(Inbox(Location(url, server.options())).pages())]
    while pages[-1].cursor:
        pages.append(next(Inbox(Location(url, server.options())).pages(pages[-1].cursor)))

    assert len(pages) == 3
    assert [file.path for page in pages for file in page.files] == sorted(paths)
    assert len(Location(url, server.options()).listing("0")) == 4


def gcs_listing(*pages):
    """Answers as objects.list does, which the emulator cannot: in pages, and with set times."""

    def answer(method, path):
        query = parse_qs(urlsplit(path).query)
        if "prefix" not in query:
            return None
        number = int(query.get("pageToken", [0])[0])
        more = {"nextPageToken": str(number + 1)} if number + 1 < len(pages) else {}
        return 200, {}, json.dumps({"items": pages[number]} | more).encode()

    return answer


GCS_OBJECT = {
    "name": "in/a.txt",
    "size": "4",
    "etag": "CKih16GjycICEAE=",
    "generation": "1709287200123456",
    "timeCreated": "2024-03-01T10:00:00.123Z",
    "updated": "2024-03-01T10:00:00.123Z",
}
GCS_OBJECT_COOLED = GCS_OBJECT | {"etag": "CKih16GjycICEAI=", "updated": "2024-06-01T00:00:00.000Z"}


def test_gcs_objects_go_by_generation_and_creation_time_over_all_pages(gs):
    uploaded_again = GCS_OBJECT | {"generation": "1709287200999999"}
    listing = gcs_listing([GCS_OBJECT], [], [GCS_OBJECT_COOLED], [uploaded_again])
    with servers.proxy(gs.port, listing) as port:
        first, cooled, again = Inbox(Location("gs://papers/in", gs.options(port))).files()
    assert cooled == first
    assert cooled.modified_on == date(2024, 3, 1)
    assert again.seen != first.seen


def test_gcs_objects_in_a_ledger_of_format_1_are_not_new(gs):
    path = "gs://papers/in/a.txt"
    version = "4-CKih16GjycICEAE=-1709287200123456-2024-03-01 10:00:00.123000+00:00-20240301T100000"
    entries = [{"path": path, "version": version, "seen": seen_digest(path, version)}, {}]
    old = pl.DataFrame(
        [entry | {"sequence": number} for number, entry in enumerate(entries)], ledger.SCHEMA
    )
    with servers.proxy(gs.port, gcs_listing([GCS_OBJECT_COOLED])) as port:
        (file,) = Inbox(Location("gs://papers/in", gs.options(port))).files()

    rows = with_gcs_generations(old).select("seen", "version").rows()
    assert rows == [(file.seen, file.version), (None, None)]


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
    store = Location(new_bucket(server), server.options())
    inside, crowds = [], []

    def work():
        for _ in range(3):
            with locks.locked(store, "store"):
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
    store = Location(new_bucket(server), server.options())
    store.write("leases/store.claims/left-behind", b"")
    with locks.locked(store, "store") as check:
        check()
        assert store.read_if_present("leases/store.claims/left-behind") is None
    assert store.listing("leases") == {}


def test_a_live_lease_outlasts_its_term(s3, monkeypatch):
    monkeypatch.setattr(locks, "LEASE_SECONDS", 3)
    store, order = Location(new_bucket(s3), s3.options()), []

    def wait():
        with locks.locked(store, "store"):
            order.append("waiter")

    waiter = threading.Thread(target=wait)
    with locks.locked(store, "store") as check:
        waiter.start()
        time.sleep(5)
        check()
        order.append("holder")
    waiter.join()
    assert order == ["holder", "waiter"]


def test_leases_in_quick_succession_write_no_name_twice(s3):
    requests = []
    with servers.proxy(s3.port, lambda *request: requests.append(request)) as port:
        store = Location(new_bucket(s3), s3.options(port))
        for _ in range(5):
            with locks.locked(store, "store"):
                pass
    assert len({path for method, path in requests if method == "PUT"}) == 5


@pytest.mark.parametrize("slow", ["PUT", "GET"])
def test_a_slow_start_does_not_cost_the_lease(s3, monkeypatch, slow):
    monkeypatch.setattr(locks, "LEASE_SECONDS", 4)
    delays = {slow: 2.5}
    with (
        servers.proxy(s3.port, lambda method, path: time.sleep(delays.pop(method, 0))) as port,
        locks.locked(Location(new_bucket(s3), s3.options(port)), "store") as check,
    ):
        check()
    assert not delays


def test_credentials_need_reach_no_further_than_the_prefix(s3, tmp_path):
    bucket = new_bucket(s3)

    def deny_the_rest(method, path):
        """As AWS does, it also denies a missing key to those who cannot list the whole bucket."""
        url = urlsplit(path)
        key = unquote(url.path).lstrip("/").partition("/")[2]
        reached = key or parse_qs(url.query).get("prefix", [""])[0]
        is_missing = key and method in ("GET", "HEAD") and not s3.has(f"{bucket}/{key}")
        if is_missing or not reached.startswith(("in/", "store/")):
            return 403, {}, b"<Error><Code>AccessDenied</Code></Error>"
        return None

    with servers.proxy(s3.port, deny_the_rest) as port:
        options = dict.fromkeys(("inbox_options", "store_options"), s3.options(port))
        project = Project(tmp_path, f"{bucket}/in", f"{bucket}/store", **options)
        assert project.pipeline().new_files() == {}
        s3.put(f"{bucket}/in/letter.txt", LETTER.encode())
        project.process(until="ocr_text")
        assert project.sql("select text from ocr_text") == [(LETTER,)]


def test_an_azure_account_name_alone_is_not_anonymous():
    filesystem = Location("az://papers", {"account_name": "tests"}).filesystem  # No request yet.
    assert type(filesystem.credential).__name__ == "DefaultAzureCredential"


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
            pipeline.store.wait_for_background()
            requests.clear()
            pipeline.catch_up(["raw_images"])
        assert project.pipeline().stale_days(["raw_images"]) == set()

    released = [path.split("/")[-2] for method, path in requests if method == "DELETE"]
    assert sorted(released) == ["raw_images.claims", "store.claims"]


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
