"""The PettingZoo environment."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from neurofrag.envs.options import ParallelOptions
from neurofrag.envs.worlds import METADATA, Worlds
from neurofrag.errors import UserError
from neurofrag.schemas import validated

ByAgent = dict[str, Any]


class ParallelDeathmatch(ParallelEnv):  # type: ignore[misc]
    """Several learners, and any bots, in one match. The dead respawn, so all stay until the time is up."""

    metadata = METADATA | {"name": "neurofrag_deathmatch_v0", "is_parallelizable": True}

    def __init__(self, **options: Any) -> None:
        self.options = validated(ParallelOptions, options, "environment options")
        self._worlds = Worlds(self.options, 1, self.options.learners)
        self.metadata = self.metadata | self._worlds.metadata
        self.render_mode = self.options.render_mode
        self.possible_agents = [f"player_{index}" for index in range(self.options.learners)]
        self.agents: list[str] = []
        spaces = [self.options.spaces() for _ in self.possible_agents]
        self.observation_spaces: dict[str, Box] = self._by_agent(observations for observations, _ in spaces)
        self.action_spaces: dict[str, Box] = self._by_agent(actions for _, actions in spaces)
        self.np_random = np.random.default_rng()

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        if seed is not None:
            self.np_random = seeding.np_random(seed)[0]
        self._worlds.reset({0: self.np_random})
        self.agents = list(self.possible_agents)
        return self._by_agent(self._worlds.observations()[0]), self._by_agent(self._worlds.infos())

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self.agents:
            raise UserError("no match is under way; call reset")
        if not isinstance(actions, Mapping) or actions.keys() != set(self.agents):
            given = list(actions) if isinstance(actions, Mapping) else type(actions).__name__
            raise UserError(f"step needs a dict with an action for each of {self.agents}, not {given}")
        worlds = self._worlds
        rewards = worlds.step(np.array([self._checked(agent, actions[agent]) for agent in self.agents]), {})
        if over := worlds.over.item():
            self.agents = []
        return (
            self._by_agent(worlds.observations()[0]),
            self._by_agent(rewards[0].tolist()),
            dict.fromkeys(self.possible_agents, False),
            dict.fromkeys(self.possible_agents, over),
            self._by_agent(worlds.infos()),
        )

    def render(self) -> NDArray[np.uint8] | None:
        """Every learner's picture, side by side."""
        if not self.render_mode:
            return None
        return np.hstack([self._worlds.picture(0, player) for player in range(self.options.learners)])

    def _checked(self, agent: str, action: Any) -> NDArray[np.float64]:
        try:
            return self.options.checked(action)
        except UserError as error:
            raise UserError(f"{agent}: {error}") from None

    def _by_agent(self, values: Iterable[Any]) -> ByAgent:
        return dict(zip(self.possible_agents, values, strict=True))
