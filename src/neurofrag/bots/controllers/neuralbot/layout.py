"""The shape of a Neuralbot's network, and the order of its weapons."""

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


def layer_sizes(layers: int, hidden: int) -> list[int]:
    """Return the number of neurons in each layer, inputs first, for so many layers of weights."""
    return [WIDTH, *[hidden] * (layers - 1), WIDTH]
