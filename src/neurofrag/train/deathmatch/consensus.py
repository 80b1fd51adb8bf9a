"""The average of several networks. Under noisy fitness it usually beats each of them, as their errors cancel."""

from collections.abc import Sequence

import numpy as np

from neurofrag.nets import Activation, Link, Network, Neuron

_QUORUM = 1 / 3  # of the networks, that must have a link for it to be kept


def consensus(networks: Sequence[Network]) -> Network | None:
    """Return the average of the networks whose outputs are fed by inputs alone, or None if fewer than two are."""
    plain = [each for each in networks if _is_plain(each)]
    if len(plain) < 2:
        return None
    first = plain[0]
    weights = np.zeros((len(plain), first.outputs, first.inputs))
    neurons = np.zeros(first.outputs, Neuron.dtype)
    for own, network in zip(weights, plain, strict=True):
        place = {index: number for number, index in enumerate(network.output_indices)}
        for source, target, weight in network.links():
            own[place[target], source] += weight
        for index, activation, bias in network.neurons():
            neurons["bias"][place[index]] += bias / len(plain)
            neurons["activation"][place[index]] = Activation[activation.upper()]
    kept = (weights != 0).mean(axis=0) >= _QUORUM
    links = np.zeros(kept.sum(), Link.dtype)
    links["source"] = kept.nonzero()[1]
    links["weight"] = weights.mean(axis=0)[kept]
    neurons["end"] = kept.sum(1).cumsum()
    return Network(first.inputs, neurons, links, first.inputs + np.arange(first.outputs, dtype=np.int32))


def _is_plain(network: Network) -> bool:
    no_hidden = network.size == network.inputs + network.outputs
    return no_hidden and all(source < network.inputs for source, _, _ in network.links())
