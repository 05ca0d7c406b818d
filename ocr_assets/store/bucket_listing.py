"""One page of a bucket's keys. fsspec lists only everything at once, so each cloud is asked."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

Objects = dict[str, dict[str, Any]]
"""By key, in the terms of the filesystem's own `info`."""
Page = tuple[Objects, str | None]
"""With the token of the next page, if there is one."""


def _s3(filesystem: Any, bucket: str, prefix: str, token: str | None, size: int) -> Page:
    resume = {"ContinuationToken": token} if token else {}
    page = filesystem.call_s3(
        "list_objects_v2", Bucket=bucket, Prefix=prefix, MaxKeys=size, **resume, **filesystem.req_kw
    )
    objects = {item["Key"]: item | {"size": item["Size"]} for item in page.get("Contents", [])}
    return objects, page.get("NextContinuationToken")


def _gcs(filesystem: Any, bucket: str, prefix: str, token: str | None, size: int) -> Page:
    page = filesystem.call(
        "GET", "b/{}/o", bucket, prefix=prefix, pageToken=token, maxResults=size, json_out=True
    )
    objects = {
        item["name"]: item
        | {"size": int(item["size"]), "ctime": datetime.fromisoformat(item["timeCreated"])}
        for item in page.get("items", [])
    }
    return objects, page.get("nextPageToken")


def _azure(filesystem: Any, container: str, prefix: str, token: str | None, size: int) -> Page:
    from azure.core.exceptions import ResourceNotFoundError
    from fsspec.asyn import sync

    async def request() -> Page:
        client = filesystem.service_client.get_container_client(container)
        pages = client.list_blobs(prefix, ["metadata"], results_per_page=size).by_page(token)
        objects = {
            blob.name: {"size": blob.size, "etag": blob.etag, "last_modified": blob.last_modified}
            async for blob in await anext(pages)
            if not _marks_a_folder(blob.metadata or {})
        }
        return objects, pages.continuation_token

    try:
        page: Page = sync(filesystem.loop, request)
    except ResourceNotFoundError:
        raise FileNotFoundError(container) from None
    return page


def _marks_a_folder(metadata: dict[str, str]) -> bool:
    return any(
        name.lower() in ("hdi_isfolder", "is_directory") and value == "true"
        for name, value in metadata.items()
    )


LIST_PAGE: dict[str, Callable[[Any, str, str, str | None, int], Page]] = {
    "s3": _s3,
    "gs": _gcs,
    "az": _azure,
}
