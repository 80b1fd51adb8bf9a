"""The kernels and spec of the `avoidance` controller."""

from pydantic import Field

from neurofrag.bots.controllers.avoidance.state import AvoidanceParams, AvoidanceState
from neurofrag.bots.core.controller import BotParts, Controller, FlatNetworkSpec, Kernels, checked_flat
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.core.sensors import resolve_sensors
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import clear, kernel, pointee
from neurofrag.compiled.vectors import clamp
from neurofrag.errors import UserError
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.level import Level
from neurofrag.game.scene import Movers, Player
from neurofrag.game.view import View
from neurofrag.nets import activate
from neurofrag.schemas import Schema, validated

LAST_OUTPUT = "self.last_turn"


class _Settings(Schema):
    top_turn: float = Field(gt=0, le=3600)


@kernel
def _steer(
    params: AvoidanceParams, state: AvoidanceState, level: Level, movers: Movers, me: Player, command: Command
) -> float:
    rays = params.rays
    values = state.values
    for index in range(len(rays)):
        values[index] = nearness(level, movers, me, rays[index].pitch, rays[index].yaw, rays[index].reach)
    activate(params.network, values)
    turn = clamp(values[params.network.outputs[0]], -1.0, 1.0)
    values[len(rays)] = turn
    aim(command, 0.0, me.yaw + turn * params.top_turn * level.rules.tick_ms / 1000.0)
    command.forward = FULL_MOVE
    command.weapon = me.weapon
    return turn


@kernel
def _reset(params: AvoidanceParams, state: AvoidanceState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)


@kernel
def _respawn(params: AvoidanceParams, state: AvoidanceState, view: View) -> None:
    clear(state)


@kernel
def _act(
    params: AvoidanceParams, state: AvoidanceState, level: Level, graph: Graph, view: View, command: Command
) -> None:
    _steer(params, state, level, view.movers, view.me, command)


class AvoidanceSpec(FlatNetworkSpec[AvoidanceParams, AvoidanceState]):
    name = "avoidance"
    params_type = AvoidanceParams
    state_type = AvoidanceState
    kernels = Kernels(reset=_reset, respawn=_respawn, act=_act)
    needs_network = True

    def build(self, parts: BotParts) -> AvoidanceParams:
        network = checked_flat(parts.network)
        rays = resolve_sensors(parts.sensors[:-1]).rays
        sensors_fit = parts.sensors[-1:] == [LAST_OUTPUT] and len(rays) == len(parts.sensors) - 1
        if not sensors_fit or (network.inputs, len(network.outputs)) != (len(parts.sensors), 1):
            raise UserError(f"an avoidance bot has wall sensors, then {LAST_OUTPUT}, and one output")
        top_turn = validated(_Settings, parts.settings, "settings").top_turn
        return AvoidanceParams(rays=rays, network=network, top_turn=top_turn)


# Training needs no perception and no other players, so it drives an avoidance controller through these two.


@kernel
def restart(controller: Controller) -> None:
    """Make an avoidance controller forget its last run."""
    clear(pointee(AvoidanceState, controller.state))


@kernel
def steer(controller: Controller, level: Level, movers: Movers, me: Player, command: Command) -> float:
    """Write an avoidance controller's command, and return its output, from -1 (right) to 1 (left)."""
    params = pointee(AvoidanceParams, controller.params)
    return _steer(params, pointee(AvoidanceState, controller.state), level, movers, me, command)
