"""Sweeping boxes and rays through brushes, with Quake III's margins."""

from typing import Annotated, NamedTuple

from neurofrag.arena.geometry import FIRST_CLUSTER, SOLID, WORLD_ROOT, Brush, Geometry
from neurofrag.compiled import Struct, Table, Vec3, kernel, local
from neurofrag.compiled.simd import crossed, lowest_bit
from neurofrag.compiled.vectors import ZERO, dot

MARGIN = 0.125  # a cast stops this far short of a plane
_NEVER = 2.0  # a fraction beyond the end of a cast
_OPPOSITE = -0.9999  # two normals whose dot product is below this face opposite ways

# What was hit. Players are numbered from 0, and movers from FIRST_MOVER.
NOTHING = -1
WORLD = -2
FIRST_MOVER = 1000


class Hit(NamedTuple):
    """The result of a cast: how far it got, and what stopped it."""

    fraction: float  # the share of the motion that was made
    normal: Vec3
    surface: int  # the surface flags of what was hit
    entity: int
    stuck: bool  # the whole motion lay inside one brush


MISS = Hit(1.0, ZERO, 0, NOTHING, False)


class _Stack(Struct):
    """Room on the stack for the nodes that a walk of a tree has yet to visit."""

    nodes: Annotated[Table[int], 512]


@kernel
def _clip_to_plane(before: float, after: float, leave: float) -> tuple[float, float]:
    """Clip a cast to one plane of a brush, given how far in front of the plane the cast starts and ends.

    Return the fraction at which the cast enters (-1 if it starts behind, _NEVER if it stays in front) and the updated
    fraction at which it leaves. The code compiles without branches, which would be mispredicted.
    """
    outside = before > 0.0
    fraction = (before - (MARGIN if outside else -MARGIN)) / (before - after)
    entry = fraction if fraction > 0.0 else 0.0
    entry = _NEVER if (after >= MARGIN) | (after >= before) else entry
    leaves = (before <= 0.0) & (after > 0.0) & (fraction < leave)
    return (entry if outside else -1.0), (fraction if leaves else leave)


@kernel
def _clip_to_slab(low: float, high: float, start: float, end: float, leave: float) -> tuple[float, float, float]:
    """Clip a cast to two opposite sides of a box. Return what `_clip_to_plane` does, and the side entered: -1 or 1."""
    below, leave = _clip_to_plane(low - start, low - end, leave)
    above, leave = _clip_to_plane(start - high, end - high, leave)
    return (below, leave, -1.0) if below >= above else (above, leave, 1.0)


@kernel
def _enter_box(mins: Vec3, maxs: Vec3, start: Vec3, end: Vec3) -> tuple[float, float, Vec3]:
    """Return the fractions at which a line enters and leaves a box, and the normal of the side that it enters by."""
    enter, leave, side = _clip_to_slab(mins.x, maxs.x, start.x, end.x, _NEVER)
    normal = Vec3(side, 0.0, 0.0)
    entry, leave, side = _clip_to_slab(mins.y, maxs.y, start.y, end.y, leave)
    if entry > enter:
        enter = entry
        normal = Vec3(0.0, side, 0.0)
    entry, leave, side = _clip_to_slab(mins.z, maxs.z, start.z, end.z, leave)
    if entry > enter:
        enter = entry
        normal = Vec3(0.0, 0.0, side)
    return enter, leave, normal


@kernel
def _hit_from(enter: float, leave: float, normal: Vec3, surface: int, entity: int) -> Hit:
    """Return the Hit of a cast that enters and leaves a convex solid at these fractions."""
    if enter < 0.0:  # started inside: stuck, unless the motion leads out
        return Hit(0.0, ZERO, 0, entity, True) if leave == _NEVER else MISS
    return Hit(enter, normal, surface, entity, False) if enter < leave and enter < 1.0 else MISS


@kernel
def cast_box(mins: Vec3, maxs: Vec3, start: Vec3, end: Vec3, entity: int) -> Hit:
    """Cast a point against one box, which a hit reports as `entity`."""
    enter, leave, normal = _enter_box(mins, maxs, start, end)
    return _hit_from(enter, leave, normal, 0, entity)


@kernel
def _cast_brush(geometry: Geometry, brush: Brush, start: Vec3, end: Vec3, half: Vec3) -> Hit:
    """Cast a box of half-size `half` against one brush."""
    top = brush.maxs.z + half.z
    if start.z - top > 0.0 and end.z - top >= min(MARGIN, start.z - top):
        return MISS  # most often, the floor that a player runs over
    enter, leave, normal = _enter_box(brush.mins - half, brush.maxs + half, start, end)
    surface = brush.top_surface if normal.z > 0.0 else brush.other_surface
    wins_ties = brush.facet  # the engine tries a brush's box first, and a facet's planes
    for index in range(brush.first_plane, brush.first_plane + brush.plane_count):
        if enter > 1.0:
            return MISS
        plane = geometry.planes[index]
        n = plane.normal
        distance = plane.distance + abs(n.x) * half.x + abs(n.y) * half.y + abs(n.z) * half.z
        entry, leave = _clip_to_plane(dot(start, n) - distance, dot(end, n) - distance, leave)
        if entry > enter or (wins_ties and entry == enter and entry >= 0.0):
            enter = entry
            normal = n
            surface = plane.surface
            wins_ties = False
    if brush.facet:
        front = geometry.planes[brush.first_plane]
        if enter < 0.0 and dot(end - start, end - start) > 0.0:
            return MISS  # a facet has no inside, except to a box at rest
        if dot(normal, front.normal) < _OPPOSITE:
            return MISS
        if half.x == 0.0 and dot(start, front.normal) <= front.distance:
            return MISS
    return _hit_from(enter, leave, normal, surface, WORLD)


