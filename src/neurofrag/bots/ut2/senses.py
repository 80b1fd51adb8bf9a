"""The battle network's inputs."""

import math

from neurofrag.bots.brain import Memory
from neurofrag.bots.navigation.follow import is_safe
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.rays import nearness
from neurofrag.bots.tracking import aim_error, misses_by
from neurofrag.bots.ut2.state import ACQUAINTANCES
from neurofrag.compiled import Table, kernel
from neurofrag.compiled.vectors import dot, flat, length, right_of, unit, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.rules import Weapon
from neurofrag.game.view import View

_REACH = 3650.0
_EDGES = (180 / 128, 180 / 32, 45.0, 90.0)
_MEMORY_MS = 3000
_WEAPON = ("damage", "sniping", "splash", "rapid")

SENSORS = [
    "ray.crosshair",
    *(f"ray.level.{30 * index}" for index in range(12)),
    *(f"ray.up.{60 * index}" for index in range(6)),
    *(f"ray.down.{90 * index}" for index in range(4)),
    *(f"slice.{side}.{ring}" for side in ("left", "right") for ring in range(1, 6)),
    *("enemy.near", "enemy.under_crosshair", "enemy.visible", "enemy.firing", "enemy.advancing", "enemy.retreating"),
    *("enemy.strafing_left", "enemy.strafing_right", "enemy.still", "enemy.jumping", "enemy.above"),
    *("self.healthy", "self.moving", "self.shooting", "self.damaged", "self.bumping", "self.hitting"),
    *("self.at_ledge", "self.in_water"),
    *(f"{who}.weapon.{trait}" for who in ("self", "enemy") for trait in _WEAPON),
    *("item.near", "item.health", "item.armor", "item.weapon", "item.ammo", "item.powerup"),
]
_SLICES = 23
_ENEMY = 33
_WEAPONS = 52
_ITEM = 60
_COUNT = len(SENSORS)


@kernel
def is_sniping(weapon: Weapon) -> bool:
    return weapon.refire_ms >= 1200 and weapon.speed == 0.0 and weapon.spread == 0.0


@kernel
def _describe(weapon: Weapon, readings: Table[float], first: int) -> None:
    readings[first], readings[first + 1] = min(weapon.damage * weapon.pellets / 100.0, 1.0), is_sniping(weapon)
    readings[first + 2] = weapon.splash_radius > 50.0
    readings[first + 3] = weapon.refire_ms <= 200


@kernel
def _cast_rays(level: Level, view: View, readings: Table[float]) -> None:
    for index in range(_SLICES):
        pitch = view.me.pitch
        yaw = 0.0
        if index > 18:
            pitch = 45.0
            yaw = 90.0 * (index - 19)
        elif index > 12:
            pitch = -45.0
            yaw = 60.0 * (index - 13)
        elif index:
            pitch = 0.0
            yaw = 30.0 * (index - 1)
        near = nearness(level, view.movers, view.me, pitch, yaw, _REACH)
        readings[index] = math.exp(8.0 * (near - 1.0)) if near > 0.0 else 0.0  # our rooms are far smaller


@kernel
def sense_battle(level: Level, graph: Graph, view: View, memory: Memory) -> None:
    readings = memory.readings
    thoughts = memory.ut2
    me = view.me
    enemy = memory.track.enemy
    for index in range(_COUNT):
        readings[index] = 0.0
    _cast_rays(level, view, readings)
    for index in range(ACQUAINTANCES):
        other = thoughts.others[index]
        if other.seen_at and view.time - other.seen_at < _MEMORY_MS:
            bearing = wrap(yaw_of(other.origin - me.origin) - me.yaw)
            ring = 0
            for edge in _EDGES:
                ring += abs(bearing) > edge
            readings[_SLICES + 5 * (bearing < 0.0) + ring] += 1.0
    offset = enemy.origin - me.origin
    pitch, yaw = aim_error(view, offset)
    toward = unit(flat(offset))
    closing = -dot(enemy.velocity, toward)
    crossing = dot(enemy.velocity, right_of(toward))
    readings[_ENEMY] = math.exp(-length(offset) / 730.0)
    facts = (
        misses_by(offset, pitch, yaw) < 32.0,
        memory.track.visible,
        enemy.fired,
        closing > 100.0,
        closing < -100.0,
        crossing < -100.0,
        crossing > 100.0,
        length(enemy.velocity) < 20.0,
        enemy.airborne,
        offset.z > 48.0,
        me.health > 60,
        length(me.velocity) > 20.0,
        me.weapon_ms > 0,
        view.time - thoughts.hurt_at < 300,
        thoughts.bumping,
        me.hits > thoughts.hits,
        not is_safe(graph, memory.route),
        me.water_level > 1,
    )
    for index in range(len(facts)):
        readings[_ENEMY + 1 + index] = facts[index]
    _describe(level.rules.weapons[me.weapon], readings, _WEAPONS)
    _describe(level.rules.weapons[enemy.weapon], readings, _WEAPONS + len(_WEAPON))
    if thoughts.item >= 0:
        item = level.items[thoughts.item]
        readings[_ITEM] = math.exp(-length(item.origin - me.origin) / 730.0)
        readings[_ITEM + 1 + item.kind.gives] = 1.0
