"""Choosing parents. Generational NEAT sees only ranks, so the scale of scores does not matter to it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from neurofrag.evolve.breeding import Mating
from neurofrag.evolve.settings import NeatSettings

_MIN_OFFSPRING_FOR_ELITES = 5


def ranks(fitness: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return, for each genome, the share of the population that it equals or beats. NaN gives 0."""
    scored = ~np.isnan(fitness)
    return np.where(scored, np.searchsorted(np.sort(fitness[scored]), fitness, "right") / len(fitness), 0.0)


def best_first(fitness: NDArray[np.float64], rng: np.random.Generator) -> NDArray[np.int64]:
    """Return the indices from fittest to least fit, with ties in random order and NaN last."""
    return np.lexsort((rng.random(len(fitness)), -fitness))


def non_negative(fitness: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return a fitness that can be selected in proportion to, scaled to at most 1.

    If any is negative, all are raised until the lowest is 0. Infinities count as the finite extremes, and NaN as 0.
    """
    finite = fitness[np.isfinite(fitness)] / 2  # so that differences cannot overflow
    low = finite.min(initial=0.0)
    high = finite.max() if len(finite) else 0.0
    if high == low:
        return np.where(fitness == np.inf, 1.0, 0.0)
    return np.where(np.isnan(fitness), 0.0, (np.clip(fitness / 2, low, high) - low) / (high - low))


class Roulette:
    """Draws indices in proportion to a power of the positive chances, or uniformly if there is none."""

    def __init__(self, chances: NDArray[np.float64], exponent: float = 1.0) -> None:
        self._is_uniform = not chances.any()
        widths = chances if self._is_uniform else (chances / chances.max()) ** exponent * (chances > 0)
        self._ends = np.cumsum(widths)

    def draw(self, rng: np.random.Generator, without: int | None = None) -> int:
        """Return an index. `without` is one to leave out, which must come after one with a chance."""
        if self._is_uniform:
            return int(rng.integers(len(self._ends)))
        if without is None:
            return int(np.searchsorted(self._ends, rng.random() * self._ends[-1], "right"))
        start, end = self._ends[without - 1 : without + 1]
        point = rng.random() * (start + (self._ends[-1] - end))
        point = point if point < start else min(end + (point - start), np.nextafter(self._ends[-1], 0))
        return int(np.searchsorted(self._ends, point, "right"))


def apportion(weights: NDArray[np.float64], total: int) -> NDArray[np.int64]:
    """Return whole numbers in proportion to the weights, with exactly this total."""
    running = np.cumsum(weights)
    counts: NDArray[np.int64] = np.diff(np.rint(running / running[-1] * total), prepend=0).astype(np.int64)
    return counts


def choose_matings(
    order: NDArray[np.int64],
    species: Sequence[NDArray[np.int64]],
    rank: NDArray[np.float64],
    settings: NeatSettings,
    rng: np.random.Generator,
) -> NDArray[np.void]:
    """Return the next generation as `Mating`s, elites first.

    `order` is every genome that may breed, and `species` the members of each that may, all best first.
    """
    size = len(rank)
    pools = [members[: int(settings.survival_share * len(members)) + 1] for members in species]
    shares = np.array([rank[pool].mean() for pool in pools])
    shares = (shares / shares.max()) ** settings.species_pressure

    elites = order[: settings.elitism].tolist()
    for members, offspring in zip(species, apportion(shares, size), strict=True):
        if offspring >= _MIN_OFFSPRING_FOR_ELITES:
            elites += members[: min(settings.species_elitism, offspring - 1)].tolist()
    elites = list(dict.fromkeys(elites))[: size - 1]

    children = size - len(elites)
    home = np.repeat(np.arange(len(pools)), apportion(shares, children))
    interspecies = rng.random(children) < settings.interspecies_rate
    parents = np.concatenate(pools)
    lengths = np.array([len(pool) for pool in pools])
    starts = np.cumsum(lengths) - lengths
    away = np.where(interspecies, rng.integers(len(pools), size=children), home)
    mother = parents[starts[home] + rng.integers(lengths[home])]
    father = parents[starts[away] + rng.integers(lengths[away])]
    father = np.where(rng.random(children) < settings.crossover_rate, father, mother)
    swap = rank[father] > rank[mother]

    matings = np.zeros(size, Mating.dtype)
    matings["fitter"] = [*elites, *np.where(swap, father, mother).tolist()]
    matings["other"] = [*elites, *np.where(swap, mother, father).tolist()]
    matings["mutate"][len(elites) :] = True
    return matings
