"""Reach a bucket with the S3Resource or GCSResource that a Dagster project already has."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias

import dagster as dg

from ocr_assets.errors import UsageError

if TYPE_CHECKING:
    from dagster_aws.s3 import S3Resource
    from dagster_gcp import GCSResource

Credentials: TypeAlias = "S3Resource | GCSResource"


def filesystem_options(resource: Credentials) -> dict[str, Any]:
    """Called where the bucket is used, so that an EnvVar is read there and stored nowhere."""
    with suppress(ImportError):  # Each library comes with an extra, and takes a second to import.
        from dagster_aws.s3 import S3Resource

        if isinstance(resource, S3Resource):
            client = _given(region_name=resource.region_name, verify=resource.verify)
            return _given(
                anon=resource.use_unsigned_session,
                endpoint_url=resource.endpoint_url,
                profile=resource.profile_name,
                use_ssl=resource.use_ssl,
                key=resource.aws_access_key_id,
                secret=resource.aws_secret_access_key,
                token=resource.aws_session_token,
                client_kwargs=client,
                config_kwargs={"retries": {"max_attempts": resource.max_attempts}},
            )
    with suppress(ImportError):
        from dagster_gcp import GCSResource

        if isinstance(resource, GCSResource):
            return _given(project=resource.project)
    raise UsageError(f"{type(resource).__name__} is neither an S3Resource nor a GCSResource.")


def _given(**values: Any) -> dict[str, Any]:
    return {
        name: value.get_value() if isinstance(value, dg.EnvVar) else value
        for name, value in values.items()
        if value is not None
    }
