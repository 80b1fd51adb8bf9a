"""A fixed topology of dense layers, whose genome is one vector of weights."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve.base import MAX_GENES
from neurofrag.evolve.settings import LayerSettings
from neurofrag.nets import Activation, Link, Network, Neuron


@dataclass(frozen=True)
class Layers:
    """The shape of a layered network, and the meaning of its genes, which are ordered by layer, source and target.

    A layer's sources are the layer before, then itself if it is recurrent, then the bias if there is one.
    """

    inputs: int
    outputs: int
    settings: LayerSettings

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """The number of values in each layer, from the inputs to the outputs."""
        return (self.inputs, *self.settings.hidden, self.outputs)

    @cached_property
    def shapes(self) -> list[tuple[int, int]]:
        """The numbers of sources and of destinations in each layer of weights."""
        pairs = zip(self.sizes, self.sizes[1:], strict=False)
        return [(before + self.settings.recurrent * size + self.settings.bias, size) for before, size in pairs]

    @cached_property
    def genes(self) -> int:
        """The number of weights in a genome."""
        return sum(rows * columns for rows, columns in self.shapes)

    def fitting(self, size: int) -> Self:
        """Return these layers, after checking that `size` genomes of them are within the limit."""
        if self.genes * size > MAX_GENES:
            raise UserError(f"{size:,} genomes of {self.genes:,} weights are above the limit of {MAX_GENES:,} in all")
        return self

    def blocks(self, genome: Array) -> list[Array]:
        """Return a view of each layer's genes, by source and destination."""
        ends = np.cumsum([rows * columns for rows, columns in self.shapes])
        return [part.reshape(shape) for part, shape in zip(np.split(genome, ends[:-1]), self.shapes, strict=True)]

    def grown(self, inputs: int, outputs: int) -> tuple[Self, NDArray[np.int64]]:
        """Return layers with this many more inputs and outputs, and where each present gene goes in them."""
        wider = type(self)(self.inputs + inputs, self.outputs + outputs, self.settings)
        places = []
        for layer, block in enumerate(wider.blocks(np.arange(wider.genes))):
            before, size = self.sizes[layer : layer + 2]
            own = wider.sizes[layer] + np.arange(size * self.settings.recurrent)
            rows = [*range(before), *own.tolist(), *[len(block) - 1] * self.settings.bias]
            places.append(block[rows, :size].ravel())
        return wider, np.concatenate(places)

    @cached_property
    def _wiring(self) -> tuple[NDArray[np.int64], ...]:
        """Four arrays in a network's order: each link's gene and source, and each neuron's end and bias gene."""
        genes = []
        sources = []
        counts = []
        biases = []
        first = 0
        for before, block in zip(self.sizes, self.blocks(np.arange(self.genes)), strict=False):
            rows = len(block) - self.settings.bias
            size = block.shape[1]
            genes.append(block[:rows].T.ravel())
            sources.append(np.tile(first + np.arange(rows), size))
            counts.append(np.full(size, rows))
            biases.append(block[-1])
            first += before
        return np.concatenate(genes), np.concatenate(sources), np.concatenate(counts).cumsum(), np.concatenate(biases)

    def network(self, weights: Array) -> Network:
        """Return the network with these weights. A weight of zero makes no link."""
        genes, sources, ends, biases = self._wiring
        used = weights[genes] != 0
        links = np.empty(np.count_nonzero(used), Link.dtype)
        neurons = np.zeros(len(ends), Neuron.dtype)
        links["source"] = sources[used]
        links["weight"] = weights[genes[used]]
        neurons["end"] = used.cumsum()[ends - 1]
        neurons["bias"] = weights[biases] if self.settings.bias else 0.0
        neurons["activation"] = Activation[self.settings.hidden_activation.upper()]
        neurons["activation"][-self.outputs :] = Activation[self.settings.output_activation.upper()]
        size = sum(self.sizes)
        return Network(self.inputs, neurons, links, np.arange(size - self.outputs, size, dtype=np.int32))
