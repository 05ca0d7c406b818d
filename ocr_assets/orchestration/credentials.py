"""Reach a bucket with the S3Resource or GCSResource that a Dagster project already has."""

from typing import Any

import dagster as dg

from ocr_assets.errors import UsageError


def filesystem_options(resource: dg.ConfigurableResource[Any]) -> dict[str, Any]:
    """Called where the bucket is used, so that an EnvVar is read there and stored nowhere."""
    kinds = {kind.__name__ for kind in type(resource).__mro__}
    values = {
        name: value.get_value() if isinstance(value, dg.EnvVar) else value
        for name, value in resource
    }
    if "GCSResource" in kinds:
        return _given(project=values["project"])
    if "S3Resource" not in kinds:
        raise UsageError(f"{type(resource).__name__} is neither an S3Resource nor a GCSResource.")
    return _given(
        anon=values["use_unsigned_session"],
        endpoint_url=values["endpoint_url"],
        profile=values["profile_name"],
        use_ssl=values["use_ssl"],
        key=values["aws_access_key_id"],
        secret=values["aws_secret_access_key"],
        token=values["aws_session_token"],
        client_kwargs=_given(region_name=values["region_name"], verify=values["verify"]),
        config_kwargs={"retries": {"max_attempts": values["max_attempts"]}},
    )


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
