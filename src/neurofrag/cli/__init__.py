"""The command line. Commands import what they need only when run, so that --help is instant."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from neurofrag import __version__
from neurofrag.cli import (
    ablate,
    bench,
    console,
    convert,
    join,
    match,
    motion,
    show,
    spar,
    studio,
    sweep,
    tournament,
    traces,
    train,
    verify,
)
from neurofrag.cli.interrupts import STOPPED, exit_now, handle_interrupts
from neurofrag.cli.output import print_warnings, printable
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
    spar.spar,
    join.join,
    tournament.tournament,
    sweep.sweep,
    ablate.ablate,
    console.console,
    motion.motion,
    traces.traces,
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
    """Run the command line. An error that the user can mend becomes a message and exit status 1."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin on the workers' cores
    # The imports make many objects that all live on, and scanning them is a fifth of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    handle_interrupts()
    print_warnings()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may be outside the terminal's encoding
    try:
        app(prog_name="neurofrag")
    except KeyboardInterrupt:
        exit_now()
    except SystemExit as ending:
        if ending.code == STOPPED:
            exit_now()
        raise
    except UserError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error))
    except MemoryError:
        _fail("there is not enough memory")


def _fail(message: str) -> None:
    print(f"error: {printable(message)}", file=sys.stderr)
    sys.stdout = io.StringIO()  # whatever could not be written would be tried again on the way out
    sys.exit(1)
