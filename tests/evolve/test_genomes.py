import math

import numpy as np
import pytest

from neurofrag.evolve.breeding import Mating, breed, first_genomes
from neurofrag.evolve.genomes import BIAS, FIRST_OUTPUT, Gene, Genomes
from neurofrag.evolve.saving import fault
from neurofrag.evolve.settings import GenomeSettings
from neurofrag.evolve.speciation import distances, speciate
from neurofrag.nets import Activation

STILL = {name: 0 for name in GenomeSettings.model_fields if name.endswith("_rate")}
OUT = FIRST_OUTPUT


def single_output(*weights):
    """Return genomes of five inputs and one output, each made from a {source: weight}."""
    rows = [[(OUT, BIAS, 0, 0), *((OUT, *link, 0) for link in links.items())] for links in weights]
    return Genomes.joined(5, 1, [np.array(genes, Gene.dtype) for genes in rows])


def children(parents, count, other=0, seed=0, **settings):
    matings = np.array([(0, other, True)] * count, Mating.dtype)
    return breed(parents, matings, GenomeSettings(**STILL | settings), np.random.default_rng(seed))


def links(genes):
    return {(source, target): weight for target, source, weight, _ in genes.tolist() if source != BIAS}


def drift(settings, generations, size=20):
    """Yield generations that are bred by random mating, without selection."""
    rng = np.random.default_rng(0)
    genomes = first_genomes(4, 2, size, settings, rng)
    matings = np.ones(size, Mating.dtype)
    for _ in range(generations):
        matings["fitter"], matings["other"] = rng.integers(size, size=(2, size))
        genomes = breed(genomes, matings, settings, rng)
        yield genomes


def dead_ends(genes):
    nodes = set(genes["target"].tolist())
    useful = {node for node in nodes if node >= OUT}
    pairs = links(genes)
    while more := {source for source, target in pairs if target in useful} - useful:
        useful |= more
    return nodes - useful


@pytest.mark.parametrize("recurrent", [False, True])
@pytest.mark.parametrize("unmatched_share", [0, 0.5, 1])
def test_every_child_is_well_formed(recurrent, unmatched_share):
    rates = {"add_node_rate": 1.2, "add_link_rate": 3.5, "remove_link_rate": 1, "remove_node_rate": 0.3}
    settings = GenomeSettings(recurrent=recurrent, unmatched_share=unmatched_share, max_weight=2, **rates)
    loops = 0
    for genomes in drift(settings, 60):
        for index in range(len(genomes)):
            assert fault(genomes[index], 4, 2) is None
            assert not dead_ends(genomes[index])
        loops += (genomes.genes["source"] >= genomes.genes["target"]).sum()
        assert np.abs(genomes.genes["weight"]).max() <= 2
    assert (loops > 0) == recurrent
    assert genomes.lengths.max() > 30


def test_dead_ends_do_not_pile_up_over_thousands_of_generations():
    *_, last = drift(GenomeSettings(recurrent=True, remove_link_rate=0.5), 3000, size=4)
    assert not any(dead_ends(last[index]) for index in range(4))


@pytest.mark.parametrize("recurrent", [False, True])
def test_decoded_networks_agree_with_a_plain_reading_of_the_genes(recurrent):
    settings = GenomeSettings(recurrent=recurrent, add_node_rate=0.5, add_link_rate=1, max_weight=1)
    *_, genomes = drift(settings, 40)
    functions = {Activation.TANH: math.tanh, Activation.SIGMOID: lambda x: 1 / (1 + math.exp(-4.9 * x))}
    for index, network in enumerate(genomes.networks()):
        genes = genomes[index]
        values = {}
        for row in np.random.default_rng(index).normal(size=(5, 4)):
            values.update(enumerate(row))
            for node, _, bias, activation in genes[genes["source"] == BIAS].tolist():
                incoming = links(genes[genes["target"] == node]).items()
                centred = [(values.get(source, 0) - 0.5 * (source >= OUT)) * w for (source, _), w in incoming]
                values[node] = functions[activation](bias + sum(centred))
            assert network.activate(row) == pytest.approx([values[OUT], values[OUT + 1]], abs=1e-4)


