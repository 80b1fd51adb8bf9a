"""A bot's turn: from a View to a Command. It never sees the World."""

from neurofrag.bots.actions import act
from neurofrag.bots.avoidance import steer
from neurofrag.bots.baselines import act_randomly, play_for_items, play_simply
from neurofrag.bots.brain import Brain, Controller, Memory
from neurofrag.bots.goals import reset_beliefs, update_beliefs
from neurofrag.bots.keys import hold_keys, uses_keys
from neurofrag.bots.navigation.follow import follow, reset_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.navigation.steering import press_keys
from neurofrag.bots.neuralbot.inputs import read_inputs
from neurofrag.bots.neuralbot.network import be_born, propagate
from neurofrag.bots.neuralbot.outputs import apply_outputs
from neurofrag.bots.sensors import Sensor, sense
from neurofrag.bots.tracking import reset_track, update_track
from neurofrag.bots.ut2.modules import act_humanly, begin_life
from neurofrag.compiled import clear, kernel
from neurofrag.compiled.rng import below, reseed
from neurofrag.compiled.vectors import clamp
from neurofrag.game.command import Command, aim
from neurofrag.game.level import Level
from neurofrag.game.scene import JUST_SPAWNED
from neurofrag.game.view import View
from neurofrag.nets import activate


@kernel
def reset_memory(level: Level, memory: Memory, seed: int, stream: int, now: int) -> None:
    """Before a match."""
    clear(memory)
    reseed(memory.rng, seed, stream)
    reset_beliefs(level, memory.beliefs, now)
    memory.lives, memory.sway = -1, 2.0 * below(memory.rng, 2) - 1.0


@kernel
def is_piloted(brain: Brain) -> bool:
    """Whether it has no network, so that Python sets its controls between `notice` and `think`."""
    return brain.controller == Controller.DEATHMATCH and len(brain.network.outputs) < len(brain.actions)


@kernel
def notice(level: Level, graph: Graph, brain: Brain, view: View, memory: Memory) -> None:
    """The first half of a turn. It leaves the sensors' readings at the start of `memory.values`."""
    if not view.me.alive:
        for index in range(len(brain.sensors)):
            memory.values[index] = -1.0 if brain.sensors[index] == Sensor.SELF_HEALTH else 0.0
        return
    if view.me.lives != memory.lives:
        _begin_life(brain, view, memory)
    if brain.controller == Controller.NEURALBOT:
        read_inputs(level, view, memory.neuralbot, memory.rng, memory.values)
        return
    if brain.controller == Controller.AVOIDANCE or brain.controller == Controller.PERSON:
        return
    if view.time >= memory.sway_until:
        memory.sway, memory.sway_until = -memory.sway, view.time + 250 + below(memory.rng, 750)
    if view.time >= memory.jink_until:
        memory.jink, memory.jink_until = -1.0 if memory.jink > 0.0 else 1.0, view.time + 150 + below(memory.rng, 250)
    update_track(memory.track, view)
    if brain.controller == Controller.RANDOM or brain.controller == Controller.SCRIPTED:
        return
    update_beliefs(level, view, memory.route, memory.beliefs)
    follow(level, graph, view, memory.route, memory.rng)
    if brain.controller == Controller.DEATHMATCH:
        sense(level, graph, view, brain.rays, memory)
        for index in range(len(brain.sensors)):
            memory.values[index] = memory.readings[brain.sensors[index]]


@kernel
def think(level: Level, graph: Graph, brain: Brain, view: View, memory: Memory, command: Command) -> None:
    """The second half."""
    me = view.me
    intent = memory.intent
    clear(command)
    if not me.alive:
        aim(command, me.pitch, me.yaw)
        command.fire, command.weapon = True, level.rules.first_weapon  # firing asks for a new life
        return

    if brain.controller == Controller.NEURALBOT:
        outputs = propagate(brain.neuralbot, memory.neuralbot, memory.values)
        apply_outputs(level, view, brain.neuralbot, memory.neuralbot, memory.values, outputs, command)
        return
    if brain.controller == Controller.AVOIDANCE:
        steer(level, view.movers, me, brain, memory.values, command)
        return
    if brain.controller == Controller.RANDOM:
        act_randomly(memory, view)
    elif brain.controller == Controller.SCRIPTED:
        play_simply(level, view, memory)
    elif brain.controller == Controller.EXPERT:
        play_for_items(level, graph, view, memory)
    elif brain.controller == Controller.UT2:
        act_humanly(level, graph, brain, view, memory)
        command.human = intent.human
    else:
        if not is_piloted(brain):
            _run_network(brain, memory)
        last_weapon = intent.weapon
        act(level, graph, view, memory)  # with plain keys too, so that the route's sensors point somewhere
        if uses_keys(brain):
            hold_keys(me, memory, last_weapon, command)
            return

    turn = clamp(intent.turn, -view.max_turn, view.max_turn)  # so that the keys suit the turn that is made
    aim(command, me.pitch + intent.look, me.yaw + turn)
    press_keys(command, me, me.yaw + turn, intent.motion)
    command.fire = intent.fire and not me.flags & JUST_SPAWNED
    command.weapon = intent.weapon


@kernel
def _begin_life(brain: Brain, view: View, memory: Memory) -> None:
    memory.lives = view.me.lives
    memory.intent.weapon = view.me.weapon
    reset_track(memory.track, view)
    reset_route(memory.route, view)
    if brain.controller == Controller.NEURALBOT:
        be_born(brain.neuralbot, memory.neuralbot, view.me)
    if brain.controller == Controller.UT2:
        begin_life(view, memory)
    for index in range(brain.network.inputs + brain.network.neuron_count):
        memory.values[index] = 0.0


@kernel
def _run_network(brain: Brain, memory: Memory) -> None:
    values = memory.values
    outputs = brain.network.outputs
    activate(brain.network, values)
    for index in range(len(brain.actions)):
        memory.controls[brain.actions[index]] = clamp(values[outputs[index]], -1.0, 1.0)
