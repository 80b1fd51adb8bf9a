"""From a network back to a genome."""

from collections import defaultdict

import numpy as np

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve.genomes import BIAS, FIRST_HIDDEN, FIRST_OUTPUT, Gene
from neurofrag.nets import Activation, Network


def genome_of(network: Network) -> Array:
    """The inverse of decoding, but that hidden nodes get new ids. The outputs must be the last neurons, in order."""
    hidden = network.size - network.inputs - network.outputs
    if network.output_indices != list(range(network.inputs + hidden, network.size)):
        raise UserError("only a network whose last neurons are its outputs can be bred")
    gap = (FIRST_OUTPUT - FIRST_HIDDEN) // (hidden + 1)
    ids = [*range(network.inputs), *(FIRST_HIDDEN + gap * (n + 1) for n in range(hidden))]
    ids += range(FIRST_OUTPUT, FIRST_OUTPUT + network.outputs)
    weights = defaultdict[tuple[int, int], float](float)
    kinds = {}
    for index, activation, bias in network.neurons():
        weights[ids[index], BIAS], kinds[ids[index]] = bias, Activation[activation.upper()]
    for source, target, weight in network.links():
        weights[ids[target], ids[source]] += weight
        if kinds.get(ids[source]) in (Activation.SIGMOID, Activation.LOGISTIC):
            weights[ids[target], BIAS] += 0.5 * weight
    rows = [(*pair, weights[pair], kinds[pair[0]] if pair[1] == BIAS else 0) for pair in sorted(weights)]
    return np.array(rows, Gene.dtype)
