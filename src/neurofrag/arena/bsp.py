"""Reading Quake III (version 46), Quake Live (47) and Quake II (version 38) maps."""

import struct
from typing import Any

import numpy as np

from neurofrag.arena import geometry as g
from neurofrag.arena.assembly import MAX_BRUSHES, Blueprint
from neurofrag.arena.entities import parse_entities
from neurofrag.arena.patches import facets
from neurofrag.arena.solids import Solids, from_sides, joined, runs
from neurofrag.compiled import Array
from neurofrag.errors import UserError

_MAX_SIDES = 4_000_000
_MAX_MODELS = 1024
_MAX_PATCH_SIDE = 129  # control points
_HEADER_BYTES = 8  # the magic word and the version, which the lumps' directory follows
_LUMP_SPAN = struct.Struct("<II")  # a lump's offset and length
_QUAKE2_WINDOW = 2  # the contents of glass, which is solid
_KEPT = g.BLOCKS_PLAYERS | g.LIQUID  # the contents that matter to play
PATCH = 2  # the kind of surface that is a curved patch
QUAKE3_LUMPS = 17
_QUAKE2_LUMPS = 19
QUAKE3_HEADER = b"IBSP" + struct.pack("<i", 46)
QUAKE_LIVE_HEADER = b"IBSP" + struct.pack("<i", 47)  # the same, with one more lump, for advertisements
_QUAKE2_HEADER = b"IBSP" + struct.pack("<i", 38)
_OTHER_GAMES = {
    b"RBSP": "a Raven map (RBSP)",
    b"FBSP": "a Qfusion map (FBSP)",
    b"VBSP": "a Source engine map (VBSP)",
    b"QBSP": "an extended Quake II map (QBSP)",
    b"BSP2": "an extended Quake I map (BSP2)",
    b"\x1d\0\0\0": "a Quake I map (version 29)",
    b"\x1e\0\0\0": "a Half-Life map (version 30)",
}


def read_bsp(data: bytes, source: str) -> Blueprint:
    """Return the blueprint of a map file. Errors begin with `source`."""
    readers = {QUAKE3_HEADER: _read_quake3, QUAKE_LIVE_HEADER: _read_quake3, _QUAKE2_HEADER: _read_quake2}
    header = data[:_HEADER_BYTES]
    if header not in readers:
        raise UserError(f"{source} {_refusal(data)}")
    try:
        with np.errstate(all="ignore"):
            return readers[header](data)
    except ValueError as error:
        raise UserError(f"{source} is damaged: {error}") from None


def _refusal(data: bytes) -> str:
    """Return why a file with this header cannot be read, worded to follow the file's name."""
    if len(data) < _HEADER_BYTES:
        return "is cut short: it has no header" if data else "is empty"
    known = [name for magic, name in _OTHER_GAMES.items() if data.startswith(magic)]
    if not known and not data.startswith(b"IBSP"):
        return f"is not a BSP map (it starts with {data[:4]!r})"
    what = known[0] if known else f"an IBSP map of unknown version {struct.unpack_from('<i', data, 4)[0]}"
    return f"is {what}; only maps of Quake III, Quake Live and Quake II (IBSP 46, 47 and 38) can be read"


class Lumps:
    """The sections of a BSP file. A damaged one raises ValueError, which calls the section by `name`."""

    def __init__(self, data: bytes, count: int) -> None:
        directory_end = _HEADER_BYTES + _LUMP_SPAN.size * count
        if len(data) < directory_end:
            raise ValueError("the file is cut short inside its header")
        self._data = memoryview(data)
        self._spans = list(_LUMP_SPAN.iter_unpack(data[_HEADER_BYTES:directory_end]))

    def raw(self, index: int, name: str) -> memoryview:
        """Return the bytes of one lump."""
        offset, length = self._spans[index]
        if length and offset + length > len(self._data):
            raise ValueError(f"the file is cut short: its {name} run past the end")
        return self._data[offset : offset + length]

    def table(self, index: int, name: str, size: int, /, **fields: tuple[int, str]) -> Array:
        """Return a lump as records of `size` bytes, with each named field at its (offset, format)."""
        offsets, formats = zip(*fields.values(), strict=True)
        layout: Any = {"names": list(fields), "offsets": offsets, "formats": formats, "itemsize": size}
        raw = self.raw(index, name)
        if len(raw) % size:
            raise ValueError(f"its {name} are not a whole number of {size}-byte records")
        return np.frombuffer(raw, np.dtype(layout))


