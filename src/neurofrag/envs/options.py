"""The options that all the environments take."""

from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from gymnasium.spaces import Box
from pydantic import Field, field_validator, model_validator

from neurofrag.arena.library import DEFAULT_ARENAS
from neurofrag.arena.modes import Mode
from neurofrag.bots import Bot
from neurofrag.bots.policy import PolicySpec
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.schemas import ANY_CASE, normalise_name
from neurofrag.stats.weights import PlayWeights, Weight


class Rewards(PlayWeights):
    lead: Weight = 0  # its team's score less the other's


class Options(PolicySpec):
    map: str | Path = "duel"
    mode: Annotated[Mode, ANY_CASE] = "ffa"
    opponents: list[Any] = ["scripted"]
    episode_seconds: float = Field(120, gt=0, le=600_000)
    rewards: Rewards = Rewards(kills=1, deaths=-1, damage_dealt=0.005, damage_taken=-0.005, captures=5, lead=1)
    render_mode: Literal["rgb_array"] | None = None
    width: int = Field(320, ge=1, le=4096)
    height: int = Field(240, ge=1, le=4096)

    @model_validator(mode="before")
    @classmethod
    def _map_suits_the_mode(cls, data: Any) -> Any:
        if isinstance(data, dict) and "map" not in map(normalise_name, data):
            defaults = {str(mode): name for mode, name in DEFAULT_ARENAS.items()}
            return data | {"map": defaults.get(str(normalise_name(data.get("mode"))), DEFAULT_ARENAS["ffa"])}
        return data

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
    workers: int | None = Field(None, ge=1, le=1024)  # threads; by default, as many cores as the worlds can use


class ParallelOptions(Options):
    learners: int = Field(2, ge=1, le=MAX_PLAYERS)
    opponents: list[Any] = []
