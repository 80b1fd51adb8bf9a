import numpy as np
import pytest

from neurofrag.errors import UserError
from neurofrag.evolve import SteadyStateGa
from neurofrag.evolve.pairing import choose_pairings

STILL = {"mutation_chance": 0, "gene_mutation_rate": 0, "structure_mutation_chance": 0}
FITNESS = [5, 0, 9, 1, 3, 0.5]  # parents 2 and 0 under "best"; victims 1 and 5


def labelled(**settings):
    """Return a population in which every weight of slot i is i / 10."""
    population = SteadyStateGa(6, 6, 6, seed=1, **{"hidden": [3], "bias": False} | STILL | settings)
    population.weights[:] = np.arange(6)[:, None] / 10
    return population


def test_neuralbots_network_is_a_product_of_matrices_ordered_by_layer_source_and_destination():
    logistic = {"hidden_activation": "logistic", "output_activation": "logistic"}
    population = SteadyStateGa(60, 60, 4, seed=1, hidden=[30], bias=False, absent_genes=500, **logistic)
    assert population.weights.shape == (4, 3600) and 400 < (~population.present[2]).sum() <= 500
    weights = population.weights[2] * population.present[2]
    inputs = np.linspace(0, 1, 60)
    values = inputs
    for matrix in (weights[:1800].reshape(60, 30), weights[1800:].reshape(30, 60)):
        values = 1 / (1 + np.exp(-values @ matrix))
    assert population.network(2).activate(inputs) == pytest.approx(values, abs=1e-5)


@pytest.mark.parametrize(
    ("selection", "exponent", "chances"),
    [
        ("roulette", 1, [5, 0, 9, 1, 3, 0.5]),
        ("roulette", 2, [25, 0, 81, 1, 9, 0.25]),
        ("rank", 2, [16, 0, 25, 4, 9, 1]),
    ],
)
def test_parents_are_distinct_and_drawn_by_their_chances(selection, exponent, chances):
    rng = np.random.default_rng(0)
    draws = [choose_pairings(np.array(FITNESS), 1, selection, exponent, 2, rng)[0] for _ in range(2000)]
    assert all(len({*parents, *victims}) == 4 and 1 not in parents for parents, victims in draws)
    shares = np.bincount([parents[0] for parents, _ in draws], minlength=6) / len(draws)
    assert shares == pytest.approx(np.divide(chances, sum(chances)), abs=0.035)


def test_the_second_parent_is_drawn_from_the_others_by_their_chances():
    rng = np.random.default_rng(0)
    draws = [choose_pairings(np.array(FITNESS), 1, "roulette", 1, 2, rng)[0].parents for _ in range(6000)]
    seconds = [second for first, second in draws if first == 0]
    assert np.bincount(seconds) / len(seconds) == pytest.approx(np.array([0, 0, 9, 1, 3, 0.5]) / 13.5, abs=0.035)


def test_pairings_that_share_a_ranking_overwrite_the_worst_and_no_parent():
    pairings = choose_pairings(np.arange(400.0), 10, "rank", 0, 2, np.random.default_rng(1))
    parents = {parent for pairing in pairings for parent in pairing.parents}
    victims = [victim for pairing in pairings for victim in pairing.victims]
    assert victims == [index for index in range(400) if index not in parents][:20]


@pytest.mark.parametrize("crossover", ["linear", "vertical"])
def test_the_children_swap_one_stretch_of_genes(crossover):
    population = labelled(selection="best", crossover=crossover)
    swaps = 0
    for _ in range(30):
        assert population.breed(FITNESS) == [1, 5]
        assert population.weights[1] + population.weights[5] == pytest.approx(0.2)
        swapped = population.weights[1] == 0
        first, second = population.layers.blocks(swapped)
        for stretch in [swapped] if crossover == "linear" else [first.ravel(), second.ravel()]:
            assert np.count_nonzero(np.diff(stretch, prepend=False, append=False)) <= 2
        assert crossover == "linear" or np.array_equal(first[:3], second[:, :3])
        swaps += swapped.any()
    assert swaps > 20 and population.generation == 30


@pytest.mark.parametrize("small", [True, False])
@pytest.mark.parametrize(
    ("settings", "mean"), [({"mutation_chance": 0.5, "mutation_genes": 5}, 1), ({"gene_mutation_rate": 0.1}, 3.6)]
)
def test_one_victim_mutates_at_the_stated_rates(settings, mean, small):
    population = labelled(selection="best", victims=1, small_mutation=small, **settings)
    changes = []
    population.weights[:] = 0
    for _ in range(400):
        assert population.breed(FITNESS) == [1]
        changes += population.weights[1][population.weights[1] != 0].tolist()
    assert len(changes) / 400 == pytest.approx(mean, rel=0.2)
    assert np.abs(changes).mean() == pytest.approx(0.15 if small else 0.5, rel=0.15)


def test_absence_neither_spreads_nor_mutates():
    population = labelled(selection="best", gene_mutation_rate=1)
    population.present[1, :10] = False
    population.present[[0, 2], 20:] = False
    population.weights[~population.present] = 666
    before = population.present.copy()
    population.breed(FITNESS)
    assert np.array_equal(population.present, before)
    assert np.array_equal(population.weights == 666, ~before)


def test_the_structure_ga_breeds_the_mask_and_draws_weights_only_for_new_synapses():
    population = labelled()
    population.present[:, :6] = False
    population.present[5] = False
    before = population.weights.copy()
    assert sorted(population.breed_structure([5, 0.1, 9, 4, 3, 0]))[-1] == 5
    assert population.present[5].tolist() == [False] * 6 + [True] * 30
    assert np.argwhere(population.weights != before).tolist() == [[5, gene] for gene in range(6, 36)]
    assert (population.generation, population.structure_generation) == (0, 1)
    flipping = labelled(structure_mutation_chance=1, structure_mutation_genes=20)
    assert not flipping.present[flipping.breed_structure(FITNESS)].all()


def test_a_mutant_counts_once_as_a_success_or_a_failure():
    population = labelled(selection="best", gene_mutation_rate=1)
    population.breed(FITNESS)
    assert population.breed([5, 9, 4, 0, 3, 0.5]) == [3, 5]
    assert (population.mutant_successes, population.mutant_failures) == (1, 1)
    population.breed([5, 9, 0, 3, 1, 4])
    assert (population.mutant_successes, population.mutant_failures) == (1, 1)


def test_mistakes_are_named():
    with pytest.raises(UserError, match="6 numbers"):
        labelled().breed([1, 2])
    with pytest.raises(UserError, match="hidden cannot change"):
        SteadyStateGa.from_state(labelled().state(), hidden=[4])
