"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from neurofrag.seeds import MAX_SEED


def _playable(minutes: float | None) -> float | None:
    if minutes is not None and not 0 <= minutes <= 10_000:
        raise typer.BadParameter("it must be a number from 0 to 10000")
    return minutes


def _load_sensors(paths: list[str] | None) -> list[str] | None:
    for path in paths or []:
        from neurofrag.bots.sensors.registry import load_sensors

        load_sensors(path)
    return paths


MAP_HELP = "A built-in arena, an installed map's name, or a .bsp, .pk3, .pak or .toml file."
BOT_HELP = (
    "random, scripted, expert, champion, captain, raw, ut2, a bot file or a run's folder, "
    "with :1 to :5 for a difficulty; a .py policy; or a brain, as F.dna:N."
)


Json = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]
Map = Annotated[str, typer.Option("--map", metavar="MAP", help=MAP_HELP)]
Maps = Annotated[list[str] | None, typer.Option("--map", metavar="MAP", help=f"{MAP_HELP} Repeat for more.")]
GameMode = Annotated[
    Literal["ffa", "tdm", "ctf"],
    typer.Option("--mode", case_sensitive=False, help="Free-for-all, team deathmatch or capture the flag."),
]
Seed = Annotated[int | None, typer.Option(min=0, max=MAX_SEED, metavar="S", help="Makes the result repeatable.")]
MINUTES = typer.Option(metavar="G", callback=_playable, help="Game time.")
Minutes = Annotated[float, MINUTES]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="Threads; by default one a core.")]
ClusterAddress = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help="Of a Dask scheduler.")]
Bots = Annotated[list[str], typer.Argument(metavar="BOT...", help=BOT_HELP)]
DemoPath = Annotated[Path | None, typer.Option(metavar="F.dm_71", help="Record a demo, through the first bot's eyes.")]
RECIPE_HELP = "A built-in recipe, a TOML file or a NERO exercise; by default deathmatch."
RecipeName = Annotated[str | None, typer.Argument(metavar="[RECIPE]", help=RECIPE_HELP)]
FitnessPlace = Annotated[
    str | None,
    typer.Option("--fitness", metavar="F.py", help="Maximise its function `fitness`, or with F.py:NAME another."),
]
RunFolder = Annotated[Path | None, typer.Option("--out", metavar="DIR", help="By default a new folder under runs/.")]
LimitsText = Annotated[
    str | None,
    typer.Option(
        "--limits",
        metavar="L",
        help="human or none, with any changes, as in human,reaction_ms=250. By default each bot keeps its own.",
    ),
]
SensorFiles = Annotated[
    list[str] | None,
    typer.Option("--sensors", metavar="F.py", callback=_load_sensors, help="Run this file, for sensors of your own."),
]
AllowCode = Annotated[
    bool, typer.Option("--allow-code", help="With --resume, run the Python file that is the recipe's algorithm.")
]
