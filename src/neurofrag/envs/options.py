"""The options that all the environments take."""

from pathlib import Path
from typing import Any, Literal

import numpy as np
from gymnasium.spaces import Box
from pydantic import Field, field_validator

from neurofrag.bots import Bot
from neurofrag.bots.policy import PolicySpec
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.stats.weights import TallyWeights


class Options(PolicySpec):
    map: str | Path = "duel"
    opponents: list[Any] = ["scripted"]
    episode_seconds: float = Field(120, gt=0, le=600_000)
    rewards: TallyWeights = TallyWeights(kills=1, deaths=-1, damage_dealt=0.005, damage_taken=-0.005)
    render_mode: Literal["rgb_array"] | None = None
    width: int = Field(320, ge=1, le=4096)
    height: int = Field(240, ge=1, le=4096)

    @field_validator("opponents")
    @classmethod
    def _are_bots(cls, opponents: list[Any]) -> list[Any]:
        for opponent in opponents:
            if not isinstance(opponent, str | Path | Bot):
                raise ValueError(f"each must be a name, a path or a Bot, not {opponent!r:.60}")
        return opponents

    def spaces(self) -> tuple[Box[np.float32], Box[np.float32]]:
        """One learner's observations and actions."""
        return Box(-1, 1, (len(self.sensors),), np.float32), Box(-1, 1, (len(self.actions),), np.float32)


class VectorOptions(Options):
    num_envs: int = Field(1, ge=1)


class ParallelOptions(Options):
    learners: int = Field(2, ge=1, le=MAX_PLAYERS)
    opponents: list[Any] = []
