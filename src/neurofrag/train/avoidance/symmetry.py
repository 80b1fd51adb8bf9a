"""Making an avoider treat left and right alike."""

import numpy as np

from neurofrag.compiled import as_array
from neurofrag.nets import Activation, Link, Network, Neuron


def symmetrised(network: Network) -> Network:
    """Return a network that gives half the difference between this one's output and its output in a mirror.

    The mirror reverses the order of the rays, and the sign of the last input, which is the previous turn.
    """
    neurons = as_array(network.flat.neurons)
    links = as_array(network.flat.links)
    last_turn = network.inputs - 1
    places = np.concatenate([np.arange(last_turn)[::-1], [last_turn], network.size + np.arange(len(neurons))])
    mirrored_links = links.copy()
    mirrored_links["source"] = places[links["source"]]
    mirrored_links["weight"][links["source"] == last_turn] *= -1
    mirrored_neurons = neurons.copy()
    mirrored_neurons["end"] += len(links)
    [output] = network.output_indices
    difference = np.array([(2 * len(links) + 2, 0.0, Activation.IDENTITY)], Neuron.dtype)
    difference_links = np.array([(output, 0.5), (places[output], -0.5)], Link.dtype)
    return Network(
        network.inputs,
        np.concatenate([neurons, mirrored_neurons, difference]),
        np.concatenate([links, mirrored_links, difference_links]),
        np.array([network.size + len(neurons)], np.int32),
    )
