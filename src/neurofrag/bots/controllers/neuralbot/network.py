"""Running dense layers, with learning within a lifetime."""

import math

from neurofrag.bots.controllers.neuralbot.layout import WIDTH
from neurofrag.bots.controllers.neuralbot.state import NeuralbotParams, NeuralbotState
from neurofrag.compiled import Table, kernel
from neurofrag.compiled.vectors import clamp


@kernel
def _width(params: NeuralbotParams, layer: int) -> int:
    return params.hidden if 0 < layer < params.layers else WIDTH


@kernel
def propagate(params: NeuralbotParams, state: NeuralbotState) -> int:
    """Run every layer from the inputs at the start of `state.values`, and return where the outputs begin."""
    values = state.values
    plastic = len(params.rules) > 0
    start = 0
    first = 0
    for layer in range(params.layers):
        sources = _width(params, layer)
        size = _width(params, layer + 1)
        weights = state.learned if plastic and layer == 0 else params.weights
        end = start + sources
        for neuron in range(size):
            values[end + neuron] = 0.0
        for source in range(sources):
            signal = values[start + source]
            row = first + source * size
            for neuron in range(size if signal != 0.0 else 0):  # most inputs are 0
                values[end + neuron] += signal * weights[row + neuron]
        for neuron in range(size):
            values[end + neuron] = 1.0 / (1.0 + math.exp(-values[end + neuron]))
        start = end
        first += sources * size
    if plastic:
        _learn(params, state, values)
    return start


@kernel
def _learn(params: NeuralbotParams, state: NeuralbotState, values: Table[float]) -> None:
    """Change each first-layer neuron's active synapses by its own rule."""
    size = _width(params, 1)
    rules = params.rules
    for source in range(WIDTH):
        pre = values[source]
        for neuron in range(size if pre != 0.0 else 0):
            post = values[WIDTH + neuron] - 0.5
            synapse = source * size + neuron
            if params.weights[synapse] != 0.0:
                change = (rules[neuron] * pre + rules[2 * size + neuron]) * post
                change += rules[size + neuron] * (pre - 0.5) + rules[3 * size + neuron]
                state.learned[synapse] = clamp(state.learned[synapse] + params.learning_rate * change, -1.0, 1.0)
