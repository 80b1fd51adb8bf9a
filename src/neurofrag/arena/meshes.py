"""A level as triangles, for drawing: a Quake III map's own surfaces, or else the faces of its brushes."""

from dataclasses import dataclass, field

import numpy as np

from neurofrag.arena import geometry as g
from neurofrag.arena.assembly import Arena
from neurofrag.arena.bsp import PATCH, QUAKE3_HEADER, QUAKE3_LUMPS, QUAKE_LIVE_HEADER, Lumps, checked_runs, pick
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError

LIGHTMAP = 128  # pixels a side
_MAX_LIGHTMAPS = 1024
_NO_DRAW = 0x80
_HIDDEN = _NO_DRAW | g.SKY  # the flags of surfaces that are not drawn
_POSITION = slice(0, 3)  # columns of Mesh.vertices
_LIGHTMAP_UV = slice(5, 7)
_TEXTURE_UNITS = 256  # a brush's texture repeats after this distance
_CURVE_STEPS = 4
_MAX_VERTICES = 4_000_000
_SUN = np.array([0.35, 0.55, 0.76])


@dataclass
class Mesh:
    """The triangles of one material that belong to the world, or to one mover.

    A row of `vertices` is x, y, z; the texture's u, v; the lightmap's u, v (u is -1 without one); and the light's r, g,
    b.
    """

    mover: int  # or -1 for the world
    material: str
    vertices: Array
    triangles: Array


@dataclass
class Scenery:
    """All the meshes of an arena, and one image in which its lightmaps are tiled."""

    meshes: list[Mesh]
    lightmap: Array = field(default_factory=lambda: np.full((1, 1, 3), 255, np.uint8))
    sky: str = ""  # its material


def scenery_of(arena: Arena) -> Scenery:
    """Return what to draw for an arena."""
    try:
        scenery = _surfaces(arena) if arena.data.startswith((QUAKE3_HEADER, QUAKE_LIVE_HEADER)) else Scenery([])
    except ValueError as error:
        raise UserError(f"{arena.name} cannot be drawn: {error}") from None
    return scenery if scenery.meshes else _brush_faces(arena)


def _merged(parts: dict[tuple[int, str], list[tuple[Array, Array]]]) -> list[Mesh]:
    """Join the pieces of each mover and material, which are (vertices, triangles), into one mesh."""
    meshes = []
    for (mover, material), pieces in parts.items():
        starts = np.cumsum([0, *(len(vertices) for vertices, _ in pieces)])
        triangles = np.concatenate([own + start for (_, own), start in zip(pieces, starts, strict=False)])
        vertices = np.nan_to_num(np.concatenate([vertices for vertices, _ in pieces]))
        meshes.append(Mesh(mover, material, vertices.astype("<f4"), triangles.astype("<u4")))
    return meshes


def _run(table: Array, span: Array, name: str) -> Array:
    """Return the rows of a table that a (first, count) pair from the file names."""
    return pick(table, checked_runs(span[0], span[1], name), name)


def _brightened(colours: Array) -> Array:
    """Return colours from 0 to 1, after the game's overbright shift, which keeps the hue."""
    light = colours * 4.0 / 255
    return light / np.maximum(light.max(axis=-1, keepdims=True), 1)  # type: ignore[no-any-return]


def _surfaces(arena: Arena) -> Scenery:
    """Return the scenery that a Quake III map's file holds."""
    lumps = Lumps(arena.data, QUAKE3_LUMPS)
    shaders = lumps.table(1, "shaders", 72, name=(0, "S64"), surface=(64, "<i4"))
    models = lumps.table(7, "models", 40, faces=(24, "2<i4"))
    points = lumps.table(10, "vertices", 44, place=(0, "7<f4"), colour=(40, "3u1"))
    corners = lumps.table(11, "indices", 4, index=(0, "<i4"))["index"]
    layout = {"shader": (0, "<i4"), "kind": (8, "<i4"), "points": (12, "2<i4"), "corners": (20, "2<i4")}
    faces = lumps.table(13, "surfaces", 104, **layout, lightmap=(28, "<i4"), size=(96, "2<i4"))
    maps = lumps.table(14, "lightmaps", 3 * LIGHTMAP**2, pixels=(0, f"({LIGHTMAP},{LIGHTMAP},3)u1"))["pixels"]
    maps = maps[:_MAX_LIGHTMAPS]
    side = int(np.ceil(np.sqrt(max(len(maps), 1))))
    all_vertices = np.hstack([points["place"], _brightened(points["colour"])])
    mover_of_model = {spec.model: index for index, spec in enumerate(arena.mover_specs)}
    parts: dict[tuple[int, str], list[tuple[Array, Array]]] = {}
    total = 0
    for number, model in enumerate(models):
        mover = mover_of_model.get(number, -1)
        shift = [*arena.mover_specs[mover].origin] if mover >= 0 else 0
        for face in _run(faces, model["faces"], "surfaces"):
            shader = pick(shaders, face["shader"][None], "shaders")[0]
            if shader["surface"] & _HIDDEN or not face["points"][1]:
                continue
            vertices = _run(all_vertices, face["points"], "vertices")
            if face["kind"] == PATCH:
                vertices, triangles = _tessellated(vertices.reshape(face["size"][1], face["size"][0], -1))
            else:
                own = _run(corners, face["corners"], "indices")
                triangles = pick(np.arange(len(vertices)), own, "vertices").reshape(-1, 3)[:, ::-1]
            total += len(vertices) + len(triangles)
            if total > _MAX_VERTICES:
                raise ValueError("it has too many triangles")
            row, column = divmod(face["lightmap"], side)
            lit = 0 <= face["lightmap"] < len(maps)
            vertices[:, _LIGHTMAP_UV] = (vertices[:, _LIGHTMAP_UV] + np.array([column, row])) / side if lit else -1
            vertices[:, _POSITION] += shift
            parts.setdefault((mover, _name(shader["name"])), []).append((vertices, triangles))
    atlas = np.zeros((side * side, LIGHTMAP, LIGHTMAP, 3), np.uint8)
    atlas[: len(maps)] = 255 * _brightened(maps.astype(np.float32))
    tiled = atlas.reshape(side, side, LIGHTMAP, LIGHTMAP, 3).swapaxes(1, 2).reshape(side * LIGHTMAP, -1, 3)
    skies = shaders["name"][shaders["surface"] & g.SKY != 0]
    return Scenery(_merged(parts), tiled, _name(skies[0]) if len(skies) else "")


