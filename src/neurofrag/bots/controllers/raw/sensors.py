"""Taking the `raw` controller's readings."""

import math

from neurofrag.arena.casting import NOTHING
from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.bots.controllers.raw.facts import FIRST_OF_KIT, Fact
from neurofrag.bots.controllers.raw.items import sense_items
from neurofrag.bots.controllers.raw.state import RawState
from neurofrag.bots.controllers.raw.terrain import sense_room, sense_surroundings
from neurofrag.bots.core.kit import best_firepower, firepower, sense_kit
from neurofrag.bots.core.missiles import missile_threat
from neurofrag.bots.core.opponent import scaled_stack
from neurofrag.bots.core.sensors import FULL_TURN
from neurofrag.bots.core.tracking import Track, aim_error, is_alerted, is_engaged
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.rng import signed
from neurofrag.compiled.vectors import UP, clamp, cross, dot, flat, heading, length, right_of, unit, wrap
from neurofrag.game.level import Level
from neurofrag.game.scene import WAIST_DEEP, eye_of, heading_of
from neurofrag.game.view import View

_RATE_SECONDS = 0.2  # a rate reads as the angle that it would make in this time
_HALF_HEIGHT = 28.0  # of a player


@kernel
def take_readings(level: Level, view: View, state: RawState) -> None:
    """Set every reading."""
    readings = state.readings
    track = state.track
    for index in range(len(readings)):
        readings[index] = 0.0
    is_fighting = is_engaged(track, view) and not is_alerted(track, view)
    if is_fighting:
        _sense_enemy(level, view, track, readings)
    elif is_alerted(track, view):
        readings[Fact.ALERT_YAW] = _angle(wrap(track.alert_yaw - view.me.yaw))
    else:
        sense_room(level, view, state.terrain, readings)
    readings[Fact.ENEMY_STACK] = scaled_stack(level.rules, state.opponent.health, state.opponent.armor)
    readings[Fact.MISSILE_NEAR], readings[Fact.MISSILE_SIDE] = missile_threat(view)
    _sense_body(level, view, state, readings)
    sense_surroundings(level, view, state.terrain, readings)
    sense_items(level, view, state.items, readings)
    sense_kit(level, view.me, track.enemy.weapon if is_fighting else 0, readings, FIRST_OF_KIT)


@kernel
def _angle(degrees: float) -> float:
    return clamp(degrees / FULL_TURN, -1.0, 1.0)


@kernel
def _rates(offset: Vec3, velocity: Vec3) -> tuple[float, float]:
    """Return the readings for how fast a thing at `offset` that has this velocity moves down, and to the left."""
    right = right_of(unit(flat(offset)))
    down = cross(unit(offset), right)
    scale = math.degrees(_RATE_SECONDS) / max(length(offset), 48.0)
    return _angle(dot(velocity, down) * scale), _angle(-dot(velocity, right) * scale)


@kernel
def _sense_enemy(level: Level, view: View, track: Track, readings: Table[float]) -> None:
    """Sense the opponent, where it was last seen."""
    enemy = track.enemy
    offset = enemy.origin + UP * enemy.exposed - eye_of(view.me)
    pitch, yaw = aim_error(view, offset)
    distance = length(offset)
    toward = unit(flat(offset))
    readings[Fact.ENEMY_ENGAGED] = 1.0
    readings[Fact.ENEMY_YAW] = _angle(yaw)
    readings[Fact.ENEMY_PITCH] = _angle(pitch)
    readings[Fact.ENEMY_SIZE] = _angle(math.degrees(_HALF_HEIGHT) / max(distance, 48.0))
    readings[Fact.ENEMY_RANGE] = clamp(distance / 450.0 - 1.0, -1.0, 1.0)
    readings[Fact.ENEMY_CLOSE] = clamp(2.5 - distance / 100.0, 0.0, 1.0)
    readings[Fact.ENEMY_FAR] = clamp(distance / 100.0 - 7.0, 0.0, 1.0)
    readings[Fact.ENEMY_FIREPOWER] = firepower(level.rules.weapons[enemy.weapon])
    readings[Fact.ENEMY_SPLASH] = level.rules.weapons[enemy.weapon].splash_radius > 50.0
    readings[Fact.SELF_PITCH_RATE], readings[Fact.SELF_YAW_RATE] = _rates(offset, view.me.velocity * -1.0)
    if track.visible:
        readings[Fact.ENEMY_VISIBLE] = 1.0
        readings[Fact.ENEMY_PITCH_RATE], readings[Fact.ENEMY_YAW_RATE] = _rates(offset, enemy.velocity)
        readings[Fact.ENEMY_CENTRED] = 1.0 - _angle(math.hypot(pitch, yaw))
        readings[Fact.ENEMY_CROSSING] = clamp(dot(enemy.velocity, right_of(toward)) / 320.0, -1.0, 1.0)
        readings[Fact.ENEMY_AIRBORNE] = enemy.airborne
        readings[Fact.ENEMY_FACING] = -dot(heading(enemy.yaw), toward)


@kernel
def _sense_body(level: Level, view: View, state: RawState, readings: Table[float]) -> None:
    me = view.me
    ahead = heading_of(me)
    speed = level.rules.physics.speed
    readings[Fact.SELF_PITCH] = _angle(me.pitch)
    readings[Fact.SELF_TURNING] = clamp(wrap(me.yaw - state.last_yaw) / 3.0, -1.0, 1.0)
    state.last_yaw = me.yaw
    readings[Fact.SELF_FORWARD] = clamp(dot(me.velocity, ahead) / speed, -1.0, 1.0)
    readings[Fact.SELF_RIGHT] = clamp(dot(me.velocity, right_of(ahead)) / speed, -1.0, 1.0)
    readings[Fact.SELF_SLOW] = max(1.0 - 2.0 * length(flat(me.velocity)) / speed, 0.0)
    readings[Fact.SELF_AIRBORNE] = me.ground == NOTHING and me.water_level < WAIST_DEEP
    readings[Fact.SELF_SWIMMING] = me.water_level >= WAIST_DEEP
    readings[Fact.SELF_BURNING] = me.liquid & (LAVA | SLIME) != 0
    readings[Fact.SELF_HEALTH] = clamp(me.health / 100.0 - 1.0, -1.0, 1.0)
    readings[Fact.SELF_STACK] = scaled_stack(level.rules, me.health, me.armor)
    readings[Fact.SELF_FIREPOWER] = best_firepower(level, me)
    readings[Fact.SELF_SPLASH] = level.rules.weapons[me.weapon].splash_radius > 50.0
    readings[Fact.SELF_RELOADING] = me.weapon_ms > 150
    readings[Fact.SELF_NOISE] = signed(state.rng)
