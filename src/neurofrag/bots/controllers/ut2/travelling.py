"""The hops, pauses and strafe jumps that make travel along a route look like a person's."""

import math

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.controllers.ut2.state import Ut2Params, Ut2State
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.core.tracking import is_engaged
from neurofrag.bots.navigation.follow import is_safe, leave_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import below, uniform
from neurofrag.compiled.vectors import ZERO, dot, flat, heading, length, unit, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.triggers import within_reach
from neurofrag.game.view import View

_CLEAR_SECONDS = 0.45  # of running, that must lie free ahead of a hop
_CHAIN_CHANCE = 0.7
_HEADROOM = 16.0  # the speed that a tick in the air can add
_MOST_SWERVE = 50.0  # degrees between its motion and its route, beyond which it steers instead


@kernel
def travel_casually(level: Level, graph: Graph, params: Ut2Params, view: View, state: Ut2State) -> None:
    """Hop along a clear stretch, and now and then stop for a moment, as people do."""
    route = state.memory.route
    me = view.me
    motion = state.memory.intent.motion
    now = view.time
    if route.edge >= 0 or route.waiting or not is_safe(graph, route) or me.water_level:
        return
    if me.ground == NOTHING:
        if params.lifelike:
            _gain_speed(level, view, state)
        return
    if uniform(state.memory.rng) < 0.003 and not is_engaged(state.memory.track, view):
        state.pause_until = now + 400 + below(state.memory.rng, 600)
    onward = route.ahead - me.origin
    has_arrived = params.lifelike and route.goal >= 0 and within_reach(me.origin, route.place)
    if has_arrived or (now < state.pause_until and now - state.hurt_at > 1000):
        motion.wish = ZERO
        leave_route(route, now)
    elif now >= state.hop_at and length(flat(onward)) > 170.0 and onward.z > -24.0:
        motion.jump = dot(unit(flat(onward)), me.velocity) > 285.0 and graph.waypoints[route.waypoint].ledges == 0
        if params.lifelike:
            _choose_whether_to_hop(level, view, state)
        else:
            state.hop_at = now + motion.jump * (900 + below(state.memory.rng, 1500))


@kernel
def _choose_whether_to_hop(level: Level, view: View, state: Ut2State) -> None:
    """Hop only with room to land, and then most often again on landing, before friction takes the speed."""
    me = view.me
    motion = state.memory.intent.motion
    course = yaw_of(me.velocity) - me.yaw
    motion.jump &= nearness(level, view.movers, me, 0.0, course, _CLEAR_SECONDS * length(flat(me.velocity))) == 0.0
    if motion.jump and uniform(state.memory.rng) > _CHAIN_CHANCE:
        state.hop_at = view.time + 900 + below(state.memory.rng, 4000)


@kernel
def _gain_speed(level: Level, view: View, state: Ut2State) -> None:
    """Strafe in the air: push far enough to one side of the motion that the game's speed limit does not apply."""
    me = view.me
    motion = state.memory.intent.motion
    speed = length(flat(me.velocity))
    course = yaw_of(me.velocity)
    wanted = wrap(yaw_of(state.memory.route.ahead - me.origin) - course)
    limit = level.rules.physics.speed - _HEADROOM
    if speed > limit and abs(wanted) < _MOST_SWERVE:
        motion.wish = heading(course + math.copysign(math.degrees(math.acos(limit / speed)), wanted))
