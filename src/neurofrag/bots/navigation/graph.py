"""The navigation graph, as kernels see it."""

import math
from enum import IntEnum

from neurofrag.compiled import U8, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import flat, length

CELL = 32.0  # waypoints lie about this far apart
TILE = 128  # the look-up table repeats after this many cells
UNREACHABLE = 1e9
TRACE_CHOICES = 4  # the most human traces that can be joined at one waypoint
ARRIVED = 255  # in Graph.exits, where there is no edge to take
ALL_DIRECTIONS = 0b1111_1111  # a bit for each compass direction
_TAN_HALF_OCTANT = 0.4142  # of 22.5 degrees
LOCATE_RANGE = 4.0 * CELL  # a point further than this from every waypoint is off the graph
_NEAR_ENOUGH = 0.72 * CELL  # a waypoint this near in a point's own cell ends the search


class Travel(IntEnum):
    """The ways of travelling along an edge. Those after SWIM must be seen through once they are begun."""

    WALK = 0
    SWIM = 1
    DROP = 2  # run off a ledge
    HOP = 3  # jump onto something
    LEAP = 4  # jump across a gap
    RIDE = 5  # a lift
    CLIMB = 6  # a ladder
    PAD = 7
    TELEPORT = 8


class Role(IntEnum):
    """What a mover means for getting about."""

    FIXED = 0  # taken to stay at rest
    IGNORED = 1
    DOOR = 2  # opens as one comes near
    GATE = 3  # a door that a button opens
    LIFT = 4


class Waypoint(Struct):
    """A place where a player can stand or swim. Its edges are a run of the graph's."""

    origin: Vec3
    first_edge: int
    edge_count: int
    next_in_cell: int  # the next waypoint in its cell of the look-up table, or -1
    lift: int  # the lift that it is on, or -1
    # A bit for each of the eight compass directions, anticlockwise from +x.
    walkable: U8
    ledges: U8  # leads off a ledge or into a trigger
    deadly: U8  # leads into lava, a void or a trap
    risky: U8  # does so within a few steps
    wary: bool  # it is risky, or near a door, which may be a bridge that is not there
    underwater: bool
    trapped: bool  # no way leads from here back into play
    openness: U8  # the mean length of eight level lines of sight, where 255 is 1,024 units


class Edge(Struct):
    """A move that takes a player from one waypoint to another."""

    source: int
    target: int
    travel: int  # a Travel
    cost: float  # seconds, with penalties for risk
    direction: Vec3  # the direction to set off in
    steering: Vec3  # the wish to hold in a pad's flight
    chained: bool  # the flight meets a second pad or a teleporter
    item: int  # one that is picked up in flight, or -1
    door: int  # the door that it passes through, or -1
    button: int  # the button to press first, if that door is a gate; else -1


class EdgeEnd(Struct):
    """The fields of an Edge that routes need most. Kept apart, they stay in the processor's cache."""

    target: int
    travel: int
    cost: float


class TracePoint(Struct):
    """One point of a path that a person took."""

    origin: Vec3
    jump: bool
    trace: int
    left: int  # how many points follow it on its trace


class Graph(Struct):
    """A level's waypoints and edges, and the stored route from every waypoint to every goal.

    The goals are the level's items, then its spawn points, then its movers (of which only buttons are reachable).
    """

    waypoints: Table[Waypoint]
    edges: Table[Edge]
    edge_ends: Table[EdgeEnd]
    cells: Table[int]  # the first waypoint of each cell of the tile, or -1
    roles: Table[int]  # the Role of each mover
    goal_count: int
    has_dangers: bool  # whether any waypoint is risky
    regions: int  # how many parts of the level hold spawn points, with no way from one to another
    goal_waypoints: Table[int]  # where the routes to each goal end, or -1
    costs: Table[float]  # [waypoint, goal]: seconds of travel
    exits: Table[U8]  # [goal, waypoint]: which of the waypoint's edges to take
    trace_points: Table[TracePoint]  # empty without human traces
    trace_entries: Table[int]  # [waypoint, choice]: a point near it, or -1


@kernel
def seconds_to(graph: Graph, waypoint: int, goal: int) -> float:
    """Return the cost of the stored route from a waypoint to a goal, which may be UNREACHABLE."""
    return graph.costs[waypoint * graph.goal_count + goal]


@kernel
def cell_of(coordinate: float) -> int:
    """Return the column or row of the grid that a coordinate falls in."""
    return math.floor(coordinate / CELL)


@kernel
def cell_index(column: int, row: int) -> int:
    """Return a cell's index in `Graph.cells`. Cells that are a whole tile apart share one."""
    return (row & (TILE - 1)) * TILE + (column & (TILE - 1))


@kernel
def octant(direction: Vec3) -> int:
    """Return the compass direction nearest to this one, from 0 to 7 anticlockwise from +x."""
    x = direction.x
    y = direction.y
    if abs(y) <= _TAN_HALF_OCTANT * abs(x):
        return 0 if x >= 0.0 else 4
    if abs(x) <= _TAN_HALF_OCTANT * abs(y):
        return 2 if y > 0.0 else 6
    if y > 0.0:
        return 1 if x > 0.0 else 3
    return 7 if x > 0.0 else 5


@kernel
def _nearest_in(graph: Graph, cell: int, point: Vec3, best: int, best_gap: float) -> tuple[int, float]:
    """Return the waypoint of one cell that is nearest to a point, and its distance, if that beats `best_gap`."""
    index = graph.cells[cell]
    while index >= 0:
        offset = graph.waypoints[index].origin - point
        gap = length(flat(offset)) + max(2.0 * offset.z, -offset.z)  # above is harder to reach
        best = index if gap < best_gap else best
        best_gap = min(gap, best_gap)
        index = graph.waypoints[index].next_in_cell
    return best, best_gap


@kernel
def locate(graph: Graph, point: Vec3) -> int:
    """Return the waypoint at or below a player's origin, or -1 if none is near."""
    column = cell_of(point.x)
    row = cell_of(point.y)
    best, gap = _nearest_in(graph, cell_index(column, row), point, -1, LOCATE_RANGE)
    if gap > _NEAR_ENOUGH:
        for y in range(row - 1, row + 2):
            across = max(y * CELL - point.y, point.y - (y + 1) * CELL, 0.0)
            for x in range(column - 1, column + 2):
                along = max(x * CELL - point.x, point.x - (x + 1) * CELL, 0.0)
                if (x != column or y != row) and along * along + across * across < gap * gap:
                    best, gap = _nearest_in(graph, cell_index(x, y), point, best, gap)
    return best
