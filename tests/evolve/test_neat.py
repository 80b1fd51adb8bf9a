import math
import random
import tracemalloc

import numpy as np
import pytest

from neurofrag.errors import UserError
from neurofrag.evolve import Neat, NeatSettings
from neurofrag.evolve.saving import pack, unpack
from neurofrag.schemas import Schema, validated


def closeness(network):
    network.reset()
    rows = np.sin(np.arange(4 * network.inputs)).reshape(4, -1)
    return -float(np.abs(network.activate_many(rows)[:, 0] - [0.9, 0.2, 0.3, 0.6]).sum())


def evolve(population, generations, scoring=closeness):
    for _ in range(generations):
        for candidate in population.ask():
            population.tell(candidate.id, scoring(candidate.network))
    return population


def wiring(candidates):
    return [str(candidate.network.to_dict()) for candidate in candidates]


@pytest.mark.parametrize("size", [1, 2, 3, 17])
@pytest.mark.parametrize(
    "settings", [{}, {"target_species": 1000}, {"elitism": 99, "species_elitism": 99}, {"elitism": 0, "stagnation": 1}]
)
def test_the_size_is_exact(size, settings):
    population = Neat(2, 1, size, seed=1, **settings)
    for _ in range(30):
        assert len(evolve(population, 1).candidates) == size == sum(population.species_sizes().values())


def test_the_size_is_exact_when_every_genome_is_its_own_species():
    state = evolve(Neat(40, 8, 12, seed=1, target_species=1000), 1).state()
    population = Neat.from_state(state | {"species": list(range(12)), "next_species": 12})
    assert len(population.species_sizes()) == len(population.ask()) == 12


def test_breeding_waits_for_an_ask_after_a_tell():
    population = Neat(2, 1, 5, seed=1)
    first = population.ask()
    assert population.ask() == first
    population.tell(first[2].id, 1)
    population.tell(first[2].id, 4)
    assert (population.generation, population.best) == (0, (first[2], 2.5))
    assert [candidate.id for candidate in population.ask()] == [5, 6, 7, 8, 9]
    assert (population.generation, population.best) == (1, (first[2], 2.5))
    with pytest.raises(UserError, match="ids are 5 to 9"):
        population.tell(first[0].id, 1)


def test_best_follows_the_latest_scores():
    population = evolve(Neat(2, 1, 5, seed=1), 1, lambda network: 100)
    assert evolve(population, 1, lambda network: 1).best.score == 1


@pytest.mark.parametrize("minimise", [False, True])
@pytest.mark.parametrize("missing", [[], [math.nan], [1, math.nan], [math.inf, -math.inf]])
def test_candidates_without_a_number_do_not_breed(minimise, missing):
    still = {name: 0 for name in NeatSettings.model_fields if name.endswith("_rate")}
    population = Neat(5, 2, 40, seed=1, minimise=minimise, survival_share=1, elitism=5, **still)
    *others, last = population.ask()
    population.tell(last.id, math.inf if minimise else -math.inf)
    for candidate in others:
        for score in missing:
            population.tell(candidate.id, score)
    assert set(wiring(population.ask())) == set(wiring([last]))


@pytest.mark.parametrize("score", [math.nan, 0, math.inf])
def test_a_hopeless_task_does_not_end_in_extinction(score):
    population = evolve(Neat(3, 1, 20, seed=1, stagnation=2), 40, lambda network: score)
    assert len(set(wiring(population.ask()))) > 10


def test_huge_scores_average():
    population = Neat(2, 1, 2, seed=1)
    population.tell(0, 1e308), population.tell(0, 1.5e308)
    assert population.best.score == pytest.approx(1.25e308)


def test_only_the_order_of_scores_matters():
    plain = evolve(Neat(3, 1, 30, seed=1), 20)
    scaled = evolve(Neat(3, 1, 30, seed=1), 20, lambda network: -((1000 * closeness(network)) ** 2))
    assert wiring(plain.ask()) == wiring(scaled.ask())


def test_best_never_falls_on_a_deterministic_task():
    population = Neat(3, 1, 20, seed=1, stagnation=2)
    scores = [evolve(population, 1).best.score for _ in range(100)]
    assert scores == sorted(scores)
    assert scores[-1] > scores[0]


def test_elites_are_copied_unchanged():
    population = evolve(Neat(3, 1, 30, seed=1, elitism=6), 1)
    ranked = sorted(population.candidates, key=lambda candidate: -closeness(candidate.network))
    assert wiring(population.ask()[:6]) == wiring(ranked[:6])


