"""The kernels and spec of the `raw` controller."""

import math

from neurofrag.bots.controllers.raw.facts import FIRST_OF_OWN, Fact, fact_names
from neurofrag.bots.controllers.raw.items import forget_items
from neurofrag.bots.controllers.raw.sensors import take_readings
from neurofrag.bots.controllers.raw.state import FIRST_WEAPON_KEY, RawParams, RawState
from neurofrag.bots.core.actions import MOST_RELUCTANCE
from neurofrag.bots.core.controller import BotParts, FlatNetworkSpec, Group, Kernels, check_network_fits, checked_flat
from neurofrag.bots.core.gaze import GAZE_COMPONENTS
from neurofrag.bots.core.inputs import gather, resolve_inputs
from neurofrag.bots.core.opponent import begin_opponents_life, update_opponent
from neurofrag.bots.core.sensors import FULL_TURN
from neurofrag.bots.core.strength import STRENGTH_COMPONENTS, measure_strength
from neurofrag.bots.core.tracking import reset_track, update_track
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, clear, kernel
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.rng import reseed
from neurofrag.compiled.vectors import clamp
from neurofrag.errors import UserError, suggestion
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.level import Level
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.rules import JUDGING_GUN, Game
from neurofrag.game.scene import JUST_SPAWNED, Player, is_loaded, owned_weapons
from neurofrag.game.view import View
from neurofrag.nets import activate

_KEYS = ("mouse.turn", "mouse.look", "mouse.fire", "key.forward", "key.right", "key.jump", "use.held")
_TURN, _LOOK, _FIRE, _FORWARD, _RIGHT, _JUMP, _HELD = range(FIRST_WEAPON_KEY)
_KEY_GAIN = 4.0  # a movement key is fully down from a quarter on
_COMPONENTS = (*GAZE_COMPONENTS, *STRENGTH_COMPONENTS, "explored")
_AIM, _INATTENTION, _BLIND_SHOTS, _FIRST_OF_STRENGTH, _, _EXPLORED = range(len(_COMPONENTS))
_GROUPS = (
    Group("movement keys", actions=("key.forward", "key.right")),
    Group("jumping", actions=("key.jump",)),
    Group("choice of weapon", actions=("use.*",), in_fights=True),
    Group("opponent's motion", sensors=("*_rate", "enemy.crossing")),
    Group("opponent's range", sensors=("enemy.range", "enemy.close", "enemy.far", "enemy.size")),
    Group("noises and hits", sensors=("alert.*",)),
    Group("missiles", sensors=("missile.*",)),
    Group("walls", sensors=("wall*", "room.*")),
    Group("drops", sensors=("drop.*", "footing.*")),
    Group("items", sensors=("weapon.*", "health.*", "armor.*")),
    Group("memory", sensors=("fresh.*", "footing.*", "enemy.stack", "self.lingering"), recurrent=True),
    Group("recurrent links alone", recurrent=True),
    Group("your own sensors", sensors=("own.*",)),
)


def _key_names(game: Game) -> dict[str, int]:
    weapons = {f"use.{weapon}": FIRST_WEAPON_KEY + number for weapon, number in game.weapons.items()}
    return {name: index for index, name in enumerate(_KEYS)} | weapons


@kernel
def _reset(params: RawParams, state: RawState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reseed(state.rng, seed, stream)
    begin_opponents_life(level, state.opponent, now)


@kernel
def _respawn(params: RawParams, state: RawState, view: View) -> None:
    reset_track(state.track, view)
    forget_items(state.items)
    state.opponent.hits = view.me.hits
    state.opponent.score = view.me.score
    state.last_yaw = view.me.yaw
    for index in range(len(state.values)):
        state.values[index] = 0.0


@kernel
def _observe(params: RawParams, state: RawState, level: Level, graph: Graph, view: View) -> None:
    update_track(state.track, view)
    update_opponent(level, view, state.track, state.opponent)
    take_readings(level, view, state)
    gather(params.sensors, level, view, state.readings, state.values)


@kernel
def _act(params: RawParams, state: RawState, level: Level, graph: Graph, view: View, command: Command) -> None:
    me = view.me
    keys = state.keys
    activate(params.network, state.values)
    for index in range(len(params.actions)):
        keys[params.actions[index]] = clamp(state.values[params.network.outputs[index]], -1.0, 1.0)
    aim(command, me.pitch + FULL_TURN * keys[_LOOK], me.yaw + FULL_TURN * keys[_TURN])
    scale = FULL_MOVE / max(abs(keys[_FORWARD]), abs(keys[_RIGHT]), 1.0 / _KEY_GAIN)
    command.forward = int(scale * keys[_FORWARD])
    command.right = int(scale * keys[_RIGHT])
    command.up = FULL_MOVE * (keys[_JUMP] > 0.0)
    command.fire = keys[_FIRE] > 0.0 and not me.flags & JUST_SPAWNED
    command.weapon = _pressed_weapon(me, keys)


@kernel
def _pressed_weapon(me: Player, keys: Table[float]) -> int:
    """Return the loaded weapon whose key is pressed hardest. In a tie, the one in hand stays."""
    best = me.weapon
    hardest = keys[FIRST_WEAPON_KEY + best] + MOST_RELUCTANCE * keys[_HELD] if is_loaded(me, best) else -math.inf
    for weapon in set_bits(owned_weapons(me)):
        is_another = weapon != me.weapon and weapon != JUDGING_GUN
        if is_another and is_loaded(me, weapon) and keys[FIRST_WEAPON_KEY + weapon] > hardest:
            best = weapon
            hardest = keys[FIRST_WEAPON_KEY + weapon]
    return best


@kernel
def _measure(
    params: RawParams, state: RawState, level: Level, view: View, body: Player, components: Table[float]
) -> None:
    components[_EXPLORED] = state.terrain.explored
    measure_strength(level, body, components, _FIRST_OF_STRENGTH)
    if not body.alive:
        return
    seconds = level.rules.tick_ms / 1000.0
    read = state.readings
    if state.track.visible:
        error = math.sqrt(abs(read[Fact.ENEMY_YAW])) + math.sqrt(abs(read[Fact.ENEMY_PITCH]))
        components[_AIM] += (1.0 - error / 2.0) ** 2 * seconds
    if not read[Fact.ENEMY_ENGAGED]:
        components[_INATTENTION] += (abs(read[Fact.ALERT_YAW]) + abs(read[Fact.SELF_PITCH])) * seconds
    components[_BLIND_SHOTS] += body.fired and not state.track.visible


class RawSpec(FlatNetworkSpec[RawParams, RawState]):
    name = "raw"
    params_type = RawParams
    state_type = RawState
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act, measure=_measure)
    needs_network = True
    components = _COMPONENTS
    has_settings = False
    signed_actions = True
    groups = _GROUPS
    takes_own_sensors = True

    def build(self, parts: BotParts) -> RawParams:
        sensors = resolve_inputs(parts.sensors, fact_names(parts.game), FIRST_OF_OWN)
        known = _key_names(parts.game)
        if unknown := [name for name in parts.actions if name not in known]:
            raise UserError(f"a raw bot has no action called {unknown[0]!r}{suggestion(unknown[0], list(known))}")
        check_network_fits(parts)
        keys = [known[name] for name in parts.actions]
        return RawParams(sensors=sensors, network=checked_flat(parts.network), actions=keys)

    def sensor_names(self) -> list[str]:
        return list(fact_names(OPENARENA))

    def action_names(self, game: Game) -> list[str]:
        return list(_key_names(game))
