"""Neuralbot's steady-state genetic algorithm, on layered networks."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from neurofrag.compiled import Array
from neurofrag.evolve.base import Number, Reals
from neurofrag.evolve.layered import LayeredPopulation, LayeredState
from neurofrag.evolve.layers import Layers
from neurofrag.evolve.pairing import choose_pairings
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.saving import pack, unpack, unpack_finite
from neurofrag.evolve.settings import SteadyStateSettings
from neurofrag.nets import Network

_ADULTS_PER_MATING = 40  # matings share a ranking in this proportion, which keeps a round's cost linear


class _State(LayeredState):
    ids: list[Number]
    weights: str
    present: str
    mutants: str
    structure_generation: Number
    mutant_successes: Number
    mutant_failures: Number


class SteadyStateGa(LayeredPopulation[SteadyStateSettings]):
    """A `Population` in which the children of two parents overwrite the least fit; see `SteadyStateSettings`.

    Use `ask` and `tell`, or call `breed` and `breed_structure` with your own scores. `weights` and `present`, both
    [size, genes] in the order of `layers`, may be assigned in place, and so may the counters.
    """

    name = "ga"
    settings_type = SteadyStateSettings
    _state_type = _State

    weights: NDArray[np.float32]
    present: NDArray[np.bool_]
    structure_generation = 0
    mutant_successes = 0  # mutated children that were next chosen as a parent
    mutant_failures = 0  # or as a victim

    def network(self, slot: int) -> Network:
        """Return a copy of this slot's network as it is now."""
        return self.layers.network(np.where(self.present[slot], self.weights[slot], 0))

    def breed(self, fitness: ArrayLike) -> list[int]:
        """Run the main GA once, given each slot's score. Return the slots whose weights were replaced."""
        return self._breed(self._given_fitness(fitness), np.arange(self.size))

    def breed_structure(self, fitness: ArrayLike) -> list[int]:
        """Run the GA on `present` once, and return its victims. They keep their weights, but new links draw one."""
        scores = self._given_fitness(fitness)
        settings = self.settings
        self.structure_generation += 1
        rng = self._rng()
        [(parents, victims)] = choose_pairings(scores, 1, "rank", settings.exponent, 2, rng)
        for victim, child in zip(victims, self._crossed(self.present, parents, self._cut(rng)), strict=False):
            if rng.random() < settings.structure_mutation_chance:
                flips = self._random_genes(settings.structure_mutation_genes, rng)
                np.logical_xor.at(child, flips, True)
            new = np.flatnonzero(child & ~self.present[victim])
            self.weights[victim, new] = self._random_weights(len(new), rng)
            self.present[victim] = child
        self._assign_new_ids(victims)
        return victims

    def _default_size(self, inputs: int, outputs: int) -> int:
        return 50

    def _start(self, inputs: int, outputs: int) -> None:
        self._set_layers(Layers(inputs, outputs, self.settings))
        rng = self._rng()
        genes = self.layers.genes
        self.weights = self._random_weights(self.size * genes, rng).reshape(self.size, genes)
        self.present = np.ones(self.weights.shape, bool)
        for row in self.present:
            row[rng.integers(genes, size=self.settings.absent_genes)] = False
        self._mutants = np.zeros(self.size, bool)

    def _set_layers(self, layers: Layers) -> None:
        """Set the layers, and each gene's place in the order that crossover cuts.

        Vertical cuts fall on the same source and destination in every layer.
        """
        super()._set_layers(layers)
        self._places = np.arange(layers.genes)
        if self.settings.crossover == "vertical":
            width = max(layers.sizes[1:])
            for block in layers.blocks(self._places):
                block[:] = width * np.arange(len(block))[:, None] + np.arange(block.shape[1])

    def _rng(self) -> np.random.Generator:
        return np.random.default_rng([self.generation, self.structure_generation, max(self._ids), self._seed])

    def _candidate(self, slot: int) -> Candidate:
        return Candidate(self._ids[slot], self.network(slot), 0)

    def _advance(self, fitness: Reals) -> None:
        """Breed until `turnover` is replaced. Children have no score yet, so they take no further part in the round."""
        adults = np.arange(self.size)
        kept = max(3, self.size * (1 - self.settings.turnover))
        while len(adults) == self.size or len(adults) > kept:
            matings = max(1, min(len(adults) // _ADULTS_PER_MATING, int(len(adults) - kept) // self.settings.victims))
            adults = np.setdiff1d(adults, self._breed(fitness[adults], adults, matings), assume_unique=True)
        self._assign_ids(self._ids)

    def _breed(self, fitness: Reals, slots: NDArray[np.int64], matings: int = 1) -> list[int]:
        """Breed among `slots`, whose fitness is given, and return the slots that were replaced."""
        self.generation += matings
        settings = self.settings
        rng = self._rng()
        replaced = []
        for pairing in choose_pairings(fitness, matings, settings.selection, settings.exponent, settings.victims, rng):
            parents, victims = (slots[group].tolist() for group in pairing)
            self._mate(parents, victims, rng)
            replaced += victims
        self._assign_new_ids(replaced)
        return replaced

    def _mate(self, parents: list[int], victims: list[int], rng: np.random.Generator) -> None:
        """Overwrite the victims with children of the parents."""
        self.mutant_successes += int(self._mutants[list(set(parents))].sum())
        self._mutants[parents] = False
        self.mutant_failures += int(self._mutants[victims].sum())
        cut = self._cut(rng)
        children = zip(
            self._crossed(self.weights, parents, cut), self._crossed(self.present, parents, cut), strict=True
        )
        for victim, (weights, present) in zip(victims, children, strict=False):
            np.copyto(self.weights[victim], weights, where=present & self.present[victim])
            self._mutants[victim] = self._mutate(victim, rng)

    def _cut(self, rng: np.random.Generator) -> NDArray[np.bool_]:
        """Draw the cuts of a two-point crossover, and return which genes the children swap."""
        low, high = np.sort(rng.integers(self._places.max() + 1, size=2))
        swapped: NDArray[np.bool_] = (low <= self._places) & (self._places < high)
        return swapped

    @staticmethod
    def _crossed(table: Array, parents: list[int], swapped: NDArray[np.bool_]) -> Array:
        """Return the two parents' rows of a table, with some genes swapped between them."""
        return np.where(swapped, table[parents[::-1]], table[parents])

    def _random_genes(self, below: int, rng: np.random.Generator) -> NDArray[np.int64]:
        """Return a random number of random genes, fewer than `below`."""
        return rng.integers(self.layers.genes, size=int(rng.random() * below))

    def _random_weights(self, count: int, rng: np.random.Generator) -> NDArray[np.float32]:
        limit = min(self.settings.first_weight or np.inf, self.settings.max_weight)
        return rng.uniform(-limit, limit, count).astype(np.float32)

    def _mutate(self, slot: int, rng: np.random.Generator) -> bool:
        """Mutate a slot's weights, and return whether any was changed."""
        settings = self.settings
        weights = self.weights[slot]
        count = self.layers.genes
        batch = self._random_genes(settings.mutation_genes if rng.random() < settings.mutation_chance else 0, rng)
        singles = rng.choice(count, rng.binomial(count, settings.gene_mutation_rate), replace=False)
        genes = np.concatenate([batch, singles])
        genes = genes[self.present[slot, genes]]
        if settings.small_mutation:
            np.add.at(weights, genes, rng.uniform(-settings.mutation_step, settings.mutation_step, len(genes)))
            weights[genes] = weights[genes].clip(-settings.max_weight, settings.max_weight)
        else:
            weights[genes] = self._random_weights(len(genes), rng)
        return len(genes) > 0

    def _grow(self, inputs: int, outputs: int) -> None:
        layers, places = self.layers.grown(inputs, outputs)
        self._set_layers(layers)
        weights = np.zeros((self.size, layers.genes), np.float32)
        present = np.ones((self.size, layers.genes), bool)
        weights[:, places] = self.weights
        present[:, places] = self.present
        self.weights = weights
        self.present = present

    def _save(self) -> dict[str, Any]:
        return super()._save() | {
            "ids": list(self._ids),
            "weights": pack(self.weights, "<f4"),
            "present": pack(self.present, "u1"),
            "mutants": pack(self._mutants, "u1"),
            "structure_generation": self.structure_generation,
            "mutant_successes": self.mutant_successes,
            "mutant_failures": self.mutant_failures,
        }

    def _load(self, saved: _State, source: object) -> None:
        self._assign_saved_ids(saved.ids, source)
        super()._load(saved, source)
        count = self.size * self.layers.genes
        self.weights = unpack_finite(saved.weights, "<f4", count, f"{source}: weights").reshape(self.size, -1)
        self.present = unpack(saved.present, "u1", count, f"{source}: present").reshape(self.size, -1) != 0
        self._mutants = unpack(saved.mutants, "u1", self.size, f"{source}: mutants") != 0
        self.structure_generation = saved.structure_generation
        self.mutant_successes = saved.mutant_successes
        self.mutant_failures = saved.mutant_failures
