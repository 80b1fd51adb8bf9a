"""A map in the form in which the page loads it, and its textures."""

import base64
import contextlib
import io
import json
import re
from functools import cached_property
from typing import Any

from PIL import Image

from neurofrag.arena import Arena
from neurofrag.arena.archives import GameFile, members
from neurofrag.arena.library import installed_files
from neurofrag.arena.meshes import Scenery, scenery_of
from neurofrag.errors import UserError

_TEXTURE_SIZE = 256
_MAX_PIXELS = 1 << 24
_SUFFIXES = (".tga", ".jpg", ".png", ".shader")


def _png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


class MapAssets:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena

    @cached_property
    def _scenery(self) -> Scenery:
        return scenery_of(self.arena)

    @cached_property
    def _files(self) -> dict[str, GameFile]:
        files = installed_files(*_SUFFIXES)
        with contextlib.suppress(UserError):
            files += members(self.arena.archive) if self.arena.archive else []
        return {file.name.rpartition(".")[0]: file for file in files if file.name.endswith(_SUFFIXES)}

    @cached_property
    def _shaders(self) -> dict[str, str]:
        """The body of each shader script, by name."""
        scripts = [file.read().decode("latin-1") for file in self._files.values() if file.name.endswith(".shader")]
        text = re.sub(r"//.*", "", "\n".join(scripts).lower())
        return dict(re.findall(r"(?m)^\s*([\w/.-]+)\s*\{((?:[^{}]++|\{[^{}]*+\})*+)\}", text))

    def _look(self, material: str) -> tuple[GameFile | None, str]:
        """A material's picture, and how it is drawn."""
        if material.startswith("*"):
            return None, {"*water": "blend", "*slime": "blend", "*lava": "glow"}.get(material, "solid")
        body = self._shaders.get(material, "")
        names = [material, *re.findall(r"(?:qer_editorimage|map(?:\s+[\d.]+)?)\s+([\w/.-]+)", body)]
        file = next(filter(None, (self._files.get(re.sub(r"\.\w+$", "", name)) for name in names)), None)
        first = re.search(r"\{([^{}]*)\}", body)
        first_pass = first[1] if first else ""
        if "surfaceparm fog" in body and not first_pass:
            return None, "hidden"
        if re.search(r"blendfunc\s+(add|gl_one\s+gl_one\b)", first_pass):
            return file, "add"
        if "alphafunc" in first_pass or "blendfunc" in first_pass:
            return file, "cutout" if "alphafunc" in first_pass else "blend"
        return file, "glow" if body and "$lightmap" not in body and "vertex" not in body else "solid"

    @cached_property
    def json(self) -> bytes:
        meshes: list[dict[str, Any]] = []
        for mesh in self._scenery.meshes:
            file, style = self._look(mesh.material)
            facts = {"mover": mesh.mover, "material": mesh.material, "textured": bool(file), "style": style}
            meshes.append(facts | {key: _text(getattr(mesh, key).tobytes()) for key in ("vertices", "triangles")})
        return json.dumps({"meshes": meshes, "lightmap": _text(_png(Image.fromarray(self._scenery.lightmap)))}).encode()

    def texture(self, index: int) -> bytes | None:
        """Of one of the meshes. None if the picture is missing or cannot be read."""
        file = self._look(self._scenery.meshes[index].material)[0] if index < len(self._scenery.meshes) else None
        try:
            image = Image.open(io.BytesIO(file.read() if file else b""), formats=["JPEG", "PNG", "TGA"])
            if image.width * image.height > _MAX_PIXELS:
                return None
            image.thumbnail((_TEXTURE_SIZE, _TEXTURE_SIZE))
            return _png(image.convert("RGBA"))
        except (OSError, ValueError, Image.DecompressionBombError):
            return None
