"""An evolution strategy with mirrored sampling, which suits noisy scores.

Every weight is perturbed at once, so each score is evidence on all of them, and those without support can shrink back
to nothing.
"""

from typing import Any, Protocol

import numpy as np

from neurofrag.compiled import Array
from neurofrag.evolve.base import Reals
from neurofrag.evolve.layered import LayeredPopulation, LayeredState
from neurofrag.evolve.layers import Layers
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.saving import pack, unpack_finite
from neurofrag.evolve.settings import StrategySettings


class Pace(Protocol):
    """How far the centre moves in a generation."""

    @property
    def rate(self) -> float: ...
    @property
    def shrinkage(self) -> float: ...
    @property
    def halving(self) -> int | None: ...
    @property
    def max_weight(self) -> float: ...


def mirrored_noise(rng: np.random.Generator, size: int, genes: int) -> Array:
    """Return `size` perturbations, whose second half mirrors the first. An odd one left over is zero."""
    half = rng.normal(size=(size // 2, genes))
    return np.concatenate([half, -half, np.zeros((size % 2, genes))])


def evidence_of(fitness: Array, noise: Array) -> Array:
    """Return each gene's correlation with the fitness, in standard errors."""
    z_scores = (fitness - fitness.mean()) / (fitness.std() or 1)
    return z_scores @ noise / np.sqrt(len(fitness))  # type: ignore[no-any-return]


def moved(centre: Array, steps: Array, evidence: Array, shrinks: Array | bool, pace: Pace, generation: int) -> Array:
    """Return the next centre: each gene is moved by its evidence, and those that shrink are then moved toward 0."""
    slowing = 1 / (1 + generation / pace.halving) if pace.halving else 1
    stride = slowing * pace.rate * steps
    stepped = centre + stride * evidence
    shrinkage = np.where(shrinks, slowing * pace.shrinkage * stride, 0)
    shrunk: Array = np.sign(stepped) * np.maximum(np.abs(stepped) - shrinkage, 0)
    return shrunk.clip(-pace.max_weight, pace.max_weight)


class _State(LayeredState):
    centre: str
    samples: str


class EvolutionStrategy(LayeredPopulation[StrategySettings]):
    """A `Population` of mirrored pairs around one network of a fixed topology, which moves toward the better ranks."""

    name = "es"
    settings_type = StrategySettings
    _state_type = _State

    def _default_size(self, inputs: int, outputs: int) -> int:
        return 64

    def _start(self, inputs: int, outputs: int) -> None:
        self._set_layers(Layers(inputs, outputs, self.settings))
        self._centre = np.zeros(self.layers.genes)
        for block in self.layers.blocks(self._centre)[:-1]:  # hidden neurons that start alike would get no evidence
            block[:] = np.random.default_rng([self._seed, *block.shape]).normal(size=block.shape)
        self._sample()

    def _sample(self) -> None:
        self._samples = self._centre + self.settings.step * mirrored_noise(self._rng(), self.size, self.layers.genes)

    def _candidate(self, slot: int) -> Candidate:
        return Candidate(self._ids[slot], self.layers.network(self._samples[slot]), 0)

    def _advance(self, fitness: Reals) -> None:
        _, levels = np.unique(np.nan_to_num(fitness, nan=-np.inf, neginf=-np.finfo(float).max), return_inverse=True)
        step = self.settings.step
        evidence = evidence_of(levels.astype(float), (self._samples - self._centre) / step)
        self._centre = moved(self._centre, np.array(step), evidence, True, self.settings, self.generation)
        self.generation += 1
        self._assign_generation_ids(self.size)
        self._sample()

    def _grow(self, inputs: int, outputs: int) -> None:
        layers, places = self.layers.grown(inputs, outputs)
        self._set_layers(layers)
        vectors = np.zeros((1 + self.size, layers.genes))
        vectors[:, places] = np.vstack([self._centre, self._samples])
        self._centre, self._samples = vectors[0], vectors[1:]

    def _save(self) -> dict[str, Any]:
        return super()._save() | {"centre": pack(self._centre, "<f8"), "samples": pack(self._samples, "<f8")}

    def _load(self, saved: _State, source: object) -> None:
        super()._load(saved, source)
        genes = self.layers.genes
        self._centre = unpack_finite(saved.centre, "<f8", genes, f"{source}: centre")
        self._samples = unpack_finite(saved.samples, "<f8", self.size * genes, f"{source}: samples").reshape(-1, genes)
