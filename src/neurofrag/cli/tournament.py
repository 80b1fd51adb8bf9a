from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.options import (
    BOT_HELP,
    ClusterAddress,
    GameMode,
    Json,
    LimitsText,
    Maps,
    Minutes,
    Seed,
    SensorFiles,
    Workers,
)
from neurofrag.cli.output import announce_compiling, emit, say, table
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed


def tournament(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"{BOT_HELP} Or teams.")],
    maps: Maps = None,
    mode: GameMode = "ffa",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Duels for each pair.")] = 10,
    minutes: Minutes = 5,
    limits: LimitsText = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write JSON, CSV and a site to share.")] = None,
    as_json: Json = False,
    sensors: SensorFiles = None,
) -> None:
    """Play a round robin of duels or battles, and rate the entrants. In a team mode, each fields three bots."""
    from contextlib import ExitStack
    from dataclasses import asdict

    from neurofrag.arena import load_arena
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.entrants import load_entrants
    from neurofrag.matches.contest import contest_kind
    from neurofrag.matches.tournament import check_tournament, play_tournament
    from neurofrag.outputs import only_writer
    from neurofrag.train.reports.tournament import result_tables, write_gallery
    from neurofrag.workers.opening import open_workers

    if out:
        _check_site_folder(out)
    entrants = load_entrants(bots)
    chosen_limits = parse_limits(limits)
    kind = contest_kind(entrants, chosen_limits, mode)
    seed = some_seed(seed)
    arenas = [load_arena(name, mode) for name in maps or [kind.default_map]]
    announce_compiling()
    python = not (cluster or all(each.is_savable for each in entrants))  # users' code may not be safe on threads
    places = ", ".join(arena.name for arena in arenas)
    summary = f"{games} {kind.plural} of {minutes:g} minutes for each pair, on {places}; seed {seed}."
    with open_workers(1 if python else workers, cluster) as pool, ExitStack() as locks:
        check_tournament(entrants, games, pool)
        if out:
            locks.enter_context(only_writer(out))
            _check_site_folder(out)  # another may have finished since the first check
        results = play_tournament(entrants, arenas, games, minutes, seed, chosen_limits, pool)
        standings, wins = (table(header, rows) for header, *rows in result_tables(results))
        emit({"seed": seed, **asdict(results)}, as_json, f"{summary}\n\n{standings}\n\n{wins}")
        if out:  # after the results, which a full disk should not cost
            write_gallery(out, results, entrants, summary)
            say(f"Wrote {out / 'index.html'}")


def _check_site_folder(folder: Path) -> None:
    """Refuse a folder that cannot be written, or in which the site could replace something."""
    from neurofrag.outputs import check_folder

    check_folder(folder)
    check_folder(folder / "bots")
    names = [path.name for path in folder.iterdir()] if folder.exists() else []
    taken = [name for name in names if name.lower() in ("index.html", "results.json", "standings.csv", "wins.csv")]
    taken += [f"bots/{path.name}" for path in folder.glob("bots/[0-9]*-*.json")]
    if taken:
        raise UserError(f"{folder} already holds a site or results ({min(taken)}); choose another folder")
