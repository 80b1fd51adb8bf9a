"""Choosing a place by a bot's own scores.

The candidates are every item and spawn point, a dropped weapon, the opponent, nearby cover, and where the bot stands.
In capture the flag, the two bases are among the items, and a flag that is away from its base is a candidate too.
"""

from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS, MAX_SPAWNS
from neurofrag.arena.casting import blocker
from neurofrag.bots.core.goals import is_time_to_choose, place_of
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.place_facts import FLAG_SCALE, ROUNDS, Fact
from neurofrag.bots.core.place_scores import (
    TRAIL_MS,
    exposure_score,
    is_a_base,
    most_for_a_point,
    point_score,
    score_goals,
)
from neurofrag.bots.core.team_memory import Trail
from neurofrag.bots.core.tracking import is_engaged, is_exposed, predict
from neurofrag.bots.navigation.follow import NO_GOAL, PURSUIT, head_for, keep_pursuing, leave_route
from neurofrag.bots.navigation.graph import LOCATE_RANGE, Graph, locate, seconds_to
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel, local
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.vectors import heading, length
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import FlagStatus
from neurofrag.game.teams import carries_flag
from neurofrag.game.view import View

_RECONSIDER_MS = 500
_RECONSIDER_IN_A_FIGHT_MS = 300
_COVER_RANGES = (96.0, 192.0)
_HOLD = -3  # in place of a goal


class _Scores(Struct):
    values: Annotated[Table[F64], MAX_ITEMS + MAX_SPAWNS]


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
    best.score = point_score(level, graph, view, memory, knowledge, weights, route.waypoint)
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
    scores = local(_Scores).values
    score_goals(level, graph, view, memory, knowledge, weights, scores)
    swing = 0.5 * abs(weights[Fact.EXPOSED])  # the most that exposure can add or take
    assured = best.score
    for goal in range(len(level.items) + len(level.spawns)):
        assured = max(assured, scores[goal] - swing)
    for goal in range(len(level.items) + len(level.spawns)):
        score = scores[goal]
        if score + swing >= assured and score + swing > best.score:  # otherwise it needs no ray
            if not is_a_base(level, goal):
                origin = graph.waypoints[graph.goal_waypoints[goal]].origin
                travel = seconds_to(graph, memory.route.waypoint, goal)
                score += exposure_score(level, view, memory, weights, origin, travel)
            _offer(best, goal, place_of(level, goal), score)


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
        score = point_score(level, graph, view, memory, knowledge, weights, trail.waypoint)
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
        score = point_score(level, graph, view, memory, knowledge, weights, waypoint)
        score += weights[Fact.WEAPON] + weights[ROUNDS + knowledge.dropped]
        _offer(best, PURSUIT, knowledge.dropped_at, score + weights[Fact.STALE])
    if view.time - memory.track.seen_at > TRAIL_MS:
        return
    place = predict(level, memory.track, 0.0)
    waypoint = locate(graph, place)
    if waypoint >= 0 and length(place - me.origin) > 96.0:
        score = point_score(level, graph, view, memory, knowledge, weights, waypoint)
        _offer(best, PURSUIT, place, score + weights[Fact.CHASE])
    most = most_for_a_point(level, weights, _COVER_RANGES[-1] + LOCATE_RANGE) + weights[Fact.COVER]
    if not memory.track.visible or (level.rules.game_type == GameType.FFA and most < best.score):
        return
    for direction in set_bits(graph.waypoints[memory.route.waypoint].walkable):
        way = heading(45.0 * direction)
        for distance in _COVER_RANGES:
            point = me.origin + way * distance
            if is_exposed(level, memory.track, point):
                continue
            waypoint = locate(graph, point)
            if waypoint >= 0 and blocker(level.geometry, me.origin, point, -1) < 0:
                score = point_score(level, graph, view, memory, knowledge, weights, waypoint)
                _offer(best, PURSUIT, graph.waypoints[waypoint].origin, score + weights[Fact.COVER])
            break
