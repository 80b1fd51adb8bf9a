"""The parameters and state of the `avoidance` controller."""

from neurofrag.bots.core.rays import Ray
from neurofrag.compiled import Struct, Table
from neurofrag.nets import FlatNetwork


class AvoidanceParams(Struct):
    rays: Table[Ray]
    network: FlatNetwork  # its inputs are the rays, and then its own last output
    top_turn: float  # degrees a second, at an output of 1


class AvoidanceState(Struct):
    values: Table[float]  # of the network's inputs and neurons
