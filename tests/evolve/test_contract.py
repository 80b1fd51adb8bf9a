"""What every `Population` promises. Each of `ALGORITHMS` is held to it."""

import json
import math
import random
from functools import partial

import numpy as np
import pytest

from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS, CmaEs, Neat

FACTORIES = {
    **ALGORITHMS,
    "cma": partial(CmaEs, step=0.2),  # the default saturates the neurons on this nearly linear task
    "recurrent sparse neat": partial(Neat, recurrent=True, initial_density=0.4, unmatched_share=0.5, add_link_rate=1.5),
    "recurrent diagonal cma": partial(CmaEs, step=0.2, recurrent=True, max_full_genes=0),
}
ROWS = np.random.default_rng(0).uniform(-1, 1, (8, 3))
WANTED = 0.5 + 0.4 * ROWS[:, :2]


@pytest.fixture(params=FACTORIES)
def make(request):
    return partial(FACTORIES[request.param], inputs=3, outputs=2, size=30, seed=1)


def outputs(network, rows=ROWS):
    network.reset()
    return network.activate_many(rows)


def score(network):
    return -float(np.abs(outputs(network) - WANTED).mean())


def size_of(network):
    return sum(weight for _, _, weight in network.links())


def evolve(population, rounds, scoring=score):
    for _ in range(rounds):
        for candidate in population.ask():
            population.tell(candidate.id, scoring(candidate.network))
    return population


def resumed(population):
    return type(population).from_state(json.loads(json.dumps(population.state(), allow_nan=False)))


def test_it_learns(make):
    assert make().best is None
    before = evolve(make(), 1).best
    after = evolve(make(), 80).best
    assert after.score > before.score / 2
    assert score(after.candidate.network) == after.score


def test_minimising_mirrors_maximising(make):
    up = evolve(make(), 20)
    down = evolve(make(minimise=True), 20, lambda network: -score(network))
    assert down.best.score == -up.best.score
    assert [c.network.to_dict() for c in down.ask()] == [c.network.to_dict() for c in up.ask()]


def test_the_order_of_tells_changes_nothing(make):
    def run(shuffler):
        population = make()
        for _ in range(10):
            results = [(c.id, score(c.network) + k) for c in population.ask() for k in (1e9, 0.1, -1e9)]
            shuffler.shuffle(results)
            for result in results:
                population.tell(*result)
        return population.state()

    assert run(random.Random(1)) == run(random.Random(2))


def test_populations_share_no_random_state(make):
    before = random.getstate(), np.random.get_state()[1].tolist()
    first = make()
    second = make(seed=2)
    for _ in range(10):
        evolve(first, 1), evolve(second, 1)
    assert first.state() == evolve(make(), 10).state()
    assert first.best.score != second.best.score
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def test_plain_saved_and_resumed_runs_are_identical(make):
    saved = make()
    reloaded = resumed(make())
    for _ in range(12):
        candidates = saved.ask()
        assert [c.id for c in reloaded.ask()] == [c.id for c in candidates]
        for place, candidate in enumerate(candidates):
            if place in (0, 11):
                saved.state()
                reloaded = resumed(reloaded)
            saved.tell(candidate.id, score(candidate.network))
            reloaded.tell(candidate.id, score(candidate.network))
        reloaded = resumed(reloaded)
    assert saved.state() == reloaded.state() == evolve(make(), 12).state()


def test_a_reloaded_champion_reproduces_its_score(make):
    population = evolve(make(), 20)
    for _ in range(2):
        best = resumed(population).best
        assert score(best.candidate.network) == best.score == population.best.score
        population.ask()


def test_nan_never_wins_and_odd_scores_survive_saving(make):
    population = make()
    first, second, third, *_ = population.ask()
    population.tell(first.id, math.nan)
    assert population.best is None
    for candidate, value in [(second, -math.inf), (third, math.inf)]:
        population.tell(candidate.id, value)
        population = resumed(population)
        assert (population.best.candidate.id, population.best.score) == (candidate.id, value)


def test_growing_keeps_what_was_learned_and_uses_what_is_new(make):
    population = evolve(make(), 30)
    before = outputs(population.best.candidate.network)
    population.grow(inputs=2, outputs=1)
    rows = np.hstack([ROWS, np.random.default_rng(1).uniform(-1, 1, (8, 2))])
    assert np.array_equal(outputs(population.best.candidate.network, rows)[:, :2], before)

    def copying(network):
        return -np.abs(outputs(network, rows)[:, 2] - (0.5 + 0.4 * rows[:, 4])).mean()

    population = resumed(population)
    assert evolve(population, 100, copying).best.score > -0.05


@pytest.mark.parametrize(("id", "value"), [(10**6, 1), (-1, 1), ("0", 1), (0, None), (0, [[1, 2]]), (0, []), (0, "x")])
def test_a_bad_tell_is_refused(make, id, value):
    population = make()
    population.ask()
    with pytest.raises(UserError, match=r"candidate|tell takes"):
        population.tell(id, value)
    assert population.best is None


@pytest.mark.parametrize("size", [1, 2, 3, 4, 17])
def test_the_size_is_exact_even_when_the_task_is_hopeless(make, size):
    if make.func is CmaEs and size < 4:
        with pytest.raises(UserError, match="at least 4"):
            make(size=size)
        return
    population = make(size=size)
    for value in [1, math.nan, math.nan, 0, 0, math.inf, -math.inf, -1e308, 1e308, 1]:
        candidates = evolve(population, 1, lambda network, value=value: value).ask()
        assert len({candidate.id for candidate in candidates}) == size
        assert all(np.isfinite(outputs(candidate.network)).all() for candidate in candidates)


def test_an_id_that_has_gone_never_returns(make):
    population = make()
    living = set()
    gone = set()
    for _ in range(10):
        ids = {candidate.id for candidate in population.ask()}
        gone |= living - ids
        assert not ids & gone
        population = resumed(evolve(population, 1))
        living = ids
    assert len(gone) >= 9 * 10


def test_a_resumed_run_grows_as_a_plain_one_does(make):
    plain = evolve(make(inputs=2), 3, size_of)
    other = evolve(make(inputs=2), 3, size_of)
    plain.grow(inputs=1), other.grow(inputs=1)
    assert evolve(plain, 3).state() == evolve(resumed(other), 3).state()


def test_a_damaged_state_is_refused_whatever_is_missing_or_cut_short(make):
    state = evolve(make(), 2).state()
    cut = {key: value[:-8] for key, value in state.items() if isinstance(value, str | list) and key != "records"}
    for key in state:
        for damaged in [{k: v for k, v in state.items() if k != key}, state | {key: cut.get(key, "?")}]:
            with pytest.raises(UserError, match=r"^run\.json"):
                make.func.from_state(damaged, "run.json")


def test_a_wrong_setting_is_named(make):
    with pytest.raises(UserError, match=r"'minimize' \(did you mean 'minimise'"):
        make(minimize=True)


@pytest.mark.parametrize("name", sorted(set(ALGORITHMS) - {"cma", "es"}))  # which keep no elite
def test_best_never_falls_on_a_deterministic_task(name):
    population = ALGORITHMS[name](3, 2, 12, seed=1)
    scores = [evolve(population, 1).best.score for _ in range(40)]
    assert scores == sorted(scores) and scores[-1] > scores[0]
