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
from neurofrag.schemas import Schema, validated
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.neuralbot.game import NeuralbotGame
from neurofrag.train.neuralbot.population import NeuralbotPopulation
from neurofrag.train.neuralbot.recipe import NeuralbotRecipe
from neurofrag.train.run import Evaluation, Run, evaluation_of
from neurofrag.workers.threads import Workers

_ROUND = 20  # generations. The match starts afresh after each round, which is what lets a run resume exactly
_FINAL, _ASSESSING = 2, 3  # random streams of side matches; the game uses 0 and 1


class _Extras(Schema):
    structure_ms: int = Field(0, ge=0)
    hall: list[dict[str, Any]] = []
    recalled: list[dict[str, Any]] = []


class NeuralbotRun(Run[NeuralbotRecipe, NeuralbotGame, Bot]):
    """A generation is one run of the main GA."""

    live = True

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        super().__init__(checkpoint, folder, assets)
        if len(self.arenas) > 1:
            raise UserError("Neuralbot's population lives on one map")
        self._game: NeuralbotGame | None = None
        self._leader = 0

    def prepare(self, workers: Workers) -> NeuralbotGame:
        recipe = self.recipe
        extras = validated(_Extras, self._start.extras, self._source)
        population = NeuralbotPopulation(recipe.ini, self.seed, self._start.population, self._source)
        if population.ga.generation != self.scored:
            raise UserError(f"{self._source}: its population is not of generation {self.scored}")
        game = self._game = NeuralbotGame(
            self.arenas[0], recipe.ini, population, self.seed, recipe.bot.rules, recipe.bot.limits
        )
        game.structure_ms = extras.structure_ms
        game.hall.extend(bot_from_dict(data, "refbot", self._source) for data in extras.hall)
        game.recalled = [bot_from_dict(data, "refbot", self._source) for data in extras.recalled]
        game.match.advance(1)
        return game

    def _state(self) -> dict[str, Any]:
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
        game.play(1 << 60, min(goal, self.generations or goal))
        self.scored, self._leader = game.population.ga.generation, int(fitness[-1].argmax())
        tallies = as_array(match.world.tallies)[: game.ini.num_bots]
        minutes = match.world.scene.time / 60_000
        rates = {key: round(tallies[key].mean() / minutes, 3) for key in ("kills", "deaths", "suicides")}
        self._note(game.population.ga.network(self._leader), np.sort(fitness).mean(axis=0), rates)
        return game.agent_steps - steps

    def champion(self, game: NeuralbotGame, final: bool) -> Bot:
        """In the end, the winner of a match without evolution."""
        if final and self.scored:
            scores = game.side_match([], _FINAL).play(20)
            self._leader = int(np.argmax([score["kills"] - score["suicides"] for score in scores]))
        game.population.dna().save(self.folder / "population.dna")
        return replace(game.bot(self._leader, "champion"), limits=game.limits)

    def evaluate(self, game: NeuralbotGame, champion: Bot) -> Evaluation:
        """The whole population, in a free-for-all with as many of each opponent."""
        first = NeuralbotPopulation(game.ini, self.seed)
        count = min(game.ini.num_bots, MAX_PLAYERS - game.ini.num_bots)
        opponents = {
            "generation 0": [first.bot(slot, "first", game.rules, game.settings.model_dump()) for slot in range(count)],
            "random": [load_bot("random")] * count,
        }
        shares = {name: game.against_guests(game.side_match(bots, _ASSESSING), 20) for name, bots in opponents.items()}
        return evaluation_of("The population's", shares)
