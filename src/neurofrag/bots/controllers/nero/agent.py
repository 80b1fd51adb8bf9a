"""An agent's turn: from a View to a Command."""

import math
from enum import IntEnum
from typing import Annotated

from neurofrag.bots.controllers.nero.sensors import OPENNERO_ON_TARGET, nearest_enemy, sense_nero, sense_opennero
from neurofrag.compiled import Struct, Table, kernel
from neurofrag.compiled.vectors import Vec3, clamp, dot, flat, heading, length, pitch_of, wrap, yaw_of
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.level import Level
from neurofrag.game.view import View
from neurofrag.nets import FlatNetwork, activate

MAX_VALUES = 1024
ACTIONS = ["turn", "forward", "fire"]
OPENNERO_ACTIONS = ["speed", "turn"]
_TOP_TURN = 180.0  # degrees a second
_OPENNERO_TURN = math.degrees(0.2)  # in a tick
_SWEEP = 30.0  # degrees a second
_TRACKING = 45.0
_FIRST_STEPS = 20  # at most, for a signal to reach an OpenNERO network's outputs


class AgentKind(IntEnum):
    NERO = 0
    OPENNERO = 1
    DRONE = 2


class Drone(Struct):
    """A scripted enemy."""

    home: Vec3
    yaw: float
    arc: float  # degrees swept, in all
    patrol: float  # how far it drives to either side of home
    armed: bool
    tracks: bool  # aims at the nearest enemy


class Agent(Struct):
    """One agent's network or script, and its state."""

    kind: int
    network: FlatNetwork
    depths: Table[int]  # of an OpenNERO network: the step at which a signal first reaches each value
    drone: Drone
    steps: int  # of this life
    direction: float  # of a drone's patrol
    values: Annotated[Table[float], MAX_VALUES]


@kernel
def reset_agent(agent: Agent) -> None:
    """Prepare an agent for a new life."""
    agent.steps = 0
    agent.direction = 1.0
    for index in range(agent.network.inputs + agent.network.neuron_count):
        agent.values[index] = 0.0


@kernel
def act(level: Level, view: View, agent: Agent, command: Command) -> None:
    """Read an agent's sensors, run its network or its script, and fill in its command."""
    me = view.me
    values = agent.values
    outputs = agent.network.outputs
    command.weapon = me.weapon
    command.right = 0
    if agent.kind == AgentKind.DRONE:
        _drive(level, view, agent, command)
        return
    if agent.kind == AgentKind.OPENNERO:
        sense_opennero(level, view, values)
        on_target = values[OPENNERO_ON_TARGET] > 0.0
        _step_together(agent)
        forward = 2.0 * values[outputs[0]] - 1.0
        turn = _OPENNERO_TURN * (2.0 * values[outputs[1]] - 1.0)
        command.fire = on_target  # OpenNERO fires for its agents, but other rules do not
    else:
        sense_nero(level, view, values)
        activate(agent.network, values)
        turn = clamp(values[outputs[0]], -1.0, 1.0) * _TOP_TURN * level.rules.tick_ms / 1000.0
        forward = clamp(values[outputs[1]], -1.0, 1.0)
        command.fire = values[outputs[2]] > 0.0
    aim(command, 0.0, me.yaw + turn)
    command.forward = math.floor(FULL_MOVE * forward + 0.5)


@kernel
def _step_together(agent: Agent) -> None:
    """Run a network as OpenNERO does, where a neuron gives 0 until a signal has reached it.

    The first tick of a life goes on until a signal has reached every output.
    """
    network = agent.network
    steps = 1
    for index in range(len(network.outputs) if agent.steps == 0 else 0):
        steps = max(steps, min(agent.depths[network.outputs[index]], _FIRST_STEPS))
    for _ in range(steps):
        activate(network, agent.values)
        agent.steps += 1
        for index in range(len(agent.depths)):
            if agent.depths[index] > agent.steps:
                agent.values[index] = 0.0


@kernel
def _drive(level: Level, view: View, agent: Agent, command: Command) -> None:
    me = view.me
    drone = agent.drone
    seconds = level.rules.tick_ms / 1000.0
    travelled = view.time / 1000.0 * _SWEEP % max(2.0 * drone.arc, 1e-6)
    pitch = 0.0
    yaw = drone.yaw + abs(travelled - drone.arc) - drone.arc / 2.0
    enemy = nearest_enemy(view) if drone.tracks else -1
    if enemy >= 0:
        offset = view.percept.players[enemy].origin - me.origin
        pitch = pitch_of(offset)
        yaw = me.yaw + clamp(wrap(yaw_of(offset) - me.yaw), -_TRACKING * seconds, _TRACKING * seconds)
    aim(command, pitch, yaw)
    command.fire = drone.armed
    command.forward = 0
    if drone.patrol > 0.0:
        blocked = agent.steps > 5 and length(flat(me.velocity)) < 20.0
        if blocked or dot(me.origin - drone.home, heading(drone.yaw + 90.0)) * agent.direction > drone.patrol:
            agent.direction = -agent.direction
            agent.steps = 0
        way = heading(drone.yaw + 90.0 - yaw) * (agent.direction * FULL_MOVE / 2.0)
        command.forward = int(way.x)
        command.right = int(-way.y)
        agent.steps += 1
