"""The unstuck module, which notices that the bot is going nowhere and gets it free."""

from neurofrag.bots.controllers.ut2.state import DECISION_MS, Module, Ut2Params, Ut2State
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.navigation.follow import is_safe, keep_safe, leave_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.navigation.traces import join_trace, leave_trace, replay_trace
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import dot, flat, heading, length
from neurofrag.game.level import Level
from neurofrag.game.view import View


@kernel
def feel_for_walls(view: View, state: Ut2State) -> None:
    """Count bumps into walls. Call it each tick, while the intent is still the last tick's."""
    me = view.me
    wish = flat(state.memory.intent.motion.wish)
    pushing = length(wish) > 0.5 and not state.memory.route.waiting
    blocked = pushing and length(flat(me.velocity)) < 60.0 and dot(wish, state.last_wish) > 0.8
    state.blocked_ticks = state.blocked_ticks + 1 if blocked else 0
    state.last_wish = wish
    state.bumping = state.blocked_ticks > 1
    if state.blocked_ticks == 2:
        state.collisions += 1
        state.bumps += state.module != Module.RETRACE  # people brush walls too
    if not pushing or length(me.origin - state.anchor) > 48.0:
        state.anchor = me.origin
        state.anchor_time = view.time
    if not pushing or state.memory.route.waypoint != state.waypoint:
        state.waypoint = state.memory.route.waypoint
        state.waypoint_since = view.time


@kernel
def is_stuck(view: View, state: Ut2State) -> bool:
    """Return whether the bot is escaping, or needs to."""
    now = view.time
    motionless = now - state.anchor_time > 5 * DECISION_MS
    lost = now - state.waypoint_since > 15 * DECISION_MS
    walled = state.blocked_ticks > 5 and state.module != Module.RETRACE
    return now < state.escape_until or motionless or lost or walled or state.bumps > 2.0


@kernel
def plan_escape(level: Level, graph: Graph, params: Ut2Params, view: View, state: Ut2State) -> None:
    """Choose a way out: the longest free ray; if that keeps failing, a trace; and if that does, any way."""
    rng = state.memory.rng
    me = view.me
    if view.time < state.escape_until:
        return
    state.stuck_events += 1.0
    desperate = state.stuck_events > 4.0
    repeated = state.stuck_events > 1.3
    has_failed = desperate or (repeated and state.escape_by_trace)
    wants_trace = params.unstuck_by_trace and not has_failed and (repeated or not state.bumping)
    state.escape_by_trace = wants_trace and join_trace(
        graph, state.memory.route.waypoint, state.retrace, rng, view.time
    )
    best = -1.0
    for index in range(8):
        yaw = 45.0 * index + 20.0 * signed(rng)
        room = (
            uniform(rng) if desperate else 1.0 - nearness(level, view.movers, me, 10.0, yaw, 256.0) + 0.3 * uniform(rng)
        )
        if room > best and dot(heading(me.yaw + yaw), state.last_wish) < 0.7:
            best = room
            state.escape = heading(me.yaw + yaw)
    state.escape_until = view.time + (1200 if state.escape_by_trace else 600 if repeated else 400)
    state.jump = repeated
    state.bumps = 0.0
    state.anchor_time = view.time
    state.waypoint_since = view.time
    state.memory.route.failures += 1  # so that a goal that keeps leading here is given up


@kernel
def retrace_safely(graph: Graph, view: View, state: Ut2State) -> None:
    """Follow the trace, but give it up where the person ran along an edge that a bot dare not."""
    retrace = state.retrace
    route = state.memory.route
    motion = state.memory.intent.motion
    replay_trace(graph, view, route.waypoint, retrace, state.memory.rng, motion)
    wanted = motion.wish
    motion.wish = keep_safe(graph, route, view.me, motion.wish)
    if retrace.active and dot(wanted, motion.wish) < 0.0:
        leave_trace(graph, retrace, view.time)
    leave_route(route, view.time)


@kernel
def escape(graph: Graph, view: View, state: Ut2State) -> None:
    """Set this tick's motion along the planned way out."""
    route = state.memory.route
    motion = state.memory.intent.motion
    if state.escape_by_trace and state.retrace.active:
        retrace_safely(graph, view, state)
        return
    motion.wish = keep_safe(graph, route, view.me, state.escape)
    motion.jump = state.jump and (is_safe(graph, route) or route.waypoint < 0)
    leave_route(route, view.time)
