"""Running a controller of any kind. This is the only code that branches on the kind.

A controller gets a View and gives a Command. It never sees the World.
"""

from collections.abc import Callable
from typing import Any

from neurofrag.bots.controllers import CONTROLLERS
from neurofrag.bots.core.controller import Controller, ControllerSpec
from neurofrag.bots.core.intent import ask_to_respawn
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, clear, kernel, pointee
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.game.view import View

_Branch = Callable[[Controller, tuple[Any, ...]], None]


@kernel
def _do_nothing(controller: Controller, arguments: tuple[Any, ...]) -> None:
    pass


def _branch(kind: int, spec: ControllerSpec[Any, Any], own: Callable[..., None], otherwise: _Branch) -> _Branch:
    """Return a kernel that calls `own` for a controller of this kind, and `otherwise` for any other."""
    params_type = spec.params_type
    state_type = spec.state_type

    @kernel
    def branch(controller: Controller, arguments: tuple[Any, ...]) -> None:
        if controller.kind == kind:
            own(pointee(params_type, controller.params), pointee(state_type, controller.state), *arguments)
        else:
            otherwise(controller, arguments)

    return branch


def _branches(name: str) -> _Branch:
    """Return an if-else chain with a branch for each registered controller that has a kernel of this name."""
    chain: _Branch = _do_nothing
    for kind, spec in enumerate(CONTROLLERS.values()):
        if own := getattr(spec.kernels, name):
            chain = _branch(kind, spec, own, chain)
    return chain


_reset = _branches("reset")
_respawn = _branches("respawn")
_observe = _branches("observe")
_act = _branches("act")
_measure = _branches("measure")


@kernel
def reset(controller: Controller, level: Level, seed: int, stream: int, now: int) -> None:
    """Prepare a controller for a match."""
    controller.lives = -1
    _reset(controller, (level, seed, stream, now))


@kernel
def observe(controller: Controller, level: Level, graph: Graph, view: View) -> None:
    """Let a controller take in one tick's view."""
    me = view.me
    if me.alive and me.lives != controller.lives:
        controller.lives = me.lives
        _respawn(controller, (view,))
    if me.alive or controller.runs_while_dead:
        _observe(controller, (level, graph, view))


@kernel
def act(controller: Controller, level: Level, graph: Graph, view: View, command: Command) -> None:
    """Let a controller that has observed this view write its command."""
    clear(command)
    if view.me.alive or controller.runs_while_dead:
        _act(controller, (level, graph, view, command))
    else:
        ask_to_respawn(level, view, command)


@kernel
def measure(controller: Controller, level: Level, view: View, body: Player, components: Table[float]) -> None:
    """Add the tick just played to a controller's fitness components, in the order of its spec's."""
    _measure(controller, (level, view, body, components))
