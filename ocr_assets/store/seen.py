"""The digest by which the ledger knows a version of a file, also after its name is erased."""

import hashlib

import polars as pl

# Size, tag, generation and, twice, the time of the last change to the object or its metadata.
_FIRST_GCS_VERSION = r"^(\d+)-.*-(\d+)-\d{4}-\d\d-\d\d [\d:.]+\+00:00-\d{8}T\d{6}$"


def seen_digest(path: str, version: str, changed_at: float = 0.0) -> str:
    identity = f"{path}\0{version}\0{changed_at}"
    return hashlib.blake2b(identity.encode(), digest_size=12).hexdigest()


def with_gcs_generations(ledger: pl.DataFrame) -> pl.DataFrame:
    """Entries that store format 1 made for GCS objects, as they would be made today."""
    is_old = pl.col("path").str.starts_with("gs://")
    is_old &= pl.col("version").str.contains(_FIRST_GCS_VERSION)
    version = pl.col("version").str.replace(_FIRST_GCS_VERSION, "${1}-${2}")
    old = ledger.filter(is_old).select("sequence", "path", version)
    if old.is_empty():
        return ledger
    seen = pl.Series(map(seen_digest, old["path"], old["version"]), dtype=pl.String())
    return ledger.update(old.with_columns(seen=seen), on="sequence")
