"""A bot's place in a match: its controller, perception and limits. The simulator and the network client share it."""

from neurofrag.bots.controllers import dispatch
from neurofrag.bots.core.controller import Controller
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Rng, Struct, kernel, local
from neurofrag.compiled.rng import reseed
from neurofrag.game.command import Command
from neurofrag.game.hearing import ShotClusters, forget_clusters
from neurofrag.game.level import Level
from neurofrag.game.limits import apply_limits
from neurofrag.game.perception import PerceptionState, perceive, reset_perception
from neurofrag.game.scene import Player, Scene
from neurofrag.game.view import View


class BotSlot(Struct):
    controller: Controller
    has_observed: bool  # the tick that it is about to act in
    tremor: Rng
    own_view: View  # Numba reserves the name "view"
    perception: PerceptionState


@kernel
def reset_slot(level: Level, slot: BotSlot, seed: int, number: int, now: int) -> None:
    """Prepare a slot for a match. Each player's number gives it random streams of its own."""
    slot.has_observed = False
    reseed(slot.tremor, seed, 2 * number + 1)
    dispatch.reset(slot.controller, level, seed, 2 * number + 2, now)
    reset_perception(slot.perception)
    slot.perception.skips_objects = slot.controller.ignores_objects


@kernel
def observe(level: Level, graph: Graph, scene: Scene, me: Player, slot: BotSlot) -> None:
    """Show the controller what its player may know of the scene, unless it has been shown this tick already."""
    cache = local(ShotClusters)
    forget_clusters(cache)
    fill_view(level, scene, me, cache, slot)
    show_view(level, graph, slot)


@kernel
def fill_view(level: Level, scene: Scene, me: Player, cache: ShotClusters, slot: BotSlot) -> None:
    """Run the first half of `observe`."""
    if not slot.has_observed:
        perceive(level, scene, me, slot.perception, cache, slot.own_view)


@kernel
def show_view(level: Level, graph: Graph, slot: BotSlot) -> None:
    """Run the second half of `observe`."""
    if not slot.has_observed:
        dispatch.observe(slot.controller, level, graph, slot.own_view)
        slot.has_observed = True


@kernel
def act(level: Level, graph: Graph, me: Player, slot: BotSlot, command: Command) -> None:
    """Have the controller, which has observed, write its command. Then hold the command to the limits."""
    dispatch.act(slot.controller, level, graph, slot.own_view, command)
    apply_limits(slot.perception.limits, me, command, level.rules.tick_ms, slot.tremor)
    slot.has_observed = False
