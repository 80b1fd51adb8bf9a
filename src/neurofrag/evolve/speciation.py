"""Sorting genomes into species, under a threshold that steers their number."""

import numpy as np
from numpy.typing import NDArray

from neurofrag.compiled import kernel
from neurofrag.evolve.genomes import Genomes, Pool, compare

_MIN_THRESHOLD = 1e-3
_MAX_THRESHOLD = 1e12
_ADJUSTMENT = 0.4  # the threshold is multiplied by (species / target) to this power
_SAMPLE = 30  # the first threshold is measured on this many genomes


def distances(
    genomes: Pool, other: Pool, index: int, weight_distance: float, among: NDArray[np.int64] | None = None
) -> NDArray[np.float64]:
    """Return the distance from each genome, or from those `among` them, to `other[index]`.

    It is unmatched genes + `weight_distance` * mean weight difference.
    """
    among = np.arange(len(genomes.starts) - 1) if among is None else among
    result = np.empty(len(among))
    _distances(genomes, among, other, index, weight_distance, result)
    return result


def first_threshold(genomes: Genomes, weight_distance: float) -> float:
    """Return the typical distance between these genomes, which depends on their size and density."""
    sample = genomes.take(range(min(len(genomes), _SAMPLE))).pool
    return max(float(np.median(distances(sample, sample, 0, weight_distance))), _MIN_THRESHOLD)


def adjusted_threshold(threshold: float, species: int, target: int) -> float:
    """Return the next threshold: higher if there are too many species, and lower if there are too few."""
    return float(np.clip(threshold * (species / target) ** _ADJUSTMENT, _MIN_THRESHOLD, _MAX_THRESHOLD))


def speciate(
    genomes: Genomes, representatives: Genomes | None, threshold: float, limit: int, weight_distance: float
) -> NDArray[np.int64]:
    """Return, for each genome, the index of its nearest representative.

    A representative within `threshold` of an earlier one gets no members: their species merge, though
    never down to fewer than half of `limit`. Then, while there are under `limit` species, the genome farthest
    beyond the threshold founds one, with the next index. The limit keeps the cost linear in the population.
    """
    groups = np.zeros(len(genomes), np.int64)
    nearest = np.full(len(genomes), np.inf)
    pool = genomes.pool

    def assign_nearer(group: int, source: Pool, index: int) -> None:
        distance = distances(pool, source, index, weight_distance)
        groups[distance < nearest] = group
        np.minimum(nearest, distance, out=nearest)

    kept: list[int] = []
    if representatives is not None:
        old = representatives.pool
        for index in range(len(representatives)):
            apart = distances(old, old, index, weight_distance)[kept] > threshold
            scarce = len(kept) + len(representatives) - index <= limit // 2
            if (apart.all() or scarce) and len(kept) < limit:
                kept.append(index)
                assign_nearer(index, old, index)
    first_new = len(representatives or ())
    for group in range(first_new, first_new + limit - len(kept)):
        founder = int(nearest.argmax())
        if nearest[founder] <= threshold:
            break
        assign_nearer(group, pool, founder)
    return groups


@kernel
def _distances(
    pool: Pool, among: NDArray[np.int64], other: Pool, index: int, weight_distance: float, result: NDArray[np.float64]
) -> None:
    genes = pool.genes
    others = other.genes
    j_start = other.starts[index]
    j_end = other.starts[index + 1]
    for place in range(len(among)):
        genome = among[place]
        i = pool.starts[genome]
        i_end = pool.starts[genome + 1]
        j = j_start
        total = i_end - i + j_end - j
        matching = 0
        difference = 0.0
        while i < i_end and j < j_end:
            order = compare(genes[i], others[j].target, others[j].source)
            if order == 0:
                matching += 1
                difference += abs(genes[i].weight - others[j].weight)
                i += 1
                j += 1
            elif order < 0:
                i += 1
            else:
                j += 1
        result[place] = total - 2 * matching + weight_distance * difference / matching  # outputs always match
