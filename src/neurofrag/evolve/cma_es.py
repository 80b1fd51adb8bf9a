"""CMA-ES on layered networks, through the `cma` package.

Its objects can be saved only by pickling. So the search distribution is kept here as plain arrays, and each
generation is run by a strategy that is set up from them. A resumed run then does exactly what a plain one does.
"""

import math
import warnings
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.base import Number, Reals
from neurofrag.evolve.layered import LayeredPopulation, LayeredState
from neurofrag.evolve.layers import Layers
from neurofrag.evolve.population import Candidate
from neurofrag.evolve.saving import MAX_SAVED, pack, unpack_finite
from neurofrag.evolve.selection import best_first
from neurofrag.evolve.settings import CmaSettings

MIN_SIZE = 4
_MIN_SPREAD = 1e-4  # as a share of the first step size
_MAX_CONDITION = 1e12


@dataclass(frozen=True)
class Search:
    """A normal distribution, and the evolution paths that adapt it."""

    mean: Reals
    step: float
    covariance: Reals  # a matrix, or only its diagonal
    paths: Reals  # two rows: the covariance's path, and the step size's
    updates: int

    @classmethod
    def about(cls, mean: Reals, step: float, full: bool) -> Self:
        """Return a new search around `mean`, with a `full` covariance matrix or only its diagonal."""
        return cls(mean, step, np.eye(len(mean)) if full else np.ones(len(mean)), np.zeros((2, len(mean))), 0)

    @property
    def full(self) -> bool:
        return self.covariance.ndim == 2

    @property
    def variances(self) -> Reals:
        return self.covariance.diagonal() if self.full else self.covariance

    @property
    def axes(self) -> Reals:
        """The distribution's variances along its principal axes."""
        return np.asarray(np.linalg.eigvalsh(self.covariance) if self.full else self.covariance, float)

    @property
    def is_sound(self) -> bool:
        """Whether the covariance is symmetric and positive definite."""
        symmetric = np.allclose(self.covariance, self.covariance.T, rtol=0, atol=1e-9 * abs(self.variances.max()))
        return bool(symmetric and self.axes.min() > 0)

    def strategy(self, size: int, rng: np.random.Generator) -> Any:
        """Return a `cma` strategy that is in this search's state, and draws `size` samples from `rng`."""
        with warnings.catch_warnings(action="ignore"):
            import cma  # slow to import

        options = {
            "popsize": size,
            "randn": lambda *shape: rng.standard_normal(shape),
            "seed": math.nan,  # leaves NumPy's global generator alone
            "AdaptSigma": cma.sigma_adaptation.CMAAdaptSigmaCSA,
            "CMA_diagonal": not self.full,
            "CMA_mirrors": 0,
            "conditioncov_alleviate": False,
            "verbose": -9,
        }
        strategy = cma.CMAEvolutionStrategy(self.mean, self.step, options)
        strategy.countiter = self.updates
        strategy.timer = cma.utilities.utils.ElapsedWCTime()
        strategy.mean_old = strategy.mean.copy()
        strategy.adapt_sigma.initialize(strategy)
        strategy.pc, strategy.adapt_sigma.ps = self.paths.copy()
        if self.full:
            strategy.sm.C = self.covariance.copy()
            strategy.sm.count_tell = 1
            strategy.sm.update_now(0)
        else:
            strategy.sigma_vec = cma.transformations.DiagonalDecoding(np.sqrt(self.covariance))
        return strategy

    def after(self, strategy: Any) -> Self:
        """Return the search that a strategy has made of this one in one `tell`."""
        scaling = strategy.sigma_vec.scaling * np.ones(len(self.mean))
        covariance = strategy.sm.C * np.outer(scaling, scaling) if self.full else scaling**2
        paths = np.array([strategy.pc, strategy.adapt_sigma.ps])
        return type(self)(np.array(strategy.mean), float(strategy.sigma), covariance, paths, self.updates + 1)


class _State(LayeredState):
    samples: str
    mean: str
    step: float = Field(ge=1 / MAX_SAVED, le=MAX_SAVED)
    covariance: str
    paths: str
    updates: Number


