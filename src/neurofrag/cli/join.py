from pathlib import Path
from typing import Annotated, Literal

import typer

from neurofrag.cli.options import MINUTES, Bots, DemoPath, Json, LimitsText, Seed, SensorFiles
from neurofrag.cli.output import announce_compiling, emit, printable, say, scoreboard
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed


def join(
    address: Annotated[
        str,
        typer.Argument(
            metavar="HOST[:PORT]", help="A server that you run, or that welcomes bots. The usual port is 27960."
        ),
    ],
    bots: Bots,
    maps: Annotated[
        list[str] | None,
        typer.Option(
            "--map", metavar="MAP", help="A .pk3 or .bsp of the server's that is not installed here. Repeat for more."
        ),
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="N", help="By default [BOT] and the bot's name. Repeat to name each bot."),
    ] = None,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="M", help="What it looks like, as kyonshi or sarge/blue. Repeat for more."),
    ] = None,
    team: Annotated[
        Literal["red", "blue"] | None, typer.Option(case_sensitive=False, help="By default the smaller.")
    ] = None,
    stay: Annotated[bool, typer.Option("--stay", help="Come back after a restart, a drop or an unknown map.")] = False,
    total: Annotated[
        int | None,
        typer.Option("--players", min=1, max=64, metavar="N", help="Fill the server to N, and make room for people."),
    ] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    limits: LimitsText = None,
    password: Annotated[str | None, typer.Option(help="The server's, if it has one.")] = None,
    seed: Seed = None,
    record: DemoPath = None,
    as_json: Json = False,
    sensors: SensorFiles = None,
) -> None:
    """Play on a running OpenArena or Quake III server, until Ctrl-C."""
    from neurofrag.arena.archives import is_archive
    from neurofrag.arena.library import find_map, maps_in
    from neurofrag.game.limits import parse_limits
    from neurofrag.game.openarena import OPENARENA
    from neurofrag.interop.entrants import load_bots
    from neurofrag.matches.conditions import warn_of_conditions
    from neurofrag.online.levels import ServerLevels
    from neurofrag.online.pool import BotPool, JoinOptions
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
    if len(names or []) > len(players):
        say("warning: there are more names than bots, so the last are not used")
    options = JoinOptions(names or (), models or (), password, team, stay, total, chosen, some_seed(seed), record)
    error = None
    with BotPool(address, players, ServerLevels(players, own), options, lambda news: say(printable(news))) as pool:
        say(f"Joining {address}. Ctrl-C leaves.")
        try:
            pool.play(minutes)
        except KeyboardInterrupt:
            pass  # the usual way to leave
        except UserError as ending:
            error = ending
    if error and not pool.minutes:
        raise error
    scores = [member.result() for member in pool.members]
    result = {"maps": pool.maps, "minutes": round(pool.minutes, 2), "players": scores}
    board = scoreboard([score | {"name": score["player_name"]} for score in scores])
    emit(
        result | ({"error": str(error)} if error else {}), as_json, f"{pool.minutes:.1f} minutes on {address}\n{board}"
    )
    if error:
        raise error
