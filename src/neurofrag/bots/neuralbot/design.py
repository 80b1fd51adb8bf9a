"""A Neuralbot's settings, as its bot file holds them."""

import itertools
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from neurofrag.bots.neuralbot.state import MAX_LAYERS, RULE_TERMS, WEAPONS, WIDTH, Wiring
from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.game.limits import PRESETS
from neurofrag.game.rules import Game
from neurofrag.nets import Network
from neurofrag.schemas import Schema

LIMITS = PRESETS["none"].model_copy(update={"field_of_view": 145, "hearing": 0})  # the original's only limit
ALL_WEAPONS = 10


def layer_sizes(layers: int, hidden: int) -> list[int]:
    return [WIDTH, *[hidden] * (layers - 1), WIDTH]


class NeuralbotSettings(Schema):
    layers: int = Field(2, ge=1, le=MAX_LAYERS)
    hidden: int = Field(30, ge=1, le=WIDTH)
    freeweapon: int = Field(-1, ge=-1, le=ALL_WEAPONS)
    stagger_weapon_changes: bool = True
    look_up_and_down: bool = True
    allow_crouch: bool = True
    allow_center_view: bool = False
    learning_rate: float = Field(0, ge=0, le=1)
    rules: list[Annotated[float, Field(ge=-1e6, le=1e6)]] = []  # Hebbian, by term and first-layer neuron

    @model_validator(mode="after")
    def _rules_fit(self) -> Self:
        if len(self.rules) not in (0, wanted := RULE_TERMS * layer_sizes(self.layers, self.hidden)[1]):
            raise ValueError(f"rules must be empty, or hold {wanted} numbers")
        return self

    def game(self, game: Game) -> Game:
        """With the free weapons: 1 blaster .. 9 railgun, 0 BFG, 10 all."""
        if self.freeweapon == ALL_WEAPONS:
            return game.with_free(WEAPONS[::-1])
        return game.with_free([WEAPONS[self.freeweapon - 1]]) if self.freeweapon >= 0 else game

    def wiring(self, weights: Array, rules: Any) -> Wiring:
        """It reads both arrays in place, if they are float32."""
        return Wiring(**self.model_dump(exclude={"freeweapon", "rules"}), weights=weights, rules=rules)

    def wiring_of(self, network: Network) -> Wiring:
        sizes = layer_sizes(self.layers, self.hidden)
        edges = np.cumsum([0, *sizes])
        matrix = np.zeros((edges[-1], edges[-1]), np.float32)
        plain = all((activation, bias) == ("logistic", 0) for _, activation, bias in network.neurons())
        fits = plain and network.inputs == WIDTH and network.output_indices == list(range(*edges[-2:]))
        for source, target, weight in network.links() if fits and network.size == edges[-1] else ():
            matrix[source, target] += weight
        spans = list(itertools.starmap(slice, itertools.pairwise(edges)))
        weights = np.concatenate([matrix[pair].ravel() for pair in itertools.pairwise(spans)])
        if not fits or network.size != edges[-1] or np.count_nonzero(weights) != np.count_nonzero(matrix):
            raise UserError(f"the network is not one of logistic layers of {sizes} neurons without biases")
        return self.wiring(weights, self.rules)
