"""Running a controller of any kind, whose kernels are compiled apart and called by address.

A controller gets a View and gives a Command. It never sees the World.
"""

from typing import Any

from neurofrag.bots.core.controller import Controller, Kernels
from neurofrag.bots.core.intent import ask_to_respawn
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, clear, kernel
from neurofrag.compiled.callbacks import address_of, call
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.game.view import View

ARGUMENTS = {  # that each of a controller's kernels takes, after its parameters and state
    "reset": (Level, int, int, int),
    "respawn": (View,),
    "observe": (Level, Graph, View),
    "act": (Level, Graph, View, Command),
    "measure": (Level, View, Player, Table[float]),
}
_RESET, _RESPAWN, _OBSERVE, _ACT, _MEASURE = map(Kernels._fields.index, ARGUMENTS)


@kernel
def _call(controller: Controller, which: int, arguments: tuple[Any, ...]) -> None:
    """Call one of a controller's kernels, if it has that one."""
    callback = controller.kernels[which]
    if callback.key:
        call(callback.code, (address_of(controller.params), address_of(controller.state), *arguments))


@kernel
def reset(controller: Controller, level: Level, seed: int, stream: int, now: int) -> None:
    """Prepare a controller for a match."""
    controller.lives = -1
    _call(controller, _RESET, (level, seed, stream, now))


@kernel
def observe(controller: Controller, level: Level, graph: Graph, view: View) -> None:
    """Let a controller take in one tick's view."""
    me = view.me
    if me.alive and me.lives != controller.lives:
        controller.lives = me.lives
        _call(controller, _RESPAWN, (view,))
    if me.alive or controller.runs_while_dead:
        _call(controller, _OBSERVE, (level, graph, view))


@kernel
def act(controller: Controller, level: Level, graph: Graph, view: View, command: Command) -> None:
    """Let a controller that has observed this view write its command."""
    clear(command)
    if view.me.alive or controller.runs_while_dead:
        _call(controller, _ACT, (level, graph, view, command))
    else:
        ask_to_respawn(level, view, command)


@kernel
def measure(controller: Controller, level: Level, view: View, body: Player, components: Table[float]) -> None:
    """Add the tick just played to a controller's fitness components, in the order of its spec's."""
    _call(controller, _MEASURE, (level, view, body, components))
