"""Doors, lifts, buttons and other brush models that move, from their entities."""

import itertools
import math
from collections.abc import Callable
from enum import IntEnum

import numpy as np

from neurofrag.arena.entities import Entity, direction_of
from neurofrag.compiled import Array, Struct, Vec3

MAX_MOVERS = 128
_MAX_CORNERS = 64
_DOOR_REACH = 120  # a door opens for a player who is this near
_LIFT_INSET = 33  # a lift's trigger is this much narrower than the lift, on each side
_MAX_LEG_SECONDS = 3600  # a train's longest wait, and its longest run between corners
_LETHAL = 100_000

# Spawn flags.
_BOBS_ALONG_X = 1
_BOBS_ALONG_Y = 2
_STARTS_OPEN = 1
_CRUSHER = 4


class MoverKind(IntEnum):
    """The kinds of mover. The first three move when they are activated, and the others never stop."""

    DOOR = 0
    LIFT = 1
    BUTTON = 2
    BOBBING = 3
    TRAIN = 4


MOVER_CLASSES = {
    "func_door": MoverKind.DOOR,
    "func_plat": MoverKind.LIFT,
    "func_button": MoverKind.BUTTON,
    "func_bobbing": MoverKind.BOBBING,
    "func_train": MoverKind.TRAIN,
}
_DEFAULTS: dict[MoverKind, tuple[float, float, float]] = {  # speed, lip, wait
    MoverKind.DOOR: (400, 8, 2),
    MoverKind.LIFT: (200, 8, 1),
    MoverKind.BUTTON: (40, 4, 1),
}


class MoverSpec(Struct):
    """How one mover behaves. Offsets are from where the map drew it."""

    kind: int
    model: int  # its model's number, in the map and in the network protocol
    root: int  # the root of its brushes' tree
    origin: Vec3  # what a server adds to the offset
    mins: Vec3
    maxs: Vec3
    rest: Vec3  # its offset at rest
    end: Vec3  # its offset at the far end of its travel
    travel_ms: int  # the time from rest to end, or the period of a mover that never stops
    wait_ms: int  # how long it waits at the end; -1 is for ever
    phase_ms: int
    damage: int  # each tick, to whoever blocks it
    crusher: bool  # does not turn back when blocked
    shootable: bool
    leader: int  # the first mover of its group, which moves as one
    first_corner: int  # a train's run of PathCorners
    corner_count: int


class PathCorner(Struct):
    """Where a train is at one time in its loop."""

    time: int
    offset: Vec3


class MoverTarget(Struct):
    """A rule that activates the mover `target` when a trigger is touched, or when another mover reaches its end."""

    trigger: int  # or -1
    mover: int  # or -1
    target: int
    delay_ms: int


def describe_mover(entity: Entity, bounds: Array, game: str) -> MoverSpec:
    """Return how an entity's mover behaves. The caller sets its `root`, `leader` and corners."""
    kind = MOVER_CLASSES[entity.classname]
    size = bounds[1] - bounds[0] + 2  # the engine pads a model's bounds by 1 on each side
    spec = MoverSpec(kind=kind, origin=entity.origin, mins=bounds[0], maxs=bounds[1], travel_ms=1)
    spec.model = int(entity["model"][1:6])  # written as "*12"
    spec.damage = int(entity.number("dmg", 2))
    if kind == MoverKind.BOBBING:
        spec.end = _bobbing_axis(entity) * entity.number("height", 32)
        spec.travel_ms = max(1, int(1000 * entity.number("speed", 4)))
        spec.phase_ms = int(spec.travel_ms * (entity.number("phase") % 1))
    if kind not in _DEFAULTS:
        spec.crusher = True
        spec.damage = _LETHAL if kind == MoverKind.BOBBING else 0
        return spec
    speed, lip, wait = (200, 8, 3) if game == "quake2" and kind == MoverKind.DOOR else _DEFAULTS[kind]
    lip = entity.number("lip", lip)
    wait = 1 if kind == MoverKind.LIFT else entity.number("wait") or wait
    if kind == MoverKind.LIFT:
        spec.rest = Vec3(0, 0, -entity.number("height", size[2] - lip))
    else:
        direction = direction_of(entity.angles)
        spec.end = direction * float(np.abs([*direction]) @ size - lip)
        spec.shootable = entity.number("health") > 0
    if kind == MoverKind.DOOR and entity.flag(_STARTS_OPEN):
        spec.rest, spec.end = spec.end, spec.rest
    distance = math.dist(spec.rest, spec.end)
    spec.travel_ms = max(1, int(1000 * distance / max(entity.number("speed") or speed, 1)))
    if wait > 0:
        spec.wait_ms = int(1000 * wait)
    elif game == "quake2":  # a negative wait means for ever, which Quake III ignores
        spec.wait_ms = -1
    spec.crusher = kind == MoverKind.BUTTON or entity.flag(_CRUSHER)
    return spec


def _bobbing_axis(entity: Entity) -> Vec3:
    if entity.flag(_BOBS_ALONG_X):
        return Vec3(1, 0, 0)
    if entity.flag(_BOBS_ALONG_Y):
        return Vec3(0, 1, 0)
    return Vec3(0, 0, 1)


def automatic_trigger(group: list[MoverSpec]) -> tuple[Array, Array]:
    """Return the bounds of the trigger that a door or lift makes for itself when nothing else activates it."""
    mins = np.min([[*spec.mins + spec.rest] for spec in group], axis=0) - 1
    maxs = np.max([[*spec.maxs + spec.rest] for spec in group], axis=0) + 1
    if group[0].kind == MoverKind.LIFT:
        inset = np.minimum(_LIFT_INSET, (maxs - mins) / 2 - 0.5) * [1, 1, 0]
        return mins + inset, maxs - inset + [0, 0, 8]
    reach = np.eye(3)[(maxs - mins).argmin()] * _DOOR_REACH
    return mins - reach, maxs + reach


def train_schedule(entity: Entity, spec: MoverSpec, targets: Callable[[Entity], list[Entity]]) -> list[PathCorner]:
    """Return where a train is, and when, around its loop of path corners. Set `spec.travel_ms` to the loop's time."""
    stops: list[Entity] = []
    following = targets(entity)
    while following and len(stops) < _MAX_CORNERS and not any(following[0] is stop for stop in stops):
        stops.append(following[0])
        following = targets(following[0])
    corners = []
    time = 0.0
    for here, there in itertools.pairwise([*stops, *stops[:1]]):
        pause = 1000 * min(max(here.number("wait"), 0), _MAX_LEG_SECONDS)
        corners += [PathCorner(time=int(at), offset=here.origin - spec.origin) for at in (time, time + pause)]
        speed = max(here.number("speed") or entity.number("speed") or 100, 1)
        time += pause + min(1000 * math.dist(here.origin, there.origin) / speed, 1000 * _MAX_LEG_SECONDS)
    spec.travel_ms = max(1, int(time))
    return [*corners, PathCorner(time=spec.travel_ms, offset=corners[0].offset)] if corners else []
