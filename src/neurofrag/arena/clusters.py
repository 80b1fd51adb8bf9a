"""A map's visibility data, by which a real server decides whom a player is told about."""

from typing import Annotated

from neurofrag.arena.geometry import CELL_REACH, FIRST_CLUSTER, Geometry, cell_at
from neurofrag.compiled import Struct, Table, Vec3, inlined_kernel, kernel, local
from neurofrag.compiled.vectors import dot, reach_along

_MAX_CLUSTERS = 32  # a box that touches so many counts as visible from everywhere


class _Stack(Struct):
    """Room on the stack for the splits that a walk of the tree has yet to visit."""

    splits: Annotated[Table[int], 512]


class Clusters(Struct):
    """The visibility clusters that a box touches. One may be listed more than once."""

    count: int
    clusters: Annotated[Table[int], _MAX_CLUSTERS]


@inlined_kernel
def cluster_at(geometry: Geometry, point: Vec3) -> int:
    """Return the visibility cluster of a point. It is negative in a wall, and on a map without clusters."""
    cell = cell_at(geometry, point)
    index = 0 if len(geometry.splits) else -1
    if cell >= 0:
        index = geometry.grid.cells[cell].point_split
    while index >= 0:
        split = geometry.splits[index]
        index = split.front if dot(point, split.normal) >= split.distance else split.back
    return FIRST_CLUSTER - index


@kernel
def potentially_visible(geometry: Geometry, cluster: int, centre: Vec3, half: Vec3) -> bool:
    """Return whether a box touches a cluster's potentially visible set, and so would be sent by a real server."""
    touched = local(Clusters)
    find_clusters(geometry, centre, half, touched)
    return may_see_any(geometry, cluster, touched)


@kernel
def may_see_any(geometry: Geometry, cluster: int, touched: Clusters) -> bool:
    """Return whether any of some clusters is in a cluster's potentially visible set."""
    if cluster < 0 or touched.count == _MAX_CLUSTERS:
        return True
    seen = 0
    for index in range(touched.count):
        other = touched.clusters[index]
        seen |= geometry.visibility[cluster * geometry.row_bytes + (other >> 3)] >> (other & 7)
    return seen & 1 != 0


@kernel
def find_clusters(geometry: Geometry, centre: Vec3, half: Vec3, touched: Clusters) -> None:
    """List the clusters that a box touches, on a map that has any."""
    cell = cell_at(geometry, centre)
    is_small = half.x <= CELL_REACH.x and half.y <= CELL_REACH.y and half.z <= CELL_REACH.z
    stack = local(_Stack).splits
    stack[0] = geometry.grid.cells[cell].box_split if cell >= 0 and is_small else 0
    depth = 1 if len(geometry.splits) else 0
    touched.count = 0
    while 0 < depth < len(stack) - 1 and touched.count < _MAX_CLUSTERS:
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
        else:
            touched.clusters[touched.count] = FIRST_CLUSTER - index
            touched.count += index <= FIRST_CLUSTER
