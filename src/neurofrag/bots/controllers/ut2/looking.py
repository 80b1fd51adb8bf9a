"""Where a `lifelike` bot looks: at its opponent, toward a noise, down a long view, or at the floor ahead.

The figures were fitted to two recorded duellists. A turn is a Vec3 of degrees to the left (x) and down (y).
"""

import math

from neurofrag.bots.controllers.ut2.hand import next_step, reach_for
from neurofrag.bots.controllers.ut2.state import Ut2Params, Ut2State
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.core.tracking import aim_error, aim_offset, is_alerted, is_engaged
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import normal, signed, uniform
from neurofrag.compiled.vectors import (
    UP,
    ZERO,
    clamp,
    dot,
    facing,
    flat,
    length,
    pitch_of,
    right_of,
    unit,
    wrap,
    yaw_of,
)
from neurofrag.game.level import Level
from neurofrag.game.scene import eye_of
from neurofrag.game.view import View

_RESTING_PITCH = 4.0
_FLOOR_AHEAD = 350.0  # a traveller looks at least this far along the floor
_EYE_ABOVE_FLOOR = 45.0
_GLANCE_CHANCE = 0.05  # in each tick
_GLANCE_MS = 1800
_GLANCE_REACH = 1200.0
_GLANCE_ARC = 70.0  # to either side
# Out of a fight, a stroke takes out only a share of an error in pitch, and the hand follows a share of a drift.
_PITCH_SHARE_ON_THE_WAY = 0.4
_PURSUIT_ON_THE_WAY = 0.5
# Friction holds the mouse still below these degrees a tick.
_LEAST_PURSUIT = 0.3
_LEAST_TURN = 0.15
_LEAST_LOOK = 0.02


@kernel
def _drift(level: Level, offset: Vec3, velocity: Vec3) -> float:
    """Return the degrees to the left by which the bearing of a moving point changes in a tick."""
    crossing = dot(velocity, right_of(unit(flat(offset)))) * level.rules.tick_ms / 1000.0
    return -math.degrees(crossing / max(length(flat(offset)), 64.0))


@kernel
def _choose_glance(level: Level, view: View, state: Ut2State) -> None:
    """Pick a point to watch for a while. It is the furthest of a few, since opponents come from open views."""
    rng = state.memory.rng
    furthest = 0.0
    for _ in range(3):
        yaw = _GLANCE_ARC * signed(rng)
        distance = _GLANCE_REACH * (1.0 - nearness(level, view.movers, view.me, 0.0, yaw, _GLANCE_REACH))
        if distance > furthest:
            furthest = distance
            direction = facing(_RESTING_PITCH + 7.0 * normal(rng), view.me.yaw + yaw)
            state.hand.glance = eye_of(view.me) + direction * max(distance, 200.0)
    state.hand.glance_until = view.time + int(_GLANCE_MS * (0.3 + uniform(rng)))


@kernel
def _interest_on_the_way(level: Level, view: View, state: Ut2State, ahead: Vec3) -> tuple[Vec3, float]:
    """Return the turn that would face what a traveller watches, and how fast that drifts."""
    me = view.me
    hand = state.hand
    track = state.memory.track
    if view.time >= hand.glance_until and uniform(state.memory.rng) < _GLANCE_CHANCE:
        _choose_glance(level, view, state)
    if is_alerted(track, view):
        return Vec3(wrap(track.alert_yaw - me.yaw), 0.5 * (_RESTING_PITCH - me.pitch), 0.0), 0.0
    needs_the_view = me.water_level > 0 or state.memory.route.edge >= 0
    if view.time < hand.glance_until and not needs_the_view:
        offset = hand.glance - eye_of(me)
        pitch, yaw = aim_error(view, offset)
        return Vec3(yaw, pitch, 0.0), _drift(level, offset, me.velocity * -1.0)
    onward = flat(ahead - me.origin)
    if length(onward) < 24.0:
        return ZERO, 0.0
    floor = unit(onward) * max(length(onward), _FLOOR_AHEAD) + UP * (ahead.z - me.origin.z - _EYE_ABOVE_FLOOR)
    pitch = clamp(pitch_of(floor) + 5.0 * state.wander.y, -30.0, 45.0)
    return Vec3(wrap(yaw_of(onward) - me.yaw), pitch - me.pitch, 0.0), 0.0


@kernel
def look_about(level: Level, params: Ut2Params, view: View, state: Ut2State, ahead: Vec3) -> None:
    """Set this tick's turn and look: strokes of the hand, on top of a smooth pursuit of whatever it watches."""
    hand = state.hand
    track = state.memory.track
    rng = state.memory.rng
    state.wander = state.wander * 0.96 + Vec3(normal(rng), 0.5 * normal(rng), 0.0) * 0.28
    if is_engaged(track, view) and not is_alerted(track, view):
        offset = aim_offset(level, track, view, True) + state.error
        pitch, yaw = aim_error(view, offset)
        error = Vec3(yaw - hand.pursuit, params.aim_follow * pitch, 0.0) + state.wander * params.aim_wander
        reach_for(hand, rng, view.time, error, 0.55 / params.aim_speed, params.aim_speed)
        drift = params.aim_follow * _drift(level, offset, track.enemy.velocity * track.visible - view.me.velocity)
    else:
        error, drift = _interest_on_the_way(level, view, state, ahead)
        error = Vec3(error.x, _PITCH_SHARE_ON_THE_WAY * error.y, 0.0)
        reach_for(hand, rng, view.time, error, 3.0 + 30.0 * uniform(rng), 0.17)
        drift *= _PURSUIT_ON_THE_WAY
    hand.pursuit += clamp(params.aim_speed / 2.0, 0.35, 1.0) * (drift - hand.pursuit)
    step = next_step(hand)
    turn = step.x + (hand.pursuit if abs(hand.pursuit) > _LEAST_PURSUIT else 0.0)
    turn = clamp(turn, -view.max_turn, view.max_turn) if abs(turn) > _LEAST_TURN else 0.0
    look = step.y + 0.2 * state.wander.y * clamp(turn, -6.0, 6.0)  # a wrist does not move quite level
    state.memory.intent.turn = turn
    state.memory.intent.look = look if abs(look) > _LEAST_LOOK else 0.0
