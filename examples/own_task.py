"""Evolve a network for a task of your own: repeat the bit that it saw one tick ago."""

import numpy as np

from neurofrag.evolve import Neat  # or RtNeat, NsgaNeat, SteadyStateGa, CmaEs


def error(network, bits):
    network.reset()
    outputs = network.activate_many(bits)
    return np.abs(outputs[1:] - bits[:-1]).mean()


rng = np.random.default_rng(0)
population = Neat(inputs=1, outputs=1, seed=1, recurrent=True, minimise=True)
for _ in range(60):
    bits = rng.integers(2, size=(50, 1))
    for candidate in population.ask():
        population.tell(candidate.id, error(candidate.network, bits))

champion = population.best.candidate.network
print(champion)
print(f"error on new bits: {error(champion, rng.integers(2, size=(1000, 1))):.4f}")
