"""What the baselines share: their spec, and how they fight."""

from neurofrag.bots.controllers.baselines.state import WanderState
from neurofrag.bots.core.actions import resolve_actions
from neurofrag.bots.core.controller import BotParts, ControllerSpec, NoParams, State, check_network_fits, checked_flat
from neurofrag.bots.core.intent import Intent
from neurofrag.bots.core.rhythm import reset_rhythm, update_rhythm
from neurofrag.bots.core.sensors import resolve_sensors
from neurofrag.bots.core.tracking import (
    Track,
    aim_error,
    aim_offset,
    is_alerted,
    is_engaged,
    misses_by,
    reset_track,
    update_track,
)
from neurofrag.bots.core.weapons import first_loaded
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import clear, kernel
from neurofrag.compiled.rng import reseed
from neurofrag.compiled.vectors import clamp, length, wrap
from neurofrag.game import openarena as oa
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.game.view import View

_CLOSE = (oa.LIGHTNING, oa.SHOTGUN, oa.PLASMA, oa.NAILGUN, oa.CHAINGUN, oa.MACHINEGUN, oa.RAILGUN, oa.ROCKET)
_MIDDLE = (oa.BFG, oa.LIGHTNING, oa.CHAINGUN, oa.ROCKET, oa.PLASMA, oa.RAILGUN, oa.SHOTGUN, oa.MACHINEGUN)
_FAR = (oa.RAILGUN, oa.BFG, oa.MACHINEGUN, oa.CHAINGUN, oa.PLASMA, oa.ROCKET, oa.SHOTGUN, oa.LIGHTNING)


class BaselineSpec(ControllerSpec[NoParams, State]):
    """The spec of a hand-written bot with no settings."""

    params_type = NoParams
    built_in = True

    def build(self, parts: BotParts) -> NoParams:
        # A file may carry sensors, actions and a network. They go unused, but must make sense.
        resolve_sensors(parts.sensors, parts.game)
        resolve_actions(parts.actions, parts.game)
        check_network_fits(parts)
        checked_flat(parts.network)
        return NoParams()


@kernel
def reset_wanderer(params: NoParams, state: WanderState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reseed(state.rng, seed, stream)
    reset_rhythm(state.rhythm, state.rng)


@kernel
def respawn_wanderer(params: NoParams, state: WanderState, view: View) -> None:
    state.intent.weapon = view.me.weapon
    state.course_until = 0
    state.course_origin = view.me.origin
    reset_track(state.track, view)


@kernel
def observe_as_wanderer(params: NoParams, state: WanderState, level: Level, graph: Graph, view: View) -> None:
    update_rhythm(state.rhythm, state.rng, view.time)
    update_track(state.track, view)


@kernel
def _weapon_for(me: Player, distance: float) -> int:
    if distance < 180.0:
        return first_loaded(me, _CLOSE)
    return first_loaded(me, _MIDDLE if distance < 760.0 else _FAR)


@kernel
def fight(level: Level, view: View, track: Track, intent: Intent, lead: bool, idle_yaw: float) -> float:
    """Aim, fire and pick a weapon, and return the opponent's distance. With nobody about, face `idle_yaw`."""
    me = view.me
    intent.fire = False
    distance = 400.0
    if is_engaged(track, view) and not is_alerted(track, view):
        offset = aim_offset(level, track, view, lead)
        intent.look, intent.turn = aim_error(view, offset)
        distance = length(offset)
        weapon = level.rules.weapons[me.weapon]
        # The turn is made before the shot leaves, so only what remains of a large one is a miss.
        miss = misses_by(offset, intent.look, intent.turn) * 0.06 + distance * max(abs(intent.turn) - 36.0, 0.0) / 57.0
        tolerance = 12.0 if weapon.refire_ms > 500 else 60.0
        intent.fire = track.visible and distance < weapon.reach + 40.0 and miss < tolerance
    else:
        yaw = track.alert_yaw if is_alerted(track, view) else idle_yaw
        intent.look = -me.pitch
        intent.turn = wrap(yaw - me.yaw)
    if me.switching == 0:  # finish one change before thinking of the next
        intent.weapon = _weapon_for(me, distance)
    return distance


@kernel
def approach(me: Player, distance: float) -> float:
    """Return how hard to close in on the opponent, from -1 (back off) to 1, for the weapon in hand."""
    wanted = 380.0
    if me.weapon == oa.GAUNTLET:
        wanted = 0.0
    elif me.weapon == oa.SHOTGUN:
        wanted = 150.0
    return clamp((distance - wanted) / 200.0, -1.0, 1.0)
