"""Curved patches as the flat, bevelled facets that Quake III collides with.

The mesh must be the engine's own, coarse as it is, or players would stand at other heights than on a server.
"""

import numpy as np

from neurofrag.arena.geometry import Brush, Plane
from neurofrag.arena.solids import Solids
from neurofrag.compiled import Array

_FLATNESS = 16.0  # a curve is split until its chords are this close to it
_NEAR = 0.1  # points this close are the same, or on a plane
_MAX_CELLS = 2048
_BEVELS = 24  # the candidates for a facet: each of its four edges crossed with each of six axial directions
_BEVEL_SIDES = slice(5, -1)  # a facet's sides are its front, its four borders, its bevels and its back


def facets(control: Array, contents: int, surface: int) -> Solids:
    """Return the facets of one patch, from its control points, which are [row, column, axis]."""
    columns = control.astype(np.float64).transpose(1, 0, 2)
    grid = _refine(_refine(columns).transpose(1, 0, 2))
    if min(grid.shape[:2]) < 2:
        return Solids()
    corners = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
    planes, ids = _shared_planes(corners[:, :, [[0, 1, 2], [2, 3, 0]]])
    upper = ids[..., 0]
    lower = ids[..., 1]
    around = [
        _neighbour(lower, grid, 1, 1),
        _neighbour(lower, grid, 0, -1),
        _neighbour(upper, grid, 1, -1),
        _neighbour(upper, grid, 0, 1),
    ]
    # A cell is one quadrilateral if flat, else two triangles, each padded to four corners by repeating one.
    flat = upper == lower
    none = np.full_like(upper, -1)
    kinds = [
        (flat, upper, [0, 1, 2, 3], around),
        (~flat, upper, [0, 1, 2, 2], [around[0], around[1], none, np.where(lower < 0, around[2], lower)]),
        (~flat, lower, [2, 3, 0, 0], [around[2], around[3], none, np.where(upper < 0, around[0], upper)]),
    ]
    chosen = [(used & (own >= 0), own, order, beside) for used, own, order, beside in kinds]
    polygons = np.concatenate([corners[used][:, order] for used, _, order, _ in chosen])
    own = np.concatenate([own[used] for used, own, _, _ in chosen])
    beside = np.concatenate([np.stack(beside, axis=-1)[used] for used, _, _, beside in chosen])
    return _bevelled(polygons, planes, own, beside, contents, surface)


def _refine(columns: Array) -> Array:
    """Return points on the quadratic curves that run across `columns`, close enough that straight lines will do."""
    points = [columns[0]]
    pending = [columns[i : i + 3] for i in range(len(columns) - 3, -1, -2)]
    while pending:
        first, control, last = pending.pop()
        middle = (first + 2 * control + last) / 4
        if np.linalg.norm(middle - (first + last) / 2, axis=1).max() >= _FLATNESS:
            pending.append(np.stack([middle, (control + last) / 2, last]))
            pending.append(np.stack([first, (first + control) / 2, middle]))
        elif np.abs(last - points[-1]).max() > _NEAR:
            points.append(last)
        if len(points) * columns.shape[1] > _MAX_CELLS:
            raise ValueError(f"a curved patch needs more than {_MAX_CELLS} facets")
    return np.stack(points)


def _through(normals: Array, points: Array) -> Array:
    """Return the planes, as (normal, distance), with these normals through these points. A zero normal stays zero."""
    normals = normals / np.maximum(np.linalg.norm(normals, axis=-1, keepdims=True), 1e-30)
    return np.concatenate([normals, (normals * points).sum(axis=-1, keepdims=True)], axis=-1)


