from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.options import (
    BOT_HELP,
    ClusterAddress,
    Json,
    LimitsText,
    Maps,
    Minutes,
    Seed,
    Workers,
    open_workers,
)
from neurofrag.cli.output import announce_compiling, emit, say, table
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed


def tournament(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"{BOT_HELP} Or teams.")],
    maps: Maps = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Duels for each pair.")] = 10,
    minutes: Minutes = 5,
    limits: LimitsText = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write JSON, CSV and a site to share.")] = None,
    as_json: Json = False,
) -> None:
    """Play a round robin of duels or battles, and rate the entrants."""
    from dataclasses import asdict

    from neurofrag.arena import load_arena
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.entrants import load_entrants
    from neurofrag.matches.contest import contest_kind
    from neurofrag.matches.tournament import play_tournament
    from neurofrag.train.reports.tournament import COLUMNS, write_gallery

    if out and any((out / name).exists() for name in ("index.html", "results.json")):
        raise UserError(f"{out} already holds a site or results; choose another folder")
    entrants = load_entrants(bots)
    chosen_limits = parse_limits(limits)
    kind = contest_kind(entrants, chosen_limits)
    seed = some_seed(seed)
    arenas = [load_arena(name) for name in maps or [kind.default_map]]
    announce_compiling()
    python = not (cluster or all(each.is_savable for each in entrants))  # users' code may not be safe on threads
    with open_workers(1 if python else workers, cluster) as pool:
        results = play_tournament(entrants, arenas, games, minutes, seed, chosen_limits, pool)
    places = ", ".join(arena.name for arena in arenas)
    summary = f"{games} {kind.plural} of {minutes:g} minutes for each pair, on {places}; seed {seed}."
    if out:
        write_gallery(out, results, entrants, summary)
        say(f"Wrote {out / 'index.html'}")
    standings = table(COLUMNS, [[row[key] for key in COLUMNS] for row in results.standings])
    wins = table(
        ["wins against", *results.names], [[name, *row] for name, row in zip(results.names, results.wins, strict=True)]
    )
    emit({"seed": seed, **asdict(results)}, as_json, f"{summary}\n\n{standings}\n\n{wins}")
