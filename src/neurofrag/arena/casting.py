"""Sweeping boxes and rays through brushes, with Quake III's margins."""

from typing import Annotated, Any, NamedTuple

from neurofrag.arena.geometry import BOX_SIDES, CELL_REACH, SOLID, WORLD_ROOT, Geometry, Sides, cell_at
from neurofrag.compiled import Struct, Table, Vec3, inlined_kernel, kernel, local, shared_kernel
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.boxes import crossed
from neurofrag.compiled.lanes import (
    LANES,
    Lanes,
    bits_of,
    lanes_of,
    largest,
    lowest_bit,
    smallest,
    where,
)
from neurofrag.compiled.vectors import ZERO, clamp, dot, with_z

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

    nodes: Annotated[Table[int], 3072]  # enough for the deepest tree that `bvh` can make


@kernel
def _clip_to_plane(before: Any, after: Any) -> tuple[Any, Any]:
    """Clip a cast to a plane of a brush, or to eight, given how far in front of the plane it starts and ends.

    Return the fractions at which it enters (-1 if it starts behind, _NEVER if it stays in front) and leaves (_NEVER if
    it does not). The code compiles without branches, which would be mispredicted.
    """
    outside = before > 0.0
    fraction = (before - where(outside, MARGIN, -MARGIN)) / (before - after)
    entry = where((after >= MARGIN) | (after >= before), _NEVER, where(fraction > 0.0, fraction, 0.0))
    leaves = (before <= 0.0) & (after > 0.0) & (fraction < _NEVER)
    return where(outside, entry, -1.0), where(leaves, fraction, _NEVER)


@kernel
def _clip_to_slab(low: float, high: float, start: float, end: float, leave: float) -> tuple[float, float, float]:
    """Clip a cast to two opposite sides of a box. Return when it enters and leaves, and the side entered: -1 or 1."""
    below, leave_below = _clip_to_plane(low - start, low - end)
    above, leave_above = _clip_to_plane(start - high, end - high)
    leave = min(leave, min(leave_below, leave_above))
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


@inlined_kernel
def _clip_to_sides(sides: Sides, start: Vec3, end: Vec3, half: Vec3) -> tuple[Lanes, Lanes]:
    """Return what `_clip_to_plane` does for each of eight sides, and a box of half-size `half`."""
    x = lanes_of(sides.x, 0)
    y = lanes_of(sides.y, 0)
    z = lanes_of(sides.z, 0)
    distance = lanes_of(sides.distance, 0)
    if half.x + half.y + half.z > 0.0:
        distance = distance + abs(x) * half.x + abs(y) * half.y + abs(z) * half.z
    before = x * start.x + y * start.y + z * start.z - distance
    return _clip_to_plane(before, x * end.x + y * end.y + z * end.z - distance)