def pick(table: Array, indices: Array, name: str) -> Array:
    """Return `table[indices]`, after checking the indices, which come from a file."""
    if indices.size and not 0 <= indices.min() <= indices.max() < len(table):
        raise ValueError(f"it refers to {name} that it does not have")
    return table[indices]


def checked_runs(first: Any, count: Any, name: str) -> Array:
    """Return `runs(first, count)`, after checking the counts, which come from a file."""
    first = np.atleast_1d(first).astype(np.int64)
    count = np.atleast_1d(count).astype(np.int64)
    if (count < 0).any() or count.sum() > _MAX_SIDES:
        raise ValueError(f"it has an impossible number of {name}")
    return runs(first, count)


def in_range(values: Array, limit: float, name: str) -> Array:
    """Return the values, after checking that each is a number of at most `limit` in size."""
    if not (np.abs(values) <= limit).all():
        raise ValueError(f"it has {name} out of range")
    return values


def _brushes(brushes: Array, contents: Array, sides: Array, surfaces: Array, planes: Array) -> Solids:
    """Return a file's brushes as solids. `contents` has an entry for each brush, and `surfaces` for each side."""
    used = checked_runs(brushes["first"], brushes["count"], "brush sides")
    faces = pick(planes, pick(sides, used, "brush sides")["plane"], "planes")
    normals = in_range(faces["normal"], 1.001, "a plane")
    distances = in_range(faces["distance"], 4 * g.MAX_COORDINATE, "a plane")
    return from_sides(brushes["count"], normals, distances, surfaces[used], contents)


def _check_size(models: int, brushes: int) -> None:
    if not 0 < models <= _MAX_MODELS:
        raise ValueError(f"it has {models} models, and must have 1 to {_MAX_MODELS}")
    if brushes > MAX_BRUSHES:
        raise ValueError(f"it has more than the limit of {MAX_BRUSHES:,} brushes and facets")


