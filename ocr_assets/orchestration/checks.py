"""The asset checks. Each covers the days of its run, warns rather than stops, and names files."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import dagster as dg
import polars as pl

from ocr_assets.orchestration.scope import Scope
from ocr_assets.store.ledger import batches_of

LOW_CONFIDENCE = 0.8


class Finding(NamedTuple):
    examined: int
    offenders: pl.DataFrame
    """The worst first, each with a `doc_id`."""


class Check(NamedTuple):
    asset: str
    find: Callable[[Scope], Finding]
    """Gives the check its name."""
    description: str
    allowed_share: float = 0.0


def fates(scope: Scope) -> pl.DataFrame:
    """Each file with its `state` after `raw_images`, null if it has none, and any `reason`."""
    outcomes = pl.DataFrame(
        [
            (batch.number, member.position, outcome.state, outcome.reason)
            for batch in batches_of(scope.documents)
            for stored in [scope.pipeline.store.tables.outcomes("raw_images", batch)]
            for member in batch.members
            if (outcome := stored.get(member.doc_id))
        ],
        {"batch": pl.Int32, "position": pl.Int32, "state": pl.String, "reason": pl.String},
        orient="row",
    )
    state = (
        pl.when(pl.col("problem").is_not_null())
        .then(pl.lit("failed"))
        .when(pl.col("batch").is_null())
        .then(pl.lit("duplicate"))
        .otherwise("state")
    )
    last_tries = scope.files.unique("seen", keep="last", maintain_order=True)
    return last_tries.join(
        outcomes, on=["batch", "position"], how="left", maintain_order="left"
    ).select("doc_id", "path", state=state, reason=pl.coalesce("problem", "reason"))


def files_accounted_for(scope: Scope) -> Finding:
    files = fates(scope)
    is_lost = pl.col("state").fill_null("pending") == "pending"
    return Finding(len(files), files.filter(is_lost).select("doc_id", "path"))


def pages_in_equal_pages_out(scope: Scope) -> Finding:
    pages_in = scope.rows("raw_images", lambda rows: rows.select("doc_id", "page"))
    pages_in = pages_in.join(scope.documents, on="doc_id", how="semi")
    pages_out = scope.rows("ocr_text", lambda rows: rows.select("doc_id", "page", reason="problem"))
    read = pages_out.filter(pl.col("reason").is_null())
    missing = pages_in.join(read, on=["doc_id", "page"], how="anti")
    explained = missing.join(pages_out, on=["doc_id", "page"], how="left")
    return Finding(len(pages_in), explained.sort("page", "doc_id"))


def low_confidence_pages(scope: Scope) -> Finding:
    pages = scope.rows(
        "ocr_text", lambda rows: rows.select("doc_id", "page", "confidence").drop_nulls()
    )
    return Finding(
        len(pages), pages.filter(pl.col("confidence") < LOW_CONFIDENCE).sort("confidence")
    )


def unknown_documents(scope: Scope) -> Finding:
    documents = scope.rows("classified_docs", lambda rows: rows.select("doc_id", "label", "score"))
    unknown = documents.filter(label="unknown").select("doc_id", "score")
    return Finding(len(documents), unknown.sort("score"))


def fields_needing_review(scope: Scope) -> Finding:
    fields = scope.rows(
        "fields", lambda rows: rows.select("doc_id", "name", "confidence", "needs_review")
    )
    corrected = scope.pipeline.store.corrections().filter(kind="field")
    doubtful = fields.filter("needs_review").join(corrected, on=["doc_id", "name"], how="anti")
    return Finding(len(fields), doubtful.drop("needs_review").sort("confidence"))


CHECKS = (
    Check(
        "raw_images",
        files_accounted_for,
        "Every file seen has pages, is a duplicate, or has a reason why not.",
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


def check_specs(asset: dg.AssetKey) -> list[dg.AssetCheckSpec]:
    return [
        dg.AssetCheckSpec(
            check.find.__name__,
            asset=asset,
            description=check.description
            + (f" It warns above {check.allowed_share:.0%}." if check.allowed_share else ""),
        )
        for check in CHECKS
        if check.asset == asset.path[-1]
    ]


def check_results(asset: str, scope: Scope) -> Iterator[dg.AssetCheckResult]:
    for check in CHECKS:
        if check.asset == asset:
            examined, offenders = check.find(scope)
            share = len(offenders) / max(examined, 1)
            named = {"files": scope.named(offenders)} if len(offenders) else {}
            yield dg.AssetCheckResult(
                check_name=check.find.__name__,
                passed=share <= check.allowed_share,
                severity=dg.AssetCheckSeverity.WARN,
                metadata={"examined": examined, "offending": len(offenders)}
                | {"share": round(share, 4), **named},
            )
