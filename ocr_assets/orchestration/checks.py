"""The asset checks. They judge each day apart, and warn rather than stop.

Dagster shows a check's latest result only. So a result lists the days that fail, and the next
carries over those that its own run did not cover.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

import dagster as dg
import polars as pl

from ocr_assets.orchestration.previews import LOW_CONFIDENCE, listing
from ocr_assets.orchestration.scope import Scope

_FAILING_DAYS = "failing_days"


def files_accounted_for(scope: Scope) -> pl.DataFrame:
    has_pages = pl.col("doc_id").is_in(scope.rows("raw_images")["doc_id"].implode())
    is_lost = (pl.col("status") == "pending") & ~has_pages
    return scope.files.with_columns(offends=is_lost | (pl.col("status") == "failed"))


def pages_in_equal_pages_out(scope: Scope) -> pl.DataFrame:
    pages_in = scope.rows("raw_images", "page").join(scope.files, on="doc_id", how="semi")
    pages_out = scope.rows("ocr_text", "page", "problem").with_columns(is_read=True)
    pages = pages_in.join(pages_out, on=["doc_id", "day", "page"], how="left")
    offends = pl.col("is_read").is_null() | pl.col("problem").is_not_null()
    return pages.select("doc_id", "day", "page", reason="problem", offends=offends).sort("page")


def low_confidence_pages(scope: Scope) -> pl.DataFrame:
    pages = scope.rows("ocr_text", "page", "confidence").drop_nulls().sort("confidence")
    return pages.with_columns(offends=pl.col("confidence") < LOW_CONFIDENCE)


def unknown_documents(scope: Scope) -> pl.DataFrame:
    documents = scope.rows("classified_docs", "label", "score").sort("score")
    return documents.with_columns(offends=pl.col("label") == "unknown").drop("label")


def fields_needing_review(scope: Scope) -> pl.DataFrame:
    fields = scope.rows("fields", "name", "confidence", "needs_review").sort("confidence")
    return fields.rename({"needs_review": "offends"})


class Check(NamedTuple):
    asset: str
    examine: Callable[[Scope], pl.DataFrame]
    """Gives the check its name. Its rows have `doc_id`, `day` and `offends`, the worst first."""
    description: str
    allowed_share: float = 0.0
    never_allowed: pl.Expr = pl.lit(False)
    """Offenders of which one is too many."""

    def failing_days(self, examined: pl.DataFrame) -> set[str]:
        offends = pl.col("offends")
        fails = (offends.mean() > self.allowed_share) | (offends & self.never_allowed).any()
        return set(examined.group_by("day").agg(fails=fails).filter("fails")["day"])

    def recorded_failing_days(self, instance: dg.DagsterInstance, asset: dg.AssetKey) -> list[str]:
        key = dg.AssetCheckKey(asset, self.examine.__name__)
        summary = instance.event_log_storage.get_asset_check_summary_records([key])[key]
        record = summary.last_completed_check_execution_record
        days = record and record.evaluation and record.evaluation.metadata.get(_FAILING_DAYS)
        return cast(list[str], days.value) if days else []


CHECKS = (
    Check(
        "raw_images",
        files_accounted_for,
        "Every file has pages, is a duplicate or has a reason why not, and few files failed.",
        0.25,
        never_allowed=pl.col("status") == "pending",
    ),
    Check("ocr_text", pages_in_equal_pages_out, "Every page that was taken in has been read."),
    Check(
        "ocr_text",
        low_confidence_pages,
        f"Few pages were read with a confidence below {LOW_CONFIDENCE}.",
        0.1,
    ),
    Check("classified_docs", unknown_documents, "Few documents are of no known class.", 0.25),
    Check("fields", fields_needing_review, "Few fields wait for `ocr-assets review`.", 0.25),
)


def checks_on(asset: dg.AssetKey) -> list[Check]:
    return [check for check in CHECKS if check.asset == asset.path[-1]]


def check_specs(asset: dg.AssetKey) -> list[dg.AssetCheckSpec]:
    return [
        dg.AssetCheckSpec(
            check.examine.__name__,
            asset=asset,
            description=check.description
            + (f" It warns above {check.allowed_share:.0%} a day." if check.allowed_share else ""),
        )
        for check in checks_on(asset)
    ]


def check_results(
    instance: dg.DagsterInstance, asset: dg.AssetKey, scope: Scope
) -> Iterator[dg.AssetCheckResult]:
    first, last = map(str, scope.days)
    for check in checks_on(asset):
        examined = check.examine(scope)
        offenders = examined.filter("offends").drop("offends")
        recorded = check.recorded_failing_days(instance, asset)
        elsewhere = [day for day in recorded if not first <= day <= last]
        failing = sorted({*elsewhere, *check.failing_days(examined)})
        yield dg.AssetCheckResult(
            asset_key=asset,
            check_name=check.examine.__name__,
            passed=not failing,
            severity=dg.AssetCheckSeverity.WARN,
            description=f"Days that fail: {len(failing)}. The counts are of this run's days.",
            metadata={
                _FAILING_DAYS: dg.MetadataValue.json(failing),
                "examined": len(examined),
                "offending": len(offenders),
                "share": round(len(offenders) / max(len(examined), 1), 4),
                **listing("files", offenders, scope),
            },
        )
