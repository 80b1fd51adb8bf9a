"""A ut2 run: a deathmatch run whose result is a Pareto front."""

from dataclasses import replace
from typing import Any

import numpy as np

from neurofrag.bots import Bot
from neurofrag.compiled import Array
from neurofrag.evolve.nsga import fronts
from neurofrag.nets import Network
from neurofrag.train.deathmatch.recipe import Fitness, Phase
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.deathmatch.scoring import COMPONENTS, Ranking, Scorer
from neurofrag.train.run import ASSESSING, Evaluation

OBJECTIVES = ("damage_dealt", "damage_taken", "collisions")
FRONT_FILES = "front-[0-9]*.bot.json"  # the members of the last front
_WORST = np.array([0, 1500, 60])  # a minute: the hypervolume's reference point
_BEST = np.array([1500, 0, 0])
_TEST_ROUNDS = 8  # times as many episodes as a generation has


def hypervolume(points: Array) -> float:
    """The share of the box between _WORST and _BEST that these OBJECTIVES dominate."""
    import moocore

    return float(moocore.hypervolume((points - _WORST) / (_BEST - _WORST), ref=np.zeros(3), maximise=True))


class Ut2Run(DeathmatchRun):
    def _shortlist(self, ranking: Ranking) -> list[Network]:
        on_front = np.flatnonzero(fronts(ranking.objectives) == 0)
        return [ranking.candidates[index].network for index in dict.fromkeys([0, *on_front.tolist()])]

    def _deciding_phase(self) -> Phase:
        """Of the front, the champion is the one with the best margin of damage."""
        margin = Fitness(damage_dealt=1, damage_taken=-1)
        return super()._deciding_phase().model_copy(update={"fitness": margin, "objectives": []})

    def evaluate(self, scorer: Scorer, champion: Bot) -> Evaluation:
        """The last front, as many of the first generation, and random moves, on the same fresh episodes.

        It also saves each member of the front as a bot.
        """
        design = self._design
        front = self._finalists
        first = self.recipe.population.start(len(design.sensors), len(design.actions), self.seed).ask()[: len(front)]
        episodes = scorer.schedule(self.recipe.phase[-1], self._rng(ASSESSING), _TEST_ROUNDS)
        networks = [champion.network, None, *front, *(candidate.network for candidate in first)]
        totals = scorer.play(design, networks, episodes)[:, [COMPONENTS.index(name) for name in OBJECTIVES]]
        rates = (totals / (episodes["ticks"].sum() * scorer.game.rules.tick_ms / 60_000)).round(1)
        own, random, last, untrained = np.split(rates, [1, 2, 2 + len(front)])

        def named(row: Array) -> dict[str, Any]:
            return dict(zip(OBJECTIVES, row.tolist(), strict=True))

        members = []
        for number, index in enumerate(np.argsort(-last[:, 0], kind="stable"), 1):
            members.append({"file": f"front-{number}.bot.json", **named(last[index])})
            replace(champion, network=front[index]).save(self.folder / members[-1]["file"])
        volumes = [hypervolume(points) if len(points) else 0.0 for points in (untrained, last)]
        margins = [float(row[0, 0] - row[0, 1]) for row in (own, random)]
        evaluation = super().evaluate(scorer, champion)
        details = {"front": members, "first_generation": list(map(named, untrained)), "hypervolumes": volumes}
        details |= {"chosen": named(own[0]), "random_moves": named(random[0])}
        text = (
            f"The front's hypervolume went from {volumes[0]:.3f} to {volumes[1]:.3f}. "
            "Damage dealt less taken, a minute: "
            f"{margins[0]:+.0f} for the champion, {margins[1]:+.0f} for random moves.\n{evaluation.text}"
        )
        measures = {"damage margin": margins[0], "random moves' margin": margins[1]}
        measures |= {"first hypervolume": volumes[0], "hypervolume": volumes[1]}
        return Evaluation(
            evaluation.measures | measures if self.assets.fitness else measures | evaluation.measures,
            details | evaluation.details,
            text,
            evaluation.baselines,
        )
