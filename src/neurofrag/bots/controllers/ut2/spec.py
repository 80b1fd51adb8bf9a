"""The settings and spec of the `ut2` controller."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from neurofrag.bots.controllers.ut2.battle import ACTIONS
from neurofrag.bots.controllers.ut2.modules import act, begin_life
from neurofrag.bots.controllers.ut2.sensors import SENSORS
from neurofrag.bots.controllers.ut2.state import Module, Move, Ut2Params, Ut2State
from neurofrag.bots.core.controller import BotParts, FlatNetworkSpec, Kernels, checked_flat
from neurofrag.bots.core.gaze import GAZE_COMPONENTS, measure_gaze
from neurofrag.bots.core.memory import reset_memory, update_memory
from neurofrag.bots.core.readings import Readings
from neurofrag.bots.core.sensors import sense_focus
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, clear, floats, kernel, local
from neurofrag.errors import UserError, suggestion
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.game.view import View
from neurofrag.schemas import Name, Schema, validated

MODULES = [module.name.lower() for module in Module if module != Module.IDLE]
# For each difficulty: aim_error, aim_wander and aim_speed.
_PRESETS = {1: (18.0, 26.0, 0.25), 2: (10.0, 14.0, 0.32), 3: (6.5, 8.5, 0.4), 4: (4.0, 5.0, 0.5), 5: (1.0, 0.5, 0.9)}
# The same for a `lifelike` bot, and its aim_follow.
_LIFELIKE_PRESETS = {
    1: (24.0, 14.0, 0.2, 0.5),
    2: (10.0, 6.0, 0.3, 0.65),
    3: (2.5, 1.5, 0.6, 0.9),
    4: (1.0, 0.5, 1.15, 1.0),
    5: (1.0, 0.0, 2.5, 1.0),
}
_COMPONENTS = (*GAZE_COMPONENTS, "collisions")
_COLLISIONS = _COMPONENTS.index("collisions")


def _known_module(name: str) -> str:
    if name not in MODULES:
        raise ValueError(f"there is no module called {name!r}{suggestion(name, MODULES)}")
    return name


class _Settings(Schema):
    difficulty: int = Field(3, ge=1, le=len(_PRESETS))
    modules: list[Annotated[Name, AfterValidator(_known_module)]] = Field(MODULES, max_length=32)
    lifelike: bool = False
    unstuck_by_trace: bool = True
    match_minutes: float = Field(5, ge=0.1, le=1000)


@kernel
def _reset(params: Ut2Params, state: Ut2State, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reset_memory(state.memory, level, seed, stream, now)


@kernel
def _observe(params: Ut2Params, state: Ut2State, level: Level, graph: Graph, view: View) -> None:
    update_memory(state.memory, level, graph, view)


@kernel
def _measure(
    params: Ut2Params, state: Ut2State, level: Level, view: View, body: Player, components: Table[float]
) -> None:
    if view.me.alive:
        readings = local(Readings)
        clear(readings)
        sense_focus(level, view, state.memory, readings.values)
        measure_gaze(level, body, state.memory.track, readings, components)
    components[_COLLISIONS] = state.collisions


class Ut2Spec(FlatNetworkSpec[Ut2Params, Ut2State]):
    name = "ut2"
    params_type = Ut2Params
    state_type = Ut2State
    kernels = Kernels(reset=_reset, respawn=begin_life, observe=_observe, act=act, measure=_measure)
    uses_traces = True
    components = _COMPONENTS
    recipe_defaults = {"sensors": SENSORS, "actions": ACTIONS}

    def build(self, parts: BotParts) -> Ut2Params:
        settings = validated(_Settings, parts.settings, "settings")
        for name in parts.sensors:
            if name not in SENSORS:
                raise UserError(f"ut2 has no sensor called {name!r}{suggestion(name, SENSORS)}")
        network = parts.network
        wanted = (ACTIONS, len(parts.sensors), len(ACTIONS))
        if network and (parts.actions, network.inputs, network.outputs) != wanted:
            raise UserError(f"a ut2 network has an input for each sensor, and the actions {', '.join(ACTIONS)}")
        level = settings.difficulty
        error, wander, speed, follow = _LIFELIKE_PRESETS[level] if settings.lifelike else (*_PRESETS[level], 0.0)
        return Ut2Params(
            modules=[MODULES.index(name) for name in settings.modules],
            sensors=[SENSORS.index(name) for name in parts.sensors],
            network=checked_flat(network),
            aim_error=error,
            aim_wander=wander,
            aim_speed=speed,
            aim_follow=follow,
            lifelike=settings.lifelike,
            unstuck_by_trace=settings.unstuck_by_trace,
            match_ms=round(60_000 * settings.match_minutes),
        )

    def new_state(self, params: Ut2Params) -> Ut2State:
        state = super().new_state(params)
        state.readings = floats(len(SENSORS))
        return state

    def sensor_names(self) -> list[str]:
        return SENSORS

    def settings_for_difficulty(self, level: int) -> dict[str, Any]:
        return {"difficulty": level}

    def settings_for_match(self, minutes: float) -> dict[str, Any]:
        return {"match_minutes": minutes}

    def describe(self, state: Ut2State) -> dict[str, str]:
        module = Module(state.module)
        move = Move(state.move).name if module == Module.BATTLE else "-"
        return {"module": module.name.lower().replace("_", " "), "move": move.lower().replace("_", " ")}
