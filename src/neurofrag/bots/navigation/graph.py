"""The navigation graph, as kernels see it."""

import math
from enum import IntEnum

from neurofrag.compiled import U8, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import flat, length

CELL = 32.0  # waypoints lie about this far apart
TILE = 128  # the look-up table repeats after this many cells
UNREACHABLE = 1e9
TRACE_CHOICES = 4
ARRIVED = 255  # in Graph.exits


class Travel(IntEnum):
    WALK = 0
    SWIM = 1
    DROP = 2  # run off a ledge
    HOP = 3  # jump onto something
    LEAP = 4  # jump across a gap
    RIDE = 5  # a lift
    PAD = 6
    TELEPORT = 7


class Role(IntEnum):
    """Of a mover."""

    FIXED = 0  # taken to stay at rest
    IGNORED = 1
    DOOR = 2  # opens as one comes near
    GATE = 3  # a door that a button opens
    LIFT = 4


class Waypoint(Struct):
    origin: Vec3
    first_link: int
    link_count: int
    next_in_cell: int
    lift: int  # that it is on, or -1
    # A bit for each of the eight compass directions, anticlockwise from +x.
    walkable: U8
    ledges: U8  # leads off a ledge or into a trigger
    deadly: U8  # leads into lava or a void
    risky: U8  # does so within a few steps
    underwater: bool


class Edge(Struct):
    source: int
    target: int
    travel: int
    cost: float  # seconds, with penalties for risk
    direction: Vec3  # to set off in
    steering: Vec3  # to hold in a pad's flight
    chained: bool  # the flight meets a second pad or a teleporter
    item: int  # one that is picked up in flight, or -1
    door: int  # that it passes through, or -1
    button: int  # to press first, if that door is a gate; else -1


class TracePoint(Struct):
    """Where a person was."""

    origin: Vec3
    jump: bool
    trace: int
    left: int  # points that follow on its trace


class Graph(Struct):
    """Goals are the level's items, then its spawn points, then its movers (of which only buttons are reachable)."""

    waypoints: Table[Waypoint]
    links: Table[Edge]
    cells: Table[int]  # the first waypoint of each cell of the tile, or -1
    roles: Table[int]  # of each mover
    goal_count: int
    costs: Table[float]  # [waypoint, goal]: seconds of travel
    exits: Table[U8]  # [goal, waypoint]: which of the waypoint's links to take
    trace_points: Table[TracePoint]  # empty without human traces
    trace_entries: Table[int]  # [waypoint, choice]: a point near it, or -1


@kernel
def cell_of(coordinate: float) -> int:
    return math.floor(coordinate / CELL)


@kernel
def slot_of(column: int, row: int) -> int:
    return (row & (TILE - 1)) * TILE + (column & (TILE - 1))


@kernel
def octant(direction: Vec3) -> int:
    """The compass direction nearest to this one."""
    x, y = direction.x, direction.y
    if abs(y) <= 0.4142 * abs(x):
        return 0 if x >= 0.0 else 4
    if abs(x) <= 0.4142 * abs(y):
        return 2 if y > 0.0 else 6
    return (1 if x > 0.0 else 3) if y > 0.0 else (7 if x > 0.0 else 5)


@kernel
def _nearest_in(graph: Graph, slot: int, point: Vec3, best: int, best_gap: float) -> tuple[int, float]:
    index = graph.cells[slot]
    while index >= 0:
        offset = graph.waypoints[index].origin - point
        gap = length(flat(offset)) + max(2.0 * offset.z, -offset.z)  # above is harder to reach
        best = index if gap < best_gap else best
        best_gap = min(gap, best_gap)
        index = graph.waypoints[index].next_in_cell
    return best, best_gap


@kernel
def locate(graph: Graph, point: Vec3) -> int:
    """The waypoint at or below a player's origin, or -1 if none is near."""
    column, row = cell_of(point.x), cell_of(point.y)
    best, gap = _nearest_in(graph, slot_of(column, row), point, -1, 4.0 * CELL)
    if gap > 0.72 * CELL:
        for y in range(row - 1, row + 2):
            across = max(y * CELL - point.y, point.y - (y + 1) * CELL, 0.0)
            for x in range(column - 1, column + 2):
                along = max(x * CELL - point.x, point.x - (x + 1) * CELL, 0.0)
                if (x != column or y != row) and along * along + across * across < gap * gap:
                    best, gap = _nearest_in(graph, slot_of(x, y), point, best, gap)
    return best
