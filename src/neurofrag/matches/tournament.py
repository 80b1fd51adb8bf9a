"""A round robin of duels, with ratings."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from openskill.models import PlackettLuce

from neurofrag.arena import Arena
from neurofrag.bots import Bot
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.game.nero import NERO
from neurofrag.matches.levels import LevelSet, traces_for
from neurofrag.matches.match import Match
from neurofrag.matches.nero.battle import Battle
from neurofrag.workers.threads import Workers

MAX_DUELS = 200_000


@dataclass
class Results:
    names: list[str]  # in the order given, made distinct
    standings: list[dict[str, Any]]  # best first; `entry` is the place in `names`
    wins: list[list[int]]  # [a][b]: how often a beat b


def _distinct(names: list[str]) -> list[str]:
    return [
        f"{name} ({names[: index + 1].count(name)})" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


class _Event(NamedTuple):
    level_set: LevelSet
    bots: Sequence[Any]  # or teams
    minutes: float
    limits: Limits | None


def _duel(event: _Event, job: tuple[tuple[int, int], int, int]) -> list[dict[str, Any]]:
    pair, place, seed = job
    bots = [event.bots[entry] for entry in pair]
    level_set = event.level_set
    if isinstance(bots[0], Team):
        result = Battle(level_set.arenas[place], bots, seed).fight(event.minutes)
        return [side | {"points": result["winner"] == index} for index, side in enumerate(result["players"])]
    scores = Match(level_set.arenas[place], bots, seed, event.limits, level_set.nav_levels[place]).play(event.minutes)
    return [score | {"points": score["kills"] - score["suicides"]} for score in scores]


def play_tournament(
    bots: Sequence[Bot] | Sequence[Team],
    arenas: list[Arena],
    games: int,
    minutes: float,
    seed: int,
    limits: Limits | None,
    workers: Workers,
) -> Results:
    """Each pair plays `games` duels, over the maps in turn, under the first bot's rules. Kills less suicides win."""
    if len(bots) < 2 or len(bots) * (len(bots) - 1) // 2 * games > MAX_DUELS:
        raise UserError(f"a tournament takes at least two bots, and at most {MAX_DUELS:,} duels")
    singles = [bot for bot in bots if isinstance(bot, Bot)]
    if workers.remote and any(bot.policy for bot in singles):
        raise UserError("a Python policy cannot be sent to a cluster")
    rng = np.random.default_rng(seed)
    pairs = list(itertools.combinations(range(len(bots)), 2))
    duels = [(pair, game % len(arenas), int(rng.integers(1 << 62))) for game in range(games) for pair in pairs]
    duels = [duels[index] for index in rng.permutation(len(duels))]  # ratings depend a little on the order
    model = PlackettLuce(tau=1e-9)  # the bots do not change
    ratings = [model.rating() for _ in bots]
    records = [Counter[str]() for _ in bots]
    level_set = LevelSet(arenas, singles[0].game if singles else NERO, [traces_for(arena, singles) for arena in arenas])
    wins = np.zeros((len(bots), len(bots)), int)
    event = _Event(level_set, bots, minutes, limits)
    for (pair, _, _), scores in zip(duels, workers.map(_duel, event, duels), strict=True):
        frags = [score["points"] for score in scores]
        rated = model.rate([[ratings[entry]] for entry in pair], ranks=[frags[0] < frags[1], frags[1] < frags[0]])
        for side, entry in enumerate(pair):
            lead = frags[side] - frags[1 - side]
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
