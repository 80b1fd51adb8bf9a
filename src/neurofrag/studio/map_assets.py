"""A map's meshes, light, sky, textures and brushes, in the form in which the page loads them."""

import base64
import json
from functools import cached_property
from typing import Any

import numpy as np
from PIL import Image

from neurofrag.arena import Arena
from neurofrag.arena.geometry import BLOCKS_PLAYERS, WORLD_ROOT
from neurofrag.arena.materials import Materials
from neurofrag.arena.meshes import Mesh, Scenery, brushes_in, scenery_of
from neurofrag.compiled import as_array
from neurofrag.studio.packing import address_of, packed, png_of

_TEXTURE_SIZE = 256
_SKY_SIZE = 512
_BRUSH_COLUMNS = ("mins", "maxs", "first_plane", "plane_count")


def key_of(arena: Arena) -> str:
    """Return what the page fetches a map's meshes by. Its movers depend on the mode."""
    return arena.digest if arena.mode == "ffa" else f"{arena.digest}-{arena.mode}"


class MapAssets:
    """What the page needs to draw one map, and to walk in it. Each part is made when it is first asked for."""

    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self._materials = Materials(arena)

    @cached_property
    def _scenery(self) -> Scenery:
        return scenery_of(self.arena)

    @cached_property
    def json(self) -> bytes:
        """The meshes, the lightmap, and the sky's pictures: a box's six, one of clouds, or none."""
        scenery = self._scenery
        sky = [self._materials.image(name, _SKY_SIZE) for name in self._materials.sky_pictures(scenery.sky)]
        assets = {
            "meshes": [self._describe(mesh) for mesh in scenery.meshes],
            "lightmap": base64.b64encode(png_of(Image.fromarray(scenery.lightmap))).decode(),
            "sky": [address_of(image) for image in sky if image] if all(sky) else [],
        }
        return json.dumps(assets).encode()

    @cached_property
    def brushes(self) -> bytes:
        """What blocks a player. A brush is its least corner, its greatest, its first slanted plane and their count."""
        geometry = self.arena.geometry
        planes = as_array(geometry.planes)
        trees = []
        for root in (WORLD_ROOT, *(spec.root for spec in self.arena.mover_specs)):
            own = as_array(geometry.brushes)[brushes_in(geometry, root)]
            own = own[own["contents"] & BLOCKS_PLAYERS != 0]
            trees.append(packed(np.column_stack([own[key] for key in _BRUSH_COLUMNS]).astype("<f4")))
        slanted = np.column_stack([planes["normal"], planes["distance"]]).astype("<f4")
        return json.dumps({"world": trees[0], "movers": trees[1:], "planes": packed(slanted)}).encode()

    def _describe(self, mesh: Mesh) -> dict[str, Any]:
        picture = self._materials.picture(mesh.material)
        return {
            "mover": mesh.mover,
            "material": mesh.material,
            "picture": picture and picture.name,
            "style": self._materials.style(mesh.material),
            "vertices": packed(mesh.vertices),
            "triangles": packed(mesh.triangles),
        }

    def texture(self, index: int) -> bytes | None:
        """Return the texture of one of the meshes as a PNG, or None if it is missing or cannot be read."""
        meshes = self._scenery.meshes
        image = self._materials.image(meshes[index].material, _TEXTURE_SIZE) if index < len(meshes) else None
        return png_of(image) if image else None
