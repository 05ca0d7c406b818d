"""Real bucket servers on loopback, and a proxy that makes them slow or faulty."""

import base64
import http.client
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import fsspec
import pytest

from ocr_assets_tests.network import free_port, wait_for_port

S3_SECRET = "s3-secret-that-must-not-leak"
AZURE_KEY = base64.b64encode(b"azure-secret-that-must-not-leak").decode()


class Server:
    def __init__(self, scheme, port):
        self.scheme, self.port = scheme, port

    def options(self, port=None):
        endpoint = f"http://127.0.0.1:{port or self.port}"
        azure = f"AccountName=tests;AccountKey={AZURE_KEY};BlobEndpoint={endpoint}/tests"
        return {
            "s3": {"endpoint_url": endpoint, "key": "tests", "secret": S3_SECRET},
            "gs": {"endpoint_url": endpoint, "token": "anon", "project": "tests"},
            "az": {"connection_string": f"DefaultEndpointsProtocol=http;{azure}"},
        }[self.scheme]

    @property
    def filesystem(self):
        return fsspec.filesystem(self.scheme, use_listings_cache=False, **self.options())

    def bucket(self, name):
        self.filesystem.mkdir(name)
        return f"{self.scheme}://{name}"

    def put(self, url, content, **options):
        """Under exactly this key, which fsspec would tidy."""
        bucket, _, key = url.partition("://")[2].partition("/")
        if self.scheme == "s3":
            self.filesystem.call_s3("put_object", Bucket=bucket, Key=key, Body=content)
        elif self.scheme == "gs":
            upload = f"{self.options()['endpoint_url']}/upload/storage/v1/b/{bucket}/o"
            query = urlencode({"uploadType": "media", "name": key})
            urlopen(Request(f"{upload}?{query}", content, {"Content-Type": "text/plain"})).close()
        else:
            from azure.storage.blob import BlobClient

            with BlobClient.from_connection_string(*self.options().values(), bucket, key) as blob:
                blob.upload_blob(content, **options)

    def has(self, url):
        return self.filesystem.isfile(url)


@contextmanager
def _running(command, port, folder, **variables):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, env=os.environ | variables, **quiet) as process:
        try:
            wait_for_port(port, process)
            yield
        finally:
            process.kill()


@contextmanager
def seaweedfs(folder):
    identities = [
        {
            "name": "tests",
            "credentials": [{"accessKey": "tests", "secretKey": S3_SECRET}],
            "actions": ["Admin", "Read", "Write", "List"],
        },
        {"name": "anonymous", "actions": ["Read:public", "List:public"]},
    ]
    (folder / "s3.json").write_text(json.dumps({"identities": identities}))
    services = ("master", "volume", "filer", "s3")
    ports = {f"{name}.port{kind}": free_port() for name in services for kind in ("", ".grpc")}
    command = ["weed", "server", "-s3", "-s3.config=s3.json", "-dir=.", "-ip=127.0.0.1"]
    command += ["-master.telemetry=false", "-master.electionTimeout=1s", "-s3.port.iceberg=0"]
    command += ["-master.volumeSizeLimitMB=64", "-volume.max=200", "-volume.minFreeSpace=0"]
    with _running(
        command + [f"-{name}={port}" for name, port in ports.items()], ports["s3.port"], folder
    ):
        server = Server("s3", ports["s3.port"])
        # Until its volumes are up, a write stalls, is sent again, and lands twice seconds apart.
        url = server.bucket("warm-up")
        for name in ("first", "second"):
            server.filesystem.pipe_file(f"{url}/{name}", bytes(200_000))
        yield server


@contextmanager
def gcs_emulator(folder):
    port = free_port()
    command = [sys.executable, "-m", "gcp_storage_emulator", "start", "--in-memory"]
    with _running([*command, "--host=127.0.0.1", f"--port={port}"], port, folder):
        yield Server("gs", port)


@contextmanager
def azurite(folder):
    port = free_port()
    command = ["azurite-blob", "--disableTelemetry", "--skipApiVersionCheck", "--silent"]
    command += ["--inMemoryPersistence", "--blobHost=127.0.0.1", f"--blobPort={port}"]
    with _running(command, port, folder, AZURITE_ACCOUNTS=f"tests:{AZURE_KEY}"):
        yield Server("az", port)


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, content = self.server.meddle(self.command, self.path) or self.ask(body)
        self.send_response(status)
        for name, value in ({"Content-Length": len(content)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def ask(self, body):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.target)
        headers = {name: value for name, value in self.headers.items() if name != "Expect"}
        connection.request(self.command, self.path, body, headers)
        answer = connection.getresponse()
        kept = {name.title(): value for name, value in answer.getheaders()}
        kept.pop("Transfer-Encoding", None)
        content = answer.read()
        connection.close()
        return answer.status, kept, content

    do_GET = do_PUT = do_POST = do_HEAD = do_DELETE = forward  # noqa: N815

    def log_message(self, *arguments):
        pass


@contextmanager
def proxy(target, meddle):
    """`meddle(method, path)` may sleep, or return a (status, headers, body) to answer with."""

    class Proxy(ThreadingHTTPServer):
        request_queue_size = 128

    with Proxy(("127.0.0.1", 0), _Forwarder) as server:
        server.target, server.meddle = target, meddle
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def delay(seconds):
    return lambda method, path: time.sleep(seconds)
