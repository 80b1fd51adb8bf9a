"""Choosing a place by a bot's own scores: the sum of each candidate's facts, times the weights that the bot gives.

The candidates are every item and spawn point, a dropped weapon, the opponent, nearby cover, and where the bot stands.
In capture the flag, the two bases are among the items, and a flag that is away from its base is a candidate too.
"""

import math
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS, MAX_SPAWNS
from neurofrag.arena.casting import blocker
from neurofrag.bots.core.goals import is_major, is_time_to_choose, place_of
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.place_facts import FLAG_SCALE, ROUNDS, Fact, team_score
from neurofrag.bots.core.team_memory import Trail
from neurofrag.bots.core.tracking import is_engaged, is_exposed, predict
from neurofrag.bots.core.whereabouts import PARTICLES
from neurofrag.bots.navigation.follow import NO_GOAL, PURSUIT, head_for, keep_pursuing, leave_route
from neurofrag.bots.navigation.graph import UNREACHABLE, Graph, locate, seconds_to
from neurofrag.bots.navigation.openness import openness_at
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel, local
from neurofrag.compiled.vectors import clamp, heading, length
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType, Gives, ItemKind, Powerup
from neurofrag.game.scene import FlagStatus, Player, is_loaded
from neurofrag.game.teams import carries_flag
from neurofrag.game.view import View

_RECONSIDER_MS = 500
_RECONSIDER_IN_A_FIGHT_MS = 300
_TRAIL_MS = 4000  # for which a lost opponent is a candidate, and can be hidden from
_STALE_MS = 40_000
_EXPOSURE_SECONDS = 2.5  # a place further off than this is not tested for a line of sight
_COVER_RANGES = (96.0, 192.0)
_DETOUR = 1.3  # a way's length over the straight line's, where no route is stored
_SAME_PLACE = 64.0
_FAR_BASE_SECONDS = 4.0  # a base that is further off counts as no further, so that the size of a map does not matter
_HOLD = -3  # in place of a goal


class _Contest(Struct):
    """For each goal, sums over the opponent's particles: of how near they are, and of their seconds of travel."""

    presence: Annotated[Table[F64], MAX_ITEMS + MAX_SPAWNS]
    travel: Annotated[Table[F64], MAX_ITEMS + MAX_SPAWNS]


class _Choice(Struct):
    """The best candidate so far."""

    goal: int  # one of the graph's, PURSUIT or _HOLD
    place: Vec3
    score: float


@kernel
def keep_choosing_places(
    level: Level, graph: Graph, view: View, memory: Memory, knowledge: Knowledge, weights: Table[float]
) -> None:
    """Choose anew when it is time, or when a fight begins. Call this once a tick."""
    engaged = is_engaged(memory.track, view)
    if engaged and not knowledge.was_engaged:
        memory.beliefs.reconsider_at = view.time
    knowledge.was_engaged = engaged
    is_due = view.time >= memory.beliefs.reconsider_at or not knowledge.is_holding
    if is_due and is_time_to_choose(view, memory.route, memory.beliefs):
        _choose_place(level, graph, view, memory, knowledge, weights)
    if knowledge.is_holding and memory.route.waypoint >= 0:
        leave_route(memory.route, view.time)


@kernel
def _choose_place(
    level: Level, graph: Graph, view: View, memory: Memory, knowledge: Knowledge, weights: Table[float]
) -> None:
    """Head for the candidate with the highest score."""
    route = memory.route
    best = local(_Choice)
    best.goal = _HOLD
    best.place = view.me.origin
    best.score = _point_score(level, graph, view, memory, knowledge, weights, route.waypoint)
    best.score += weights[Fact.HERE]
    _offer_goals(level, graph, view, memory, knowledge, weights, best)
    _offer_points(level, graph, view, memory, knowledge, weights, best)
    if level.rules.game_type == GameType.CTF:
        _offer_flag(level, graph, view, memory, knowledge, weights, memory.team.own, weights[Fact.OWN_FLAG], best)
        if not carries_flag(view.me):
            weight = weights[Fact.THEIR_FLAG]
            _offer_flag(level, graph, view, memory, knowledge, weights, memory.team.theirs, weight, best)
    period = _RECONSIDER_IN_A_FIGHT_MS if is_engaged(memory.track, view) else _RECONSIDER_MS
    memory.beliefs.reconsider_at = view.time + period
    knowledge.is_holding = best.goal == _HOLD
    if best.goal != PURSUIT:
        head_for(route, NO_GOAL if knowledge.is_holding else best.goal, best.place)
    elif (
        not keep_pursuing(graph, route, view.me.origin, best.place) and length(best.place - knowledge.dropped_at) < 1.0
    ):
        knowledge.dropped = 0


