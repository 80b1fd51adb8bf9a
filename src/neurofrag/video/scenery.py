"""A map as the triangles and textures that the rasteriser takes."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from neurofrag.arena import Arena
from neurofrag.arena.materials import Materials
from neurofrag.arena.meshes import Mesh, scenery_of
from neurofrag.compiled import Array
from neurofrag.video.raster import LEVELS, TEXTURE_SIZE, Triangle

_PLAIN_COLOURS = {"*floor": (150, 146, 136), "*lava": (255, 110, 20), "*wall": (140, 156, 184)}
_TILES = 4  # along each side of a plain texture
_GAMMA = 0.7  # lifts the shadows, as the game's own default does


class MapTriangles(NamedTuple):
    triangles: Array
    movers: Array  # that each triangle belongs to, or -1
    texels: Array
    lightmap: Array


def map_triangles(arena: Arena) -> MapTriangles:
    """Return an arena's surfaces, without those that can be seen through."""
    scenery = scenery_of(arena)
    materials = Materials(arena)
    meshes = [mesh for mesh in scenery.meshes if materials.style(mesh.material) in ("solid", "glow", "cutout")]
    names = list(dict.fromkeys(mesh.material for mesh in meshes))
    parts = [_triangles(mesh, names.index(mesh.material), materials.style(mesh.material) == "glow") for mesh in meshes]
    texels = [_levels(materials.image(name, TEXTURE_SIZE) or _tiles(name)) for name in names]
    return MapTriangles(
        np.concatenate([np.zeros(0, Triangle.dtype), *parts], dtype=Triangle.dtype),
        np.repeat(np.array([mesh.mover for mesh in meshes], int), list(map(len, parts))),
        np.concatenate([np.zeros(0, np.uint8), *texels]),
        (255 * (scenery.lightmap / 255) ** _GAMMA).astype(np.uint8),
    )


def _triangles(mesh: Mesh, texture: int, glows: bool) -> Array:
    vertices = mesh.vertices[mesh.triangles].astype(float).clip(-1e6, 1e6)
    triangles = np.zeros(len(vertices), Triangle.dtype)
    triangles["corners"] = vertices[..., :3]
    triangles["texture_places"][..., :2] = vertices[..., 3:5]
    triangles["texture"] = texture
    triangles["has_lightmap"] = lit = (vertices[:, 0, 5] >= 0) & (not glows)
    triangles["lights"] = 1 if glows else np.where(lit[:, None, None], vertices[..., 5:8], vertices[..., 7:] ** _GAMMA)
    areas = (
        np.linalg.norm(np.cross(each[:, 1] - each[:, 0], each[:, 2] - each[:, 0]), axis=1)
        for each in (triangles["texture_places"], triangles["corners"])
    )
    triangles["density"] = TEXTURE_SIZE * np.sqrt(next(areas) / np.maximum(next(areas), 1e-6))
    return triangles


def _tiles(material: str) -> Image.Image:
    """Return a picture of square tiles, for a surface that has none of its own."""
    rows, columns = np.divmod(np.indices((TEXTURE_SIZE, TEXTURE_SIZE)), TEXTURE_SIZE // _TILES)
    shades = np.where(columns.min(axis=0) == 0, 0.72, 1 - 0.07 * (rows.sum(axis=0) % 2))
    colour = _PLAIN_COLOURS.get(material, _PLAIN_COLOURS["*wall"])
    return Image.fromarray((shades[..., None] * colour).astype(np.uint8))


def _levels(image: Image.Image) -> Array:
    sizes = (TEXTURE_SIZE >> level for level in range(LEVELS))
    levels = (image.convert("RGB").resize((size, size), Image.Resampling.BOX).tobytes() for size in sizes)
    return np.frombuffer(b"".join(levels), np.uint8)
