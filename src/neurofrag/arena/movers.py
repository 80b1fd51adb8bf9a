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
_DOOR_REACH = 120  # how far from a door it opens


class MoverKind(IntEnum):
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
    model: int  # its number in the map and on the wire
    root: int  # of its brushes' tree
    origin: Vec3  # what a server adds to the offset
    mins: Vec3
    maxs: Vec3
    rest: Vec3
    end: Vec3
    travel_ms: int  # from rest to end; a bobbing one's or a train's period
    wait_ms: int  # at the end; -1 is for ever
    phase_ms: int
    damage: int  # each tick, to whoever blocks it
    crusher: bool  # does not turn back when blocked
    shootable: bool
    leader: int  # a team of doors moves as one
    first_corner: int
    corner_count: int


class PathCorner(Struct):
    """Where a train is at one time of its round."""

    time: int
    offset: Vec3


class MoverTarget(Struct):
    """A mover is set off when a trigger is touched, or when another mover reaches its end."""

    trigger: int  # or -1
    mover: int  # or -1
    target: int
    delay_ms: int


def describe_mover(entity: Entity, bounds: Array, game: str) -> MoverSpec:
    kind, size = MOVER_CLASSES[entity.classname], bounds[1] - bounds[0] + 2  # the engine pads a model's bounds
    machine = MoverSpec(kind=kind, origin=entity.origin, mins=bounds[0], maxs=bounds[1], travel_ms=1)
    machine.model, machine.damage = int(entity["model"][1:6]), int(entity.number("dmg", 2))
    if kind == MoverKind.BOBBING:
        axis = Vec3(1, 0, 0) if entity.flag(1) else Vec3(0, 1, 0) if entity.flag(2) else Vec3(0, 0, 1)
        machine.end = axis * entity.number("height", 32)
        machine.travel_ms = max(1, int(1000 * entity.number("speed", 4)))
        machine.phase_ms = int(machine.travel_ms * (entity.number("phase") % 1))
    if kind not in _DEFAULTS:
        machine.crusher = True
        machine.damage = 100_000 if kind == MoverKind.BOBBING else 0
        return machine
    speed, lip, wait = (200, 8, 3) if game == "quake2" and kind == MoverKind.DOOR else _DEFAULTS[kind]
    lip = entity.number("lip", lip)
    wait = 1 if kind == MoverKind.LIFT else entity.number("wait") or wait
    if kind == MoverKind.LIFT:
        machine.rest = Vec3(0, 0, -entity.number("height", size[2] - lip))
    else:
        direction = direction_of(entity.angles)
        machine.end = direction * float(np.abs([*direction]) @ size - lip)
        machine.shootable = entity.number("health") > 0
    if kind == MoverKind.DOOR and entity.flag(1):  # starts open
        machine.rest, machine.end = machine.end, machine.rest
    distance = math.dist(machine.rest, machine.end)
    machine.travel_ms = max(1, int(1000 * distance / max(entity.number("speed") or speed, 1)))
    machine.wait_ms = int(1000 * wait) if wait > 0 else -1 if game == "quake2" else 0  # Quake III ignores "never"
    machine.crusher = kind == MoverKind.BUTTON or entity.flag(4)
    return machine


def own_trigger(team: list[MoverSpec]) -> tuple[Array, Array]:
    """The box in which a player sets off a door or lift that nothing else operates."""
    mins = np.min([[*machine.mins + machine.rest] for machine in team], axis=0) - 1
    maxs = np.max([[*machine.maxs + machine.rest] for machine in team], axis=0) + 1
    if team[0].kind == MoverKind.LIFT:
        inset = np.minimum(33, (maxs - mins) / 2 - 0.5) * [1, 1, 0]
        return mins + inset, maxs - inset + [0, 0, 8]
    reach = np.eye(3)[(maxs - mins).argmin()] * _DOOR_REACH
    return mins - reach, maxs + reach


def train_round(entity: Entity, machine: MoverSpec, targets: Callable[[Entity], list[Entity]]) -> list[PathCorner]:
    """A train's timetable, around its loop of path corners."""
    stops: list[Entity] = []
    following = targets(entity)
    while following and len(stops) < _MAX_CORNERS and not any(following[0] is stop for stop in stops):
        stops.append(following[0])
        following = targets(following[0])
    corners = []
    time = 0.0
    for here, there in itertools.pairwise([*stops, *stops[:1]]):
        pause = 1000 * min(max(here.number("wait"), 0), 3600)
        corners += [PathCorner(time=int(at), offset=here.origin - machine.origin) for at in (time, time + pause)]
        speed = max(here.number("speed") or entity.number("speed") or 100, 1)
        time += pause + min(1000 * math.dist(here.origin, there.origin) / speed, 3_600_000)
    machine.travel_ms = max(1, int(time))
    return [*corners, PathCorner(time=machine.travel_ms, offset=corners[0].offset)] if corners else []
