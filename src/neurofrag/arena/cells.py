"""Filling a geometry's grid of cells, which lets small queries skip the upper levels of its trees."""

import numpy as np

from neurofrag.arena.bvh import aligned
from neurofrag.arena.geometry import BOXES, CELL_REACH, WORLD_ROOT, Cell, Geometry, Grid, Node
from neurofrag.compiled import Vec3, as_array, kernel
from neurofrag.compiled.lanes import LANES
from neurofrag.compiled.vectors import dot, overlap, reach_along

_STEP = 64.0  # cells' faces lie on multiples of this, as many of a map's own planes do
_MAX_CELLS = 1 << 14


def with_cells(geometry: Geometry) -> Geometry:
    """Return a copy of a geometry that has a grid. Queries give the same results with it."""
    corner = np.array([*geometry.mins]) // _STEP * _STEP
    extent = np.array([*geometry.maxs]) - corner
    size = _STEP
    while (extent // size + 1).prod() > _MAX_CELLS:
        size += max(_STEP, size // _STEP // 4 * _STEP)
    counts = (extent // size + 1).astype(int)
    copy = geometry.copy()
    copy.grid = Grid(corner=corner, size=size, columns=counts[0], rows=counts[1], layers=counts[2])
    copy.grid.scale = np.nextafter(1 / size, 1)
    copy.grid.cells = Cell.table(counts.prod())
    copy.nodes = nodes = aligned(as_array(geometry.nodes), spare=counts.prod())
    copy.nodes = nodes[: _fill_cells(copy, len(geometry.nodes))]
    return copy


@kernel
def _fill_cells(geometry: Geometry, used: int) -> int:
    """Fill in every cell, with its own node after the first `used`. Return how many nodes are then in use."""
    grid = geometry.grid
    size = grid.size
    half = Vec3(0.5, 0.5, 0.5) * size
    for index in range(len(grid.cells)):
        row = index // grid.columns
        centre = grid.corner + Vec3(index % grid.columns + 0.5, row % grid.rows + 0.5, row // grid.rows + 0.5) * size
        cell = grid.cells[index]
        cell.point_split = _lowest_split(geometry, centre, half)
        cell.box_split = _lowest_split(geometry, centre, half + CELL_REACH)
        cell.root = -1
        if _gather(geometry, geometry.nodes[used], centre - half - CELL_REACH, centre + half + CELL_REACH):
            cell.root = used
            used += 1
    return used


@kernel
def _lowest_split(geometry: Geometry, centre: Vec3, half: Vec3) -> int:
    """Return the lowest split or cluster of the map's BSP tree that holds a box, but for its upper faces."""
    index = 0 if len(geometry.splits) else -1
    while index >= 0:
        split = geometry.splits[index]
        n = split.normal
        ahead = dot(centre, n) - split.distance
        reach = reach_along(half, n)
        if abs(ahead) < reach or (ahead == -reach and n.x <= 0.0 and n.y <= 0.0 and n.z <= 0.0):
            break
        index = split.front if ahead > 0.0 else split.back
    return index


@kernel
def _gather(geometry: Geometry, node: Node, low: Vec3, high: Vec3) -> int:
    """Fill an empty node with the lowest parts of the world's tree that touch a box and fit. Return their count."""
    count = _add_children(geometry.nodes[WORLD_ROOT], node, 0, low, high)
    lane = 0
    while lane < count:
        child = node.children[lane]
        if child >= 0 and count - 1 + _count_children(geometry.nodes[child], low, high) <= BOXES:
            count -= 1
            _copy_lane(node, count, node, lane)
            node.boxes[count // LANES].masks[count % LANES] = node.children[count] = 0
            count = _add_children(geometry.nodes[child], node, count, low, high)
            lane = 0
        else:
            lane += 1
    return count


@kernel
def _touches(node: Node, lane: int, low: Vec3, high: Vec3) -> bool:
    boxes = node.boxes[lane // LANES]
    at = lane % LANES
    first = Vec3(boxes.mins[at], boxes.mins[at + LANES], boxes.mins[at + 2 * LANES])
    last = Vec3(boxes.maxs[at], boxes.maxs[at + LANES], boxes.maxs[at + 2 * LANES])
    return boxes.masks[at] != 0 and overlap(first, last, low, high)


@kernel
def _count_children(node: Node, low: Vec3, high: Vec3) -> int:
    count = 0
    for lane in range(BOXES):
        count += _touches(node, lane, low, high)
    return count


@kernel
def _add_children(source: Node, node: Node, count: int, low: Vec3, high: Vec3) -> int:
    """Put the children of `source` that touch a box after the first `count` of a node. Return its new count."""
    for lane in range(BOXES):
        if _touches(source, lane, low, high):
            _copy_lane(source, lane, node, count)
            count += 1
    return count


@kernel
def _copy_lane(source: Node, lane: int, node: Node, to: int) -> None:
    node.children[to] = source.children[lane]
    old = source.boxes[lane // LANES]
    new = node.boxes[to // LANES]
    new.masks[to % LANES] = old.masks[lane % LANES]
    for row in range(0, 3 * LANES, LANES):
        new.mins[row + to % LANES] = old.mins[row + lane % LANES]
        new.maxs[row + to % LANES] = old.maxs[row + lane % LANES]
