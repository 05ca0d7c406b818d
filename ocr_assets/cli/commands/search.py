import json
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

import typer

from ocr_assets.cli.options import SinceOption, StoreOption, UntilOption, open_store, printable
from ocr_assets.errors import UsageError


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"


def search(
    words: Annotated[
        list[str], typer.Argument(help="Words that must all occur; a phrase in double quotes.")
    ],
    label: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="Only this class.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Only this language, such as de.")
    ] = None,
    since: SinceOption = None,
    until: UntilOption = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many to show.")] = 10,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="How to print them.")
    ] = Format.text,
    store: StoreOption = None,
) -> None:
    """Find documents by their words or their name, whatever the case and accents."""
    from ocr_assets.tools.search import searching
    from ocr_assets.tools.search.texts import CAPTIONS
    from ocr_assets.tools.search.words import patterns_of

    try:
        " ".join([*words, label or "", language or ""]).encode()
    except UnicodeEncodeError:
        raise UsageError("The search is not UTF-8 text. Check the terminal's encoding.") from None
    if not (patterns := patterns_of(" ".join(words))):
        raise UsageError("Name a word to search for.")
    filters = searching.Filters(label, language, since and since.date(), until and until.date())
    reader = open_store(store).reader
    found = searching.search(reader, patterns, filters)
    shown = found.head(limit)
    snippets = searching.snippets(reader, shown, patterns)
    for hit, pieces in zip(shown.to_dicts(), snippets, strict=True):
        if format is Format.jsonl:
            row = {name: hit[name] for name in ("doc_id", "upload_date", "path", "name", "page")}
            row |= {"score": round(hit["relevance"], 3), "snippet": "".join(t for t, _ in pieces)}
            print(json.dumps(row, ensure_ascii=False, default=str))
        else:
            name = typer.style(printable(" ".join(hit["name"].split())), bold=True)
            typer.echo(f"{name}  page {hit['page']}  {hit['upload_date']}  {hit['doc_id'][:12]}")
            caption = CAPTIONS.get(hit["source"], "")
            typer.echo(f"    {caption}" + "".join(_highlighted(*piece) for piece in pieces))
    if found.is_empty():
        hint = ""
        if label:
            hint += _hint("class", label, reader.view("parts", reader.documents())["label"])
        if language:
            hint += _hint(
                "language", language, reader.view("language_tags", reader.documents())["language"]
            )
        typer.echo(printable(f"No document matches.{hint}"), err=True)
    elif len(found) > limit:
        typer.echo(f"The best {limit} of {len(found):,} documents; --limit shows more.", err=True)


def _hint(kind: str, wanted: str, values: Iterable[str | None]) -> str:
    """A misspelt filter must not pass for a search without hits."""
    known = sorted({value.lower() for value in values if value})
    if not known or wanted.strip().lower() in known:
        return ""
    return f" None has the {kind} {wanted}; the store has {', '.join(known)}."


def _highlighted(text: str, is_match: bool) -> str:
    """The brackets remain where the colour is stripped, as in a pipe."""
    return typer.style(f"[{printable(text)}]", fg="red", bold=True) if is_match else printable(text)
