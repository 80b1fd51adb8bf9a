"""A round robin with ratings: of duels, or in a team mode of games in which each entrant fields a whole team."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from openskill.models import PlackettLuce

from neurofrag.arena import Arena
from neurofrag.arena.modes import Mode
from neurofrag.bots.entrant import Entrant
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.matches.contest import contest_kind
from neurofrag.matches.levels import LevelSet
from neurofrag.workers.threads import Workers

MAX_DUELS = 200_000
TEAM_SIZE = 3


@dataclass
class Results:
    """The outcome of a tournament."""

    names: list[str]  # in the order given, made distinct
    standings: list[dict[str, Any]]  # best first; `entry` is the place in `names`
    wins: list[list[int]]  # [a][b]: how often a beat b


def _distinct(names: list[str]) -> list[str]:
    return [
        f"{name} ({names[: index + 1].count(name)})" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


class _Tournament(NamedTuple):
    level_set: LevelSet
    entrants: Sequence[Entrant]
    minutes: float
    limits: Limits | None


def side_size(mode: Mode) -> int:
    """Return how many copies of a bot make one side in a mode."""
    return 1 if mode == "ffa" else TEAM_SIZE


def _duel(tournament: _Tournament, job: tuple[tuple[int, int], int, int]) -> list[dict[str, Any]]:
    """Play a pair on one arena from one seed, and return the totals and points of each."""
    pair, place, seed = job
    size = side_size(tournament.level_set.arenas[place].mode)
    entrants = [tournament.entrants[entry] for entry in pair for _ in range(size)]
    contest = contest_kind(entrants).start(tournament.level_set, place, entrants, seed, tournament.limits)
    rows = contest.finish(tournament.minutes)["players"]
    return [
        {key: sum(row[key] for row in side) for key in ("kills", "deaths")} | {"points": points}
        for side, points in zip((rows[:size], rows[size:]), contest.points(), strict=True)
    ]


def check_tournament(bots: Sequence[Entrant], games: int, workers: Workers) -> None:
    """Refuse a tournament that could not be played."""
    if len(bots) < 2 or len(bots) * (len(bots) - 1) // 2 * games > MAX_DUELS:
        raise UserError(f"a tournament takes at least two bots, and at most {MAX_DUELS:,} duels")
    if workers.remote and not all(bot.is_savable for bot in bots):
        raise UserError("a Python policy cannot be sent to a cluster")


def play_tournament(
    bots: Sequence[Entrant],
    arenas: list[Arena],
    games: int,
    minutes: float,
    seed: int,
    limits: Limits | None,
    workers: Workers,
) -> Results:
    """Have each pair play `games` duels, over the maps in turn and all under the same rules, and rate them."""
    check_tournament(bots, games, workers)
    rng = np.random.default_rng(seed)
    pairs = list(itertools.combinations(range(len(bots)), 2))
    duels = [(pair, game % len(arenas), int(rng.integers(1 << 62))) for game in range(games) for pair in pairs]
    duels = [duels[index] for index in rng.permutation(len(duels))]  # ratings depend a little on the order
    model = PlackettLuce(tau=1e-9)  # the bots do not change
    ratings = [model.rating() for _ in bots]
    records = [Counter[str]() for _ in bots]
    wins = np.zeros((len(bots), len(bots)), int)
    tournament = _Tournament(contest_kind(bots, limits).level_set(arenas, bots), bots, minutes, limits)
    for (pair, _, _), scores in zip(duels, workers.map(_duel, tournament, duels), strict=True):
        points = [score["points"] for score in scores]
        rated = model.rate([[ratings[entry]] for entry in pair], ranks=[points[0] < points[1], points[1] < points[0]])
        for side, entry in enumerate(pair):
            lead = points[side] - points[1 - side]
            ratings[entry] = rated[side][0]
            wins[entry, pair[1 - side]] += lead > 0
            records[entry].update(wins=lead > 0, draws=lead == 0, losses=lead < 0)
            records[entry].update(kills=scores[side]["kills"], deaths=scores[side]["deaths"])
    names = _distinct([bot.name for bot in bots])
    standings = [
        {"name": name, "entry": entry, "rating": round(rating.mu, 2), "uncertainty": round(rating.sigma, 2)}
        | {key: int(count) for key, count in records[entry].items()}
        for entry, (name, rating) in enumerate(zip(names, ratings, strict=True))
    ]
    return Results(names, sorted(standings, key=lambda row: -row["rating"]), wins.tolist())
