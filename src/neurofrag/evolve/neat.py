"""Generational NEAT."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.base import Number, Reals, Score
from neurofrag.evolve.breeding import breed, first_genomes
from neurofrag.evolve.genomes import Genomes
from neurofrag.evolve.neat_base import GenomePopulation, GenomeState
from neurofrag.evolve.selection import choose_matings, ranks
from neurofrag.evolve.settings import NeatSettings
from neurofrag.evolve.speciation import adjusted_threshold, first_threshold, speciate

_PROTECTED_SPECIES = 2  # the best ones outlive stagnation, so a population cannot die out


class _State(GenomeState):
    records: list[tuple[Number, Score, Number]]
    next_species: Number
    threshold: float = Field(gt=0)


@dataclass
class _Record:
    """A species' best score, and the generation that set it."""

    score: float
    generation: int


class Neat(GenomePopulation[NeatSettings]):
    """A `Population` that evolves weights and topology, a generation at a time.

    Keywords override `settings`; see `NeatSettings`. Without a seed, each run differs.
    """

    name = "neat"
    settings_type = NeatSettings
    _state_type = _State

    def _start(self, inputs: int, outputs: int) -> None:
        self._records: dict[int, _Record] = {}
        self._next_species = 0
        genomes = first_genomes(inputs, outputs, self.size, self.settings, self._rng())
        self._threshold = first_threshold(genomes, self.settings.weight_distance)
        self._set_genomes(genomes, self._speciate(genomes, None, []))

    def _save(self) -> dict[str, Any]:
        return super()._save() | {
            "records": [[id, repr(record.score), record.generation] for id, record in self._records.items()],
            "next_species": self._next_species,
            "threshold": self._threshold,
        }

    def _load(self, saved: Any, source: object) -> None:
        super()._load(saved, source)
        if max(saved.species) >= saved.next_species:
            raise UserError(f"{source}: next_species is already in use")
        self._next_species = saved.next_species
        self._threshold = saved.threshold
        self._records = {id: _Record(score, generation) for id, score, generation in saved.records}

    def _advance(self, fitness: Reals) -> None:
        self.generation += 1
        rng = self._rng()
        rank = ranks(fitness) if not np.isnan(fitness).all() else np.ones(self.size)
        order = np.lexsort((rng.random(self.size), -rank))[: np.count_nonzero(rank)]
        species = self._breeding_species(order, fitness)
        matings = choose_matings(order, list(species.values()), rank, self.settings, rng)
        children = breed(self._genomes, matings, self.settings, rng)
        champions = self._genomes.take([members[0] for members in species.values()])
        self._assign_generation_ids(self.size)
        self._set_genomes(children, self._speciate(children, champions, list(species)))

    def _breeding_species(self, order: NDArray[np.int64], fitness: Reals) -> dict[int, NDArray[np.int64]]:
        """Update the records, and return the members of each species that may breed, all best first."""
        breeding = {}
        records = {}
        species = self._species[order]
        for place, id in enumerate(dict.fromkeys(species.tolist())):
            members = order[species == id]
            top = float(fitness[members[0]])
            record = self._records.get(id)
            if record is None or math.isnan(record.score) or top > self._sign * record.score:
                record = _Record(self._sign * top, self.generation)
            if place < _PROTECTED_SPECIES or self.generation - record.generation < self.settings.stagnation:
                breeding[id] = members
                records[id] = record
        self._records = records
        return breeding

    def _speciate(self, genomes: Genomes, champions: Genomes | None, ids: list[int]) -> NDArray[np.int64]:
        """Return the species id of each genome, and adjust the threshold. `ids` are the champions' species."""
        target = self.settings.target_species
        limit = target + target // 2
        groups = speciate(genomes, champions, self._threshold, limit, self.settings.weight_distance)
        founded = max(int(groups.max()) + 1 - len(ids), 0)
        known = np.array([*ids, *range(self._next_species, self._next_species + founded)], np.int64)
        self._next_species += founded
        self._threshold = adjusted_threshold(self._threshold, len(np.unique(groups)), target)
        return known[groups]
