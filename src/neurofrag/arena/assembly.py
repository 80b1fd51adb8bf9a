"""The Arena, and how one is assembled from the brushes and entities that a loader found."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from neurofrag.arena.bvh import build_geometry
from neurofrag.arena.entities import Entity
from neurofrag.arena.geometry import TRIGGER, Geometry, Split
from neurofrag.arena.solids import Array, Solids, box, joined
from neurofrag.compiled import Struct, Vec3
from neurofrag.errors import UserError

MAX_ITEMS = 512
MAX_SPAWNS = 256
MAX_TRIGGERS = 256

# Kinds of trigger.
PAD = 1
TELEPORTER = 2
HURT = 3

_SPAWN_CLASSES: dict[str, list[tuple[str, ...]]] = {  # the second group is for maps without the first
    "quake3": [("info_player_deathmatch", "info_player_start"), ("team_ctf_redspawn", "team_ctf_bluespawn")],
    "quake2": [("info_player_deathmatch",), ("info_player_start",)],
}
_ITEM_PREFIXES = ("item_", "weapon_", "ammo_", "holdable_")


@dataclass
class Blueprint:
    """What every loader yields. Model 0 is the world; an entity names another as "*1"."""

    game: str
    entities: list[Entity]
    models: list[Solids]
    bounds: list[Array]  # (mins, maxs) of models 1, 2, ...
    brush_count: int
    splits: Array = field(default_factory=lambda: np.zeros(0, Split.dtype))
    visibility: Array = field(default_factory=lambda: np.zeros((0, 0), np.uint8))


class Spawn(Struct):
    origin: Vec3
    yaw: float


class Trigger(Struct):
    kind: int
    root: int  # of its brushes' tree
    mins: Vec3
    maxs: Vec3
    velocity: Vec3  # given by a pad or teleporter
    destination: Spawn
    damage: int
    period_ms: int


@dataclass(frozen=True)
class Arena:
    """A level. Nothing in it changes during a match."""

    name: str
    title: str
    game: str  # whose item names it uses
    digest: str  # SHA-256 of the file
    geometry: Geometry
    gravity: float
    spawns: list[Spawn]
    items: list[Entity]
    triggers: list[Trigger]
    brush_count: int  # as in the file


def assemble(blueprint: Blueprint, name: str, digest: str, source: str) -> Arena:
    return _Assembly(blueprint).arena(name, digest, source)


def _in_deathmatch(entity: Entity, game: str) -> bool:
    if game == "quake2":
        return not entity.flag(2048)
    return not entity.number("notfree") and "ffa" in entity.get("gametype", "ffa")


class _Assembly:
    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.entities = [entity for entity in blueprint.entities if _in_deathmatch(entity, blueprint.game)]
        self.named = defaultdict[str, list[Entity]](list)
        for entity in self.entities:
            if "targetname" in entity:
                self.named[entity["targetname"].lower()].append(entity)
        self.world = next(iter(self.of_class("worldspawn")), Entity())
        self.gravity = max(self.world.number("gravity") or 800.0, 1.0)
        self.groups = [Solids()]  # the world's place is kept

    def of_class(self, *names: str) -> list[Entity]:
        return [entity for entity in self.entities if entity.classname in names]

    def targets(self, entity: Entity) -> list[Entity]:
        return self.named.get(entity.get("target", "").lower(), [])

    def shape(self, entity: Entity) -> tuple[Solids, Array]:
        """An entity's brushes and bounds, in place."""
        origin = np.array([*entity.origin])
        if entity.classname == "misc_teleporter":  # Quake II's is a point
            bounds = origin + np.array([[-8, -8, 8], [8, 8, 24]])
            return box(bounds[0], bounds[1], TRIGGER), bounds
        number = entity.get("model", "")[1:6]
        if not number.isdecimal() or not 0 < int(number) < len(self.blueprint.models):
            return Solids(), np.zeros((2, 3))
        return self.blueprint.models[int(number)].moved(origin), self.blueprint.bounds[int(number) - 1] + origin

    def arena(self, name: str, digest: str, source: str) -> Arena:
        usual, fallback = _SPAWN_CLASSES[self.blueprint.game]
        spawns = self.of_class(*usual) or self.of_class(*fallback)
        if not spawns:
            raise UserError(f"{source} has no spawn point (no info_player_deathmatch or info_player_start)")
        items = [e for e in self.entities if e.classname.startswith(_ITEM_PREFIXES) and e.classname != "item_botroam"]
        volumes = [e for e in self.entities if e.classname.startswith(("trigger_", "misc_teleporter"))]
        walls = self.of_class("func_static", "func_wall")
        limits = [("spawn points", spawns, MAX_SPAWNS), ("items", items, MAX_ITEMS)]
        for what, found, limit in [
            *limits,
            ("triggers", volumes, MAX_TRIGGERS),
            ("static models", walls, 256),
        ]:
            if len(found) > limit:
                raise UserError(f"{source} has {len(found)} {what}; the limit is {limit}")
        triggers = [trigger for entity in volumes if (trigger := self.trigger(entity))]
        world = joined([self.blueprint.models[0], *(self.shape(entity)[0] for entity in walls)])
        self.groups[0] = world.where(world.brushes["contents"] != 0)
        if not len(self.groups[0]):
            raise UserError(f"{source} has nothing solid to stand on")
        geometry = build_geometry(self.groups)
        geometry.splits = self.blueprint.splits
        geometry.visibility = self.blueprint.visibility.ravel()
        geometry.row_bytes = self.blueprint.visibility.shape[1]
        return Arena(
            name=name,
            title=self.world.get("message") or name,
            game=self.blueprint.game,
            digest=digest,
            geometry=geometry,
            gravity=self.gravity,
            spawns=[Spawn(origin=spawn.origin, yaw=spawn.angles.y) for spawn in spawns],
            items=items,
            triggers=triggers,
            brush_count=self.blueprint.brush_count,
        )

    def trigger(self, entity: Entity) -> Trigger | None:
        solids, (mins, maxs) = self.shape(entity)
        trigger = Trigger(root=len(self.groups), mins=mins, maxs=maxs)
        # A plain trigger may leave the work to what it targets.
        helpers = [e for e in self.targets(entity) if e.classname in ("target_push", "target_teleporter")]
        actor = helpers[0] if helpers and entity.classname == "trigger_multiple" else entity
        if actor.classname in ("trigger_push", "target_push"):
            self.aim_pad(trigger, actor, Vec3(*(mins + maxs) / 2) if actor is entity else actor.origin)
        elif actor.classname in ("trigger_teleport", "target_teleporter", "misc_teleporter"):
            self.aim_teleporter(trigger, actor)
        elif actor.classname == "trigger_hurt" and not actor.flag(1):  # 1: starts switched off
            trigger.kind, trigger.damage = HURT, int(actor.number("dmg")) or 5
            trigger.period_ms = 1000 if actor.flag(16) else 100
        if not trigger.kind or not len(solids):
            return None
        solids.brushes["contents"] = TRIGGER
        self.groups.append(solids)
        return trigger

    def aim_pad(self, trigger: Trigger, pad: Entity, centre: Vec3) -> None:
        if targets := self.targets(pad):  # the arc's apex is the target
            offset = targets[0].origin - centre
            if offset.z > 0:
                seconds = math.sqrt(2 * offset.z / self.gravity)
                trigger.kind = PAD
                trigger.velocity = Vec3(offset.x / seconds, offset.y / seconds, seconds * self.gravity)
        elif pad.classname == "target_push" or self.blueprint.game == "quake2":
            trigger.kind = PAD
            scale = 10 if self.blueprint.game == "quake2" else 1
            trigger.velocity = _direction(pad.angles) * (pad.number("speed", 1000) * scale)

    def aim_teleporter(self, trigger: Trigger, teleporter: Entity) -> None:
        for_spectators = teleporter.classname == "trigger_teleport" and teleporter.flag(1)
        if (targets := self.targets(teleporter)) and not for_spectators:
            lift, speed = (10, 0) if self.blueprint.game == "quake2" else (1, 400)
            trigger.kind, trigger.velocity = TELEPORTER, _direction(targets[0].angles) * speed
            trigger.destination = Spawn(origin=targets[0].origin + Vec3(0, 0, lift), yaw=targets[0].angles.y)


def _direction(angles: Vec3) -> Vec3:
    """The way that an entity points. A yaw of -1 means up, and -2 down."""
    if angles in (Vec3(0, -1, 0), Vec3(0, -2, 0)):
        return Vec3(0, 0, 1 if angles.y == -1 else -1)
    pitch, yaw = math.radians(angles.x), math.radians(angles.y)
    return Vec3(math.cos(pitch) * math.cos(yaw), math.cos(pitch) * math.sin(yaw), -math.sin(pitch))
