"""A training run in the batch loop: breed, score, save, and in the end choose a champion."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS, Population
from neurofrag.game.games import GAMES
from neurofrag.nets import Network
from neurofrag.play.shares import Share
from neurofrag.train.batch import COMPONENTS, FitnessFunction, Scorer
from neurofrag.train.checkpoint import CHAMPION, CHECKPOINT, Checkpoint, Generation
from neurofrag.train.recipe import BotDesign, Phase

BASELINES = ("random", "scripted", "expert")
ASSESSMENT = Phase(duels=12, duel_seconds=300)  # against each of them
_SAVE_SECONDS = 5.0
_FINALISTS = 6
_MAX_HISTORY = 2000  # rows; beyond that, every other one is dropped
_TRAINING, _FINAL, _ASSESSING = range(3)  # separate random streams, so that no seed is met twice


class Run:
    """Loads what a checkpoint names. Nothing is compiled or written before `train`."""

    def __init__(self, checkpoint: Checkpoint, folder: Path, fitness: FitnessFunction | None = None) -> None:
        if checkpoint.own_fitness and not fitness:
            raise UserError(f"the run in {folder} has a fitness function of its own; resume it with `train_bot`")
        self._fitness = fitness
        self.recipe, self.seed, self.folder, self._start = (
            checkpoint.recipe,
            checkpoint.seed,
            folder,
            checkpoint,
        )
        self.arenas = [load_arena(name) for name in self.recipe.maps]
        for arena, digest in zip(self.arenas, checkpoint.digests, strict=False):
            if arena.digest != digest:
                raise UserError(f"the map {arena.name!r} has changed since this run began")
        names = [*BASELINES, *(name for phase in self.recipe.phase for name in phase.opponents)]
        self._opponents = {name: load_bot(name) for name in dict.fromkeys(names)}
        self.generations, self.scored = checkpoint.generations, checkpoint.scored
        self.seconds, self.agent_steps = checkpoint.seconds, checkpoint.agent_steps
        self.history = list(checkpoint.history)
        source = folder / CHECKPOINT
        self._finalists = [Network.from_dict(data, source) for data in checkpoint.finalists]
        self._population: Population | None = None
        if checkpoint.population is not None:
            self._population = ALGORITHMS[self.recipe.population.algorithm].from_state(checkpoint.population, source)

    def checkpoint(self) -> Checkpoint:
        progress = {
            "seconds": self.seconds,
            "agent_steps": self.agent_steps,
            "scored": self.scored,
            "own_fitness": self._fitness is not None,
            "digests": [arena.digest for arena in self.arenas],
            "history": self.history,
            "finalists": [network.to_dict() for network in self._finalists],
            "population": self._population and self._population.state(),
        }
        return self._start.model_copy(update=progress)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        done, budget = (self.seconds, self.recipe.time) if self.generations is None else (self.scored, self.generations)
        return min(done / budget, 1.0) if budget else 1.0

    def prepare(self, workers: int) -> Scorer:
        """Compile, and survey the maps."""
        design, population = self.recipe.design_at(0), self.recipe.population
        self._population = self._population or population.start(design, self.seed)
        warm_up = population.model_copy(update={"size": 4}).start(design, 0)
        for candidate in warm_up.ask():
            warm_up.tell(candidate.id, candidate.id)
        warm_up.ask()
        return Scorer(GAMES[design.rules], self.arenas, self._opponents, workers, self._fitness)

    def train(self, scorer: Scorer, keep_going: Callable[[], bool] = lambda: True) -> Bot:
        """Evolve until the budget is spent or `keep_going` says no. Saves, and gives the champion."""
        began, saved_at = time.monotonic() - self.seconds, self.seconds
        while self.progress < 1 and keep_going():
            steps = scorer.agent_steps
            self._score_generation(scorer)
            self.agent_steps += scorer.agent_steps - steps
            self.seconds = time.monotonic() - began
            if self.seconds - saved_at >= _SAVE_SECONDS:
                saved_at = self.seconds
                self._save(self._finalists[0])
        return self._save(self._play_final(scorer))

    @property
    def _phase(self) -> int:
        """Of the last generation scored."""
        return self.recipe.phase_at(self.scored - 1)

    @property
    def _design(self) -> BotDesign:
        return self.recipe.design_at(self._phase)

    def _rng(self, stream: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, stream, self.scored])

    def _score_generation(self, scorer: Scorer) -> None:
        assert self._population
        phase, population = self.recipe.phase_at(self.scored), self._population
        design = self.recipe.design_at(phase)
        if (len(design.sensors), len(design.actions)) != (population.inputs, population.outputs):
            population.grow(len(design.sensors) - population.inputs, len(design.actions) - population.outputs)
        candidates, fitness, components = scorer.score(
            design, population, self.recipe.phase[phase], self._rng(_TRAINING)
        )
        self._finalists = [candidate.network for candidate in candidates[:_FINALISTS]]
        self.scored += 1
        best = self._finalists[0]
        if len(self.history) == _MAX_HISTORY:
            del self.history[::2]
        self.history.append(
            Generation(
                number=self.scored,
                phase=phase,
                seconds=round(self.seconds, 2),
                best=round(fitness.max(), 2),
                mean=round(fitness.mean(), 2),
                components=dict(zip(COMPONENTS, components[0].round(2).tolist(), strict=True)),
                species=sorted(Counter(candidate.species for candidate in candidates).items()),
                links=len(best.links()),
                hidden=best.size - best.inputs - best.outputs,
            )
        )

    def _play_final(self, scorer: Scorer) -> Network:
        """One generation's best may just have been lucky, so the leaders meet on more episodes."""
        assert self._population
        if not self._finalists:
            return self._population.ask()[0].network
        phase = self.recipe.phase[self._phase]
        longer = phase.model_copy(update={"encounters": 12 * phase.encounters, "duels": 12 * phase.duels, "racing": 1})
        scores, _ = scorer.race(self._design, self._finalists, longer, self._rng(_FINAL))
        return self._finalists[scores[:, 0].argmax()]

    def _save(self, network: Network) -> Bot:
        origin: dict[str, Any] = {"recipe": self.recipe.name, "maps": [arena.name for arena in self.arenas]}
        champion = self._design.bot(network, origin | {"seed": self.seed, "generations": self.scored})
        self.checkpoint().save(self.folder)
        champion.save(self.folder / CHAMPION)
        return champion

    def assess(self, scorer: Scorer, champion: Bot) -> dict[str, Share]:
        """The champion's kills and deaths against each baseline, on fresh seeds."""
        assert champion.network
        rng, shares = self._rng(_ASSESSING), {}
        for name in BASELINES:
            episodes = scorer.schedule(ASSESSMENT.model_copy(update={"opponents": [name]}), rng)
            totals = dict(zip(COMPONENTS, scorer.play(self._design, [champion.network], episodes)[0], strict=True))
            shares[name] = Share(int(totals["kills"]), int(totals["deaths"]))
        return shares
