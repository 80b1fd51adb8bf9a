"""Neuroevolution for any task: genomes, and populations that are driven by `ask` and `tell`."""

from neurofrag.evolve.neat import Neat
from neurofrag.evolve.population import Best, Candidate, Population
from neurofrag.evolve.settings import NeatSettings

__all__ = ["Best", "Candidate", "Neat", "NeatSettings", "Population"]
