"""`join` and `spar`."""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.common import (
    BOT_HELP,
    MINUTES,
    Json,
    LimitsText,
    Map,
    Minutes,
    Seed,
    announce_compiling,
    emit,
    say,
    some_seed,
)
from neurofrag.cli.scores import scoreboard
from neurofrag.errors import UserError

Bots = Annotated[list[str], typer.Argument(metavar="BOT...", help=BOT_HELP)]
Record = Annotated[Path | None, typer.Option(metavar="F.dm_71", help="Record a demo, through the first bot's eyes.")]


def join(
    address: Annotated[str, typer.Argument(metavar="HOST:PORT", help="A server that you run, or that welcomes bots.")],
    bots: Bots,
    name: Annotated[str | None, typer.Option(metavar="N", help="By default [BOT] and the bot's name.")] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    limits: LimitsText = None,
    password: Annotated[str | None, typer.Option(help="The server's, if it has one.")] = None,
    seed: Seed = None,
    record: Record = None,
    as_json: Json = False,
) -> None:
    """Play on a running OpenArena or Quake III server, until Ctrl-C."""
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.dna import load_bot_or_brain
    from neurofrag.play.client import Party, Stages

    announce_compiling()
    players, chosen = [load_bot_or_brain(bot) for bot in bots], parse_limits(limits)
    with Party(
        address,
        players,
        Stages(players),
        name=name,
        password=password,
        limits=chosen,
        seed=some_seed(seed),
        record=record,
    ) as party:
        say(f"Joining {address}. Ctrl-C leaves.")
        with contextlib.suppress(KeyboardInterrupt):
            party.play(minutes)
    scores = [client.result() for client in party.clients]
    result = {"maps": party.clients[0].maps, "minutes": round(party.minutes, 2), "players": scores}
    emit(result, as_json, f"{party.minutes:.1f} minutes on {address}\n{scoreboard(scores)}")


def spar(
    bots: Bots,
    map_name: Map = "aggressor",
    skill: Annotated[int, typer.Option(min=1, max=5, metavar="K", help="Of the stock bots.")] = 5,
    opponents: Annotated[int, typer.Option(min=0, max=24, metavar="N", help="How many stock bots.")] = 1,
    characters: Annotated[
        list[str] | None, typer.Option("--character", help="Of the stock bots, in turn; by default Sarge.")
    ] = None,
    minutes: Minutes = 10,
    limits: LimitsText = None,
    realtime: Annotated[bool, typer.Option("--realtime", help="Play at normal speed, so that you can join.")] = False,
    seed: Seed = None,
    record: Record = None,
    as_json: Json = False,
) -> None:
    """Start a local OpenArena server, and score bots against its stock bots."""
    from neurofrag.arena.library import find_map, read_map
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.dna import load_bot_or_brain
    from neurofrag.play.client import Party, Stages
    from neurofrag.play.shares import Share
    from neurofrag.play.spar import PACED, play_scored, server_files
    from neurofrag.quake3.server import HOST, Server, find_server

    find_server()
    if len(bots) > 8:
        raise UserError("spar takes at most 8 bots")
    players, chosen, file = [load_bot_or_brain(bot) for bot in bots], parse_limits(limits), find_map(map_name)
    files, cast = server_files(file, opponents > 0), ((characters or ["Sarge"]) * opponents)[:opponents]
    announce_compiling()
    stages = Stages(players)
    stages.add(read_map(file))
    with Server(file.stem, {} if realtime else PACED, files, cheats=not realtime) as server:
        address = f"{HOST}:{server.port}"
        stock = [server.add_bot(character, skill) for character in cast]
        if realtime:
            say(f"To join, run: openarena +connect {address}")
        with Party(address, players, stages, limits=chosen, seed=some_seed(seed), record=record) as party:
            tallies = play_scored(server, party, minutes, paced=not realtime)

    def tally(number: int) -> dict[str, Any]:
        return {key: tallies[number][key] for key in ("kills", "deaths", "suicides", "pickups")}

    scores = [client.result() | tally(client.number) for client in party.clients]
    scores += [{"name": f"{name} (skill {skill})", **tally(number)} for name, number in zip(cast, stock, strict=True)]
    share, counts = Share(scores[0]["kills"], scores[0]["deaths"]), party.clients[0].counts
    result = {"map": file.stem, "skill": skill, "minutes": round(party.minutes, 2), **share.to_dict()}
    text = f"{party.minutes:.1f} minutes on {file.stem}\n{scoreboard(scores)}\nKill share of {players[0].name}: {share}"
    emit(result | {"commands": counts.commands, "late": counts.late, "players": scores}, as_json, text)
    if counts.late > 0.01 * counts.commands:
        say(f"{counts.late / counts.commands:.0%} of commands were late, which hurts the score. Is the machine busy?")
