"""A Neuralbot run, in the live loop."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import Field

from neurofrag.bots import Bot, load_bot
from neurofrag.bots.bot import bot_from_dict
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.interop.dna import DNA_FILE
from neurofrag.interop.nb_ini import WRITTEN_INI
from neurofrag.outputs import FileKind
from neurofrag.schemas import Schema, validated
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.neuralbot.game import NeuralbotGame
from neurofrag.train.neuralbot.population import NeuralbotPopulation, untrained_bots
from neurofrag.train.neuralbot.recipe import NeuralbotRecipe
from neurofrag.train.run import Evaluation, Run, kill_share_evaluation
from neurofrag.workers.threads import Workers

_POPULATION = "population.dna"
_SETTINGS = "population.ini"
_ROUND = 20  # generations. The match starts afresh after each round, which is what lets a run resume exactly
_FINAL, _EVALUATING = 2, 3  # random streams of side matches; the game uses 0 and 1
_SIDE_MATCH_MINUTES = 20
_FOR_EVER_MS = 1 << 60


class _Extras(Schema):
    structure_ms: int = Field(0, ge=0)
    hall: list[dict[str, Any]] = []
    recalled: list[dict[str, Any]] = []


class NeuralbotRun(Run[NeuralbotRecipe, NeuralbotGame, Bot]):
    """A headless Neuralbot game. Each run of the main GA counts as a generation."""

    live = True
    shown_components = ("kills", "deaths", "suicides")

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        super().__init__(checkpoint, folder, assets)
        if len(self.arenas) > 1:
            raise UserError("Neuralbot's population lives on one map")
        self._game: NeuralbotGame | None = None
        self._leader = 0

    @classmethod
    def files(cls, recipe: NeuralbotRecipe) -> dict[str, FileKind]:
        return super().files(recipe) | {_POPULATION: DNA_FILE, _SETTINGS: WRITTEN_INI}

    def prepare(self, workers: Workers) -> NeuralbotGame:
        recipe = self.recipe
        extras = validated(_Extras, self._own_extras, self._checkpoint_path)
        population = NeuralbotPopulation(recipe.ini, self.seed, self._loaded.population, self._checkpoint_path)
        if population.ga.generation != self.scored:
            raise UserError(f"{self._checkpoint_path}: its population is not of generation {self.scored}")
        game = NeuralbotGame(self.arenas[0], recipe.ini, population, self.seed, recipe.bot.rules, recipe.bot.limits)
        game.structure_ms = extras.structure_ms
        game.hall.extend(bot_from_dict(data, "refbot", self._checkpoint_path) for data in extras.hall)
        game.recalled = [bot_from_dict(data, "refbot", self._checkpoint_path) for data in extras.recalled]
        game.match.advance(1)  # compiles the kernels
        self._game = game
        return game

    def _checkpoint_fields(self) -> dict[str, Any]:
        if not (game := self._game):
            return {}
        bots = {"hall": [bot.to_dict() for bot in game.hall], "recalled": [bot.to_dict() for bot in game.recalled]}
        return {"population": game.population.ga.state(), "extras": {"structure_ms": game.structure_ms, **bots}}

    def status(self) -> str:
        return "{kills:.2f} kills and {suicides:.2f} suicides a minute for each bot".format(
            **self.history[-1].components
        )

    def _step(self, game: NeuralbotGame) -> int:
        fitness: list[Array] = []
        game.on_generation = lambda scores, victims: fitness.append(scores)
        game.restart_match()
        match = game.match
        steps = game.agent_steps
        goal = (self.scored // _ROUND + 1) * _ROUND
        game.play(_FOR_EVER_MS, min(goal, self.generations or goal))
        self.scored = game.population.ga.generation
        self._leader = int(fitness[-1].argmax())
        tallies = as_array(match.world.tallies)[: game.ini.num_bots]
        minutes = match.world.scene.time / 60_000
        rates = {key: round(tallies[key].mean() / minutes, 3) for key in ("kills", "deaths", "suicides")}
        self._record_generation(game.population.ga.network(self._leader), np.sort(fitness).mean(axis=0), rates)
        return game.agent_steps - steps

    def champion(self, game: NeuralbotGame, final: bool) -> Bot:
        """Return the fittest bot, or finally the winner of a match without evolution."""
        if final and self.scored:
            scores = game.side_match([], _FINAL).play(_SIDE_MATCH_MINUTES)
            self._leader = int(np.argmax([score["kills"] - score["suicides"] for score in scores]))
        return replace(game.bot(self._leader, "champion"), limits=game.limits)

    def _save(self, game: NeuralbotGame) -> Bot:
        leader = super()._save(game)
        game.population.dna().save(self.folder / _POPULATION)
        game.ini.save(self.folder / _SETTINGS)
        return leader

    def evaluate(self, game: NeuralbotGame, champion: Bot) -> Evaluation:
        """Play the whole population in a free-for-all with as many of each opponent.

        Generation 0 has random weights even with `zap`, since zeroed bots never move.
        """
        count = min(game.ini.num_bots, MAX_PLAYERS - game.ini.num_bots)
        opponents = {
            "generation 0": untrained_bots(game.ini, self.seed, game.rules)[:count],
            "random": [load_bot("random")] * count,
        }
        shares = {
            name: game.against_guests(game.side_match(bots, _EVALUATING), _SIDE_MATCH_MINUTES)
            for name, bots in opponents.items()
        }
        return kill_share_evaluation("The population's", shares)
