"""Aim, the trigger and the choice of weapon. None of it is evolved, and all of it is meant to be imperfect."""

from neurofrag.bots.controllers.ut2.sensors import is_sniping
from neurofrag.bots.controllers.ut2.state import CLOSE, Ut2Params, Ut2State
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.core.tracking import aim_error, aim_offset, is_alerted, is_engaged, misses_by
from neurofrag.bots.core.weapons import first_loaded
from neurofrag.compiled import Rng, Vec3, kernel
from neurofrag.compiled.rng import normal, signed, uniform
from neurofrag.compiled.vectors import clamp, flat, length, wrap, yaw_of
from neurofrag.game import openarena as oa
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.game.view import View

_FAR = 768.0  # the lightning gun's reach
_NEARBY = (oa.SHOTGUN, oa.LIGHTNING, oa.CHAINGUN, oa.PLASMA, oa.NAILGUN, oa.ROCKET, oa.MACHINEGUN, oa.RAILGUN)
_MEDIUM = (oa.BFG, oa.ROCKET, oa.LIGHTNING, oa.PLASMA, oa.CHAINGUN, oa.RAILGUN, oa.SHOTGUN, oa.MACHINEGUN)
_DISTANT = (oa.RAILGUN, oa.BFG, oa.ROCKET, oa.PLASMA, oa.CHAINGUN, oa.MACHINEGUN, oa.SHOTGUN, oa.LIGHTNING)


@kernel
def weapon_at(me: Player, distance: float) -> int:
    """Return the weapon that it likes best at this distance."""
    if distance <= CLOSE:
        return first_loaded(me, _NEARBY)
    return first_loaded(me, _MEDIUM if distance <= _FAR else _DISTANT)


@kernel
def _error_on_axis(rng: Rng, base: float, speed_divisor: float, relative_speed: float) -> float:
    return base * signed(rng) + signed(rng) * abs(relative_speed) / 0.73 / speed_divisor


@kernel
def draw_aim_error(level: Level, params: Ut2Params, view: View, state: Ut2State) -> None:
    """Draw a new aim error by the published rule: it grows with distance and speed, and is 0 for a still target."""
    enemy = state.memory.track.enemy
    rng = state.memory.rng
    weapon = level.rules.weapons[view.me.weapon]
    if is_sniping(weapon):
        base = 1.0 + 0.5 * uniform(rng)
        divisor = 30.0
    else:
        base = 0.1 if weapon.speed else 0.75
        divisor = 40.0
    relative = enemy.velocity - view.me.velocity
    moving = length(enemy.velocity) > 20.0
    size = 0.73 * 5.0 * min(1.0, (length(enemy.origin - view.me.origin) / 1820.0) ** 2) * params.aim_error * moving
    z = 0.0 if weapon.splash_radius > 50.0 else _error_on_axis(rng, base, divisor, relative.z)
    x = _error_on_axis(rng, base, divisor, relative.x)
    y = _error_on_axis(rng, base, divisor, relative.y)
    state.error = Vec3(x, y, z) * size


@kernel
def guide_view(level: Level, params: Ut2Params, view: View, state: Ut2State, ahead: Vec3) -> None:
    """Turn the view as a hand would: trail a target, drift, flick at what is far off, and let a small error stand."""
    me = view.me
    track = state.memory.track
    intent = state.memory.intent
    rng = state.memory.rng
    state.wander = state.wander * 0.88 + Vec3(normal(rng), 0.5 * normal(rng), 0.0) * 0.475
    if is_engaged(track, view) and not is_alerted(track, view):
        pitch, yaw = aim_error(view, aim_offset(level, track, view, True) + state.error)
        drift = state.wander * params.aim_wander
        gain = params.aim_speed
    else:
        onward = flat(ahead - me.origin)
        bearing = yaw_of(onward) if length(onward) > 24.0 else me.yaw
        if is_alerted(track, view):
            bearing = track.alert_yaw
        pitch = 3.0 - me.pitch
        yaw = wrap(bearing - me.yaw)
        drift = state.wander
        gain = 0.4 if is_alerted(track, view) else clamp((abs(yaw) - 25.0) / 200.0, 0.02, 0.3)
    state.turn += 0.75 * ((yaw + drift.x) * gain - state.turn)
    state.look += 0.75 * ((pitch + drift.y) * max(gain, 0.15) - state.look)
    state.turn = clamp(state.turn, -view.max_turn, view.max_turn)
    intent.turn = state.turn
    intent.look = state.look


@kernel
def may_fire(level: Level, params: Ut2Params, view: View, state: Ut2State) -> bool:
    """Return whether the target is in sight and in range, and the aim seems good enough."""
    me = view.me
    weapon = level.rules.weapons[view.me.weapon]
    if not state.memory.track.visible or view.time < state.focused_at:
        return False
    offset = aim_offset(level, state.memory.track, view, True)
    drift = state.wander * params.aim_wander
    pitch, yaw = aim_error(view, offset)  # it does not notice its own drift
    pitch = pitch + drift.y - state.memory.intent.look
    yaw = yaw + drift.x - state.memory.intent.turn
    distance = length(offset)
    if distance > weapon.reach + 40.0 or (weapon.spread >= 500.0 and distance > 1820.0):
        return False
    room = 110.0 if weapon.splash_radius > 50.0 else 36.0
    if nearness(level, view.movers, me, me.pitch, 0.0, room) > 0.0:
        return False
    return abs(yaw) < 30.0 and (weapon.refire_ms <= 200 or misses_by(offset, pitch, yaw) < 80.0)
