"""Refining one network, by moving all the genes of a search space at once.

A duel says little, and NEAT tries a few new links at a time. Here every link that might help is perturbed in every
candidate, so each duel is evidence on all of them.
"""

from typing import Any

import numpy as np
from pydantic import Field

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve import Candidate, Population
from neurofrag.evolve.genes import Genes
from neurofrag.evolve.strategy import evidence_of, mirrored_noise, moved
from neurofrag.nets import Network
from neurofrag.schemas import Schema, validated
from neurofrag.train.deathmatch.algorithms import Algorithm, stepping_population
from neurofrag.train.deathmatch.recipe import Refinement
from neurofrag.train.deathmatch.search_space import SearchSpace

_NOISE_STREAM = 1 << 20  # apart from the run's own random streams
_ELITE_SHARE = 1 / 3


class _State(Schema):
    generation: int = Field(ge=0)
    phase: int | None = None
    shape: dict[str, Any]
    steps: list[float]
    centre: list[float]
    average: list[float]
    population: dict[str, Any] | None = None


class Refiner:
    """The evolution strategy, on a search space."""

    def __init__(self, space: SearchSpace, seed: int, phase: int | None) -> None:
        self.phase = phase  # that it was made for; a checkpoint of release 1 does not say
        self.space = space
        self._seed = seed
        self._generation = 0
        self._centre = space.genes.start.copy()
        self._average = self._centre.copy()

    @property
    def networks(self) -> list[Network]:
        """The network at the centre, and its average over recent generations."""
        return [self.space.pruned(genes) for genes in (self._centre, self._average)]

    def _noise(self, size: int) -> Array:
        rng = np.random.default_rng([self._seed, _NOISE_STREAM, self._generation])
        return mirrored_noise(rng, size, len(self._centre))

    def ask(self, size: int) -> list[Candidate]:
        """Return this generation's candidates."""
        samples = self._centre + self.space.steps * self._noise(size)
        return [Candidate(number, self.space.genes.network(row), 0) for number, row in enumerate(samples)]

    def tell(self, fitness: Array, plan: Refinement, in_duels: Array, duels_only: list[int]) -> None:
        """End the generation. The genes of the outputs in `duels_only` go by the fitness in the duels alone."""
        noise = self._noise(len(fitness))
        goes_by_duels = self.space.genes.of_outputs(duels_only)
        evidence = np.where(goes_by_duels, evidence_of(in_duels, noise), evidence_of(fitness, noise))
        space = self.space
        self._move_to(moved(self._centre, space.steps, evidence, space.genes.is_weight, plan, self._generation))

    def _move_to(self, centre: Array) -> None:
        self._centre = centre
        self._generation += 1
        self._average += (self._centre - self._average) * min(1, 5 / self._generation)

    def state(self) -> dict[str, Any]:
        """Return the refiner as JSON data."""
        genes, steps = self.space
        vectors = {"steps": steps.tolist(), "centre": self._centre.tolist(), "average": self._average.tolist()}
        return {"generation": self._generation, "phase": self.phase, "shape": genes.shape.to_dict(), **vectors}


class PopulationRefiner(Refiner):
    """Another algorithm, on the same search space. Each of its networks is one neuron, whose weights count steps."""

    def __init__(self, space: SearchSpace, seed: int, phase: int | None, population: Population) -> None:
        super().__init__(space, seed, phase)
        self._population = population

    def ask(self, size: int) -> list[Candidate]:
        self._asked = self._population.ask()
        free = np.flatnonzero(self.space.steps)
        self._samples = np.tile(self.space.genes.start, (len(self._asked), 1))
        for row, candidate in zip(self._samples, self._asked, strict=True):
            links = candidate.network.link_table
            row[free[links["source"]]] += self.space.steps[free[links["source"]]] * links["weight"]
        return [Candidate(number, self.space.genes.network(row), 0) for number, row in enumerate(self._samples)]

    def tell(self, fitness: Array, plan: Refinement, in_duels: Array, duels_only: list[int]) -> None:
        for candidate, score in zip(self._asked, fitness.tolist(), strict=True):
            self._population.tell(candidate.id, score)
        elite = np.argsort(-fitness, kind="stable")[: max(1, round(len(fitness) * _ELITE_SHARE))]
        self._move_to(self._samples[elite].mean(axis=0))

    def state(self) -> dict[str, Any]:
        return super().state() | {"population": self._population.state()}


def new_refiner(space: SearchSpace, algorithm: Algorithm, size: int, seed: int, phase: int) -> Refiner:
    """Return a refiner that runs an algorithm of fixed topology, or with None the evolution strategy."""
    free = int(np.count_nonzero(space.steps))
    if algorithm is None or free < 2:
        return Refiner(space, seed, phase)
    return PopulationRefiner(space, seed, phase, stepping_population(algorithm, free, size, seed + phase))


def restored_refiner(state: dict[str, Any], algorithm: Algorithm, seed: int, source: object) -> Refiner:
    """Return the refiner that gave a state."""
    saved = validated(_State, state, source)
    space = SearchSpace(Genes(Network.from_dict(saved.shape, source)), np.array(saved.steps))
    if not len(space.genes.start) == len(saved.steps) == len(saved.centre) == len(saved.average):
        raise UserError(f"{source}: the refined network and its genes differ in size")
    refiner = Refiner(space, seed, saved.phase)
    if algorithm and saved.population:
        population = algorithm.from_state(saved.population, source)
        if population.layers.sizes != (int(np.count_nonzero(space.steps)), 1) or population.settings.recurrent:
            raise UserError(f"{source}: the refining population does not fit its genes")
        refiner = PopulationRefiner(space, seed, saved.phase, population)
    refiner._generation = saved.generation
    refiner._centre = np.array(saved.centre)
    refiner._average = np.array(saved.average)
    return refiner
