"""A bot in a body: its senses, its limits and its memory. The simulator and the network client both use this."""

from neurofrag.bots.brain import Brain, Controller, Memory
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.think import is_piloted, notice, reset_memory, think
from neurofrag.compiled import Rng, Struct, kernel
from neurofrag.compiled.rng import reseed
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.limits import restrain
from neurofrag.game.perception import Senses, perceive, reset_senses
from neurofrag.game.scene import Player, Scene
from neurofrag.game.view import View


class Seat(Struct):
    brain: Brain
    tremor: Rng
    own_view: View  # Numba reserves the name "view"
    memory: Memory
    senses: Senses


@kernel
def reset_seat(level: Level, seat: Seat, seed: int, number: int, now: int) -> None:
    reseed(seat.tremor, seed, 2 * number + 1)
    reset_memory(level, seat.memory, seed, 2 * number + 2, now)
    reset_senses(seat.senses)


@kernel
def look(level: Level, graph: Graph, scene: Scene, me: Player, seat: Seat) -> None:
    perceive(level, scene, me, seat.senses, seat.own_view)
    notice(level, graph, seat.brain, seat.own_view, seat.memory)


@kernel
def decide(level: Level, graph: Graph, scene: Scene, me: Player, seat: Seat, command: Command) -> None:
    """One tick's turn. A piloted seat must have had its `look` already."""
    if not is_piloted(seat.brain):
        look(level, graph, scene, me, seat)
    if seat.brain.controller == Controller.PERSON:
        return
    think(level, graph, seat.brain, seat.own_view, seat.memory, command)
    restrain(seat.senses.limits, me, command, level.rules.tick_ms, seat.tremor)
