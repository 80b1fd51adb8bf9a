"""MAP-Elites under noise, through pyribs.

One trial of a bot says little, and an archive keeps whoever was lucky. So each elite keeps its totals and plays again,
and the archive is built anew from those totals in each generation. That also leaves no state but the elites to save.
"""

from typing import Any

import numpy as np
from pydantic import Field

from neurofrag.compiled import Array
from neurofrag.errors import UserError, install_hint
from neurofrag.schemas import Schema
from neurofrag.train.deathmatch.scoring import COLUMNS, named_measures
from neurofrag.train.roster.styles import AGGRESSIONS, RANGES, WEAPONS, BotStyle

CELLS = 6  # along range, and along aggression
_FIRST_SPREAD = 2.0  # in steps
_LINE_SPREAD = 0.3


class Elite(Schema):
    """A vector of how many steps each bias is moved, with the means of all its trials."""

    solution: list[float]
    trials: int = Field(0, ge=0)
    fitness: float = 0
    rates: list[float] = Field([0.0] * COLUMNS, min_length=COLUMNS, max_length=COLUMNS)

    def after(self, fitness: float, rates: Array) -> "Elite":
        """Return it with one more trial."""
        share = 1 / (self.trials + 1)
        means = np.add(self.rates, (rates - self.rates) * share).round(4).tolist()
        mean_fitness = self.fitness + (fitness - self.fitness) * share
        return self.model_copy(update={"trials": self.trials + 1, "fitness": mean_fitness, "rates": means})


def require_pyribs() -> Any:
    """Return the pyribs package, or say how to get it."""
    try:
        import ribs.archives
        import ribs.emitters
    except ImportError:
        raise UserError(f"a roster needs pyribs. {install_hint('neurofrag[roster]')}") from None
    return ribs


def styles_of(elites: list[Elite]) -> list[BotStyle]:
    return BotStyle.each_of(named_measures(np.reshape([elite.rates for elite in elites], (-1, COLUMNS))))


def archive_of(elites: list[Elite], genes: int, noise: float = 0, seed: int = 0) -> Any:
    """Return the archive of some elites. Each competes with its fitness less its standard error, given a trial's."""
    archive = require_pyribs().archives.GridArchive(
        solution_dim=genes,
        dims=[CELLS, CELLS, len(WEAPONS)],
        ranges=[RANGES, AGGRESSIONS, (-0.5, len(WEAPONS) - 0.5)],
        seed=seed,
        extra_fields={"number": ((), np.int32)},
    )
    if elites:
        merits = [elite.fitness - noise / np.sqrt(max(elite.trials, 1)) for elite in elites]
        measures = [style[:3] for style in styles_of(elites)]
        archive.add([elite.solution for elite in elites], merits, measures, number=np.arange(len(elites)))
    return archive


def survivors(elites: list[Elite], noise: float) -> list[Elite]:
    """Return the best of each cell, best first."""
    kept = archive_of(elites, len(elites[0].solution), noise).data(["objective", "number"])
    return [elites[number] for number in kept["number"][np.argsort(-kept["objective"], kind="stable")]]


def offspring(elites: list[Elite], genes: int, count: int, seed: int) -> list[Elite]:
    """Return new solutions near the elites, and on the lines between them. The very first is the unchanged bot."""
    emitter = require_pyribs().emitters.IsoLineEmitter(
        archive_of(elites, genes, seed=seed),
        x0=np.zeros(genes),
        iso_sigma=1.0 if elites else _FIRST_SPREAD,
        line_sigma=_LINE_SPREAD,
        batch_size=count,
        seed=seed + 1,
    )
    solutions = emitter.ask().round(3)
    solutions[0] *= bool(elites)
    return [Elite(solution=solution) for solution in solutions.tolist()]
