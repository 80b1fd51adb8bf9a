"""What a user's sensor may read. It is a copy of part of the View, whose names are public; see docs/own-sensors.md."""

import math
from typing import NamedTuple

from numba.cpython.unsafe.tuple import tuple_setitem

from neurofrag.arena.casting import NOTHING
from neurofrag.compiled import Vec3
from neurofrag.compiled.callbacks import callee
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.scene import CROUCHED, Player
from neurofrag.game.view import Sighting, View

_NO_AMMO = (0,) * WEAPON_SLOTS


class Body(NamedTuple):
    """The bot's own player, as it is now."""

    origin: Vec3
    velocity: Vec3
    pitch: float
    yaw: float
    weapon: int
    fired: bool
    crouched: bool
    airborne: bool
    health: int
    armor: int
    weapon_ms: int
    ammo: tuple[int, ...]


class Other(NamedTuple):
    """Another player in sight, as it was a reaction time ago."""

    origin: Vec3
    velocity: Vec3
    pitch: float
    yaw: float
    weapon: int
    fired: bool
    crouched: bool
    airborne: bool
    distance: float
    bearing: float


class Missile(NamedTuple):
    """Another player's missile in sight."""

    origin: Vec3
    velocity: Vec3
    weapon: int
    distance: float
    bearing: float


class SensorView(NamedTuple):
    """What a bot knows in one tick."""

    seconds: float
    me: Body
    enemies: list[Other]
    mates: list[Other]
    missiles: list[Missile]
    hurt: int
    heard: bool
    heard_bearing: float
    lead: int


@callee
def _bearing(me: Player, yaw: float) -> float:
    return (yaw - me.yaw + 180.0) % 360.0 - 180.0


@callee
def _distance_and_bearing(me: Player, origin: Vec3) -> tuple[float, float]:
    offset = origin - me.origin
    distance = math.sqrt(offset.x**2 + offset.y**2 + offset.z**2)
    return distance, _bearing(me, math.degrees(math.atan2(offset.y, offset.x)))


@callee
def _other(me: Player, it: Sighting) -> Other:
    distance, bearing = _distance_and_bearing(me, it.origin)
    pose = it.origin, it.velocity, it.pitch, it.yaw
    return Other(*pose, it.weapon, it.fired, it.crouched, it.airborne, distance, bearing)


@callee
def _body(me: Player) -> Body:
    ammo = _NO_AMMO
    for weapon in range(WEAPON_SLOTS):
        ammo = tuple_setitem(ammo, weapon, me.ammo[weapon] if me.weapons >> weapon & 1 else 0)
    pose = me.origin, me.velocity, me.pitch, me.yaw
    is_crouched = me.flags & CROUCHED != 0
    return Body(*pose, me.weapon, me.fired, is_crouched, me.ground == NOTHING, me.health, me.armor, me.weapon_ms, ammo)


@callee
def sensor_view(view: View) -> SensorView:
    """Return the public part of a view."""
    me = view.me
    percept = view.percept
    enemies = [_other(me, percept.players[index]) for index in range(percept.player_count)]
    mates = [_other(me, percept.mates[index]) for index in range(percept.mate_count)]
    missiles = []
    for index in range(percept.missile_count):
        it = percept.missiles[index]
        missiles.append(Missile(it.origin, it.velocity, it.weapon, *_distance_and_bearing(me, it.origin)))
    bearing = _bearing(me, percept.heard_yaw) if percept.heard else 0.0
    seconds = view.time / 1000.0
    return SensorView(seconds, _body(me), enemies, mates, missiles, percept.hurt, percept.heard, bearing, view.lead)
