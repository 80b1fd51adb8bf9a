"""A deathmatch run, in the batch loop: breed, score, save, and in the end choose a champion."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.bot import bot_from_dict
from neurofrag.bots.controllers import BASELINES
from neurofrag.evolve import ALGORITHMS, Population
from neurofrag.game.games import GAMES
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.schemas import Schema, validated
from neurofrag.stats.shares import Share
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.consensus import consensus
from neurofrag.train.deathmatch.episodes import Episode
from neurofrag.train.deathmatch.recipe import LEAGUE, BotDesign, DeathmatchRecipe, Phase, Refinement
from neurofrag.train.deathmatch.refining import Refiner
from neurofrag.train.deathmatch.scoring import COMPONENTS, Ranking, Scorer
from neurofrag.train.run import ASSESSING, FINAL, REFINING, TRAINING, Evaluation, Run, evaluation_of
from neurofrag.workers.threads import Workers

ASSESSMENT = Phase(duels=12, duel_seconds=300)  # against each baseline
_FINALISTS = 6
_LEAGUE_PERIOD = 25  # generations between additions
_LEAGUE_SIZE = 6


class _Extras(Schema):
    league: list[dict[str, Any]] = []
    refiner: dict[str, Any] | None = None


class DeathmatchRun(Run[DeathmatchRecipe, Scorer, Bot]):
    takes_own_fitness = True

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        super().__init__(checkpoint, folder, assets)
        names = dict.fromkeys([*BASELINES, *(name for phase in self.recipe.phase for name in phase.opponents)])
        self._opponents = {name: self.assets.bot("expert" if name == LEAGUE else name) for name in names}
        for bot in self._opponents.values():
            bot.params  # noqa: B018 (a Python policy has none, and says so)
        extras = validated(_Extras, checkpoint.extras, self._source)
        self._league = [bot_from_dict(data, LEAGUE, self._source) for data in extras.league]
        self._refiner = Refiner.from_state(extras.refiner, self.seed, self._source) if extras.refiner else None
        self._finalists = [Network.from_dict(data, self._source) for data in checkpoint.finalists]
        self._population: Population | None = None
        if checkpoint.population is not None:
            self._population = ALGORITHMS[self.recipe.population.algorithm].from_state(
                checkpoint.population, self._source
            )
        saved: list[Network | Population] = [*self._finalists, *(self._refiner.networks if self._refiner else ())]
        saved += [self._population] if self._population else []
        self._check_shapes(saved, len(self._design.sensors), len(self._design.actions))

    def _state(self) -> dict[str, Any]:
        return {
            "finalists": [network.to_dict() for network in self._finalists],
            "extras": {
                "league": [bot.to_dict() for bot in self._league],
                "refiner": self._refiner and self._refiner.state(),
            },
            "population": self._population and self._population.state(),
        }

    def status(self) -> str:
        last = self.history[-1]
        rates = "{kills:.1f} kills, {deaths:.1f} deaths a minute".format(**last.components)
        return f"phase {last.phase + 1}/{len(self.recipe.phase)}, best {rates}"

    def prepare(self, workers: Workers) -> Scorer:
        design = self.recipe.design_at(0)
        population = self.recipe.population
        shape = len(design.sensors), len(design.actions)
        self._population = self._population or population.start(*shape, self.seed)
        warm_up = population.model_copy(update={"size": 4}).start(*shape, 0)
        for candidate in warm_up.ask():
            warm_up.tell(candidate.id, candidate.id)
        scorer = Scorer(LevelSet(self.arenas, GAMES[design.rules]), self._opponents, workers, self.assets.fitness)
        scorer.play(design, [warm_up.ask()[0].network] * workers.count, np.zeros(0, Episode.dtype))
        self._pick_from_league(scorer)
        return scorer

    def _pick_from_league(self, scorer: Scorer) -> None:
        if self._league:
            scorer.opponents[LEAGUE] = self._league[self.scored % len(self._league)]

    @property
    def _phase(self) -> int:
        """Of the last generation scored."""
        return self.recipe.phase_at(self.scored - 1)

    @property
    def _design(self) -> BotDesign:
        return self.recipe.design_at(self._phase)

    def _step(self, scorer: Scorer) -> int:
        steps = scorer.agent_steps
        phase = self.recipe.phase_at(self.scored)
        design = self.recipe.design_at(phase)
        plan = self.recipe.phase[phase]
        ranking = self._refine(scorer, design, plan, plan.refine) if plan.refine else self._breed(scorer, design, plan)
        candidates, fitness, components, _ = ranking
        self.scored += 1
        if LEAGUE in self._opponents and self.scored % _LEAGUE_PERIOD == 0:
            self._league = [*self._league, design.bot(self._finalists[-1])][-_LEAGUE_SIZE:]
        self._pick_from_league(scorer)
        species = sorted(Counter(candidate.species for candidate in candidates).items())
        named = dict(zip(COMPONENTS, components[0].round(2).tolist(), strict=True))
        self._note(self._finalists[0], fitness, named, phase=phase, species=species)
        return scorer.agent_steps - steps

    def _breed(self, scorer: Scorer, design: BotDesign, phase: Phase) -> Ranking:
        population = self._population
        assert population
        if (len(design.sensors), len(design.actions)) != (population.inputs, population.outputs):
            population.grow(len(design.sensors) - population.inputs, len(design.actions) - population.outputs)
        ranking = scorer.score(design, population, phase, self._rng(TRAINING))
        self._finalists = self._shortlist(ranking)
        return ranking

    def _refine(self, scorer: Scorer, design: BotDesign, phase: Phase, plan: Refinement) -> Ranking:
        if not self._refiner:
            self._breed(scorer, design, phase)  # one last generation, with every sensor and action
            self._refiner = Refiner.around(self._play_final(scorer, design), design, plan, self.seed)
        candidates = self._refiner.ask(plan.size)
        scores, components = scorer.race(design, [each.network for each in candidates], phase, self._rng(REFINING))
        self._refiner.tell(scores[:, 0], plan)
        self._finalists = self._refiner.networks
        return Ranking.of(candidates, scores, components)

    def _shortlist(self, ranking: Ranking) -> list[Network]:
        networks = [candidate.network for candidate in ranking.candidates]
        average = consensus(networks[: len(networks) // 3]) if self.recipe.consensus else None
        return networks[:_FINALISTS] + ([average] if average else [])

    def champion(self, scorer: Scorer, final: bool) -> Bot:
        return self._design.bot(
            self._play_final(scorer, self._design) if final or not self._finalists else self._finalists[0]
        )

    def _play_final(self, scorer: Scorer, design: BotDesign) -> Network:
        """One generation's best may just have been lucky, so the leaders meet on more episodes."""
        assert self._population
        if not self._finalists:
            return self._population.ask()[0].network
        scores, _ = scorer.race(design, self._finalists, self._deciding_phase(), self._rng(FINAL))
        return self._finalists[scores[:, 0].argmax()]

    def _deciding_phase(self) -> Phase:
        return _lengthened(self.recipe.phase[self._phase], racing=1)

    def assess(self, scorer: Scorer, champion: Bot) -> dict[str, Share]:
        """The champion's kills and deaths against each baseline, on fresh seeds."""
        assert champion.network
        rng = self._rng(ASSESSING)
        shares = {}
        for name in BASELINES:
            episodes = scorer.schedule(ASSESSMENT.model_copy(update={"opponents": [name]}), rng)
            totals = dict(zip(COMPONENTS, scorer.play(self._design, [champion.network], episodes)[0], strict=True))
            shares[name] = Share(int(totals["kills"]), int(totals["deaths"]))
        return shares

    def evaluate_against_baselines(self, scorer: Scorer, champion: Bot) -> Evaluation:
        strongest_first = dict(reversed(self.assess(scorer, champion).items()))
        return evaluation_of("The champion's", strongest_first)

    def evaluate(self, scorer: Scorer, champion: Bot) -> Evaluation:
        assert champion.network
        evaluation = self.evaluate_against_baselines(scorer, champion)
        phase = _lengthened(self.recipe.phase[self._phase], racing=0)
        scores, _ = scorer.race(self._design, [champion.network], phase, self._rng(ASSESSING))
        fitness = {"fitness": float(scores[0, 0])}
        evaluation = evaluation._replace(details=evaluation.details | fitness)
        if not self.assets.fitness:
            return evaluation._replace(measures=evaluation.measures | fitness)
        text = f"{evaluation.text}\nYour fitness, likewise: {fitness['fitness']:.4g}"
        return evaluation._replace(measures=fitness | evaluation.measures, text=text)


def _lengthened(phase: Phase, racing: int) -> Phase:
    return phase.model_copy(update={"encounters": 12 * phase.encounters, "duels": 12 * phase.duels, "racing": racing})
