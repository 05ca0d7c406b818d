import shlex
from pathlib import Path
from typing import Annotated

import typer


def dataproc(
    project: Annotated[str, typer.Option(help="The id of your Google Cloud project.")],
    region: Annotated[str, typer.Option(help="Where the cluster runs, such as europe-west1.")],
    bucket: Annotated[
        str, typer.Option(metavar="NAME[/PREFIX]", help="Holds inbox/, store/ and dataproc/.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")] = Path(
        "dataproc"
    ),
    nodes: Annotated[int, typer.Option(min=2, metavar="N", help="Worker machines.")] = 2,
    machine_type: Annotated[str, typer.Option(help="Of every machine.")] = "n2-standard-8",
    every_table: Annotated[
        bool, typer.Option("--every-table", help="Add a job for the stages after clean_text.")
    ] = False,
) -> None:
    """Write a Dataproc workflow template that loads and cleans the documents in a bucket."""
    from ocr_assets.settings import load_settings
    from ocr_assets.tools.dataproc.template import TEMPLATE, Workflow

    bucket = bucket.removeprefix("gs://").rstrip("/")
    workflow = Workflow(project, region, bucket, nodes, machine_type, every_table)
    workflow.write(out, load_settings())
    print(f"Wrote {out / TEMPLATE}. With a checkout of ocr-assets at CHECKOUT, start it by:\n")
    for command in workflow.commands(out):
        print(f"  {shlex.join(command)}")
