"""The facts by which places are scored, and the score for those of them that only a team mode has."""

from enum import IntEnum

from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.team_memory import is_remembered, own_base, their_base
from neurofrag.bots.core.team_sensors import nearness_of
from neurofrag.bots.navigation.graph import Graph, seconds_to
from neurofrag.compiled import Table, kernel
from neurofrag.compiled.vectors import clamp
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, GameType
from neurofrag.game.view import MAX_MATES_SEEN, View


class Fact(IntEnum):
    """The place of each fact's weight. `FAR` is weighed by the action "place.far"."""

    FAR = 0
    WAIT = 1
    HEALTH = 2
    ARMOR = 3
    WEAPON = 4
    AMMO = 5
    POWERUP = 6
    MAJOR = 7
    CURRENT = 8
    STALE = 9
    ENEMY = 10
    FIRST = 11
    EXPOSED = 12
    OPEN = 13
    DROP = 14
    HEIGHT = 15
    HERE = 16
    COVER = 17
    CHASE = 18
    MATES = 19
    # A bot that weighs any of these plays for the flags by its own choice.
    OWN_BASE = 20
    THEIR_BASE = 21
    OWN_FLAG = 22
    THEIR_FLAG = 23
    HOMEWARD = 24
    OUTWARD = 25
    GUARD = 26


FLAG_ACTIONS = frozenset(f"place.{fact.name.lower()}" for fact in Fact if fact >= Fact.OWN_BASE)
ROUNDS = len(Fact)  # the first of a weight for each weapon's rounds
WEIGHTS = ROUNDS + WEAPON_SLOTS
FLAG_SCALE = 3.0  # of the facts about bases and flags, so that they can outweigh any item
_LONGEST_DETOUR = 6.0  # seconds; a longer one counts no worse
_GUARD_SECONDS = 6.0


@kernel
def team_score(
    level: Level, graph: Graph, view: View, memory: Memory, weights: Table[float], at: int, travel: float
) -> float:
    """Return the score for how a waypoint lies among the bot's mates, and between the bases."""
    company = 0.0
    for index in range(MAX_MATES_SEEN):
        mate = memory.team.mates[index]
        if is_remembered(mate, view.time):
            company = max(company, nearness_of(graph.waypoints[at].origin, mate.origin))
    score = weights[Fact.MATES] * company
    if level.rules.game_type == GameType.CTF:
        here = memory.route.waypoint
        home = own_base(level, view)
        score -= weights[Fact.HOMEWARD] * _detour(graph, here, at, travel, home)
        score -= weights[Fact.OUTWARD] * _detour(graph, here, at, travel, their_base(level, view))
        score += weights[Fact.GUARD] * max(1.0 - seconds_to(graph, at, home) / _GUARD_SECONDS, 0.0)
    return score


@kernel
def _detour(graph: Graph, here: int, at: int, travel: float, base: int) -> float:
    """Return how much a visit to a waypoint lengthens the way to a base, from 0 to FLAG_SCALE."""
    seconds = travel + seconds_to(graph, at, base) - seconds_to(graph, here, base)
    return FLAG_SCALE * clamp(seconds / _LONGEST_DETOUR, 0.0, 1.0)
