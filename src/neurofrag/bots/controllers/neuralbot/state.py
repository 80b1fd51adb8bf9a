"""The parameters and state of the `neuralbot` controller."""

from typing import Annotated

from neurofrag.bots.controllers.neuralbot.layout import MAX_LAYERS, WIDTH
from neurofrag.compiled import Rng, Struct, Table


class NeuralbotParams(Struct):
    layers: int  # of weights
    hidden: int
    weights: Table[float]  # by layer, source and destination; 0 where there is no synapse
    rules: Table[float]  # by term and destination, for the first layer; empty without plasticity
    learning_rate: float
    stagger_weapon_changes: bool
    look_up_and_down: bool
    allow_crouch: bool
    allow_center_view: bool


class NeuralbotState(Struct):
    rng: Rng
    enemy: int  # a player, or -1
    enemy_yaw: float  # on the last tick
    item: int  # or -1
    hits: int  # the body's count, on the last tick
    score: int
    weapon: int  # wanted
    weapon_locked_until: int
    learned: Table[float]  # the first layer's weights, as plasticity has left them; empty without it
    values: Annotated[Table[float], WIDTH * (MAX_LAYERS + 1)]  # layer by layer, inputs first
