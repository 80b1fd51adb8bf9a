"""The native vector environment: all worlds step in compiled code, on all cores."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from neurofrag.compiled import Array
from neurofrag.envs.options import VectorOptions
from neurofrag.envs.worlds import METADATA, Worlds
from neurofrag.errors import UserError
from neurofrag.schemas import validated


class VectorDeathmatch(VectorEnv[Array, Array, Array]):
    """It gives what Gymnasium's `SyncVectorEnv` over `Deathmatch` would, for the same seed and actions."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, **options: Any) -> None:
        self.options = validated(VectorOptions, options, "environment options")
        self.num_envs = self.options.num_envs
        self.render_mode = self.options.render_mode
        self._worlds = Worlds(self.options, self.num_envs, 1, self.options.workers)
        self.metadata = self.metadata | self._worlds.metadata
        self.single_observation_space, self.single_action_space = self.options.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._sources = [np.random.default_rng() for _ in range(self.num_envs)]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """World i takes `seed + i`, or `seed[i]`. `options={"reset_mask": mask}` resets only some worlds."""
        count = self.num_envs
        if seed is None:
            seed = [None] * count
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + count)
        mask = np.asarray((options or {}).get("reset_mask", np.ones(count)), bool)
        if len(seed) != count or mask.shape != (count,):
            raise UserError(f"a list of seeds or a reset_mask needs one entry for each of the {count} worlds")
        for world in np.flatnonzero(mask).tolist():
            if (own := seed[world]) is not None:
                self._sources[world] = seeding.np_random(int(own))[0]
        self._worlds.reset(self._sources_of(mask))
        return self._worlds.observations()[:, 0], self._info()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        worlds = self._worlds
        rewards = worlds.step(self.options.checked(actions, (self.num_envs,))[:, None], self._sources_of(worlds.over))
        return worlds.observations()[:, 0], rewards[:, 0], np.zeros(self.num_envs, bool), worlds.over, self._info()

    def render(self) -> Any:
        return tuple(self._worlds.picture(world, 0) for world in range(self.num_envs)) if self.render_mode else None

    def _sources_of(self, mask: Array) -> dict[int, np.random.Generator]:
        return {world: self._sources[world] for world in np.flatnonzero(mask).tolist()}

    def _info(self) -> dict[str, Any]:
        info = {key: values[:, 0] for key, values in self._worlds.facts().items()}
        masks = np.ones((len(info), self.num_envs), bool)  # Gymnasium's: every world has each key
        return info | {f"_{key}": mask for key, mask in zip(info, masks, strict=True)}
