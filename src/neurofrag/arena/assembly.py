"""The Arena, and how one is assembled from the brushes and entities that a loader found."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sized
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from neurofrag.arena.bvh import build_geometry
from neurofrag.arena.effects import Action, Effect, effects_of, reached_by
from neurofrag.arena.entities import Entity, direction_of
from neurofrag.arena.geometry import NO_DROP, TRIGGER, Geometry, Split
from neurofrag.arena.modes import BLUE, RED, Mode, flag_entities, is_excluded, is_spawned, spawn_entities
from neurofrag.arena.movers import (
    MAX_MOVERS,
    MOVER_CLASSES,
    MoverKind,
    MoverSpec,
    MoverTarget,
    PathCorner,
    automatic_trigger,
    describe_mover,
    train_schedule,
)
from neurofrag.arena.solids import Solids, box, joined
from neurofrag.compiled import Array, Struct, Vec3
from neurofrag.errors import UserError

MAX_BRUSHES = 200_000  # facets included
MAX_ITEMS = 512
MAX_SPAWNS = 256
MAX_TRIGGERS = 256 + MAX_MOVERS
_MAX_STATIC_MODELS = 256

# Kinds of trigger.
PAD = 1
TELEPORTER = 2
HURT = 3
SWITCH = 4  # activates movers, or has effects

_VOLUME_PREFIXES = ("trigger_", "misc_teleporter")
_LETHAL = 100_000
_OUT_OF_PLAY = Vec3(0, 0, 1e6)
_ONLY_ONCE_MS = 1 << 30  # a period that no match reaches

# Spawn flags. Each has its meaning only for one game or class of entity.
_STARTS_OFF = 1  # trigger_hurt
_HURTS_SLOWLY = 16  # trigger_hurt
_FOR_SPECTATORS = 1  # trigger_teleport
_ONLY_FOR = {RED: 1, BLUE: 2}  # trigger_multiple


@dataclass
class Blueprint:
    """The brushes and entities that a loader found. Model 0 is the world; an entity names another as "*1"."""

    game: str
    entities: list[Entity]
    models: list[Solids]
    bounds: list[Array]  # (mins, maxs) of models 1, 2, ...
    brush_count: int
    splits: Array = field(default_factory=lambda: np.zeros(0, Split.dtype))
    visibility: Array = field(default_factory=lambda: np.zeros((0, 0), np.uint8))


class Spawn(Struct):
    """A place where a player appears, and the way that it then faces."""

    origin: Vec3
    yaw: float
    team: int  # whose it is in capture the flag; 0 for anyone's
    is_for_first_life: bool  # of a team's point: otherwise it is for later lives


class Trigger(Struct):
    """A volume that acts on the players who touch it."""

    kind: int  # PAD, TELEPORTER, HURT or SWITCH
    root: int  # the root of its brushes' tree
    mins: Vec3
    maxs: Vec3
    velocity: Vec3  # given by a pad or teleporter
    destination: Spawn
    damage: int
    team: int  # the only team that it answers, or 0
    period_ms: int  # the time between firings; 0 for the trigger that a door or lift makes for itself


@dataclass(frozen=True)
class Arena:
    """A loaded map: its geometry, and what is placed in it in one mode. Nothing in it changes during a match."""

    name: str
    title: str
    game: str  # the game whose item names it uses
    digest: str  # SHA-256 of the file
    geometry: Geometry
    gravity: float
    spawns: list[Spawn]
    items: list[Entity]
    triggers: list[Trigger]
    mover_specs: list[MoverSpec]
    corners: list[PathCorner]
    mover_targets: list[MoverTarget]
    effects: list[Effect]
    brush_count: int  # as in the file
    data: bytes = field(default=b"", repr=False)  # the file itself
    archive: Path | None = None  # the archive that held the file, and may hold its textures
    mode: Mode = "ffa"


def assemble(blueprint: Blueprint, name: str, digest: str, source: str, mode: Mode = "ffa") -> Arena:
    """Return the arena that a blueprint describes. Errors begin with `source`."""
    return _Assembly(blueprint, mode).arena(name, digest, source)


class _Assembly:
    """An arena under construction, which collects the triggers and movers that a blueprint's entities make."""

    def __init__(self, blueprint: Blueprint, mode: Mode) -> None:
        self.blueprint = blueprint
        self.mode = mode
        self.entities = [entity for entity in blueprint.entities if is_spawned(entity, blueprint.game, mode)]
        self.in_play = [entity for entity in self.entities if not is_excluded(entity, mode)]
        self.named = defaultdict[str, list[Entity]](list)
        for entity in self.in_play:
            if "targetname" in entity:
                self.named[entity["targetname"].lower()].append(entity)
        self.world = next(iter(self.of_class("worldspawn")), Entity())
        self.gravity = max(self.world.number("gravity") or 800.0, 1.0)
        self.trees = [Solids()]  # the brushes of each tree; the first, the world's, is filled in last
        self.triggers: list[Trigger] = []
        self.mover_specs: list[MoverSpec] = []
        self.corners: list[PathCorner] = []
        self.mover_targets: list[MoverTarget] = []
        self.effects: list[Effect] = []
        self.mover_indices: dict[int, int] = {}  # by the id() of the mover's entity

    def of_class(self, *names: str) -> list[Entity]:
        return [entity for entity in self.in_play if entity.classname in names]

    def targets(self, entity: Entity) -> list[Entity]:
        """Return the entities that this one names in its `target` key."""
        return self.named.get(entity.get("target", "").lower(), [])

    def shape(self, entity: Entity) -> tuple[Solids, Array]:
        """Return an entity's brushes and bounds, moved to its origin."""
        origin = np.array([*entity.origin])
        if entity.classname == "misc_teleporter":  # Quake II's is a point
            bounds = origin + np.array([[-8, -8, 8], [8, 8, 24]])
            return box(bounds[0], bounds[1], TRIGGER), bounds
        number = entity.get("model", "")[1:6]
        if not number.isdecimal() or not 0 < int(number) < len(self.blueprint.models):
            return Solids(), np.zeros((2, 3))
        return self.blueprint.models[int(number)].moved(origin), self.blueprint.bounds[int(number) - 1] + origin

    def arena(self, name: str, digest: str, source: str) -> Arena:
        """Check the map against the limits on its size, and build its arena."""
        flags = flag_entities(self.in_play, source) if self.mode == "ctf" else []
        spawns = spawn_entities(self.in_play, self.blueprint.game, self.mode)
        if not spawns:
            raise UserError(f"{source} has no spawn point (no info_player_deathmatch or info_player_start)")
        items = [entity for entity in self.entities if entity.is_item] + flags
        volumes = [entity for entity in self.in_play if entity.classname.startswith(_VOLUME_PREFIXES)]
        walls = self.of_class("func_static", "func_wall", "func_rotating", "func_pendulum")
        movers = [entity for entity in self.entities if entity.classname in MOVER_CLASSES]
        limits: dict[str, tuple[Sized, int]] = {
            "spawn points": (spawns, MAX_SPAWNS),
            "items": (items, MAX_ITEMS),
            "triggers": (volumes, MAX_TRIGGERS - MAX_MOVERS),
            "static models": (walls, _MAX_STATIC_MODELS),
            "movers": (movers, MAX_MOVERS),
        }
        for what, (found, limit) in limits.items():
            if len(found) > limit:
                raise UserError(f"{source} has {len(found)} {what}; the limit is {limit}")
        sizes = itertools.accumulate(len(self.shape(entity)[0]) for entity in [*volumes, *walls, *movers])
        if any(size > MAX_BRUSHES for size in sizes):  # many entities may name one model
            raise UserError(f"{source} places more than the limit of {MAX_BRUSHES:,} brushes and facets")
        self.add_movers([entity for entity in movers if len(self.shape(entity)[0])])
        for entity in volumes:
            self.add_trigger(entity)
        for number, spawn in enumerate(spawns):
            self.effects += effects_of(spawn.entity, self.targets, spawn=number)
        world = joined([self.blueprint.models[0], *(self.shape(entity)[0] for entity in walls)])
        if not flags:
            world.brushes["contents"] &= ~NO_DROP
        self.trees[0] = world.where(world.brushes["contents"] != 0)
        if not len(self.trees[0]):
            raise UserError(f"{source} has nothing solid to stand on")
        geometry = build_geometry(self.trees)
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
            spawns=[
                Spawn(origin=entity.origin, yaw=entity.angles.y, team=team, is_for_first_life=is_first)
                for entity, team, is_first in spawns
            ],
            items=items,
            triggers=self.triggers,
            mover_specs=self.mover_specs,
            corners=self.corners,
            mover_targets=self.mover_targets,
            effects=self.effects,
            brush_count=self.blueprint.brush_count,
            mode=self.mode,
        )

    def add_movers(self, entities: list[Entity]) -> None:
        """Add the movers, and then connect each to what activates it."""
        teams: dict[object, int] = {}
        for number, entity in enumerate(entities):
            solids, bounds = self.shape(entity)
            spec = describe_mover(entity, bounds, self.blueprint.game)
            if is_excluded(entity, self.mode):
                spec.kind = MoverKind.BUTTON  # which nothing can then reach
                spec.rest = spec.end = _OUT_OF_PLAY
            team = entity.get("team") if spec.kind == MoverKind.DOOR else None
            spec.root = len(self.trees)
            spec.leader = teams.setdefault(team or number, number)
            if spec.kind == MoverKind.TRAIN:
                corners = train_schedule(entity, spec, self.targets)
                spec.first_corner = len(self.corners)
                spec.corner_count = len(corners)
                self.corners += corners
            self.mover_indices[id(entity)] = number
            self.trees.append(solids)
            self.mover_specs.append(spec)
        for number, (entity, spec) in enumerate(zip(entities, self.mover_specs, strict=True)):
            if spec.kind in (MoverKind.DOOR, MoverKind.LIFT, MoverKind.BUTTON):
                self.connect_targets(entity, trigger=-1, mover=spec.leader)
            unattended = "targetname" not in entity and not spec.shootable
            if spec.kind in (MoverKind.DOOR, MoverKind.LIFT) and spec.leader == number and unattended:
                mins, maxs = automatic_trigger([other for other in self.mover_specs if other.leader == number])
                self.mover_targets.append(MoverTarget(trigger=len(self.triggers), mover=-1, target=number))
                self.store_trigger(Trigger(kind=SWITCH, mins=mins, maxs=maxs), box(mins, maxs, TRIGGER))

    def connect_targets(self, entity: Entity, trigger: int, mover: int) -> bool:
        """Connect a trigger or a mover to the movers that its entity targets, also through relays and delays.

        The one of `trigger` and `mover` that is not the source is -1. Return whether any mover was found.
        """
        count = len(self.mover_targets)
        for target, delay in reached_by(entity, self.targets):
            if (index := self.mover_indices.get(id(target))) is not None:
                self.mover_targets.append(MoverTarget(trigger=trigger, mover=mover, target=index, delay_ms=int(delay)))
        return len(self.mover_targets) > count

    def store_trigger(self, trigger: Trigger, solids: Solids) -> None:
        """Add a finished trigger, whose brushes get a tree of their own."""
        solids.brushes["contents"] = TRIGGER
        trigger.root = len(self.trees)
        self.trees.append(solids)
        self.triggers.append(trigger)

    def add_trigger(self, entity: Entity) -> None:
        """Add the trigger that an entity describes, unless it is of a kind that the simulator lacks."""
        solids, (mins, maxs) = self.shape(entity)
        if not len(solids):
            return
        trigger = Trigger(mins=mins, maxs=maxs)
        if entity.classname == "trigger_multiple" and self.mode != "ffa" and self.blueprint.game == "quake3":
            trigger.team = next((team for team, bit in _ONLY_FOR.items() if entity.flag(bit)), 0)
        # A plain trigger may leave the work to what it targets.
        helpers = [e for e in self.targets(entity) if e.classname in ("target_push", "target_teleporter")]
        actor = helpers[0] if helpers and entity.classname == "trigger_multiple" else entity
        if actor.classname in ("trigger_push", "target_push"):
            self.aim_pad(trigger, actor, Vec3(*(mins + maxs) / 2) if actor is entity else actor.origin)
        elif actor.classname in ("trigger_teleport", "target_teleporter", "misc_teleporter"):
            self.aim_teleporter(trigger, actor)
        elif actor.classname == "trigger_hurt" and not actor.flag(_STARTS_OFF):
            trigger.kind = HURT
            trigger.damage = int(actor.number("dmg")) or 5
            trigger.period_ms = 1000 if actor.flag(_HURTS_SLOWLY) else 100
        elif actor.classname in ("trigger_multiple", "trigger_once"):
            self.wire_switch(trigger, actor)
        if trigger.kind:
            self.store_trigger(trigger, solids)

    def wire_switch(self, trigger: Trigger, entity: Entity) -> None:
        """Make the trigger fire what its entity targets, if that does anything. One that kills is a void."""
        wait = entity.number("wait", 0.5) if entity.classname == "trigger_multiple" else -1
        trigger.period_ms = max(1, int(1000 * wait)) if wait > 0 else _ONLY_ONCE_MS
        effects = effects_of(entity, self.targets, trigger=len(self.triggers))
        if any(effect.action == Action.KILL for effect in effects):
            trigger.kind = HURT
            trigger.damage = _LETHAL
        elif self.connect_targets(entity, len(self.triggers), -1) or effects:
            trigger.kind = SWITCH
            self.effects += effects

    def aim_pad(self, trigger: Trigger, pad: Entity, centre: Vec3) -> None:
        """Make the trigger a jump pad with the velocity that `pad` asks for, if that is a possible one."""
        if targets := self.targets(pad):  # the arc's apex is the target
            offset = targets[0].origin - centre
            if offset.z > 0:
                seconds = math.sqrt(2 * offset.z / self.gravity)
                trigger.kind = PAD
                trigger.velocity = Vec3(offset.x / seconds, offset.y / seconds, seconds * self.gravity)
        elif pad.classname == "target_push" or self.blueprint.game == "quake2":
            trigger.kind = PAD
            scale = 10 if self.blueprint.game == "quake2" else 1
            trigger.velocity = direction_of(pad.angles) * (pad.number("speed", 1000) * scale)

    def aim_teleporter(self, trigger: Trigger, teleporter: Entity) -> None:
        """Make the trigger a teleporter, if it has a destination and players may use it."""
        for_spectators = teleporter.classname == "trigger_teleport" and teleporter.flag(_FOR_SPECTATORS)
        if (targets := self.targets(teleporter)) and not for_spectators:
            lift, speed = (10, 0) if self.blueprint.game == "quake2" else (1, 400)
            trigger.kind = TELEPORTER
            trigger.velocity = direction_of(targets[0].angles) * speed
            trigger.destination = Spawn(origin=targets[0].origin + Vec3(0, 0, lift), yaw=targets[0].angles.y)
