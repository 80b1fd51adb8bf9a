"""Scoring a place: the sum of its facts, times the weights that the bot gives."""

import math
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS, MAX_SPAWNS
from neurofrag.bots.core.goals import is_major
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.place_facts import FLAG_SCALE, ROUNDS, Fact, team_score
from neurofrag.bots.core.tracking import is_exposed
from neurofrag.bots.core.whereabouts import PARTICLES
from neurofrag.bots.navigation.follow import PURSUIT
from neurofrag.bots.navigation.graph import UNREACHABLE, Graph, seconds_to
from neurofrag.bots.navigation.openness import openness_at
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel, local
from neurofrag.compiled.vectors import clamp, length
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType, Gives, ItemKind, Powerup
from neurofrag.game.scene import Player, is_loaded
from neurofrag.game.view import View

_STALE_MS = 40_000
_EXPOSURE_SECONDS = 2.5  # a place further off than this is not tested for a line of sight
_DETOUR = 1.3  # a way's length over the straight line's, where no route is stored
_SAME_PLACE = 64.0
_FAR_BASE_SECONDS = 4.0  # a base that is further off counts as no further, so that the size of a map does not matter
TRAIL_MS = 4000  # for which a lost opponent is a candidate, and can be hidden from


class _Contest(Struct):
    """For each goal, sums over the opponent's particles: of how near they are, and of their seconds of travel."""

    presence: Annotated[Table[F64], MAX_ITEMS + MAX_SPAWNS]
    travel: Annotated[Table[F64], MAX_ITEMS + MAX_SPAWNS]


@kernel
def score_goals(
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    knowledge: Knowledge,
    weights: Table[float],
    scores: Table[F64],
) -> None:
    """Write the score of each item, base and spawn point, without its exposure. One that is ruled out gets -inf."""
    beliefs = memory.beliefs
    now = view.time
    prize = 0.0
    contest = local(_Contest)
    _add_up_particles(graph, knowledge, len(level.items) + len(level.spawns), contest)
    for goal in range(len(level.items) + len(level.spawns)):
        travel = seconds_to(graph, memory.route.waypoint, goal)
        if travel < UNREACHABLE and is_a_base(level, goal):
            scores[goal] = _base_score(level, graph, view, memory, weights, goal, travel)
            continue
        if travel >= UNREACHABLE or beliefs.visited[goal] > now:
            scores[goal] = -math.inf
            continue
        score = _setting_score(level, graph, view, memory, weights, graph.goal_waypoints[goal], travel)
        score += _contest_score(weights, contest.presence[goal], contest.travel[goal], travel)
        score += weights[Fact.CURRENT] * (goal == memory.route.goal)
        score += weights[Fact.STALE] * min((now - beliefs.visited[goal]) / _STALE_MS, 1.0)
        if goal < len(level.items):
            kind = level.items[goal].kind
            wait = clamp((beliefs.due[goal] - now) / 1000.0 - travel, 0.0, 16.0)
            score += _item_score(view.me, kind, weights) / (1.0 + wait * wait / 4.0)
            score += weights[Fact.WAIT] * math.sqrt(wait) / 4.0
            if is_major(kind):
                prize = max(prize, 1.0 - (travel + wait) / 10.0)
        scores[goal] = score
    beliefs.prize = prize


@kernel
def is_a_base(level: Level, goal: int) -> bool:
    return goal < len(level.items) and level.items[goal].kind.gives == Gives.FLAG


@kernel
def most_for_a_point(level: Level, weights: Table[float], reach: float) -> float:
    """Return a bound on `point_score` in a free-for-all, for any waypoint within `reach` of the bot."""
    either_way = (
        abs(weights[Fact.OPEN]) + abs(weights[Fact.HEIGHT]) + abs(weights[Fact.EXPOSED]) + abs(weights[Fact.FIRST])
    )
    far = max(weights[Fact.FAR], 0.0) * math.sqrt(reach * _DETOUR / level.rules.physics.speed)
    halved = either_way + far + max(weights[Fact.DROP], 0.0)
    return halved / 2.0 + max(weights[Fact.ENEMY], 0.0) + max(weights[Fact.CURRENT], 0.0)


@kernel
def _add_up_particles(graph: Graph, knowledge: Knowledge, goals: int, contest: _Contest) -> None:
    """Fill in the contest for each goal. The inner loop compiles to vector code."""
    for goal in range(goals):
        contest.presence[goal] = 0.0
        contest.travel[goal] = 0.0
    for index in range(PARTICLES):
        waypoint = knowledge.whereabouts.particles[index].waypoint
        for goal in range(goals):
            seconds = min(seconds_to(graph, waypoint, goal), 20.0) if waypoint >= 0 else 20.0
            contest.presence[goal] += max(1.0 - seconds / 4.0, 0.0)
            contest.travel[goal] += seconds


