import numpy as np
import pytest

from neurofrag.evolve import CmaEs
from neurofrag.evolve.cma_es import Search


@pytest.mark.parametrize("full", [True, False])
def test_a_search_carries_all_that_an_unbroken_strategy_would(full):
    search = Search.about(np.ones(6), 0.5, full)
    unbroken = search.strategy(12, np.random.default_rng(0))
    for _ in range(25):
        samples = unbroken.ask()
        rebuilt = search.strategy(12, np.random.default_rng(0))
        rebuilt.ask()
        for sample in samples:  # as if it had drawn them
            rebuilt.sent_solutions.insert(sample, geno=sample, iteration=rebuilt.countiter)
        for strategy in (unbroken, rebuilt):
            strategy.tell(samples, [float((x * np.arange(1, 7)) ** 2 @ np.ones(6)) for x in samples])
        search = search.after(rebuilt)
    expected = search.after(unbroken)
    assert search.step == pytest.approx(expected.step, rel=1e-6)
    assert search.mean == pytest.approx(expected.mean, rel=1e-6)
    assert search.covariance == pytest.approx(expected.covariance, rel=1e-5)


@pytest.mark.parametrize("scoring", [lambda output: -abs(output - 3), lambda output: output])
def test_a_search_that_collapses_or_runs_away_starts_afresh(scoring):
    population = CmaEs(1, 1, seed=1, hidden=[], output_activation="identity")
    updates = []
    for _ in range(250):
        for candidate in population.ask():
            population.tell(candidate.id, scoring(candidate.network.activate([1])[0]))
        updates.append(population.state()["updates"])
    assert 0 in updates[1:] and max(updates) > 5


def test_growing_past_the_limit_keeps_only_the_variances():
    population = CmaEs(3, 1, seed=1, hidden=[], max_full_genes=5)
    for inputs in (0, 4, 0):
        population.grow(inputs)
        for candidate in population.ask():
            population.tell(candidate.id, candidate.id)
    assert len(CmaEs.from_state(population.state()).ask()[0].network.links()) == 7
