"""Replaying the paths that people took."""

from neurofrag.bots.navigation.graph import TRACE_CHOICES, Graph
from neurofrag.bots.navigation.steering import Motion, run_along
from neurofrag.compiled import Rng, Struct, Vec3, kernel
from neurofrag.compiled.rng import below
from neurofrag.compiled.vectors import flat, length, unit
from neurofrag.game.view import View

_STRAYED = 180.0
_REST_MS = 2000  # after a trace has failed or ended
_PATIENCE_MS = 1200


class Retrace(Struct):
    active: bool
    point: int
    breaks: int  # in a row
    advanced_at: int
    rest_until: int
    shunned: int  # 1 + the trace that last failed or ended
    ahead: Vec3


@kernel
def join_trace(graph: Graph, waypoint: int, retrace: Retrace, rng: Rng, now: int) -> bool:
    """Take up one of the traces that pass this waypoint, but not the one just left."""
    retrace.active = False
    if waypoint < 0 or not len(graph.trace_points):
        return False
    first = below(rng, TRACE_CHOICES)
    for choice in range(first, first + TRACE_CHOICES):
        point = graph.trace_entries[waypoint * TRACE_CHOICES + choice % TRACE_CHOICES]
        if point >= 0 and (graph.trace_points[point].trace + 1 != retrace.shunned or now > retrace.rest_until + 5000):
            retrace.active = True
            retrace.point = point
            retrace.advanced_at = now
            return True
    return False


@kernel
def rest_trace(graph: Graph, retrace: Retrace, now: int) -> None:
    retrace.active = False
    retrace.breaks = 0
    retrace.rest_until = now + _REST_MS
    retrace.shunned = graph.trace_points[retrace.point].trace + 1


@kernel
def replay_trace(graph: Graph, view: View, waypoint: int, retrace: Retrace, rng: Rng, motion: Motion) -> None:
    """One tick. The bot keeps its place by how far it has come, and jumps where the person did."""
    me = view.me
    points = graph.trace_points
    now = view.time
    motion.jump = False
    while points[retrace.point].left > 0 and length(flat(points[retrace.point].origin - me.origin)) < 48.0:
        motion.jump |= points[retrace.point].jump
        retrace.point = retrace.point + 1
        retrace.advanced_at = now
        retrace.breaks = 0
    point = points[retrace.point]
    motion.wish = run_along(me, unit(flat(point.origin - me.origin)))
    retrace.ahead = points[retrace.point + min(point.left, 8)].origin
    if point.left == 0:
        rest_trace(graph, retrace, now)
    elif length(point.origin - me.origin) > _STRAYED or now - retrace.advanced_at > _PATIENCE_MS:
        retrace.breaks = retrace.breaks + 1
        retrace.shunned = point.trace + 1
        retrace.rest_until = now
        if retrace.breaks > 1 or not join_trace(graph, waypoint, retrace, rng, now):
            rest_trace(graph, retrace, now)
