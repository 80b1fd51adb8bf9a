"""Working out from Quake III's shader scripts which picture a surface has, and how it is drawn."""

import contextlib
import io
import re
from functools import cached_property
from typing import Literal

from PIL import Image

from neurofrag.arena import Arena
from neurofrag.arena.archives import GameFile, members, read_all
from neurofrag.arena.library import installed_files
from neurofrag.errors import UserError

Style = Literal["solid", "glow", "blend", "add", "cutout", "liquid", "hidden"]

_MAX_PIXELS = 1 << 24
_SUFFIXES = (".tga", ".jpg", ".png", ".shader")
_BUILT_IN_STYLES: dict[str, Style] = {"*water": "liquid", "*slime": "liquid", "*lava": "glow"}
_SHADER = re.compile(r"(?m)^\s*([\w/.#+-]+)\s*\{((?:[^{}]++|\{[^{}]*+\})*+)\}")  # its name, and its body
_PASS = re.compile(r"\{([^{}]*)\}")
_PICTURE = re.compile(r"(?:qer_editorimage|map(?:\s+[\d.]+)?)\s+([\w/.#+-]+)")
_SKY_BOX = re.compile(r"skyparms\s+([\w/]+)")
_ADDITIVE = re.compile(r"blendfunc\s+(add|gl_(one|src_alpha)\s+gl_one\b)")


class Materials:
    """The pictures and shader scripts that a map can use: the installed ones, and those in its own archive."""

    def __init__(self, arena: Arena | None = None) -> None:
        self._arena = arena

    @cached_property
    def _files(self) -> dict[str, GameFile]:
        """The files, by their names without a suffix."""
        files = installed_files(*_SUFFIXES)
        if self._arena and self._arena.archive:
            with contextlib.suppress(UserError):
                files += members(self._arena.archive)
        return {file.name.rpartition(".")[0]: file for file in files if file.name.endswith(_SUFFIXES)}

    @cached_property
    def _shaders(self) -> dict[str, str]:
        """The body of each shader, by name."""
        scripts = read_all(file for file in self._files.values() if file.name.endswith(".shader"))
        uncommented = re.sub(r"//.*", "", b"\n".join(scripts).decode("latin-1").lower())
        return dict(_SHADER.findall(uncommented))

    def picture(self, material: str) -> GameFile | None:
        """Return the file of a material's picture, if it has one."""
        if material.startswith("*") or self.style(material) == "hidden":
            return None
        for name in [material, *_PICTURE.findall(self._shaders.get(material, ""))]:
            if file := self._files.get(re.sub(r"\.\w+$", "", name)):
                return file
        return None

    def image(self, material: str, size: int) -> Image.Image | None:
        """Return a material's picture, no larger than `size`, or None if it is missing or cannot be read."""
        if not (file := self.picture(material)):
            return None
        try:
            image = Image.open(io.BytesIO(file.read()), formats=["JPEG", "PNG", "TGA"])
            if image.width * image.height > _MAX_PIXELS:
                return None
            image.thumbnail((size, size))
            return image.convert("RGBA")
        except (OSError, ValueError, Image.DecompressionBombError):
            return None

    def sky_pictures(self, material: str) -> list[str]:
        """Return the materials of a sky's box, toward +x, -x, +y, -y, up and down; or else that of its clouds."""
        box = _SKY_BOX.search(self._shaders.get(material, ""))
        sides = [f"{box[1]}_{side}" for side in ("rt", "lf", "bk", "ft", "up", "dn")] if box else []
        if sides and all(map(self.picture, sides)):
            return sides
        layers = _PICTURE.findall(" ".join(_PASS.findall(self._shaders.get(material, ""))))
        return [name for name in layers if self.picture(name)][:1]

    def style(self, material: str) -> Style:
        """Return how a material is drawn, going by the first pass of its shader."""
        if material.startswith("*"):
            return _BUILT_IN_STYLES.get(material, "solid")
        body = self._shaders.get(material, "")
        found = _PASS.search(body)
        first_pass = found[1] if found else ""
        if "surfaceparm fog" in body and not first_pass:
            return "hidden"
        if re.search(r"surfaceparm\s+(water|slime)", body) and "blendfunc" in first_pass:
            return "liquid"
        if _ADDITIVE.search(first_pass):
            return "add"
        if "alphafunc" in first_pass:
            return "cutout"
        if "blendfunc" in first_pass:
            return "blend"
        is_unlit = body and "$lightmap" not in body and "vertex" not in body
        return "glow" if is_unlit else "solid"
