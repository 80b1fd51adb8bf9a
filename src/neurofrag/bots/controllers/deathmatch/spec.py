"""The kernels and spec of the `deathmatch` controller."""

from neurofrag.bots.controllers.deathmatch.state import DeathmatchParams, DeathmatchState
from neurofrag.bots.core.actions import (
    action_names,
    apply_controls,
    choices_of,
    prepare_knowledge,
    resolve_actions,
)
from neurofrag.bots.core.controller import BotParts, FlatNetworkSpec, Group, Kernels, check_network_fits, checked_flat
from neurofrag.bots.core.gaze import GAZE_COMPONENTS, measure_gaze
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.core.memory import forget_last_life, reset_memory, update_memory
from neurofrag.bots.core.readings import sensor_names
from neurofrag.bots.core.sensors import read_sensors, resolve_sensors
from neurofrag.bots.core.strength import STRENGTH_COMPONENTS, measure_strength
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, clear, kernel
from neurofrag.compiled.vectors import clamp
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.rules import Game
from neurofrag.game.scene import Player
from neurofrag.game.view import View
from neurofrag.nets import activate

_FIRST_OF_STRENGTH = len(GAZE_COMPONENTS)
_GROUPS = (
    Group("choice of place", actions=("place.*", "seek.*")),
    Group("choice of weapon", actions=("use.*",), in_fights=True),
    Group("movement in a fight", actions=("move.*",), in_fights=True),
    Group("point of aim", actions=("aim.lead", "aim.flight", "aim.height", "aim.side"), in_fights=True),
    Group(
        "memory",
        sensors=("enemy.stack", "enemy.armed", "enemy.age", "enemy.unseen", "enemy.near", "enemy.reloading", "item.*"),
        actions=("aim.watch", "place.wait", "place.stale", "place.enemy", "place.first"),
        recurrent=True,
    ),
    Group("recurrent links alone", recurrent=True),
    Group("opponent's range", sensors=("enemy.range", "enemy.close", "enemy.far", "enemy.above")),
    Group("opponent's motion", sensors=("enemy.c*ing", "enemy.swerve", "enemy.airborne", "enemy.facing")),
    Group("opponent's weapon", sensors=("enemy.fir*", "enemy.splash", "enemy.powered", "faces.*")),
    Group("own health and armor", sensors=("self.health", "self.armor", "self.stack", "self.hurt")),
    Group("own weapons", sensors=("self.firepower", "self.splash", "self.ammo", "self.reloading", "h*s.*", "ammo.*")),
    Group("noise and rhythm", sensors=("self.noise", "self.sway", "self.jink", "self.c*ing")),
    Group("surroundings", sensors=("blocked.*", "cover.*", "drop.*", "ledge.*", "self.open", "wall(*")),
    Group("missiles", sensors=("missile.*",)),
    Group("flags", sensors=("flag.*",)),
    Group("mates", sensors=("mates.*",), actions=("place.mates",)),
    Group("score", sensors=("team.*",)),
    Group("your own sensors", sensors=("own.*",)),
)


@kernel
def _reset(params: DeathmatchParams, state: DeathmatchState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reset_memory(state.memory, level, seed, stream, now)
    prepare_knowledge(params.choices, state.knowledge, now)


@kernel
def _respawn(params: DeathmatchParams, state: DeathmatchState, view: View) -> None:
    forget_last_life(state.memory, view)
    for index in range(len(state.values)):
        state.values[index] = 0.0


@kernel
def _observe(params: DeathmatchParams, state: DeathmatchState, level: Level, graph: Graph, view: View) -> None:
    update_memory(state.memory, level, graph, view)
    read_sensors(params.sensors, level, graph, view, state.memory, state.knowledge, state.readings, state.values)


@kernel
def _act(
    params: DeathmatchParams, state: DeathmatchState, level: Level, graph: Graph, view: View, command: Command
) -> None:
    values = state.values
    actions = params.actions
    outputs = params.network.outputs
    activate(params.network, values)
    clear(state.controls)
    for index in range(len(actions)):
        state.controls.values[actions[index]] = clamp(values[outputs[index]], -1.0, 1.0)
    apply_controls(params.choices, state.controls, level, graph, view, state.memory, state.knowledge)
    write_command(state.memory.intent, view, command)


@kernel
def _measure(
    params: DeathmatchParams, state: DeathmatchState, level: Level, view: View, body: Player, components: Table[float]
) -> None:
    measure_gaze(level, body, state.memory.track, state.readings, components)
    measure_strength(level, body, components, _FIRST_OF_STRENGTH)


class DeathmatchSpec(FlatNetworkSpec[DeathmatchParams, DeathmatchState]):
    name = "deathmatch"
    params_type = DeathmatchParams
    state_type = DeathmatchState
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act, measure=_measure)
    needs_network = True
    components = (*GAZE_COMPONENTS, *STRENGTH_COMPONENTS)
    has_settings = False
    signed_actions = True
    groups = _GROUPS
    takes_own_sensors = True

    def build(self, parts: BotParts) -> DeathmatchParams:
        sensors = resolve_sensors(parts.sensors, parts.game)
        actions = resolve_actions(parts.actions, parts.game)
        check_network_fits(parts)
        return DeathmatchParams(
            sensors=sensors, network=checked_flat(parts.network), choices=choices_of(parts.actions), actions=actions
        )

    def sensor_names(self) -> list[str]:
        return list(sensor_names(OPENARENA))

    def action_names(self, game: Game) -> list[str]:
        return list(action_names(game))
