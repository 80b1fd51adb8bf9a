"""The weights and biases of a network of any shape, as one vector."""

import numpy as np

from neurofrag.compiled import Array
from neurofrag.nets import Activation, Link, Network, Neuron


class Genes:
    """The meaning of a vector that holds a network's links' weights, and then its neurons' biases."""

    def __init__(self, shape: Network) -> None:
        self.shape = shape
        self._links = np.array([(source, weight) for source, _, weight in shape.links()], Link.dtype)
        self._owners = np.array([target - shape.inputs for _, target, _ in shape.links()], int)
        neurons = [(0, bias, Activation[kind.upper()]) for _, kind, bias in shape.neurons()]
        self._neurons = np.array(neurons, Neuron.dtype)
        self.start: Array = np.concatenate([self._links["weight"], self._neurons["bias"]], dtype=float)
        self.is_weight = np.arange(len(self.start)) < len(self._links)

    def network(self, values: Array, least: Array | None = None) -> Network:
        """Return the network of a vector. It lacks the links that are 0, or no stronger than their own in `least`."""
        weights, biases = np.split(values, [len(self._links)])
        kept = np.abs(weights) > (0 if least is None else least[: len(weights)])
        neurons = self._neurons.copy()
        links = self._links[kept]
        links["weight"] = weights[kept]
        neurons["bias"] = biases
        neurons["end"] = np.bincount(self._owners[kept], minlength=len(neurons)).cumsum()
        return Network(self.shape.inputs, neurons, links, np.array(self.shape.output_indices, np.int32))

    def of_outputs(self, outputs: list[int]) -> Array:
        """Return which genes are the weights and biases of the outputs with these numbers."""
        neurons = np.array(self.shape.output_indices)[outputs] - self.shape.inputs
        return np.isin(np.concatenate([self._owners, np.arange(len(self._neurons))]), neurons)
