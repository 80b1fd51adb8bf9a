"""A bot in a body: its senses, its limits and its memory. The simulator and the network client both use this."""

from neurofrag.bots.brain import Brain, Controller, Memory
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.think import is_piloted, notice, reset_memory, think
from neurofrag.compiled import Rng, Struct, kernel
from neurofrag.compiled.rng import reseed
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.limits import apply_limits
from neurofrag.game.perception import PerceptionState, perceive, reset_perception
from neurofrag.game.scene import Player, Scene
from neurofrag.game.view import View


class BotSlot(Struct):
    brain: Brain
    tremor: Rng
    own_view: View  # Numba reserves the name "view"
    memory: Memory
    perception: PerceptionState


@kernel
def reset_slot(level: Level, slot: BotSlot, seed: int, number: int, now: int) -> None:
    reseed(slot.tremor, seed, 2 * number + 1)
    reset_memory(level, slot.memory, seed, 2 * number + 2, now)
    reset_perception(slot.perception)


@kernel
def look(level: Level, graph: Graph, scene: Scene, me: Player, slot: BotSlot) -> None:
    perceive(level, scene, me, slot.perception, slot.own_view)
    notice(level, graph, slot.brain, slot.own_view, slot.memory)


@kernel
def decide(level: Level, graph: Graph, scene: Scene, me: Player, slot: BotSlot, command: Command) -> None:
    """One tick's turn. A piloted seat must have had its `look` already."""
    if not is_piloted(slot.brain):
        look(level, graph, scene, me, slot)
    if slot.brain.controller == Controller.PERSON:
        return
    think(level, graph, slot.brain, slot.own_view, slot.memory, command)
    apply_limits(slot.perception.limits, me, command, level.rules.tick_ms, slot.tremor)
