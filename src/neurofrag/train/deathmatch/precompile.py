"""Compile what a deathmatch run needs last: `python -m neurofrag.train.deathmatch.precompile CONTROLLER...`."""

import gc
import sys

from neurofrag.bots.controllers import compiled_kernels
from neurofrag.compiled.callbacks import kernel_as_callback
from neurofrag.evolve import Neat, Population
from neurofrag.game.hearing import ShotClusters
from neurofrag.game.level import Level
from neurofrag.game.perception import PerceptionState, perceive
from neurofrag.game.scene import Player, Scene
from neurofrag.game.view import View


def compile_breeding(population: Population) -> None:
    """Take a population through one generation."""
    for candidate in population.ask():
        population.tell(candidate.id, candidate.id)
    population.ask()


if __name__ == "__main__":
    gc.disable()  # it lasts only seconds
    kernel_as_callback(perceive, (Level, Scene, Player, PerceptionState, ShotClusters, View))
    for name in sys.argv[1:]:
        compiled_kernels(name)
    compile_breeding(Neat(2, 1, size=4))
