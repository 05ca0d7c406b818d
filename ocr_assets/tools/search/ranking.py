"""Rank the documents that hold every word."""

import polars as pl

from ocr_assets.tools.search.texts import CAPTIONS

# BM25's usual constants. It needs no document frequencies here, as every hit has every word.
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75
_USUAL_PAGE_BYTES = 1500
_NO_LETTER = r"[^\pL\pN]"
_WHOLE_WORD, _IN_NAME, _IN_A_ROW = 1.0, 1.0, 1.0  # What each adds to a count's 0 to 1.
_UNPRINTED = 0.01


def rank(documents: pl.DataFrame, pages: pl.DataFrame, patterns: list[str]) -> pl.DataFrame:
    """The documents whose text or `name` matches every pattern, best first.

    Each gains a `relevance`, and the `page` and `source` of its best text.
    """
    pages = _of(documents, pages)
    text, counts = pl.col("text"), []
    # A long word is probably rare, and leaves the others less to read.
    for number, pattern in enumerate(sorted(patterns, key=len, reverse=True)):
        counts.append(f"count_{number}")
        pages = _in_parallel(pages, text.str.count_matches(pattern).alias(counts[-1]))
        found = pages.filter(pl.col(counts[-1]) > 0)["doc_id"].implode()
        documents = documents.filter(
            pl.col("doc_id").is_in(found) | pl.col("name").str.contains(pattern)
        )
        pages = _of(documents, pages)
    best = (
        _in_parallel(pages, _page_score(patterns, counts).alias("relevance"))
        .select("doc_id", "page", "source", "relevance")
        .sort("relevance", "page", descending=[True, False], maintain_order=True)
        .unique("doc_id", keep="first")
    )
    in_name = pl.sum_horizontal(pl.col("name").str.contains(pattern) for pattern in patterns)
    return (
        documents.join(best, on="doc_id", how="left", maintain_order="left")
        .with_columns(
            pl.col("page").fill_null(1),
            pl.col("relevance").fill_null(0) + _IN_NAME * in_name,
        )
        .sort("relevance", descending=True, maintain_order=True)
    )


def texts_of(hits: pl.DataFrame, pages: pl.DataFrame) -> list[str]:
    """Each hit's best text. A document's corrections or other names count as one."""
    key = ["doc_id", "page", "source"]
    texts = _of(hits, pages).group_by(key).agg(pl.col("text").unique().sort().str.join(" · "))
    return (
        hits.join(texts, on=key, how="left", maintain_order="left")["text"].fill_null("").to_list()
    )


def _of(documents: pl.DataFrame, pages: pl.DataFrame) -> pl.DataFrame:
    """A join would copy the text. In one chunk, the ids need only one look-up table."""
    return pages.filter(pages["doc_id"].rechunk().is_in(documents["doc_id"].implode()))


def _page_score(patterns: list[str], counts: list[str]) -> pl.Expr:
    text = pl.col("text")
    length = 1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * text.str.len_bytes() / _USUAL_PAGE_BYTES
    # A short value or name would otherwise beat the page that shows the word.
    is_printed = ~pl.col("source").is_in(list(CAPTIONS))
    parts = [
        is_printed * pl.col(count) / (pl.col(count) + _SATURATION * length) for count in counts
    ]
    parts += [_UNPRINTED * (~is_printed & (pl.col(count) > 0)) for count in counts]
    parts += [
        _WHOLE_WORD * text.str.contains(f"(?:^|{_NO_LETTER}){pattern}(?:$|{_NO_LETTER})")
        for pattern in patterns
    ]
    if len(patterns) > 1:
        parts.append(_IN_A_ROW * text.str.contains(r"\s+".join(patterns)))
    return pl.sum_horizontal(parts)


def _in_parallel(pages: pl.DataFrame, column: pl.Expr) -> pl.DataFrame:
    """The default engine would match a whole column on one core."""
    return pages.lazy().with_columns(column).collect(engine="streaming")
