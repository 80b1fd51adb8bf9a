"""NEAT's genomes, selected for several objectives at once by NSGA-II (Deb and others)."""

import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.base import Reals, mean
from neurofrag.evolve.breeding import Mating, breed, first_genomes
from neurofrag.evolve.neat_base import GenomePopulation, GenomeState
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.settings import NsgaSettings


def fronts(scores: Reals) -> NDArray[np.int64]:
    """Return each row's Pareto front, from 0 for the rows that none dominates. More is better."""
    import moocore  # slow to import

    places = np.column_stack([np.unique(-column, return_inverse=True)[1] for column in scores.T])  # all finite
    if places.shape[1] == 1:
        return places[:, 0]
    return np.asarray(moocore.pareto_rank(places.astype(float)), np.int64)


def crowding(front: Reals) -> Reals:
    """Return each row's crowding distance, which is infinite at the ends of the front.

    It is the sum, over the objectives, of the gap between the row's neighbours as a share of the range.
    """
    distance = np.zeros(len(front))
    for column in front.T:
        finite = column[np.isfinite(column)] / 2  # so that differences cannot overflow
        order = np.argsort(column, kind="stable")
        if len(finite) and finite.max() > finite.min():
            values = np.clip(column[order] / 2, finite.min(), finite.max())
            distance[order[1:-1]] += (values[2:] - values[:-2]) / (values[-1] - values[0])
        if column.max() > column.min():
            distance[order[[0, -1]]] = np.inf
    return distance


class _State(GenomeState):
    objectives: int = Field(ge=1, le=1 << 20)


class NsgaNeat(GenomePopulation[NsgaSettings]):
    """A `Population` that is told a score for each objective. There are no species.

    A generation is NSGA-II's pool of parents and children. Its better half, by front and then crowding, returns
    under new ids with their children. `best` goes by the first objective, and `front` gives the trade-offs.
    """

    name = "nsga2"
    settings_type = NsgaSettings
    _state_type = _State

    _objectives = 1  # `_scores` holds each candidate's vectors end to end

    def tell(self, id: int, score: float | Sequence[float] | Reals) -> None:
        """Score a candidate, with as many objectives as the rest of its generation. Several scores are averaged."""
        try:
            id = operator.index(id)
            values = [float(value) for value in np.atleast_1d(score).tolist()]
        except (TypeError, ValueError, OverflowError):
            values = []
        if not values:
            raise UserError(f"tell takes an id and a number for each objective, not {id!r:.60} and {score!r:.60}")
        slot = self._slot(id)
        if len(values) != self._objectives and any(self._scores):
            raise UserError(f"candidate {id} has {len(values)} objectives, but its generation has {self._objectives}")
        self._objectives = len(values)
        vectors = [*self._vectors(slot), values]
        self._scores[slot] = [value for vector in sorted(vectors, key=repr) for value in vector]

    @property
    def front(self) -> list[tuple[Candidate, list[float]]]:
        """The scored candidates of this generation that no other dominates, with their mean scores."""
        table = self._table()
        scored = np.flatnonzero(~np.isnan(table).any(axis=1))
        slots = scored[fronts(table[scored]) == 0].tolist() if len(scored) else []
        return [(self._candidate(slot), (self._sign * table[slot]).tolist()) for slot in slots]

    def _start(self, inputs: int, outputs: int) -> None:
        genomes = first_genomes(inputs, outputs, self.size, self.settings, self._rng())
        self._set_genomes(genomes, np.zeros(self.size, np.int64))

    def _vectors(self, slot: int) -> list[list[float]]:
        """Return the score vectors that a slot has been told."""
        scores = self._scores[slot]
        return [scores[start : start + self._objectives] for start in range(0, len(scores), self._objectives)]

    def _table(self) -> Reals:
        """Return the mean scores by candidate and objective, signed so that more is better."""
        count = self._objectives
        sign = self._sign
        return np.array([[sign * mean(scores[k::count]) for k in range(count)] for scores in self._scores])

    def _fitness(self) -> Reals:
        table = self._table()
        return np.where(np.isnan(table).any(axis=1), math.nan, table[:, 0])

    def _ranked(self, fitness: Reals, rng: np.random.Generator) -> NDArray[np.int64]:
        """Return the slots that have scores, by front and then crowding. If none has, return all in random order."""
        scored = rng.permutation(np.flatnonzero(~np.isnan(fitness)))
        if not len(scored):
            return rng.permutation(self.size)
        table = self._table()[scored]
        front = fronts(table)
        crowding_distance = np.zeros(len(scored))
        for members in np.split(front.argsort(kind="stable"), np.bincount(front).cumsum()[:-1]):
            crowding_distance[members] = crowding(table[members]) if len(members) > 1 else np.inf
        return scored[np.lexsort((-crowding_distance, front))]

    def _advance(self, fitness: Reals) -> None:
        self.generation += 1
        rng = self._rng()
        parents = self._ranked(fitness, rng)[: max(1, self.size // 2)]
        kept = parents[: self.size - 1]
        count = self.size - len(kept)
        mother, father = rng.integers(len(parents), size=(2, 2, count)).min(axis=0)  # binary tournaments
        father = np.where(rng.random(count) < self.settings.crossover_rate, father, mother)
        matings = np.zeros(self.size, Mating.dtype)
        matings["fitter"] = np.concatenate([kept, parents[np.minimum(mother, father)]])
        matings["other"] = np.concatenate([kept, parents[np.maximum(mother, father)]])
        matings["mutate"][len(kept) :] = True
        self._assign_generation_ids(self.size)
        self._set_genomes(breed(self._genomes, matings, self.settings, rng), self._species)

    def _save(self) -> dict[str, Any]:
        scores = [list(map(repr, scores)) for scores in self._scores]  # already in an order of their own
        return super()._save() | {"objectives": self._objectives, "scores": scores}

    def _load(self, saved: Any, source: object) -> None:
        super()._load(saved, source)
        if any(len(scores) % saved.objectives for scores in saved.scores):
            raise UserError(f"{source}: a score does not have {saved.objectives} objectives")
        self._objectives = saved.objectives