def test_the_same_split_makes_the_same_genes():
    parent = single_output({0: 3.0, 1: 5.0})
    broods = [children(parent, 20, seed=seed, add_node_rate=1) for seed in (1, 2)]
    distinct = {brood[index].tobytes(): brood[index] for brood in broods for index in range(20)}
    assert len(distinct) == len({genes["target"][0] for genes in distinct.values()}) == 2
    for genes in distinct.values():
        node = genes["target"][0]
        split = genes["source"][1]
        weights = {0: 3, 1: 5}
        assert links(genes) == {(split, node): 1, (node, OUT): weights[split], (1 - split, OUT): weights[1 - split]}


def test_rates_are_expected_counts():
    parent = first_genomes(40, 28, 1, GenomeSettings(initial_density=0.04), np.random.default_rng(0))
    for settings, change in [
        ({"add_link_rate": 2.5}, 2.5),
        ({"add_link_rate": 0.2}, 0.2),
        ({"remove_link_rate": 1.5}, -1.5),
        ({"add_node_rate": 1.25}, 2.5),
    ]:
        grown = children(parent, 2000, **settings).lengths - parent.lengths[0]
        assert grown.mean() == pytest.approx(change, abs=0.06)


def test_weights_mutate_by_share_and_power():
    settings = {"weight_mutation_share": 0.15, "weight_mutation_power": 0.3, "weight_replace_share": 0}
    parent = single_output(dict.fromkeys(range(5), 0.0))
    steps = children(parent, 5000, weight_mutation_rate=1, power_range=1, **settings).genes["weight"]
    assert ((steps != 0).mean(), steps[steps != 0].std()) == pytest.approx((0.15, 0.3), abs=0.01)


def test_first_genomes_have_their_density_and_spreads_and_differ():
    settings = GenomeSettings(initial_density=0.04, weight_spread=2, bias_spread=0.5)
    genomes = first_genomes(40, 28, 200, settings, np.random.default_rng(0))
    weights = genomes.genes["weight"]
    biases = genomes.genes["source"] == BIAS
    assert genomes.lengths.mean() - 28 == pytest.approx(0.04 * 40 * 28, abs=0.1)
    assert (weights[~biases].std(), weights[biases].std()) == pytest.approx((2, 0.5), rel=0.03)
    assert len({frozenset(links(genomes[index])) for index in range(200)}) == 200


@pytest.mark.parametrize("share", [0, 0.5])
def test_crossover_mixes_matching_genes_and_shares_out_the_rest(share):
    parents = single_output({0: 1.0, 1: 2.0}, {1: 4.0, 2: 5.0})
    genes = children(parents, 2000, other=1, blend_share=0, unmatched_share=share).genes
    inherited = [(genes["weight"] == weight).sum() / 2000 for weight in (1, 2, 4, 5)]
    assert inherited == pytest.approx([1 - share, 0.5, 0.5, share], abs=0.04)


def test_blends_lie_on_the_line_through_both_parents():
    parents = single_output({0: 1.0, 1: 2.0}, {0: 2.0, 1: 4.0})
    weights = children(parents, 500, other=1, blend_share=1, blend_reach=1).genes["weight"].reshape(-1, 3)
    assert weights[:, 2] == pytest.approx(2 * weights[:, 1])
    assert (weights[:, 1].min(), weights[:, 1].max()) == pytest.approx((0, 2), abs=0.05)


def test_distance_counts_unmatched_genes_and_mean_weight_difference():
    pool = single_output({0: 1.0, 1: 2.0}, {1: 5.0, 2: 9.0, 4: 9.0}).pool
    assert distances(pool, pool, 0, 0.4) == pytest.approx([0, 3 + 0.4 * (0 + 3) / 2])


def test_species_are_joined_merged_founded_and_limited():
    genomes = single_output({0: 0.1}, {0: 10.0}, {0: 10.2}, {0: 30.0})
    representatives = single_output({0: 10.0}, {0: 10.3}, {0: 0.0})
    assert speciate(genomes, representatives, 1, 4, 1).tolist() == [2, 0, 0, 3]
    assert speciate(genomes, representatives, 1, 2, 1).tolist() == [2, 0, 0, 0]
