"""The installed game's models of players, weapons and items, in the form in which the page loads them."""

import json
import threading
from functools import cached_property
from typing import Any

from neurofrag.arena.archives import GameFile
from neurofrag.arena.library import installed_files
from neurofrag.arena.materials import Materials
from neurofrag.arena.md3 import read_animations, read_md3, read_skin
from neurofrag.errors import UserError
from neurofrag.studio.packing import address_of, packed

CHARACTERS = ("sarge", "major", "smarine", "beret", "gargoyle", "skelebot", "penguin", "sergei")
SKINS = ("default", "red", "blue")
_TEXTURE_SIZE = 256
_WEAPONS = {  # each weapon's name, and its model's
    "gauntlet": "weapons2/gauntlet/gauntlet",
    "machinegun": "weapons2/machinegun/machinegun",
    "shotgun": "weapons2/shotgun/shotgun",
    "grenade": "weapons2/grenadel/grenadel",
    "rocket": "weapons2/rocketl/rocketl",
    "lightning": "weapons2/lightning/lightning",
    "railgun": "weapons2/railgun/railgun",
    "plasma": "weapons2/plasma/plasma",
    "bfg": "weapons2/bfg/bfg",
    "nailgun": "weapons/nailgun/nailgun",
    "mine": "weapons/proxmine/proxmine",
    "chaingun": "weapons/vulcan/vulcan",
}
_AMMUNITION = {
    "shells": "shotgun",
    "bullets": "machinegun",
    "grenades": "grenade",
    "cells": "plasma",
    "slugs": "railgun",
    "lightning": "lightning",
    "rockets": "rocket",
    "bfg": "bfg",
    "nails": "nailgun",
    "mines": "proxmine",
    "belt": "chaingun",
}
_HEALTH = {"item_health_small": "small", "item_health": "medium", "item_health_large": "large"}
_ITEMS = {  # each item's class name, and its models'
    "item_armor_shard": ["powerups/armor/shard"],
    "item_armor_combat": ["powerups/armor/armor_yel"],
    "item_armor_body": ["powerups/armor/armor_red"],
    **{
        name: [f"powerups/health/{size}_cross", f"powerups/health/{size}_sphere"]
        for name, size in (_HEALTH | {"item_health_mega": "mega"}).items()
    },
    **{f"ammo_{name}": [f"powerups/ammo/{weapon}am"] for name, weapon in _AMMUNITION.items()},
    **{
        f"item_{name}": [f"powerups/instant/{name}"] for name in ("quad", "enviro", "haste", "invis", "regen", "flight")
    },
}


class GameModels:
    """Makes each model's JSON when it is first asked for. Only the names listed here can be."""

    def __init__(self) -> None:
        self._materials = Materials()
        self._made: dict[tuple[str, str], bytes] = {}
        self._lock = threading.Lock()

    @cached_property
    def _files(self) -> dict[str, GameFile]:
        return {file.name: file for file in installed_files(".md3", ".skin", "animation.cfg")}

    def json(self, kind: str, name: str) -> bytes:
        """Return a `player` (as CHARACTER-SKIN), a `weapon` or an `item`.

        It has `parts` if it can be drawn, a `note` if its files are damaged, and neither if they are not installed.
        """
        with self._lock:
            if (kind, name) not in self._made:
                try:
                    model = self._model(kind, name)
                except KeyError:
                    return b"{}"
                except UserError as error:
                    model = {"note": f"{error}. A plain figure stands in."}
                self._made[kind, name] = json.dumps(model).encode()
            return self._made[kind, name]

    def _model(self, kind: str, name: str) -> dict[str, Any]:
        if kind == "item":
            return {"parts": [self._part(f"models/{path}") for path in _ITEMS[name]]}
        if kind == "weapon":
            paths = [f"models/{_WEAPONS[name]}{ending}" for ending in ("", "_barrel")]
            return {"parts": [self._part(path) for path in paths if path == paths[0] or f"{path}.md3" in self._files]}
        character, _, skin = name.partition("-")
        if kind != "player" or character not in CHARACTERS or skin not in SKINS:
            raise KeyError(name)
        folder = f"models/players/{character}"
        listing = self._files[f"{folder}/animation.cfg"]
        animations = read_animations(listing.read().decode("latin-1"), listing.name)
        parts = [self._part(f"{folder}/{part}", f"{folder}/{part}_{skin}.skin") for part in ("lower", "upper", "head")]
        if not ("tag_torso" in parts[0]["tags"] and {"tag_head", "tag_weapon"} <= parts[1]["tags"].keys()):
            raise UserError(f"{folder} lacks a tag by which its parts join")
        return {"parts": parts, "animations": {key: each._asdict() for key, each in animations.items()}}

    def _part(self, path: str, skin: str | None = None) -> dict[str, Any]:
        file = self._files[f"{path}.md3"]
        model = read_md3(file.read(), file.name)
        painted = read_skin(self._files[skin].read().decode("latin-1")) if skin else {}
        surfaces = []
        for surface in model.surfaces:
            material = painted.get(surface.name, surface.material).rsplit(".", 1)[0]
            if picture := self._materials.picture(material):
                if not (image := self._materials.image(material, _TEXTURE_SIZE)):
                    raise UserError(f"the picture {picture.name} is damaged")
                arrays = {key: packed(getattr(surface, key)) for key in ("triangles", "texture_places", "frames")}
                surfaces.append(arrays | {"picture": address_of(image), "style": self._materials.style(material)})
        if model.surfaces and not surfaces and not path.endswith(("_barrel", "_sphere", "/head")):
            raise UserError(f"{file.name} has no picture")
        tags = {name: frames.reshape(model.frame_count, -1).round(3).tolist() for name, frames in model.tags.items()}
        return {"frame_count": model.frame_count, "surfaces": surfaces, "tags": tags}
