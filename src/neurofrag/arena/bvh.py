"""Building the bounding-volume trees, top down, by the surface-area heuristic."""

import numpy as np

from neurofrag.arena.geometry import Geometry, Node
from neurofrag.arena.solids import Solids, joined
from neurofrag.compiled import Array
from neurofrag.compiled.simd import LANES

_MARGIN = 0.25  # casts stop 0.125 short of a plane, and the box test rounds


def build_geometry(groups: list[Solids]) -> Geometry:
    """Return a geometry with a tree for each group of brushes. Group i's root is node i; group 0 is the world."""
    solids = joined(groups)
    brushes = solids.brushes
    brushes["first_plane"] = np.cumsum(brushes["plane_count"]) - brushes["plane_count"]
    mins = brushes["mins"] - _MARGIN
    maxs = brushes["maxs"] + _MARGIN
    contents = brushes["contents"]
    members = np.split(np.arange(len(brushes)), np.cumsum([len(group) for group in groups])[:-1])
    nodes = np.zeros(len(groups) + len(brushes), Node.dtype)
    for index, group in enumerate(members):  # grows as inner nodes are made
        parts = _divide(group, mins, maxs)
        boxes = nodes[index]["boxes"]
        for lane, part in enumerate(parts):
            boxes["mins"][lane::LANES] = mins[part].min(axis=0)
            boxes["maxs"][lane::LANES] = maxs[part].max(axis=0)
            boxes["masks"][lane] = np.bitwise_or.reduce(contents[part])
            nodes[index]["children"][lane] = len(members) if len(part) > 1 else ~part[0]
            if len(part) > 1:
                members.append(part)
    low, high = groups[0].bounds()
    return Geometry(
        nodes=nodes[: len(members)].copy(),
        brushes=brushes,
        planes=solids.planes,
        contents=int(np.bitwise_or.reduce(groups[0].brushes["contents"])),
        mins=low,
        maxs=high,
    )


def _area(size: Array) -> Array:
    """Return half the surface area of boxes of these sizes."""
    return size[..., 0] * (size[..., 1] + size[..., 2]) + size[..., 1] * size[..., 2]  # type: ignore[no-any-return]


def _divide(group: Array, mins: Array, maxs: Array) -> list[Array]:
    """Split a group of brushes into up to eight parts, by cutting the costliest part in two again and again."""
    if len(group) <= LANES:
        return list(group[:, None])
    parts = [(1.0, group)]
    while len(parts) < LANES:
        _, costliest = parts.pop(max(range(len(parts)), key=lambda i: parts[i][0]))
        parts += _halve(costliest, mins, maxs)
    return [part for _, part in parts]


def _halve(group: Array, mins: Array, maxs: Array) -> list[tuple[float, Array]]:
    """Cut a group of brushes in two where that costs least, and return each half's cost and members.

    A half's cost is its count of brushes times the area of their bounds, or -1 if it cannot be cut again.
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
    return [(float(cost) if len(part) > 1 else -1.0, part) for cost, part in halves]
