"""A map's entity text: `{ "key" "value" ... }`, read as leniently as the games read it."""

import math
import re

from neurofrag.arena.geometry import MAX_COORDINATE
from neurofrag.compiled import Vec3

MAX_ENTITY_BYTES = 4 << 20
_TOKEN = re.compile(r'//[^\n]*|"(?P<quoted>[^"]*)"|(?P<brace>[{}])|(?P<bare>[^\s"{}]+)')
_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


class Entity(dict[str, str]):
    """One entity of a map: its keys, in lower case, and their values as text."""

    @property
    def classname(self) -> str:
        return self.get("classname", "").lower()

    @property
    def is_item(self) -> bool:
        return (
            self.classname.startswith(("item_", "weapon_", "ammo_", "holdable_")) and self.classname != "item_botroam"
        )

    def number(self, key: str, default: float = 0.0) -> float:
        return _number(self[key]) if key in self else default

    def flag(self, bit: int) -> bool:
        """Return whether a bit of the entity's `spawnflags` is set."""
        return bool(int(self.number("spawnflags")) & bit)

    def vector(self, key: str) -> Vec3:
        """Return a value as three numbers, with 0 for any that are missing."""
        words = [*self.get(key, "").split(), "0", "0", "0"]
        return Vec3(*map(_number, words[:3]))

    @property
    def origin(self) -> Vec3:
        return self.vector("origin")

    @property
    def angles(self) -> Vec3:
        """The entity's pitch, yaw and roll, in degrees."""
        return self.vector("angles") if "angles" in self else Vec3(0.0, self.number("angle"), 0.0)


def _number(text: str) -> float:
    """Return the number that the text starts with, or 0, limited to the range of coordinates."""
    found = _NUMBER.match(text)
    return max(-MAX_COORDINATE, min(MAX_COORDINATE, float(found[0]))) if found else 0.0


def parse_entities(data: bytes) -> list[Entity]:
    """Return the entities of a map's entity lump."""
    if len(data) > MAX_ENTITY_BYTES:
        raise ValueError(f"its entity text is over the limit of {MAX_ENTITY_BYTES >> 20} MB")
    entities = []
    words = list[str]()
    for token in _TOKEN.finditer(data.partition(b"\0")[0].decode("latin-1")):
        if token["brace"] == "}":
            entities.append(Entity(zip(map(str.lower, words[::2]), words[1::2], strict=False)))
        if token["brace"]:
            words = []
        elif token.lastgroup:
            words.append(token[token.lastgroup])
    return entities


def direction_of(angles: Vec3) -> Vec3:
    """Return the unit vector that an entity's angles stand for. A yaw of -1 means up, and -2 down."""
    if angles in (Vec3(0, -1, 0), Vec3(0, -2, 0)):
        return Vec3(0, 0, 1 if angles.y == -1 else -1)
    pitch = math.radians(angles.x)
    yaw = math.radians(angles.y)
    return Vec3(math.cos(pitch) * math.cos(yaw), math.cos(pitch) * math.sin(yaw), -math.sin(pitch))