@kernel
def _inverse(motion: Vec3) -> Vec3:
    """Return the reciprocal of each component, with a huge number in place of infinity."""
    return Vec3(
        1.0 / motion.x if abs(motion.x) > 1e-20 else 1e20,
        1.0 / motion.y if abs(motion.y) > 1e-20 else 1e20,
        1.0 / motion.z if abs(motion.z) > 1e-20 else 1e20,
    )


@kernel
def _search(
    geometry: Geometry, root: int, start: Vec3, end: Vec3, half: Vec3, mask: int, first: bool
) -> tuple[Hit, int]:
    """Return the nearest hit in a tree, or with `first` any hit, and the index of the brush hit, or -1.

    As in the engine, the earlier brush wins a tie.
    """
    stack = local(_Stack).nodes
    stack[0] = root
    depth = 1
    high = start + half
    low = start - half
    inverse = _inverse(end - start)
    best = MISS
    found = -1
    while depth > 0:
        depth -= 1
        node = geometry.nodes[stack[depth]]
        lanes = crossed(node.boxes, high, low, inverse, best.fraction, mask)
        while lanes:
            child = node.children[lowest_bit(lanes)]
            lanes &= lanes - 1
            if child >= 0:
                stack[depth] = child
                depth += 1
                continue
            hit = _cast_brush(geometry, geometry.brushes[~child], start, end, half)
            if hit.stuck or (first and hit.fraction < 1.0):
                return hit, ~child
            if hit.fraction < best.fraction or (hit.fraction == best.fraction < 1.0 and ~child < found):
                best = hit
                found = ~child
    return best, found


@kernel
def cast_brushes(geometry: Geometry, root: int, start: Vec3, end: Vec3, half: Vec3, mask: int) -> Hit:
    """Cast a box of half-size `half`, centred on `start`, toward `end` through the tree at `root`."""
    return _search(geometry, root, start, end, half, mask, False)[0]


@kernel
def blocker(geometry: Geometry, start: Vec3, end: Vec3, guess: int) -> int:
    """Return the index of a solid brush of the world between two points, or -1. The brush `guess` is tried first."""
    if guess >= 0 and _cast_brush(geometry, geometry.brushes[guess], start, end, ZERO).fraction < 1.0:
        return guess
    return _search(geometry, WORLD_ROOT, start, end, ZERO, SOLID, True)[1]


@kernel
def contents_at(geometry: Geometry, point: Vec3, mask: int) -> int:
    """Return the contents of a brush that holds the point and matches `mask`, or 0."""
    if not geometry.contents & mask:
        return 0
    brush = _search(geometry, WORLD_ROOT, point, point, ZERO, mask, True)[1]
    return geometry.brushes[brush].contents & mask if brush >= 0 else 0


@kernel
def cluster_at(geometry: Geometry, point: Vec3) -> int:
    """Return the visibility cluster of a point. It is negative in a wall, and on a map without clusters."""
    index = 0 if len(geometry.splits) else -1
    while index >= 0:
        split = geometry.splits[index]
        index = split.front if dot(point, split.normal) >= split.distance else split.back
    return FIRST_CLUSTER - index


@kernel
def potentially_visible(geometry: Geometry, cluster: int, centre: Vec3, half: Vec3) -> bool:
    """Return whether a box touches a cluster's potentially visible set, and so would be sent by a real server."""
    if cluster < 0:
        return True
    stack = local(_Stack).nodes
    stack[0] = 0
    depth = 1
    while 0 < depth < len(stack) - 1:
        depth -= 1
        index = stack[depth]
        if index >= 0:
            split = geometry.splits[index]
            n = split.normal
            reach = abs(n.x) * half.x + abs(n.y) * half.y + abs(n.z) * half.z
            ahead = dot(centre, n) - split.distance
            # Push each side that the box touches, without a branch: an entry counts only if `depth` passes it.
            stack[depth] = split.front
            depth += ahead >= -reach
            stack[depth] = split.back
            depth += ahead < reach
        elif index <= FIRST_CLUSTER:
            other = FIRST_CLUSTER - index
            bits = geometry.visibility[cluster * geometry.row_bytes + (other >> 3)]
            if bits >> (other & 7) & 1:
                return True
    return False
