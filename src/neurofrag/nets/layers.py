"""Finding the dense layers of a network, recurrent ones included."""

from collections.abc import Iterator

import numpy as np

from neurofrag.compiled import Array
from neurofrag.nets.flat import MAX_LAYER, Layer

_FEWEST_LINKS = 512  # of a network in which layers are looked for
_FEWEST_NEURONS = 8
_LEAST_DENSITY = 0.25


def dense_layers(inputs: int, neurons: Array, links: Array) -> dict[str, Array]:
    """Return the `layers`, `sources` and `weights` of a FlatNetwork, or nothing if it has no dense layer.

    A layer gives the very sums that its links do, so each of its neurons must list its sources in rising order.
    """
    if len(links) < _FEWEST_LINKS:
        return {}
    bounds = np.concatenate([[0], neurons["end"]])
    owners = np.repeat(np.arange(len(neurons)), np.diff(bounds))
    layers, all_sources, matrices = [], [], []
    source_count = weight_count = 0
    for first, end in _independent_runs(inputs, len(neurons), links["source"], owners):
        own = slice(bounds[first], bounds[end])
        columns = owners[own] - first
        sources, rows = np.unique(links["source"][own], return_inverse=True)
        is_ordered = (np.diff(columns * len(sources) + rows) > 0).all()
        is_dense = len(rows) > _LEAST_DENSITY * len(sources) * (end - first)
        if end - first >= _FEWEST_NEURONS and is_dense and is_ordered:
            matrix = np.zeros((len(sources), end - first), np.float32)
            matrix[rows, columns] = links["weight"][own]
            layers.append((first, end - first, source_count, len(sources), weight_count))
            all_sources.append(sources.astype(np.int32))
            matrices.append(matrix.ravel())
            source_count += len(sources)
            weight_count += matrix.size
    if not layers:
        return {}
    tables = np.array(layers, Layer.dtype), np.concatenate(all_sources), np.concatenate(matrices)
    return dict(zip(("layers", "sources", "weights"), tables, strict=True))


def _independent_runs(inputs: int, count: int, sources: Array, owners: Array) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each longest run of neurons in which none reads this tick's value of another."""
    latest = np.full(count, -1)  # the last earlier neuron that each reads
    forward = sources - inputs < owners
    np.maximum.at(latest, owners[forward], sources[forward] - inputs)
    first = 0
    for neuron, read in enumerate(latest.tolist()):
        if read >= first or neuron - first == MAX_LAYER:
            yield first, neuron
            first = neuron
    yield first, count