def _shared_planes(triangles: Array) -> tuple[Array, Array]:
    """Return each triangle's plane, and for each the index of the first plane that it lies in (-1 without an area)."""
    points = triangles.reshape(-1, 3, 3)
    planes = _through(np.cross(points[:, 2] - points[:, 0], points[:, 1] - points[:, 0]), points[:, 0])
    real = planes[:, :3].any(axis=1)
    lies_in = (planes[:, :3] @ planes[:, :3].T >= 0) & real
    for corner in range(3):
        lies_in &= np.abs(points[:, corner] @ planes[:, :3].T - planes[:, 3]) <= _NEAR
    ids = np.where(real, np.arange(len(points)), -1)
    for triangle in np.flatnonzero(real & (lies_in.argmax(axis=1) < ids)):
        ids[triangle] = lies_in[triangle].argmax()
        lies_in[:, triangle] = ids[triangle] == triangle
    return planes, ids.reshape(triangles.shape[:3])


def _neighbour(ids: Array, grid: Array, axis: int, shift: int) -> Array:
    """Return the planes of the next cells along `axis`. Past the rim they are -1, unless the patch is a ring."""
    rolled = np.roll(ids, shift, axis)
    if np.abs(grid.take(0, axis) - grid.take(-1, axis)).max() > _NEAR:
        rolled.swapaxes(0, axis)[0 if shift > 0 else -1] = -1
    return rolled


def _heights(planes: Array, polygons: Array) -> Array:
    """Return how far each corner lies in front of each plane of its facet, as [facet, plane, corner]."""
    return planes[..., :3] @ polygons.transpose(0, 2, 1) - planes[..., 3:]  # type: ignore[no-any-return]


def _bevelled(polygons: Array, planes: Array, own: Array, beside: Array, contents: int, surface: int) -> Solids:
    """Return flat polygons as brushes.

    `own` has the index in `planes` of each polygon's plane, and `beside` those of its four neighbours, or -1.
    """
    front = planes[own][:, None]
    edges = np.roll(polygons, -1, axis=1) - polygons
    directions = _through(edges, polygons)[..., :3]

    # An edge is bounded by the neighbouring facet's plane or, failing that, by one square to the facet.
    shared = (beside >= 0) & (beside != own[:, None])
    borders = np.where(shared[..., None], planes[beside], _through(np.cross(front[..., :3], edges), polygons))
    heights = _heights(borders, polygons)
    ahead = heights.max(axis=2) > _NEAR
    behind = heights.min(axis=2) < -_NEAR
    borders[ahead & ~behind] *= -1
    has_border = np.abs(borders[..., :3]).max(axis=2) > 0
    sound = (ahead | behind | ~has_border).all(axis=1)

    # Bevels keep a box from catching on the air beyond a slanted edge.
    across = np.cross(directions[:, :, None], np.concatenate([-np.eye(3), np.eye(3)])[[0, 3, 1, 4, 2, 5]])
    bevels = _through(across, polygons[:, :, None]).reshape(-1, _BEVELS, 4)
    useful = (np.linalg.norm(across, axis=3) >= 0.5).reshape(-1, _BEVELS)
    useful &= (_heights(bevels, polygons) <= _NEAR).all(axis=2) & (np.abs(bevels[..., :3]).max(axis=2) < 0.9999)

    sides = np.concatenate([front, borders, bevels, -front], axis=1)
    always = np.ones((len(own), 1), bool)
    keep = np.concatenate([always, has_border, useful, always], axis=1)
    parallel = np.abs(sides[..., :3] @ sides[..., :3].transpose(0, 2, 1)) > 1 - 1e-8
    together = np.abs(np.abs(sides[:, :, None, 3]) - np.abs(sides[:, None, :, 3])) < 0.02
    keep[:, _BEVEL_SIDES] &= ~np.tril(parallel & together & keep[:, None], -1).any(axis=2)[:, _BEVEL_SIDES]

    brushes = np.zeros(len(own), Brush.dtype)
    kept = np.zeros(keep.sum(), Plane.dtype)
    brushes["mins"] = polygons.min(axis=1)
    brushes["maxs"] = polygons.max(axis=1)
    brushes["plane_count"] = keep.sum(axis=1)
    brushes["contents"] = contents
    brushes["top_surface"] = surface
    brushes["facet"] = True
    kept["normal"] = sides[keep][:, :3]
    kept["distance"] = sides[keep][:, 3]
    kept["surface"] = surface
    return Solids(brushes, kept).where(sound)
