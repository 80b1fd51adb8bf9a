"""NEAT genomes, kept end to end in one array, and their decoding into networks.

A genome is a run of genes sorted by (target, source). That pair of node ids is the gene's historical marking,
so there are no innovation numbers to hand out. A neuron is the gene from `BIAS` to it, which sorts just ahead
of its incoming links.

Ids are also the order of evaluation: inputs, then hidden nodes, then outputs. A new node takes an id between
the ends of the link that it splits. So a link is recurrent exactly when source >= target, crossing two
feed-forward genomes cannot make a cycle, and decoding needs no sort.

A link from a sigmoid neuron carries its difference from 0.5; decoding folds that into the target's bias.
Otherwise each change to such a link would also shift the point at which its target rests.
"""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray

from neurofrag.compiled import Array, Struct, Table, as_array, kernel
from neurofrag.nets import Activation, Link, Network, Neuron

I64 = Annotated[int, ctypes.c_int64]

BIAS = -1  # inputs are numbered from 0
FIRST_HIDDEN = 1 << 32
FIRST_OUTPUT = 1 << 62


class Gene(Struct):
    """A link and its weight or, if its source is BIAS, a neuron and its bias."""

    target: I64
    source: I64
    weight: float
    activation: int  # of a neuron; 0 for a link


class Pool(Struct):
    """The arrays of `Genomes`, in the form that kernels read."""

    inputs: int
    outputs: int
    genes: Table[Gene]
    starts: Table[I64]


@dataclass(frozen=True)
class Genomes:
    """Many genomes in one array. Genome i is `genes[starts[i]:starts[i + 1]]`."""

    inputs: int
    outputs: int
    genes: Array
    starts: NDArray[np.int64]

    @classmethod
    def joined(cls, inputs: int, outputs: int, genomes: Sequence[Array]) -> Self:
        """Return these separate genomes as one collection."""
        return cls(inputs, outputs, np.concatenate(genomes), np.cumsum([0, *map(len, genomes)]))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, index: int) -> Array:
        return self.genes[self.starts[index] : self.starts[index + 1]]

    @property
    def pool(self) -> Pool:
        return Pool(inputs=self.inputs, outputs=self.outputs, genes=self.genes, starts=self.starts)

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.starts)

    def take(self, indices: Sequence[int]) -> Self:
        """Return the genomes with these indices."""
        return self.joined(self.inputs, self.outputs, [self[index] for index in indices])

    def replaced(self, indices: Sequence[int], others: Self) -> Self:
        """Return a copy in which the genomes with these indices are the `others`."""
        lengths = self.lengths.copy()
        parts = []
        done = 0
        for index, other in sorted(zip(indices, range(len(others)), strict=True)):
            parts += [self.genes[done : self.starts[index]], others[other]]
            lengths[index] = others.lengths[other]
            done = self.starts[index + 1]
        genes = np.concatenate([part.view(np.uint8) for part in (*parts, self.genes[done:])])  # bytes copy faster
        return type(self)(self.inputs, self.outputs, genes.view(Gene.dtype), np.cumsum(np.append(0, lengths)))

    def grown(self, inputs: int, outputs: int, activation: Activation) -> Self:
        """Return a copy with this many more inputs and outputs, as yet unconnected."""
        added = np.zeros(outputs, Gene.dtype)
        added["target"] = FIRST_OUTPUT + self.outputs + np.arange(outputs)
        added["source"] = BIAS
        added["activation"] = activation
        genomes = [np.concatenate([self[index], added]) for index in range(len(self))]
        return self.joined(self.inputs + inputs, self.outputs + outputs, genomes)

    def networks(self) -> list[Network]:
        """Return the network that each genome decodes to. The networks share two arrays."""
        neuron_count = np.count_nonzero(self.genes["source"] == BIAS)
        decoded = _Decoded(
            neurons=np.empty(neuron_count, Neuron.dtype),
            links=np.empty(len(self.genes) - neuron_count, Link.dtype),
            neuron_starts=np.zeros_like(self.starts),
            ids=np.empty(self.lengths.max(), np.int64),
        )
        _decode(self.pool, decoded)
        neurons = as_array(decoded.neurons)
        links = as_array(decoded.links)
        neuron_starts = as_array(decoded.neuron_starts)
        counts = np.diff(neuron_starts)
        outputs = (self.inputs + counts[:, None] + np.arange(-self.outputs, 0)).astype(np.int32)
        n = neuron_starts.tolist()
        k = (self.starts - neuron_starts).tolist()
        return [
            Network(self.inputs, neurons[n[i] : n[i + 1]], links[k[i] : k[i + 1]], outputs[i]) for i in range(len(self))
        ]


class _Decoded(Struct):
    """Room for the neurons and links of all the networks that `_decode` makes."""

    neurons: Table[Neuron]
    links: Table[Link]
    neuron_starts: Table[I64]
    ids: Table[I64]  # scratch


@kernel
def compare(gene: Gene, target: int, source: int) -> int:
    """Return a negative number if the gene sorts before this pair, zero if it is this pair, and else a positive one."""
    return gene.target - target if gene.target != target else gene.source - source


@kernel
def search(genes: Table[Gene], low: int, high: int, target: int, source: int) -> int:
    """Return where this pair is, or belongs, in `genes[low:high]`."""
    while low < high:
        middle = (low + high) >> 1
        if compare(genes[middle], target, source) < 0:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def has_node(genes: Table[Gene], low: int, high: int, node: int) -> bool:
    """Return whether the genome `genes[low:high]` has a node. Every genome has the inputs and outputs."""
    if not FIRST_HIDDEN <= node < FIRST_OUTPUT:
        return True
    at = search(genes, low, high, node, BIAS)
    return at < high and genes[at].target == node


@kernel
def list_neurons(genes: Table[Gene], low: int, high: int, ids: Table[int]) -> int:
    """Write the neurons' ids in order, and return their number."""
    count = 0
    for i in range(low, high):
        if genes[i].source == BIAS:
            ids[count] = genes[i].target
            count += 1
    return count


@kernel
def position(ids: Table[int], count: int, node: int) -> int:
    """Return where a node is among the sorted `ids[:count]`."""
    low = 0
    high = count
    while low < high:
        middle = (low + high) >> 1
        if ids[middle] < node:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def _decode(pool: Pool, decoded: _Decoded) -> None:
    genes = pool.genes
    neurons = decoded.neurons
    links = decoded.links
    neuron = -1
    link = 0
    for genome in range(len(pool.starts) - 1):
        low = pool.starts[genome]
        high = pool.starts[genome + 1]
        first_link = link
        count = list_neurons(genes, low, high, decoded.ids)
        for i in range(low, high):
            source = genes[i].source
            if source == BIAS:
                neuron += 1
                neurons[neuron].bias = genes[i].weight
                neurons[neuron].activation = genes[i].activation
            else:
                if source >= FIRST_HIDDEN:
                    activation = genes[search(genes, low, high, source, BIAS)].activation
                    if activation == Activation.SIGMOID or activation == Activation.LOGISTIC:
                        neurons[neuron].bias -= 0.5 * genes[i].weight
                    source = pool.inputs + position(decoded.ids, count, source)
                links[link].source = source
                links[link].weight = genes[i].weight
                link += 1
            neurons[neuron].end = link - first_link
        decoded.neuron_starts[genome + 1] = neuron + 1
