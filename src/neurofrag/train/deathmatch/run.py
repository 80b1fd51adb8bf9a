"""A deathmatch run, in the batch loop: breed, score, save, and in the end choose a champion."""

from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.bot import bot_from_dict
from neurofrag.bots.controllers import BASELINES, compiled_kernels
from neurofrag.compiled import Array
from neurofrag.compiled.helper import compiling_helper
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS, Population
from neurofrag.evolve.neat_base import GenomePopulation
from neurofrag.game.games import GAMES
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.schemas import Schema, validated
from neurofrag.stats.shares import Share
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch import precompile
from neurofrag.train.deathmatch.ablation import Ablation, ablate, groups_of
from neurofrag.train.deathmatch.consensus import consensus
from neurofrag.train.deathmatch.episodes import Episode, Trial, play_trial
from neurofrag.train.deathmatch.growing import blank_network, widened
from neurofrag.train.deathmatch.recipe import LEAGUE, BotDesign, DeathmatchRecipe, Phase, Refinement, matches_any
from neurofrag.train.deathmatch.refining import new_refiner, restored_refiner
from neurofrag.train.deathmatch.scoring import COMPONENTS, Ranking, Scorer
from neurofrag.train.deathmatch.search_space import space_around
from neurofrag.train.deathmatch.starting import START, misfit
from neurofrag.train.own_population import OwnPopulation
from neurofrag.train.run import ABLATING, EVALUATING, FINAL, REFINING, TRAINING, Evaluation, Run, kill_share_evaluation
from neurofrag.workers.threads import Workers

_BASELINE_TEST = Phase(duels=12, duel_seconds=300)  # against each baseline
_ABLATION_SHARE = 0.1  # of the run's agent-steps, at most, unless the duels would be too short
_ABLATION_DUELS = 48
_ABLATION_SECONDS = (3, 600)
_FINALISTS = 6
_OWN_TO_A_BOT = ("sensors", "actions", "limits", "settings")
_COMPONENTS_IN_STATUS = 3
_LEAGUE_PERIOD = 25  # generations between additions
_LEAGUE_SIZE = 6
_LENGTHENING = 12  # times a generation's episodes, in the final and in evaluation


class _Extras(Schema):
    """What a deathmatch run keeps in its checkpoint's `extras`."""

    league: list[dict[str, Any]] = []
    refiner: dict[str, Any] | None = None
    start: dict[str, Any] | None = None  # the bot that it evolves onward from, until a generation is scored


