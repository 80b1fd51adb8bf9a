"""Scoring networks or vectors of weights for an optimiser that runs its own loop."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from neurofrag.bots import Bot, load_bot
from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.game.games import GAMES
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.schemas import Schema, validated
from neurofrag.seeds import check_seed, some_seed
from neurofrag.train.assets import RunAssets
from neurofrag.train.deathmatch.growing import blank_network, widened
from neurofrag.train.deathmatch.recipe import LEAGUE, DeathmatchRecipe, Refinement
from neurofrag.train.deathmatch.scoring import Scorer, named_measures
from neurofrag.train.deathmatch.search_space import space_around
from neurofrag.train.deathmatch.starting import misfit_of_parts, with_own_sensors_of
from neurofrag.train.overrides import overridden
from neurofrag.train.own_fitness import FitnessFunction
from neurofrag.train.recipe_loader import DEFAULT_RECIPE, load_recipe
from neurofrag.workers.opening import open_workers

_MAX_WEIGHT = 1e6


class Scores(NamedTuple):
    """What `Evaluator.evaluate` found, with a value for each candidate in every array."""

    fitness: Array
    measures: dict[str, Array]


class _Options(Schema):
    phase: int | None = Field(ge=1)
    seed: int | None = Field(ge=0)
    workers: int | None = Field(ge=1, le=1024)
    cluster: str | None


class Evaluator:
    """Plays candidates as one phase of a recipe does, by default its last. Use it in a `with`, or `close` it.

    A vector holds the weights and biases that the phase lets vary. `weights` has those of the bot `start`, or zeros,
    and `steps` a suitable spread for each.
    """

    def __init__(
        self,
        recipe: str | Path = DEFAULT_RECIPE,
        *,
        phase: int | None = None,
        start: Bot | str | Path | None = None,
        fitness: FitnessFunction | None = None,
        settings: Mapping[str, Any] | None = None,
        seed: int | None = None,
        workers: int | None = None,
        cluster: str | None = None,
    ) -> None:
        given = validated(_Options, {"phase": phase, "seed": seed, "workers": workers, "cluster": cluster}, "Evaluator")
        plan = overridden(load_recipe(str(recipe)), settings or {})
        if not isinstance(plan, DeathmatchRecipe):
            raise UserError(f"Evaluator takes a deathmatch, raw, ctf or ut2 recipe, not {plan.name}")
        if (given.phase or 0) > len(plan.phase):
            raise UserError(f"Evaluator: the recipe {plan.name} has {len(plan.phase)} phases, not {phase}")
        bot = start if start is None or isinstance(start, Bot) else load_bot(start)
        plan = with_own_sensors_of(bot, plan) if bot else plan
        index = (given.phase or len(plan.phase)) - 1
        self._phase = plan.phase[index]
        self._design = plan.design_at(index)
        self._seed = some_seed(given.seed)
        self._origin = {"recipe": plan.name, "seed": self._seed, "optimiser": "own"}
        self._calls = 0
        self.sensors = list(self._design.sensors)
        self.actions = list(self._design.actions)
        self._space = space_around(
            self._start(bot), self._design, self._phase.refine or Refinement(), self._seed, index
        )
        self.weights: Array = self._space.genes.start[self._space.steps > 0]
        self.steps: Array = self._space.steps[self._space.steps > 0]
        assets = RunAssets()
        levels = LevelSet([assets.arena(name, mode) for name, mode in plan.grounds], GAMES[self._design.rules])
        opponents = {name: assets.bot("expert" if name == LEAGUE else name) for name in self._phase.opponents}
        self._workers = open_workers(given.workers, given.cluster)
        self._scorer = Scorer(levels, opponents, self._workers, fitness)

    def _start(self, bot: Bot | None) -> Network:
        if bot is None:
            return blank_network(len(self.sensors), len(self.actions))
        if reason := misfit_of_parts(bot, self._design):
            raise UserError(f"Evaluator: this phase cannot start from {bot.name}: {reason}")
        assert bot.network
        return widened(bot.network, bot.sensors, bot.actions, self._design)

    @property
    def agent_steps(self) -> int:
        """How many ticks of one player have been played so far."""
        return self._scorer.agent_steps

    def evaluate(self, candidates: Sequence[Network | ArrayLike] | Array, episodes: int | None = None) -> Scores:
        """Play every candidate on the same episodes. They are fresh in each call, unless `episodes` numbers them."""
        networks = [self.network(candidate) for candidate in candidates]
        if not networks:
            raise UserError("evaluate needs at least one candidate")
        if episodes is None:
            self._calls += 1
        else:
            check_seed(episodes, "episodes")
        rng = np.random.default_rng([self._seed, episodes is None, self._calls if episodes is None else episodes])
        objectives, rates = self._scorer.race_in_full(self._design, networks, self._phase, rng)
        return Scores(objectives[:, 0], named_measures(rates))

    def network(self, candidate: Network | ArrayLike) -> Network:
        """Return the network of a vector. A network is checked, and returned as it is."""
        if isinstance(candidate, Network):
            if (candidate.inputs, candidate.outputs) != (len(self.sensors), len(self.actions)):
                shape = f"{len(self.sensors)} inputs and {len(self.actions)} outputs"
                raise UserError(f"a network needs {shape} in this phase, unlike {candidate!r}")
            return candidate
        try:
            vector = np.asarray(candidate, float)
        except (TypeError, ValueError):
            raise UserError(f"a candidate must be a Network or a vector of numbers, not {candidate!r:.60}") from None
        if vector.shape != self.weights.shape:
            raise UserError(f"a vector needs {len(self.weights)} weights, and this has the shape {vector.shape}")
        if not (np.abs(vector) <= _MAX_WEIGHT).all():
            raise UserError(f"weights must be finite, and within ±{_MAX_WEIGHT:g}")
        return self._space.network(vector)

    def bot(self, candidate: Network | ArrayLike) -> Bot:
        """Return a candidate as a bot, to play, to save, or to start another phase from."""
        return Bot("champion", **dict(self._design), network=self.network(candidate), origin=self._origin)

    def close(self) -> None:
        """Let the threads or the cluster go."""
        self._workers.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
