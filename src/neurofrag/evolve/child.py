"""The genome under construction, which crossover writes and mutation edits."""

from neurofrag.compiled import Rng, Struct, Table, kernel
from neurofrag.evolve.genomes import BIAS, FIRST_HIDDEN, FIRST_OUTPUT, I64, Gene, list_neurons, position, search


class Variation(Struct):
    """The fields of `GenomeSettings`, in the form that kernels read."""

    recurrent: bool
    output_activation: int
    hidden_activation: int
    initial_density: float
    weight_spread: float
    bias_spread: float
    max_weight: float
    add_link_rate: float
    remove_link_rate: float
    add_node_rate: float
    remove_node_rate: float
    recurrent_share: float
    weight_mutation_rate: float
    weight_mutation_share: float
    weight_mutation_power: float
    power_range: float
    weight_replace_share: float
    blend_share: float
    blend_reach: float
    unmatched_share: float


class Child(Struct):
    """A genome under construction, which is the first `length` of `genes`."""

    rng: Rng
    inputs: int
    outputs: int
    length: int
    genes: Table[Gene]  # with room for every mutation
    ids: Table[I64]  # scratch, as long as `genes`
    useful: Table[bool]  # scratch too


@kernel
def append(child: Child, gene: Gene) -> None:
    child.genes[child.length] = gene
    child.length += 1


@kernel
def insert(child: Child, target: int, source: int, weight: float, activation: int) -> bool:
    """Add a gene in its sorted place, unless the child has it already. Return whether it was added."""
    genes = child.genes
    at = search(genes, 0, child.length, target, source)
    if at < child.length and genes[at].target == target and genes[at].source == source:
        return False
    for i in range(child.length, at, -1):
        genes[i] = genes[i - 1]
    child.length += 1
    gene = genes[at]
    gene.target = target
    gene.source = source
    gene.weight = weight
    gene.activation = activation
    return True


@kernel
def remove(child: Child, at: int) -> None:
    child.length -= 1
    for i in range(at, child.length):
        child.genes[i] = child.genes[i + 1]


@kernel
def prune(child: Child) -> None:
    """Drop the hidden nodes from which no path leads to an output, with their links."""
    genes = child.genes
    ids = child.ids
    useful = child.useful
    if genes[0].target >= FIRST_OUTPUT:
        return
    count = list_neurons(genes, 0, child.length, ids)
    for neuron in range(count):
        useful[neuron] = ids[neuron] >= FIRST_OUTPUT
    again = True
    while again:  # backwards, so that only recurrent links need another pass
        again = False
        neuron = count - 1
        for i in range(child.length - 1, -1, -1):
            if genes[i].source == BIAS:
                neuron -= 1
            elif useful[neuron] and genes[i].source >= FIRST_HIDDEN:
                source = position(ids, count, genes[i].source)
                again |= source > neuron and not useful[source]
                useful[source] = True
    length = child.length
    child.length = 0
    neuron = -1
    for i in range(length):
        if genes[i].source == BIAS:
            neuron += 1
        if useful[neuron]:
            append(child, genes[i])
