"""`random` holds random keys, and changes them about twice a second."""

from neurofrag.bots.controllers.baselines.common import (
    BaselineSpec,
    observe_as_wanderer,
    reset_wanderer,
    respawn_wanderer,
)
from neurofrag.bots.controllers.baselines.state import WanderState
from neurofrag.bots.core.controller import Kernels, NoParams
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import below, signed, uniform
from neurofrag.compiled.vectors import heading
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.view import View


@kernel
def _act(params: NoParams, state: WanderState, level: Level, graph: Graph, view: View, command: Command) -> None:
    intent = state.intent
    rng = state.rng
    if uniform(rng) < 0.1:
        intent.motion.wish = heading(360.0 * uniform(rng))
        intent.motion.jump = uniform(rng) < 0.15
        intent.turn = 12.0 * signed(rng)
        intent.fire = uniform(rng) < 0.5
        intent.weapon = below(rng, WEAPON_SLOTS)
    intent.look = 3.0 * signed(rng) - 0.1 * view.me.pitch
    write_command(intent, view, command)


class RandomSpec(BaselineSpec[WanderState]):
    name = "random"
    state_type = WanderState
    kernels = Kernels(reset=reset_wanderer, respawn=respawn_wanderer, observe=observe_as_wanderer, act=_act)
