"""Convex solids as loaders make them, before they are built into a Geometry."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from neurofrag.arena.geometry import NO_IMPACT, Brush, Plane
from neurofrag.compiled import Array


@dataclass
class Solids:
    """Brushes and, in the same order, their slanted planes. `first_plane` is not yet set."""

    brushes: Array = field(default_factory=lambda: np.zeros(0, Brush.dtype))
    planes: Array = field(default_factory=lambda: np.zeros(0, Plane.dtype))

    def __len__(self) -> int:
        return len(self.brushes)

    def where(self, keep: Array) -> "Solids":
        """Return the brushes for which `keep` is true."""
        return Solids(self.brushes[keep], self.planes[np.repeat(keep, self.brushes["plane_count"])])

    def moved(self, offset: Array) -> "Solids":
        """Return a copy that is shifted by `offset`."""
        brushes = self.brushes.copy()
        planes = self.planes.copy()
        brushes["mins"] += offset
        brushes["maxs"] += offset
        planes["distance"] += planes["normal"] @ offset
        return Solids(brushes, planes)

    def bounds(self) -> tuple[Array, Array]:
        """Return the lowest and highest corners of a box around all the brushes."""
        return self.brushes["mins"].min(axis=0), self.brushes["maxs"].max(axis=0)


def joined(parts: list[Solids]) -> Solids:
    """Return all the parts' brushes together, in order."""
    parts = [Solids(), *parts]
    return Solids(
        np.concatenate([part.brushes for part in parts], dtype=Brush.dtype),
        np.concatenate([part.planes for part in parts], dtype=Plane.dtype),
    )


def runs(first: Array, count: Array) -> Array:
    """Return `count[0]` consecutive numbers from `first[0]`, then `count[1]` from `first[1]`, and so on."""
    return np.repeat(first - np.cumsum(count) + count, count) + np.arange(count.sum())  # type: ignore[no-any-return]


def from_sides(count: Array, normals: Array, distances: Array, surfaces: Array, contents: Array) -> Solids:
    """Return the brushes that runs of `count` sides make. Map compilers give every brush its six axial sides."""
    owner = np.repeat(np.arange(len(count)), count)
    brushes = np.zeros(len(count), Brush.dtype)
    brushes["mins"] = -np.inf
    brushes["maxs"] = np.inf
    brushes["contents"] = contents
    for axis in range(3):
        low = normals[:, axis] == -1
        high = normals[:, axis] == 1
        np.maximum.at(brushes["mins"][:, axis], owner[low], -distances[low])
        np.minimum.at(brushes["maxs"][:, axis], owner[high], distances[high])
    top = normals[:, 2] == 1
    brushes["top_surface"][owner[top]] = surfaces[top]
    slanted = np.abs(normals).max(axis=1, initial=0) != 1
    brushes["other_surface"][owner[~slanted & ~top & (surfaces & NO_IMPACT != 0)]] = NO_IMPACT
    brushes["plane_count"] = np.bincount(owner[slanted], minlength=len(count))
    planes = np.zeros(slanted.sum(), Plane.dtype)
    planes["normal"] = normals[slanted]
    planes["distance"] = distances[slanted]
    planes["surface"] = surfaces[slanted]
    size = brushes["maxs"] - brushes["mins"]
    return Solids(brushes, planes).where((np.isfinite(size) & (size >= 0)).all(axis=1))


def box(mins: Any, maxs: Any, contents: int, cuts: list[tuple[Array, Array]] | None = None) -> Solids:
    """Return one box, less what lies in front of each cut. A cut is an outward normal and a point."""
    brush = np.zeros(1, Brush.dtype)
    planes = np.zeros(len(cuts or []), Plane.dtype)
    brush["mins"] = mins
    brush["maxs"] = maxs
    brush["contents"] = contents
    brush["plane_count"] = len(planes)
    for plane, (normal, point) in zip(planes, cuts or [], strict=True):
        plane["normal"] = normal / np.linalg.norm(normal)
        plane["distance"] = plane["normal"] @ point
    return Solids(brush, planes)
