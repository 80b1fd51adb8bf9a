"""The cross-entropy method, as an algorithm that a recipe can name:

neurofrag train classic --set population.algorithm=own_population.py:CrossEntropy --set population.settings.spread=0.2
"""

import numpy as np

from neurofrag.evolve import Candidate
from neurofrag.nets import Network


class CrossEntropy:
    def __init__(self, inputs, outputs, size, seed, spread=0.2):
        self.mean = np.zeros((outputs, inputs + 1))  # the first column has the biases
        self.size, self.seed, self.spread, self.generation = size, seed, spread, 0

    def ask(self):
        rng = np.random.default_rng([self.seed, self.generation])
        self.samples = rng.normal(self.mean, self.spread / (1 + self.generation / 30), (self.size, *self.mean.shape))
        self.scores = {}
        networks = [Network.from_weights(each[:, 1:], each[:, 0], "clamped") for each in self.samples]
        return [Candidate(number, network) for number, network in enumerate(networks)]

    def tell(self, id, score):
        self.scores[id] = score
        if len(self.scores) == self.size:
            ranked = sorted(self.scores, key=self.scores.get, reverse=True)
            self.mean = self.samples[ranked[: self.size // 4 + 1]].mean(axis=0)
            self.generation += 1

    def grow(self, inputs, outputs):  # needed only if later phases add sensors or actions
        self.mean = np.pad(self.mean, [(0, outputs), (0, inputs)])

    def state(self):  # this and the next are needed only for --resume
        return [self.mean.tolist(), self.size, self.seed, self.spread, self.generation]

    @classmethod
    def from_state(cls, state):
        mean, size, seed, spread, generation = state
        self = cls(0, 0, size, seed, spread)
        self.mean, self.generation = np.array(mean), generation
        return self
