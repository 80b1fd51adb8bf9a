"""The command line. Commands import what they need only when run, so that --help is instant."""

import os
import sys
from typing import Annotated

import typer

from neurofrag import __version__
from neurofrag.cli import (
    bench,
    console,
    convert,
    humans,
    match,
    network,
    show,
    studio,
    sweep,
    tournament,
    train,
    verify,
)
from neurofrag.errors import UserError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    train.train,
    studio.studio,
    match.match,
    network.spar,
    network.join,
    tournament.tournament,
    sweep.sweep,
    console.console,
    humans.motion,
    humans.traces,
    show.show,
    convert.convert,
    verify.verify,
    bench.bench,
):
    app.command()(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"neurofrag {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Evolve first-person-shooter bots on real Quake maps. Start with: neurofrag train"""


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin on the workers' cores
    try:
        app(prog_name="neurofrag")
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
