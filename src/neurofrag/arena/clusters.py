"""A map's visibility data, by which a real server decides whom a player is told about."""

from typing import Annotated

from neurofrag.arena.geometry import CELL_REACH, FIRST_CLUSTER, Geometry, cell_at
from neurofrag.compiled import Struct, Table, Vec3, inlined_kernel, kernel, local
from neurofrag.compiled.vectors import dot, reach_along


class _Stack(Struct):
    """Room on the stack for the splits that a walk of the tree has yet to visit."""

    splits: Annotated[Table[int], 512]


@inlined_kernel
def cluster_at(geometry: Geometry, point: Vec3) -> int:
    """Return the visibility cluster of a point. It is negative in a wall, and on a map without clusters."""
    return _cluster_in(geometry, cell_at(geometry, point), point)


@inlined_kernel
def _cluster_in(geometry: Geometry, cell: int, point: Vec3) -> int:
    index = 0 if len(geometry.splits) else -1
    if cell >= 0:
        index = geometry.grid.cells[cell].point_split
    while index >= 0:
        split = geometry.splits[index]
        index = split.front if dot(point, split.normal) >= split.distance else split.back
    return FIRST_CLUSTER - index


@kernel
def _may_see(geometry: Geometry, cluster: int, other: int) -> bool:
    return other >= 0 and geometry.visibility[cluster * geometry.row_bytes + (other >> 3)] >> (other & 7) & 1 != 0


@kernel
def potentially_visible(geometry: Geometry, cluster: int, centre: Vec3, half: Vec3) -> bool:
    """Return whether a box touches a cluster's potentially visible set, and so would be sent by a real server."""
    cell = cell_at(geometry, centre)
    if cluster < 0 or _may_see(geometry, cluster, _cluster_in(geometry, cell, centre)):
        return True
    is_small = half.x <= CELL_REACH.x and half.y <= CELL_REACH.y and half.z <= CELL_REACH.z
    stack = local(_Stack).splits
    stack[0] = geometry.grid.cells[cell].box_split if cell >= 0 and is_small else 0
    depth = 1
    while 0 < depth < len(stack) - 1:
        depth -= 1
        index = stack[depth]
        if index >= 0:
            split = geometry.splits[index]
            reach = reach_along(half, split.normal)
            ahead = dot(centre, split.normal) - split.distance
            # Push each side that the box touches, without a branch: an entry counts only if `depth` passes it.
            stack[depth] = split.front
            depth += ahead >= -reach
            stack[depth] = split.back
            depth += ahead < reach
        elif _may_see(geometry, cluster, FIRST_CLUSTER - index):
            return True
    return False
