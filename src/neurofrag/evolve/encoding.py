"""Turning a network back into a genome."""

from collections import defaultdict

import numpy as np

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve.genomes import BIAS, FIRST_HIDDEN, FIRST_OUTPUT, Gene
from neurofrag.nets import Activation, Network


def genome_of(network: Network) -> Array:
    """Return a genome that decodes to this network, whose outputs must be its last neurons, in order.

    Its hidden nodes get new ids.
    """
    hidden = network.size - network.inputs - network.outputs
    if network.output_indices != list(range(network.inputs + hidden, network.size)):
        raise UserError("only a network whose last neurons are its outputs can be bred")
    gap = (FIRST_OUTPUT - FIRST_HIDDEN) // (hidden + 1)
    ids = [*range(network.inputs), *(FIRST_HIDDEN + gap * (n + 1) for n in range(hidden))]
    ids += range(FIRST_OUTPUT, FIRST_OUTPUT + network.outputs)
    weights = defaultdict[tuple[int, int], float](float)
    activations = {}
    for index, activation, bias in network.neurons():
        weights[ids[index], BIAS] = bias
        activations[ids[index]] = Activation[activation.upper()]
    for source, target, weight in network.links():
        weights[ids[target], ids[source]] += weight
        if activations.get(ids[source]) in (Activation.SIGMOID, Activation.LOGISTIC):
            weights[ids[target], BIAS] += 0.5 * weight
    rows = [
        (target, source, weights[target, source], activations[target] if source == BIAS else 0)
        for target, source in sorted(weights)
    ]
    return np.array(rows, Gene.dtype)
