"""A map's meshes, lightmap and textures, in the form in which the page loads them."""

import base64
import io
import json
from functools import cached_property
from typing import Any

from PIL import Image

from neurofrag.arena import Arena
from neurofrag.arena.materials import Materials
from neurofrag.arena.meshes import Mesh, Scenery, scenery_of

_TEXTURE_SIZE = 256


def _png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def key_of(arena: Arena) -> str:
    """Return what the page fetches a map's meshes by. Its movers depend on the mode."""
    return arena.digest if arena.mode == "ffa" else f"{arena.digest}-{arena.mode}"


class MapAssets:
    """What the page needs to draw one map. Each part is made when it is first asked for."""

    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self._materials = Materials(arena)

    @cached_property
    def _scenery(self) -> Scenery:
        return scenery_of(self.arena)

    @cached_property
    def json(self) -> bytes:
        """The meshes and the lightmap."""
        meshes = [self._describe(mesh) for mesh in self._scenery.meshes]
        lightmap = _png(Image.fromarray(self._scenery.lightmap))
        return json.dumps({"meshes": meshes, "lightmap": _base64(lightmap)}).encode()

    def _describe(self, mesh: Mesh) -> dict[str, Any]:
        return {
            "mover": mesh.mover,
            "material": mesh.material,
            "textured": bool(self._materials.picture(mesh.material)),
            "style": self._materials.style(mesh.material),
            "vertices": _base64(mesh.vertices.tobytes()),
            "triangles": _base64(mesh.triangles.tobytes()),
        }

    def texture(self, index: int) -> bytes | None:
        """Return the texture of one of the meshes as a PNG, or None if it is missing or cannot be read."""
        meshes = self._scenery.meshes
        image = self._materials.image(meshes[index].material, _TEXTURE_SIZE) if index < len(meshes) else None
        return _png(image) if image else None
