"""The `external` controller: the named sensors and actions, with Python code in place of a network."""

import numpy as np
from numpy.typing import NDArray

from neurofrag.bots.controllers.external.state import ExternalParams, ExternalState
from neurofrag.bots.core.actions import (
    action_names,
    apply_controls,
    choices_of,
    prepare_knowledge,
    resolve_actions,
)
from neurofrag.bots.core.controller import BotParts, Controller, ControllerSpec, Kernels
from neurofrag.bots.core.intent import ask_to_respawn, write_command
from neurofrag.bots.core.keys import KEYS, hold_keys
from neurofrag.bots.core.memory import forget_last_life, reset_memory, update_memory
from neurofrag.bots.core.sensors import read_sensors, read_sensors_while_dead, resolve_sensors
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import clear, floats, kernel
from neurofrag.errors import UserError, suggestion
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.view import View


@kernel
def _reset(params: ExternalParams, state: ExternalState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reset_memory(state.memory, level, seed, stream, now)
    prepare_knowledge(params.choices, state.knowledge, now)


@kernel
def _respawn(params: ExternalParams, state: ExternalState, view: View) -> None:
    forget_last_life(state.memory, view)


@kernel
def _observe(params: ExternalParams, state: ExternalState, level: Level, graph: Graph, view: View) -> None:
    if view.me.alive:
        update_memory(state.memory, level, graph, view)
        read_sensors(
            params.sensors, level, graph, view, state.memory, state.knowledge, state.readings, state.observation
        )
    else:
        read_sensors_while_dead(params.sensors, state.readings, state.observation)


@kernel
def _act(
    params: ExternalParams, state: ExternalState, level: Level, graph: Graph, view: View, command: Command
) -> None:
    if not view.me.alive:
        ask_to_respawn(level, view, command)
        return
    intent = state.memory.intent
    last_weapon = intent.weapon
    clear(state.controls)
    for index in range(len(params.actions)):
        if params.plain_keys:
            state.keys.values[params.actions[index]] = state.action[index]
        else:
            state.controls.values[params.actions[index]] = state.action[index]
    # With keys too, so that it has a route to sense.
    apply_controls(params.choices, state.controls, level, graph, view, state.memory, state.knowledge)
    if params.plain_keys:
        hold_keys(state.keys, view.me, intent, last_weapon, command)
    else:
        write_command(intent, view, command)


class ExternalSpec(ControllerSpec[ExternalParams, ExternalState]):
    name = "external"
    params_type = ExternalParams
    state_type = ExternalState
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act)
    in_files = False
    runs_while_dead = True
    observes_ahead = True

    def build(self, parts: BotParts) -> ExternalParams:
        names = parts.actions
        if twice := [name for name in names if names.count(name) > 1]:
            raise UserError(f"the action {twice[0]!r} is listed twice")
        sensors = resolve_sensors(parts.sensors, parts.game)
        others = [name for name in names if name not in KEYS]
        if others == names:
            return ExternalParams(
                sensors=sensors, choices=choices_of(names), actions=resolve_actions(names, parts.game)
            )
        if others and others[0] in action_names(parts.game):
            raise UserError(f"{others[0]!r} cannot be mixed with the plain actions ({', '.join(KEYS)})")
        if others:
            raise UserError(f"there is no action called {others[0]!r}{suggestion(others[0], list(KEYS))}")
        return ExternalParams(sensors=sensors, actions=[KEYS.index(name) for name in names], plain_keys=True)

    def new_state(self, params: ExternalParams) -> ExternalState:
        return ExternalState(observation=floats(len(params.sensors.plain)), action=floats(len(params.actions)))


def connect(controller: Controller, observation: NDArray[np.float32], action: NDArray[np.float32]) -> None:
    """Make an external controller write its sensors into one array, and read its actions from another."""
    state = controller.state
    for array, table in ((observation, state.observation), (action, state.action)):
        if array.shape != (len(table),) or array.dtype != np.float32 or not array.flags.carray:
            raise ValueError(f"expected a contiguous float32 array of {len(table)} values")
    state.observation = observation
    state.action = action
