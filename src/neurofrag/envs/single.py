"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from neurofrag.envs.options import Options
from neurofrag.envs.worlds import METADATA, Worlds
from neurofrag.schemas import validated

Floats = NDArray[np.float32]


class Deathmatch(gymnasium.Env[Floats, Floats]):
    """One learner against bots."""

    metadata = METADATA

    def __init__(self, **options: Any) -> None:
        self.options = validated(Options, options, "environment options")
        self._worlds = Worlds(self.options, 1, 1)
        self.metadata = self._worlds.metadata
        self.render_mode = self.options.render_mode
        self.observation_space, self.action_space = self.options.spaces()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        self._worlds.reset({0: self.np_random})
        return self._worlds.observations()[0, 0], self._worlds.infos()[0]

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        worlds = self._worlds
        reward = worlds.step(self.options.checked(action), {}).item()
        return worlds.observations()[0, 0], reward, False, worlds.over.item(), worlds.infos()[0]

    def render(self) -> Any:
        return self._worlds.picture(0, 0) if self.render_mode else None
