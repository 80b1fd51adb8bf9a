"""Replaying the paths that people took."""

from neurofrag.bots.navigation.graph import TRACE_CHOICES, Graph
from neurofrag.bots.navigation.steering import Motion, run_along
from neurofrag.compiled import Rng, Struct, Vec3, kernel
from neurofrag.compiled.rng import below
from neurofrag.compiled.vectors import flat, length, unit
from neurofrag.game.view import View

_REACHED = 48.0  # a bot this near to a point has passed it
_STRAYED = 180.0  # a bot this far from its next point has lost the trace
_PATIENCE_MS = 1200  # and so has one that passes no point for this long
_REST_MS = 2000  # the pause after a trace has failed or ended
_AVOID_MS = 5000  # that trace is avoided for this much longer
_LOOK_AHEAD = 8  # points


class TraceProgress(Struct):
    """One bot's progress along a human trace."""

    active: bool
    point: int  # the next point to reach
    breaks: int  # how many traces it has lost in a row
    advanced_at: int  # when it last passed a point
    rest_until: int
    avoided: int  # 1 + the trace that last failed or ended, or 0
    ahead: Vec3  # a point further along, to look at


@kernel
def join_trace(graph: Graph, waypoint: int, retrace: TraceProgress, rng: Rng, now: int) -> bool:
    """Take up one of the traces that pass this waypoint, but not the one just left. Return whether there was one."""
    retrace.active = False
    if waypoint < 0 or not len(graph.trace_points):
        return False
    first = below(rng, TRACE_CHOICES)
    for choice in range(first, first + TRACE_CHOICES):
        point = graph.trace_entries[waypoint * TRACE_CHOICES + choice % TRACE_CHOICES]
        if point < 0:
            continue
        if graph.trace_points[point].trace + 1 != retrace.avoided or now > retrace.rest_until + _AVOID_MS:
            retrace.active = True
            retrace.point = point
            retrace.advanced_at = now
            return True
    return False


@kernel
def leave_trace(graph: Graph, retrace: TraceProgress, now: int) -> None:
    """Leave the present trace, and start the pause before the next."""
    retrace.active = False
    retrace.breaks = 0
    retrace.rest_until = now + _REST_MS
    retrace.avoided = graph.trace_points[retrace.point].trace + 1


@kernel
def replay_trace(graph: Graph, view: View, waypoint: int, retrace: TraceProgress, rng: Rng, motion: Motion) -> None:
    """Set `motion` for one tick. The bot keeps its place by how far it has come, and jumps where the person did."""
    me = view.me
    points = graph.trace_points
    now = view.time
    motion.jump = False
    while points[retrace.point].left > 0 and length(flat(points[retrace.point].origin - me.origin)) < _REACHED:
        motion.jump |= points[retrace.point].jump
        retrace.point += 1
        retrace.advanced_at = now
        retrace.breaks = 0
    point = points[retrace.point]
    motion.wish = run_along(me, unit(flat(point.origin - me.origin)))
    retrace.ahead = points[retrace.point + min(point.left, _LOOK_AHEAD)].origin
    if point.left == 0:
        leave_trace(graph, retrace, now)
    elif length(point.origin - me.origin) > _STRAYED or now - retrace.advanced_at > _PATIENCE_MS:
        retrace.breaks += 1
        retrace.avoided = point.trace + 1
        retrace.rest_until = now
        if retrace.breaks > 1 or not join_trace(graph, waypoint, retrace, rng, now):
            leave_trace(graph, retrace, now)
