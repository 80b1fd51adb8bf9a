"""Compile what a deathmatch run needs last: `python -m neurofrag.train.deathmatch.precompile CONTROLLER...`."""

import sys

from neurofrag.bots.controllers import compiled_kernels
from neurofrag.evolve import Neat, Population


def compile_breeding(population: Population) -> None:
    """Take a population through one generation."""
    for candidate in population.ask():
        population.tell(candidate.id, candidate.id)
    population.ask()


if __name__ == "__main__":
    for name in sys.argv[1:]:
        compiled_kernels(name)
    compile_breeding(Neat(2, 1, size=4))
