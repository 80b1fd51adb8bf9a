"""Real-time NEAT (Stanley, Bryant and Miikkulainen): everyone plays at once, and networks are replaced one by one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve.base import Number, Reals, Score
from neurofrag.evolve.breeding import Mating, breed, first_genomes
from neurofrag.evolve.encoding import genome_of
from neurofrag.evolve.genomes import Genomes
from neurofrag.evolve.neat_base import GenomePopulation, GenomeState
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.saving import SavedGenomes, load_genomes, save_genomes
from neurofrag.evolve.selection import Roulette, best_first, non_negative
from neurofrag.evolve.settings import RtNeatSettings
from neurofrag.evolve.speciation import distances
from neurofrag.nets import Activation, Network

_Indices = NDArray[np.int64]
_MEMBERS_PER_BIRTH = 50  # in `ask`, births share a ranking in this proportion, which keeps a round's cost linear
_MOST_SPECIES = 64  # likewise. A higher `target_species` raises it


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
        if given is None:
            slots = self._replace(self._sign * self._remembered, self._lifetimes >= self.settings.maturity, 1, victim)
        else:
            slots = self._replace(given, ~np.isnan(given), 1, victim)
        return slots[0] if slots else None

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
        young = int(np.count_nonzero(self._lifetimes < self.settings.maturity))
        births = max(1, round(self.size * self.settings.ineligible_share)) - young
        while births > 0:
            until_adjusting = self._adjusting_period - self.generation % self._adjusting_period
            count = min(births, max(1, self.size // _MEMBERS_PER_BIRTH), until_adjusting)
            self._replace(self._sign * self._remembered, self._lifetimes >= self.settings.maturity, count)
            births -= count

    @property
    def _adjusting_period(self) -> int:
        """The births between changes of the threshold."""
        return max(1, self.size // 10)

    def _replace(self, fitness: Reals, eligible: NDArray[np.bool_], count: int, victim: int | None = None) -> list[int]:
        """Replace `victim`, or else up to `count` of the worst eligible members, by children. Return their slots."""
        rng = np.random.default_rng([self.generation + 1, self._seed])
        fitness = np.where(eligible, fitness, np.nan)
        order = best_first(fitness, rng)
        merit = non_negative(fitness)
        order = order[eligible[order]]
        victims = self._worst(order, merit, np.isnan(fitness))[:count].tolist() if victim is None else [victim]
        if not victims:
            return []
        adults = order[~np.isin(order, victims) & ~np.isnan(fitness[order])]
        if not len(adults):
            adults = rng.permutation(np.delete(np.arange(self.size), victims).tolist() or victims)
        children = self._children(self._couples(adults, merit, len(victims), rng), rng)
        self._genomes = self._genomes.replaced(victims, children)
        for slot, network in zip(victims, children.networks(), strict=True):
            self._networks[slot] = network
        self._remembered[victims] = np.nan
        self._lifetimes[victims] = 0
        self._assign_new_ids(victims)
        self._assign_species(np.array(victims))
        self.generation += len(victims)
        if self.generation % self._adjusting_period == 0:
            step = self.settings.threshold_step * np.sign(len(self.species_sizes()) - self.settings.target_species)
            self.threshold = max(self.threshold + float(step), self.settings.min_threshold)
            self._reassign_species()
        return victims

    def _worst(self, order: _Indices, merit: Reals, failed: NDArray[np.bool_]) -> _Indices:
        """Return slots by rising fitness / species size, elites aside. `order` is the eligible, best first.

        A member's species is counted without its worse members, which would be replaced before it.
        """
        elites = min(self.settings.elitism, self.size - 1, np.count_nonzero(~failed))
        removable = order[elites:][::-1]
        _, groups, sizes = np.unique(self._species, return_inverse=True, return_counts=True)
        left = sizes[groups[removable]].astype(float)
        by_species = np.argsort(groups[removable], kind="stable")
        in_order = groups[removable][by_species]
        left[by_species] -= np.arange(len(in_order)) - np.searchsorted(in_order, in_order)
        return removable[np.argsort(merit[removable] / left, kind="stable")]

    def _couples(self, order: _Indices, merit: Reals, count: int, rng: np.random.Generator) -> list[list[int]]:
        """Return pairs of parents from `order`, the fitter first. Their species is drawn by its mean fitness."""
        _, groups, sizes = np.unique(self._species[order], return_inverse=True, return_counts=True)
        species = Roulette(np.bincount(groups, merit[order]) / sizes)
        by_species = np.argsort(groups, kind="stable")
        starts = np.cumsum(sizes) - sizes
        settings = self.settings

        def place_in(group: int) -> int:
            pool = int((sizes[group] - 1) * settings.survival_share) + 1
            return int(by_species[starts[group] + rng.integers(pool)])

        def couple() -> list[int]:
            home = species.draw(rng)
            mother = place_in(home)
            father = mother
            if rng.random() < settings.crossover_rate:
                interspecies = rng.random() < settings.interspecies_rate
                father = place_in(species.draw(rng) if interspecies else home)
            return [int(order[place]) for place in sorted([mother, father])]

        return [couple() for _ in range(count)]

    def _children(self, couples: list[list[int]], rng: np.random.Generator) -> Genomes:
        """Return a child of each couple. Some have a member of the milestone in place of their second parent."""
        stored = self._milestone
        parents = list[Array]()
        matings = []
        for fitter, other in couples:
            own = [self._genomes[slot] for slot in dict.fromkeys([fitter, other])]
            if stored and rng.random() < self.settings.milestone_share:
                own[1:] = [stored[int(rng.integers(len(stored)))]]
            matings.append((len(parents), len(parents) + len(own) - 1, True))
            parents += own
        pool = Genomes.joined(self.inputs, self.outputs, parents)
        return breed(pool, np.array(matings, Mating.dtype), self.settings, rng)

    def _oldest_members(self, slots: _Indices) -> _Indices:
        """Return the oldest member of each species among these slots, in the order of the species' ids."""
        by_age = slots[np.array(self._ids)[slots].argsort()]
        return by_age[np.unique(self._species[by_age], return_index=True)[1]]

    def _distances(self, slot: int, among: _Indices) -> Reals:
        pool = self._genomes.pool
        return distances(pool, pool, slot, self.settings.weight_distance, among)

    def _new_species(self) -> int:
        self._next_species += 1
        return self._next_species - 1

    @property
    def _most_species(self) -> int:
        return max(_MOST_SPECIES, 4 * self.settings.target_species)

    def _assign_species(self, newborn: _Indices) -> None:
        """Put each in the first species whose oldest member is near enough, else a new one, else the nearest."""
        founders = self._oldest_members(np.delete(np.arange(self.size), newborn))
        for slot in newborn.tolist():
            apart = self._distances(slot, founders)
            is_near = apart < self.threshold
            if is_near.any() or len(founders) >= self._most_species:
                self._species[slot] = self._species[founders[is_near.argmax() if is_near.any() else apart.argmin()]]
            else:
                self._species[slot] = self._new_species()
                founders = np.append(founders, slot)

    def _reassign_species(self) -> None:
        """Put every member in a species, by the rule of `_assign_species`."""
        species = np.zeros(self.size, np.int64)
        nearest = np.full(self.size, np.inf)  # the distance to the founder of each one's species
        founded = 0

        def found(founder: int, number: int) -> None:
            unplaced = np.flatnonzero(nearest >= self.threshold)
            apart = self._distances(founder, unplaced)
            species[unplaced[apart < nearest[unplaced]]] = number
            nearest[unplaced] = np.minimum(apart, nearest[unplaced])

        for founder in self._oldest_members(np.arange(self.size)).tolist():
            if nearest[founder] >= self.threshold:
                found(founder, self._species[founder])
                founded += 1
        while founded < self._most_species and nearest.max() >= self.threshold:
            found(int((nearest >= self.threshold).argmax()), self._new_species())
            founded += 1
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
