"""The kernels and spec of the `deathmatch` controller."""

from neurofrag.bots.controllers.deathmatch.state import DeathmatchParams, DeathmatchState
from neurofrag.bots.core.actions import action_names, apply_controls, resolve_actions
from neurofrag.bots.core.controller import BotParts, FlatNetworkSpec, Kernels, check_network_fits, checked_flat
from neurofrag.bots.core.gaze import GAZE_COMPONENTS, measure_gaze
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.core.memory import forget_last_life, reset_memory, update_memory
from neurofrag.bots.core.sensors import SENSOR_NAMES, read_sensors, resolve_sensors
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, clear, kernel
from neurofrag.compiled.vectors import clamp
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.rules import Game
from neurofrag.game.scene import Player
from neurofrag.game.view import View
from neurofrag.nets import activate


@kernel
def _reset(params: DeathmatchParams, state: DeathmatchState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reset_memory(state.memory, level, seed, stream, now)


@kernel
def _respawn(params: DeathmatchParams, state: DeathmatchState, view: View) -> None:
    forget_last_life(state.memory, view)
    for index in range(len(state.values)):
        state.values[index] = 0.0


@kernel
def _observe(params: DeathmatchParams, state: DeathmatchState, level: Level, graph: Graph, view: View) -> None:
    update_memory(state.memory, level, graph, view)
    read_sensors(params.sensors, level, graph, view, state.memory, state.readings, state.values)


@kernel
def _act(
    params: DeathmatchParams, state: DeathmatchState, level: Level, graph: Graph, view: View, command: Command
) -> None:
    values = state.values
    actions = params.actions
    outputs = params.network.outputs
    activate(params.network, values)
    for index in range(len(actions)):
        state.controls.values[actions[index]] = clamp(values[outputs[index]], -1.0, 1.0)
    apply_controls(state.controls, level, graph, view, state.memory)
    write_command(state.memory.intent, view, command)


@kernel
def _measure(
    params: DeathmatchParams, state: DeathmatchState, level: Level, view: View, body: Player, components: Table[float]
) -> None:
    measure_gaze(level, body, state.memory.track, state.readings, components)


class DeathmatchSpec(FlatNetworkSpec[DeathmatchParams, DeathmatchState]):
    name = "deathmatch"
    params_type = DeathmatchParams
    state_type = DeathmatchState
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act, measure=_measure)
    needs_network = True
    components = GAZE_COMPONENTS
    has_settings = False
    signed_actions = True

    def build(self, parts: BotParts) -> DeathmatchParams:
        sensors = resolve_sensors(parts.sensors)
        actions = resolve_actions(parts.actions, parts.game)
        check_network_fits(parts)
        return DeathmatchParams(sensors=sensors, network=checked_flat(parts.network), actions=actions)

    def sensor_names(self) -> list[str]:
        return list(SENSOR_NAMES)

    def action_names(self, game: Game) -> list[str]:
        return list(action_names(game))
