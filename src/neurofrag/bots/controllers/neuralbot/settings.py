"""A Neuralbot's settings, as its bot file holds them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from neurofrag.bots.controllers.neuralbot.layout import MAX_LAYERS, RULE_TERMS, WEAPONS, WIDTH, layer_sizes
from neurofrag.game.limits import PRESETS
from neurofrag.game.rules import Game
from neurofrag.schemas import Schema

LIMITS = PRESETS["none"].model_copy(update={"field_of_view": 145, "hearing": 0})  # the original's only limit
ALL_WEAPONS = 10


class NeuralbotSettings(Schema):
    layers: int = Field(2, ge=1, le=MAX_LAYERS)
    hidden: int = Field(30, ge=1, le=WIDTH)
    freeweapon: int = Field(-1, ge=-1, le=ALL_WEAPONS)  # 1 blaster .. 9 railgun, 0 BFG, 10 all, -1 none
    stagger_weapon_changes: bool = True
    look_up_and_down: bool = True
    allow_crouch: bool = True
    allow_center_view: bool = False
    learning_rate: float = Field(0, ge=0, le=1)
    rules: list[Annotated[float, Field(ge=-1e6, le=1e6)]] = []  # Hebbian, by term and first-layer neuron

    @model_validator(mode="after")
    def _rules_fit(self) -> Self:
        wanted = RULE_TERMS * layer_sizes(self.layers, self.hidden)[1]
        if len(self.rules) not in (0, wanted):
            raise ValueError(f"rules must be empty, or hold {wanted} numbers")
        return self

    def game(self, game: Game) -> Game:
        """Return the game with the weapons that `freeweapon` gives to everyone."""
        if self.freeweapon == ALL_WEAPONS:
            return game.with_free(WEAPONS[::-1])
        return game.with_free([WEAPONS[self.freeweapon - 1]]) if self.freeweapon >= 0 else game
