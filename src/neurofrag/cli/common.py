"""Options and output that several commands share."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from neurofrag.play import workers as pool


def _playable(minutes: float | None) -> float | None:
    if minutes is not None and not 0 <= minutes <= 10_000:
        raise typer.BadParameter("it must be a number from 0 to 10000")
    return minutes


MAP_HELP = "A built-in arena, an installed map's name, or a .bsp, .pk3, .pak or .toml file."
BOT_HELP = "A bot file, a .py policy, a .dna brain (F.dna or F.dna:N), or random, scripted, expert, champion or ut2."

Json = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]
Map = Annotated[str, typer.Option("--map", metavar="MAP", help=MAP_HELP)]
Maps = Annotated[list[str] | None, typer.Option("--map", metavar="MAP", help=f"{MAP_HELP} Repeat for more.")]
Seed = Annotated[int | None, typer.Option(min=0, max=(1 << 63) - 1, metavar="S", help="Makes the result repeatable.")]
MINUTES = typer.Option(metavar="G", callback=_playable, help="Game time.")
Minutes = Annotated[float, MINUTES]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="Threads; by default one a core.")]
ClusterAddress = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help="Of a Dask scheduler.")]
LimitsText = Annotated[
    str | None,
    typer.Option(
        "--limits",
        metavar="L",
        help="human or none, with any changes, as in human,reaction_ms=250. By default each bot keeps its own.",
    ),
]


def say(message: str) -> None:
    """Progress and remarks go to standard error."""
    print(message, file=sys.stderr, flush=True)


def announce_compiling() -> None:
    from neurofrag.compiled import on_compile

    pending = ["Compiling for this machine. This happens once, and takes up to a minute."]
    on_compile(lambda: say(pending.pop()) if pending else None)


def hire(count: int | None, cluster: str | None) -> "pool.Workers":
    from neurofrag.errors import UserError
    from neurofrag.play.workers import Workers

    if cluster is None:
        return Workers(count)
    if count is not None:
        raise UserError("give --workers or --cluster, not both")
    from neurofrag.play.cluster import Cluster

    return Cluster(cluster)


def some_seed(seed: int | None) -> int:
    import secrets

    return secrets.randbelow(1_000_000) if seed is None else seed


def emit(result: dict[str, Any], as_json: bool, text: str) -> None:
    print(json.dumps(result) if as_json else text)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first column to the left, the others to the right."""
    cells = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells)


def printable(value: object) -> str:
    """Text from a file or a server, made harmless to a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(value))


def listing(facts: dict[str, Any]) -> str:
    def plain(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key} {plain(part)}" for key, part in value.items())
        return ", ".join(map(plain, value)) if isinstance(value, list) else printable(value)

    return "\n".join(f"{key.replace('_', ' ')}: {plain(value)}" for key, value in facts.items())
