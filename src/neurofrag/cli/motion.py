from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.options import BOT_HELP, Json, Maps, Minutes, Seed
from neurofrag.cli.output import announce_compiling, emit, table
from neurofrag.seeds import some_seed


def motion(
    things: Annotated[list[str], typer.Argument(metavar="THING...", help=f"{BOT_HELP} Or a demo or replay.")],
    maps: Maps = None,
    opponent: Annotated[str, typer.Option(metavar="BOT", help="Whom each bot duels.")] = "scripted",
    minutes: Minutes = 10,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Set a bot's motion beside recorded people's. It is a proxy, not a rating of humanness."""
    from neurofrag.arena import load_arena
    from neurofrag.interop.entrants import load_bot_or_brain
    from neurofrag.matches.match import Match
    from neurofrag.quake3.demo import Demo, is_demo
    from neurofrag.recordings.humanness import MEASURES, PEOPLE, motion_measures, stuck_spells
    from neurofrag.recordings.motion import demo_motion, replay_motion
    from neurofrag.recordings.replay import load_replay, record

    announce_compiling()
    rows: dict[str, dict[str, Any]] = {}
    for thing in things:
        if is_demo(thing):
            rows[thing] = motion_measures(demo_motion(Demo(thing), viewed_only=True))
            continue
        replays = {thing: load_replay(Path(thing))} if thing.lower().endswith(".replay") else {}
        for name in [] if replays else maps or ["citadel"]:
            match = Match(load_arena(name), [load_bot_or_brain(thing), load_bot_or_brain(opponent)], some_seed(seed))
            replays[f"{thing} on {match.arena.name}"] = record(match, match.ticks_in(minutes))
        for label, replay in replays.items():
            rows[label] = motion_measures(replay_motion(replay, slice(1))) | {
                "stuck": round(stuck_spells(replay)[1], 4)
            }
    columns = [*MEASURES, "stuck"]
    formats = {"still": ".1%", "airborne": ".1%", "stuck": ".1%", "reversals": ".2f"}

    def cell(row: dict[str, Any], key: str) -> str:
        return format(row[key], formats.get(key, ".0f")) if key in row else "-"

    text = table(
        ["", *columns], [[name, *(cell(row, key) for key in columns)] for name, row in (rows | PEOPLE).items()]
    )
    emit({"measured": rows, "people": PEOPLE}, as_json, text)
