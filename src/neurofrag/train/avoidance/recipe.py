"""The keys of an avoidance recipe."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from neurofrag.bots import Bot
from neurofrag.bots.controllers.avoidance.spec import LAST_OUTPUT
from neurofrag.game.games import RulesName
from neurofrag.game.limits import PRESETS
from neurofrag.nets import Network
from neurofrag.schemas import ANY_CASE, Schema
from neurofrag.stats.weights import Weight
from neurofrag.train.avoidance.symmetry import symmetrised
from neurofrag.train.recipe import PopulationDesign, Recipe


class _Body(Schema):
    """A recipe's `[bot]`: its rays, and how fast it may turn."""

    rules: RulesName
    rays: int = Field(ge=1, le=128)
    reach: int = Field(ge=1, le=10_000)
    top_turn: float = Field(gt=0, le=3600)
    symmetric: bool = False

    def bot(self, network: Network) -> Bot:
        yaws = np.linspace(-90, 90, self.rays + 2)[1:-1]
        sensors = [*(f"wall({yaw:.2f},0,{self.reach})" for yaw in yaws), LAST_OUTPUT]
        settings = {"top_turn": self.top_turn}
        network = symmetrised(network) if self.symmetric else network
        return Bot("champion", "avoidance", self.rules, PRESETS["none"], sensors, ["turn"], network, settings=settings)


class _Trial(Schema):
    """How each candidate is tried on each map."""

    starts: int = Field(ge=1, le=10_000)
    seconds: float = Field(ge=0.1, le=3600)
    clearance: float = Field(ge=0, le=256)


class _Weights(Schema):
    """The weight of each cost in the fitness."""

    oscillation: Weight
    effort: Weight
    wall: Weight


class AvoidanceRecipe(Recipe):
    """A recipe that evolves a bot to run at full speed without touching walls."""

    system: Annotated[Literal["avoidance"], ANY_CASE]
    bot: _Body
    population: PopulationDesign
    trial: _Trial
    fitness: _Weights
