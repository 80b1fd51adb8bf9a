"""The `person` controller, which repeats the last command that it was given."""

from neurofrag.bots.controllers.external.state import PersonState
from neurofrag.bots.core.controller import BotParts, Controller, ControllerSpec, Kernels, NoParams
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import assign, clear, kernel
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.view import View


@kernel
def _reset(params: NoParams, state: PersonState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)


@kernel
def _act(params: NoParams, state: PersonState, level: Level, graph: Graph, view: View, command: Command) -> None:
    assign(command, state.command)


class PersonSpec(ControllerSpec[NoParams, PersonState]):
    name = "person"
    params_type = NoParams
    state_type = PersonState
    kernels = Kernels(reset=_reset, act=_act)
    in_files = False
    runs_while_dead = True

    def build(self, parts: BotParts) -> NoParams:
        return NoParams()


def give_command(controller: Controller, command: Command) -> None:
    """Set what a person's controller does from now on."""
    controller.state.command = command
