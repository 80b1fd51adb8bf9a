"""What a Neuralbot is born with, and what it keeps in mind."""

from typing import Annotated

from neurofrag.compiled import Struct, Table
from neurofrag.game import openarena as oa

WIDTH = 60  # inputs, outputs, and the most hidden neurons in a layer
MAX_LAYERS = 4
RULE_TERMS = 4  # a Hebbian rule weighs pre x post, pre, post and 1

# In Neuralbot's order, from blaster to BFG. Quake II's weapons have the same numbers.
WEAPONS = (
    oa.GAUNTLET,
    oa.SHOTGUN,
    oa.NAILGUN,
    oa.MACHINEGUN,
    oa.LIGHTNING,
    oa.GRENADE,
    oa.ROCKET,
    oa.PLASMA,
    oa.RAILGUN,
    oa.BFG,
)


class Wiring(Struct):
    layers: int  # of weights
    hidden: int
    weights: Table[float]  # by layer, source and destination; 0 where there is no synapse
    rules: Table[float]  # by term and destination, for the first layer; empty without plasticity
    learning_rate: float
    stagger_weapon_changes: bool
    look_up_and_down: bool
    allow_crouch: bool
    allow_center_view: bool


class Recall(Struct):
    enemy: int  # a player, or -1
    enemy_yaw: float  # on the last tick
    item: int  # or -1
    hits: int
    score: int
    weapon: int  # wanted
    weapon_locked_until: int
    learned: Annotated[Table[float], WIDTH * WIDTH]  # the first layer, as plasticity has left it