@kernel
def _base_score(
    level: Level, graph: Graph, view: View, memory: Memory, weights: Table[float], goal: int, travel: float
) -> float:
    is_own = level.items[goal].kind.which == view.me.team
    score = FLAG_SCALE * (weights[Fact.OWN_BASE] if is_own else weights[Fact.THEIR_BASE])
    score += weights[Fact.FAR] * math.sqrt(min(travel, _FAR_BASE_SECONDS)) / 2.0
    score += weights[Fact.CURRENT] * (goal == memory.route.goal)
    return score + team_score(level, graph, view, memory, weights, graph.goal_waypoints[goal], travel)


@kernel
def _setting_score(
    level: Level, graph: Graph, view: View, memory: Memory, weights: Table[float], at: int, travel: float
) -> float:
    """Return the score for how far off a waypoint is, and for its surroundings."""
    waypoint = graph.waypoints[at]
    score = weights[Fact.FAR] * math.sqrt(travel) / 2.0
    score += weights[Fact.OPEN] * openness_at(graph, at) / 2.0
    score += weights[Fact.DROP] * (waypoint.risky != 0) / 2.0
    score += weights[Fact.HEIGHT] * clamp((waypoint.origin.z - view.me.origin.z) / 400.0, -0.5, 0.5)
    if level.rules.game_type != GameType.FFA:
        score += team_score(level, graph, view, memory, weights, at, travel)
    return score


@kernel
def exposure_score(
    level: Level, view: View, memory: Memory, weights: Table[float], origin: Vec3, travel: float
) -> float:
    """Return the score for whether a near place is in the opponent's sight."""
    if travel < _EXPOSURE_SECONDS and view.time - memory.track.seen_at < TRAIL_MS:
        return weights[Fact.EXPOSED] * (0.5 if is_exposed(level, memory.track, origin) else -0.5)
    return 0.0


@kernel
def _contest_score(weights: Table[float], presence: float, its_travel: float, travel: float) -> float:
    """Return the score for how near the opponent probably is to a place, given sums over the particles."""
    head_start = clamp((its_travel / PARTICLES - travel) / 4.0, -1.0, 1.0)
    return weights[Fact.ENEMY] * math.sqrt(presence / PARTICLES) + weights[Fact.FIRST] * head_start / 2.0


@kernel
def point_score(
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    knowledge: Knowledge,
    weights: Table[float],
    at: int,
) -> float:
    """Return the score of a waypoint to which no route is stored, so that times are judged by straight lines."""
    origin = graph.waypoints[at].origin
    pace = _DETOUR / level.rules.physics.speed
    travel = length(origin - view.me.origin) * pace
    presence = 0.0
    its_travel = 0.0
    for index in range(PARTICLES):
        waypoint = knowledge.whereabouts.particles[index].waypoint
        seconds = length(graph.waypoints[waypoint].origin - origin) * pace if waypoint >= 0 else 20.0
        presence += max(1.0 - seconds / 4.0, 0.0)
        its_travel += seconds
    is_current = memory.route.goal == PURSUIT and length(memory.route.place - origin) < _SAME_PLACE
    score = _setting_score(level, graph, view, memory, weights, at, travel)
    score += exposure_score(level, view, memory, weights, origin, travel)
    return score + _contest_score(weights, presence, its_travel, travel) + weights[Fact.CURRENT] * is_current


@kernel
def _item_score(me: Player, kind: ItemKind, weights: Table[float]) -> float:
    """Return the score for what an item would add."""
    score = weights[Fact.MAJOR] * is_major(kind)
    if kind.gives == Gives.HEALTH:
        return score + weights[Fact.HEALTH] * math.sqrt(clamp(kind.cap - me.health, 0.0, kind.amount) / 50.0)
    if kind.gives == Gives.ARMOR:
        return score + weights[Fact.ARMOR] * math.sqrt(clamp(kind.cap - me.armor, 0.0, kind.amount) / 50.0)
    if kind.gives == Gives.POWERUP:
        is_useless = kind.which == Powerup.FLIGHT or kind.which == Powerup.SUIT  # routes make no use of these
        return 0.0 if is_useless else score + weights[Fact.POWERUP]
    if kind.gives == Gives.WEAPON and not is_loaded(me, kind.which):
        return weights[Fact.WEAPON] + weights[ROUNDS + kind.which]
    rounds = me.ammo[kind.which]
    if rounds < 0 or not me.weapons >> kind.which & 1:
        return 0.0
    gain = clamp((kind.cap if kind.gives == Gives.AMMO else kind.amount) - rounds, 0.0, kind.amount)
    return (weights[Fact.AMMO] + weights[ROUNDS + kind.which]) * gain / max(rounds + gain, 1.0)