@inlined_kernel
def _enter_brush(geometry: Geometry, index: int, start: Vec3, end: Vec3, half: Vec3) -> tuple[float, float, int]:
    """Return the fractions at which a box enters and leaves a brush, and the index of the side that it enters by."""
    brush = geometry.brushes[index]
    entries, exits = _clip_to_sides(geometry.sides[index], start, end, half)
    enter = largest(entries)
    leave = smallest(exits)
    tied = bits_of(entries >= enter)
    slanted = tied >> BOX_SIDES << BOX_SIDES
    side = lowest_bit(slanted if brush.facet & (slanted != 0) & (enter >= 0.0) else tied)
    for first in range(LANES, BOX_SIDES + brush.plane_count, LANES):
        entries, exits = _clip_to_sides(geometry.sides[brush.more_sides + first // LANES - 1], start, end, half)
        entry = largest(entries)
        leave = min(leave, smallest(exits))
        wins_ties = brush.facet & (side < BOX_SIDES)  # the engine tries a brush's box first, and a facet's planes
        if (entry > enter) | (wins_ties & (entry == enter) & (entry >= 0.0)):
            enter = entry
            side = first + lowest_bit(bits_of(entries >= entry))
    return enter, leave, side


@inlined_kernel
def _cast_brush(geometry: Geometry, index: int, start: Vec3, end: Vec3, half: Vec3) -> Hit:
    """Cast a box of half-size `half` against one brush."""
    brush = geometry.brushes[index]
    top = brush.maxs.z + half.z
    if half.z > 0.0 and (start.z - top > 0.0) & (end.z - top >= min(MARGIN, start.z - top)):
        return MISS  # most often, the floor that a player runs over
    enter, leave, side = _enter_brush(geometry, index, start, end, half)
    if enter >= min(leave, 1.0):
        return MISS
    sides = geometry.sides[index if side < LANES else brush.more_sides + side // LANES - 1]
    normal = Vec3(sides.x[side % LANES], sides.y[side % LANES], sides.z[side % LANES])
    if side >= BOX_SIDES:
        surface = geometry.planes[brush.first_plane + side - BOX_SIDES].surface
    else:
        surface = brush.top_surface if normal.z > 0.0 else brush.other_surface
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


@inlined_kernel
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
        lanes = crossed(node.boxes[0], high, low, inverse, best.fraction, mask)
        if first or node.children[LANES]:
            lanes |= crossed(node.boxes[1], high, low, inverse, best.fraction, mask) << LANES
        for lane in set_bits(lanes):
            child = node.children[lane]
            if child >= 0:
                stack[depth] = child
                depth += 1
                continue
            hit = _cast_brush(geometry, ~child, start, end, half)
            if hit.stuck or (first and hit.fraction < 1.0):
                return hit, ~child
            if hit.fraction < best.fraction or (hit.fraction == best.fraction < 1.0 and ~child < found):
                best = hit
                found = ~child
    return best, found


@inlined_kernel
def _root_near(geometry: Geometry, start: Vec3, end: Vec3, half: Vec3) -> tuple[int, float]:
    """Return a root of all the world's brushes that a cast could touch, or -1, and up to which fraction that holds.

    A short cast gets the root of its cell. So does the start of an upright one, which most often ends on the floor.
    """
    motion = end - start
    room = (CELL_REACH - half) * 2.0 - Vec3(1.0, 1.0, 1.0)
    if (abs(motion.x) < room.x) & (abs(motion.y) < room.y) & (room.z > 0.0):
        share = room.z / abs(motion.z) if abs(motion.z) > room.z else 1.0
        cell = cell_at(geometry, start + with_z(motion, clamp(motion.z, -room.z, room.z)) * 0.5)
        if cell >= 0:
            return geometry.grid.cells[cell].root, share
    return WORLD_ROOT, 1.0


@shared_kernel
def cast_brushes(geometry: Geometry, root: int, start: Vec3, end: Vec3, half: Vec3, mask: int) -> Hit:
    """Cast a box of half-size `half`, centred on `start`, toward `end` through the tree at `root`."""
    return _cast(geometry, root, start, end, half, mask)


@shared_kernel
def cast_line(geometry: Geometry, start: Vec3, end: Vec3, mask: int) -> Hit:
    """Cast a point through the world's brushes. It is quicker than a box of no size."""
    return _cast(geometry, WORLD_ROOT, start, end, ZERO, mask)


@inlined_kernel
def _cast(geometry: Geometry, root: int, start: Vec3, end: Vec3, half: Vec3, mask: int) -> Hit:
    root, share = _root_near(geometry, start, end, half) if root == WORLD_ROOT else (root, 1.0)
    while True:
        hit = _search(geometry, root, start, end, half, mask, False)[0] if root >= 0 else MISS
        if hit.fraction <= share:
            return hit
        root = WORLD_ROOT
        share = 1.0


@shared_kernel
def blocker(geometry: Geometry, start: Vec3, end: Vec3, guess: int) -> int:
    """Return the index of a solid brush of the world between two points, or -1. The brush `guess` is tried first."""
    if guess >= 0 and _cast_brush(geometry, guess, start, end, ZERO).fraction < 1.0:
        return guess
    return _search(geometry, WORLD_ROOT, start, end, ZERO, SOLID, True)[1]


@shared_kernel
def contents_at(geometry: Geometry, point: Vec3, mask: int) -> int:
    """Return the contents of a brush that holds the point and matches `mask`, or 0."""
    root = _root_near(geometry, point, point, ZERO)[0] if geometry.contents & mask else -1
    if root < 0:
        return 0
    brush = _search(geometry, root, point, point, ZERO, mask, True)[1]
    return geometry.brushes[brush].contents & mask if brush >= 0 else 0
