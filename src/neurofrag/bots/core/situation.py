"""The readings that describe a bot's situation: its opponent's condition, its own, and the ground between them."""

from neurofrag.arena.casting import blocker
from neurofrag.bots.core.kit import ammo_share, firepower, sense_kit
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.opponent import Opponent, scaled_stack
from neurofrag.bots.core.readings import FIRST_OF_KIT, Sensor
from neurofrag.bots.core.tracking import is_engaged, is_exposed
from neurofrag.bots.navigation.graph import Graph, octant
from neurofrag.bots.navigation.openness import openness_at
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.rng import signed
from neurofrag.compiled.vectors import clamp, dot, flat, length, right_of, unit
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, Powerup
from neurofrag.game.view import View

_UNSEEN_MS = 20_000
_GROWN_MS = 30_000
_FIRING_MS = 200
_COVER_MS = 200  # between looks for cover
_COVER_STEP = 96.0
_SPEED = 320.0


@kernel
def sense_situation(
    level: Level, graph: Graph, view: View, memory: Memory, knowledge: Knowledge, readings: Table[float]
) -> None:
    """Take the readings from `enemy.engaged` on."""
    me = view.me
    track = memory.track
    engaged = is_engaged(track, view)
    sense_kit(level, me, track.enemy.weapon if engaged else 0, readings, FIRST_OF_KIT)
    readings[Sensor.SELF_STACK] = scaled_stack(level.rules, me.health, me.armor)
    readings[Sensor.SELF_AMMO] = ammo_share(level, me, me.weapon)
    readings[Sensor.SELF_NOISE] = signed(memory.rng)
    readings[Sensor.ENEMY_UNSEEN] = min((view.time - max(track.seen_at, knowledge.opponent.born_at)) / _UNSEEN_MS, 1.0)
    readings[Sensor.ENEMY_NEAR] = min(4.0 * length(knowledge.whereabouts.pull), 1.0)
    _sense_condition(level, view, knowledge.opponent, readings)
    if memory.route.waypoint >= 0:
        readings[Sensor.SELF_OPEN] = openness_at(graph, memory.route.waypoint)
    if engaged:
        toward = unit(flat(track.enemy.origin - me.origin))
        _sense_fight(view, memory, knowledge.opponent, toward, readings)
        _sense_ground(level, graph, view, memory, knowledge, toward, readings)


@kernel
def _sense_condition(level: Level, view: View, opponent: Opponent, readings: Table[float]) -> None:
    best = -1.0
    for weapon in set_bits(opponent.weapons & (1 << WEAPON_SLOTS) - 1):
        best = max(best, firepower(level.rules.weapons[weapon]))
    readings[Sensor.ENEMY_ARMED] = (best + 1.0) / 2.0
    readings[Sensor.ENEMY_STACK] = scaled_stack(level.rules, opponent.health, opponent.armor)
    readings[Sensor.ENEMY_AGE] = min((view.time - opponent.born_at) / _GROWN_MS, 1.0)


@kernel
def _sense_fight(view: View, memory: Memory, opponent: Opponent, toward: Vec3, readings: Table[float]) -> None:
    enemy = memory.track.enemy
    right = right_of(toward)
    readings[Sensor.ENEMY_ENGAGED] = 1.0
    readings[Sensor.ENEMY_FIRING] = view.time - opponent.fired_at < _FIRING_MS
    readings[Sensor.ENEMY_RELOADING] = clamp((opponent.ready_at - view.time) / 500.0, 0.0, 1.0)
    readings[Sensor.ENEMY_AIRBORNE] = enemy.airborne
    readings[Sensor.ENEMY_POWERED] = enemy.powerups >> Powerup.QUAD & 1
    readings[Sensor.SELF_CLOSING] = clamp(dot(view.me.velocity, toward) / _SPEED, -1.0, 1.0)
    readings[Sensor.SELF_CROSSING] = clamp(dot(view.me.velocity, right) / _SPEED, -1.0, 1.0)
    if memory.track.visible:
        readings[Sensor.ENEMY_SWERVE] = clamp(dot(opponent.swerve, right) / (0.5 * _SPEED), -1.0, 1.0)


@kernel
def _sense_ground(
    level: Level, graph: Graph, view: View, memory: Memory, knowledge: Knowledge, toward: Vec3, readings: Table[float]
) -> None:
    """Sense cover and drops, on each side of the line to the opponent."""
    if view.time >= knowledge.cover_due:
        knowledge.cover_due = view.time + _COVER_MS
        across = right_of(toward) * _COVER_STEP
        knowledge.cover_side = _hides(level, view, memory, across) - _hides(level, view, memory, across * -1.0)
        knowledge.cover_behind = _hides(level, view, memory, toward * -_COVER_STEP)
    readings[Sensor.COVER_SIDE] = knowledge.cover_side
    readings[Sensor.COVER_BEHIND] = knowledge.cover_behind
    if memory.route.waypoint >= 0:
        risky = graph.waypoints[memory.route.waypoint].risky
        ahead = octant(toward)
        readings[Sensor.DROP_SIDE] = (risky >> (ahead + 6 & 7) & 1) - (risky >> (ahead + 2 & 7) & 1)
        readings[Sensor.DROP_AHEAD] = risky >> ahead & 1
        readings[Sensor.DROP_BEHIND] = risky >> (ahead + 4 & 7) & 1


@kernel
def _hides(level: Level, view: View, memory: Memory, step: Vec3) -> int:
    """Return 1 if no wall is in the way of a step, and it ends out of the opponent's sight."""
    end = view.me.origin + step
    return not is_exposed(level, memory.track, end) and blocker(level.geometry, view.me.origin, end, -1) < 0
