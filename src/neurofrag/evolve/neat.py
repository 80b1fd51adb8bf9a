"""Generational NEAT."""

import math
import operator
import secrets
from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.breeding import breed, first_genomes
from neurofrag.evolve.genomes import Genomes
from neurofrag.evolve.population import Best, Candidate
from neurofrag.evolve.saving import SavedGenomes, load_genomes, save_genomes
from neurofrag.evolve.selection import choose_matings, ranks
from neurofrag.evolve.settings import NeatSettings
from neurofrag.evolve.speciation import first_threshold, speciate, steered
from neurofrag.files import Schema, stamped, unstamped, validated
from neurofrag.nets import Activation, Network
from neurofrag.nets.network import MAX_INPUTS

_KIND, _VERSION = "neat", 1
_MAX_GENES = 1 << 28  # in a first generation, were it fully connected
_PROTECTED_SPECIES = 2  # the best ones outlive stagnation, so a population cannot die out

_Number = Annotated[int, Field(ge=0, lt=1 << 62)]
_Score = Annotated[float, Field(allow_inf_nan=True)]  # saved as text, since JSON has no infinity or NaN


class _Arguments(Schema):
    inputs: int = Field(ge=1, le=MAX_INPUTS)
    outputs: int = Field(ge=1, le=MAX_INPUTS)
    size: int = Field(ge=1)
    seed: int = Field(ge=0)


class _Growth(Schema):
    inputs: int = Field(ge=0)
    outputs: int = Field(ge=0)


class _SavedBest(Schema):
    id: _Number
    species: _Number
    score: _Score
    network: dict[str, Any]


class _State(Schema):
    settings: dict[str, Any]
    seed: int = Field(ge=0)
    generation: _Number
    genomes: SavedGenomes
    species: list[_Number]
    records: list[tuple[_Number, _Score, _Number]]
    next_species: _Number
    threshold: float = Field(gt=0)
    scores: list[list[_Score]]
    earlier_best: _SavedBest | None


@dataclass
class _Record:
    """A species' best score, and the generation that set it."""

    score: float
    generation: int


