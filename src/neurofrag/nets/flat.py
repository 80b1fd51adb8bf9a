"""The form in which kernels run a network.

A network holds no state. That is in the caller's `values`: the inputs, then one value for each neuron.
"""

import math
from enum import IntEnum
from typing import Annotated, Literal

from neurofrag.compiled import Struct, Table, kernel
from neurofrag.schemas import ANY_CASE

MAX_VALUE = 1e9  # where a neuron's sum saturates, so that unbounded loops stay finite
SIGMOID_SLOPE = 4.9

ActivationName = Annotated[Literal["clamped", "softsign", "identity", "relu", "sigmoid", "tanh", "logistic"], ANY_CASE]


class Activation(IntEnum):
    """The functions that a neuron can apply to its sum."""

    CLAMPED = 0
    SOFTSIGN = 1
    IDENTITY = 2
    RELU = 3
    SIGMOID = 4
    TANH = 5
    LOGISTIC = 6  # the sigmoid with a slope of 1


class Link(Struct):
    """A weighted input of a neuron."""

    source: int  # index into the values
    weight: float


class Neuron(Struct):
    """A neuron, whose value is its activation of its bias plus its links' weighted values."""

    end: int  # its links run from the previous neuron's end to here
    bias: float
    activation: int


class FlatNetwork(Struct):
    """A network as tables. They may be longer than what is in use, so that another can be copied in."""

    inputs: int
    neuron_count: int
    neurons: Table[Neuron]
    links: Table[Link]
    outputs: Table[int]  # indices into the values


@kernel
def _apply_activation(activation: int, x: float) -> float:
    """Return a neuron's value for the sum `x`, which saturates at MAX_VALUE, and counts as 0 if it is NaN."""
    if not abs(x) <= MAX_VALUE:
        x = 0.0 if math.isnan(x) else math.copysign(MAX_VALUE, x)
    if activation == Activation.CLAMPED:
        return min(max(x, -1.0), 1.0)
    if activation == Activation.SOFTSIGN:
        return x / (1.0 + abs(x))
    if activation == Activation.SIGMOID:
        return 1.0 / (1.0 + math.exp(-SIGMOID_SLOPE * x))
    if activation == Activation.TANH:
        return 2.0 / (1.0 + math.exp(-2.0 * x)) - 1.0
    if activation == Activation.RELU:
        return max(x, 0.0)
    if activation == Activation.LOGISTIC:
        return 1.0 / (1.0 + math.exp(-x))
    return x


@kernel
def activate(net: FlatNetwork, values: Table[float]) -> None:
    """Run the network for one tick.

    The caller has written `values[:net.inputs]`; output k is then `values[net.outputs[k]]`. Neurons update in order and
    in place, so a link from the neuron itself or a later one reads the last tick.
    """
    neurons = net.neurons
    links = net.links
    inputs = net.inputs
    start = 0
    for i in range(net.neuron_count):
        neuron = neurons[i]
        total = neuron.bias
        for k in range(start, neuron.end):
            total += links[k].weight * values[links[k].source]
        start = neuron.end
        values[inputs + i] = _apply_activation(neuron.activation, total)
