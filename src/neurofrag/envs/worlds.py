"""Matches with learners in them, stepped together. All three environments are thin covers over this."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from numpy.typing import NDArray

from neurofrag.arena import load_arena
from neurofrag.arena.modes import BLUE, RED
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.controllers import new_controller
from neurofrag.bots.controllers.external.spec import connect
from neurofrag.compiled import Array, as_array, own_values
from neurofrag.envs.batch import Batch, BatchRunner, Order
from neurofrag.envs.options import Options
from neurofrag.envs.render import render_view
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.match import MatchState, memory_of
from neurofrag.matches.policy_runner import PolicyRunner, fill_slot
from neurofrag.matches.slot import BotSlot
from neurofrag.matches.team_scores import FLAG_COLUMNS
from neurofrag.sim.world import Tally

MAX_SLOTS = 16_384  # in all worlds together
METADATA = {"render_modes": ["rgb_array"], "render_fps": 1000 / OPENARENA.rules.tick_ms}
_TALLIES = Tally.dtype.names or ()


class Worlds:
    """`count` matches whose first `learners` players are steered from outside. Arrays are [world, learner, ...]."""

    def __init__(self, options: Options, count: int, learners: int, workers: int | None = 1) -> None:
        players = learners + len(options.opponents)
        if players > MAX_PLAYERS:
            raise UserError(f"a match takes at most {MAX_PLAYERS} players, not {players}")
        if count * players > MAX_SLOTS:
            raise UserError(f"{count} worlds of {players} players exceed the limit of {MAX_SLOTS} players in all")
        self.options = options
        self._shape = (count, learners)
        self._workers = workers
        self.metadata = METADATA | {"render_fps": 1000 / OPENARENA.rules.tick_ms / options.frame_skip}
        self._opponents = [bot if isinstance(bot, Bot) else load_bot(bot) for bot in options.opponents]
        self._arena = load_arena(str(options.map), options.mode)
        self._weights = np.array([getattr(options.rewards, name) for name in _TALLIES])
        self._episode_ticks = max(1, round(1000 * options.episode_seconds / OPENARENA.rules.tick_ms))
        self._ticks_left = np.zeros(count, np.int64)
        self._begun = np.zeros(count, bool)
        self._plain = list(vars(self))  # the attributes that hold no pointer into the kernels' memory
        self._build()

    def _build(self) -> None:
        """Make the kernels' memory."""
        options = self.options
        count, learners = self._shape
        params = options.params(OPENARENA)
        self._nav_level = build_nav_level(self._arena, OPENARENA)
        self._states = MatchState.table(count)
        orders = Order.table(count)
        self._batch = Batch(nav_level=self._nav_level, states=self._states, orders=orders, learners=learners)
        self._batch.tallies = Tally.table(count * learners)
        self._batch.alive = np.zeros(count * learners, bool)
        self._observations = np.zeros((count, learners, len(options.sensors)), np.float32)
        self._actions = np.zeros((count, learners, len(options.actions)), np.float32)
        self._runners: list[tuple[int, PolicyRunner]] = []
        for world, state in enumerate(self._states):
            state.slots = BotSlot.table(learners + len(self._opponents))
            for player, slot in enumerate(state.slots):
                if player < learners:
                    slot.controller = new_controller("external", params)
                    slot.perception.limits = options.limits.compiled()
                    connect(slot.controller, self._observations[world, player], self._actions[world, player])
                elif runner := fill_slot(slot, self._opponents[player - learners], None):
                    self._runners.append((world, runner))
        steps = (learners + len(self._opponents)) * (1 if self._runners else options.frame_skip)
        self._batch_runner = BatchRunner(self._batch, self._workers, steps)

        # Views of the kernels' own memory.
        worlds = as_array(self._states)["world"]
        self._tallies = structured_to_unstructured(as_array(self._batch.tallies).reshape(self._shape), copy=False)
        self._flag_tallies = worlds["flag_tallies"][:, :learners]
        self._teams = worlds["scene"]["players"]["team"][:, :learners]
        self._team_scores = worlds["scene"]["teams"]["score"]
        self._alive = as_array(self._batch.alive).reshape(self._shape)
        self._orders = as_array(orders)

    def _memory(self) -> list[memoryview]:
        return [*own_values(self._batch.orders), *(part for state in self._states for part in memory_of(state))]

    def __getstate__(self) -> tuple[Any, ...]:
        """Return all that a copy needs to go on from this very tick, with the variables of any Python opponents."""
        plain = {key: getattr(self, key) for key in self._plain} | {"_plain": self._plain}
        policies = [{k: v for k, v in vars(runner.policy).items() if k != "act"} for _, runner in self._runners]
        return plain, list(map(bytes, self._memory())), policies

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        plain, saved, policies = state
        vars(self).update(plain)
        self._build()
        memory = self._memory()
        if list(map(len, saved)) != list(map(len, memory)):
            raise UserError("this environment was pickled by another release of neurofrag")
        for part, data in zip(memory, saved, strict=True):
            part[:] = data
        self._batch_runner.run()  # with no orders, it only copies the tallies
        for (_, runner), variables in zip(self._runners, policies, strict=True):
            vars(runner.policy).update(variables)

    @property
    def over(self) -> NDArray[np.bool_]:
        """For each world, whether its time is up."""
        return np.less_equal(self._ticks_left, 0)

    def reset(self, sources: Mapping[int, np.random.Generator]) -> None:
        """Begin a match in each of these worlds, seeded from its source."""
        self._order_restarts(sources)
        self._batch_runner.run()

    def step(self, actions: NDArray[np.float64], restarts: Mapping[int, np.random.Generator]) -> NDArray[np.float64]:
        """Hold checked actions for a step, and give the rewards. The worlds in `restarts` begin a new match instead."""
        self._require_reset()
        ticks = np.minimum(self._ticks_left, self.options.frame_skip)
        if np.count_nonzero(ticks) + len(restarts) < len(ticks):
            raise UserError("the episode is over; call reset")
        before = self._tallies.copy()
        team_worth = self._team_worth()
        self._actions[:] = actions
        self._ticks_left -= ticks
        self._order_restarts(restarts)
        if self._runners:  # opponents written in Python need their turn at every tick
            for tick in range(max(1, ticks.max())):
                for world, runner in self._runners:
                    if tick < ticks[world]:
                        runner.run()
                self._orders["ticks"] = tick < ticks
                self._batch_runner.run()
        else:
            self._orders["ticks"] = ticks
            self._batch_runner.run()
        return np.where(
            ticks[:, None] > 0, (self._tallies - before) @ self._weights + self._team_worth() - team_worth, 0.0
        )

    def _team_facts(self) -> dict[str, Array]:
        """Return each learner's lead and its totals of flag play, in a team mode."""
        if self.options.mode == "ffa":
            return {}
        reds_lead = (self._team_scores[:, RED] - self._team_scores[:, BLUE]).astype(np.int64)[:, None]
        deeds = {name: self._flag_tallies[name].astype(np.int64) for name in FLAG_COLUMNS}
        return {"lead": np.where(self._teams == RED, reds_lead, -reds_lead), **deeds}

    def _team_worth(self) -> Any:
        return sum(getattr(self.options.rewards, name) * totals for name, totals in self._team_facts().items())

    def observations(self) -> NDArray[np.float32]:
        return self._observations.copy()

    def facts(self) -> dict[str, Array]:
        """What goes in `info`."""
        tallies = self._tallies.astype(np.int64)
        seeds = self._orders["seed"].astype(np.int64)
        facts = {name: tallies[..., index] for index, name in enumerate(_TALLIES)}
        if self.options.mode != "ffa":
            facts |= self._team_facts() | {"team": self._teams.astype(np.int64)}
        return facts | {"alive": self._alive.copy(), "match_seed": seeds[:, None].repeat(self._shape[1], 1)}

    def infos(self) -> list[dict[str, Any]]:
        """The facts of each learner in the first world."""
        facts = {key: values[0].tolist() for key, values in self.facts().items()}
        return [dict(zip(facts, values, strict=True)) for values in zip(*facts.values(), strict=True)]

    def picture(self, world: int, player: int) -> NDArray[np.uint8]:
        self._require_reset()
        options = self.options
        scene = self._states[world].world.scene
        return render_view(
            self._nav_level.level, scene, player, options.width, options.height, options.limits.field_of_view
        )

    def _order_restarts(self, sources: Mapping[int, np.random.Generator]) -> None:
        for world, source in sources.items():
            self._orders[world] = True, source.integers(1 << 63), 0
            self._ticks_left[world] = self._episode_ticks
            self._begun[world] = True

    def _require_reset(self) -> None:
        if not self._begun.all():
            raise UserError("call reset first")