class DeathmatchRun(Run[DeathmatchRecipe, Scorer, Bot]):
    """A run that scores each generation on fresh episodes against frozen opponents."""

    takes_own_fitness = True
    shown_components = ("kills", "deaths", "damage_dealt", "damage_taken")

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        super().__init__(checkpoint, folder, assets)
        names = dict.fromkeys([*BASELINES, *self.recipe.opponent_names])
        self._opponents = {name: self.assets.bot("expert" if name == LEAGUE else name) for name in names}
        for bot in self._opponents.values():
            bot.params  # noqa: B018 (a Python policy has none, and says so)
        extras = validated(_Extras, self._own_extras, self._checkpoint_path)
        self._league = [bot_from_dict(data, LEAGUE, self._checkpoint_path) for data in extras.league]
        self._refiner = None
        if extras.refiner:
            algorithm = self.recipe.population.refining_algorithm
            self._refiner = restored_refiner(extras.refiner, algorithm, self.seed, self._checkpoint_path)
        self._finalists = [Network.from_dict(data, self._checkpoint_path) for data in checkpoint.finalists]
        self._start = bot_from_dict(extras.start, START, self._checkpoint_path) if extras.start else None
        if self._start and (reason := misfit(self._start, self.recipe)):
            raise UserError(f"{self._checkpoint_path}: the bot that it starts from does not fit: {reason}")
        self._scorer: Scorer | None = None
        self._population: Population | OwnPopulation | None = None
        if checkpoint.population is not None and not self.recipe.population.is_own:
            self._population = ALGORITHMS[self.recipe.population.algorithm].from_state(
                checkpoint.population, self._checkpoint_path
            )
        saved: list[Network | Population] = [*self._finalists]
        if self._refiner:
            saved += self._refiner.networks
        if self._population and not isinstance(self._population, OwnPopulation):
            saved += [] if self._refiner else [self._population]
            self._check_size(self._population, self.recipe.population.size)
        self._check_shapes(saved, len(self._design.sensors), len(self._design.actions))
        fullest = self.recipe.design_at(len(self.recipe.phase) - 1)
        self.recipe.population.check_fits(len(fullest.sensors), len(fullest.actions))

    def _checkpoint_fields(self) -> dict[str, Any]:
        return {
            "finalists": [network.to_dict() for network in self._finalists],
            "extras": {
                "league": [bot.to_dict() for bot in self._league],
                "refiner": self._refiner and self._refiner.state(),
                **({START: self._start.to_dict()} if self._start else {}),
            },
            "population": self._population and self._population.state(),
        }

    def status(self) -> str:
        last = self.history[-1]
        text = f"phase {last.phase + 1}/{len(self.recipe.phase)}, best fitness {last.best:,.5g}"
        if self.assets.fitness:
            return text
        phase = self.recipe.phase[min(last.phase, len(self.recipe.phase) - 1)]
        worth = {
            name: max(abs(getattr(weights, name, 0) * rate) for weights in (phase.fitness, *phase.objectives))
            for name, rate in last.components.items()
        }
        weightiest = sorted(filter(worth.get, worth), key=lambda name: -worth[name])[:_COMPONENTS_IN_STATUS]
        rates = ", ".join(f"{name} {last.components[name]:,.1f}" for name in weightiest)
        return f"{text} ({rates})" if rates else text

    def remarks(self) -> list[str]:
        plan = self.recipe.population
        if plan.throughout is None and plan.algorithm not in ("neat", "es") and self._refiner:
            return [f"After {plan.algorithm}, the evolution strategy refined it. See population.throughout."]
        return []

    def prepare(self, workers: Workers) -> Scorer:
        """Compile the kernels and any code of the user's, so that the budget is not spent on that."""
        designs = [self.recipe.design_at(phase) for phase in (0, len(self.recipe.phase) - 1)]
        shapes = [(len(design.sensors), len(design.actions)) for design in designs]
        bots = [designs[-1].bot(blank_network(*shapes[-1])), *self._opponents.values()]
        for bot in bots:
            bot.compiled_params()
        controllers = list(dict.fromkeys(bot.controller for bot in bots))
        levels = LevelSet(self.arenas, GAMES[designs[0].rules])
        is_helped = workers.count > 1 and not workers.remote
        with compiling_helper(precompile.__name__, *controllers) if is_helped else nullcontext():
            self._prepare_population(shapes[0], shapes[1])
            if not workers.remote:
                play_trial(Trial(nav_levels=levels.nav_levels))
            if not self.recipe.population.is_own:
                precompile.compile_breeding(self.recipe.population.model_copy(update={"size": 4}).start(*shapes[0], 0))
            for name in [] if workers.remote else reversed(controllers):  # the helper began at the other end
                compiled_kernels(name)
        scorer = Scorer(levels, self._opponents, workers, self.assets.fitness)
        scorer.play(designs[0], [blank_network(*shapes[0])] * workers.count, np.zeros(0, Episode.dtype))
        self._pick_from_league(scorer)
        self._scorer = scorer
        return scorer

    def _prepare_population(self, first_shape: tuple[int, int], last_shape: tuple[int, int]) -> None:
        """Make or restore the population, and check that a user's own can do what the recipe needs."""
        if not (self._population or self._refiner or self._start):
            self._population = self.new_population(self._design, self._loaded.population)
        must_grow = first_shape != last_shape and self.recipe.population.breeds_throughout
        if must_grow and isinstance(self._population, OwnPopulation):
            self._population.require("grow", "since this recipe's phases add sensors or actions")

    def new_population(self, design: BotDesign, saved: dict[str, Any] | None = None) -> Population | OwnPopulation:
        """Return a first generation for a design, or a user's own population as it was `saved`."""
        plan = self.recipe.population
        shape = len(design.sensors), len(design.actions)
        if not plan.is_own:
            return plan.start(*shape, self.seed)
        population = OwnPopulation(self.assets.population_class(plan.algorithm), *shape)
        if saved is None:
            population.start(plan.size, self.seed, plan.settings.model_dump())
        else:
            population.restore(saved)
        return population

    def _pick_from_league(self, scorer: Scorer) -> None:
        """Make the next of the run's earlier leaders the `league` opponent."""
        if self._league:
            scorer.opponents[LEAGUE] = self._league[self.scored % len(self._league)]

    @property
    def _phase(self) -> int:
        """The index of the phase in which the last generation was scored."""
        return self.recipe.phase_at(self.place if self._start else self.place - 1)

    @property
    def _design(self) -> BotDesign:
        """The design of the finalists."""
        if start := self._start:
            return self.recipe.bot.model_copy(update={key: getattr(start, key) for key in _OWN_TO_A_BOT})
        return self.recipe.design_at(self._phase)

    def _step(self, scorer: Scorer) -> int:
        steps = scorer.agent_steps
        index = self.recipe.phase_at(self.place)
        design = self.recipe.design_at(index)
        phase = self.recipe.phase[index]
        if plan := self.recipe.refinement_at(index):
            ranking = self._refine(scorer, design, phase, plan)
        else:
            ranking = self._breed(scorer, design, phase)
        candidates, fitness, components, _ = ranking
        self.scored += 1
        self._start = None
        if LEAGUE in self._opponents and self.scored % _LEAGUE_PERIOD == 0:
            self._league = [*self._league, design.bot(self._finalists[-1])][-_LEAGUE_SIZE:]
        self._pick_from_league(scorer)
        species = sorted(Counter(candidate.species for candidate in candidates).items())
        named = dict(zip(COMPONENTS, components[0].round(2).tolist(), strict=True))
        self._record_generation(self._finalists[0], fitness, named, phase=index, species=species)
        return scorer.agent_steps - steps

    def _breed(self, scorer: Scorer, design: BotDesign, phase: Phase) -> Ranking:
        """Score one generation of the population, after adding any sensors and actions that have come into use."""
        if self._start and self._start.network:
            self._population = self.new_population(design)
            assert isinstance(self._population, GenomePopulation)
            self._population._begin_with(self._start.network)
        population = self._population
        assert population
        if (len(design.sensors), len(design.actions)) != (population.inputs, population.outputs):
            population.grow(len(design.sensors) - population.inputs, len(design.actions) - population.outputs)
        ranking = scorer.score(design, population, phase, self._rng(TRAINING))
        self._finalists = self._shortlist(ranking)
        return ranking

    def _refine(self, scorer: Scorer, design: BotDesign, phase: Phase, plan: Refinement) -> Ranking:
        """Score one generation of the refiner, which is started from the population's best if need be."""
        if not self._refiner:
            self._finalists = [self._play_final(scorer, self._design)]
        index = self.recipe.phase_at(self.place)
        if not self._refiner or self._refiner.phase not in (index, None):
            best = widened(self._finalists[-1], self._design.sensors, self._design.actions, design)
            space = space_around(best, design, plan, self.seed, index)
            self._refiner = new_refiner(space, self.recipe.population.refining_algorithm, plan.size, self.seed, index)
        candidates = self._refiner.ask(plan.size)
        networks = [each.network for each in candidates]
        rng = self._rng(REFINING)
        if plan.duels_only and phase.duels and phase.encounters:
            scores, components, of_duels = _race_apart(scorer, design, networks, phase, rng)
        else:
            scores, components = scorer.race(design, networks, phase, rng)
            of_duels = scores[:, 0]
        outputs = [number for number, name in enumerate(design.actions) if matches_any(name, plan.duels_only)]
        self._refiner.tell(scores[:, 0], plan, of_duels, outputs)
        self._finalists = self._refiner.networks
        return Ranking.of(candidates, scores, components)

    def _shortlist(self, ranking: Ranking) -> list[Network]:
        """Return the networks that will compete to be champion, if this generation is the last."""
        networks = [candidate.network for candidate in ranking.candidates]
        average = consensus(networks[: len(networks) // 3]) if self.recipe.consensus else None
        return networks[:_FINALISTS] + ([average] if average else [])

    def champion(self, scorer: Scorer, final: bool) -> Bot:
        if self._finalists and not final:
            return self._design.bot(self._finalists[0])
        return self._design.bot(self._play_final(scorer, self._design))

    def _play_final(self, scorer: Scorer, design: BotDesign) -> Network:
        """Return the best finalist over many more episodes, since one generation's best may just have been lucky."""
        if self._start and self._start.network:
            return self._start.network
        if not self._finalists:
            assert self._population
            return self._population.ask()[0].network
        return self._finalists[self._merits(scorer, design).argmax()]

    def _merits(self, scorer: Scorer, design: BotDesign) -> Array:
        """Return the figure by which the finalists are compared, from fresh episodes."""
        phase = lengthened(self.recipe.phase[self._phase], racing=1)
        return scorer.race(design, self._finalists, phase, self._rng(FINAL))[0][:, 0]

    def play_baselines(self, scorer: Scorer, champion: Bot) -> dict[str, Share]:
        """Return the champion's share against each baseline, on fresh seeds."""
        assert champion.network
        rng = self._rng(EVALUATING)
        shares = {}
        for name in BASELINES:
            plan = _BASELINE_TEST.model_copy(update={"opponents": [name], "team_size": self.recipe.phase[-1].team_size})
            shares[name] = scorer.share_of(self._design, champion.network, scorer.schedule(plan, rng))
        return shares

    def evaluate_against_baselines(self, scorer: Scorer, champion: Bot) -> Evaluation:
        strongest_first = dict(reversed(self.play_baselines(scorer, champion).items()))
        return kill_share_evaluation("The champion's", strongest_first, self.recipe.mode)

    def ablation(self, champion: Bot) -> Ablation:
        """Return what each group of the champion's sensors and actions is worth, at a small share of the run's cost."""
        assert self._scorer
        variants = 2 * len(groups_of(champion)) + 1
        last = self.recipe.phase[-1]
        ticks = _ABLATION_SHARE * self.agent_steps / (2 * last.team_size) / variants / _ABLATION_DUELS
        seconds = float(np.clip(ticks * self._scorer.game.rules.tick_ms / 1000, *_ABLATION_SECONDS))
        plan = Phase(
            opponents=last.opponents[:1], duels=_ABLATION_DUELS, duel_seconds=seconds, team_size=last.team_size
        )
        return ablate(self._scorer, champion, plan, self._rng(ABLATING))

    def evaluate(self, scorer: Scorer, champion: Bot) -> Evaluation:
        assert champion.network
        evaluation = self.evaluate_against_baselines(scorer, champion)
        phase = lengthened(self.recipe.phase[self._phase], racing=0)
        scores, _ = scorer.race(self._design, [champion.network], phase, self._rng(EVALUATING))
        fitness = {"fitness": float(scores[0, 0])}
        evaluation = evaluation._replace(details=evaluation.details | fitness)
        if not self.assets.fitness:
            return evaluation._replace(measures=evaluation.measures | fitness)
        text = f"{evaluation.text}\nYour fitness, likewise: {fitness['fitness']:.4g}"
        return evaluation._replace(measures=fitness | evaluation.measures, text=text)


def _race_apart(
    scorer: Scorer, design: BotDesign, networks: list[Network], phase: Phase, rng: np.random.Generator
) -> tuple[Array, Array, Array]:
    """Return the networks' objectives and components over all a phase's episodes, and their fitness in its duels."""
    halves = [phase.model_copy(update={left_out: 0}) for left_out in ("encounters", "duels")]
    duels, encounters = scorer.race_apart(design, networks, halves, rng)
    seconds = [phase.duels * phase.duel_seconds, phase.encounters * phase.encounter_seconds]
    scores, components = (np.average(pair, 0, seconds) for pair in zip(duels, encounters, strict=True))
    return scores, components, duels[0][:, 0]


def lengthened(phase: Phase, racing: int) -> Phase:
    """Return a phase with many times the episodes, to measure with less noise."""
    counts = {"encounters": _LENGTHENING * phase.encounters, "duels": _LENGTHENING * phase.duels}
    return phase.model_copy(update=counts | {"racing": racing})
