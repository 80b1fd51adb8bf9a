"""Aim, the trigger and the choice of weapon. None of it is evolved, and all of it is meant to be imperfect."""

from neurofrag.bots.brain import Memory
from neurofrag.bots.rays import nearness
from neurofrag.bots.tracking import aim_error, aim_offset, is_alerted, is_engaged, misses_by
from neurofrag.bots.ut2.senses import is_sniping
from neurofrag.bots.ut2.state import CLOSE, Manner
from neurofrag.bots.weapons import first_loaded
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
    return first_loaded(me, _NEARBY if distance <= CLOSE else _MEDIUM if distance <= _FAR else _DISTANT)


@kernel
def _error_on_axis(rng: Rng, a: float, b: float, relative_speed: float) -> float:
    return a * signed(rng) + signed(rng) * abs(relative_speed) / 0.73 / b


@kernel
def draw_aim_error(level: Level, manner: Manner, view: View, memory: Memory) -> None:
    """The published rule: it grows with distance and with relative speed, and a still target is not missed."""
    enemy = memory.track.enemy
    rng = memory.rng
    weapon = level.rules.weapons[view.me.weapon]
    a, b = (1.0 + 0.5 * uniform(rng), 30.0) if is_sniping(weapon) else (0.1 if weapon.speed else 0.75, 40.0)
    relative = enemy.velocity - view.me.velocity
    moving = length(enemy.velocity) > 20.0
    size = 0.73 * 5.0 * min(1.0, (length(enemy.origin - view.me.origin) / 1820.0) ** 2) * manner.aim_error * moving
    rise = 0.0 if weapon.splash_radius > 50.0 else _error_on_axis(rng, a, b, relative.z)
    memory.ut2.error = Vec3(_error_on_axis(rng, a, b, relative.x), _error_on_axis(rng, a, b, relative.y), rise) * size


@kernel
def guide_view(level: Level, manner: Manner, view: View, memory: Memory, ahead: Vec3) -> None:
    """A hand on a mouse: it trails a target, drifts, flicks at what is far off, and lets a small error stand."""
    me = view.me
    track = memory.track
    thoughts = memory.ut2
    intent = memory.intent
    thoughts.wander = thoughts.wander * 0.88 + Vec3(normal(memory.rng), 0.5 * normal(memory.rng), 0.0) * 0.475
    if is_engaged(track, view) and not is_alerted(track, view):
        pitch, yaw = aim_error(view, aim_offset(level, track, view, True) + thoughts.error)
        drift = thoughts.wander * manner.aim_wander
        gain = manner.aim_speed
    else:
        onward = flat(ahead - me.origin)
        bearing = track.alert_yaw if is_alerted(track, view) else yaw_of(onward) if length(onward) > 24.0 else me.yaw
        pitch = 3.0 - me.pitch
        yaw = wrap(bearing - me.yaw)
        drift = thoughts.wander
        gain = 0.4 if is_alerted(track, view) else clamp((abs(yaw) - 20.0) / 200.0, 0.03, 0.3)
    thoughts.turn += 0.75 * ((yaw + drift.x) * gain - thoughts.turn)
    thoughts.look += 0.75 * ((pitch + drift.y) * max(gain, 0.15) - thoughts.look)
    thoughts.turn = clamp(thoughts.turn, -view.max_turn, view.max_turn)
    intent.turn = thoughts.turn
    intent.look = thoughts.look


@kernel
def may_fire(level: Level, manner: Manner, view: View, memory: Memory) -> bool:
    me = view.me
    weapon = level.rules.weapons[view.me.weapon]
    if not memory.track.visible or view.time < memory.ut2.focused_at:
        return False
    offset = aim_offset(level, memory.track, view, True)
    drift = memory.ut2.wander * manner.aim_wander
    pitch, yaw = aim_error(view, offset)  # it does not notice its own drift
    pitch = pitch + drift.y - memory.intent.look
    yaw = yaw + drift.x - memory.intent.turn
    distance = length(offset)
    if distance > weapon.reach + 40.0 or (weapon.spread >= 500.0 and distance > 1820.0):
        return False
    room = 110.0 if weapon.splash_radius > 50.0 else 36.0
    if nearness(level, view.movers, me, me.pitch, 0.0, room) > 0.0:
        return False
    return abs(yaw) < 30.0 and (weapon.refire_ms <= 200 or misses_by(offset, pitch, yaw) < 80.0)