@kernel
def _offer(best: _Choice, goal: int, place: Vec3, score: float) -> None:
    if score > best.score:
        best.goal = goal
        best.place = place
        best.score = score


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
def _offer_goals(
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    knowledge: Knowledge,
    weights: Table[float],
    best: _Choice,
) -> None:
    """Offer each item and spawn point that can be reached, and is not shunned."""
    beliefs = memory.beliefs
    now = view.time
    prize = 0.0
    contest = local(_Contest)
    _add_up_particles(graph, knowledge, len(level.items) + len(level.spawns), contest)
    for goal in range(len(level.items) + len(level.spawns)):
        travel = seconds_to(graph, memory.route.waypoint, goal)
        if travel < UNREACHABLE and goal < len(level.items) and level.items[goal].kind.gives == Gives.FLAG:
            _offer(best, goal, place_of(level, goal), _base_score(level, graph, view, memory, weights, goal, travel))
            continue
        if travel >= UNREACHABLE or beliefs.visited[goal] > now:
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
        if score + 0.5 * abs(weights[Fact.EXPOSED]) > best.score:  # otherwise it needs no ray
            origin = graph.waypoints[graph.goal_waypoints[goal]].origin
            score += _exposure_score(level, view, memory, weights, origin, travel)
            _offer(best, goal, place_of(level, goal), score)
    beliefs.prize = prize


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
def _offer_flag(
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    knowledge: Knowledge,
    weights: Table[float],
    trail: Trail,
    weight: float,
    best: _Choice,
) -> None:
    """Offer the place where a flag probably is, if it is away from its base."""
    if trail.status != FlagStatus.HOME and trail.waypoint >= 0:
        score = _point_score(level, graph, view, memory, knowledge, weights, trail.waypoint)
        _offer(best, PURSUIT, trail.origin, score + FLAG_SCALE * weight)


@kernel
def _offer_points(
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    knowledge: Knowledge,
    weights: Table[float],
    best: _Choice,
) -> None:
    """Offer a dropped weapon, the opponent, and the places within a few steps that the opponent cannot see."""
    me = view.me
    waypoint = locate(graph, knowledge.dropped_at) if knowledge.dropped else -1
    if waypoint >= 0:
        score = _point_score(level, graph, view, memory, knowledge, weights, waypoint)
        score += weights[Fact.WEAPON] + weights[ROUNDS + knowledge.dropped]
        _offer(best, PURSUIT, knowledge.dropped_at, score + weights[Fact.STALE])
    if view.time - memory.track.seen_at > _TRAIL_MS:
        return
    place = predict(level, memory.track, 0.0)
    waypoint = locate(graph, place)
    if waypoint >= 0 and length(place - me.origin) > 96.0:
        score = _point_score(level, graph, view, memory, knowledge, weights, waypoint)
        _offer(best, PURSUIT, place, score + weights[Fact.CHASE])
    for direction in range(8 if memory.track.visible else 0):
        if not graph.waypoints[memory.route.waypoint].walkable >> direction & 1:
            continue
        way = heading(45.0 * direction)
        for distance in _COVER_RANGES:
            point = me.origin + way * distance
            if is_exposed(level, memory.track, point):
                continue
            waypoint = locate(graph, point)
            if waypoint >= 0 and blocker(level.geometry, me.origin, point, -1) < 0:
                score = _point_score(level, graph, view, memory, knowledge, weights, waypoint)
                _offer(best, PURSUIT, graph.waypoints[waypoint].origin, score + weights[Fact.COVER])
            break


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
def _exposure_score(
    level: Level, view: View, memory: Memory, weights: Table[float], origin: Vec3, travel: float
) -> float:
    """Return the score for whether a near place is in the opponent's sight."""
    if travel < _EXPOSURE_SECONDS and view.time - memory.track.seen_at < _TRAIL_MS:
        return weights[Fact.EXPOSED] * (0.5 if is_exposed(level, memory.track, origin) else -0.5)
    return 0.0


@kernel
def _contest_score(weights: Table[float], presence: float, its_travel: float, travel: float) -> float:
    """Return the score for how near the opponent probably is to a place, given sums over the particles."""
    head_start = clamp((its_travel / PARTICLES - travel) / 4.0, -1.0, 1.0)
    return weights[Fact.ENEMY] * math.sqrt(presence / PARTICLES) + weights[Fact.FIRST] * head_start / 2.0


@kernel
def _point_score(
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
    score += _exposure_score(level, view, memory, weights, origin, travel)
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
