"""Mutations of structure and weights."""

import math

from neurofrag.compiled import Rng, kernel, local
from neurofrag.compiled.rng import below, normal, reseed, signed, uniform
from neurofrag.evolve.child import Child, Variation, append, insert, remove
from neurofrag.evolve.genomes import BIAS, FIRST_HIDDEN, FIRST_OUTPUT, list_neurons

_TRIES = 20


@kernel
def mutate(child: Child, variation: Variation) -> None:
    """Apply each kind of mutation at its rate. This may leave dead ends, for `prune`."""
    for _ in range(_count(child.rng, variation.remove_node_rate)):
        _remove_node(child)
    for _ in range(_count(child.rng, variation.remove_link_rate)):
        at = _pick_link(child)
        if at >= 0:
            remove(child, at)
    for _ in range(_count(child.rng, variation.add_node_rate)):
        _add_node(child, variation)
    for _ in range(_count(child.rng, variation.add_link_rate)):
        _add_link(child, variation)
    if uniform(child.rng) < variation.weight_mutation_rate:
        _mutate_weights(child, variation)


@kernel
def _count(rng: Rng, rate: float) -> int:
    """Return `rate`, rounded up or down at random so that it is the mean of the results."""
    return int(rate + uniform(rng))


@kernel
def _pick_link(child: Child) -> int:
    """Return the index of a random link gene, or -1 if there is none."""
    if list_neurons(child.genes, 0, child.length, child.ids) == child.length:
        return -1
    while True:
        at = below(child.rng, child.length)
        if child.genes[at].source != BIAS:
            return at


@kernel
def _remove_node(child: Child) -> None:
    """Remove a random hidden node, if there is one, with its links."""
    hidden = list_neurons(child.genes, 0, child.length, child.ids) - child.outputs
    if hidden > 0:
        node = child.ids[below(child.rng, hidden)]
        length = child.length
        child.length = 0
        for i in range(length):
            if child.genes[i].source != node and child.genes[i].target != node:
                append(child, child.genes[i])


@kernel
def _add_node(child: Child, variation: Variation) -> None:
    """Split a link. The node's id is a hash of the link, so the same split always makes the same genes."""
    at = _pick_link(child)
    if at < 0:
        return
    source = child.genes[at].source
    target = child.genes[at].target
    weight = child.genes[at].weight
    high = min(target, FIRST_OUTPUT)
    low = source + 1 if FIRST_HIDDEN <= source < high else FIRST_HIDDEN  # a recurrent link keeps its one delay
    if low >= high:
        return
    ids = local(Rng)
    reseed(ids, source, target)
    for _ in range(_TRIES):
        node = min(low + below(ids, high - low), high - 1)
        if insert(child, node, BIAS, 0.0, variation.hidden_activation):
            remove(child, at + 1)
            insert(child, node, source, 1.0, 0)
            insert(child, target, node, weight, 0)
            return


@kernel
def _add_link(child: Child, variation: Variation) -> None:
    """Add a random link that the child lacks, if a few tries find one."""
    rng = child.rng
    ids = child.ids
    count = list_neurons(child.genes, 0, child.length, ids)
    weight = variation.weight_spread * normal(rng)
    for _ in range(_TRIES):
        target = below(rng, count)
        earlier = min(target, count - child.outputs)  # the hidden nodes that update before the target
        if variation.recurrent and uniform(rng) < variation.recurrent_share:
            source = ids[earlier + below(rng, count - earlier)]
        else:
            source = below(rng, child.inputs + earlier)
            if source >= child.inputs:
                source = ids[source - child.inputs]
        if insert(child, ids[target], source, weight, 0):
            return


@kernel
def _mutate_weights(child: Child, variation: Variation) -> None:
    """Perturb or replace some weights. Each child draws its own step size, so a population explores and refines."""
    rng = child.rng
    power = variation.weight_mutation_power * math.pow(variation.power_range, signed(rng))
    for i in range(child.length):
        if uniform(rng) < variation.weight_mutation_share:
            gene = child.genes[i]
            step = normal(rng)
            if uniform(rng) >= variation.weight_replace_share:
                gene.weight += power * step
            else:
                gene.weight = step * (variation.bias_spread if gene.source == BIAS else variation.weight_spread)
