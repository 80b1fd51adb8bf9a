"""The unstuck module."""

from neurofrag.bots.brain import Memory
from neurofrag.bots.navigation.follow import is_safe, keep_safe, leave_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.navigation.traces import join_trace, replay_trace, rest_trace
from neurofrag.bots.rays import nearness
from neurofrag.bots.ut2.state import DECISION_MS, Manner, Module
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import dot, flat, heading, length
from neurofrag.game.level import Level
from neurofrag.game.view import View


@kernel
def feel_for_walls(view: View, memory: Memory) -> None:
    """Call each tick, while the intent is still the last tick's."""
    me = view.me
    thoughts = memory.ut2
    wish = flat(memory.intent.motion.wish)
    pushing = length(wish) > 0.5 and not memory.route.patient
    blocked = pushing and length(flat(me.velocity)) < 60.0 and dot(wish, thoughts.last_wish) > 0.8
    thoughts.blocked_ticks = thoughts.blocked_ticks + 1 if blocked else 0
    thoughts.last_wish = wish
    thoughts.bumping = thoughts.blocked_ticks > 1
    if thoughts.blocked_ticks == 2:
        thoughts.collisions += 1
        thoughts.bumps += thoughts.module != Module.RETRACE  # people brush walls too
    if not pushing or length(me.origin - thoughts.anchor) > 48.0:
        thoughts.anchor = me.origin
        thoughts.anchor_time = view.time
    if not pushing or memory.route.waypoint != thoughts.waypoint:
        thoughts.waypoint = memory.route.waypoint
        thoughts.waypoint_since = view.time


@kernel
def is_stuck(view: View, memory: Memory) -> bool:
    thoughts = memory.ut2
    now = view.time
    motionless = now - thoughts.anchor_time > 5 * DECISION_MS
    lost = now - thoughts.waypoint_since > 15 * DECISION_MS
    walled = thoughts.blocked_ticks > 5 and thoughts.module != Module.RETRACE
    return now < thoughts.escape_until or motionless or lost or walled or thoughts.bumps > 2.0


@kernel
def plan_escape(level: Level, graph: Graph, manner: Manner, view: View, memory: Memory) -> None:
    """Along the longest free ray. If that keeps failing, by a trace; and if that does, at random."""
    thoughts = memory.ut2
    rng = memory.rng
    me = view.me
    if view.time < thoughts.escape_until:
        return
    thoughts.stuck_events += 1.0
    desperate = thoughts.stuck_events > 4.0
    repeated = thoughts.stuck_events > 1.3
    has_failed = desperate or (repeated and thoughts.escape_by_trace)
    wants_trace = manner.unstuck_by_trace and not has_failed and (repeated or not thoughts.bumping)
    thoughts.escape_by_trace = wants_trace and join_trace(
        graph, memory.route.waypoint, thoughts.retrace, rng, view.time
    )
    best = -1.0
    for index in range(8):
        yaw = 45.0 * index + 20.0 * signed(rng)
        room = (
            uniform(rng) if desperate else 1.0 - nearness(level, view.movers, me, 10.0, yaw, 256.0) + 0.3 * uniform(rng)
        )
        if room > best and dot(heading(me.yaw + yaw), thoughts.last_wish) < 0.7:
            best = room
            thoughts.escape = heading(me.yaw + yaw)
    thoughts.escape_until = view.time + (1200 if thoughts.escape_by_trace else 600 if repeated else 400)
    thoughts.jump = repeated
    thoughts.bumps = 0.0
    thoughts.anchor_time = view.time
    thoughts.waypoint_since = view.time
    memory.route.failures += 1  # so that a goal that keeps leading here is given up


@kernel
def retrace_safely(graph: Graph, view: View, memory: Memory) -> None:
    """People run along edges that a bot dare not, and there it gives the trace up."""
    retrace = memory.ut2.retrace
    route = memory.route
    motion = memory.intent.motion
    replay_trace(graph, view, route.waypoint, retrace, memory.rng, motion)
    wanted = motion.wish
    motion.wish = keep_safe(graph, route, view.me, motion.wish)
    if retrace.active and dot(wanted, motion.wish) < 0.0:
        rest_trace(graph, retrace, view.time)
    leave_route(route, view.time)


@kernel
def escape(graph: Graph, view: View, memory: Memory) -> None:
    thoughts = memory.ut2
    route = memory.route
    motion = memory.intent.motion
    if thoughts.escape_by_trace and thoughts.retrace.active:
        retrace_safely(graph, view, memory)
        return
    motion.wish = keep_safe(graph, route, view.me, thoughts.escape)
    motion.jump = thoughts.jump and (is_safe(graph, route) or route.waypoint < 0)
    leave_route(route, view.time)
