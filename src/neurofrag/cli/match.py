from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.options import BOT_HELP, MAP_HELP, MINUTES, NO_LIMITS, Json, LimitsText, Seed
from neurofrag.cli.output import announce_compiling, emit, printable, say, scoreboard, table
from neurofrag.seeds import some_seed


def match(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"{BOT_HELP} Or two teams.")],
    map_name: Annotated[str | None, typer.Option("--map", metavar="MAP", help=MAP_HELP)] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    seed: Seed = None,
    limits: LimitsText = None,
    record: Annotated[Path | None, typer.Option(metavar="F.replay", help="Save a replay.")] = None,
    as_json: Json = False,
) -> None:
    """Play bots against each other in the simulator, for 10 minutes on duel; or two teams, for 5 on field."""
    from neurofrag.arena import load_arena
    from neurofrag.errors import UserError
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.entrants import load_entrants
    from neurofrag.matches.match import Match
    from neurofrag.matches.nero import battle
    from neurofrag.recordings import replay

    if record and record.suffix.lower() != ".replay":
        raise UserError(f"a replay's name must end in .replay, which {record} does not")
    announce_compiling()
    players, teams = load_entrants(bots)
    if teams and limits:
        raise UserError(NO_LIMITS)
    arena = load_arena(map_name or ("field" if teams else "duel"))
    seed = some_seed(seed)
    game = battle.Battle(arena, teams, seed) if teams else Match(arena, players, seed, parse_limits(limits))
    minutes = (battle.MINUTES if teams else 10) if minutes is None else minutes
    if record:
        replay.record(game, game.ticks_in(minutes)).save(record)
        say(f"Saved {record}")
    if isinstance(game, Match):
        result: dict[str, Any] = {"players": game.play(0 if record else minutes)}
        text = scoreboard(result["players"])
    else:
        result = game.fight(0 if record else minutes)
        minutes = round(game.world.scene.time / 60_000, 2)
        keys = ["name", "survivors", "kills", "hits"]
        winner = result["winner"]
        text = table(keys, [[side[key] for key in keys] for side in result["players"]])
        text += "\nA draw." if winner is None else f"\n{printable(teams[winner].name)} wins."
    text = f"{minutes:g} minutes on {arena.name}, seed {seed}\n{text}"
    emit({"map": arena.name, "minutes": minutes, "seed": seed, **result}, as_json, text)
