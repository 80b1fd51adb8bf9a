"""The `console` command."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from neurofrag.cli.options import Map, Seed
from neurofrag.cli.output import announce_compiling, say
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed

if TYPE_CHECKING:
    from neurofrag.train.neuralbot.commands import Console


class Rules(StrEnum):
    QUAKE2 = "quake2"
    OPENARENA = "openarena"


def console(
    map_name: Map = "duel",
    rules: Annotated[Rules, typer.Option(case_sensitive=False, help="Whose weapons and movement.")] = Rules.QUAKE2,
    seed: Seed = None,
) -> None:
    """Neuralbot's console, with nb.ini and .dna files in this folder. It also reads a script from standard input."""
    from neurofrag.arena import load_arena
    from neurofrag.cli.terminal import TerminalConsole
    from neurofrag.train.neuralbot.commands import Console

    announce_compiling()
    arena = load_arena(map_name)
    if sys.stdin.isatty():
        TerminalConsole(arena, Path(), some_seed(seed), rules.value).interact()
    else:
        _run_script(Console(arena, Path(), some_seed(seed), print, rules.value))


def _run_script(shell: "Console") -> None:
    """Run the commands on standard input. Time passes only in `wait`, and a failed command does not stop the rest."""
    from neurofrag.files import MAX_TOML_BYTES, check_size, decode_text

    failed = False
    script = sys.stdin.buffer.read(MAX_TOML_BYTES + 1)
    check_size("the script", len(script), MAX_TOML_BYTES)
    lines = decode_text(script, "the script").split("\n")
    for number, line in enumerate(map(str.strip, lines), 1):
        try:
            if line and not line.startswith(("#", "//", ";")) and shell.onecmd(line):
                break
        except UserError as error:
            failed = True
            say(f"error: line {number}: {error}")
    raise typer.Exit(failed)
