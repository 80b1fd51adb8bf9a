"""How far one can see, and be seen, from each waypoint."""

from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import SOLID, WORLD_ROOT
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import UP, ZERO, heading
from neurofrag.game.level import Level

_REACH = 1024.0
_LINES = 8
_MOST_OPEN = 255


@kernel
def mark_openness(level: Level, graph: Graph, count: int) -> None:
    """Set the openness of the first `count` waypoints."""
    for index in range(count):
        eye = graph.waypoints[index].origin + UP * level.rules.physics.eye
        clear = 0.0
        for line in range(_LINES):
            end = eye + heading(360.0 * line / _LINES) * _REACH
            clear += cast_brushes(level.geometry, WORLD_ROOT, eye, end, ZERO, SOLID).fraction
        graph.waypoints[index].openness = int(_MOST_OPEN * clear / _LINES)


@kernel
def openness_at(graph: Graph, waypoint: int) -> float:
    """Return a waypoint's openness, from -1 in a cupboard to 1 where the mean line of sight is 768 units or more."""
    return min(graph.waypoints[waypoint].openness * (_REACH / _MOST_OPEN) / 384.0 - 1.0, 1.0)