def test_stagnant_species_die_except_the_best_two():
    still = {name: 0 for name in NeatSettings.model_fields if name.endswith("_rate")}
    population = Neat(40, 8, 5, seed=1, stagnation=3, species_pressure=0, elitism=0, **still)
    apart = {"species": list(range(5)), "next_species": 5, "threshold": 0.001}
    population = Neat.from_state(population.state() | apart)
    history = []
    for generation in range(5):
        for candidate in population.ask():
            population.tell(candidate.id, generation if candidate.species == 4 else 100 - candidate.species)
        history.append(list(population.species_sizes()))
    assert history == [[0, 1, 2, 3, 4]] * 4 + [[0, 1, 4]]


@pytest.mark.parametrize(("inputs", "outputs", "density"), [(2, 1, 1), (10, 2, 1), (40, 8, 1), (40, 28, 0.04)])
def test_species_stay_near_their_target_number(inputs, outputs, density):
    population = Neat(inputs, outputs, 100, seed=1, initial_density=density)
    counts = [len(evolve(population, 1).species_sizes()) for _ in range(60)]
    assert min(counts) > 1
    assert np.mean(counts[20:]) == pytest.approx(population.settings.target_species, rel=0.25)


def test_a_target_of_one_species_is_a_plain_genetic_algorithm():
    assert evolve(Neat(10, 2, 30, seed=1, target_species=1), 20).species_sizes() == {0: 30}


def test_memory_is_linear_in_population_and_genome_size():
    def peak(inputs, size):
        tracemalloc.start()
        try:
            evolve(Neat(inputs, 4, size, seed=1), 2, lambda network: random.random())
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(2, 10)  # loads the kernels
    base = peak(200, 50)
    assert max(peak(2000, 50), peak(200, 500)) < 12 * base


def test_resuming_repeats_no_generation_and_reuses_no_id_under_new_settings():
    population = Neat(3, 1, 30, seed=1)
    seen = []
    extinct = set()
    living = set()
    for generation in range(40):
        evolve(population, 1)
        assert population.generation == generation
        seen += [candidate.id for candidate in population.candidates]
        extinct |= living - set(population.species_sizes())
        living = set(population.species_sizes())
        assert not living & extinct
        population = Neat.from_state(population.state(), target_species=2 + generation % 7)
    assert extinct
    assert len(set(seen)) == len(seen)


def test_settings_come_from_code_or_a_section():
    class Recipe(Schema):
        neat: NeatSettings

    settings = validated(Recipe, {"neat": {"elitism": 3, "recurrent": True}}, "recipe").neat
    assert Neat(2, 1, settings=settings, elitism=4).settings == NeatSettings(elitism=4, recurrent=True)
    with pytest.raises(UserError, match=r"'neat\.elitsm' \(did you mean 'elitism'"):
        validated(Recipe, {"neat": {"elitsm": 3}}, "recipe")


@pytest.mark.parametrize(
    "wrong",
    [
        {"inputs": 0},
        {"outputs": 1.5},
        {"size": 0},
        {"size": 10**12},
        {"seed": -1},
        {"settings": "fast"},
        {"add_lnk_rate": 1},
        {"survival_share": 2},
        {"weight_spread": math.nan},
        {"output_activation": "sine"},
    ],
)
def test_bad_arguments_are_named(wrong):
    with pytest.raises(UserError, match=next(iter(wrong))):
        Neat(**{"inputs": 2, "outputs": 1} | wrong)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "not a neurofrag neat file"),
        ({"version": 99}, "version 99"),
        ({"species": [0]}, "differ in number"),
        ({"next_species": 0}, "already in use"),
        ({"threshold": "wide"}, "threshold"),
        ({"settings": {"elitism": -1}}, "elitism"),
        ({"genomes": {}}, "missing"),
    ],
)
def test_a_damaged_state_names_the_cause(change, message):
    with pytest.raises(UserError, match=f"^run.json.*{message}"):
        Neat.from_state(Neat(2, 1, 5, seed=1).state() | change, "run.json")


@pytest.mark.parametrize(
    ("column", "dtype", "at", "value", "message"),
    [
        ("source", "<i8", 2, 7, "unknown node"),
        ("source", "<i8", 2, 0, "out of order"),
        ("target", "<i8", 2, (1 << 62) + 1, "not a neuron"),
        ("target", "<i8", slice(3), 1 << 40, "does not have 1 outputs"),
        ("weight", "<f4", 1, math.inf, "not finite"),
        ("activation", "u1", 0, 99, "unknown activation"),
    ],
)
def test_damaged_genes_never_reach_a_kernel(column, dtype, at, value, message):
    state = Neat(2, 1, 5, seed=1).state()
    text = state["genomes"][column]
    values = unpack(text, dtype, 15, column).copy()
    values[at] = value
    for damaged, expected in [(pack(values, dtype), f"genome 1 .*{message}"), (text[:-8], "is damaged")]:
        state["genomes"][column] = damaged
        with pytest.raises(UserError, match=expected):
            Neat.from_state(state)
