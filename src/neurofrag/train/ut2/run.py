"""A ut2 run: a deathmatch run whose result is a Pareto front."""

from dataclasses import replace
from typing import Any

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.bot import BOT_FILE
from neurofrag.compiled import Array
from neurofrag.evolve.nsga import fronts
from neurofrag.nets import Network
from neurofrag.outputs import FileKind
from neurofrag.train.checkpoint import was_made_by
from neurofrag.train.deathmatch.recipe import BotDesign, DeathmatchRecipe
from neurofrag.train.deathmatch.run import DeathmatchRun, lengthened
from neurofrag.train.deathmatch.scoring import COMPONENTS, Ranking, Scorer
from neurofrag.train.run import EVALUATING, FINAL, Evaluation

OBJECTIVES = ("damage_dealt", "damage_taken", "collisions")
_WORST = np.array([0, 1500, 60])  # a minute: the hypervolume's reference point
_BEST = np.array([1500, 0, 0])
_TEST_ROUNDS = 8  # times as many episodes as a generation has


def hypervolume(points: Array) -> float:
    """Return the share of the box between _WORST and _BEST that these points of OBJECTIVES dominate."""
    import moocore

    return float(moocore.hypervolume((points - _WORST) / (_BEST - _WORST), ref=np.zeros(3), maximise=True))


class Ut2Run(DeathmatchRun):
    """A deathmatch run whose finalists are the last generation's Pareto front."""

    @classmethod
    def files(cls, recipe: DeathmatchRecipe) -> dict[str, FileKind]:
        members = range(1, recipe.population.size + 1)
        return super().files(recipe) | {_front_file(number): BOT_FILE for number in members}

    def _shortlist(self, ranking: Ranking) -> list[Network]:
        on_front = np.flatnonzero(fronts(ranking.objectives) == 0)
        return [ranking.candidates[index].network for index in dict.fromkeys([0, *on_front.tolist()])]

    def _merits(self, scorer: Scorer, design: BotDesign) -> Array:
        """Return each member's share of the damage. A difference would favour whichever keeps out of fights."""
        episodes = scorer.schedule(lengthened(self.recipe.phase[self._phase], racing=0), self._rng(FINAL))
        components = scorer.play(design, self._finalists, episodes)
        dealt, taken = (components[:, COMPONENTS.index(name)] for name in OBJECTIVES[:2])
        return dealt / np.maximum(dealt + taken, 1)  # type: ignore[no-any-return]

    def evaluate(self, scorer: Scorer, champion: Bot) -> Evaluation:
        """Also play the last front, as many of the first generation, and random moves, on the same fresh episodes."""
        design = self._design
        size = len(self._finalists)
        first_population = self.new_population(design)
        untrained = [candidate.network for candidate in first_population.ask()[:size]]
        rates = self._objectives_per_minute(scorer, [champion.network, *self._finalists, *untrained])
        (chosen,), front, first_generation = np.split(rates, [1, 1 + size])
        (random_moves,) = self._objectives_per_minute(scorer, [None])
        first_volume = hypervolume(first_generation) if len(first_generation) else 0.0
        last_volume = hypervolume(front) if len(front) else 0.0
        details = {
            "front": self._save_front(champion, front),
            "first_generation": [_by_name(row) for row in first_generation],
            "hypervolumes": [first_volume, last_volume],
            "chosen": _by_name(chosen),
            "random_moves": _by_name(random_moves),
        }
        measures = {
            "damage margin": _damage_margin(chosen),
            "random moves' margin": _damage_margin(random_moves),
            "first hypervolume": first_volume,
            "hypervolume": last_volume,
        }
        usual = super().evaluate(scorer, champion)
        text = (
            f"The front's hypervolume went from {first_volume:.3f} to {last_volume:.3f}. "
            f"Damage dealt less taken, a minute: {_damage_margin(chosen):+.0f} for the champion, "
            f"{_damage_margin(random_moves):+.0f} for random moves.\n{usual.text}"
        )
        measures = usual.measures | measures if self.assets.fitness else measures | usual.measures
        return Evaluation(measures, details | usual.details, text, usual.baselines)

    def _objectives_per_minute(self, scorer: Scorer, networks: list[Network | None]) -> Array:
        """Return a row of OBJECTIVES for each network. None, which cannot be among others, moves at random."""
        episodes = scorer.schedule(self.recipe.phase[-1], self._rng(EVALUATING), _TEST_ROUNDS)
        minutes = episodes["ticks"].sum() * scorer.game.rules.tick_ms / 60_000
        columns = [COMPONENTS.index(name) for name in OBJECTIVES]
        rates: Array = scorer.play(self._design, networks, episodes)[:, columns] / minutes
        return rates.round(1)

    def _save_front(self, champion: Bot, rates: Array) -> list[dict[str, Any]]:
        """Save each member of the front as a bot, by most damage dealt. Return their files and objectives."""
        members = []
        dealt = rates[:, OBJECTIVES.index("damage_dealt")]
        for number, index in enumerate(np.argsort(-dealt, kind="stable"), 1):
            file = _front_file(number)
            replace(champion, network=self._finalists[index]).save(self.folder / file)
            members.append({"file": file, **_by_name(rates[index])})
        for number in range(len(members) + 1, self.recipe.population.size + 1):  # from before the run was resumed
            if was_made_by(path := self.folder / _front_file(number), self._loaded):
                path.unlink()
        return members


def _front_file(number: int) -> str:
    return f"front-{number}.bot.json"


def _by_name(objectives: Array) -> dict[str, Any]:
    return dict(zip(OBJECTIVES, objectives.tolist(), strict=True))


def _damage_margin(objectives: Array) -> float:
    dealt, taken, _ = objectives
    return float(dealt - taken)
