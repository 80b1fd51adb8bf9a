"""One test for each of rtNEAT's equations."""

import math
from collections import Counter

import numpy as np
import pytest

from neurofrag.evolve import RtNeat, RtNeatSettings

STILL = {name: 0 for name in RtNeatSettings.model_fields if name.endswith("_rate")}


def arranged(species, **settings):
    """Return a population whose children are copies of one parent."""
    state = RtNeat(3, 1, len(species), 1, **STILL | {"elitism": 0} | settings).state()
    return RtNeat.from_state(state | {"species": species, "next_species": max(species) + 1})


def wiring(population):
    return [candidate.network.links() for candidate in population.candidates]


def test_the_lowest_fitness_over_species_size_is_removed():
    species = [0, 0, 0, 0, 1, 2]
    fitness = [8, 7, 9, 10, 2, 3]
    assert arranged(species).replace(fitness) == 1  # 7 / 4 < 2 / 1
    assert arranged(species).replace([8.5, 9, 9, 10, 2, 3]) == 4
    assert arranged(species, minimise=True).replace(np.subtract(10, [8, 0, 9, 10, 2, 3])) == 1


def test_an_elite_is_spared_when_its_species_is_crowded_with_the_young():
    species = [0, 0, 0, 1]
    fitness = [3, math.nan, math.nan, 2]
    assert (arranged(species).replace(fitness), arranged(species, elitism=1).replace(fitness)) == (0, 3)


def test_only_the_mature_are_removed_and_a_child_starts_at_age_zero():
    population = arranged([0] * 4, maturity=2)
    for id, score in enumerate([0, 5, 6, 7]):
        population.tell(id, score)
    assert population.replace() is None
    for id in (2, 3):
        population.tell(id, 4 + id)
    assert [population.replace() for _ in range(3)] == [2, 3, None]
    assert [candidate.id for candidate in population.candidates] == [0, 1, 4, 5]


def test_a_species_breeds_in_proportion_to_its_mean_and_only_through_its_best():
    species = [0, 0, 0, 1, 1, 2, 2]
    fitness = [4, 3, 2, 1, math.nan, 0, 0]
    parents = Counter()
    state = arranged(species, survival_share=0.5).state()
    for seed in range(2000, 2500):
        population = RtNeat.from_state(state | {"seed": seed})
        before = wiring(population)
        slot = population.replace(fitness)
        parents[before.index(wiring(population)[slot])] += 1
    assert set(parents) == {0, 1, 3}  # floor((3 - 1) / 2) + 1 of species 0
    assert [parents[slot] / 500 for slot in (0, 1, 3)] == pytest.approx([3 / 8, 3 / 8, 1 / 4], abs=0.065)


@pytest.mark.parametrize(
    ("start", "target", "expected"), [(100, 4, [99.9, 99.8]), (0.01, 2, [0.3, 0.4]), (100, 1, [100, 100])]
)
def test_the_threshold_steps_towards_the_target_after_each_tenth_of_the_population(start, target, expected):
    population = RtNeat(9, 3, 30, 1, threshold=start, threshold_step=0.1, target_species=target)
    thresholds = []
    for _ in range(6):
        population.replace(np.arange(30))
        thresholds.append(population.threshold)
    assert thresholds == pytest.approx([start, start, *[expected[0]] * 3, expected[1]])


def test_everyone_is_reassigned_when_the_threshold_changes():
    population = RtNeat(9, 3, 10, 1, threshold=0.01, threshold_step=1000, target_species=2)
    assert len(population.species_sizes()) == 10
    population.replace(np.arange(10))
    assert len(population.species_sizes()) == 1


def test_the_law_of_eligibility_keeps_its_share_too_young():
    population = RtNeat(3, 1, 50, 1)
    assert population.interval(1000) == 40
    born = np.full(50, -1000)
    rng = np.random.default_rng(0)
    for tick in range(0, 4000, 40):
        born[population.replace(np.where(tick - born >= 1000, rng.random(50), np.nan))] = tick
    assert np.mean(tick - born < 1000) == 0.5
    for candidate in population.candidates:
        population.tell(candidate.id, rng.random())
    assert sum(candidate.id >= 150 for candidate in population.ask()) == 25


def test_the_first_lifetimes_are_averaged_and_later_ones_fade():
    population = RtNeat(3, 1, 2, 1, forgetting=3, maturity=99)
    fitness = []
    for score in (6, 0, 9, 11, 1):
        population.tell(0, score)
        population.replace()
        fitness.append(population.best.score)
    assert fitness == pytest.approx([6, 3, 5, 7, 5])


def test_a_large_population_replaces_its_share_of_the_worst_in_a_round():
    population = RtNeat(4, 2, 600, seed=1, ineligible_share=0.25, maturity=1, threshold=1e6, threshold_step=0)
    first = population.ask()
    for candidate in first:
        population.tell(candidate.id, candidate.id)
    second = population.ask()
    assert [candidate.id for candidate in second[150:]] == list(range(150, 600))
    assert [candidate.id for candidate in second[:150]] == list(range(600, 750))
    restored = RtNeat.from_state(population.state()).candidates
    assert [each.network.to_dict() for each in restored] == [each.network.to_dict() for each in second]


def test_species_stop_multiplying_at_their_limit():
    population = RtNeat(8, 4, 300, seed=1, threshold=1e-3, min_threshold=1e-3, threshold_step=0)
    for _ in range(2):
        for candidate in population.ask():
            population.tell(candidate.id, candidate.id % 7)
        assert 60 <= len(population.species_sizes()) <= 64
