"""The obstacle avoider: always at full speed, steered by range finders and its own last output."""

from typing import Any

from pydantic import Field

from neurofrag.bots.brain import Brain, Controller, Ray
from neurofrag.bots.rays import nearness
from neurofrag.bots.sensors import resolve_sensors
from neurofrag.compiled import Table, kernel
from neurofrag.compiled.vectors import clamp
from neurofrag.errors import UserError
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.level import Level
from neurofrag.game.scene import Movers, Player
from neurofrag.nets import FlatNetwork, activate
from neurofrag.schemas import Schema, validated

LAST_OUTPUT = "self.last_turn"


class _Settings(Schema):
    top_turn: float = Field(gt=0, le=3600)  # degrees a second, at an output of 1


def avoidance_brain(sensors: list[str], settings: dict[str, Any], network: FlatNetwork) -> Brain:
    rays = resolve_sensors(sensors[:-1])[1]
    if sensors[-1:] != [LAST_OUTPUT] or (len(rays), len(rays) + 1, 1) != (
        len(sensors) - 1,
        network.inputs,
        len(network.outputs),
    ):
        raise UserError(f"an avoidance bot has wall sensors, then {LAST_OUTPUT}, and one output")
    top_turn = validated(_Settings, settings, "settings").top_turn
    return Brain(controller=Controller.AVOIDANCE, network=network, rays=Ray.table_of(rays), top_turn=top_turn)


@kernel
def steer(level: Level, movers: Movers, me: Player, brain: Brain, values: Table[float], command: Command) -> float:
    """Gives the output, from -1 (right) to 1 (left)."""
    rays = brain.rays
    for index in range(len(rays)):
        values[index] = nearness(level, movers, me, rays[index].pitch, rays[index].yaw, rays[index].reach)
    activate(brain.network, values)
    turn = values[len(rays)] = clamp(values[brain.network.outputs[0]], -1.0, 1.0)
    aim(command, 0.0, me.yaw + turn * brain.top_turn * level.rules.tick_ms / 1000.0)
    command.forward = FULL_MOVE
    command.weapon = me.weapon
    return turn
