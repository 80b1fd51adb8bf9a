from typing import Annotated

import typer

from neurofrag.cli.options import Bots, DemoPath, Json, LimitsText, Map, Minutes, Seed
from neurofrag.cli.output import announce_compiling, emit, say, scoreboard
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed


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
    record: DemoPath = None,
    as_json: Json = False,
) -> None:
    """Start a local OpenArena server, and score bots against its stock bots."""
    from neurofrag.arena.library import find_map, read_map
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.entrants import load_bots
    from neurofrag.online.client import ClientGroup, ServerLevels
    from neurofrag.online.spar import PACED, play_scored, server_files
    from neurofrag.quake3.demo import check_demo_path
    from neurofrag.quake3.server import HOST, Server, find_server

    find_server()
    if len(bots) > 8:
        raise UserError("spar takes at most 8 bots")
    players = load_bots(bots)
    chosen = parse_limits(limits)
    if record:
        check_demo_path(record)
    file = find_map(map_name)
    files = server_files(file, opponents > 0)
    chosen_characters = ((characters or ["Sarge"]) * opponents)[:opponents]
    announce_compiling()
    nav_levels = ServerLevels(players)
    nav_levels.add(read_map(file))
    with Server(file.stem, {} if realtime else PACED, files, cheats=not realtime) as server:
        address = f"{HOST}:{server.port}"
        stock = [server.add_bot(character, skill) for character in chosen_characters]
        if realtime:
            say(f"To join, run: openarena +connect {address}")
        with ClientGroup(address, players, nav_levels, limits=chosen, seed=some_seed(seed), record=record) as group:
            tallies, share, ending = play_scored(server, group, minutes, paced=not realtime)

    scores = [client.result() | tallies[client.number] for client in group.clients]
    scores += [
        {"name": f"{name} (skill {skill})", **tallies[number]}
        for name, number in zip(chosen_characters, stock, strict=True)
    ]
    counts = group.clients[0].counts
    result = {"map": file.stem, "skill": skill, "minutes": round(group.minutes, 2), **share.to_dict()}
    text = f"{group.minutes:.1f} minutes on {file.stem}\n{scoreboard(scores)}\nKill share of {players[0].name}: {share}"
    if isinstance(ending, UserError):
        result["error"] = str(ending)
    emit(result | {"commands": counts.commands, "late": counts.late, "players": scores}, as_json, text)
    if counts.late > 0.01 * counts.commands:
        say(f"{counts.late / counts.commands:.0%} of commands were late, which hurts the score. Is the machine busy?")
    if ending:
        raise ending
