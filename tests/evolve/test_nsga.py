import math

import numpy as np
import pytest

from neurofrag.errors import UserError
from neurofrag.evolve import NsgaNeat
from neurofrag.evolve.nsga import crowding, fronts


def peeled(rows):
    """Return each row's Pareto front, computed straight from the definition."""
    result = {}
    left = set(range(len(rows)))
    front = 0
    while left:
        top = {i for i in left if not any((rows[j] >= rows[i]).all() and (rows[j] > rows[i]).any() for j in left)}
        result |= dict.fromkeys(top, front)
        left = left - top
        front = front + 1
    return [result[index] for index in range(len(rows))]


@pytest.mark.parametrize("objectives", [1, 2, 3, 5])
def test_fronts_agree_with_brute_force_on_ties_and_infinities(objectives):
    rng = np.random.default_rng(objectives)
    for count in (1, 2, 7, 30, 30):
        tied = rng.choice([-math.inf, -1, 0, 2, math.inf], (count, objectives))
        for rows in (tied, rng.normal(size=(count, objectives))):
            assert fronts(rows).tolist() == peeled(rows)


def test_crowding_sums_the_gaps_between_neighbours():
    front = np.array([[1.0, 80], [0, 100], [10, 0], [4, 70]])
    assert crowding(front) == pytest.approx([0.4 + 0.3, math.inf, math.inf, 0.9 + 0.8])


def test_whole_fronts_survive_and_then_the_least_crowded():
    population = NsgaNeat(3, 1, 8, seed=1)
    scores = [(0, 10), (1, 8), (20, 20), (4, 7), (10, 0), (0, 0), (math.nan, 99), (-1, 5)]
    before = population.ask()
    for candidate, score in zip(before, scores, strict=True):
        population.tell(candidate.id, score)
    assert population.front == [(before[2], [20, 20])]
    survivors = [candidate.network.links() for candidate in population.ask()[:4]]
    assert sorted(survivors) == sorted(before[slot].network.links() for slot in (2, 0, 4, 3))


def test_it_spreads_along_a_trade_off_and_resumes_between_tells():
    population = NsgaNeat(1, 2, 40, seed=1)
    for _ in range(30):
        for candidate in population.ask():
            x, waste = candidate.network.activate([1])
            population.tell(candidate.id, (x - waste, 1 - x - waste))
        population = NsgaNeat.from_state(population.state())
    scores = np.array([score for _, score in population.front])
    assert np.median(scores.sum(axis=1)) > 0.98
    assert np.diff([0, *sorted(scores[:, 0]), 1]).max() < 0.2


def test_a_generation_has_one_number_of_objectives():
    population = NsgaNeat(1, 1, 4, seed=1)
    population.tell(0, [1, 2]), population.tell(0, np.array([3, 0]))
    assert population.front[0][1] == [2, 1]
    with pytest.raises(UserError, match="3 objectives, but its generation has 2"):
        population.tell(1, [1, 2, 3])
