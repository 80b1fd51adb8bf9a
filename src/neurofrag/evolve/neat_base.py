"""What the algorithms on NEAT's genomes share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from neurofrag.errors import UserError
from neurofrag.evolve.base import BasePopulation, Number, S, State
from neurofrag.evolve.encoding import genome_of
from neurofrag.evolve.genomes import Genomes
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.saving import SavedGenomes, load_genomes, save_genomes
from neurofrag.nets import Activation, Network


class GenomeState(State):
    genomes: SavedGenomes
    species: list[Number]


class GenomePopulation(BasePopulation[S]):
    """A population in which each slot has a NEAT genome, its network and a species."""

    @property
    def inputs(self) -> int:
        return self._genomes.inputs

    @property
    def outputs(self) -> int:
        return self._genomes.outputs

    @property
    def candidates(self) -> list[Candidate]:
        """The candidates of the present generation. Unlike `ask`, this never breeds."""
        return list(map(Candidate, self._ids, self._networks, self._species.tolist()))

    def species_sizes(self) -> dict[int, int]:
        """Return the number of members of each species, by its id."""
        ids, counts = np.unique(self._species, return_counts=True)
        return dict(zip(ids.tolist(), counts.tolist(), strict=True))

    def _begin_with(self, network: Network) -> None:
        """Make every member of a new population a copy of one network."""
        self._set_genomes(Genomes.joined(self.inputs, self.outputs, [genome_of(network)] * self.size), self._species)

    def _set_genomes(self, genomes: Genomes, species: NDArray[np.int64]) -> None:
        self._genomes = genomes
        self._networks = genomes.networks()
        self._species = species

    def _candidate(self, slot: int) -> Candidate:
        return Candidate(self._ids[slot], self._networks[slot], int(self._species[slot]))

    def _grow(self, inputs: int, outputs: int) -> None:
        activation = Activation[self.settings.output_activation.upper()]
        self._set_genomes(self._genomes.grown(inputs, outputs, activation), self._species)

    def _save(self) -> dict[str, Any]:
        return {"genomes": save_genomes(self._genomes), "species": self._species.tolist()}

    def _load(self, saved: Any, source: object) -> None:
        genomes = load_genomes(saved.genomes, source)
        if not len(saved.species) == len(genomes) == self.size:
            raise UserError(f"{source}: genomes, species and scores differ in number")
        self._set_genomes(genomes, np.array(saved.species))
