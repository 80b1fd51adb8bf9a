"""Where the model goes: for the item that promises most for its distance, with much left to chance."""

from neurofrag.bots.controllers.stock.state import StockState
from neurofrag.bots.core.duty import Duty, choose_duty
from neurofrag.bots.navigation.follow import NO_GOAL, head_for, keep_pursuing, pursue
from neurofrag.bots.navigation.graph import UNREACHABLE, Graph, seconds_to
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import below, uniform
from neurofrag.compiled.vectors import length
from neurofrag.game import openarena as oa
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType, Gives, ItemKind, Powerup
from neurofrag.game.scene import Player
from neurofrag.game.triggers import within_reach
from neurofrag.game.view import View

_GOAL_MS = 20_000
_DETOUR_SECONDS = 1.5  # of travel
_DETOUR_MS = 4000
_LOOK_ROUND_MS = 500
_LEAST_AVOIDANCE_MS = 10_000  # of an item that it has chosen once
_LEAST_SECONDS = 0.3


@kernel
def _desire(me: Player, kind: ItemKind) -> float:
    """Return how much an item is wanted. A new weapon is worth hundreds of times as much as health or armor."""
    if kind.gives == Gives.FLAG:
        return 0.0
    if kind.gives == Gives.HEALTH:
        return 1.0 if me.health < 100 else 0.0
    if kind.gives == Gives.ARMOR:
        return 1.0
    if kind.gives == Gives.POWERUP:
        return 450.0 if kind.which == Powerup.QUAD or kind.which == Powerup.INVISIBILITY else 50.0
    if kind.gives == Gives.AMMO:
        return 30.0 if me.ammo[kind.which] < 50 else 11.0 * (me.ammo[kind.which] < kind.cap)
    if me.weapons >> kind.which & 1:
        return 0.1
    return 450.0 if kind.which == oa.BFG else 200.0


@kernel
def _best_item(level: Level, graph: Graph, view: View, state: StockState, within_seconds: float) -> int:
    """Return the item with the best ratio of desire to travel, and keep off it until it would be back."""
    best = NO_GOAL
    best_rate = 0.0
    for index in range(len(level.items)):
        seconds = seconds_to(graph, state.route.waypoint, index)
        if seconds < within_seconds and state.avoided_until[index] <= view.time + 900.0 * seconds:
            rate = _desire(view.me, level.items[index].kind) * (0.05 + uniform(state.rng)) / (seconds + _LEAST_SECONDS)
            if rate > best_rate:
                best = index
                best_rate = rate
    if best != NO_GOAL:
        state.avoided_until[best] = view.time + max(level.items[best].kind.respawn_ms, _LEAST_AVOIDANCE_MS)
    return best


@kernel
def collect(level: Level, graph: Graph, view: View, state: StockState) -> None:
    """Keep the route on the way to an item or a flag, by way of any that lie near."""
    route = state.route
    now = view.time
    if route.waypoint < 0 or route.edge >= 0:
        return
    if route.goal >= len(level.items):
        is_done = length(route.place - view.me.origin) < 128.0
    else:
        is_done = route.goal == NO_GOAL or (route.goal >= 0 and within_reach(view.me.origin, route.place))
    if is_done or route.failures > 2:
        state.goal_until *= route.goal != state.goal
        state.detour_until = 0
    if view.percept.dropped and now >= state.detour_until:
        pursue(graph, route, view.percept.dropped_at)
        state.detour_until = now + _DETOUR_MS
    if now < state.detour_until:
        return
    if level.rules.game_type == GameType.CTF:
        duty, state.goal, point = choose_duty(level, view, state.team)
        if duty == Duty.REACH and keep_pursuing(graph, route, view.me.origin, point):
            return
    elif now >= state.goal_until:
        state.goal = _best_item(level, graph, view, state, UNREACHABLE)
        state.goal_until = now + _GOAL_MS
        if state.goal == NO_GOAL:
            state.goal = len(level.items) + below(state.rng, len(level.spawns))
            state.goal_until = now + _DETOUR_MS
    goal = state.goal
    if now >= state.look_round_at:
        state.look_round_at = now + _LOOK_ROUND_MS
        near = _best_item(level, graph, view, state, _DETOUR_SECONDS)
        if near != NO_GOAL:
            goal = near
            state.detour_until = now + _DETOUR_MS
    place = level.items[goal].origin if goal < len(level.items) else level.spawns[goal - len(level.items)].origin
    head_for(route, goal, place)
