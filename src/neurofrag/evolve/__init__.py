"""Neuroevolution for any task: genomes, and populations that are driven by `ask` and `tell`."""

from neurofrag.evolve.neat import Neat
from neurofrag.evolve.population import Best, Candidate, Population
from neurofrag.evolve.settings import NeatSettings, SteadyStateSettings
from neurofrag.evolve.steady_state import SteadyStateGa

__all__ = ["Best", "Candidate", "Neat", "NeatSettings", "Population", "SteadyStateGa", "SteadyStateSettings"]
