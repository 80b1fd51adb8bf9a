"""Neuroevolution for any task: genomes, and populations that are driven by `ask` and `tell`."""

from typing import Any

from neurofrag.evolve.base import BasePopulation
from neurofrag.evolve.cma_es import CmaEs
from neurofrag.evolve.neat import Neat
from neurofrag.evolve.nsga import NsgaNeat
from neurofrag.evolve.population import Best, Candidate, Population
from neurofrag.evolve.rtneat import RtNeat
from neurofrag.evolve.settings import (
    CmaSettings,
    NeatSettings,
    NsgaSettings,
    RtNeatSettings,
    SteadyStateSettings,
    StrategySettings,
)
from neurofrag.evolve.steady_state import SteadyStateGa
from neurofrag.evolve.strategy import EvolutionStrategy

ALGORITHMS: dict[str, type[BasePopulation[Any]]] = {
    Neat.name: Neat,
    RtNeat.name: RtNeat,
    NsgaNeat.name: NsgaNeat,
    SteadyStateGa.name: SteadyStateGa,
    CmaEs.name: CmaEs,
    EvolutionStrategy.name: EvolutionStrategy,
}

__all__ = [
    "ALGORITHMS",
    "Best",
    "Candidate",
    "CmaEs",
    "CmaSettings",
    "EvolutionStrategy",
    "Neat",
    "NeatSettings",
    "NsgaNeat",
    "NsgaSettings",
    "Population",
    "RtNeat",
    "RtNeatSettings",
    "SteadyStateGa",
    "SteadyStateSettings",
    "StrategySettings",
]
