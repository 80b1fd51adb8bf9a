from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.options import MINUTES, Bots, DemoPath, Json, LimitsText, Seed
from neurofrag.cli.output import announce_compiling, emit, say, scoreboard
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed


def join(
    address: Annotated[str, typer.Argument(metavar="HOST:PORT", help="A server that you run, or that welcomes bots.")],
    bots: Bots,
    maps: Annotated[
        list[str] | None,
        typer.Option(
            "--map", metavar="MAP", help="A .pk3 or .bsp of the server's that is not installed here. Repeat for more."
        ),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="N", help="By default [BOT] and the bot's name.")] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    limits: LimitsText = None,
    password: Annotated[str | None, typer.Option(help="The server's, if it has one.")] = None,
    seed: Seed = None,
    record: DemoPath = None,
    as_json: Json = False,
) -> None:
    """Play on a running OpenArena or Quake III server, until Ctrl-C."""
    from neurofrag.arena.archives import is_archive
    from neurofrag.arena.library import find_map, maps_in
    from neurofrag.game.limits import parse_limits
    from neurofrag.game.openarena import OPENARENA
    from neurofrag.interop.entrants import load_bots
    from neurofrag.matches.conditions import warn_of_conditions
    from neurofrag.online.client import ClientGroup, ServerLevels
    from neurofrag.quake3.demo import check_demo_path

    if record:
        check_demo_path(record)
    announce_compiling()
    players = load_bots(bots)
    warn_of_conditions(players, OPENARENA, "a server")
    chosen = parse_limits(limits)
    own = [
        file for each in maps or [] for file in (maps_in(Path(each)).values() if is_archive(each) else [find_map(each)])
    ]
    with ClientGroup(
        address,
        players,
        ServerLevels(players, own),
        name=name,
        password=password,
        limits=chosen,
        seed=some_seed(seed),
        record=record,
    ) as group:
        say(f"Joining {address}. Ctrl-C leaves.")
        ending = group.play_to_the_end(minutes)
    scores = [client.result() for client in group.clients]
    result = {"maps": group.clients[0].maps, "minutes": round(group.minutes, 2), "players": scores}
    error = ending if isinstance(ending, UserError) else None  # Ctrl-C is the usual way to leave
    if error and not group.minutes:
        raise error
    text = f"{group.minutes:.1f} minutes on {address}\n{scoreboard(scores)}"
    emit(result | ({"error": str(error)} if error else {}), as_json, text)
    if error:
        raise error
