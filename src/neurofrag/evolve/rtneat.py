"""Real-time NEAT (Stanley, Bryant and Miikkulainen): everyone plays at once, and networks are replaced one by one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.base import Number, Reals, Score
from neurofrag.evolve.breeding import Mating, breed, first_genomes
from neurofrag.evolve.encoding import genome_of
from neurofrag.evolve.genomes import Genomes
from neurofrag.evolve.neat_base import GenomePopulation, GenomeState
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.saving import SavedGenomes, load_genomes, save_genomes
from neurofrag.evolve.selection import best_first, non_negative, roulette
from neurofrag.evolve.settings import RtNeatSettings
from neurofrag.evolve.speciation import distances
from neurofrag.nets import Activation, Network

_Indices = NDArray[np.int64]


class _State(GenomeState):
    ids: list[Number]
    remembered: list[Score]
    lifetimes: list[Number]
    next_species: Number
    threshold: float = Field(gt=0)
    milestone: SavedGenomes | None


def forget(fitness: ArrayLike, score: ArrayLike, lifetime: ArrayLike, rate: float) -> Reals:
    """Return the fitness after lifetime 1, 2, ...: f + (s - f) / r, but the plain mean over the first r.

    A fitness that is not finite is forgotten at once.
    """
    before = np.asarray(fitness, float)
    share = 1 / np.clip(np.asarray(lifetime), 1, rate)
    with np.errstate(invalid="ignore", over="ignore"):
        after = before + (np.asarray(score) - before) * share
    return np.where(np.isfinite(after) & (share < 1), after, score)


class RtNeat(GenomePopulation[RtNeatSettings]):
    """A `Population` whose members keep their ids, and a fading memory of their scores, until they are replaced.

    A live loop calls `replace` every `interval` ticks. `ask` replaces until `ineligible_share` are too young.
    The scores that a candidate is told between two such calls are averaged, as one lifetime.
    """

    name = "rtneat"
    settings_type = RtNeatSettings
    _state_type = _State

    threshold: float

    def interval(self, lifetime_ticks: float) -> float:
        """Return the ticks between replacements, by the paper's law of eligibility: n = m / (|P| I)."""
        return lifetime_ticks * self.settings.maturity / (self.size * self.settings.ineligible_share)

    def replace(self, fitness: ArrayLike | None = None, victim: int | None = None) -> int | None:
        """Replace one member by a child, and return its slot in `candidates`, or None if no one is eligible.

        With `fitness`, one number for each slot and NaN for the too young, told scores are not used.
        `victim` is a slot to replace whatever its fitness: NERO's smite.
        """
        given = None if fitness is None else self._given_fitness(fitness)
        victim = None if victim is None else self._checked_slot(victim)
        self._end_lifetimes()
        if given is not None:
            return self._replace(given, ~np.isnan(given), victim)
        return self._replace(self._sign * self._remembered, self._lifetimes >= self.settings.maturity, victim)

    def candidate(self, slot: int) -> Candidate:
        """Return the member in a slot."""
        return self._candidate(self._checked_slot(slot))

    def converge(self, slot: int) -> None:
        """Make everyone else a mutated copy of one member."""
        self.generation += 1
        matings = np.zeros(self.size, Mating.dtype)
        matings["fitter"] = self._checked_slot(slot)
        matings["other"] = slot
        matings["mutate"] = np.arange(self.size) != slot
        self._repopulate(breed(self._genomes, matings, self.settings, self._rng()))

    def adopt(self, networks: Sequence[Network]) -> None:
        """Make these the population, repeated in rotation if they are too few."""
        if not networks or any((each.inputs, each.outputs) != (self.inputs, self.outputs) for each in networks):
            raise UserError(f"adopt takes networks of {self.inputs} inputs and {self.outputs} outputs")
        genomes = [genome_of(networks[slot % len(networks)]) for slot in range(self.size)]
        self._repopulate(Genomes.joined(self.inputs, self.outputs, genomes))

    def set_milestone(self) -> None:
        """Store the population. From now on, `milestone_share` of children have their second parent from it."""
        self._milestone: Genomes | None = self._genomes

    def _checked_slot(self, slot: int) -> int:
        if slot not in range(self.size):
            raise UserError(f"there is no slot {slot!r:.20}; they run from 0 to {self.size - 1}")
        return int(slot)

    def _repopulate(self, genomes: Genomes) -> None:
        """Replace every member by one of these genomes, with a new id and no scores."""
        first_id = max(self._ids) + 1
        self._assign_ids(range(first_id, first_id + self.size))
        self._set_genomes(genomes, self._species)
        self._remembered[:] = np.nan
        self._lifetimes[:] = 0
        self._reassign_species()

    def _start(self, inputs: int, outputs: int) -> None:
        genomes = first_genomes(inputs, outputs, self.size, self.settings, self._rng())
        self._set_genomes(genomes, np.zeros(self.size, np.int64))
        self._remembered = np.full(self.size, np.nan)
        self._lifetimes = np.zeros(self.size, np.int64)
        self.threshold = self.settings.threshold
        self._next_species = 1
        self._milestone = None
        self._reassign_species()

    @property
    def _told(self) -> NDArray[np.bool_]:
        """Whether each slot has been told a score in its present lifetime."""
        return np.array(list(map(bool, self._scores)))

    def _fitness(self) -> Reals:
        before = self._sign * self._remembered
        after = forget(before, super()._fitness(), self._lifetimes + 1, self.settings.forgetting)
        return np.where(self._told, after, before)

    def _end_lifetimes(self) -> None:
        """Fold the scores that have been told into each member's remembered fitness."""
        if any(self._scores):
            self._remembered = self._sign * self._fitness()
            self._lifetimes += self._told
            self._assign_ids(self._ids)

    def _advance(self, fitness: Reals) -> None:
        self._end_lifetimes()
        young = np.count_nonzero(self._lifetimes < self.settings.maturity)
        for _ in range(max(1, round(self.size * self.settings.ineligible_share)) - young):
            self.replace()

    def _replace(self, fitness: Reals, eligible: NDArray[np.bool_], victim: int | None) -> int | None:
        """Replace `victim`, or else the worst eligible member, by a child. Return its slot, if there is one."""
        rng = np.random.default_rng([self.generation + 1, self._seed])
        fitness = np.where(eligible, fitness, np.nan)
        order = best_first(fitness, rng)
        merit = non_negative(fitness)
        order = order[eligible[order]]
        victim = self._worst(order, merit, np.isnan(fitness)) if victim is None else victim
        if victim is None:
            return None
        parents = self._parents(order[(order != victim) & ~np.isnan(fitness[order])], merit, victim, rng)
        pool = self._genomes
        stored = self._milestone
        if stored and rng.random() < self.settings.milestone_share:
            pair = [pool[parents[0]], stored[int(rng.integers(len(stored)))]]
            pool = Genomes.joined(self.inputs, self.outputs, pair)
            parents = (0, 1)
        child = breed(pool, np.array([(*parents, True)], Mating.dtype), self.settings, rng)
        self._genomes = self._genomes.replaced(victim, child[0])
        self._networks[victim] = child.networks()[0]
        self._remembered[victim] = np.nan
        self._lifetimes[victim] = 0
        self._assign_new_id(victim)
        self._assign_species(victim)
        self.generation += 1
        if self.generation % max(1, self.size // 10) == 0:
            step = self.settings.threshold_step * np.sign(len(self.species_sizes()) - self.settings.target_species)
            self.threshold = max(self.threshold + float(step), self.settings.min_threshold)
            self._reassign_species()
        return victim

    def _worst(self, order: _Indices, merit: Reals, failed: NDArray[np.bool_]) -> int | None:
        """Return the slot with the lowest fitness / species size, elites aside. `order` is the eligible, best first."""
        elites = min(self.settings.elitism, self.size - 1, np.count_nonzero(~failed))
        removable = order[elites:][::-1]
        _, groups, sizes = np.unique(self._species, return_inverse=True, return_counts=True)
        return int(removable[(merit / sizes[groups])[removable].argmin()]) if len(removable) else None

    def _parents(self, order: _Indices, merit: Reals, victim: int, rng: np.random.Generator) -> tuple[int, int]:
        """Return two parents from `order`, the fitter first. Their species is drawn by its mean fitness."""
        if not len(order):
            order = rng.permutation([slot for slot in range(self.size) if slot != victim] or [victim])
        _, groups, sizes = np.unique(self._species[order], return_inverse=True, return_counts=True)
        averages = np.bincount(groups, merit[order]) / sizes
        settings = self.settings

        def place_in(group: int) -> int:
            pool = int((sizes[group] - 1) * settings.survival_share) + 1
            return int(np.flatnonzero(groups == group)[rng.integers(pool)])

        home = roulette(averages, rng)
        mother = place_in(home)
        father = mother
        if rng.random() < settings.crossover_rate:
            interspecies = rng.random() < settings.interspecies_rate
            father = place_in(roulette(averages, rng) if interspecies else home)
        return int(order[min(mother, father)]), int(order[max(mother, father)])

    def _oldest_members(self, slots: _Indices) -> _Indices:
        """Return the oldest member of each species among these slots, in the order of the species' ids."""
        by_age = slots[np.array(self._ids)[slots].argsort()]
        return by_age[np.unique(self._species[by_age], return_index=True)[1]]

    def _near(self, slot: int, among: _Indices) -> _Indices:
        """Return those of the slots `among` whose genomes are within the threshold of this slot's."""
        pool = self._genomes.pool
        return among[distances(pool, pool, slot, self.settings.weight_distance, among) < self.threshold]

    def _new_species(self) -> int:
        self._next_species += 1
        return self._next_species - 1

    def _assign_species(self, slot: int) -> None:
        """Put one member in the first species whose oldest member is near enough, or else in a new one."""
        founders = self._oldest_members(np.delete(np.arange(self.size), slot))
        near = self._near(slot, founders)
        self._species[slot] = self._species[near[0]] if len(near) else self._new_species()

    def _reassign_species(self) -> None:
        """Put every member in the first species whose oldest member is near enough, or else in a new one."""
        species = np.full(self.size, -1)
        for founder in self._oldest_members(np.arange(self.size)).tolist():
            if species[founder] < 0:
                species[self._near(founder, np.flatnonzero(species < 0))] = self._species[founder]
        while (species < 0).any():
            species[self._near(int(species.argmin()), np.flatnonzero(species < 0))] = self._new_species()
        self._species = species

    def _save(self) -> dict[str, Any]:
        return super()._save() | {
            "ids": list(self._ids),
            "remembered": list(map(repr, self._remembered.tolist())),
            "lifetimes": self._lifetimes.tolist(),
            "next_species": self._next_species,
            "threshold": self.threshold,
            "milestone": self._milestone and save_genomes(self._milestone),
        }

    def _load(self, saved: Any, source: object) -> None:
        super()._load(saved, source)
        self._assign_saved_ids(saved.ids, source)
        if not len(saved.remembered) == len(saved.lifetimes) == self.size:
            raise UserError(f"{source}: genomes, remembered and lifetimes differ in number")
        if max(saved.species) >= saved.next_species:
            raise UserError(f"{source}: next_species is already in use")
        self._remembered = np.array(saved.remembered)
        self._lifetimes = np.array(saved.lifetimes)
        self._next_species = saved.next_species
        self.threshold = saved.threshold
        self._milestone = saved.milestone and load_genomes(saved.milestone, source)
        if self._milestone and (self._milestone.inputs, self._milestone.outputs) != (self.inputs, self.outputs):
            raise UserError(f"{source}: the milestone does not fit the population")

    def _grow(self, inputs: int, outputs: int) -> None:
        super()._grow(inputs, outputs)
        activation = Activation[self.settings.output_activation.upper()]
        self._milestone = self._milestone and self._milestone.grown(inputs, outputs, activation)