def _name(stored: bytes) -> str:
    return stored.partition(b"\0")[0].decode("latin-1").lower()


def _tessellated(control: Array) -> tuple[Array, Array]:
    """Return the vertices and triangles of the quadratic Bezier patches with this grid of control points."""
    if min(control.shape[:2]) < 3:
        raise ValueError("it has a curved patch with too few points")
    for _ in range(2):
        t = np.linspace(0, 1, _CURVE_STEPS + 1)[1:, None, None]
        spans = zip(control[:-2:2], control[1:-1:2], control[2::2], strict=False)
        curves = [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for a, b, c in spans]
        control = np.concatenate([control[:1], *curves]).swapaxes(0, 1)
    grid = np.arange(control.shape[0] * control.shape[1]).reshape(control.shape[:2])
    a = grid[:-1, :-1]
    b = grid[:-1, 1:]
    c = grid[1:, :-1]
    d = grid[1:, 1:]
    return control.reshape(grid.size, -1), np.stack([a, b, c, b, d, c], axis=-1).reshape(-1, 3)


def brushes_in(geometry: g.Geometry, root: int) -> list[int]:
    """Return the indices of the brushes in the tree at `root`."""
    nodes = as_array(geometry.nodes)
    pending = [root]
    brushes = []
    for index in pending:
        children = nodes[index]["children"][nodes[index]["boxes"]["masks"].ravel() != 0].tolist()
        pending += [child for child in children if child >= 0]
        brushes += [~child for child in children if child < 0]
    return brushes


def _brush_faces(arena: Arena) -> Scenery:
    """Return scenery made of the brushes' faces. The outermost are left out, so that one can look in from above."""
    geometry = arena.geometry
    parts = dict[tuple[int, str], list[tuple[Array, Array]]]()
    brushes = as_array(geometry.brushes)
    planes = as_array(geometry.planes)
    axes = np.vstack([np.eye(3), -np.eye(3)])
    outside = np.concatenate([[*geometry.maxs], np.negative([*geometry.mins])])
    liquids = {g.LAVA: "lava", g.SLIME: "slime", g.WATER: "water"}
    for mover, root in [(-1, g.WORLD_ROOT), *enumerate(spec.root for spec in arena.mover_specs)]:
        for brush in (b for b in brushes[brushes_in(geometry, root)] if b["contents"] & (g.SOLID | g.LIQUID)):
            cuts = planes[brush["first_plane"] :][: brush["plane_count"]]
            normals = np.vstack([axes, cuts["normal"]])
            distances = np.concatenate([brush["maxs"], -brush["mins"], cuts["distance"]])
            for index, normal in enumerate(normals):
                corners = _face(normals, distances, index, (brush["mins"] + brush["maxs"]) / 2)
                if len(corners) < 3 or (index < 6 and distances[index] >= outside[index]):
                    continue
                material = liquids.get(brush["contents"] & g.LIQUID, "floor" if normal[2] > 0.6 else "wall")
                uv = np.delete(corners, np.abs(normal).argmax(), axis=1) / _TEXTURE_UNITS
                light = np.full((len(corners), 3), 0.72 + 0.28 * normal @ _SUN)
                fan = np.arange(1, len(corners) - 1)
                vertices = np.hstack([corners, uv, -np.ones_like(uv), light])
                triangles = np.column_stack([np.zeros_like(fan), fan, fan + 1])
                parts.setdefault((mover, f"*{material}"), []).append((vertices, triangles))
    return Scenery(_merged(parts))


def _face(normals: Array, distances: Array, index: int, middle: Array) -> Array:
    """Return the corners of one face of a brush, anticlockwise from outside.

    They are found by cutting a huge square on the plane `index` with all the other planes.
    """
    normal = normals[index]
    u = np.cross(normal, np.eye(3)[np.abs(normal).argmin()])
    v = np.cross(normal, u)
    centre = middle + normal * (distances[index] - normal @ middle)
    corners: Array = centre + 4 * g.MAX_COORDINATE * np.array([u, v, -u, -v])
    for other in (other for other in range(len(normals)) if other != index):
        ahead = (corners @ normals[other] - distances[other] - 1e-3).tolist()
        if max(ahead, default=0) > 0:
            kept = []
            for a, b in ((n - 1, n) for n in range(len(corners))):
                if (ahead[a] > 0) != (ahead[b] > 0):
                    kept.append(corners[a] + (corners[b] - corners[a]) * ahead[a] / (ahead[a] - ahead[b]))
                if ahead[b] <= 0:
                    kept.append(corners[b])
            corners = np.array(kept).reshape(-1, 3)
    return corners
