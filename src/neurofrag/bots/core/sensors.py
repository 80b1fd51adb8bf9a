"""Taking the readings of the named sensors."""

import math

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.core.inputs import SensorParams, gather, gather_without_rays, resolve_inputs
from neurofrag.bots.core.kit import best_firepower, firepower
from neurofrag.bots.core.knowledge import Knowledge, update_knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.missiles import missile_threat
from neurofrag.bots.core.readings import FIRST_OF_OWN, FIRST_OF_SITUATION, Readings, Sensor, sensor_names
from neurofrag.bots.core.situation import sense_situation
from neurofrag.bots.core.team_sensors import sense_team
from neurofrag.bots.core.tracking import aim_error, aim_offset, is_alerted, is_engaged, misses_by, offset_with_lead
from neurofrag.bots.navigation.graph import Graph, octant
from neurofrag.compiled import Table, Vec3, clear, kernel
from neurofrag.compiled.vectors import clamp, dot, flat, heading, length, right_of, unit, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.rules import Game, GameType, Powerup
from neurofrag.game.scene import has_powerup, heading_of
from neurofrag.game.view import View

FULL_TURN = 36.0  # degrees in a tick, at which aim sensors and aim actions saturate


def resolve_sensors(names: list[str], game: Game = OPENARENA) -> SensorParams:
    """Look up sensors by name."""
    return resolve_inputs(names, sensor_names(game), FIRST_OF_OWN)


@kernel
def _scaled_angle(degrees: float) -> float:
    """Put an angle on a square-root scale, so that small errors stand out and stray inputs barely disturb the aim."""
    return math.copysign(math.sqrt(min(abs(degrees) / FULL_TURN, 1.0)), degrees)


@kernel
def read_sensors(
    sensors: SensorParams,
    level: Level,
    graph: Graph,
    view: View,
    memory: Memory,
    knowledge: Knowledge,
    readings: Readings,
    inputs: Table[float],
) -> None:
    """Take the named readings, and write a value for each of the bot's sensors at the start of `inputs`."""
    clear(readings)
    values = readings.values
    if knowledge.is_needed or sensors.last_reading >= FIRST_OF_SITUATION:
        update_knowledge(knowledge, level, graph, view, memory)
        sense_situation(level, graph, view, memory, knowledge, values)
        if level.rules.game_type != GameType.FFA:
            sense_team(level, graph, view, memory, values)
    _sense_own_focus(level, view, memory, knowledge, values)
    values[Sensor.MISSILE_NEAR], values[Sensor.MISSILE_SIDE] = missile_threat(view)
    _sense_body(level, view, memory, values)
    _sense_floor(graph, view, memory, values)
    gather(sensors, level, view, values, inputs)


@kernel
def read_sensors_while_dead(sensors: SensorParams, readings: Readings, inputs: Table[float]) -> None:
    """Write what a dead player senses: the least health, and nothing else."""
    clear(readings)
    readings.values[Sensor.SELF_HEALTH] = -1.0
    readings.values[Sensor.SELF_STACK] = -1.0
    gather_without_rays(sensors, readings.values, inputs)


@kernel
def _is_walkable(walkable: int, direction: int) -> int:
    """Return 1 if a waypoint's bit for this octant is set. Octants count to the left, and wrap round."""
    return walkable >> (direction & 7) & 1


@kernel
def _sense_floor(graph: Graph, view: View, memory: Memory, readings: Table[float]) -> None:
    if memory.route.waypoint >= 0:
        walkable = graph.waypoints[memory.route.waypoint].walkable
        ahead = octant(heading_of(view.me))
        readings[Sensor.BLOCKED_SIDE] = _is_walkable(walkable, ahead + 2) - _is_walkable(walkable, ahead + 6)
        readings[Sensor.LEDGE_NEAR] = graph.waypoints[memory.route.waypoint].risky != 0
        readings[Sensor.BLOCKED_BEHIND] = 1 - _is_walkable(walkable, ahead + 4)


@kernel
def sense_focus(level: Level, view: View, memory: Memory, readings: Table[float]) -> None:
    """Sense whichever one thing deserves the bot's gaze: an opponent, else a noise, else the route."""
    track = memory.track
    me = view.me
    if is_engaged(track, view) and not is_alerted(track, view):
        _sense_enemy(level, view, memory, aim_offset(level, track, view, True), readings)
        return
    if is_alerted(track, view):
        readings[Sensor.ALERT_YAW] = _scaled_angle(wrap(track.alert_yaw - me.yaw))
    elif length(flat(memory.route.ahead - me.origin)) > 24.0:
        readings[Sensor.ROUTE_YAW] = _scaled_angle(wrap(yaw_of(memory.route.ahead - me.origin) - me.yaw))
    readings[Sensor.ROUTE_PITCH] = _scaled_angle(-me.pitch)