class CmaEs(LayeredPopulation[CmaSettings]):
    """A `Population` that samples the weights of a fixed topology from an adapting normal distribution."""

    name = "cma"
    settings_type = CmaSettings
    _state_type = _State
    _structural = (*LayeredPopulation._structural, "max_full_genes")

    _strategy: Any = None  # the one that is waiting for this generation's scores

    def _default_size(self, inputs: int, outputs: int) -> int:
        """Return twice the size that is usual for CMA-ES, since networks have many local optima."""
        return 2 * (4 + int(3 * math.log(Layers(inputs, outputs, self.settings).genes)))

    @property
    def _full(self) -> bool:
        """Whether there are few enough weights for a full covariance matrix."""
        return self.layers.genes <= self.settings.max_full_genes

    def _set_layers(self, layers: Layers) -> None:
        if self.size < MIN_SIZE or layers.genes < 2:
            raise UserError(f"CMA-ES needs a size of at least {MIN_SIZE}, and at least two weights")
        super()._set_layers(layers)

    def _start(self, inputs: int, outputs: int) -> None:
        self._set_layers(Layers(inputs, outputs, self.settings))
        self._search = Search.about(np.zeros(self.layers.genes), self.settings.step, self._full)
        self._samples = self._sample()

    def _sample(self) -> Reals:
        """Set up this generation's strategy, and return the weights that it draws."""
        self._strategy = self._search.strategy(self.size, self._rng())
        return np.array(self._strategy.ask())

    def _candidate(self, slot: int) -> Candidate:
        return Candidate(self._ids[slot], self.layers.network(self._samples[slot]), 0)

    def _advance(self, fitness: Reals) -> None:
        """Update the search and draw again. The better half are the parents, so fewer scores make no update."""
        if np.count_nonzero(~np.isnan(fitness)) >= self.size // 2:
            if self._strategy is None:
                self._sample()
            places = np.argsort(best_first(fitness, self._rng()))
            self._strategy.tell(list(self._samples), places.astype(float).tolist())
            self._search = self._restarted_if_degenerate(self._search.after(self._strategy))
        self.generation += 1
        self._assign_generation_ids(self.size)
        self._samples = self._sample()

    def _restarted_if_degenerate(self, search: Search) -> Search:
        """Return the search, or a new one around its mean if it has collapsed or run away.

        One that runs away is on a plateau of saturated neurons, so its mean is also scaled back to the first step.
        """
        step = self.settings.step
        spread = search.step * math.sqrt(search.variances.max())
        if spread > self.settings.max_spread * step:
            return Search.about(search.mean * step / max(math.sqrt(np.mean(search.mean**2)), step), step, search.full)
        axes = search.axes
        if spread < _MIN_SPREAD * step or axes.max() >= _MAX_CONDITION * axes.min():
            return Search.about(search.mean, step, search.full)
        return search

    def _grow(self, inputs: int, outputs: int) -> None:
        """Add weights that are 0 in this generation, and are then searched as widely as the others on average."""
        layers, places = self.layers.grown(inputs, outputs)
        self._set_layers(layers)
        old = self._search
        samples = np.zeros((self.size, layers.genes))
        new = Search.about(np.zeros(layers.genes), old.step, self._full)
        new.mean[places] = old.mean
        new.paths[:, places] = old.paths
        samples[:, places] = self._samples
        covariance = new.covariance * old.variances.mean()
        if new.full:
            covariance[np.ix_(places, places)] = old.covariance
        else:
            covariance[places] = old.variances
        self._search = replace(new, covariance=covariance, updates=old.updates)
        self._samples = samples
        self._strategy = None

    def _save(self) -> dict[str, Any]:
        search = self._search
        arrays = {"samples": self._samples, "mean": search.mean, "covariance": search.covariance, "paths": search.paths}
        numbers = super()._save() | {"step": search.step, "updates": search.updates}
        return numbers | {name: pack(values, "<f8") for name, values in arrays.items()}

    def _load(self, saved: _State, source: object) -> None:
        def array(name: str, *shape: int) -> Reals:
            return unpack_finite(getattr(saved, name), "<f8", math.prod(shape), f"{source}: {name}").reshape(shape)

        super()._load(saved, source)
        genes = self.layers.genes
        covariance = array("covariance", genes, genes) if self._full else array("covariance", genes)
        self._search = Search(array("mean", genes), saved.step, covariance, array("paths", 2, genes), saved.updates)
        if not self._search.is_sound:
            raise UserError(f"{source}: covariance is damaged: it is not that of a search")
        self._samples = array("samples", self.size, genes)