def _read_quake3(data: bytes) -> Blueprint:
    lumps = Lumps(data, QUAKE3_LUMPS)
    entities = parse_entities(bytes(lumps.raw(0, "entities")))
    shaders = lumps.table(1, "shaders", 72, surface=(64, "<i4"), contents=(68, "<i4"))
    planes = lumps.table(2, "planes", 16, normal=(0, "3<f4"), distance=(12, "<f4"))
    models = lumps.table(7, "models", 40, bounds=(0, "(2,3)<f4"), faces=(24, "2<i4"), brushes=(32, "2<i4"))
    brushes = lumps.table(8, "brushes", 12, first=(0, "<i4"), count=(4, "<i4"), shader=(8, "<i4"))
    sides = lumps.table(9, "brush sides", 8, plane=(0, "<i4"), shader=(4, "<i4"))
    vertices = lumps.table(10, "vertices", 44, point=(0, "3<f4"))
    faces = lumps.table(13, "surfaces", 104, shader=(0, "<i4"), kind=(8, "<i4"), first=(12, "<i4"), size=(96, "2<i4"))
    surfaces = pick(shaders, sides["shader"], "shaders")["surface"]

    shapes = []
    total = 0
    for model in models:
        own = pick(brushes, checked_runs(model["brushes"][0], model["brushes"][1], "brushes"), "brushes")
        contents = pick(shaders, own["shader"], "shaders")["contents"]
        parts = [_brushes(own, contents & _KEPT | np.where(contents < 0, g.NO_DROP, 0), sides, surfaces, planes)]
        total += len(own)
        patches = pick(faces, checked_runs(model["faces"][0], model["faces"][1], "surfaces"), "surfaces")
        patches = patches[patches["kind"] == PATCH]
        for patch, shader in zip(patches, pick(shaders, patches["shader"], "shaders"), strict=True):
            if shader["contents"] & g.BLOCKS_PLAYERS:
                control = _control_points(patch, vertices)
                parts.append(facets(control, shader["contents"] & g.BLOCKS_PLAYERS, shader["surface"]))
                total += max(len(parts[-1]), control.size // 3)  # a patch without facets takes time to read too
            _check_size(len(models), total)
        _check_size(len(models), total)
        shapes.append(joined(parts))
    _check_size(len(models), total)
    bounds = in_range(models["bounds"][1:], 8 * g.MAX_COORDINATE, "a model")
    return Blueprint("quake3", entities, shapes, list(bounds), len(brushes), *_visibility(lumps, planes))


def _control_points(patch: Array, vertices: Array) -> Array:
    """Return a curved patch's control points, as [row, column, axis]."""
    width, height = (int(side) for side in patch["size"])
    if not all(3 <= side <= _MAX_PATCH_SIDE and side % 2 for side in (width, height)):
        raise ValueError(f"it has a curved patch of {width} by {height} points")
    points = pick(vertices, checked_runs(patch["first"], width * height, "vertices"), "vertices")["point"]
    return in_range(points, g.MAX_COORDINATE, "a curved patch").reshape(height, width, 3)


def _visibility(lumps: Lumps, planes: Array) -> tuple[Array, Array]:
    """Return the BSP tree as Splits, and a table of bits that says which clusters may see which."""
    nodes = lumps.table(3, "nodes", 36, plane=(0, "<i4"), children=(4, "2<i4"))
    leaves = lumps.table(4, "leaves", 48, cluster=(0, "<i4"))
    raw = lumps.raw(16, "visibility data")
    clusters, row = struct.unpack_from("<II", raw) if len(raw) >= 8 else (0, 0)
    if not clusters:
        return np.zeros(0, g.Split.dtype), np.zeros((0, 0), np.uint8)
    if clusters * row > len(raw) - 8 or clusters > 8 * row or leaves["cluster"].max(initial=0) >= clusters:
        raise ValueError("its visibility data do not fit its clusters")
    children = nodes["children"].copy()
    _check_tree(children)
    at_leaf = children < 0
    leaf_clusters = pick(leaves, ~children[at_leaf], "leaves")["cluster"]
    children[at_leaf] = g.FIRST_CLUSTER - np.maximum(leaf_clusters, -1)
    splits = np.zeros(len(nodes), g.Split.dtype)
    own = pick(planes, nodes["plane"], "planes")
    splits["normal"] = own["normal"]
    splits["distance"] = own["distance"]
    splits["front"], splits["back"] = children.T
    return splits, np.frombuffer(raw, np.uint8, clusters * row, 8).reshape(clusters, row)


def _check_tree(children: Array) -> None:
    """Check that each node has one parent and comes after it, so that every walk of the tree ends soon."""
    inner = children >= 0
    later = (children > np.arange(len(children))[:, None]) & (children < len(children))
    if not later[inner].all() or len(np.unique(children[inner])) < inner.sum():
        raise ValueError("its BSP nodes do not form a tree")


def _read_quake2(data: bytes) -> Blueprint:
    lumps = Lumps(data, _QUAKE2_LUMPS)
    entities = parse_entities(bytes(lumps.raw(0, "entities")))
    planes = lumps.table(1, "planes", 20, normal=(0, "3<f4"), distance=(12, "<f4"))
    nodes = lumps.table(4, "nodes", 28, children=(4, "2<i4"))["children"]
    textures = lumps.table(5, "textures", 76, surface=(32, "<i4"))
    leaves = lumps.table(8, "leaves", 28, first=(24, "<u2"), count=(26, "<u2"))
    leaf_brushes = lumps.table(10, "leaf brushes", 2, brush=(0, "<u2"))
    models = lumps.table(13, "models", 48, bounds=(0, "(2,3)<f4"), root=(36, "<i4"))
    brushes = lumps.table(14, "brushes", 12, first=(0, "<i4"), count=(4, "<i4"), contents=(8, "<i4"))
    sides = lumps.table(15, "brush sides", 4, plane=(0, "<u2"), texture=(2, "<i2"))
    _check_size(len(models), len(brushes))
    _check_tree(nodes)
    flags = np.concatenate([[0], textures["surface"]])  # a side may have no texture, numbered -1
    surfaces = pick(flags, sides["texture"].astype(int) + 1, "textures") & (g.SLICK | g.SKY)
    surfaces[surfaces & g.SKY != 0] |= g.NO_IMPACT

    shapes: list[Solids] = []
    for model in models:
        level = np.array([model["root"]])
        reached = []
        while len(level):
            reached.append(~level[level < 0])
            level = pick(nodes, level[level >= 0], "nodes").ravel()
        own = pick(leaves, np.concatenate(reached), "leaves")
        listed = pick(leaf_brushes, checked_runs(own["first"], own["count"], "leaf brushes"), "leaf brushes")
        own = pick(brushes, np.unique(listed["brush"]), "brushes")
        windows = np.where(own["contents"] & _QUAKE2_WINDOW, g.SOLID, 0)
        shapes.append(_brushes(own, own["contents"] & (_KEPT | g.LADDER) | windows, sides, surfaces, planes))
        _check_size(len(models), sum(map(len, shapes)))
    bounds = in_range(models["bounds"][1:], 8 * g.MAX_COORDINATE, "a model")
    return Blueprint("quake2", entities, shapes, list(bounds), len(brushes))