@kernel
def _sense_own_focus(level: Level, view: View, memory: Memory, knowledge: Knowledge, readings: Table[float]) -> None:
    """Sense the focus of a bot that may choose its own point of aim, and may watch for an unseen opponent."""
    track = memory.track
    me = view.me
    if knowledge.lead.is_own and is_engaged(track, view) and not is_alerted(track, view):
        _sense_enemy(level, view, memory, offset_with_lead(level, track, view, knowledge.lead), readings)
        return
    pull = knowledge.whereabouts.pull
    is_free = memory.route.edge < 0 and not me.water_level  # some moves need the view
    if knowledge.is_watching and is_free and length(pull) and not (is_engaged(track, view) or is_alerted(track, view)):
        readings[Sensor.ALERT_YAW] = _scaled_angle(wrap(yaw_of(pull) - me.yaw))
        readings[Sensor.ROUTE_PITCH] = _scaled_angle(-me.pitch)
    else:
        sense_focus(level, view, memory, readings)


@kernel
def _sense_enemy(level: Level, view: View, memory: Memory, offset: Vec3, readings: Table[float]) -> None:
    """Sense the opponent. `offset` leads to the point of aim."""
    enemy = memory.track.enemy
    pitch, yaw = aim_error(view, offset)
    distance = length(offset)
    toward = unit(flat(offset))
    readings[Sensor.ENEMY_YAW] = _scaled_angle(yaw)
    readings[Sensor.ENEMY_PITCH] = _scaled_angle(pitch)
    readings[Sensor.ENEMY_RANGE] = clamp(distance / 450.0 - 1.0, -1.0, 1.0)
    readings[Sensor.ENEMY_CLOSE] = clamp(2.5 - distance / 100.0, 0.0, 1.0)
    readings[Sensor.ENEMY_FAR] = clamp(distance / 100.0 - 7.0, 0.0, 1.0)
    readings[Sensor.ENEMY_ABOVE] = clamp(offset.z / 128.0, -1.0, 1.0)
    readings[Sensor.ENEMY_FIREPOWER] = firepower(level.rules.weapons[enemy.weapon])
    readings[Sensor.ENEMY_SPLASH] = level.rules.weapons[enemy.weapon].splash_radius > 50.0
    if memory.track.visible:
        readings[Sensor.ENEMY_VISIBLE] = 1.0
        readings[Sensor.ENEMY_ON_TARGET] = max(0.0, 1.0 - misses_by(offset, pitch, yaw) / 96.0)
        readings[Sensor.ENEMY_CLOSING] = clamp(-dot(enemy.velocity, toward) / 320.0, -1.0, 1.0)
        readings[Sensor.ENEMY_CROSSING] = clamp(dot(enemy.velocity, right_of(toward)) / 320.0, -1.0, 1.0)
        readings[Sensor.ENEMY_FACING] = -dot(heading(enemy.yaw), toward)


@kernel
def _sense_body(level: Level, view: View, memory: Memory, readings: Table[float]) -> None:
    me = view.me
    readings[Sensor.SELF_FIREPOWER] = best_firepower(level, me)
    readings[Sensor.SELF_HEALTH] = clamp(me.health / 100.0 - 1.0, -1.0, 1.0)
    readings[Sensor.SELF_ARMOR] = min(me.armor / 100.0, 1.0)
    readings[Sensor.SELF_SPLASH] = level.rules.weapons[me.weapon].splash_radius > 50.0
    readings[Sensor.SELF_RELOADING] = me.weapon_ms > 150
    readings[Sensor.SELF_POWERED] = has_powerup(me, Powerup.QUAD, view.time)
    readings[Sensor.SELF_HURT] = min(view.percept.hurt / 20.0, 1.0)
    readings[Sensor.SELF_AIRBORNE] = me.ground == NOTHING
    readings[Sensor.SELF_SWAY] = memory.rhythm.sway
    readings[Sensor.SELF_JINK] = memory.rhythm.jink
    readings[Sensor.ITEM_DUE] = memory.beliefs.prize
