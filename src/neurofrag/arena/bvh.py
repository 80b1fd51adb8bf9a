"""Building the bounding-volume trees, top down, by the surface-area heuristic."""

import numpy as np

from neurofrag.arena.geometry import BOX_SIDES, BOXES, Geometry, Node, Sides
from neurofrag.arena.solids import Solids, joined, runs
from neurofrag.compiled import Array
from neurofrag.compiled.lanes import LANES

_MARGIN = 0.25  # casts stop 0.125 short of a plane, and the box test rounds
_CACHE_LINE = 64  # bytes


def build_geometry(groups: list[Solids]) -> Geometry:
    """Return a geometry with a tree for each group of brushes. Group i's root is node i; group 0 is the world."""
    solids = joined(groups)
    brushes = solids.brushes
    brushes["first_plane"] = np.cumsum(brushes["plane_count"]) - brushes["plane_count"]
    mins = brushes["mins"] - _MARGIN
    maxs = brushes["maxs"] + _MARGIN
    contents = brushes["contents"]
    areas = _area(maxs - mins)
    members = np.split(np.arange(len(brushes)), np.cumsum([len(group) for group in groups])[:-1])
    nodes = np.zeros(len(groups) + len(brushes), Node.dtype)
    for index, group in enumerate(members):  # grows as inner nodes are made
        parts = _divide(group, mins, maxs)
        # Large brushes should be found first. A search takes brushes from the left, and nodes from the right.
        parts.sort(key=lambda part: areas[part].max() * (1 if len(part) > 1 else -1))
        for lane, part in enumerate(parts):
            boxes = nodes[index]["boxes"][lane // LANES]
            boxes["mins"][lane % LANES :: LANES] = mins[part].min(axis=0)
            boxes["maxs"][lane % LANES :: LANES] = maxs[part].max(axis=0)
            boxes["masks"][lane % LANES] = np.bitwise_or.reduce(contents[part])
            nodes[index]["children"][lane] = len(members) if len(part) > 1 else ~part[0]
            if len(part) > 1:
                members.append(part)
    low, high = groups[0].bounds()
    return Geometry(
        nodes=aligned(nodes[: len(members)]),
        sides=aligned(_lay_out_sides(brushes, solids.planes)),
        brushes=brushes,
        planes=solids.planes,
        contents=int(np.bitwise_or.reduce(groups[0].brushes["contents"])),
        mins=low,
        maxs=high,
    )


def _lay_out_sides(brushes: Array, planes: Array) -> Array:
    """Return the Sides of all the brushes, and set each one's `more_sides`."""
    counts = -(-(BOX_SIDES + brushes["plane_count"]) // LANES)
    starts = np.cumsum(counts) - counts
    brushes["more_sides"] = len(brushes) + starts - np.arange(len(brushes))
    first = starts * LANES
    rows = np.tile(np.array([0, 0, 0, 1], np.float32), (counts.sum() * LANES, 1))
    for axis in range(3):
        for side, (sign, corner) in enumerate([(-1, "mins"), (1, "maxs")], 2 * axis):
            rows[first + side, axis] = sign
            rows[first + side, 3] = sign * brushes[corner][:, axis]
    rows[runs(first + BOX_SIDES, brushes["plane_count"])] = np.column_stack([planes["normal"], planes["distance"]])
    order = np.concatenate([starts, runs(starts + 1, counts - 1)])
    blocks: Array = rows.reshape(-1, LANES, 4)[order].transpose(0, 2, 1)
    return blocks.ravel().view(Sides.dtype)


def aligned(table: Array, spare: int = 0) -> Array:
    """Return a copy that starts on a cache line, so that no vector in it straddles two. `spare` zeros follow it."""
    size = table.nbytes + spare * table.itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    copy: Array = memory[-memory.ctypes.data % _CACHE_LINE :][:size].view(table.dtype)
    copy[: len(table)] = table
    return copy


def _area(size: Array) -> Array:
    """Return half the surface area of boxes of these sizes."""
    return size[..., 0] * (size[..., 1] + size[..., 2]) + size[..., 1] * size[..., 2]  # type: ignore[no-any-return]


def _divide(group: Array, mins: Array, maxs: Array) -> list[Array]:
    """Split a group of brushes into up to sixteen parts, by cutting the largest part in two again and again."""
    if len(group) <= BOXES:
        return list(group[:, None])
    parts = [(1.0, group)]
    while len(parts) < BOXES:
        _, largest = parts.pop(max(range(len(parts)), key=lambda i: parts[i][0]))
        parts += _halve(largest, mins, maxs)
    return [part for _, part in parts]


def _halve(group: Array, mins: Array, maxs: Array) -> list[tuple[float, Array]]:
    """Cut a group of brushes in two where that costs least, and return each half's size and members.

    A half's size is the area of its bounds, or -1 if it cannot be cut again. Its cost is that times its count.
    """
    orders = group[np.argsort(mins[group] + maxs[group], axis=0, kind="stable").T]
    low = mins[orders]
    high = maxs[orders]
    counts = np.arange(1, len(group))
    left = _area(np.maximum.accumulate(high, 1) - np.minimum.accumulate(low, 1))[:, :-1] * counts
    right = _area(np.maximum.accumulate(high[:, ::-1], 1) - np.minimum.accumulate(low[:, ::-1], 1))
    right = (right[:, :-1] * counts)[:, ::-1]
    min_cut = len(group) // 16  # no cut is more lopsided than this, which bounds the depth
    costs = (left + right)[:, min_cut : len(counts) - min_cut]
    axis, cut = divmod(int(costs.argmin()), costs.shape[1])
    cut += min_cut
    halves = [(left[axis, cut], orders[axis, : cut + 1]), (right[axis, cut], orders[axis, cut + 1 :])]
    return [(float(cost) / len(part) if len(part) > 1 else -1.0, part) for cost, part in halves]
