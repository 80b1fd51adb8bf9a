from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.common import (
    BOT_HELP,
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


def match(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=BOT_HELP)],
    map_name: Map = "duel",
    minutes: Minutes = 10,
    seed: Seed = None,
    limits: LimitsText = None,
    record: Annotated[Path | None, typer.Option(metavar="F.replay", help="Save a replay.")] = None,
    as_json: Json = False,
) -> None:
    """Play bots against each other in the simulator."""
    from neurofrag.arena import load_arena
    from neurofrag.errors import UserError
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.dna import load_bot_or_brain
    from neurofrag.play import replay
    from neurofrag.play.match import Match

    if record and record.suffix.lower() != ".replay":
        raise UserError(f"a replay's name must end in .replay, which {record} does not")
    announce_compiling()
    game = Match(
        load_arena(map_name), [load_bot_or_brain(name) for name in bots], some_seed(seed), parse_limits(limits)
    )
    if record:
        replay.record(game, game.ticks_in(minutes)).save(record)
        say(f"Saved {record}")
    else:
        game.advance(game.ticks_in(minutes))
    players = game.scores()
    text = f"{minutes:g} minutes on {game.arena.name}, seed {game.seed}\n{scoreboard(players)}"
    emit({"map": game.arena.name, "minutes": minutes, "seed": game.seed, "players": players}, as_json, text)
