"""Running dense layers, with learning within a lifetime."""

import math

from neurofrag.bots.neuralbot.state import WIDTH, Recall, Wiring
from neurofrag.compiled import Table, kernel
from neurofrag.compiled.vectors import clamp
from neurofrag.game.scene import Player


@kernel
def _width(wiring: Wiring, layer: int) -> int:
    return wiring.hidden if 0 < layer < wiring.layers else WIDTH


@kernel
def be_born(wiring: Wiring, recall: Recall, me: Player) -> None:
    recall.enemy = -1
    recall.item = -1
    recall.hits = me.hits
    recall.score = me.score
    recall.weapon = me.weapon
    recall.weapon_locked_until = 0
    for index in range(WIDTH * _width(wiring, 1) if len(wiring.rules) else 0):
        recall.learned[index] = wiring.weights[index]


@kernel
def propagate(wiring: Wiring, recall: Recall, values: Table[float]) -> int:
    """From the inputs at the start of `values`. Gives where the outputs begin."""
    plastic = len(wiring.rules) > 0
    start = 0
    first = 0
    for layer in range(wiring.layers):
        sources = _width(wiring, layer)
        size = _width(wiring, layer + 1)
        weights = recall.learned if plastic and layer == 0 else wiring.weights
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
        first = first + sources * size
    if plastic:
        _learn(wiring, recall, values)
    return start


@kernel
def _learn(wiring: Wiring, recall: Recall, values: Table[float]) -> None:
    """Each first-layer neuron changes its active synapses by its own rule."""
    size = _width(wiring, 1)
    rules = wiring.rules
    for source in range(WIDTH):
        pre = values[source]
        for neuron in range(size if pre != 0.0 else 0):
            post = values[WIDTH + neuron] - 0.5
            synapse = source * size + neuron
            if wiring.weights[synapse] != 0.0:
                change = (rules[neuron] * pre + rules[2 * size + neuron]) * post
                change += rules[size + neuron] * (pre - 0.5) + rules[3 * size + neuron]
                recall.learned[synapse] = clamp(recall.learned[synapse] + wiring.learning_rate * change, -1.0, 1.0)
