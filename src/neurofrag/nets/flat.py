"""The form in which kernels run a network.

A network holds no state. That is in the caller's `values`: the inputs, then one value for each neuron.
"""

import math
from enum import IntEnum
from typing import Annotated, Literal

from neurofrag.compiled import F64, Struct, Table, kernel, local
from neurofrag.compiled.vectors import clamp
from neurofrag.schemas import ANY_CASE

MAX_VALUE = 1e9  # where a neuron's sum saturates, so that unbounded loops stay finite
SIGMOID_SLOPE = 4.9
MAX_LAYER = 512  # neurons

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


class Layer(Struct):
    """A run of neurons, none of which reads an earlier one of them, whose links are also stored as a full matrix."""

    first: int  # among the neurons
    count: int
    first_source: int  # in FlatNetwork.sources
    source_count: int
    first_weight: int  # in FlatNetwork.weights, which has a row of `count` for each source


class _Sums(Struct):
    values: Annotated[Table[F64], MAX_LAYER]


class FlatNetwork(Struct):
    """A network as tables. They may be longer than what is in use, so that another can be copied in."""

    inputs: int
    neuron_count: int
    neurons: Table[Neuron]
    links: Table[Link]
    outputs: Table[int]  # indices into the values
    layers: Table[Layer]  # in order; only those that are quicker to run as a matrix
    sources: Table[int]
    weights: Table[float]


@kernel
def _apply_activation(activation: int, x: float) -> float:
    """Return a neuron's value for the sum `x`, which saturates at MAX_VALUE, and counts as 0 if it is NaN."""
    if not abs(x) <= MAX_VALUE:
        x = 0.0 if math.isnan(x) else math.copysign(MAX_VALUE, x)
    if activation == Activation.CLAMPED:
        return clamp(x, -1.0, 1.0)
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
    done = 0
    for index in range(len(net.layers)):
        layer = net.layers[index]
        _run_links(net, values, done, layer.first)
        done = layer.first + layer.count
        if not _run_layer(net, values, layer):
            _run_links(net, values, layer.first, done)
    _run_links(net, values, done, net.neuron_count)


@kernel
def _run_links(net: FlatNetwork, values: Table[float], first: int, end: int) -> None:
    """Update some neurons, link by link."""
    neurons = net.neurons
    links = net.links
    inputs = net.inputs
    start = neurons[first - 1].end if first else 0
    for i in range(first, end):
        neuron = neurons[i]
        total = neuron.bias
        for k in range(start, neuron.end):
            total += links[k].weight * values[links[k].source]
        start = neuron.end
        values[inputs + i] = _apply_activation(neuron.activation, total)


@kernel
def _run_layer(net: FlatNetwork, values: Table[float], layer: Layer) -> bool:
    """Update a layer source by source, which compiles to vector code and adds in the order of the links.

    Return False, having changed nothing, if a source is not finite: times a missing link's 0, it would give NaN.
    """
    sums = local(_Sums).values
    weights = net.weights
    count = layer.count
    for i in range(count):
        sums[i] = net.neurons[layer.first + i].bias
    for k in range(layer.source_count):
        value = values[net.sources[layer.first_source + k]]
        if not abs(value) < math.inf:
            return False
        if value:
            row = layer.first_weight + k * count
            for i in range(count):
                sums[i] += weights[row + i] * value
    for i in range(count):
        values[net.inputs + layer.first + i] = _apply_activation(net.neurons[layer.first + i].activation, sums[i])
    return True
