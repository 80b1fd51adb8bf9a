"""The figures of a NERO team over its training, for the charts."""

from typing import NamedTuple

import numpy as np

from neurofrag.studio.charts import MAX_POINTS, chart, species_chart
from neurofrag.studio.protocol import Chart
from neurofrag.train.nero.trainer import NeroTrainer

_FIRST_INTERVAL_MS = 2000


class _Sample(NamedTuple):
    seconds: float
    best: float
    mean: float
    reached: float
    hits_dealt: float
    hits_taken: float
    species: dict[int, int]


class NeroHistory:
    """Samples at even intervals of game time. When there are too many, half go and the interval doubles."""

    def __init__(self) -> None:
        self._interval_ms = _FIRST_INTERVAL_MS
        self._samples = list[_Sample]()

    def sample_if_due(self, trainer: NeroTrainer, played_ms: int) -> None:
        """Take a sample, if a whole interval has been played since the last."""
        if played_ms < (len(self._samples) + 1) * self._interval_ms:
            return
        fitness = trainer.fitness()
        known = fitness[~np.isnan(fitness)].tolist() or [0.0]
        stats = trainer.stats()
        self._samples.append(
            _Sample(
                seconds=round(played_ms / 1000, 2),
                best=round(max(known), 2),
                mean=round(sum(known) / len(known), 2),
                reached=round(stats.reached, 2),
                hits_dealt=round(stats.hits_dealt, 2),
                hits_taken=round(stats.hits_taken, 2),
                species=trainer.population.species_sizes(),
            )
        )
        if len(self._samples) == MAX_POINTS:
            self._samples = self._samples[1::2]
            self._interval_ms *= 2

    def charts(self) -> list[Chart]:
        """Return the charts, or none before the first sample."""
        if not self._samples:
            return []
        seconds, best, mean, reached, hits_dealt, hits_taken, species = zip(*self._samples, strict=True)
        return [
            chart("Reach the goal, %", seconds, {"reach": [100 * share for share in reached]}),
            chart("Hits in a life", seconds, {"dealt": hits_dealt, "taken": hits_taken}),
            chart("Fitness (z-scores)", seconds, {"best": best, "mean": mean}),
            species_chart(seconds, species),
        ]