class Neat:
    """A `Population` that evolves weights and topology, a generation at a time.

    Keywords override `settings`; see `NeatSettings`. Without a seed, each run differs.
    """

    _scores: list[list[float]]

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int = 150,
        seed: int | None = None,
        settings: NeatSettings | None = None,
        **overrides: Any,
    ) -> None:
        seed = secrets.randbits(52) if seed is None else seed
        given = validated(_Arguments, {"inputs": inputs, "outputs": outputs, "size": size, "seed": seed}, "Neat")
        if (given.inputs + 1) * given.outputs * given.size > _MAX_GENES:
            raise UserError(f"Neat: inputs x outputs x size is above the limit of {_MAX_GENES:,}")
        if not isinstance(settings, NeatSettings | None):
            raise UserError(f"Neat: settings must be a NeatSettings, not {settings!r:.60}")
        self.settings = _overridden(settings or NeatSettings(), overrides, "Neat")
        self._seed, self._generation = given.seed, 0
        self._records: dict[int, _Record] = {}
        self._next_species = 0
        self._earlier_best: Best | None = None
        genomes = first_genomes(given.inputs, given.outputs, given.size, self.settings, self._rng())
        self._threshold = first_threshold(genomes, self.settings.weight_distance)
        self._install(genomes, self._speciate(genomes, None, []))

    @property
    def inputs(self) -> int:
        return self._genomes.inputs

    @property
    def outputs(self) -> int:
        return self._genomes.outputs

    @property
    def size(self) -> int:
        return len(self._genomes)

    @property
    def generation(self) -> int:
        """How many times the population has bred."""
        return self._generation

    @property
    def candidates(self) -> list[Candidate]:
        """The present generation. Unlike `ask`, this never breeds."""
        return list(self._candidates)

    @property
    def best(self) -> Best | None:
        """The best of the latest generation that has a score, or None before any has."""
        return self._best(self._fitness())

    def species_sizes(self) -> dict[int, int]:
        ids, counts = np.unique(self._species, return_counts=True)
        return dict(zip(ids.tolist(), counts.tolist(), strict=True))

    def ask(self) -> list[Candidate]:
        """A whole generation: the next one if anything has been told since the last, or else the same."""
        if any(self._scores):
            self._breed()
        return self.candidates

    def tell(self, id: int, score: float) -> None:
        """Score a candidate of the present generation. Several scores are averaged."""
        try:
            index, value = operator.index(id) - self._candidates[0].id, float(score)
        except (TypeError, ValueError, OverflowError):
            raise UserError(f"tell takes an id and one number, not {id!r:.60} and {score!r:.60}") from None
        if not 0 <= index < len(self._scores):
            first, last = self._candidates[0].id, self._candidates[-1].id
            raise UserError(f"candidate {id} is not in the present generation, whose ids are {first} to {last}")
        self._scores[index].append(value)

    def grow(self, inputs: int = 0, outputs: int = 0) -> None:
        """Add unconnected inputs and outputs after the present ones. Ids and scores stay valid."""
        added = validated(_Growth, {"inputs": inputs, "outputs": outputs}, "grow")
        if max(self.inputs + added.inputs, self.outputs + added.outputs) > MAX_INPUTS:
            raise UserError(f"grow: a network may have at most {MAX_INPUTS:,} inputs and as many outputs")
        activation, scores = Activation[self.settings.output_activation.upper()], self._scores
        self._install(self._genomes.grown(added.inputs, added.outputs, activation), self._species)
        self._scores = scores

    def state(self) -> dict[str, Any]:
        """JSON data from which `from_state` continues exactly."""
        earlier_best = None
        if self._earlier_best:
            (id, network, species), score = self._earlier_best
            earlier_best = {"id": id, "species": species, "score": repr(score), "network": network.to_dict()}
        contents = {
            "settings": self.settings.model_dump(),
            "seed": self._seed,
            "generation": self._generation,
            "genomes": save_genomes(self._genomes),
            "species": self._species.tolist(),
            "records": [[id, repr(record.score), record.generation] for id, record in self._records.items()],
            "next_species": self._next_species,
            "threshold": self._threshold,
            "scores": [sorted(map(repr, scores)) for scores in self._scores],
            "earlier_best": earlier_best,
        }
        return stamped(_KIND, _VERSION, contents)

    @classmethod
    def from_state(cls, state: Any, source: object = "state", **overrides: Any) -> Self:
        """Resume, with the saved settings or with some overridden. Errors begin with `source`."""
        if not isinstance(state, dict):
            raise UserError(f"{source} is not a saved population")
        saved = validated(_State, unstamped(_KIND, _VERSION, state, source), source)
        genomes = load_genomes(saved.genomes, source)
        if not len(saved.species) == len(saved.scores) == len(genomes):
            raise UserError(f"{source}: genomes, species and scores differ in number")
        if max(saved.species) >= saved.next_species:
            raise UserError(f"{source}: next_species is already in use")
        self = cls.__new__(cls)
        before = validated(NeatSettings, saved.settings, f"{source}: settings")
        self.settings = _overridden(before, overrides, source)
        self._seed, self._generation = saved.seed, saved.generation
        self._next_species, self._threshold = saved.next_species, saved.threshold
        self._records = {id: _Record(score, generation) for id, score, generation in saved.records}
        self._earlier_best = None
        if best := saved.earlier_best:
            network = Network.from_dict(best.network, f"{source}: earlier_best")
            self._earlier_best = Best(Candidate(best.id, network, best.species), best.score)
        self._install(genomes, np.array(saved.species))
        self._scores = saved.scores
        return self

    @property
    def _sign(self) -> float:
        return -1.0 if self.settings.minimise else 1.0

    def _rng(self) -> np.random.Generator:
        """Each generation is made from a stream of its own, so there is no random state to save."""
        return np.random.default_rng([self._generation, self._seed])

    def _install(self, genomes: Genomes, species: NDArray[np.int64]) -> None:
        self._genomes, self._species = genomes, species
        first = self._generation * len(genomes)
        ids = range(first, first + len(genomes))
        self._candidates = list(map(Candidate, ids, genomes.networks(), species.tolist()))
        self._scores = [[] for _ in ids]

    def _fitness(self) -> NDArray[np.float64]:
        """Mean scores, signed so that more is better."""
        return np.array([self._sign * _mean(scores) for scores in self._scores])

    def _best(self, fitness: NDArray[np.float64]) -> Best | None:
        scored = np.flatnonzero(~np.isnan(fitness))
        if not len(scored):
            return self._earlier_best
        index = scored[fitness[scored].argmax()]
        return Best(self._candidates[index], self._sign * float(fitness[index]))

    def _breed(self) -> None:
        fitness = self._fitness()
        self._earlier_best = self._best(fitness)
        self._generation += 1
        rng = self._rng()
        rank = ranks(fitness) if not np.isnan(fitness).all() else np.ones(self.size)
        order = np.lexsort((rng.random(self.size), -rank))[: np.count_nonzero(rank)]
        species = self._thriving_species(order, fitness)
        matings = choose_matings(order, list(species.values()), rank, self.settings, rng)
        children = breed(self._genomes, matings, self.settings, rng)
        champions = self._genomes.take([members[0] for members in species.values()])
        self._install(children, self._speciate(children, champions, list(species)))

    def _thriving_species(self, order: NDArray[np.int64], fitness: NDArray[np.float64]) -> dict[int, NDArray[np.int64]]:
        """Update the records, and give the members of each species that may breed, all best first."""
        thriving, records = {}, {}
        species = self._species[order]
        for place, id in enumerate(dict.fromkeys(species.tolist())):
            members = order[species == id]
            top, record = float(fitness[members[0]]), self._records.get(id)
            if record is None or math.isnan(record.score) or top > self._sign * record.score:
                record = _Record(self._sign * top, self._generation)
            if place < _PROTECTED_SPECIES or self._generation - record.generation < self.settings.stagnation:
                thriving[id], records[id] = members, record
        self._records = records
        return thriving

    def _speciate(self, genomes: Genomes, champions: Genomes | None, ids: list[int]) -> NDArray[np.int64]:
        """The species id of each genome. `ids` are those of the champions."""
        target = self.settings.target_species
        limit = target + target // 2
        groups = speciate(genomes, champions, self._threshold, limit, self.settings.weight_distance)
        founded = max(int(groups.max()) + 1 - len(ids), 0)
        known = np.array([*ids, *range(self._next_species, self._next_species + founded)], np.int64)
        self._next_species += founded
        self._threshold = steered(self._threshold, len(np.unique(groups)), target)
        return known[groups]


def _overridden(settings: NeatSettings, overrides: dict[str, Any], source: object) -> NeatSettings:
    return validated(NeatSettings, {**dict(settings), **overrides}, source)


def _mean(scores: list[float]) -> float:
    """The same in any order, and NaN if there are none."""
    if len(scores) == 1:
        return scores[0]
    try:
        return math.fsum(scores) / len(scores)
    except OverflowError:
        return _mean([score / (2 * len(scores)) for score in scores]) * (2 * len(scores))
    except (ValueError, ZeroDivisionError):  # infinities of both signs, or no scores
        return math.nan
